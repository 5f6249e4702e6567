/* What a face reads of the person at home: how far they have come, and what is next. */
#ifndef TENGEN_SESSION_LEARN_HOME_VIEW_H
#define TENGEN_SESSION_LEARN_HOME_VIEW_H

#include "base/text.h"

typedef enum {
    HOME_STANDING, /* "Ann, 18k" */
    HOME_DAYS,     /* "3 days in a row" */
    HOME_PROGRESS, /* "7 of 22 lessons" */
    HOME_STEP,     /* "Next lesson" */
    HOME_STEP_DETAIL,
    HOME_STEP_REASON, /* a sentence */
    HOME_QUICK_GAME,  /* "9x9 against 25k" */
    HOME_TEXTS
} HomeText;

typedef struct {
    bool is_new;         /* they have yet to learn, play or state anything */
    bool step_continues; /* the step is the unfinished game */
    bool has_tried_daily;
    double progress;        /* from 0 to 1 */
    Text texts[HOME_TEXTS]; /* any may be empty */
} HomeView;

static inline const char *home_view_text(const HomeView *view, HomeText which)
{
    return text_string(&view->texts[which]);
}

void home_view_free(HomeView *view);

#endif
