#include "session/learn/lesson_marks.h"

#include "teach/course/exercise_words.h"

#include <string.h>

void lesson_marks(const Lesson *lesson, LessonMarks *marks)
{
    const Exercise *exercise = &lesson->exercise;
    const Board *board = &exercise->game.board;
    Goal goal = exercise->task->goal;
    *marks = (LessonMarks){
        .counted = exercise->task->counted && exercise->phase == EXERCISE_SOLVED,
        .asks = exercise->phase == EXERCISE_ASKING && !lesson_starts_game(lesson),
        .asks_for_move = goal != GOAL_MARK && goal != GOAL_FORBIDDEN,
    };
    marks->dead = marks->counted ? exercise->marked : exercise->chosen;
    PointSet eyes;
    exercise_eyes(exercise, &eyes);
    FOR_EACH_POINT (point, board->size) {
        if (board_at(board, point) == EMPTY && point == exercise->hint)
            marks->labels[point] = (Label){"?"};
        else if (eyes.has[point])
            marks->labels[point] = (Label){"□"};
        else if (board_at(board, point) == EMPTY)
            marks->labels[point] = exercise->labels[point];
        else if (exercise_shows_mark(exercise, point))
            marks->labels[point] = (Label){"△"};
    }
    if (marks->counted) {
        Score score;
        score_count(&score, board, SCORING_AREA, 0, &exercise->marked);
        memcpy(marks->owner, score.owner, sizeof marks->owner);
    }
}
