/* The GTP commands that bring an engine to a position, one a line. A leading '?' marks one that an
 * engine may refuse. */
#ifndef TENGEN_PLAY_GTP_SCRIPT_H
#define TENGEN_PLAY_GTP_SCRIPT_H

#include "rules/game.h"

void gtp_script_add_game(Text *script, const Game *game);
void gtp_script_add_move(Text *script, Color color, Point move);

/* As kata-set-rules takes them. `compensates` if the engine is to add the points for a handicap. */
void gtp_script_add_json_rules(Text *script, Rules rules, bool compensates);

#endif
