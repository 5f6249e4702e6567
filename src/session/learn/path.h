/* The one thing that a person had best do next, chosen from what they have done. */
#ifndef TENGEN_SESSION_LEARN_PATH_H
#define TENGEN_SESSION_LEARN_PATH_H

#include "session/common/profile.h"

typedef enum {
    STEP_CONTINUE, /* the unfinished game, if they have done nothing since */
    STEP_REVIEW,   /* the game that they have just lost */
    STEP_LESSON,
    STEP_PUZZLES, /* that are due again */
    STEP_GAME,
} StepKind;

typedef struct {
    StepKind kind;
    size_t lesson;
    Skill weakness; /* that has chosen the lesson; or SKILL_NONE */
    int due;
    GameFile lost;
    Setup game;
} NextStep;

NextStep path_next_step(Profile *profile, bool has_unfinished);

/* Whether they have yet to learn, play or state anything. */
bool path_is_new(Profile *profile);

#endif
