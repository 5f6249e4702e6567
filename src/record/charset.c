#include "record/charset.h"

#include "base/memory.h"
#include "base/parse.h"
#include "base/utf8.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <string.h>

enum { NAME_LIMIT = 32, GUESS_SAMPLE = 1 << 16, BYTE_ORDER_MARK = 0xfeff };

#define WESTERN "CP1252"

/* Programs name the standard and write its vendor superset. */
static const char *const supersets[][2] = {
    {"gb2312", "GB18030"},       {"gbk", "GB18030"}, {"gb", "GB18030"},       {"euc-cn", "GB18030"},
    {"shift-jis", "CP932"},      {"sjis", "CP932"},  {"ms-kanji", "CP932"},   {"euc-kr", "CP949"},
    {"ks_c_5601-1987", "CP949"}, {"big5", "CP950"},  {"iso-8859-1", WESTERN}, {"latin1", WESTERN},
};

typedef struct {
    const char *name;
    unsigned char first_lead, last_lead; /* where the everyday characters lie */
    unsigned char first_trail;
    const char *frequent; /* characters of names, ranks, results and plain prose */
} Candidate;

static const Candidate candidates[] = {
    {"GB18030", 0xb0, 0xd7, 0xa1,
     "的一是不了在有这个上下我你好中国大手子棋围黑白胜负段级盘局赛杯第届目贴先后王李张刘陈古，。"},
    {"CP949", 0xb0, 0xc8, 0xa1,
     "이다는의에을를가하고지서한수로기사도은요세니흑백승단급집바둑국대전회김박최정조신호안녕"},
    {"CP950", 0xa4, 0xc6, 0x40,
     "的一是不了在有這個上下我你好中國大手子棋圍黑白勝負段級盤局賽盃第屆目貼先後王李張林陳周，。"},
    {"CP932", 0x88, 0x98, 0x40,
     "のにはをたがでてとしいすなかるまんこコミー黒白勝段級局碁棋戦第期目半手本因坊山田井藤日、。"},
};

/* Converts to UTF-8, putting the replacement character for what will not convert. */
static bool convert(const char *name, const char *bytes, size_t length, Text *utf8)
{
    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1)
        return false;
    size_t unit = strncmp(name, "UTF-16", 6) == 0 ? 2 : 1;
    char *in = (char *)bytes; /* iconv does not write to its input */
    while (length > 0) {
        char chunk[4096];
        char *out = chunk;
        size_t room = sizeof chunk;
        bool stuck = iconv(converter, &in, &length, &out, &room) == (size_t)-1 && errno != E2BIG;
        text_add_bytes(utf8, chunk, sizeof chunk - room);
        if (stuck) {
            size_t skipped = unit < length ? unit : length;
            utf8_add(utf8, RUNE_REPLACEMENT);
            in += skipped;
            length -= skipped;
        }
    }
    iconv_close(converter);
    return true;
}

static bool keeps_ascii(const char *name)
{
    static const char probe[] = "(;B[aa]C[+1])";
    Text result = {0};
    bool same =
        convert(name, probe, strlen(probe), &result) && strcmp(text_string(&result), probe) == 0;
    text_free(&result);
    return same;
}

static const char *utf16_name(const unsigned char *bytes, size_t length)
{
    if (length < 4)
        return NULL;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1] && bytes[2] && !bytes[3]))
        return "UTF-16LE";
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1] && !bytes[2] && bytes[3]))
        return "UTF-16BE";
    return NULL;
}

/* Servers cut names in the middle of a character, so a few bad bytes among many good characters
 * are still UTF-8. So is a file that was cut in its last character. */
static bool is_utf8(const Text *bytes)
{
    size_t good = 0;
    size_t bad = 0;
    const char *end = text_string(bytes) + bytes->length;
    for (const char *at = text_string(bytes); at < end;) {
        const char *start = at;
        bool malformed = utf8_next(&at) == RUNE_REPLACEMENT && at == start + 1;
        good += at > start + 1;
        bad += malformed && end - start > 2;
    }
    return bad == 0 || good > 2 * bad;
}

/* The charset that the CA property names, if iconv knows it and it could be true. */
static const char *declared_name(const Text *bytes, char name[NAME_LIMIT])
{
    const char *found = memmem(bytes->bytes, bytes->length, "CA[", 3);
    if (!found)
        found = memmem(bytes->bytes, bytes->length, "ca[", 3);
    if (!found)
        return NULL;
    found += 3;
    size_t length = 0;
    for (; length < NAME_LIMIT - 1 && (isalnum((unsigned char)found[length]) ||
                                       (found[length] && strchr("-_ ", found[length])));
         length++)
        name[length] = found[length];
    name[length] = '\0';
    for (size_t i = 0; i < COUNT_OF(supersets); i++)
        if (same_word(name, supersets[i][0]))
            return supersets[i][1];
    bool disproved = same_word(name, "") || same_word(name, "utf-8") || same_word(name, "ascii");
    return !disproved && keeps_ascii(name) ? name : NULL;
}

static int score_candidate(const Candidate *candidate, const unsigned char *sample, size_t length)
{
    int score = 0;
    for (size_t i = 0; i + 1 < length; i++) {
        if (sample[i] >= 0x80) {
            score += 2 * (sample[i] >= candidate->first_lead && sample[i] <= candidate->last_lead &&
                          sample[i + 1] >= candidate->first_trail);
            i++;
        }
    }
    Text decoded = {0};
    convert(candidate->name, (const char *)sample, length, &decoded);
    for (const char *at = text_string(&decoded); at < text_string(&decoded) + decoded.length;) {
        const char *start = at;
        Rune rune = utf8_next(&at);
        if (rune == RUNE_REPLACEMENT)
            score -= 8;
        else if (rune >= 0x80 && memmem(candidate->frequent, strlen(candidate->frequent), start,
                                        (size_t)(at - start)))
            score += 4;
    }
    text_free(&decoded);
    return score;
}

/* Western text has its accented letters one at a time, among plain ones. */
static int score_western(const unsigned char *sample, size_t length)
{
    int score = 0;
    for (size_t i = 1; i + 1 < length; i++)
        if (sample[i] >= 0xc0 && sample[i - 1] < 0x80 && sample[i + 1] < 0x80)
            score += isalpha(sample[i - 1]) || isalpha(sample[i + 1]) ? 3 : 1;
    return score;
}

static const char *guessed_name(const Text *bytes)
{
    const unsigned char *sample = (const unsigned char *)bytes->bytes;
    size_t length = bytes->length;
    for (; length > 1 && sample[0] < 0x80 && sample[1] < 0x80; length--)
        sample++;
    if (length > GUESS_SAMPLE)
        length = GUESS_SAMPLE;

    const char *best = WESTERN;
    int best_score = score_western(sample, length);
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        int score = score_candidate(&candidates[i], sample, length);
        if (score > best_score) {
            best = candidates[i].name;
            best_score = score;
        }
    }
    return best;
}

static int count_lines(const Text *text)
{
    int lines = 1;
    for (size_t i = 0; i < text->length; i++)
        lines += text->bytes[i] == '\n';
    return lines;
}

static int add_clean(Text *utf8, const Text *source)
{
    const char *end = text_string(source) + source->length;
    while (end > text_string(source) && end[-1] == '\0')
        end--;
    int zeroed_line = 0;
    size_t zeroed_at = 0;
    for (const char *at = text_string(source); at < end;) {
        const char *plain = at;
        while ((signed char)*at > 0 && *at != '\r')
            at++;
        text_add_bytes(utf8, plain, (size_t)(at - plain));
        if (at == end)
            break;
        Rune rune = utf8_next(&at);
        if (rune == 0 && zeroed_line == 0) {
            zeroed_line = count_lines(utf8);
            zeroed_at = utf8->length;
        }
        if (rune == '\r' && *at != '\n')
            text_add_char(utf8, '\n');
        else if (rune != '\r' && rune != 0 && rune != BYTE_ORDER_MARK)
            utf8_add(utf8, rune);
    }
    const char *rest = text_string(utf8) + zeroed_at;
    return rest[strspn(rest, " \t\n")] ? zeroed_line : 0;
}

int charset_decode(const Text *bytes, Text *utf8)
{
    char declared[NAME_LIMIT];
    const char *name = utf16_name((const unsigned char *)bytes->bytes, bytes->length);
    if (!name && !is_utf8(bytes)) {
        name = declared_name(bytes, declared);
        if (!name)
            name = guessed_name(bytes);
    }
    Text converted = {0};
    bool done = name && convert(name, bytes->bytes, bytes->length, &converted);
    int zeroed_line = add_clean(utf8, done ? &converted : bytes);
    text_free(&converted);
    return zeroed_line;
}
