/* What a person can ask of a session. A face turns keys, clicks or words into these. */
#ifndef TENGEN_SESSION_COMMAND_H
#define TENGEN_SESSION_COMMAND_H

typedef enum {
    /* On a board. */
    COMMAND_PLAY, /* a point or PASS; in the count, it marks a group dead or alive */
    COMMAND_PASS,
    COMMAND_UNDO,
    COMMAND_HINT,
    /* In a game. */
    COMMAND_MARK, /* a point; these three only in the count */
    COMMAND_MARK_DEAD,
    COMMAND_MARK_ALIVE,
    COMMAND_COUNT,
    COMMAND_RESIGN,
    COMMAND_YES, /* to whatever the game has asked or suggested */
    COMMAND_NO,
    COMMAND_SAY, /* the text */
    COMMAND_RESTART_ENGINE,
    /* In a record or a review. */
    COMMAND_STEP_BACK,
    COMMAND_STEP_ON,
    COMMAND_JUMP_BACK,
    COMMAND_JUMP_ON,
    COMMAND_FIRST,
    COMMAND_LAST,
    COMMAND_GO_TO,    /* a move number */
    COMMAND_PREVIOUS, /* variation, mistake or board of a lesson */
    COMMAND_NEXT,
    COMMAND_PREVIOUS_GAME,
    COMMAND_NEXT_GAME,
    COMMAND_TRY,
    COMMAND_STOP, /* trying moves, or reviewing */
    COMMAND_SHOW_LINE,
    /* These lead to another activity. */
    COMMAND_OPEN, /* what is selected in a list */
    COMMAND_DELETE,
    COMMAND_START,
    COMMAND_CONTINUE,
    COMMAND_REMATCH,
    COMMAND_JOIN, /* the table that the text names */
    COMMAND_REPLAY,
    COMMAND_REVIEW,
    COMMAND_PLAY_ON,
    /* And these, from anywhere. */
    COMMAND_MENU,
    COMMAND_SAVED_GAMES,
    COMMAND_TABLES,
    COMMAND_LEARN,
    COMMAND_RATING,
    COMMAND_LEAVE,
} CommandKind;

typedef struct {
    CommandKind kind;
    int argument;
    const char *text;
    /* The key that gave it, by name. A key is soon pressed by mistake, so what cannot be taken back
     * then has to be asked for twice. NULL for a command that was spelled out. */
    const char *key;
} Command;

/* Moves to a jump. */
enum { JUMP_MOVES = 10 };

#endif
