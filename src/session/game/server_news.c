#include "session/game/server_news.h"

#include "session/game/server_words.h"
#include "teach/reasons/group.h"

#define SLOW_DELIVERY 1.0

bool server_news_awaits_person(const GameLink *link)
{
    const RemoteGame *game = &link->game;
    Color own = remote_game_color(game);
    if (own == EMPTY || game->data.phase == PHASE_OVER)
        return false;
    return game->data.phase == PHASE_COUNTING
               ? !game_link_has_accepted(link, own)
               : game->match.game.board.to_move == own || game->data.asks_undo == opponent(own);
}

Seen server_news_see(const GameLink *link)
{
    const RemoteGame *game = &link->game;
    Seen seen = {.count = game->data.count,
                 .undos = game->undos,
                 .position = game->match.game.board.hash,
                 .phase = game->data.phase,
                 .delivery = link->delivery,
                 .sent = link->question,
                 .asks_undo = game->data.asks_undo,
                 .paused = game->data.clock.paused && game->data.phase == PHASE_PLAYING,
                 .is_up = link->connection->channel.is_open,
                 .awaited = server_news_awaits_person(link),
                 .is_slow = link->delivery == DELIVERY_SENT &&
                            clock_now() >= link->sent_at + SLOW_DELIVERY,
                 .dead = game->match.dead,
                 .chat_count = game->chat_count,
                 .revision = game->match.revision};
    for (Color color = BLACK; color <= WHITE; color++) {
        seen.accepted[color] = game_link_has_accepted(link, color);
        seen.away[color] = game->away_until[color] > 0;
    }
    return seen;
}

static void tell_moves(const GameLink *link, const Seen *old, const Seen *now, Messages *messages)
{
    Text *narration = messages_narration(messages);
    if (now->undos != old->undos || now->count < old->count ||
        (now->count == old->count && now->position != old->position)) {
        int number = game_move_number(&link->game.match.game);
        messages_say(messages,
                     number > 0 || now->undos == old->undos
                         ? "The game has been taken back to move %d."
                         : "The undo is granted.",
                     number);
    } else {
        for (int number = old->count + 1; number <= now->count; number++) {
            server_words_move(&link->game, number, narration);
            text_add_char(narration, '\n');
        }
    }
    if (now->delivery == DELIVERY_SENT ? now->is_slow && !old->is_slow
                                       : now->delivery != old->delivery || now->sent != old->sent) {
        Text words = {0};
        server_words_delivery(link, &words);
        (now->delivery > DELIVERY_RECEIVED ? messages_warn : messages_narrate)(messages, "%s",
                                                                               text_string(&words));
        messages->bell |= now->delivery > DELIVERY_RECEIVED;
        text_free(&words);
    }
}

static void tell_requests(const GameLink *link, const Seen *old, const Seen *now,
                          Messages *messages)
{
    if (now->asks_undo != old->asks_undo && now->asks_undo != EMPTY)
        messages_narrate(messages,
                         PLURAL(link->game.data.undo_count, "%s asks to take back a move.",
                                "%s asks to take back %d moves."),
                         color_name(now->asks_undo), link->game.data.undo_count);
    else if (now->asks_undo != old->asks_undo && now->count >= old->count &&
             now->undos == old->undos && now->phase == old->phase)
        messages_say(messages, "The undo is declined, and the game goes on.");
    if (old->phase == PHASE_COUNTING && now->phase == PHASE_PLAYING)
        messages_say(messages, "The count is off, and the game goes on.");
    else if (now->paused != old->paused && now->phase == old->phase)
        messages_narrate(messages, now->paused ? "The game is paused." : "The clocks run again.");
    for (Color color = BLACK; color <= WHITE && now->phase != PHASE_OVER; color++) {
        /* On a screen the prompt says so, unless a message hides that. */
        if (now->accepted[color] && !old->accepted[color])
            (messages->text.length > 0 ? messages_say : messages_narrate)(
                messages, "%s accepts the count.", color_name(color));
        if (now->away[color] != old->away[color])
            messages_narrate(messages, now->away[color] ? "%s has left." : "%s is back.",
                             color_name(color));
    }
    if (now->is_up != old->is_up && now->phase != PHASE_OVER)
        (now->is_up ? messages_say
                    : messages_narrate)(messages, now->is_up ? "The link to the server is back."
                                                             : "The link to the server is lost.");
}

static bool has_others_marks(const GameLink *link, const Seen *old)
{
    const PointSet *dead = &link->game.match.dead;
    bool is_own =
        link->flipped != NO_POINT && dead->has[link->flipped] != old->dead.has[link->flipped];
    return link->game.data.phase == PHASE_COUNTING && !is_own &&
           memcmp(dead, &old->dead, sizeof *dead) != 0;
}

static void tell_marks(const Board *board, const Seen *old, const Seen *now, Messages *messages)
{
    for (int are_dead = 0; are_dead < 2; are_dead++) {
        PointSet changed = {0};
        FOR_EACH_POINT (point, board->size)
            changed.has[point] =
                now->dead.has[point] == are_dead && old->dead.has[point] != are_dead;
        for (Color color = BLACK; color <= WHITE; color++) {
            Stones stones = stones_among(board, color, &changed);
            Text name = {0};
            if (stones.count == 0)
                continue;
            stones_describe(stones, color, &name);
            messages_warn(messages, are_dead ? "Now marked dead: %s." : "Now marked alive: %s.",
                          name.bytes);
            text_free(&name);
        }
    }
}

bool server_news_tell(const GameLink *link, const Seen *old, const Seen *now, Messages *messages)
{
    tell_moves(link, old, now, messages);
    tell_requests(link, old, now, messages);
    if (!has_others_marks(link, old))
        return false;
    tell_marks(&link->game.match.game.board, old, now, messages);
    if (old->accepted[remote_game_color(&link->game)])
        messages_warn(messages, "So your acceptance no longer holds.");
    return true;
}
