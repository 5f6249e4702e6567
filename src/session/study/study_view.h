/* What a face reads of a study, besides its board and its words. */
#ifndef TENGEN_SESSION_STUDY_STUDY_VIEW_H
#define TENGEN_SESSION_STUDY_STUDY_VIEW_H

#include "play/estimate.h"
#include "play/lead_curve.h"
#include "play/report.h"
#include "session/common/view.h"
#include "teach/review/findings.h"
#include "teach/review/review.h"

typedef enum {
    STUDY_BROWSING,
    STUDY_TRYING, /* moves, which become variations */
    STUDY_EDITING,
    STUDY_DETAILS, /* editing the game's details, which are the study's rows */
    STUDY_REVIEWING,
    STUDY_GUESSING,
} StudyMode;

enum { CANDIDATES_SHOWN = MOST_CANDIDATE_MARKS };

/* Where the current node is in its record. */
typedef struct {
    int number, last;        /* of this move, and of the last one along first children */
    int variation, siblings; /* this move's place among its siblings, from 1; both 0 at the root */
    int branches;            /* the moves that may follow */
} StudyPlace;

typedef struct {
    const Game *game;
    size_t index, count; /* of the game in its record, and of the record's games */
    StudyPlace place;
    Text players[3]; /* each one's name and rank, by Color */
    StudyMode mode;
    Tool tool;
    const Estimate *estimate; /* NULL unless it is to be shown */

    bool analysing, engine_is_starting;
    bool counts_points;       /* another engine may know only the chance of winning */
    const Report *report;     /* or NULL */
    const Candidate *pointed; /* one of the report's; or NULL */

    bool choosing_group; /* to solve */
    bool solving;
    double solving_progress;

    const LeadCurve *curve; /* NULL unless it is to be shown */
    const Review *review;   /* or NULL */
    int reviewed_move;      /* the number of the one on the board, or -1 */
    MoveNumbers mistakes;   /* that are listed */
    int unlisted;           /* how many more there are */
    bool at_mistake, review_is_stopped;
} StudyView;

void study_view_free(StudyView *view);

#endif
