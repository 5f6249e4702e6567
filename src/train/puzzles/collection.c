#include "train/puzzles/collection.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "teach/course/goal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { PER_THEME_AND_BAND = 44, MOST_STONES = 26 };

static int *count_for(Collection *collection, const Puzzle *puzzle)
{
    return &collection->counts[puzzle->theme][min_int(puzzle->grade / RANKS_PER_BAND, BANDS - 1)];
}

static void add(Collection *collection, const Puzzle *puzzle)
{
    collection->puzzles = memory_reserve(collection->puzzles, &collection->capacity,
                                         collection->count + 1, sizeof(Puzzle));
    collection->puzzles[collection->count++] = *puzzle;
    ++*count_for(collection, puzzle);
}

static void read_endgame(const Task *task, Puzzle *puzzle)
{
    int size = puzzle->board.size;
    const char *lists[] = {task->answers, task->reply, task->punish};
    for (Point move; (move = points_next(&lists[0], size)) != NO_POINT;)
        move_list_add(&puzzle->answers, move);
    for (Point move = puzzle->answers.points[0]; move != NO_POINT;
         move = points_next(&lists[1], size))
        puzzle->line.moves[puzzle->line.count++] = move;
    puzzle->punishment = points_next(&lists[2], size);
    puzzle->shape = puzzle_shape(puzzle);
}

static bool has_twin(const Collection *collection, const Puzzle *puzzle)
{
    for (size_t i = 0; i < collection->count; i++)
        if (collection->puzzles[i].shape == puzzle->shape &&
            collection->puzzles[i].board.empty_count == puzzle->board.empty_count)
            return true;
    return false;
}

/* One that the present network does not bear out stays as it is: the solver has proved it. So does
 * one that cleaning would turn into another. */
static void revise(const Collection *collection, Examiner *examiner, const Task *task,
                   Puzzle *puzzle)
{
    Puzzle revised = *puzzle;
    if (puzzle->theme == THEME_ENDGAME) {
        read_endgame(task, puzzle);
    } else if (puzzle_examine(examiner, &revised)) {
        *puzzle = revised;
        puzzle_clean(examiner, &revised);
        if (!has_twin(collection, &revised))
            *puzzle = revised;
    } else {
        return;
    }
    puzzle->grade = min_int(HARDEST_GRADE, grade_find(examiner->models, puzzle));
}

bool collection_revise(Collection *collection, Examiner *examiner, Error *error)
{
    Course course;
    if (!course_parse(&course, course_puzzles_text(), error))
        return false;
    for (size_t i = 0; i < course.count; i++) {
        const Unit *unit = &course.units[i];
        const Task *task = course_task(&course, i, 0);
        Game game = {0};
        PointSet marked = {0};
        task_open(task, &game, &marked, NULL, error);
        Puzzle puzzle = {.board = game.board,
                         .target = goal_target(&game.board, &marked),
                         .goal = task->goal,
                         .theme = unit->theme,
                         .grade = unit->grade};
        snprintf(puzzle.name, sizeof puzzle.name, "%s", unit->name);
        game_free(&game);
        revise(collection, examiner, task, &puzzle);
        add(collection, &puzzle);
    }
    course_free(&course);
    return true;
}

static bool is_wanted(Collection *collection, const Models *models, Puzzle *puzzle)
{
    for (size_t i = 0; i < collection->count; i++)
        if (collection->puzzles[i].shape == puzzle->shape)
            return false;
    puzzle->grade = grade_find(models, puzzle);
    return puzzle->grade <= HARDEST_GRADE && *count_for(collection, puzzle) < PER_THEME_AND_BAND;
}

/* Cleaning is slow and changes the grade, so it is asked both before and after. */
bool collection_offer(Collection *collection, Examiner *examiner, Puzzle *puzzle)
{
    const Board *board = &puzzle->board;
    if (!is_wanted(collection, examiner->models, puzzle))
        return false;
    if (puzzle->theme != THEME_ENDGAME) {
        puzzle_clean(examiner, puzzle);
        if (board->size * board->size - board->empty_count > MOST_STONES ||
            !is_wanted(collection, examiner->models, puzzle))
            return false;
    }
    snprintf(puzzle->name, sizeof puzzle->name, "%08" PRIx32, (uint32_t)board->hash);
    add(collection, puzzle);
    return true;
}

static int by_grade(const void *a, const void *b)
{
    const Puzzle *first = a;
    const Puzzle *second = b;
    int order = first->grade - second->grade;
    return order ? order : second->board.empty_count - first->board.empty_count;
}

static void print_puzzle(const Puzzle *puzzle)
{
    const Board *board = &puzzle->board;
    printf("\npuzzle: %s\ntheme: %s\ngrade: %s\nboard:\n", puzzle->name, theme_name(puzzle->theme),
           level_name(puzzle->grade));
    for (int row = board->size - 1; row >= 0; row--) {
        for (int column = 0; column < board->size; column++) {
            Point point = point_at(column, row);
            const char *glyphs = board->head[point] == board->head[puzzle->target] ? ".xo" : ".XO";
            printf("%s%c", column ? " " : "  ", glyphs[board_at(board, point)]);
        }
        putchar('\n');
    }
    printf("goal: %s\n", goal_name(puzzle->goal));
    if (puzzle->theme != THEME_ENDGAME)
        return;
    printf("answers:");
    for (int i = 0; i < puzzle->answers.count; i++)
        printf(" %s", point_name(puzzle->answers.points[i]).text);
    printf("\npunish: %s\nreply:", point_name(puzzle->punishment).text);
    for (int i = 1; i < puzzle->line.count; i++)
        printf(" %s", point_name(puzzle->line.moves[i]).text);
    putchar('\n');
}

void collection_print(Collection *collection)
{
    if (collection->count > 0)
        qsort(collection->puzzles, collection->count, sizeof(Puzzle), by_grade);
    puts("# Found by find-puzzles in games of the engine's own, the easiest first. Progress is "
         "kept by\n"
         "# name, so never drop or rename one. See tengen-internals(7).");
    for (size_t i = 0; i < collection->count; i++)
        print_puzzle(&collection->puzzles[i]);
}
