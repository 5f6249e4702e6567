/* A study's slow work, and whose turn it is with the one analyst. */
#ifndef TENGEN_SESSION_STUDY_JOBS_H
#define TENGEN_SESSION_STUDY_JOBS_H

#include "session/study/state.h"

/* Follows every command. Work on a position that has been left is dropped. */
void jobs_follow(Study *study);

void jobs_work(Study *study, Seconds until);
void jobs_add_waits(const Study *study, Wait *wait);
void jobs_pause(Study *study);

/* Whether an answer is still being worked out. */
bool jobs_are_busy(const Study *study);

/* Solves for the group at a stone. For any other point, it asks for one. */
void jobs_solve(Study *study, Point stone);
void jobs_stop_solving(Study *study);

/* From 0 to 1. */
double jobs_solving_progress(const Study *study);

#endif
