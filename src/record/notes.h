/* A node's notes: the SGF properties that the rules do not use, kept as FF[4] text such as
 * "C[Good.]TR[aa][bb]" so that they are written back as they were read. */
#ifndef TENGEN_RECORD_NOTES_H
#define TENGEN_RECORD_NOTES_H

#include "record/scan.h"
#include "rules/game.h"
#include "rules/window.h"

/* Adds the first value of a property to `text`, without escapes. False if the node lacks it. */
bool notes_get(const Tree *tree, NodeId node, const char *name, Text *text);

/* The same for a property of the whole game, which may stand anywhere on the main line. */
bool notes_get_info(const Tree *tree, const char *name, Text *text);

/* The node that has such a property; the root if none has. */
NodeId notes_find_info(const Tree *tree, const char *name);

/* Replaces a property, or removes it if `text` is NULL. */
void notes_set(Tree *tree, NodeId node, const char *name, const char *text);

/* Properties that list points. Setting an empty set removes the property. */
void notes_get_points(const Game *game, NodeId node, const char *name, PointSet *points);
void notes_set_points(Game *game, NodeId node, const char *name, const PointSet *points);

/* The points of the last VW on the way to the current node. None stands for the whole board. */
PointSet notes_view(const Game *game);
Bounds notes_view_bounds(const Game *game);

/* A mark or label, cut to fit a stone. */
typedef struct {
    char text[16];
} Label;

/* The marks and labels of the current node; an empty string where there is none. */
void notes_get_labels(const Game *game, Label labels[POINT_LIMIT]);

/* The property that marks or labels a point of the current node; or an empty string. */
const char *notes_mark_at(const Game *game, Point point);

/* Replaces a point's mark or label. `property` is such as "TR", or "LB" with its text; NULL clears.
 */
void notes_set_mark(Game *game, NodeId node, Point point, const char *property, const char *label);

/* Adds a value's text without its escapes. */
void value_unescape(const Value *value, Text *text);

/* Reads "aa" or "aa:cc" as two corners. False unless both are on the board. */
bool value_rectangle(const Value *value, int size, Point *low, Point *high);

/* Adds a string in brackets, with escapes. */
void value_add_text(Text *text, const char *string);

/* Adds "[dd]", or "[]" for a pass. */
void value_add_point(Text *text, int size, Point point);

#endif
