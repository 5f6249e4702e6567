/* Goes through the games of all the files, collections and folders that a command names. One that
 * cannot be read does not stop the others. */
#ifndef TENGEN_CLI_VISIT_H
#define TENGEN_CLI_VISIT_H

#include "cli/options.h"
#include "record/record.h"

typedef struct {
    Record *record;
    size_t index;
    Game *game;   /* at its root */
    Color player; /* the side of the options' player; EMPTY if they name none */
    bool alone;   /* it is the only game that was named */
} GameVisit;

typedef enum { VISIT_DONE, VISIT_FAILED, VISIT_STOPS } VisitResult;

/* The two for a file may be NULL. If either fails, that is the end. */
typedef struct {
    bool (*open_file)(void *context, const Record *record, Error *error);
    VisitResult (*visit)(void *context, const GameVisit *visit, Error *error);
    bool (*close_file)(void *context, const Record *record, Error *error);
    void *context;
} GameVisitor;

/* With --player, only that player's games. It reports all errors, and returns the exit status. */
int visit_games(const Options *options, const GameVisitor *visitor);

/* Says which game it is, unless it is alone. */
void visit_print_heading(const GameVisit *visit, FILE *out);

#endif
