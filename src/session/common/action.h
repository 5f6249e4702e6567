/* What a person can do, and where. The rows are in session/common/actions.def. */
#ifndef TENGEN_SESSION_COMMON_ACTION_H
#define TENGEN_SESSION_COMMON_ACTION_H

#include <stdbool.h>

typedef enum {
    CONTEXT_NONE,
#define SCREEN(context, screen) context,
#define CONTEXT(context) context,
#include "session/common/actions.def"
    CONTEXT_LIMIT
} Context;

/* The contexts that hold. */
typedef struct {
    bool has[CONTEXT_LIMIT];
} Contexts;

/* A list of contexts, for a table. */
#define WHERE(...) ((const Context[]){__VA_ARGS__, CONTEXT_NONE})
#define NOWHERE ((const Context[]){CONTEXT_NONE})

/* A list of NULL is empty. */
void contexts_add(Contexts *contexts, const Context *list);
bool contexts_have_any(const Contexts *contexts, const Context *list);

typedef enum {
    ACTION_NONE,
#define ACTION(name, ...) ACTION_##name,
#include "session/common/actions.def"
    ACTION_LIMIT
} Action;

/* Who carries an action out. */
typedef enum {
    TO_ACTIVITY, /* the one in front, or session/navigation.c if it leads to another */
    TO_MENU,     /* session/navigation.c, which first closes all that is open */
    TO_SESSION,  /* session/commands.c */
    TO_FACE,     /* ui/app.c or plain/commands.c */
    TO_SCREEN,   /* the one in front */
} Route;

typedef struct {
    const char *name;     /* as in the table; messages name it so, in lower case */
    const char *question; /* with which a key asks for its argument; or NULL */
    Route route;
    Context opens; /* the screen that it leads to, if that needs no argument */
    bool is_page;  /* that screen is only read, so the line mode prints it and stays where it was */
    bool is_aid;   /* so a game may not allow it */
    bool edits;    /* it changes a study's record by more than a comment */
    bool takes_empty; /* as an answer to its question */
    bool names_file;  /* so it is not offered to a guest */
    bool goes_online; /* likewise */
    bool is_secret;   /* the answer is not shown, and is taken exactly as it is */
} ActionTraits;

const ActionTraits *action_traits(Action action);

/* Whether a gap in a message refers to this KEY or WORD row: by its .name if it has one, and
 * otherwise by its action in lower case. */
bool action_row_is_named(Action action, const char *own_name, const char *gap);

/* An action, with what the table says that it carries. */
typedef struct {
    Action action;
    int argument, option;
    const char *text;
    bool names_row; /* the argument is a row's number, from 1, to be selected first */
    /* The key or word that was used. A command that destroys something asks for it a second time.
     * NULL skips that question. */
    const char *key;
    bool deliberate; /* it was spelled out, so resigning or deleting needs no second time */
    bool quiet;      /* more commands follow at once, so only the last is narrated */
} Command;

/* What choosing a point does while editing. */
typedef enum {
    TOOL_MOVE,
    TOOL_BLACK,
    TOOL_WHITE,
    TOOL_ERASE,
    TOOL_TRIANGLE,
    TOOL_SQUARE,
    TOOL_CIRCLE,
    TOOL_CROSS,
    TOOL_LETTER,
    TOOL_LABEL,
} Tool;

enum { TOOL_COUNT = TOOL_LABEL + 1 };

typedef enum { AREA_ASK, AREA_CORNER, AREA_WHOLE, AREA_TYPED } AreaChoice;

typedef enum {
    TURNING_RIGHT,
    TURNING_LEFT,
    TURNING_ACROSS,
    TURNING_OVER,
    TURNING_COLORS,
    TURNING_BACK,
    TURNING_KEPT
} Turning;

typedef enum { LIST_OWN, LIST_OPEN, LIST_LIVE } OnlineList;
typedef enum { COPIED_DIAGRAM, COPIED_SGF } Copied;
typedef enum { SAVED_RECORD, SAVED_PICTURE, SAVED_PAGE } Saved;

typedef enum { PART_POINT, PART_CHAIN, PART_ROW, PART_COLUMN, PART_DIAGRAM, PART_STONES } BoardPart;

#endif
