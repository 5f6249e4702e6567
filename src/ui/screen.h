/* The state that the screens share, and what each of them must provide. Private to src/ui/. */
#ifndef TENGEN_UI_SCREEN_H
#define TENGEN_UI_SCREEN_H

#include "play/estimate.h"
#include "play/match_runner.h"
#include "record/record.h"
#include "storage/storage.h"
#include "table/table.h"
#include "teach/coach.h"
#include "teach/exercise.h"
#include "teach/progress.h"
#include "teach/review.h"
#include "ui/app.h"
#include "ui/widgets/panel.h"

/* Only the first three members are required. */
typedef struct {
    Contexts (*contexts)(const App *app);
    void (*act)(App *app, Action action, int argument);
    /* Draws the body, and adds to `hint` what the message line says when there is no message. */
    void (*draw)(App *app, Canvas *canvas, const Layout *layout, Text *hint);
    const Game *(*game)(const App *app);     /* the one on the board */
    bool (*export_sgf)(App *app, Text *sgf); /* false if there is nothing to write */
    void (*work)(App *app, Seconds until);   /* a slice of whatever is slow */
    Wait (*wait)(const App *app);            /* comes with `work` */
    bool wordy; /* a panel under the board takes all the rows that it can */
} Screen;

extern const Screen menu_screen, game_screen, viewer_screen, games_screen, help_screen,
    lessons_screen, task_screen, review_screen, tables_screen, table_screen;

typedef struct {
    Setup setup;
    int row;
    bool offers_lessons;
} Menu;

typedef struct {
    bool loaded; /* there is a match, though it may only be waiting behind Continue */
    Match match;
    uint32_t kept_revision;
    MatchRunner runner;
    Point cursor;
    Point tapped;    /* with tap-twice: the point that the first tap marked */
    Seconds tick_at; /* when the clock on the screen goes out of date */
    Coach coach;
    uint32_t helped_revision; /* the one that the helper was started on */
} Sitting;

typedef struct {
    bool loaded;
    Record record;
    size_t index;
    Game game;
    size_t recorded; /* the nodes that came from the file; later ones are trials */
    NodeId furthest; /* the end of the line last followed, so that stepping on retraces it */
    bool trying;
    Point cursor;
    int scroll;
    const Screen *origin;
} Viewer;

typedef struct {
    Listings listings;
    char **summaries; /* made as their rows come into view */
    int selected, top, page;
} Games;

typedef struct {
    int topic, scroll, page;
    Contexts contexts; /* of the screen that it was opened from */
    const Screen *origin;
} Help;

typedef struct {
    bool has_progress;
    Progress progress;
    int row, top, column_rows; /* of the list */

    Exercise *exercise; /* or NULL */
    bool in_puzzle;
    int theme; /* from which the next puzzle comes */
    size_t unit, task;
    bool recorded; /* in the progress */
    bool thought;  /* the computer's move is ready, and waits until it is `due` */
    Seconds due;
    Point cursor, tapped;
    int scroll;
} Learner;

typedef enum { VIEW_GAME, VIEW_BETTER, VIEW_REFUTATION } ReviewView;

typedef struct {
    bool open;
    Review review;
    bool stopped;
    bool browsed; /* so the end of the review leaves the board as it is */
    NodeId end;   /* of the line, in the viewer's game */
    Game game;    /* what the board shows */
    int number;
    ReviewView view;
    Variation line; /* on the board, unless the view is the game */
    const Screen *origin;
} Reviewing;

typedef struct {
    TableListing *notices;
    int count, selected, top;
    Seconds listed_at;
} Tables;

typedef struct {
    Table *table; /* or NULL */
    Point cursor, tapped;
    bool awaited;      /* the game waited for this player when last looked at */
    size_t heard;      /* of the chat */
    uint32_t revision; /* of the match, likewise */
    bool cramped;      /* the panel has no room for the chat */
} Visit;

typedef enum {
    PROMPT_NONE,
    PROMPT_POINT,
    PROMPT_MOVE,
    PROMPT_FILE,
    PROMPT_REPLACE,
    PROMPT_REMARK,
    PROMPT_TABLE
} PromptKind;

typedef struct {
    PromptKind kind;
    Text input;
    bool suggested; /* the input is ours, and typing replaces it */
} Prompt;

struct App {
    const Screen *screen;
    Settings settings;
    Settings stored;       /* what the file need not be told again */
    bool settings_overdue; /* the last attempt to write it failed */
    Seconds retry_at;
    Storage storage;
    Quota quota;
    Setup record_options; /* what the command line says of a record's rules */
    Rng rng;
    Models models;
    Estimate estimate;

    Menu menu;
    Sitting sitting;
    Viewer viewer;
    Games games;
    Help help;
    Learner learner;
    Reviewing reviewing;
    Tables tables;
    Visit visit;

    Prompt prompt;
    Text message;
    bool alarming;
    Action armed;    /* waits for a second press */
    int button_page; /* when the buttons do not all fit */
    bool dirty;
    bool drifted; /* dirty, but only by a CHANGE_MINOR */
    bool rings, done;
    Seconds drawn_at;
};

void app_show(App *app, const Screen *screen);
Contexts app_contexts(const App *app);

/* False, with a message, if a guest may not add to their saved games. */
bool app_has_room(App *app);

/* The message line keeps these until the player's next action. */
void app_say(App *app, const char *format, ...) PRINTF_LIKE(2);
void app_warn(App *app, const char *format, ...) PRINTF_LIKE(2);

/* For what takes two presses: true at the second, and at the first it asks `question`. */
bool app_confirm(App *app, Action action, const char *question);

/* With tap-twice, true at a first tap, which it notes in `tapped` and tells the player of. */
bool app_awaits_second_tap(App *app, Point *tapped, Point point);

/* For work in progress: has the screen drawn again, though not too often. */
void app_show_progress(App *app);

/* Makes `setup` the last game's choices, for the menu and the settings file. */
void app_remember(App *app, const Setup *setup);

/* game.c */
void game_screen_adopt(App *app, const Match *match,
                       const GameFile *game_file);    /* takes ownership */
void game_screen_play_on(App *app, const Game *game); /* from its current position */
void game_screen_keep(App *app);                      /* saves the match if it has changed */
bool game_screen_suggestion(const App *app, Setup *setup, Text *reason);

/* game_help.c */
void game_help_hint(App *app);
bool game_help_holds_move(App *app, Point point);  /* true if the coach looks at it first */
Point game_help_held_move(const Sitting *sitting); /* that the coach warns of, or NO_POINT */
bool game_help_take_back(Sitting *sitting);        /* false if the coach holds no move */
void game_help_drop(Sitting *sitting);
bool game_help_is_busy(const Sitting *sitting);
void game_help_work(App *app, Seconds until);
void game_help_add_labels(const Sitting *sitting, Label labels[POINT_LIMIT]);
void game_help_add_notes(const Sitting *sitting, const char *separator, Text *text);
bool game_help_add_hint(const Sitting *sitting, Text *hint); /* false if it has nothing to say */

/* lessons.c */
Progress *learner_progress(App *app); /* reads it the first time */
void learner_save(App *app);
void learner_close(Learner *learner);

/* task.c */
void task_screen_open_lesson(App *app, size_t lesson);
void task_screen_open_puzzle(App *app, int theme); /* THEME_COUNT for any */
void task_screen_close(Learner *learner);
void learner_finish_guided_game(App *app);

/* review.c */
void review_screen_open(App *app, Color subject, const Screen *origin); /* of the viewer's line */
void review_screen_open_match(App *app, const Match *match);
void review_screen_close(Reviewing *reviewing);

/* game_panel.c */
typedef struct {
    const Match *match;
    Point cursor;
    bool previews;
    const Label *labels; /* or NULL */
    bool helps;          /* the estimate and the liberties may be shown */
} MatchView;

/* Returns `score`, filled in, if the board shows a count, and otherwise NULL. */
const Score *game_board_draw(const App *app, Canvas *canvas, const Layout *layout, MatchView view,
                             Score *score);
void game_panel_draw(App *app, Canvas *canvas, const Layout *layout, const Score *score);
bool game_engine_is_slow(const MatchRunner *runner);

/* tables.c */
void tables_open_named(App *app, const char *name);

/* table.c */
void table_screen_say(App *app, const char *remark);
void table_screen_leave(Visit *visit);

/* table_panel.c */
/* False if there was no room for the chat. */
bool table_panel_draw(const Visit *visit, Canvas *canvas, const Layout *layout, const Score *score);

/* viewer.c */
bool viewer_open(App *app, Record *record, Error *error); /* takes ownership */
bool viewer_open_match(App *app, const Match *match);
void viewer_close(Viewer *viewer);

/* viewer_panel.c */
void viewer_panel_draw(App *app, Canvas *canvas, const Layout *layout);

/* games.c */
void games_open(App *app);
void games_close(Games *games);

/* help.c */
void help_open(App *app);

/* prompt.c */
void prompt_open(App *app, PromptKind kind);
bool prompt_type(App *app, Key key); /* false if the key is not an edit */
void prompt_act(App *app, Action action);
void prompt_describe(const App *app, Text *line);

/* footer.c */
void footer_draw(App *app, Canvas *canvas, const Layout *layout, Contexts contexts,
                 const char *hint);

#endif
