/* The link to one game, as a player or a watcher. The board changes only when the server says so. A
 * move is sent once and never again: where its fate is not known, the server's whole state tells.
 */
#ifndef TENGEN_ONLINE_GAME_LINK_H
#define TENGEN_ONLINE_GAME_LINK_H

#include "online/connection.h"
#include "online/remote_game.h"

typedef enum {
    DELIVERY_NONE,
    DELIVERY_SENT,
    DELIVERY_IN_DOUBT, /* until the state that has been asked for comes */
    DELIVERY_RECEIVED,
    DELIVERY_LOST,
    DELIVERY_REFUSED,
} Delivery;

typedef struct {
    Connection *connection;
    RemoteGame game;
    bool is_unasked; /* it has opened because someone else took up a challenge */
    int asked;       /* how often, for the whole state, since that last came */
    Seconds had_state_at;
    Seconds ask_at; /* when to ask for it next; or NEVER */
    Error failure;  /* why the game does not open; or empty */

    /* Of the person's last move. */
    Delivery delivery;
    Point move;
    int move_number, question;
    Seconds sent_at;
    Error refusal;

    Point flipped;     /* the stone whose mark the person has asked to change; or NO_POINT */
    Seconds answer_by; /* to whatever was sent last; or NEVER */
    Seconds count_by;  /* the count is expected, after two passes */
    ServerTime told_of_timeout;
} GameLink;

GameLink *game_link_open(Connection *connection, ServerId game);
void game_link_close(GameLink *link);

void game_link_take(GameLink *link, const Incoming *incoming);

/* What is due by the clock. */
void game_link_work(GameLink *link);
void game_link_add_waits(const GameLink *link, Wait *wait);

/* Whether the server's answer is awaited, and may come soon. */
bool game_link_is_busy(const GameLink *link);

static inline bool game_link_awaits_move(const GameLink *link)
{
    return link->delivery == DELIVERY_SENT || link->delivery == DELIVERY_IN_DOUBT;
}

/* Resigning a game that has hardly begun cancels it, which costs no rating. */
bool game_link_would_cancel(const GameLink *link);

/* Each of the rest fails with a sentence. The first only tells whether the second would. */
bool game_link_may_play(const GameLink *link, Point point, Error *why);
bool game_link_play(GameLink *link, Point point, Error *why);

bool game_link_resign(GameLink *link, Error *why);
bool game_link_ask_undo(GameLink *link, Error *why);
bool game_link_answer_undo(GameLink *link, bool grants, Error *why);
bool game_link_pause(GameLink *link, bool pauses, Error *why);
bool game_link_say(GameLink *link, const char *words, Error *why);

/* In the count. */
bool game_link_flip(GameLink *link, Point stone, Error *why);
bool game_link_accept_count(GameLink *link, Error *why);
bool game_link_play_on(GameLink *link, Error *why);

/* Whether a player has accepted the marks as they are now. */
bool game_link_has_accepted(const GameLink *link, Color color);

#endif
