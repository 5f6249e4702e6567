/* White's answers in an exercise. The solver's move is the hardest to beat, but a learner should
 * also see the obvious ones fail: the run from atari, the push against a net, the ladder played
 * out. */
#ifndef TENGEN_TEACH_COURSE_SPARRING_H
#define TENGEN_TEACH_COURSE_SPARRING_H

#include "engine/tactics/solver_reply.h"
#include "rules/game.h"

/* For White, who cannot win the fight that `reply` has read. NO_POINT if nothing is left to try. */
Point sparring_resist(const Game *game, const SolverReply *reply);

/* A capture of Black's last stone with all it joined, if that is in atari; or NO_POINT. */
Point sparring_capture_last(const Game *game);

/* A capture of a chain that touches White's at `stone`; or PASS. */
Point sparring_capture_beside(const Game *game, Point stone);

/* A move that adds to White's chain at `stone`, on its best liberty; or NO_POINT. */
Point sparring_extend(const Game *game, Point stone, int least_liberties);

#endif
