/* The line mode's game at a table. */
#include "plain/describe.h"
#include "plain/talk.h"
#include "play/words.h"

#include <string.h>

void table_game_add_turn(Talk *talk)
{
    const Table *table = talk->table;
    const Referee *referee = table_referee(table);
    const Match *match = &referee->match;
    Color color = table_color(table);
    Color mover = match->game.board.to_move;
    if (table->displaced)
        talk_say(talk, "You have taken your seat at another terminal. This one now watches.");
    if (match->phase == PHASE_OVER) {
        table_describe_ending(table, &talk->out);
        text_add_char(&talk->out, '\n');
    } else if (!referee->joined) {
        talk_say(talk, "Waiting for a second player.");
    } else if (match->phase == PHASE_COUNTING) {
        if (match->marked)
            describe_count(match, &talk->out);
        if (match->marked && referee_awaits(referee, color))
            talk_say(talk, HOW_TO_COUNT);
    } else if (color != EMPTY && referee->asks_undo == opponent(color)) {
        talk_say(talk, "Type yes to grant the undo, or no.");
    } else {
        talk_say(talk, "%s to play%s.", color_name(mover), color == mover ? ": your turn" : "");
    }
}

static uint64_t stage_of(const Table *table)
{
    const Referee *referee = table_referee(table);
    return rng_mix(referee->match.revision) + referee->asks_undo * 4U + referee->joined * 2U +
           table->displaced;
}

/* Tells the story from the first line that is new. Deeds that crossed can change its end. */
static void tell_news(Talk *talk)
{
    const Text *story = &table_referee(talk->table)->story;
    size_t known = 0;
    for (size_t i = 0; i < talk->told.length && i < story->length; i++) {
        if (talk->told.bytes[i] != story->bytes[i])
            break;
        known = story->bytes[i] == '\n' ? i + 1 : known;
    }
    text_add(&talk->out, text_string(story) + known);
    text_cut(&talk->told, known);
    text_add(&talk->told, text_string(story) + known);
    if (talk->stage == stage_of(talk->table))
        return;
    talk->stage = stage_of(talk->table);
    describe_new_ataris(talk_match(talk), &talk->out);
    table_game_add_turn(talk);
    if (talk->table->trouble.text[0])
        talk_say(talk, "Your own copy is not being saved: %s", talk->table->trouble.text);
}

void table_game_tick(Talk *talk)
{
    table_work(talk->table, talk->runner.computer, NEVER);
    tell_news(talk);
}

bool table_game_open(Talk *talk, const Setup *setup, Error *error)
{
    const Quota *quota = &talk->options.quota;
    if (!storage_has_room(&talk->storage, quota, error))
        return false;
    Table *table = table_open(&(SeatRequest){talk->options.table, *setup, *quota}, error);
    if (!table)
        return false;
    table_close(talk->table);
    talk->table = table;
    const Referee *referee = table_referee(table);
    const Match *match = &referee->match;
    text_printf(&talk->out, "Table %s: ", table_name(table));
    words_terms(match, &talk->out);
    text_add(&talk->out, ". Type help for the commands.\n");
    for (Color color = BLACK; color <= WHITE; color++)
        if (color == table_color(table))
            talk_say(talk, "You are %s.", color_name(color));
        else if (match->names[color][0])
            talk_say(talk, "%s is %s.", color_name(color), match->names[color]);
    if (table_color(table) == EMPTY)
        talk_say(talk, "You are watching.");
    text_add(&talk->out, text_string(&referee->chat));
    if (match->game.board.empty_count < match->setup.size * match->setup.size)
        describe_stones(match, &talk->out);
    if (referee->latest[0])
        talk_say(talk, "%s", referee->latest);
    text_cut(&talk->told, 0);
    text_add(&talk->told, text_string(&referee->story));
    talk->stage = stage_of(table);
    table_game_add_turn(talk);
    return true;
}

static bool obey(Talk *talk, Command command, Error *why)
{
    Phase phase = talk_match(talk)->phase;
    TableEvent event = {.point = command.point};
    switch (command.kind) {
    case COMMAND_POINT:
        event.kind = phase == PHASE_COUNTING ? TABLE_FLIP : TABLE_PLAY;
        break;
    case COMMAND_UNDO:
        event.kind = phase == PHASE_COUNTING ? TABLE_RESUME : TABLE_ASK_UNDO;
        break;
    case COMMAND_RESIGN:
        event.kind = TABLE_RESIGN;
        break;
    case COMMAND_COUNT:
        event.kind = TABLE_ACCEPT;
        break;
    case COMMAND_YES:
    case COMMAND_NO:
        event.kind = command.kind == COMMAND_YES ? TABLE_GRANT : TABLE_REFUSE;
        break;
    case COMMAND_SAY:
        return command.words[0] ? table_say(talk->table, command.words, why)
                                : fail(why, "Put the words after it, as in: say good game");
    case COMMAND_NEW: {
        Setup setup = table_rematch(talk->table);
        return phase == PHASE_OVER && table_color(talk->table) != EMPTY
                   ? table_game_open(talk, &setup, why)
                   : fail(why, "A player can start another game when this one is over.");
    }
    default:
        return fail(why, "That is not for a game at a table.");
    }
    return table_do(talk->table, event, why);
}

void table_game_obey(Talk *talk, Command command)
{
    Error why;
    if (!obey(talk, command, &why))
        talk_say(talk, "%s", why.text);
    table_game_tick(talk);
}
