#include "teach/course/course.h"

#include "base/memory.h"
#include "base/parse.h"
#include "record/transform.h"
#include "rules/diagram.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

static const char *const goal_names[GOAL_COUNT] = {
    "read",  "capture",   "save", "race", "kill",          "live",       "take",
    "atari", "forbidden", "play", "mark", "first-capture", "guided-game"};
static const char *const theme_names[THEME_COUNT] = {
    "capture", "escape", "ladder", "net", "live", "kill", "race", "tesuji", "endgame", "own"};

const char *goal_name(Goal goal)
{
    return goal_names[goal];
}

const char *theme_name(Theme theme)
{
    return theme_names[theme];
}

Point points_next(const char **list, int size)
{
    *list += strspn(*list, SPACES);
    int length = (int)strcspn(*list, SPACES ":");
    char word[16];
    snprintf(word, sizeof word, "%.*s", length, *list);
    Point point = point_parse(word, size);
    *list += point == NO_POINT ? 0 : length;
    return point;
}

static bool is_label(char glyph)
{
    return isdigit((unsigned char)glyph) || (glyph >= 'a' && glyph <= 'h');
}

static bool read_diagram(const char *diagram, Board *board, PointSet *marked, Label *labels)
{
    Text glyphs = {0};
    Text plain = {0};
    for (; *diagram; diagram++) {
        if (!strchr(SPACES, *diagram)) {
            text_add_char(&glyphs, *diagram);
            text_add_char(&plain, (char)(is_label(*diagram) ? '.' : *diagram));
        }
    }
    *marked = (PointSet){0};
    bool ok = diagram_read(board, marked, text_string(&plain));
    if (ok && labels) {
        memset(labels, 0, POINT_LIMIT * sizeof *labels);
        for (int i = 0; i < board->size * board->size; i++)
            if (is_label(glyphs.bytes[i]))
                labels[point_at(i % board->size, board->size - 1 - i / board->size)].text[0] =
                    glyphs.bytes[i];
    }
    text_free(&glyphs);
    text_free(&plain);
    return ok;
}

static void read_lists(const Task *task, int size, Board *board, PointSet *marked, Label *labels)
{
    uint8_t colors[POINT_LIMIT] = {EMPTY};
    const char *lists[] = {task->marked, task->black, task->white, task->letters};
    Point point = NO_POINT;
    *marked = (PointSet){0};
    while ((point = points_next(&lists[0], size)) > PASS)
        marked->has[point] = true;
    for (Color color = BLACK; color <= WHITE; color++)
        while ((point = points_next(&lists[color], size)) > PASS)
            colors[point] = (uint8_t)color;
    board_init(board, size);
    board_arrange(board, colors);
    if (!labels)
        return;
    memset(labels, 0, POINT_LIMIT * sizeof *labels);
    for (char letter = 'a'; letter <= 'z' && (point = points_next(&lists[3], size)) > PASS;
         letter++)
        labels[point].text[0] = letter;
}

const char *task_sentence_for(const Task *task, Point move, int size)
{
    for (int i = 0; i < MOST_SENTENCES && task->sentences[i]; i++) {
        const char *rest = task->sentences[i];
        bool listed = false;
        for (Point point; (point = points_next(&rest, size)) != NO_POINT;)
            listed |= point == move;
        if (listed)
            return rest + strspn(rest, ":" SPACES);
    }
    return NULL;
}

bool task_open(const Task *task, Game *game, PointSet *marked, Label labels[POINT_LIMIT],
               Error *error)
{
    Board board;
    int size = 0;
    if (parse_int(task->diagram, BOARD_MIN, BOARD_MAX, &size))
        read_lists(task, size, &board, marked, labels);
    else if (!read_diagram(task->diagram, &board, marked, labels))
        return fail(error, "the board is not a square of 5x5 to 19x19 points");
    FOR_EACH_POINT (point, board.size)
        if (board_at(&board, point) != EMPTY && board_liberties(&board, point) == 0)
            return fail(error, "the stone at %s has no liberty", point_name(point).text);

    game_init(game, board.size, rules_of(RULES_SIMPLE), 0);
    board.to_move = task->after[0] ? WHITE : BLACK;
    game_arrange(game, &board);
    if (!task->after[0])
        return true;
    Point last = point_parse(task->after, board.size);
    if (last != NO_POINT && game_check(game, WHITE, last).legality == MOVE_LEGAL) {
        game_play(game, WHITE, last);
        return true;
    }
    game_free(game);
    return fail(error, "White cannot play \"%.20s\"", task->after);
}

static bool check_points(const char *list, int size, Error *error)
{
    while (points_next(&list, size) != NO_POINT) {
    }
    return !*list || fail(error, "\"%.20s\" is not a point of this board", list);
}

static bool check_task(const Task *task, Error *error)
{
    Game game = {0};
    PointSet marked;
    if (!task_open(task, &game, &marked, NULL, error))
        return false;
    int size = game.board.size;
    int counts[BORDER] = {0};
    FOR_EACH_POINT (point, size)
        counts[board_at(&game.board, point)] += marked.has[point];
    game_free(&game);

    Color wanted = task->goal == GOAL_SAVE || task->goal == GOAL_LIVE ? BLACK : WHITE;
    if ((goal_needs_solver(task->goal) || task->goal == GOAL_TAKE || task->goal == GOAL_ATARI) &&
        (counts[wanted] == 0 || counts[opponent(wanted)] > 0))
        return fail(error, "the goal \"%s\" needs marked stones, all %s", goal_name(task->goal),
                    color_name(wanted));
    if (task->goal == GOAL_PLAY && !task->answers[0])
        return fail(error, "the goal \"play\" needs answers");
    const char *const lists[] = {task->answers, task->reply,  task->punish, task->black,
                                 task->white,   task->marked, task->letters};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (!check_points(lists[i], size, error))
            return false;
    return true;
}

static int find_name(const char *const *names, int count, const char *word)
{
    while (count-- > 0 && !same_word(word, names[count])) {
    }
    return count;
}

static bool set_task_field(Task *task, const char *key, const char *value, Error *error)
{
    static const char *const keys[] = {"text",   "right", "wrong", "after",  "answers", "reply",
                                       "punish", "black", "white", "marked", "letters", "nudge"};
    const char **fields[] = {&task->text,    &task->right,  &task->wrong,   &task->after,
                             &task->answers, &task->reply,  &task->punish,  &task->black,
                             &task->white,   &task->marked, &task->letters, &task->nudge};
    for (int i = 0; i < MOST_SENTENCES && same_word(key, "if"); i++) {
        if (!task->sentences[i]) {
            task->sentences[i] = value;
            return strchr(value, ':') || fail(error, "\"if\" takes points, a colon and a sentence");
        }
    }
    int index = find_name(keys, COUNT_OF(keys), key);
    if (index >= 0) {
        *fields[index] = value;
        return true;
    }
    if (same_word(key, "count"))
        return parse_switch(value, &task->counted) || fail(error, "count takes yes or no");
    if (!same_word(key, "goal"))
        return fail(error, "unknown field \"%.20s\"", key);
    index = find_name(goal_names, GOAL_COUNT, value);
    task->goal = (Goal)(index < 0 ? GOAL_READ : index);
    return index >= 0 || fail(error, "unknown goal \"%.20s\"", value);
}

static uint32_t hash_name(const char *name)
{
    uint32_t hash = 0;
    for (; *name; name++)
        hash = 31 * hash + (unsigned char)*name;
    return hash;
}

size_t course_find(const Course *course, const char *name)
{
    uint32_t hash = hash_name(name);
    size_t unit = 0;
    while (unit < course->count &&
           (course->units[unit].name_hash != hash || strcmp(course->units[unit].name, name) != 0))
        unit++;
    return unit;
}

static bool add_unit(Course *course, const char *name, Error *error)
{
    if (!name[0] || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")])
        return fail(error, "a name takes small letters, digits and hyphens, not \"%.20s\"", name);
    if (course_find(course, name) < course->count)
        return fail(error, "the name \"%.20s\" is taken", name);
    course->units =
        memory_reserve(course->units, &course->capacity, course->count + 1, sizeof(Unit));
    course->units[course->count++] = (Unit){.name = name,
                                            .name_hash = hash_name(name),
                                            .title = name,
                                            .first_task = course->task_count};
    return true;
}

static bool set_field(Course *course, int line, const char *key, const char *value, Error *error)
{
    if (same_word(key, "lesson") || same_word(key, "puzzle"))
        return add_unit(course, value, error);
    if (course->count == 0)
        return fail(error, "expected \"lesson:\" or \"puzzle:\"");
    Unit *unit = &course->units[course->count - 1];
    if (same_word(key, "title")) {
        unit->title = value;
    } else if (same_word(key, "last")) {
        return parse_switch(value, &unit->ends_course) || fail(error, "last takes yes or no");
    } else if (same_word(key, "grade")) {
        return level_parse(value, &unit->grade) || fail(error, "unknown grade \"%.20s\"", value);
    } else if (same_word(key, "theme")) {
        int index = find_name(theme_names, THEME_COUNT, value);
        unit->theme = (Theme)(index < 0 ? THEME_CAPTURE : index);
        return index >= 0 || fail(error, "unknown theme \"%.20s\"", value);
    } else if (same_word(key, "board")) {
        course->tasks = memory_reserve(course->tasks, &course->task_capacity,
                                       course->task_count + 1, sizeof(Task));
        course->tasks[course->task_count++] = (Task){
            line, GOAL_READ, value, "", "", "", "", "", "", "", "", "", "", "", "", {NULL}, false};
        unit->task_count++;
    } else if (unit->task_count == 0) {
        return fail(error, "\"%.20s\" must follow a board", key);
    } else {
        return set_task_field(&course->tasks[course->task_count - 1], key, value, error);
    }
    return true;
}

/* Joins a line with the indented ones after it, in place, and moves past them. */
static char *next_entry(char **rest, int *lines)
{
    char *entry = *rest;
    char *to = entry;
    for (bool more = true; more;) {
        const char *line = trim(strsep(rest, "\n"));
        more = *rest && (**rest == ' ' || **rest == '\t');
        size_t length = strlen(line);
        memmove(to, line, length + 1);
        to += length;
        *to++ = more ? ' ' : '\0';
        ++*lines;
    }
    return entry;
}

static bool parse(Course *course, bool checks_boards, int *line, Error *error)
{
    int lines = 0;
    for (char *rest = course->text; rest;) {
        *line = lines + 1;
        char *value = trim(next_entry(&rest, &lines));
        if (!value[0] || value[0] == '#')
            continue;
        const char *key = strsep(&value, ":");
        if (!value)
            return fail(error, "expected a field and a colon");
        if (!set_field(course, *line, key, trim(value), error))
            return false;
    }
    for (size_t i = 0; i < course->count; i++)
        if (course->units[i].task_count == 0)
            return fail(error, "\"%s\" has no board", course->units[i].name);
    for (size_t i = 0; checks_boards && i < course->task_count; i++) {
        *line = course->tasks[i].line;
        if (!check_task(&course->tasks[i], error))
            return false;
    }
    return true;
}

static bool parse_text(Course *course, const char *text, bool checks_boards, Error *error)
{
    *course = (Course){.text = memory_copy_string(text + (strncmp(text, "\ufeff", 3) ? 0 : 3))};
    int line = 0;
    if (parse(course, checks_boards, &line, error))
        return true;
    char place[32];
    snprintf(place, sizeof place, "line %d", line);
    course_free(course);
    return fail_in(error, place);
}

bool course_parse(Course *course, const char *text, Error *error)
{
    return parse_text(course, text, true, error);
}

bool course_parse_checked(Course *course, const char *text, Error *error)
{
    return parse_text(course, text, false, error);
}

void course_free(Course *course)
{
    free(course->text);
    free(course->units);
    free(course->tasks);
    *course = (Course){0};
}

Task task_turn(const Task *task, int symmetry, Text *text)
{
    char cells[AREA_MAX] = "";
    int count = 0;
    for (const char *at = task->diagram; *at && count < AREA_MAX; at++)
        if (!isspace((unsigned char)*at))
            cells[count++] = *at;
    int size = (int)lround(sqrt(count));
    text_cut(text, 0);
    for (int i = 0; i < size * size; i++) {
        Coordinates from = symmetry_apply(symmetry_inverse(symmetry),
                                          (Coordinates){i % size, size - 1 - i / size}, size);
        text_add_char(text, cells[(size - 1 - from.row) * size + from.column]);
    }
    Task turned = *task;
    const char **strings[] = {&turned.diagram, &turned.after, &turned.answers, &turned.reply,
                              &turned.punish};
    for (size_t i = 1; i < COUNT_OF(strings); i++) {
        text_add_char(text, '\0');
        comment_transform(*strings[i], (Transform){.symmetry = symmetry}, size, text);
    }
    const char *at = text->bytes;
    for (size_t i = 0; i < COUNT_OF(strings); i++, at += strlen(at) + 1)
        *strings[i] = at;
    return turned;
}
