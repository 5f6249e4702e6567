/* A game of a record, with a place in it and the changes that a person can make there. Each change
 * is one step of undo. */
#ifndef TENGEN_RECORD_EDITOR_H
#define TENGEN_RECORD_EDITOR_H

#include "record/notes.h"
#include "rules/history.h"
#include "rules/navigator.h"
#include "rules/symmetry.h"

typedef enum {
    REVISE_GO_TO,
    REVISE_PLAY,
    REVISE_STONE,
    REVISE_TURN,
    REVISE_MARK,
    REVISE_COMMENT,
    REVISE_INFO,
    REVISE_DELETE,
    REVISE_PROMOTE,
    REVISE_UNDO,
    REVISE_REDO,
} EditorVerb;

/* A call of one of the functions below, as data. The strings are never NULL. */
typedef struct {
    EditorVerb verb;
    NodeId node; /* at which it is made */
    Point point;
    Color color;
    const char *property, *text;
} EditorCall;

typedef struct {
    Game game;
    Navigator navigator;
    History history;
    /* Is told of each change, so that another editor with the same tree can follow. May be NULL. */
    void (*listen)(void *listener, const EditorCall *call);
    void *listener;
} Editor;

/* Takes over a game, and goes to its start. */
void editor_init(Editor *editor, const Game *game);
void editor_free(Editor *editor);

/* Plays for the side to move, along a variation that has this move if there is one. */
bool editor_play(Editor *editor, Point move, Error *why);

/* A node has a move or a setup, so after a move these two start a new node. */
void editor_set_stone(Editor *editor, Point point, Color color);
void editor_set_turn(Editor *editor, Color color);

/* A point has one mark or label. `property` is such as "TR", or "LB" with its text; NULL clears. */
void editor_set_mark(Editor *editor, Point point, const char *property, const char *label);

/* Empty text removes it. */
void editor_set_comment(Editor *editor, const char *text);

/* The same for a property of the whole game. The caller reads the terms again. */
void editor_set_info(Editor *editor, const char *property, const char *text);

/* Removes the current node and all that follows. False at the root. */
bool editor_delete(Editor *editor);

/* Makes the current line the main one. False if it is already. */
bool editor_promote(Editor *editor);

/* False if there is nothing to do. */
bool editor_undo(Editor *editor);
bool editor_redo(Editor *editor);

/* Turns the whole game, as one change. */
void editor_transform(Editor *editor, Transform transform);

/* Turns it with all its history, which is no change. */
void editor_transform_view(Editor *editor, Transform transform);

/* Goes to the call's node and makes it. False if it is not a sound one for this game. */
bool editor_repeat(Editor *editor, const EditorCall *call);

#endif
