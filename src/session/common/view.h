/* What a face reads of a session. A view is plain data, made on request, and is good until the
 * session next takes a command or works. */
#ifndef TENGEN_SESSION_COMMON_VIEW_H
#define TENGEN_SESSION_COMMON_VIEW_H

#include "play/match.h"
#include "play/quota.h"
#include "record/notes.h"
#include "rules/window.h"
#include "session/common/action.h"
#include "storage/rating.h"
#include "storage/settings.h"
#include "teach/course/curriculum.h"

/* A minor change is one to a clock, a progress bar or a hover, which can wait for a slow link. */
typedef enum { CHANGE_NONE, CHANGE_MINOR, CHANGE_MAJOR } Change;

enum { MOMENT_FRAMES = 8 };

typedef struct {
    const char *text;   /* whole lines, all printable */
    bool warning;       /* the last of them is one */
    bool asks_again;    /* for a key, to confirm it */
    Change change;      /* to anything, since the session was last shown */
    const char *moment; /* what is being celebrated, in lines; mostly empty */
    int moment_frame;   /* it moves up to MOMENT_FRAMES, and then rests */
} MessagesView;

/* The person, whatever they are doing. */
typedef struct {
    const Settings *settings;
    const Quota *quota;
    const Setup *next_game; /* the menu's choices */
    const Rating *rating;
    const Results *results;
    const Match *unfinished; /* the game that waits behind Continue; or NULL */
    const Error *save_error; /* why that game is not on disk; or NULL */
    bool first_visit;
} PlayerView;

/* One activity of the stack. */
typedef struct {
    Context screen;
    uint32_t serial;   /* differs each time that an activity is opened */
    uint32_t revision; /* changes whenever its position does */
    Window window;     /* the part of its board that is shown; its side is 0 if it has none */
    Point cursor;
    int rows, selected; /* of its list */
} ActivityView;

enum { MOST_CANDIDATE_MARKS = 8 };

typedef struct {
    Point move;
    float loss; /* in points, against the first; negative if that is not known */
    /* Of a move from games, which shows these instead. Both are of a hundred. */
    int share; /* at least 1; otherwise 0 */
    int wins;  /* negative if they are too few to tell */
} CandidateMark;

/* A board, and all that is marked on it. A zeroed one with a game shows only the stones. */
typedef struct {
    const Game *game; /* may be `line` */
    Point cursor;     /* or NO_POINT */
    bool previews;    /* the cursor shows the move that it would play */
    bool numbers, coordinates;
    bool liberties; /* each chain's count, on one of its stones */
    bool has_owners;
    bool likely;                /* the owners are only an estimate */
    uint8_t owner[POINT_LIMIT]; /* a Color for each point */
    PointSet dead;
    PointSet marked; /* what the words are about */
    PointSet area;   /* that is searched, or is to be a diagram; empty for the whole board */
    PointSet gaps;   /* in the borders */
    Label labels[POINT_LIMIT];
    int candidate_count;
    CandidateMark candidates[MOST_CANDIDATE_MARKS]; /* lettered from a */
    Game line; /* moves that are shown in place of the game's own */
} BoardView;

void board_view_set_owners(BoardView *view, const uint8_t owner[POINT_LIMIT], bool likely);
void board_view_free(BoardView *view);

/* The cells of a row in a list of records, which has the most. */
typedef enum { COLUMN_BLACK, COLUMN_WHITE, COLUMN_DATE, COLUMN_RESULT, COLUMN_NAME } RecordColumn;

enum { ROW_CELLS = COLUMN_NAME + 1, MOST_SECTIONS = 3 };

/* One row of a list. Most have one cell. */
typedef struct {
    Text cells[ROW_CELLS];
    bool done, unreadable;
} RowView;

void row_view_free(RowView *row);

typedef struct {
    const char *title, *short_title;
    int first, count; /* rows */
} Section;

/* How far a lesson has come. It has no boards in any other activity. */
typedef struct {
    int board, boards;
    bool solved;
    const Curriculum *curriculum;
    size_t lesson;
} LessonProgress;

enum { MOST_BARS = 24 };

/* A small graph. It is not drawn with fewer than two bars. */
typedef struct {
    int count;
    float values[MOST_BARS]; /* from 0 up */
    NumberName labels[MOST_BARS];
    Text caption;
} Bars;

/* The words of an activity. Any may be empty. */
typedef struct {
    Text title, subtitle;
    Text source; /* the file that it comes from */
    Text text;
    Text hint;   /* that has been asked for */
    Text prompt; /* what has just happened, and what to do now */
    LessonProgress progress;

    /* For a list. */
    Section sections[MOST_SECTIONS];
    int section_count;
    const char *columns[ROW_CELLS]; /* their titles */
    bool names_files;               /* so its last column needs room */
    Bars bars;                      /* about the selected row */
} PageView;

void page_view_free(PageView *page);

#endif
