/* A study whose board is shared at a table. Whoever has the stones works as in any study, and their
 * changes are sent. The others' boards follow, unless they look around alone. */
#ifndef TENGEN_SESSION_STUDY_TOGETHER_H
#define TENGEN_SESSION_STUDY_TOGETHER_H

#include "session/study/state.h"

/* Takes the room over, and shows its board. */
void together_begin(Study *study, Room *room);
void together_end(Study *study);

/* True if it has carried the command out, or refused it. */
bool together_handle(Study *study, Command command);

/* After every command: sends what the person has changed, or notes that they have gone off alone.
 */
void together_follow(Study *study);

void together_work(Study *study);
void together_add_waits(const Study *study, Wait *wait);

/* False, with a question, if leaving would end the study for others and `key` was given only once.
 */
bool together_may_leave(Study *study, const char *key);

/* Whether they teach, or could take over from their other terminal. */
bool together_may_hand_over(const Study *study);

/* These add whole lines. */
void together_add_company(const Study *study, Text *text);
void together_add_talk(const Study *study, Text *text);

/* Adds who has the stones, and what the person can do, unless they have them. */
void together_add_prompt(const Study *study, Text *text);

#endif
