/* Another program that speaks GTP: its process, the commands on their way, and its replies. Only
 * closing it waits. */
#ifndef TENGEN_PLAY_GTP_LINK_H
#define TENGEN_PLAY_GTP_LINK_H

#include "base/wait.h"
#include "rules/game.h"

#include <stdio.h>
#include <sys/types.h>

/* A zeroed link is not running. */
typedef struct {
    /* With each GTP_LINE or GTP_REPLY. */
    Text command; /* that is being answered, with the '?' that it was sent with */
    Text line;    /* the latest of the reply; at GTP_REPLY the first, without its = or ? */
    bool refused;

    pid_t pid;
    int fd;
    FILE *errors;    /* its standard error */
    Text outgoing;   /* not yet written */
    Text pending;    /* the commands that have no reply yet, one a line */
    size_t unwanted; /* how many of them */
    Text received;   /* not yet read */
    Text first_line; /* of the reply in hand */
    bool in_reply, fresh;
    size_t chatter;   /* bytes since the last whole reply, or gtp_link_note_use */
    Text known;       /* the commands that set up its board as it will stand */
    Seconds heard_at; /* of the last whole reply; or when it was asked with nothing pending */
} GtpLink;

typedef enum { GTP_WAITING, GTP_LINE, GTP_REPLY, GTP_FAILED } GtpEvent;

/* Starts the shell command, unless the link is running. */
bool gtp_link_open(GtpLink *link, const char *command, Error *error);

/* Asks it to quit, gives it a moment, and ends it and whatever it started. */
void gtp_link_close(GtpLink *link);

/* One command. With a leading '?' it may be refused; any other refusal is a failure. */
void gtp_link_send(GtpLink *link, const char *format, ...) PRINTF_LIKE(2);

/* Sends what it takes to bring the engine to the game's rules and position. */
void gtp_link_set_game(GtpLink *link, const Game *game);

/* The engine has played this move on its own board. */
void gtp_link_note_move(GtpLink *link, Color color, Point move);

/* No more events come for the commands sent so far, and the engine's board counts as unknown. */
void gtp_link_cancel(GtpLink *link);

/* Writes what it can of the commands now. Polling does so too. */
void gtp_link_flush(GtpLink *link);

/* Moves the conversation on to its next event. After a failure the link is closed. */
GtpEvent gtp_link_poll(GtpLink *link, Error *error);

/* The line in hand has made sense, so the reply is no flood, however long it goes on. */
static inline void gtp_link_note_use(GtpLink *link)
{
    link->chatter = 0;
}

/* Adds what makes polling of use again: new commands, a reply, or room for what is unwritten. */
static inline void gtp_link_add_waits(const GtpLink *link, Wait *wait)
{
    wait_add_deadline(wait, link->fresh ? 0 : NEVER);
    wait_add_fd(wait, link->fd, link->outgoing.length > 0 ? POLLIN | POLLOUT : POLLIN);
}

static inline bool gtp_link_awaits_reply(const GtpLink *link)
{
    return link->pending.length > 0;
}

#endif
