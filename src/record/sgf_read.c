#include "record/sgf.h"

#include "base/memory.h"
#include "base/parse.h"
#include "record/notes.h"
#include "record/terms.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SIZE = 19, MOVE_NUMBER_LIMIT = 1000000 };

typedef struct {
    NodeId node;
    uint32_t depth; /* 0 before the root is read */
    int numbering;  /* what MN has said of the next move; or 0 */
} Place;

typedef struct {
    Game *game;
    const char *text;
    int first_line;
    Error *warning, *error;
    Scanner scanner;
    bool from_fox;
    Place place;
    Place *forks; /* where each open variation began */
    size_t fork_count, fork_capacity;
    bool in_node;
    bool bad_point; /* is the cause of the failure in hand */
    bool dropped;   /* some variation has been */
    bool omits;     /* some value of the text is not in the game */
    Value *values;  /* of the node being read */
    size_t value_count, value_capacity;
    Text notes;
} Reader;

typedef struct {
    char text[40];
} Word;

static Word word_of(const Value *value)
{
    Word word;
    snprintf(word.text, sizeof word.text, "%.*s", value->length < 32 ? (int)value->length : 32,
             value->start);
    return word;
}

static int line_of(const Reader *reader, const char *at)
{
    int line = reader->first_line;
    for (const char *byte = reader->text; byte < at; byte++)
        line += *byte == '\n';
    return line;
}

static bool fail_value(const Reader *reader, const Value *value, const char *cause)
{
    return fail(reader->error, "line %d: %s[%s] %s", line_of(reader, value->start),
                value->name.text, word_of(value).text, cause);
}

static bool fail_point(Reader *reader, const Value *value)
{
    reader->bad_point = true;
    if (reader->dropped && reader->fork_count >= 2)
        return false;
    char cause[48];
    int size = reader->game->board.size;
    snprintf(cause, sizeof cause, "is not a point of the %dx%d board", size, size);
    return fail_value(reader, value, cause);
}

static bool fail_limit(const Reader *reader, int limit, const char *what)
{
    return fail(reader->error, "line %d: more than the limit of %d %s",
                line_of(reader, reader->scanner.at), limit, what);
}

static bool read_size(const Reader *reader, const Value *value, int *size)
{
    Word word = word_of(value);
    char *second = strpbrk(word.text, ":xX");
    if (second)
        *second++ = '\0';
    int rows = 0;
    if (!parse_int(word.text, 0, INT32_MAX, size) ||
        !parse_int(second ? second : word.text, 0, INT32_MAX, &rows))
        return fail_value(reader, value, "is not a board size");
    if (rows != *size || rows < BOARD_MIN || rows > BOARD_MAX)
        return fail(reader->error,
                    "line %d: board size %dx%d is not supported, only squares from %dx%d to %dx%d",
                    line_of(reader, value->start), *size, rows, BOARD_MIN, BOARD_MIN, BOARD_MAX,
                    BOARD_MAX);
    return true;
}

/* Looks ahead for what the points depend on: SZ may follow them in the same node. */
static bool read_header(Reader *reader, int *size)
{
    Scanner scanner = reader->scanner;
    bool stones_seen = false;
    for (;;) {
        TokenKind kind = scan_next(&scanner);
        const Value *value = &scanner.value;
        if (kind == TOKEN_END || kind == TOKEN_CLOSE || scanner.cut ||
            (kind != TOKEN_VALUE && stones_seen))
            return true;
        if (kind != TOKEN_VALUE || same_word(word_of(value).text, ""))
            continue;
        int game_type = 0;
        if (property_is(&value->name, "GM") &&
            parse_int(word_of(value).text, 2, INT32_MAX, &game_type))
            return fail_value(reader, value, "is a game other than Go");
        if (property_is(&value->name, "SZ") && !read_size(reader, value, size))
            return false;
        reader->from_fox |= property_is(&value->name, "AP") && strstr(word_of(value).text, "foxwq");
        stones_seen |= property_is(&value->name, "B W AB AW");
    }
}

/* A tree takes forty times the room of its text, so one that is too large is not begun. */
static bool check_node_count(Reader *reader)
{
    if (strnlen(reader->text, SGF_NODE_LIMIT) < SGF_NODE_LIMIT)
        return true;
    Scanner scanner = reader->scanner;
    size_t count = 0;
    bool has_room = false; /* the last node counted can take a move */
    for (TokenKind kind; count <= SGF_NODE_LIMIT && (kind = scan_next(&scanner)) != TOKEN_END;) {
        bool is_move = kind == TOKEN_VALUE && property_is(&scanner.value.name, "B W");
        count += kind == TOKEN_NODE || (is_move && !has_room);
        if (kind != TOKEN_VALUE || is_move || property_is(&scanner.value.name, "AB AW AE PL"))
            has_room = kind == TOKEN_NODE;
    }
    if (count <= SGF_NODE_LIMIT)
        return true;
    reader->scanner = scanner;
    return fail_limit(reader, SGF_NODE_LIMIT, "nodes in a game");
}

static bool add_node(Reader *reader, Color mover, Point point)
{
    Tree *tree = &reader->game->tree;
    if (reader->place.depth > SGF_DEPTH_LIMIT)
        return fail_limit(reader, SGF_DEPTH_LIMIT, "moves deep");
    if (tree->count >= SGF_NODE_LIMIT)
        return fail_limit(reader, SGF_NODE_LIMIT, "nodes in a game");
    if (reader->place.depth++ > 0)
        reader->place.node = tree_add(tree, reader->place.node, mover, point);
    return true;
}

static bool read_edit(Reader *reader, const Value *value)
{
    Tree *tree = &reader->game->tree;
    if (property_is(&value->name, "PL")) {
        Word word = word_of(value);
        Color color = color_parse(word.text);
        if (same_word(word.text, "1") || same_word(word.text, "2"))
            color = same_word(word.text, "1") ? BLACK : WHITE;
        tree->nodes[reader->place.node].to_move = (uint8_t)color;
        reader->omits |= color == EMPTY;
        return true;
    }
    Point low = NO_POINT;
    Point high = NO_POINT;
    if (value_rectangle(value, reader->game->board.size, &low, &high))
        tree_add_edit(tree, reader->place.node, color_parse(value->name.text + 1), low, high);
    else if (!same_word(word_of(value).text, "") && !same_word(word_of(value).text, "tt"))
        return fail_point(reader, value);
    return true;
}

static bool read_move(Reader *reader, const Value *value)
{
    Point low = PASS;
    Point high = PASS;
    if (!value_rectangle(value, reader->game->board.size, &low, &high) || low != high) {
        Word word = word_of(value);
        if (!same_word(word.text, "") && !same_word(word.text, "tt") &&
            !same_word(word.text, "pass"))
            return fail_point(reader, value);
        low = PASS;
    }
    if (!add_node(reader, value->name.text[0] == 'B' ? BLACK : WHITE, low))
        return false;
    reader->game->tree.nodes[reader->place.node].numbering = reader->place.numbering;
    reader->place.numbering = 0;
    return true;
}

/* Copies a value with its escapes, adding those that the writer left out. */
static void add_escaped(Text *notes, const Value *value)
{
    const char *end = value->start + value->length;
    for (const char *at = value->start; at < end; at++) {
        bool escaped = *at == '\\';
        if (escaped && ++at == end)
            break;
        if ((escaped && *at != '[') || *at == ']')
            text_add_char(notes, '\\');
        text_add_char(notes, *at);
    }
}

/* FF[4] allows a property once in a node, so repeats join the first: prose on a new line, lists as
 * more values. `index` counts the property's values. */
static void add_note(Reader *reader, const Value *value, size_t index)
{
    Text *notes = &reader->notes;
    if (index == 0) {
        text_add(notes, value->name.text);
    } else if (property_is(&value->name, "KM HA RU DT TM BL WL OB OW MN V")) {
        reader->omits |= value->length != value[-1].length ||
                         memcmp(value->start, value[-1].start, value->length) != 0;
        return;
    } else if (property_is_text(&value->name)) {
        text_cut(notes, notes->length - 1);
        text_add_char(notes, '\n');
    }
    if (index == 0 || !property_is_text(&value->name))
        text_add_char(notes, '[');
    double komi = 0;
    if (property_is(&value->name, "KM") &&
        terms_parse_komi(word_of(value).text, reader->from_fox, &komi))
        terms_add_komi(notes, komi);
    else
        add_escaped(notes, value);
    text_add_char(notes, ']');
}

/* FF[4] replaced L, whose points are lettered in turn, with LB. */
static void add_old_label(Reader *reader, const Value *value, size_t index, size_t letter)
{
    text_printf(&reader->notes, "%s[", index == 0 ? "LB" : "");
    add_escaped(&reader->notes, value);
    text_printf(&reader->notes, ":%c]", (char)('a' + letter % 26));
}

static const char *kept_name(const Value *value)
{
    return strcmp(value->name.text, "L") == 0 ? "LB" : value->name.text;
}

static int compare_values(const void *first, const void *second)
{
    const Value *a = first;
    const Value *b = second;
    int order = strcmp(kept_name(a), kept_name(b));
    return order ? order : (a->start > b->start) - (a->start < b->start);
}

/* The root of our tree has no move, so a root with one becomes two nodes, and shares its notes. */
typedef enum { NOTES_ALL, NOTES_OF_GAME, NOTES_OF_MOVE } NotesPart;

static bool belongs_to(const Value *value, NotesPart part)
{
    return part == NOTES_ALL ||
           (part == NOTES_OF_MOVE) ==
               property_is(&value->name, "C N BL WL OB OW MN KO BM TE DO IT GB GW DM UC HO V "
                                         "CR SQ TR MA SL LB L AR LN DD TB TW");
}

static void keep_notes(Reader *reader, NodeId node, NotesPart part)
{
    if (reader->value_count > 1)
        qsort(reader->values, reader->value_count, sizeof(Value), compare_values);
    text_cut(&reader->notes, 0);
    size_t index = 0;
    size_t letters = 0;
    for (size_t i = 0; i < reader->value_count; i++) {
        const Value *value = &reader->values[i];
        index = i > 0 && strcmp(kept_name(value - 1), kept_name(value)) == 0 ? index + 1 : 0;
        if (!belongs_to(value, part))
            continue;
        if (property_is(&value->name, "L"))
            add_old_label(reader, value, index, letters++);
        else if (!property_is(&value->name, "B W AB AW AE PL FF GM CA SZ AP"))
            add_note(reader, value, index);
    }
    tree_set_notes(&reader->game->tree, node, text_string(&reader->notes));
}

/* One SGF node becomes a node for its setup, if it has any, and then one for each move. */
static bool finish_node(Reader *reader)
{
    if (!reader->in_node)
        return true;
    bool has_setup = false;
    bool has_move = false;
    for (size_t i = 0; i < reader->value_count; i++) {
        if (property_is(&reader->values[i].name, "B W"))
            has_move = true;
        else if (property_is(&reader->values[i].name, "MN"))
            parse_int(word_of(&reader->values[i]).text, 1, MOVE_NUMBER_LIMIT,
                      &reader->place.numbering);
        else
            has_setup |= property_is(&reader->values[i].name, "AB AW AE PL");
    }
    bool is_root = reader->place.depth == 0;
    if ((is_root || has_setup || !has_move) && !add_node(reader, EMPTY, NO_POINT))
        return false;
    for (size_t i = 0; has_setup && i < reader->value_count; i++)
        if (property_is(&reader->values[i].name, "AB AW AE PL") &&
            !read_edit(reader, &reader->values[i]))
            return false;
    for (size_t i = 0; has_move && i < reader->value_count; i++)
        if (property_is(&reader->values[i].name, "B W") && !read_move(reader, &reader->values[i]))
            return false;

    if (is_root && has_move)
        keep_notes(reader, ROOT, NOTES_OF_GAME);
    keep_notes(reader, reader->place.node, is_root && has_move ? NOTES_OF_MOVE : NOTES_ALL);
    reader->value_count = 0;
    reader->in_node = false;
    return true;
}

static bool gather_value(Reader *reader)
{
    if (reader->scanner.cut && !property_is_text(&reader->scanner.value.name))
        return true;
    if (reader->value_count == SGF_VALUE_LIMIT)
        return fail_limit(reader, SGF_VALUE_LIMIT, "values in a node");
    reader->values = memory_reserve(reader->values, &reader->value_capacity,
                                    reader->value_count + 1, sizeof(Value));
    reader->values[reader->value_count++] = reader->scanner.value;
    reader->in_node = true; /* some programs leave out the semicolon */
    return true;
}

static bool open_variation(Reader *reader)
{
    if (reader->fork_count > SGF_DEPTH_LIMIT)
        return fail_limit(reader, SGF_DEPTH_LIMIT, "nested variations");
    if (reader->fork_count > 0 && reader->place.depth == 0)
        reader->place.depth = 1;
    reader->forks = memory_reserve(reader->forks, &reader->fork_capacity, reader->fork_count + 1,
                                   sizeof(Place));
    reader->forks[reader->fork_count++] = reader->place;
    return true;
}

/* After a bad point, skips from the token in hand to the end of the variation. False outside one.
 */
static bool drop_variation(Reader *reader, TokenKind *kind)
{
    if (!reader->bad_point || reader->fork_count < 2)
        return false;
    /* Only the first is reported, as counting the lines to each would take long. */
    if (!reader->dropped)
        fail(reader->warning, "%.200s; the rest of that variation is left out",
             reader->error->text);
    reader->dropped = true;
    reader->bad_point = reader->in_node = false;
    reader->value_count = 0;
    for (size_t depth = 1; *kind != TOKEN_END; *kind = scan_next(&reader->scanner)) {
        depth += *kind == TOKEN_OPEN;
        if (*kind == TOKEN_CLOSE && --depth == 0)
            break;
    }
    return true;
}

static bool read_tree(Reader *reader)
{
    Error *warning = reader->warning;
    do {
        TokenKind kind = scan_next(&reader->scanner);
        if (kind == TOKEN_END && reader->value_count == 0 && reader->place.depth > 0)
            reader->in_node = false;
        if (kind == TOKEN_VALUE ? !gather_value(reader)
                                : !finish_node(reader) && !drop_variation(reader, &kind))
            return false;
        if (kind == TOKEN_OPEN && !open_variation(reader))
            return false;
        if (kind == TOKEN_CLOSE && reader->fork_count > 0)
            reader->place = reader->forks[--reader->fork_count];
        reader->in_node |= kind == TOKEN_NODE;
        if (kind == TOKEN_END) {
            reader->omits = true;
            fail(warning, "line %d: the record is cut off; it opens as far as it goes",
                 line_of(reader, reader->scanner.at));
            return true;
        }
    } while (reader->fork_count > 0);
    return true;
}

static bool read_game(Reader *reader)
{
    Game *game = reader->game;
    int size = DEFAULT_SIZE;
    if (!check_node_count(reader) || !read_header(reader, &size))
        return false;
    game_init(game, size, rules_of(RULES_CHINESE), 0);
    bool ok = read_tree(reader);
    free(reader->forks);
    free(reader->values);
    text_free(&reader->notes);
    if (!ok)
        game_free(game);
    return ok;
}

bool sgf_read(Game *game, const char *text, int line, Error *warning, Error *error)
{
    Reader reader = {game, text, line, warning, error, .scanner.at = text};
    if (!read_game(&reader))
        return false;
    terms_read(game, warning);
    terms_supply_handicap(game, warning);
    if (reader.from_fox)
        terms_supply_for_fox(game);
    game_go_to(game, ROOT);
    return true;
}

bool sgf_is_read_whole(const char *text)
{
    Game game;
    Error unused;
    Reader reader = {&game, text, 1, &unused, &unused, .scanner.at = text};
    if (!read_game(&reader))
        return false;
    game_free(&game);
    return !reader.omits && !reader.dropped && !reader.scanner.skipped;
}
