#include "library/segment.h"

#include "base/file.h"
#include "base/rng.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

#define SIGNATURE UINT64_C(0x74656e67656e4901) /* its last byte is the version */

enum { ALIGNMENT = 64, LANES = ALIGNMENT / sizeof(uint64_t) };

typedef struct {
    uint64_t signature, checksum;
    uint32_t counts[SEGMENT_PARTS];
    char padding[ALIGNMENT - 2 * sizeof(uint64_t) - SEGMENT_PARTS * sizeof(uint32_t)];
} Header;

static const size_t item_sizes[SEGMENT_PARTS] = {sizeof(Piece),       sizeof(IndexedGame),
                                                 sizeof(GameBlock),   sizeof(PointFate),
                                                 sizeof(PointChange), sizeof(char)};

static size_t aligned(size_t length)
{
    return (length + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

/* Fletcher's, in lanes: a CRC would take longer than all the rest of opening an index. */
static uint64_t checksum_of(const char *bytes, size_t length, const uint32_t counts[SEGMENT_PARTS])
{
    uint64_t sums[LANES] = {0};
    uint64_t sums_of_sums[LANES] = {0};
    for (size_t at = sizeof(Header); at < length; at += ALIGNMENT) {
        uint64_t words[LANES];
        memcpy(words, bytes + at, sizeof words);
        for (size_t i = 0; i < LANES; i++) {
            sums[i] += words[i];
            sums_of_sums[i] += sums[i];
        }
    }
    uint64_t checksum = 0;
    for (size_t i = 0; i < LANES; i++)
        checksum =
            rng_mix(rng_mix(checksum + sums[i]) + sums_of_sums[i]) + counts[i % SEGMENT_PARTS];
    return checksum;
}

void segment_pack(const Text parts[SEGMENT_PARTS], Text *bytes)
{
    static const char zeros[ALIGNMENT];
    Header header = {.signature = SIGNATURE};
    text_add_bytes(bytes, zeros, sizeof header);
    for (int i = 0; i < SEGMENT_PARTS; i++) {
        header.counts[i] = (uint32_t)(parts[i].length / item_sizes[i]);
        text_add_bytes(bytes, text_string(&parts[i]), parts[i].length);
        text_add_bytes(bytes, zeros, aligned(bytes->length) - bytes->length);
    }
    header.checksum = checksum_of(bytes->bytes, bytes->length, header.counts);
    memcpy(bytes->bytes, &header, sizeof header);
}

static bool has_sound_pieces_and_games(const Segment *segment)
{
    const uint32_t *counts = segment->counts;
    uint32_t strings = counts[PART_STRINGS];
    bool sound = strings > 0 && segment->strings[strings - 1] == '\0';
    for (const Piece *piece = segment->pieces; piece < segment->pieces + counts[PART_PIECES];
         piece++)
        sound &= piece->path < strings && piece->cause < strings;
    uint32_t start = 0;
    for (const IndexedGame *game = segment->games; game < segment->games + counts[PART_GAMES];
         game++) {
        sound &= game->changes_end >= start && game->changes_end <= counts[PART_CHANGES] &&
                 game->names < strings && game->record < strings &&
                 game->piece < counts[PART_PIECES] && game->winner <= WHITE;
        start = game->changes_end;
    }
    return sound;
}

static bool is_sound_block(const Segment *segment, const GameBlock *block)
{
    bool sound = block->size <= BOARD_MAX && block->count <= BLOCK_GAMES &&
                 (uint64_t)block->fates + (uint64_t)block->size * block->size * BLOCK_GAMES <=
                     segment->counts[PART_FATES];
    for (uint32_t i = 0; sound && i < block->count; i++)
        sound = block->games[i] < segment->counts[PART_GAMES];
    return sound;
}

static bool find_parts(Segment *segment, const char *bytes)
{
    Header header;
    const void *starts[SEGMENT_PARTS];
    if (segment->length < sizeof header)
        return false;
    memcpy(&header, bytes, sizeof header);
    uint64_t at = sizeof header;
    for (int i = 0; i < SEGMENT_PARTS; i++) {
        if (at + (uint64_t)header.counts[i] * item_sizes[i] > segment->length)
            return false;
        starts[i] = bytes + at;
        at += aligned(header.counts[i] * item_sizes[i]);
    }
    if (header.signature != SIGNATURE || at != segment->length ||
        header.checksum != checksum_of(bytes, segment->length, header.counts))
        return false;
    memcpy(segment->counts, header.counts, sizeof header.counts);
    segment->pieces = starts[PART_PIECES];
    segment->games = starts[PART_GAMES];
    segment->blocks = starts[PART_BLOCKS];
    segment->fates = starts[PART_FATES];
    segment->changes = starts[PART_CHANGES];
    segment->strings = starts[PART_STRINGS];
    bool sound = has_sound_pieces_and_games(segment);
    for (uint32_t i = 0; sound && i < segment->counts[PART_BLOCKS]; i++)
        sound = is_sound_block(segment, &segment->blocks[i]);
    return sound;
}

static bool find_parts_or_free(Segment *segment, const char *bytes)
{
    bool sound = find_parts(segment, bytes);
    if (!sound)
        segment_free(segment);
    return sound;
}

bool segment_take_bytes(Segment *segment, Text *bytes)
{
    *segment = (Segment){.bytes = *bytes, .length = bytes->length};
    *bytes = (Text){0};
    return find_parts_or_free(segment, text_string(&segment->bytes));
}

bool segment_map(Segment *segment, const char *path)
{
    struct stat status;
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    void *mapping = fd >= 0 && fstat(fd, &status) == 0
                        ? mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_SHARED, fd, 0)
                        : MAP_FAILED;
    file_close(fd);
    if (mapping == MAP_FAILED)
        return false;
    *segment = (Segment){.mapping = mapping, .length = (size_t)status.st_size};
    return find_parts_or_free(segment, mapping);
}

void segment_free(Segment *segment)
{
    if (segment->mapping)
        munmap(segment->mapping, segment->length);
    text_free(&segment->bytes);
    *segment = (Segment){0};
}

const char *segment_game_name(const Segment *segment, const IndexedGame *game, GameName name)
{
    const char *last = segment->strings + segment->counts[PART_STRINGS] - 1;
    const char *at = segment->strings + game->names;
    for (GameName passed = NAME_BLACK; passed < name && at + strlen(at) < last; passed++)
        at += strlen(at) + 1;
    return at;
}
