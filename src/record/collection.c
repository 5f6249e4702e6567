#include "record/collection.h"

#include "base/memory.h"
#include "base/parse.h"
#include "record/scan.h"
#include "record/sgf.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACE " \t\r\n"

enum { SMALLEST_WINDOW = 64, ESCAPE = 0x1b, GAMES_A_STEP = 64 };

_Static_assert(SGF_BYTE_LIMIT < 1 << 28, "a GameSpan has room for any line's number");

struct GameSearch {
    Collection *collection; /* for one step, since it may be moved between two */
    const char *bytes;      /* with spaces for NULs */
    size_t length;
    bool marked;   /* as UTF-8, which an editor does without changing CA */
    size_t window; /* to look at first: the next game is likely as long as the last */
    Text decoded;
    Text refused;        /* the games that are not in the encoding that they should be in */
    Text copy;           /* for `bytes`, if there are NULs */
    const char *next;    /* game; or NULL */
    const char *counted; /* as far as the lines have been */
    unsigned line;
};

/* The root's CA. The scanner cannot find it, as the values before it cannot be read yet. But the
 * last closing bracket before an opening one ends a value in any encoding. */
static CharsetName find_declared(const char *game)
{
    CharsetName name = {""};
    const char *between = game + strspn(game, "(;" SPACE);
    for (const char *at = between; *(at += strcspn(at, "[]")); at++) {
        if (*at == ']') {
            bool escaped = at[-1] == '\\' && at[-2] != '\\' && (signed char)at[-2] > 0;
            between = escaped ? NULL : at + 1;
            continue;
        }
        const char *word = between ? between + strspn(between, SPACE) : at;
        between = NULL;
        if (strcspn(word, ";()[") < (size_t)(at - word))
            break;
        if (strncasecmp(word, "CA", 2) == 0 && word + 2 + strspn(word + 2, SPACE) == at) {
            at += 1 + strspn(at + 1, SPACE);
            snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(at, "]/"), at);
            trim(name.text);
            break;
        }
    }
    return name;
}

static CharsetName name_of(const Collection *collection, const char *game, ReadAs read_as)
{
    static const CharsetName utf8 = {UTF_8};
    if (read_as == READ_AS_DECLARED)
        return find_declared(game);
    return read_as == READ_AS_GIVEN     ? collection->given
           : read_as == READ_AS_GUESSED ? collection->decoding.guess
                                        : utf8;
}

/* ISO-2022 has only 7 bits, but begins with an escape. */
static bool is_ascii(const char *bytes, size_t length)
{
    unsigned char found = 0;
    for (size_t i = 0; i < length; i++)
        found |= (unsigned char)bytes[i];
    return found < 0x80 && !memchr(bytes, ESCAPE, length);
}

/* Sets the span's end, reading a window that grows until the game ends within it. False if the
 * game has an invalid byte; then the end is set only if this is the `last` encoding to be tried. */
static bool find_end(GameSearch *search, GameSpan *span, ReadAs read_as, bool last)
{
    const char *game = search->bytes + span->start;
    size_t rest = search->length - span->start;
    Text *decoded = &search->decoded;
    CharsetName name = name_of(search->collection, game, read_as);
    span->read_as = read_as & 3U;
    for (size_t window = search->window;; window *= 2) {
        window = window < rest ? window : rest;
        bool ascii = is_ascii(game, window);
        size_t refused = SIZE_MAX;
        text_cut(decoded, 0);
        text_add_bytes(decoded, game, ascii ? window : 0);
        if (!ascii)
            refused = charset_to_utf8(name.text, game, window, SIZE_MAX, decoded).refused;
        const char *end = scan_skip_game(decoded->bytes);
        size_t length = (size_t)(end - decoded->bytes);
        if (refused < length && !last)
            return false;
        /* The scanner looks as far as the next bracket. */
        if (window < rest && !strpbrk(end, "[]"))
            continue;
        size_t used = *end ? length : window;
        if (!ascii && *end) {
            used = charset_to_utf8(name.text, game, window, length, decoded).used;
            while (used > 1 && game[used - 1] != ')')
                used--;
        }
        span->end = span->start + (uint32_t)(used > 0 ? used : 1);
        span->ascii = ascii || is_ascii(game, used);
        search->window = used + used / 2 + SMALLEST_WINDOW;
        return refused >= length;
    }
}

static ReadAs believed(const GameSearch *search, const char *game)
{
    if (sgf_is_ours(game))
        return READ_AS_UTF_8;
    if (search->collection->given.text[0])
        return READ_AS_GIVEN;
    CharsetName name = find_declared(game);
    bool declares =
        name.text[0] && !same_word(name.text, UTF_8) && charset_extends_ascii(name.text);
    return declares ? READ_AS_DECLARED : READ_AS_UTF_8;
}

static void find_span(GameSearch *search, GameSpan *span)
{
    Decoding *decoding = &search->collection->decoding;
    ReadAs read_as = believed(search, search->bytes + span->start);
    bool may_guess = !search->collection->given.text[0];
    bool has_guess = decoding->guess.text[0];
    if ((read_as == READ_AS_DECLARED && search->marked &&
         find_end(search, span, READ_AS_UTF_8, false)) ||
        find_end(search, span, read_as, !has_guess) ||
        (has_guess && find_end(search, span, READ_AS_GUESSED, true)))
        return;
    decoding->garbled = true;
    if (may_guess && !has_guess)
        text_add_bytes(&search->refused, search->bytes + span->start, span->end - span->start);
}

static void start_over(GameSearch *search)
{
    search->collection->count = 0;
    search->collection->decoding.garbled = false;
    search->counted = search->bytes;
    search->line = 1;
    search->next = scan_find_game(search->bytes);
}

static void add_next_game(GameSearch *search)
{
    Collection *collection = search->collection;
    const char *at = search->next;
    search->line += (unsigned)decoding_count_lines(search->counted, (size_t)(at - search->counted));
    search->counted = at;
    GameSpan span = {.start = (uint32_t)(at - search->bytes), .line = search->line & 0xfffffff};
    find_span(search, &span);
    collection->games = memory_reserve(collection->games, &collection->capacity,
                                       collection->count + 1, sizeof span);
    collection->games[collection->count++] = span;
    search->next = scan_find_game(search->bytes + span.end);
}

/* A NUL would end the scan. */
static const char *without_nuls(const char *bytes, size_t length, Text *copy)
{
    if (!memchr(bytes, '\0', length))
        return bytes;
    text_add_bytes(copy, bytes, length);
    for (size_t i = 0; i < length; i++)
        copy->bytes[i] = (char)(bytes[i] ? bytes[i] : ' ');
    return copy->bytes;
}

void collection_begin(Collection *collection, const Text *bytes, const char *given)
{
    GameSearch *search = memory_new(1, sizeof *search);
    *collection =
        (Collection){.decoding.zeroed_line = decoding_find_zeroed_line(bytes), .search = search};
    snprintf(collection->given.text, sizeof collection->given.text, "%s", given ? given : "");
    *search = (GameSearch){.collection = collection,
                           .length = bytes->length,
                           .marked = decoding_by_mark(bytes) != NULL,
                           .window = SMALLEST_WINDOW};
    search->bytes = without_nuls(text_string(bytes), bytes->length, &search->copy);
    start_over(search);
}

static void end_search(Collection *collection)
{
    GameSearch *search = collection->search;
    if (!search)
        return;
    text_free(&search->refused);
    text_free(&search->decoded);
    text_free(&search->copy);
    free(search);
    collection->search = NULL;
}

void collection_find_more(Collection *collection)
{
    GameSearch *search = collection->search;
    search->collection = collection;
    for (int i = 0; i < GAMES_A_STEP && search->next; i++)
        add_next_game(search);
    if (!search->next && search->refused.length > 0) {
        collection->decoding.guess = decoding_guess(&search->refused);
        text_free(&search->refused);
        if (collection->decoding.guess.text[0])
            start_over(search);
    }
    if (!search->next)
        end_search(collection);
}

void collection_free(Collection *collection)
{
    end_search(collection);
    free(collection->games);
    *collection = (Collection){0};
}

bool collection_decode(const Collection *collection, const Text *bytes, size_t index, Text *utf8)
{
    const GameSpan *span = &collection->games[index];
    const char *game = bytes->bytes + span->start;
    size_t length = span->end - span->start;
    if (span->ascii && !memchr(game, '\r', length) && !memchr(game, '\0', length)) {
        text_add_bytes(utf8, game, length);
        return true;
    }
    Text copy = {0};
    CharsetName name = name_of(collection, without_nuls(game, length, &copy), span->read_as);
    text_free(&copy);
    return !decoding_read_as(name.text[0] ? name.text : UTF_8, game, length, utf8).garbled &&
           span->read_as != READ_AS_GUESSED;
}
