/* What a face reads of a game, besides its board. */
#ifndef TENGEN_SESSION_GAME_GAME_VIEW_H
#define TENGEN_SESSION_GAME_GAME_VIEW_H

#include "play/estimate.h"
#include "rules/score.h"
#include "session/common/view.h"

/* The score is added up in this order. */
typedef enum {
    COUNT_WHOLE, /* it is not being added up */
    COUNT_DEAD,
    COUNT_BLACK_TERRITORY,
    COUNT_BLACK_STONES, /* or prisoners, by the rules */
    COUNT_WHITE_TERRITORY,
    COUNT_WHITE_STONES,
    COUNT_KOMI,
} CountStep;

/* Any may be empty. */
typedef enum {
    GAME_HEADLINE, /* "Black to play: your turn" */
    GAME_PROMPT,   /* what has just happened, and what to do now */
    GAME_BLACK,    /* "You", "Computer 25k" or "ann (away)" */
    GAME_WHITE,
    GAME_OPPONENT,
    GAME_PLACE,
    GAME_ADVICE, /* the hints, the coach's warning or the guided game's tip */
    GAME_ADVICE_IN_BRIEF,
    GAME_DEATH,  /* why a group is shown as dead, or a step of the count */
    GAME_MARGIN, /* "Black wins by 1.5" */
    GAME_WELL,
    GAME_LEARN,
    GAME_LESSON,
    GAME_ALERTS,
    GAME_SUGGESTION,
    GAME_NEW_RANK,
    GAME_UNRATED,
    GAME_WATCHERS,
    GAME_WATCHERS_IN_BRIEF,
    GAME_TALK,
    GAME_LAST_REMARK,
    GAME_ENGINE_QUESTION,
    GAME_TEXTS
} GameText;

typedef struct {
    const Match *match;
    bool over, own_turn;
    bool has_talk;
    bool engine_failed, coach_warns;
    bool shows_progress;
    double progress; /* from 0 to 1 */
    bool counted;    /* the board shows a count */
    Score score;
    CountStep count_step;
    bool disputes_mark; /* GAME_DEATH says that a mark is wrong */
    bool debriefing;
    const Estimate *estimate; /* NULL unless it is to be shown */
    Point cursor;             /* or NO_POINT */
    Text texts[GAME_TEXTS];
} GameView;

static inline const char *game_view_text(const GameView *view, GameText which)
{
    return text_string(&view->texts[which]);
}

void game_view_free(GameView *view);

#endif
