#include "table/referee.h"

#include "base/utf8.h"
#include "play/words.h"
#include "rules/score.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

static void tell(Referee *referee, Color color, const char *what)
{
    text_printf(&referee->story, "%s %s\n", color_name(color), what);
}

void referee_tick(Referee *referee, Stamp now)
{
    Match *match = &referee->match;
    if (referee->turn_began > 0)
        match_spend(match, (Seconds)(now - referee->turn_began) / 1000 - match->turn_used);
}

/* Time never runs backward, whatever a deed says. */
static void begin_turn(Referee *referee, Stamp time)
{
    referee->turn_began = time > referee->turn_began ? time : referee->turn_began;
    referee->asks_undo = EMPTY;
    referee->accepted[BLACK] = referee->accepted[WHITE] = false;
}

static bool play(Referee *referee, Color color, const Deed *deed, Error *why)
{
    Match *match = &referee->match;
    if (color != match->game.board.to_move)
        return fail(why, "It is %s's turn.", color_name(opponent(color)));
    referee_tick(referee, deed->time);
    if (match->phase == PHASE_OVER)
        return fail(why, "Your time has run out.");
    if (!match_play(match, deed->point, why))
        return false;
    begin_turn(referee, deed->time);
    words_last_move(&match->game, &referee->story);
    text_add_char(&referee->story, '\n');
    return true;
}

static bool ask_undo(Referee *referee, Color color, Error *why)
{
    if (referee->asks_undo != EMPTY)
        return fail(why, "%s has asked to undo, and awaits an answer.",
                    color_name(referee->asks_undo));
    if (!match_can_undo_for(&referee->match, color))
        return fail(why, "There is nothing to undo.");
    referee->asks_undo = color;
    tell(referee, color, "asks to take back a move.");
    return true;
}

static bool answer(Referee *referee, Color color, const Deed *deed, Error *why)
{
    if (referee->asks_undo != opponent(color))
        return fail(why, "%s has not asked to undo.", color_name(opponent(color)));
    referee->asks_undo = EMPTY;
    if (deed->kind == DEED_REFUSE) {
        tell(referee, color, "refuses the undo.");
        return true;
    }
    referee_tick(referee, deed->time);
    if (!match_undo_for(&referee->match, opponent(color)))
        return fail(why, "The time has run out.");
    begin_turn(referee, deed->time);
    tell(referee, color, "grants the undo.");
    return true;
}

static bool apply_in_play(Referee *referee, Color color, const Deed *deed, Error *why)
{
    switch (deed->kind) {
    case DEED_PLAY:
        return play(referee, color, deed, why);
    case DEED_ASK_UNDO:
        return ask_undo(referee, color, why);
    case DEED_GRANT:
    case DEED_REFUSE:
        return answer(referee, color, deed, why);
    default:
        return fail(why, "The count begins when both players pass.");
    }
}

static bool guess(Referee *referee, const PointSet *listed, Error *why)
{
    Match *match = &referee->match;
    if (match->marked)
        return fail(why, "The dead stones are marked already.");
    PointSet dead = {0};
    FOR_EACH_POINT (point, match->game.board.size)
        dead.has[point] = listed->has[match->game.board.head[point]];
    match_mark(match, &dead);
    return true;
}

static bool flip(Referee *referee, Color color, Point stone, Error *why)
{
    Match *match = &referee->match;
    if (!is_stone(board_at(&match->game.board, stone)))
        return fail(why, "Choose a stone to mark its group dead or alive.");
    match_flip(match, stone);
    referee->accepted[opponent(color)] = false;
    text_printf(&referee->story, "%s marks the group at %s %s.\n", color_name(color),
                point_name(stone).text, match->dead.has[stone] ? "dead" : "alive");
    return true;
}

static bool accept(Referee *referee, Color color, const PointSet *dead, Error *why)
{
    if (memcmp(dead, &referee->match.dead, sizeof *dead) != 0)
        return fail(why, "The marks have changed. Look again before you accept.");
    referee->accepted[color] = true;
    tell(referee, color, "accepts the count.");
    if (referee->accepted[opponent(color)])
        match_accept_count(&referee->match);
    return true;
}

static bool apply_in_count(Referee *referee, Color color, const Deed *deed, Error *why)
{
    /* If it could be withdrawn, that might cross with the other's, who has kept the result. */
    if (referee->accepted[color])
        return fail(why, "You have accepted the count. Now %s decides.",
                    color_name(opponent(color)));
    if (deed->kind == DEED_RESUME) {
        match_undo_for(&referee->match, color);
        begin_turn(referee, deed->time);
        tell(referee, color, "wants to play on. Both passes are taken back.");
        return true;
    }
    if (deed->kind == DEED_GUESS)
        return guess(referee, &deed->dead, why);
    if (!referee->match.marked)
        return fail(why, "One moment: finding the dead stones.");
    if (deed->kind == DEED_FLIP)
        return flip(referee, color, deed->point, why);
    if (deed->kind == DEED_ACCEPT)
        return accept(referee, color, &deed->dead, why);
    return fail(why, "Both players have passed, and the game is being counted.");
}

static void note_presence(Referee *referee, Color color, const Deed *deed)
{
    bool arrives = deed->kind == DEED_ARRIVE;
    if (!arrives && deed->visit != referee->visits[color])
        return;
    if (arrives != referee->present[color]) {
        text_printf(&referee->story, "%s (%s) %s.\n", color_name(color),
                    referee->match.names[color], arrives ? "is here" : "has left");
    }
    referee->present[color] = arrives;
    referee->visits[color] = deed->visit;
    if (referee->turn_began == 0 && referee->present[BLACK] && referee->present[WHITE])
        referee->turn_began = deed->time;
}

static void say(Referee *referee, Color color, const char *remark)
{
    size_t start = referee->chat.length;
    text_printf(&referee->chat, "%s: ", color_name(color));
    utf8_add_printable(&referee->chat, remark);
    text_add_char(&referee->chat, '\n');
    text_add(&referee->story, referee->chat.bytes + start);
}

static bool apply(Referee *referee, Color color, const Deed *deed, Error *why)
{
    Match *match = &referee->match;
    if (deed->kind == DEED_SAY)
        say(referee, color, deed->remark);
    else if (deed->kind == DEED_ARRIVE || deed->kind == DEED_LEAVE)
        note_presence(referee, color, deed);
    else if (deed->kind == DEED_FINISH)
        referee->finished[color] = true;
    else if (match->phase == PHASE_OVER)
        return fail(why, "The game is over.");
    else if (deed->kind == DEED_RESIGN && !referee->joined)
        match_abandon(match);
    else if (deed->kind == DEED_RESIGN)
        match_resign(match, color);
    else if (!referee->joined)
        return fail(why, "The game begins when a second player comes.");
    else if (deed->move != game_move_number(&match->game))
        return fail(why, "The board has changed meanwhile.");
    else if (match->phase == PHASE_PLAYING)
        return apply_in_play(referee, color, deed, why);
    else
        return apply_in_count(referee, color, deed, why);
    return true;
}

bool referee_apply(Referee *referee, Color color, const Deed *deed, Error *why)
{
    size_t told = referee->story.length;
    bool ok = apply(referee, color, deed, why);
    if (referee->story.length > told && deed->kind < DEED_SAY)
        snprintf(referee->latest, sizeof referee->latest, "%.*s",
                 (int)(referee->story.length - told - 1), referee->story.bytes + told);
    return ok;
}

static void begin(Referee *referee, const Heading *heading, const char *const names[2])
{
    Match *match = &referee->match;
    match_start(match, &heading->setup, &(Rng){0});
    match->at_table = true;
    snprintf(match->names[match->person], PLAYER_NAME_SIZE, "%s", names[SEAT_FIRST]);
    snprintf(match->names[opponent(match->person)], PLAYER_NAME_SIZE, "%s", names[SEAT_SECOND]);
    time_t opened = (time_t)(heading->time / 1000);
    struct tm date;
    if (localtime_r(&opened, &date))
        strftime(match->date, sizeof match->date, "%Y-%m-%d", &date);
}

void referee_replay(Referee *referee, const Heading *heading, const Text logs[2],
                    const char *const names[2])
{
    *referee = (Referee){.joined = logs[SEAT_SECOND].length > 0};
    begin(referee, heading, names);
    int size = heading->setup.size;
    Color first = heading->setup.color;
    Deed next[2];
    size_t offsets[2] = {0};
    bool more[2];
    for (Seat seat = SEAT_FIRST; seat <= SEAT_SECOND; seat++)
        more[seat] = deed_read(&logs[seat], &offsets[seat], size, &next[seat]);
    while (more[SEAT_FIRST] || more[SEAT_SECOND]) {
        bool second = !more[SEAT_FIRST] ||
                      (more[SEAT_SECOND] && next[SEAT_SECOND].order < next[SEAT_FIRST].order);
        Deed *deed = &next[second];
        Error unused;
        /* An honest order leaves no gap. One that does would run ahead of what it answers. */
        if (deed->order <= referee->order + 1) {
            referee->order += deed->order > referee->order;
            referee_apply(referee, second ? opponent(first) : first, deed, &unused);
            more[second] = deed_read(&logs[second], &offsets[second], size, deed);
        } else {
            more[second] = false;
            referee->gapped = true;
        }
    }
}

void referee_free(Referee *referee)
{
    match_free(&referee->match);
    text_free(&referee->story);
    text_free(&referee->chat);
}

bool referee_awaits(const Referee *referee, Color color)
{
    const Match *match = &referee->match;
    if (!referee->joined || match->phase == PHASE_OVER || color == EMPTY)
        return false;
    if (match->phase == PHASE_COUNTING)
        return !referee->accepted[color];
    return match->game.board.to_move == color || referee->asks_undo == opponent(color);
}
