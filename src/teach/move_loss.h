/* The job of finding what one move lost. The best move and the one played are each read from the
 * position after them, and equally far, so that neither gains from the comparison. */
#ifndef TENGEN_TEACH_MOVE_LOSS_H
#define TENGEN_TEACH_MOVE_LOSS_H

#include "teach/tutor.h"

typedef struct {
    float loss;          /* in points */
    Continuation better; /* from the position before the move */
    Continuation sequel; /* from the position after it */
} Assessment;

typedef enum { APPRAISE_BEFORE, APPRAISE_PLAYED, APPRAISE_BEST, APPRAISE_DONE } AppraisalStage;

typedef struct {
    Assessment assessment; /* once done */
    AppraisalStage stage;
    Position position;
    Point played;
    int visits;
    float lead_played;
} Appraisal;

/* Each of its three readings takes up to `visits`. */
void appraisal_start(Appraisal *appraisal, Computer *tutor, const Position *position, Point played,
                     int visits);

/* `time_used` is the share of its time that has gone. True when it is done. */
bool appraisal_step(Appraisal *appraisal, Computer *tutor, double time_used);

#endif
