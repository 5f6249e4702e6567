/* What a person can ask of a session. A face turns keys, clicks or words into these. */
#ifndef TENGEN_SESSION_COMMON_COMMAND_H
#define TENGEN_SESSION_COMMON_COMMAND_H

typedef enum {
    /* On a board. */
    COMMAND_PLAY, /* a point or PASS; in the count, it marks a group dead or alive */
    COMMAND_PASS,
    COMMAND_UNDO,
    COMMAND_HINT,
    COMMAND_PLAY_LETTER, /* the point that a lesson has labelled with the option */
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
    COMMAND_ESTIMATE, /* only notes that one was shown */
    /* In a study. */
    COMMAND_STEP_BACK,
    COMMAND_STEP_ON,
    COMMAND_JUMP_BACK,
    COMMAND_JUMP_ON,
    COMMAND_FIRST,
    COMMAND_LAST,
    COMMAND_GO_TO,    /* a move number */
    COMMAND_PREVIOUS, /* variation, mistake, problem or board of a lesson */
    COMMAND_NEXT,
    COMMAND_GO_TO_NODE,     /* a NodeId */
    COMMAND_GO_TO_REVIEWED, /* a move of the review, counted from the start */
    COMMAND_PREVIOUS_GAME,
    COMMAND_NEXT_GAME,
    COMMAND_TRY,
    COMMAND_STOP, /* trying moves, or reviewing */
    COMMAND_SHOW_LINE,
    COMMAND_ANALYSE, /* on or off */
    COMMAND_SOLVE,   /* a stone; NO_POINT for the one that is pointed at */
    COMMAND_GUESS,   /* a Color; EMPTY for the side to move */
    COMMAND_EDIT,
    COMMAND_TOOL, /* a Tool */
    COMMAND_DETAILS,
    /* These change its record. */
    COMMAND_APPLY,      /* a point, with a Tool as the option and any label as the text */
    COMMAND_TURN,       /* a Color; EMPTY for the other one */
    COMMAND_COMMENT,    /* the text */
    COMMAND_SET_DETAIL, /* its number, and the text */
    COMMAND_PROMOTE,
    COMMAND_DELETE, /* or the game that is selected in a list */
    COMMAND_REDO,
    /* In a list. */
    COMMAND_SEARCH, /* the text */
    /* These lead to another activity. */
    COMMAND_OPEN, /* what is selected in a list */
    COMMAND_START,
    COMMAND_CONTINUE,
    COMMAND_REMATCH,
    COMMAND_JOIN, /* the table that the text names, as in "friday" or "friday for ann" */
    COMMAND_CLUB,
    COMMAND_REPLAY,
    COMMAND_REVIEW, /* in a game or a record, a Color whose mistakes alone count; or EMPTY */
    COMMAND_PLAY_ON,
    /* And these, from anywhere. */
    COMMAND_MENU,
    COMMAND_SAVED_GAMES,
    COMMAND_TABLES,
    COMMAND_LEARN,
    COMMAND_RATING,
    COMMAND_RECORDS,    /* the file or folder that the text names, or else the current folder */
    COMMAND_NEW_RECORD, /* a size, or 0 for the menu's */
    COMMAND_LEAVE,
} CommandKind;

typedef struct {
    CommandKind kind;
    int argument, option;
    const char *text;
    /* The key that gave it, by name. A key is soon pressed by mistake, so what cannot be taken back
     * then has to be asked for twice. NULL for a command that was spelled out. */
    const char *key;
} Command;

/* Moves to a jump. */
enum { JUMP_MOVES = 10 };

#endif
