/* A review as a property of its record's root, from which it is read back whole. It is JSON; see
 * tengen-formats(5). */
#ifndef TENGEN_TEACH_REVIEW_STORED_H
#define TENGEN_TEACH_REVIEW_STORED_H

#include "teach/review/state.h"

enum { REVIEW_FORMAT = 1 };

void stored_review_write(const Review *review, Tree *tree);

/* What a stored review is worth to one that has just been started. */
typedef enum {
    STORED_USELESS,   /* there is none, or it is damaged, or of another game or a weaker analysis */
    STORED_STRONGER,  /* but it is of the other side alone */
    STORED_RESUMABLE, /* by the same reviewer, and it lacks something */
    STORED_ENOUGH,
} StoredWorth;

/* Takes it into the review, if it is worth `least` and is at least resumable. With `any_reviewer`,
 * a weaker analysis is enough too. */
StoredWorth stored_review_read(Review *review, const Tree *tree, StoredWorth least,
                               bool any_reviewer);

#endif
