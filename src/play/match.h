/* A game between two players, from the first move to the result. This is all that a saved game
 * holds; play/match_runner.h does the thinking. */
#ifndef TENGEN_PLAY_MATCH_H
#define TENGEN_PLAY_MATCH_H

#include "base/rng.h"
#include "play/setup.h"
#include "rules/score.h"

typedef enum { PHASE_PLAYING, PHASE_COUNTING, PHASE_OVER } Phase;
typedef enum { ENDING_COUNT, ENDING_RESIGNATION, ENDING_TIME, ENDING_FORFEIT, ENDING_VOID } Ending;

typedef enum { AID_UNNAMED, AID_HINT, AID_COACH, AID_ESTIMATE, AID_LIBERTIES, AID_MARKS } Aid;

enum { PLAYER_NAME_SIZE = 144, NETWORK_NAME_SIZE = 20 };

typedef struct {
    Setup setup;
    Color person; /* whom the person plays against the computer or an engine */
    Game game;
    bool from_record;
    size_t floor; /* the length of the line that was there at the start; undo stops at it */
    Aid aid;      /* the first that helped */
    bool helped;
    bool undone;  /* the person has taken a move back */
    bool matched; /* the level was chosen for the person, and a rematch chooses again */
    bool guided;  /* the last lesson: tips are shown, and the coach is on */
    char date[16];
    char network[NETWORK_NAME_SIZE]; /* the KataGo network that plays, in short; or empty */
    bool at_table;                   /* the opponent is at another terminal, or on a server */
    char names[3][PLAYER_NAME_SIZE]; /* by Color; against the computer, only the person's, if any */
    char place[112]; /* the game's address, on a server; or empty, as the next two then are */
    char ranks[3][8];
    char result[16];   /* of the server's count, as SGF writes it */
    Timer timers[3];   /* by Color */
    Seconds turn_used; /* by the side to move */
    Phase phase;
    bool marked; /* from PHASE_COUNTING on: `dead` has been guessed */
    PointSet dead;
    Ending ending;     /* in PHASE_OVER */
    Color winner;      /* likewise; EMPTY for a draw or no result */
    uint32_t revision; /* goes up with every change */
} Match;

void match_start(Match *match, const Setup *setup, Rng *rng);

/* Plays on from a record's current position, with the person to move. */
void match_start_from(Match *match, const Setup *setup, const Game *record);

/* Notes which network there is: its whole name, or NULL for the built-in one. False if that changes
 * the opponent. */
bool match_meet_network(Match *match, const char *name);

void match_free(Match *match);

bool match_is_person(const Match *match, Color color);

/* The person's colour; EMPTY if two share this keyboard. */
Color match_own_color(const Match *match);

/* For whom the person at this keyboard acts: their own colour, or with a friend the side to move.
 */
Color match_acting_color(const Match *match);

/* Whether a person places the handicap stones. The computer and engines take the star points. */
bool match_places_freely(const Match *match);

/* How many of them are still to be placed. */
int match_stones_to_place(const Match *match);

/* Plays a point or a pass for the side to move, or places a handicap stone, or says why not. Only
 * in PHASE_PLAYING. */
bool match_play(Match *match, Point point, Error *why);

void match_resign(Match *match, Color color);
void match_abandon(Match *match);

void match_note_help(Match *match, Aid aid);

/* Whether a clock runs. */
bool match_is_timed(const Match *match);
/* Charges the side to move, which may end the game. */
void match_spend(Match *match, Seconds time);
void match_describe_clock(const Match *match, Color color, Text *text);
/* How long the side to play has left before it loses, or NEVER. */
Seconds match_time_left(const Match *match);
/* How long until a clock shows something else, or NEVER. */
Seconds match_next_tick(const Match *match);

/* Takes back a person's last move with any reply to it, or a handicap stone, or the passes before a
 * count. False if there is nothing to take back. */
bool match_undo(Match *match);
/* The same for one player's last move. `match_can_undo_for` says whether it would work. */
bool match_undo_for(Match *match, Color color);
bool match_can_undo_for(const Match *match, Color color);

/* In PHASE_COUNTING. */
void match_mark(Match *match, const PointSet *dead);
void match_flip(Match *match, Point stone);
void match_accept_count(Match *match);

/* Adds "Computer 25k", "Engine", "Friend" or a name. */
void match_name_opponent(const Match *match, Text *text);

/* In PHASE_OVER: adds the result as a sentence, or as SGF writes it. */
void match_describe_result(const Match *match, Text *text);
void match_abbreviate_result(const Match *match, Text *text);

#endif
