/* Runs a match's clocks, and gets the moves of the computer or a GTP engine in slices. It notices
 * changes to the match by its revision, and drops stale jobs. */
#ifndef TENGEN_PLAY_MATCH_RUNNER_H
#define TENGEN_PLAY_MATCH_RUNNER_H

#include "play/computer.h"
#include "play/gtp_client.h"
#include "play/match.h"

typedef enum { JOB_NONE, JOB_THINKING, JOB_PAUSING, JOB_PONDERING, JOB_ASKING } Job;

typedef struct {
    Seconds thinking; /* the most for one move, or NEVER */
    bool may_ponder;
    bool pauses;         /* a level that answers at once takes a moment, as a person would */
    bool plays_out;      /* the computer never resigns, but may offer to */
    bool may_run_engine; /* otherwise the engine's turn just waits */
} RunnerLimits;

typedef struct {
    Match *match;
    Computer *computer;
    RunnerLimits limits;
    GtpLink link;
    Job job;
    Seconds started;   /* the job */
    Seconds ticked_at; /* the clocks have been charged up to here */
    bool in_step;      /* with `revision` */
    uint32_t revision;
    Seconds due;           /* before this, the move that is decided on waits in JOB_PAUSING */
    bool offers_to_resign; /* with its last move */
    bool engine_failed;
    Error engine_error;
} MatchRunner;

/* It borrows the match and the computer. */
void match_runner_init(MatchRunner *runner, Match *match, Computer *computer, RunnerLimits limits);
void match_runner_free(MatchRunner *runner);

/* Ends the engine, so that the next job starts it afresh. */
void match_runner_restart_engine(MatchRunner *runner);

/* For after a pause in the work, which costs nobody time: thinking starts again. */
void match_runner_resume(MatchRunner *runner);

/* Runs the clock up to now. Call it before a person's move; match_runner_work does so itself. */
void match_runner_tick(MatchRunner *runner);

/* Starts the job that the match now needs. Takes no time. */
void match_runner_follow(MatchRunner *runner);

/* Works until `until` at most, and changes the match when a job is done. */
void match_runner_work(MatchRunner *runner, Seconds until);

#endif
