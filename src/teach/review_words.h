/* A review in sentences. */
#ifndef TENGEN_TEACH_REVIEW_WORDS_H
#define TENGEN_TEACH_REVIEW_WORDS_H

#include "teach/findings.h"
#include "teach/review.h"

/* What to study for a kind of mistake. */
typedef struct {
    const char *name;
    const char *lesson;       /* its title */
    const char *puzzles;      /* the name of their theme; or NULL */
    const char *first_lesson; /* for a beginner, where `lesson` is beyond them; or NULL */
} Remedy;

/* Not for SKILL_NONE. */
const Remedy *review_words_remedy(Skill skill);

/* Adds "Black D4 loses 7.5 points; better is E5." */
void review_words_loss(const Review *review, int number, Text *text);

/* Adds why, or nothing while that is not known. */
void review_words_reason(const Review *review, int number, Text *text);

/* These add whole lines: what each side should study, with its best moves; and the mistakes, the
 * ranks and that summary. */
void review_words_summary(const Review *review, Text *text);
void review_words_report(const Review *review, Text *text);

#endif
