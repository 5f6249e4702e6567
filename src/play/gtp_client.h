/* Another program as the opponent, through GTP. Nothing here waits for it. */
#ifndef TENGEN_PLAY_GTP_CLIENT_H
#define TENGEN_PLAY_GTP_CLIENT_H

#include "engine/player.h"
#include "play/gtp_link.h"
#include "play/match.h"

typedef enum { GTP_CLIENT_WAITING, GTP_CLIENT_DECIDED, GTP_CLIENT_FAILED } GtpClientStatus;

/* Asks for a move, first starting the match's engine if it is not running. */
bool gtp_client_ask(GtpLink *link, const Match *match, Error *error);

/* Moves the conversation on as far as it can go without waiting. After a failure it is stopped. */
GtpClientStatus gtp_client_poll(GtpLink *link, const Board *board, Decision *decision,
                                Error *error);

#endif
