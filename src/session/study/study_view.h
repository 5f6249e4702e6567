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

enum { CANDIDATES_SHOWN = 5 };

/* Where the current node is in its record. */
typedef struct {
    int number, last;        /* of this move, and of the last one along first children */
    int variation, siblings; /* this move's place among its siblings, from 1; both 0 at the root */
    int branches;            /* the moves that may follow */
} StudyPlace;

/* A few keys of their own, over any mode. */
typedef enum { MENU_NONE, MENU_TURNING, MENU_SHARING } StudyMenu;

typedef struct {
    Point point;
    int games, share; /* of a hundred, as are the wins */
    int wins;         /* negative if the games are too few to tell */
    float loss;       /* by a strong network; negative if it is not known */
    const char *name; /* or NULL */
} NextMove;

/* What was played here in a library's games, or in those of the book. */
typedef struct {
    Text heading;    /* "Search: whole board"; empty if there is nothing to show */
    Text summary;    /* "8008 games of 65232; Black won 49%.", or the joseki's name */
    Text note;       /* sentences to follow the moves */
    double progress; /* from 0 to 1 while it is at work; otherwise negative */
    Color mover;
    int count;
    NextMove moves[MOST_CANDIDATE_MARKS];
} ExplorerView;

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

    ExplorerView explorer;
    Text turned;  /* how the view is; or empty */
    Text company; /* the table, and who is there, a line each; or empty */
    Text talk;    /* the latest remarks, a line each */
} StudyView;

void study_view_free(StudyView *view);
void explorer_view_free(ExplorerView *view);

#endif
