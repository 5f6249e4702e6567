/* Does a match's slow work in slices: the opponent's moves, the guess of dead stones, the clocks.
 * It notices changes to the match by its revision, and drops stale jobs. */
#ifndef TENGEN_PLAY_MATCH_RUNNER_H
#define TENGEN_PLAY_MATCH_RUNNER_H

#include "play/computer.h"
#include "play/gtp_client.h"
#include "play/match.h"
#include "play/quota.h"

typedef enum { JOB_NONE, JOB_THINKING, JOB_PONDERING, JOB_ASKING, JOB_JUDGING } Job;

typedef struct {
    Computer *computer;
    GtpClient client;
    Job job;
    Seconds started;
    Seconds ticked_at; /* the clocks have been charged up to here */
    Quota quota;
    bool in_step; /* with `revision` */
    uint32_t revision;
    Error failure; /* of the external engine; empty if there is none */
} MatchRunner;

void match_runner_init(MatchRunner *runner, const Models *models, const Quota *quota,
                       uint64_t seed);
void match_runner_free(MatchRunner *runner);

/* Drops the job and ends any external engine: for a new match, or to try a failed engine again. */
void match_runner_reset(MatchRunner *runner);

/* For after a pause in the work, which costs nobody time: thinking starts again. */
void match_runner_resume(MatchRunner *runner);

/* Runs the clock up to now. Call it before a person's move; match_runner_work does so itself. */
void match_runner_tick(MatchRunner *runner, Match *match);

/* Starts the job that the match now needs. Takes no time. */
void match_runner_follow(MatchRunner *runner, const Match *match);

/* Works until `until` at most, and changes the match when a job is done. */
void match_runner_work(MatchRunner *runner, Match *match, Seconds until);

/* From 0 to 1, for JOB_THINKING and JOB_JUDGING. */
double match_runner_progress(const MatchRunner *runner);

#endif
