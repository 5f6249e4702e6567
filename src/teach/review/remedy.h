/* What to study for each kind of mistake. */
#ifndef TENGEN_TEACH_REVIEW_REMEDY_H
#define TENGEN_TEACH_REVIEW_REMEDY_H

#include "rules/rank.h"
#include "teach/reasons/reason.h"

typedef struct {
    const char *key; /* by which it is stored: never change one */
    const char *name;
    const char *maxim;        /* a sentence to remember */
    const char *lesson;       /* its title */
    const char *puzzles;      /* the name of their theme; or NULL */
    const char *first_lesson; /* for a beginner, where `lesson` is beyond them; or NULL */
} Remedy;

/* Not for SKILL_NONE. */
const Remedy *remedy_of(Skill skill);

/* The title of the one that suits the rank. */
const char *remedy_lesson(Skill skill, Rank rank);

#endif
