#include "teach/problem.h"

#include "base/memory.h"
#include "base/parse.h"
#include "record/notes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    SAID_RIGHT = 1,
    SAID_WRONG = 2,
    IN_RIGHT_LINE = 4, /* the nearest verdict at or above it is "right" */
    IN_WRONG_LINE = 8,
    LEADS_RIGHT = 16,
    RIGHT_BELOW = 32,
    ESCAPES_WRONG = 64, /* some line through it does not end in a wrong one */
};

enum { SMALLEST_WINDOW = 7, COMMENT_LIMIT = 1 << 16 };

/* The keywords of goproblems.com, which may stand anywhere in a comment. */
static const char *const keywords[] = {"RIGHT", "CHOICE", "NOTTHIS", "FORCE"};

/* The text up to its first punctuation or digit, without a word such as "answer" at its end. */
static void add_first_clause(const char *text, Text *clause)
{
    static const char *const stops[] = {" - ", "，", "。", "！", "、", "；",
                                        "（",  "图", "圖", "図", "도"};
    static const char *const nouns[] = {" answer", " move", " solution", " variation"};
    text += strspn(text, " \t\n*-(\"");
    text_add_bytes(clause, text, strcspn(text, ".,;!()*\"\n0123456789"));
    for (size_t i = 0; i < COUNT_OF(stops) + COUNT_OF(nouns); i++) {
        const char *stop = i < COUNT_OF(stops) ? stops[i] : nouns[i - COUNT_OF(stops)];
        const char *found = strcasestr(clause->bytes, stop);
        if (found && (i < COUNT_OF(stops) || same_word(found, stop)))
            text_cut(clause, (size_t)(found - clause->bytes));
    }
}

/* Of the keyword that the text starts with; or 0. */
static size_t keyword_length(const char *text)
{
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (strncmp(text, keywords[i], strlen(keywords[i])) == 0)
            return strlen(keywords[i]);
    return 0;
}

/* Where RIGHT is the keyword, and neither a stressed word nor part of a phrase in capitals. */
static bool has_right_keyword(const char *text)
{
    static const char capitals[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ ";
    for (const char *at = text; (at = strstr(at, "RIGHT")); at++) {
        const char *start = at;
        while (start > text && strchr(capitals, start[-1]))
            start--;
        /* One capital may be a point's letter, or begin the next sentence. */
        size_t others = 0;
        for (const char *end = at + strspn(at, capitals); start < end;) {
            size_t keyword = keyword_length(start);
            others += keyword == 0 && *start != ' ';
            start += keyword ? keyword : 1;
        }
        const char *after = at + strlen("RIGHT");
        bool is_stressed = (after[0] == ' ' && islower((unsigned char)after[1]) && at > text) ||
                           (at - text >= 4 && strncmp(at - 4, "not ", 4) == 0);
        if (others <= 1 && !is_stressed)
            return true;
        at = start - 1;
    }
    return false;
}

/* A mark is a whole first clause. Any other words may be about either side, and are left alone. */
static int verdict_in_words(const char *text)
{
    static const char *const right[] = {"correct", "also correct", "+", "正解", "정해", "정답"};
    static const char *const wrong[] = {"wrong", "incorrect", "不正解", "失败",
                                        "失敗",  "실패",      "오답"};
    if (has_right_keyword(text))
        return SAID_RIGHT;
    Text clause = {0};
    int said = 0;
    add_first_clause(text, &clause);
    for (size_t i = 0; i < COUNT_OF(right); i++)
        said |= same_word(clause.bytes, right[i]) ? SAID_RIGHT : 0;
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        said |= same_word(clause.bytes, wrong[i]) ? SAID_WRONG : 0;
    text_free(&clause);
    return said;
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

/* A child always has a higher number. */
static void read_marks(Problem *problem)
{
    const Tree *tree = &problem->game.tree;
    uint8_t *marks = problem->marks;
    Text scratch = {0};
    for (NodeId id = problem->start + 1; id < problem->end; id++) {
        int said = verdict_of(problem, id, &scratch);
        int above = marks[tree->nodes[id].parent] & (IN_RIGHT_LINE | IN_WRONG_LINE);
        /* In a line that has failed, praise is for the opponent. */
        if (above == IN_WRONG_LINE && tree->nodes[id].mover != problem->color)
            said &= ~SAID_RIGHT;
        int line = said == SAID_RIGHT ? IN_RIGHT_LINE : said ? IN_WRONG_LINE : above;
        marks[id] = (uint8_t)(said | line);
    }
    text_free(&scratch);
    for (NodeId id = problem->end - 1; id > problem->start; id--) {
        const Node *node = &tree->nodes[id];
        if (node->child == NO_NODE && !(marks[id] & IN_WRONG_LINE))
            marks[id] |= ESCAPES_WRONG;
        marks[node->parent] |= marks[id] & ESCAPES_WRONG;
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
    read_marks(problem);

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

bool problem_leads_wrong(const Problem *problem, NodeId node)
{
    return !(problem->marks[node] & (LEADS_RIGHT | ESCAPES_WRONG));
}

bool problem_has_answers(const Problem *problem)
{
    return problem_leads_right(problem, problem->start);
}

bool problem_begins_answer(const Problem *problem, Point move)
{
    const Node *nodes = problem->game.tree.nodes;
    for (NodeId id = nodes[problem->start].child; id != NO_NODE; id = nodes[id].sibling)
        if (id < problem->end && nodes[id].point == move && problem_leads_right(problem, id))
            return true;
    return false;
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
        int merit = 1 + 8 * problem_leads_right(problem, id) +
                    4 * !problem_leads_wrong(problem, id) + 2 * !strstr(notes, "NOTTHIS") +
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
            bool is_prose = k == 0 && !has_right_keyword(words.bytes);
            for (char *at = words.bytes; !is_prose && (at = strstr(at, keywords[k]));)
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
