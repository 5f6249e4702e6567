/* All that a study knows. Only the files of this folder change it. */
#ifndef TENGEN_SESSION_STUDY_STATE_H
#define TENGEN_SESSION_STUDY_STATE_H

#include "library/book.h"
#include "library/library.h"
#include "play/lead_curve.h"
#include "record/editor.h"
#include "record/record.h"
#include "session/common/activity.h"
#include "session/common/shown_line.h"
#include "session/study/live.h"
#include "session/study/study_view.h"
#include "storage/record_file.h"
#include "storage/recovery.h"
#include "table/room.h"
#include "teach/review/words.h"
#include "teach/tsumego.h"

typedef struct {
    Color subject;  /* whose mistakes count; or EMPTY */
    Rank rank;      /* theirs; or RANK_NONE */
    Color own;      /* the side that the person played here; or EMPTY */
    bool as_stored; /* a stored review will do, whatever made it */
} ReviewChoice;

typedef struct {
    Review review;
    NodeId *nodes; /* the study's own, for each of the review's moves */
    bool stopped;
    bool browsed;   /* so the end of the review leaves the board as it is */
    bool is_all;    /* the study was opened for it, and leaving it leaves the study */
    bool lists_all; /* and not just the main lessons */
    Seconds keep_at;
} StudyReview;

typedef enum { WHAT_IF_NONE, WHAT_IF_WEIGHING, WHAT_IF_ANSWERED } WhatIfState;

typedef struct {
    bool on; /* the question has been asked, and holds while moves are tried */
    WhatIfState state;
    NodeId node;   /* of the move */
    uint64_t hash; /* of the board there, since a node that is deleted may be used again */
    Explanation verdict;
    Game before;
    Explainer *explainer; /* or NULL */
    bool asked;           /* the analyst has its request */
} WhatIf;

typedef enum { GUESS_NONE, GUESS_SAME, GUESS_AS_GOOD, GUESS_WORSE, GUESS_SKIPPED } GuessVerdict;

typedef struct {
    Color color;
    int asked, same, as_good;
    /* The last guess. */
    Point guess, played;
    GuessVerdict verdict;
    float loss; /* against the move that was played */
    /* While it is valued. */
    int valuing; /* 1 for the guess, 2 for the move that was played; otherwise 0 */
    bool asked_analyst;
    Seconds started;
    float guess_lead;
} Guessing;

typedef struct {
    bool choosing; /* a stone that is chosen is solved for */
    Tsumego *job;  /* or NULL */
    Seconds worked;
    bool solved;
    Solution solution;
} Solving;

typedef struct {
    Text path; /* to which the record would be saved; may be empty */
    bool has_saved;
    KnownFiles files;
    uint32_t written;    /* the state of the history that is in some file */
    uint32_t asked;      /* the later states up to this one only add moves that were asked about */
    bool others_changed; /* the record's other games have changes that are in no file */
    bool dropped;        /* the person has agreed to lose the changes */
    Recovery recovery;
    uint32_t copied; /* the state that it was last given */
    bool copy_fails;
} Saving;

typedef enum { EXPLORER_OFF, EXPLORER_SEARCH, EXPLORER_BOOK } ExplorerKind;

typedef struct {
    ExplorerKind kind;
    bool is_all;       /* the study was opened for it, and leaving it leaves the study */
    bool chose_corner; /* the area is the search's own doing */
    Library library;
    GameFilter filter;
    Text filter_words;
    PatternSearch *search; /* or NULL */
    bool searched;         /* all that the library has so far */
    Seconds tell_at;       /* when the line mode next hears of the indexing */
    Book *book;            /* or NULL */
    uint32_t serial;       /* changes with the question */
} Explorer;

/* The part of the board that is searched, and that a diagram shows. */
typedef struct {
    Bounds bounds; /* NO_BOUNDS for the whole */
    bool marking;
    Point anchor; /* its first corner, meanwhile; or NO_POINT */
} Area;

enum { NUMBER_VARIATION = -1, NUMBER_NONE = 0 };

/* A study at a table. */
typedef struct {
    Room *room;     /* or NULL */
    bool alone;     /* the board is not the shared one */
    bool leaves;    /* for good */
    Text changes;   /* that have yet to be sent */
    uint32_t shown; /* the revision of the shared board that the study last had */
    NodeId node;    /* and its place and the state of its own history then */
    uint32_t state;
    int holder; /* the rest is what the person knows */
    bool ended;
    bool present[MOST_MEMBERS];
    size_t heard;
    uint64_t kept;   /* what the person's copy has */
    Seconds keep_at; /* or NEVER */
    bool keeping_fails;
    bool consults;          /* a review, an analysis or a search, which are not shared */
    bool announces_remarks; /* the face has no room for the talk */
} Together;

/* What was last narrated. */
typedef struct {
    uint32_t revision;
    size_t game; /* from 1 */
    Color guessing;
    LineKind line;
    int step;          /* in that line */
    uint32_t explored; /* the explorer's serial */
    bool analysed, reviewed, solved, answered;
} Told;

typedef struct {
    Activity activity;
    Record *record;
    size_t index; /* of the game in the record */
    Editor editor;
    StudyMode mode;
    Tool tool;
    Point pointed; /* by the cursor or the mouse; or NO_POINT */
    ShownLine line;
    Live live;
    StudyReview *review; /* or NULL */
    LeadCurve *curve;
    uint32_t curve_revision; /* the activity's, when the curve last followed the line */
    Guessing guessing;
    Solving solving;
    WhatIf what_if;
    Explorer explorer;
    Area area;
    StudyMenu menu;
    Transform view;    /* of the record, which the editor's game is */
    int numbered_from; /* in a diagram: a move, or one of the two above */
    Together together;
    Analyst analyst;

    bool owns_record;
    bool is_hit; /* of a search, whose other games are the ones to turn to */
    Saving saving;
    bool edited;        /* beyond trying moves */
    size_t recorded;    /* the nodes that came from the file; later ones were added */
    Analysis *analysis; /* the analyst's, unless that is another engine */
    bool told_slow;
    Told told;
} Study;

static inline const Game *study_game(const Study *study)
{
    return &study->editor.game;
}

static inline Messages *study_messages(const Study *study)
{
    return activity_messages(&study->activity);
}

#endif
