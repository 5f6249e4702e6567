#include "table/referee.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "record/notes.h"
#include "rules/score.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void referee_tick(Referee *referee, Timestamp now)
{
    Match *match = &referee->match;
    if (referee->turn_began > 0)
        match_spend(match, (Seconds)(now - referee->turn_began) / 1000 - match->turn_used);
}

/* Time never runs backward, whatever an event says. */
static void begin_turn(Referee *referee, Timestamp time)
{
    referee->turn_began = time > referee->turn_began ? time : referee->turn_began;
    referee->asks_undo = EMPTY;
    referee->accepted[BLACK] = referee->accepted[WHITE] = false;
}

static bool play(Referee *referee, Color color, const TableEvent *event, Error *why)
{
    Match *match = &referee->match;
    if (color != match->game.board.to_move)
        return fail(why, "It is %s's turn.", color_name(opponent(color)));
    referee_tick(referee, event->time);
    if (match->phase == PHASE_OVER)
        return fail(why, "Your time has run out.");
    if (!match_play(match, event->point, why))
        return false;
    begin_turn(referee, event->time);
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
    return true;
}

static bool answer(Referee *referee, Color color, const TableEvent *event, Error *why)
{
    if (referee->asks_undo != opponent(color))
        return fail(why, "%s has not asked to undo.", color_name(opponent(color)));
    referee->asks_undo = EMPTY;
    if (event->kind == TABLE_REFUSE)
        return true;
    referee_tick(referee, event->time);
    if (!match_undo_for(&referee->match, opponent(color)))
        return fail(why, "The time has run out.");
    begin_turn(referee, event->time);
    return true;
}

static bool apply_in_play(Referee *referee, Color color, const TableEvent *event, Error *why)
{
    switch (event->kind) {
    case TABLE_PLAY:
        return play(referee, color, event, why);
    case TABLE_ASK_UNDO:
        return ask_undo(referee, color, why);
    case TABLE_GRANT:
    case TABLE_REFUSE:
        return answer(referee, color, event, why);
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
    return true;
}

static bool accept(Referee *referee, Color color, const PointSet *dead, Error *why)
{
    if (memcmp(dead, &referee->match.dead, sizeof *dead) != 0)
        return fail(why, "The marks have changed. Look again before you accept.");
    referee->accepted[color] = true;
    if (referee->accepted[opponent(color)])
        match_accept_count(&referee->match);
    return true;
}

static bool apply_in_count(Referee *referee, Color color, const TableEvent *event, Error *why)
{
    /* An acceptance is final. A withdrawal could cross with the other player's acceptance, and by
     * then that player has saved the game as finished. */
    if (referee->accepted[color])
        return fail(why, "You have accepted the count. Now %s decides.",
                    color_name(opponent(color)));
    if (event->kind == TABLE_RESUME) {
        match_undo_for(&referee->match, color);
        begin_turn(referee, event->time);
        return true;
    }
    if (event->kind == TABLE_MARK)
        return guess(referee, &event->dead, why);
    if (!referee->match.marked)
        return fail(why, "One moment: finding the dead stones.");
    if (event->kind == TABLE_FLIP)
        return flip(referee, color, event->point, why);
    if (event->kind == TABLE_ACCEPT)
        return accept(referee, color, &event->dead, why);
    return fail(why, "Both players have passed, and the game is being counted.");
}

static void note_presence(Referee *referee, Color color, const TableEvent *event)
{
    bool arrives = event->kind == TABLE_ARRIVE;
    if (!arrives && event->visit != referee->visits[color])
        return;
    referee->present[color] = arrives;
    referee->visits[color] = event->visit;
    referee->locked[color] = event->locked;
    if (referee->turn_began == 0 && referee->present[BLACK] && referee->present[WHITE] &&
        !event->alone)
        referee->turn_began = event->time;
}

static bool ask_rematch(Referee *referee, Color color, const TableEvent *event, Error *why)
{
    referee_tick(referee, event->time);
    if (referee->match.phase != PHASE_OVER)
        return fail(why, "A player can start another game when this one is over.");
    if (referee->rematch[color])
        return fail(why, "You have asked for a rematch. Now %s decides.",
                    color_name(opponent(color)));
    return referee->rematch[color] = true;
}

bool referee_apply(Referee *referee, Color color, const TableEvent *event, Error *why)
{
    Match *match = &referee->match;
    if (event->kind == TABLE_SAY)
        return true;
    if (event->kind == TABLE_ARRIVE || event->kind == TABLE_LEAVE)
        note_presence(referee, color, event);
    else if (event->kind == TABLE_FINISH)
        referee->finished[color] = true;
    else if (event->kind == TABLE_REMATCH)
        return ask_rematch(referee, color, event, why);
    else if (match->phase == PHASE_OVER)
        return fail(why, "The game is over.");
    else if (event->kind == TABLE_RESIGN && !referee->joined)
        match_abandon(match);
    else if (event->kind == TABLE_RESIGN)
        match_resign(match, color);
    else if (!referee->joined)
        return fail(why, "The game begins when a second player comes.");
    else if (event->move != game_move_number(&match->game))
        return fail(why, "The board has changed meanwhile.");
    else if (match->phase == PHASE_PLAYING)
        return apply_in_play(referee, color, event, why);
    else
        return apply_in_count(referee, color, event, why);
    return true;
}

static void add_to_history(Referee *referee, Color color, const TableEvent *event, size_t offset)
{
    TableEventKind kind = event->kind;
    if (kind == TABLE_RESIGN || kind == TABLE_MARK || kind == TABLE_ARRIVE || kind == TABLE_LEAVE ||
        kind == TABLE_FINISH)
        return;
    const Match *match = &referee->match;
    referee->history = memory_reserve(referee->history, &referee->history_capacity,
                                      referee->history_count + 1, sizeof(AppliedEvent));
    referee->history[referee->history_count++] = (AppliedEvent){
        .kind = kind,
        .color = color,
        .offset = offset,
        .point = event->point,
        .captured = match->game.line[match->game.length - 1].captured,
        .dead = match->dead.has[event->point],
        .move = game_move_number(&match->game),
        .remark = referee->remarks.length,
    };
    if (kind == TABLE_SAY)
        text_add_bytes(&referee->remarks, event->remark, strlen(event->remark) + 1);
}

static void begin(Referee *referee, const LogHeader *header, const char *const names[2])
{
    Match *match = &referee->match;
    match_start(match, &header->setup, &(Rng){0});
    match->at_table = true;
    snprintf(match->names[match->person], PLAYER_NAME_SIZE, "%s", names[SEAT_FIRST]);
    snprintf(match->names[opponent(match->person)], PLAYER_NAME_SIZE, "%s", names[SEAT_SECOND]);
    time_t opened = (time_t)(header->time / 1000);
    struct tm date;
    if (localtime_r(&opened, &date))
        strftime(match->date, sizeof match->date, "%Y-%m-%d", &date);
}

/* Only now, as an undo would have taken the comments with the moves. */
static void note_talk(Referee *referee)
{
    Match *match = &referee->match;
    Game *game = &match->game;
    Text comment = {0};
    int move = 0;
    for (size_t i = 0; i <= referee->history_count; i++) {
        const AppliedEvent *event = i < referee->history_count ? &referee->history[i] : NULL;
        if (event && event->kind != TABLE_SAY)
            continue;
        int next = event ? clamp_int(event->move, move, game_move_number(game)) : -1;
        if (next != move && comment.length > 0) {
            notes_set(&game->tree, game->line[move].node, "C", comment.bytes);
            text_cut(&comment, 0);
        }
        move = next;
        if (event) {
            text_printf(&comment, "%s%s: ", comment.length ? "\n" : "", match->names[event->color]);
            utf8_add_printable(&comment, referee->remarks.bytes + event->remark);
        }
    }
    text_free(&comment);
}

void referee_replay(Referee *referee, const LogHeader *header, const Text logs[2],
                    const char *const names[2])
{
    *referee = (Referee){.joined = logs[SEAT_SECOND].length > 0};
    begin(referee, header, names);
    int size = header->setup.size;
    Color first = header->setup.color;
    TableEvent next[2];
    size_t offsets[2] = {0};
    bool more[2];
    for (Seat seat = SEAT_FIRST; seat <= SEAT_SECOND; seat++)
        more[seat] = table_event_read(&logs[seat], &offsets[seat], size, &next[seat]);
    while (more[SEAT_FIRST] || more[SEAT_SECOND]) {
        bool second = !more[SEAT_FIRST] ||
                      (more[SEAT_SECOND] && next[SEAT_SECOND].lamport < next[SEAT_FIRST].lamport);
        TableEvent *event = &next[second];
        Error unused;
        /* An honest Lamport timestamp leaves no gap. One that does would run ahead of what it
         * answers. */
        if (event->lamport <= referee->lamport + 1) {
            referee->lamport += event->lamport > referee->lamport;
            Color color = second ? opponent(first) : first;
            if (referee_apply(referee, color, event, &unused))
                add_to_history(referee, color, event, offsets[second]);
            more[second] = table_event_read(&logs[second], &offsets[second], size, event);
        } else {
            more[second] = false;
            referee->gapped = true;
        }
    }
    note_talk(referee);
}

void referee_free(Referee *referee)
{
    match_free(&referee->match);
    free(referee->history);
    text_free(&referee->remarks);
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
