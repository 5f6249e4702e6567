/* What a study's board shows. */
#ifndef TENGEN_SESSION_STUDY_PICTURE_H
#define TENGEN_SESSION_STUDY_PICTURE_H

#include "session/study/state.h"

typedef struct {
    const Game *game; /* the study's own, or `line` */
    Label labels[POINT_LIMIT];
    uint8_t candidates[POINT_LIMIT]; /* each one's place, from 1 */
    uint8_t owner[POINT_LIMIT];
    PointSet dead;
    bool has_ownership; /* from another engine, which then stands in for the estimate */
    Game line;
} Picture;

void picture_make(Picture *picture, const Study *study);
void picture_free(Picture *picture);

/* The analysis that is to be shown, or NULL. */
const Report *picture_report(const Study *study);

/* The one of its candidates that is pointed at, or NULL. */
const Candidate *picture_pointed_candidate(const Study *study);

#endif
