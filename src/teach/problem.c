#include "teach/problem.h"

#include "base/memory.h"
#include "base/parse.h"
#include "record/notes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    SAID_RIGHT = 1,
    SAID_WRONG = 2,
    IN_RIGHT_LINE = 4, /* the nearest verdict at or above it is "right" */
    IN_WRONG_LINE = 8,
    LEADS_RIGHT = 16,
    RIGHT_BELOW = 32,
};

enum { SMALLEST_WINDOW = 7, COMMENT_LIMIT = 1 << 16 };

/* The keywords of goproblems.com, which may stand anywhere in a comment. */
static const char *const keywords[] = {"RIGHT", "CHOICE", "NOTTHIS", "FORCE"};

static bool begins_with_any(const char *text, const char *const *words, size_t count)
{
    text += strspn(text, " \t\n*-(\"");
    for (size_t i = 0; i < count; i++) {
        size_t length = strlen(words[i]);
        if (strncasecmp(text, words[i], length) == 0 && !isalpha((unsigned char)text[length]))
            return true;
    }
    return false;
}

static bool contains_any(const char *text, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strstr(text, words[i]))
            return true;
    return false;
}

static int verdict_in_words(const char *text)
{
    static const char *const wrong_starts[] = {"wrong",   "incorrect", "not correct", "not right",
                                               "fail",    "failure",   "fails",       "failed",
                                               "mistake", "falsch",    "faux"};
    static const char *const right_starts[] = {
        "correct",      "also correct", "right!",  "right.",   "right answer",
        "that's right", "solved",       "success", "solution", "richtig",
        "well done",    "good job",     "+"};
    static const char *const wrong_words[] = {
        "WRONG", "not correct", "is incorrect", "is wrong", "t the answer", "不正解", "不正确",
        "失敗",  "失败",        "错误",         "錯誤",     "실패",         "오답"};
    static const char *const right_words[] = {"RIGHT", "CORRECT", "正解", "正确",
                                              "正確",  "정답",    "정해"};
    if (begins_with_any(text, wrong_starts, COUNT_OF(wrong_starts)) || strstr(text, "INCORRECT"))
        return SAID_WRONG;
    if (begins_with_any(text, right_starts, COUNT_OF(right_starts)) || same_word(text, "right"))
        return SAID_RIGHT;
    if (contains_any(text, wrong_words, COUNT_OF(wrong_words)))
        return SAID_WRONG;
    return contains_any(text, right_words, COUNT_OF(right_words)) ? SAID_RIGHT : 0;
}

/* Words come before SGF's own judgements. WV is uliGo's mark of a wrong variation. */
static int verdict_of(const Problem *problem, NodeId id, Text *scratch)
{
    const Tree *tree = &problem->game.tree;
    bool own = tree->nodes[id].mover == problem->color;
    bool black = problem->color == BLACK;
    for (int i = 0; i < 2; i++) {
        text_cut(scratch, 0);
        notes_get(tree, id, i ? "C" : "N", scratch);
        if (verdict_in_words(text_string(scratch)))
            return verdict_in_words(text_string(scratch));
    }
    if (notes_get(tree, id, "WV", scratch) || notes_get(tree, id, black ? "GW" : "GB", scratch) ||
        (own && notes_get(tree, id, "BM", scratch)))
        return SAID_WRONG;
    return notes_get(tree, id, black ? "GB" : "GW", scratch) ||
                   (own && notes_get(tree, id, "TE", scratch))
               ? SAID_RIGHT
               : 0;
}

/* Returns the kinds of verdict that it has found. A child always has a higher number. */
static int read_verdicts(Problem *problem)
{
    const Tree *tree = &problem->game.tree;
    Text scratch = {0};
    int found = 0;
    for (NodeId id = problem->start + 1; id < problem->end; id++) {
        int said = verdict_of(problem, id, &scratch);
        int above = problem->marks[tree->nodes[id].parent] & (IN_RIGHT_LINE | IN_WRONG_LINE);
        int line = said == SAID_RIGHT ? IN_RIGHT_LINE : said ? IN_WRONG_LINE : above;
        problem->marks[id] = (uint8_t)(said | line);
        found |= said;
    }
    text_free(&scratch);
    return found;
}

/* With no verdict at all, the learner's first variation is the right one at each turn. */
static void take_first_variations(Problem *problem)
{
    const Tree *tree = &problem->game.tree;
    for (NodeId id = problem->start + 1; id < problem->end; id++) {
        const Node *node = &tree->nodes[id];
        bool strays = node->mover == problem->color && tree->nodes[node->parent].child != id;
        if (strays || problem->marks[node->parent] & IN_WRONG_LINE)
            problem->marks[id] = IN_WRONG_LINE;
    }
}

/* Where no line is called right, every one that is not wrong is. */
static void find_right_lines(Problem *problem)
{
    const Tree *tree = &problem->game.tree;
    uint8_t *marks = problem->marks;
    int found = read_verdicts(problem);
    if (!found)
        take_first_variations(problem);
    for (NodeId id = problem->end - 1; id > problem->start; id--) {
        const Node *node = &tree->nodes[id];
        if (!(found & SAID_RIGHT) && node->child == NO_NODE && !(marks[id] & IN_WRONG_LINE))
            marks[id] |= SAID_RIGHT;
        if (marks[id] & (SAID_RIGHT | RIGHT_BELOW)) {
            marks[id] |= LEADS_RIGHT;
            marks[node->parent] |= RIGHT_BELOW | LEADS_RIGHT;
        }
    }
}

void problem_go_to_start(Game *game)
{
    const Tree *tree = &game->tree;
    for (;;) {
        const Node *node = &tree->nodes[game_node(game)];
        bool set_up = game->board.empty_count < game->board.size * game->board.size &&
                      game_move_number(game) == 0;
        if (node->child == NO_NODE || (tree->nodes[node->child].mover != EMPTY &&
                                       (set_up || node->child != node->last_child)))
            return;
        game_enter(game, node->child);
    }
}

NodeId problem_next_branch(const Tree *tree, NodeId branch)
{
    const Node *root = &tree->nodes[ROOT];
    if (branch != ROOT)
        return tree->nodes[branch].sibling;
    bool several = root->edit_count == 0 && root->child != root->last_child &&
                   tree->nodes[root->child].edit_count > 0;
    return several ? root->child : NO_NODE;
}

/* A tree that was read has each node's descendants right after it. */
static NodeId end_of_branch(const Tree *tree, NodeId node)
{
    while (node != ROOT && tree->nodes[node].sibling == NO_NODE)
        node = tree->nodes[node].parent;
    return node == ROOT ? (NodeId)tree->count : tree->nodes[node].sibling;
}

void problem_open(Problem *problem, const Game *game)
{
    *problem = (Problem){.game = *game, .marks = memory_new(game->tree.count, 1)};
    const Tree *tree = &problem->game.tree;
    const Board *board = &problem->game.board;
    problem_go_to_start(&problem->game);
    problem->start = game_node(&problem->game);
    problem->end = end_of_branch(tree, problem->start);
    NodeId first = tree->nodes[problem->start].child;
    if (first != NO_NODE && tree->nodes[first].mover != board->to_move) {
        problem->game.tree.nodes[problem->start].to_move = tree->nodes[first].mover;
        game_go_to(&problem->game, problem->start);
    }
    problem->color = board->to_move;
    find_right_lines(problem);

    Bounds bounds = bounds_of_stones(board);
    for (NodeId id = problem->start; id < problem->end; id++)
        bounds_add(&bounds, tree->nodes[id].point);
    problem->window =
        window_around(bounds_widen(bounds, board->size, 1, 2), board->size, SMALLEST_WINDOW);
}

void problem_close(Problem *problem)
{
    game_free(&problem->game);
    free(problem->marks);
}

bool problem_leads_right(const Problem *problem, NodeId node)
{
    return problem->marks[node] & LEADS_RIGHT;
}

bool problem_is_solved_at(const Problem *problem, NodeId node)
{
    return (problem->marks[node] & (SAID_RIGHT | RIGHT_BELOW)) == SAID_RIGHT;
}

NodeId problem_continuation(const Problem *problem, NodeId node, int turn)
{
    const Tree *tree = &problem->game.tree;
    NodeId best[8];
    int count = 0;
    int best_merit = 0;
    for (NodeId id = tree->nodes[node].child; id != NO_NODE; id = tree->nodes[id].sibling) {
        const char *notes = tree_notes(tree, id);
        int merit = 1 + 4 * problem_leads_right(problem, id) + 2 * !strstr(notes, "NOTTHIS") +
                    !!strstr(notes, "CHOICE");
        /* What follows a solved problem is shown only if it is no failure. */
        if (problem->marks[node] & IN_RIGHT_LINE && problem->marks[id] & SAID_WRONG)
            continue;
        count = merit > best_merit ? 0 : count;
        if (merit >= best_merit && count < (int)COUNT_OF(best)) {
            best_merit = merit;
            best[count++] = id;
        }
    }
    return count == 0 ? NO_NODE : best[problem_leads_right(problem, best[0]) ? turn % count : 0];
}

void problem_add_comment(const Problem *problem, NodeId node, Text *text)
{
    for (int i = 0; i < 2; i++) {
        Text words = {0};
        text_add(&words, "");
        notes_get(&problem->game.tree, node, i ? "C" : "N", &words);
        text_cut(&words, COMMENT_LIMIT);
        for (size_t k = 0; k < COUNT_OF(keywords); k++) {
            size_t length = strlen(keywords[k]);
            for (char *at = words.bytes; (at = strstr(at, keywords[k]));)
                memmove(at, at + length, strlen(at + length) + 1);
        }
        const char *rest = trim(words.bytes);
        if (rest[0] && strcmp(rest, "+") != 0)
            text_printf(text, "%s\n", rest);
        text_free(&words);
    }
}

uint64_t problem_key(const Game *at_start)
{
    Text position = {0};
    const Board *board = &at_start->board;
    FOR_EACH_POINT (point, board->size)
        text_add_char(&position, ".XO"[board_at(board, point)]);
    text_add(&position, color_name(board->to_move));
    uint64_t key = text_digest(&position);
    text_free(&position);
    return key;
}
