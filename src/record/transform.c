#include "record/transform.h"

#include "base/memory.h"
#include "record/notes.h"
#include "record/terms.h"

#include <ctype.h>
#include <string.h>

/* White cannot have a handicap, so while the colours are swapped it is kept aside with its komi. */
#define KEPT_HANDICAP "TGHA"
#define KEPT_KOMI "TGKM"

typedef const char *const Pairs[][2];

static const char *partner_of(const char *word, size_t length, Pairs pairs)
{
    for (; (*pairs)[0]; pairs++)
        for (int i = 0; i < 2; i++)
            if (strlen((*pairs)[i]) == length && strncmp(word, (*pairs)[i], length) == 0)
                return (*pairs)[!i];
    return NULL;
}

static size_t word_length(const char *at)
{
    size_t length = 0;
    while ((signed char)at[length] > 0 && isalnum((unsigned char)at[length]))
        length++;
    return length;
}

/* Some write B3 and W4 for the third and fourth moves. */
static bool numbers_moves(const char *comment)
{
    for (const char *at = comment; *at; at += word_length(at) + (word_length(at) == 0))
        if (toupper((unsigned char)at[0]) == 'W' && word_length(at) > 1 &&
            strspn(at + 1, "0123456789") == word_length(at) - 1)
            return true;
    return false;
}

static Point point_named(const char *word, size_t length, int size)
{
    PointName name = {""};
    if (length < 2 || length >= sizeof name.text)
        return NO_POINT;
    memcpy(name.text, word, length);
    name.text[0] = (char)toupper((unsigned char)word[0]);
    Point point = point_parse(name.text, size);
    return point > PASS && strcmp(point_name(point).text, name.text) == 0 ? point : NO_POINT;
}

/* Each has the four quarters in turn, clockwise. No phrase is in two, so that a turn can be undone.
 */
static const char *const corner_phrases[][4] = {
    {"upper left", "upper right", "lower right", "lower left"},
    {"upper-left", "upper-right", "lower-right", "lower-left"},
    {"top left", "top right", "bottom right", "bottom left"},
    {"top-left", "top-right", "bottom-right", "bottom-left"}};
static const char *const side_phrases[][4] = {
    {"upper side", "right side", "lower side", "left side"},
    {"top side", "right-hand side", "bottom side", "left-hand side"},
    {"top edge", "right edge", "bottom edge", "left edge"}};

/* The length of the phrase for a corner or a side that stands at `at`, which it adds turned; or 0.
 */
static size_t turn_phrase(const char *at, int symmetry, Text *text)
{
    static const Coordinates places[2][4] = {{{0, 2}, {2, 2}, {2, 0}, {0, 0}},
                                             {{1, 2}, {2, 1}, {1, 0}, {0, 1}}};
    for (size_t i = 0; i < 4 * (COUNT_OF(corner_phrases) + COUNT_OF(side_phrases)); i++) {
        bool is_side = i / 4 >= COUNT_OF(corner_phrases);
        const char *const *row =
            is_side ? side_phrases[i / 4 - COUNT_OF(corner_phrases)] : corner_phrases[i / 4];
        size_t length = strlen(row[i % 4]);
        if (tolower((unsigned char)*at) != row[i % 4][0] ||
            strncmp(at + 1, row[i % 4] + 1, length - 1) != 0 || word_length(at + length) > 0)
            continue;
        Coordinates to = symmetry_apply(symmetry, places[is_side][i % 4], 3);
        size_t k = 0;
        while (places[is_side][k].column != to.column || places[is_side][k].row != to.row)
            k++;
        text_printf(text, "%c%s", isupper((unsigned char)*at) ? toupper(row[k][0]) : row[k][0],
                    row[k] + 1);
        return length;
    }
    return 0;
}

void comment_transform(const char *comment, Transform transform, int size, Text *text)
{
    static Pairs colors = {{"Black", "White"}, {"black", "white"}, {"BLACK", "WHITE"}, {NULL}};
    static Pairs initials = {{"B", "W"}, {NULL}};
    bool names_points = !numbers_moves(comment);
    for (const char *at = comment; *at;) {
        size_t length = turn_phrase(at, transform.symmetry, text);
        if (length > 0) {
            at += length;
            continue;
        }
        length = word_length(at);
        Point point = names_points ? point_named(at, length, size) : NO_POINT;
        const char *other = transform.swapped
                                ? partner_of(at, length, at[length] == '+' ? initials : colors)
                                : NULL;
        length += length == 0;
        if (point != NO_POINT) {
            PointName name = point_name(transform_point(transform, point, size));
            if (islower((unsigned char)*at))
                name.text[0] = (char)tolower((unsigned char)name.text[0]);
            text_add(text, name.text);
        } else {
            text_add_bytes(text, other ? other : at, length);
        }
        at += length;
    }
}

static bool turn_point(const char *letters, Transform transform, int size, Text *text)
{
    Point point = NO_POINT;
    if (!value_rectangle(&(Value){.start = letters, .length = 2}, size, &point, &point))
        return false;
    point = transform_point(transform, point, size);
    text_add_char(text, (char)('a' + point_column(point)));
    text_add_char(text, (char)('a' + size - 1 - point_row(point)));
    return true;
}

/* A point, perhaps with a label or with another point, which in a list makes a rectangle. */
static void add_points(const Value *value, Transform transform, int size, Text *text)
{
    size_t start = text->length;
    size_t done = value->length >= 2 && turn_point(value->start, transform, size, text) ? 2 : 0;
    if (done > 0 && value->length == strlen("aa:bb") && value->start[2] == ':' &&
        !property_is(&value->name, "LB")) {
        text_add_char(text, ':');
        done += 1 + 2 * turn_point(value->start + 3, transform, size, text);
    }
    for (char *low = text->bytes + start;
         done == strlen("aa:bb") && !property_is(&value->name, "AR LN") &&
         low < text->bytes + start + 2;
         low++) {
        char first = low[0];
        low[0] = (char)min_int(first, low[3]);
        low[3] = (char)max_int(first, low[3]);
    }
    text_add_bytes(text, value->start + done, value->length - done);
}

static void add_negated(const char *number, Text *text)
{
    bool is_zero = !strpbrk(number, "123456789");
    text_add(text, is_zero || number[0] == '-' ? "" : "-");
    text_add(text, number + (!is_zero && strchr("+-", number[0])));
}

static void add_value(const Value *value, Transform transform, int size, Text *text)
{
    Text raw = {0};
    text_add_bytes(&raw, value->start, value->length);
    text_add_char(text, '[');
    if (property_is(&value->name, "TR SQ CR MA SL TB TW DD VW LB AR LN"))
        add_points(value, transform, size, text);
    else if (property_is(&value->name, "C N"))
        comment_transform(raw.bytes, transform, size, text);
    else if (property_is(&value->name, "RE"))
        comment_transform(raw.bytes, (Transform){0, transform.swapped}, size, text);
    else if (transform.swapped && property_is(&value->name, "KM V SBKS"))
        add_negated(raw.bytes, text);
    else
        text_add(text, raw.bytes);
    text_add_char(text, ']');
    text_free(&raw);
}

static const char *name_after(const Value *value, Transform transform)
{
    /* Other programs' analyses are of the colours as they were, and are kept aside too. */
    static Pairs names = {{"PB", "PW"},   {"BR", "WR"},       {"BT", "WT"}, {"TB", "TW"},
                          {"GB", "GW"},   {"BL", "WL"},       {"OB", "OW"}, {"HA", KEPT_HANDICAP},
                          {"KT", "TGKT"}, {"SBKV", "TGSBKV"}, {NULL}};
    const char *name = value->name.text;
    const char *other = transform.swapped ? partner_of(name, strlen(name), names) : NULL;
    return other ? other : name;
}

static bool find_value(const char *notes, const char *name, Value *value)
{
    for (Scanner scanner = {.at = notes}; scan_next(&scanner) == TOKEN_VALUE;) {
        if (strcmp(scanner.value.name.text, name) == 0) {
            *value = scanner.value;
            return true;
        }
    }
    return false;
}

/* True if that takes the place of the notes' own. */
static bool add_handicap_komi(const Game *game, const char *notes, Text *text)
{
    Value value = {.start = ""};
    if (find_value(notes, KEPT_KOMI, &value)) {
        if (value.length > 0)
            text_printf(text, "KM[%.*s]", (int)value.length, value.start);
        return true;
    }
    if (game->handicap == 0 || !find_value(notes, "HA", &(Value){0}))
        return false;
    find_value(notes, "KM", &value);
    text_printf(text, KEPT_KOMI "[%.*s]KM[", (int)value.length, value.start);
    terms_add_komi(text, 0 - game_white_points(game));
    text_add_char(text, ']');
    return true;
}

static void add_notes(const Game *game, const char *notes, Transform transform, Text *text)
{
    PropertyName last = {""};
    bool has_komi = transform.swapped && add_handicap_komi(game, notes, text);
    for (Scanner scanner = {.at = notes}; scan_next(&scanner) == TOKEN_VALUE;) {
        const Value *value = &scanner.value;
        if (has_komi && property_is(&value->name, "KM " KEPT_KOMI))
            continue;
        if (strcmp(value->name.text, last.text) != 0)
            text_add(text, name_after(value, transform));
        last = value->name;
        add_value(value, transform, game->board.size, text);
    }
}

/* Notes and edits are added and never changed, since a history may still refer to the old ones. */
void node_transform(Game *game, Node *node, Transform transform)
{
    Tree *tree = &game->tree;
    int size = game->board.size;
    node->point = (PackedPoint)transform_point(transform, node->point, size);
    node->mover = (uint8_t)transform_color(transform, (Color)node->mover);
    node->to_move = (uint8_t)transform_color(transform, (Color)node->to_move);
    uint32_t first = (uint32_t)tree->edit_count;
    for (uint32_t i = 0; i < node->edit_count; i++) {
        Edit edit = tree->edits[node->first_edit + i];
        Bounds turned = bounds_turn(bounds_between(edit.low, edit.high), transform.symmetry, size);
        tree->edits =
            memory_reserve(tree->edits, &tree->edit_capacity, tree->edit_count + 1, sizeof edit);
        tree->edits[tree->edit_count++] =
            (Edit){(PackedPoint)bounds_low(turned), (PackedPoint)bounds_high(turned),
                   (uint8_t)transform_color(transform, (Color)edit.color)};
    }
    node->first_edit = first;
    Text notes = {0};
    add_notes(game, tree->notes.bytes + node->notes, transform, &notes);
    if (strcmp(text_string(&notes), tree->notes.bytes + node->notes) != 0) {
        node->notes = (uint32_t)tree->notes.length;
        text_add_bytes(&tree->notes, text_string(&notes), notes.length + 1);
    }
    text_free(&notes);
}

void game_transform(Game *game, Transform transform)
{
    Node *nodes = game->tree.nodes;
    /* With no first move to tell, it would be Black's turn again. */
    if (transform.swapped && nodes[nodes[ROOT].child].mover == EMPTY)
        nodes[ROOT].to_move = game->line[0].to_move;
    for (size_t i = 0; i < game->tree.count; i++)
        node_transform(game, &nodes[i], transform);
    if (transform.swapped)
        terms_read(game, &(Error){""});
    game_go_to(game, game_node(game));
}

void transform_describe(Transform transform, Text *text)
{
    static const char *const ways[SYMMETRIES] = {
        "",
        [FLIP_COLUMNS] = "flipped from left to right",
        [FLIP_ROWS] = "flipped from top to bottom",
        [HALF_TURN] = "turned half round",
        [TRANSPOSE] = "flipped over the rising diagonal",
        [CLOCKWISE] = "turned a quarter to the right",
        [CLOCKWISE ^ HALF_TURN] = "turned a quarter to the left",
        [TRANSPOSE | HALF_TURN] = "flipped over the falling diagonal"};
    text_add(text, transform_is_identity(transform) ? "as recorded" : ways[transform.symmetry]);
    if (transform.swapped)
        text_add(text,
                 transform.symmetry ? ", with the colours swapped" : "with the colours swapped");
}
