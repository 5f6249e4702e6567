/* Stepping through a record. Moves that are tried in it become variations. */
#ifndef TENGEN_SESSION_STUDY_H
#define TENGEN_SESSION_STUDY_H

#include "record/record.h"
#include "rules/navigator.h"
#include "session/activity.h"
#include "teach/review.h"

typedef struct {
    Activity activity;
    Record record;
    size_t index; /* of the game in the record */
    Game game;
    bool trying;

    Navigator navigator;
    size_t recorded;     /* the nodes that came from the file; later ones were tried */
    size_t written;      /* the nodes that are in some file */
    bool others_changed; /* moves were tried in the record's other games, and not written */
} Study;

/* Both give NULL on failure. */
Study *study_open_file(Profile *profile, const char *path, Error *error);
Study *study_open_match(Profile *profile, const Match *match, Error *error);

/* Whether closing it would lose moves that were tried. */
bool study_has_unsaved_moves(const Study *study);

/* Copies the line that stepping on would follow, to its end. */
void study_copy_line(Study *study, Game *copy);

/* Writes a review of that line into the record. */
void study_annotate(Study *study, const Review *review);

#endif
