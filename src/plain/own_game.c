/* The line mode's game against the computer, an engine, or a friend at the same keyboard. */
#include "plain/describe.h"
#include "plain/talk.h"
#include "play/words.h"
#include "teach/coach.h"

#include <poll.h>

#define ENGINE_PATIENCE 600.0

static void keep(Talk *talk)
{
    if (talk->kept_revision != talk->match.revision &&
        !storage_save_game(&talk->storage, &talk->match))
        talk_say(talk, "The game is not being saved: %s", talk->storage.trouble.text);
    talk->kept_revision = talk->match.revision;
}

void own_game_add_turn(Talk *talk)
{
    const Match *match = &talk->match;
    Color mover = match->game.board.to_move;
    if (match->phase == PHASE_OVER) {
        match_describe_result(match, &talk->out);
        text_add(&talk->out, "\nType new for another game, or quit.\n");
    } else if (match->phase == PHASE_COUNTING) {
        describe_count(match, &talk->out);
        talk_say(talk, HOW_TO_COUNT);
    } else if (talk->runner.failure.text[0]) {
        talk_say(talk, "%s Type continue to start it again.", talk->runner.failure.text);
    } else {
        talk_say(talk, "%s to play.%s", color_name(mover),
                 match->game.board.last == PASS ? " Pass too to end the game and count." : "");
    }
}

static void tell_move(Talk *talk)
{
    words_last_move(&talk->match.game, &talk->out);
    text_add_char(&talk->out, '\n');
    describe_new_ataris(&talk->match, &talk->out);
}

/* Does all that is due before the person's next line, and says whose turn it is then. */
static void go_on(Talk *talk)
{
    MatchRunner *runner = &talk->runner;
    Match *match = &talk->match;
    keep(talk);
    for (match_runner_follow(runner, match);
         runner->job != JOB_NONE && runner->job != JOB_PONDERING;) {
        talk_flush(talk);
        size_t length = match->game.length;
        match_runner_work(runner, match, NEVER);
        keep(talk);
        if (match->game.length > length)
            tell_move(talk);
        if (runner->job == JOB_ASKING && runner->client.awaited.length > 0)
            poll(&(struct pollfd){runner->client.fd, POLLIN, 0}, 1, 1000);
        if (runner->job == JOB_ASKING && clock_now() > runner->started + ENGINE_PATIENCE) {
            match_runner_reset(runner);
            fail(&runner->failure, "The engine has not answered for ten minutes.");
        }
    }
    own_game_add_turn(talk);
}

static void adopt(Talk *talk, const Match *match, const GameFile *game_file)
{
    talk->match = *match;
    talk->kept_revision = match->revision;
    match_runner_reset(&talk->runner);
    storage_begin(&talk->storage, game_file);
    words_terms(match, &talk->out);
    if (match->setup.opponent != OPPONENT_FRIEND) {
        text_printf(&talk->out, ". You are %s, against ", color_name(match->person));
        match_name_opponent(match, &talk->out);
    }
    text_add(&talk->out, ".\n");
    if (match->game.board.empty_count < match->setup.size * match->setup.size)
        describe_stones(match, &talk->out);
    if (game_move_number(&match->game) > 0)
        tell_move(talk);
}

bool own_game_open(Talk *talk, Error *error)
{
    Match match;
    GameFile game_file;
    if (!storage_has_room(&talk->storage, &talk->options.quota, error))
        return false;
    talk_say(talk, "This is tengen, the game of Go. Type a point such as e5, or help.");
    if (storage_find_unfinished(&talk->storage, &game_file, &match)) {
        talk_say(talk, "You have an unfinished game at move %d. Type continue to take it up.",
                 game_move_number(&match.game));
        match_free(&match);
        talk->waiting = game_file;
    }
    if (talk->storage.notice.text[0])
        talk_say(talk, "%s", talk->storage.notice.text);
    match_start(&match, &talk->options.setup, &talk->rng);
    adopt(talk, &match, NULL);
    go_on(talk);
    return true;
}

static bool start_again(Talk *talk, Error *why)
{
    if (!storage_has_room(&talk->storage, &talk->options.quota, why))
        return false;
    Match match;
    match_start(&match, &talk->match.setup, &talk->rng);
    match_free(&talk->match);
    talk->runner.computer->seed = rng_next(&talk->rng);
    adopt(talk, &match, NULL);
    return true;
}

static bool take_up(Talk *talk, Error *why)
{
    if (talk->runner.failure.text[0]) {
        match_runner_reset(&talk->runner);
        return true;
    }
    Match match;
    if (!talk->waiting.name[0])
        return fail(why, "There is no other unfinished game.");
    if (!storage_load(&talk->storage, &talk->waiting, &match, why))
        return false;
    match_free(&talk->match);
    adopt(talk, &match, &talk->waiting);
    talk->waiting = (GameFile){0};
    return true;
}

static bool play(Talk *talk, Point point, Error *why)
{
    Match *match = &talk->match;
    if (match->phase == PHASE_COUNTING) {
        if (!is_stone(board_at(&match->game.board, point)))
            return fail(why, "Name a stone to mark its group dead or alive, or type count.");
        match_flip(match, point);
        talk_say(talk, "The group at %s is now %s.", point_name(point).text,
                 match->dead.has[point] ? "dead" : "alive");
        return true;
    }
    if (!match_is_person(match, match->game.board.to_move))
        return fail(why, "It is %s's turn.", color_name(match->game.board.to_move));
    if (!match_play(match, point, why))
        return false;
    tell_move(talk);
    return true;
}

static bool undo(Talk *talk, Error *why)
{
    size_t length = talk->match.game.length;
    if (!match_undo(&talk->match))
        return fail(why, "There is nothing to undo.");
    text_add(&talk->out, "Took back ");
    words_count((int)(length - talk->match.game.length), "move.\n", "moves.\n", &talk->out);
    return true;
}

static bool hint(Talk *talk, Error *why)
{
    Match *match = &talk->match;
    if (match->phase != PHASE_PLAYING)
        return fail(why, "Both players have passed.");
    match_note_help(match);
    Coach coach = {.models = &talk->models};
    coach_seek_hints(&coach, &match->game);
    while (coach_is_busy(&coach))
        coach_work(&coach, NEVER);
    for (int i = 0; i < coach.hint_count; i++) {
        const Hint *found = &coach.hints[i];
        Text reason = {0};
        reason_describe(found->reason, &reason);
        talk_say(talk, "%s %s%s%s.", i == 0 ? "Best:" : "Or:", point_name(found->move).text,
                 reason.length ? ", which " : "", text_string(&reason));
        text_free(&reason);
    }
    coach_free(&coach);
    return true;
}

static bool obey(Talk *talk, Command command, Error *why)
{
    Match *match = &talk->match;
    if (command.kind == COMMAND_NEW)
        return start_again(talk, why);
    if (command.kind == COMMAND_CONTINUE)
        return take_up(talk, why);
    if (match->phase == PHASE_OVER)
        return fail(why, "The game is over. Type new for another, or quit.");
    switch (command.kind) {
    case COMMAND_POINT:
        return play(talk, command.point, why);
    case COMMAND_UNDO:
        return undo(talk, why);
    case COMMAND_HINT:
        return hint(talk, why);
    case COMMAND_RESIGN:
        match_resign(match, match->setup.opponent == OPPONENT_FRIEND ? match->game.board.to_move
                                                                     : match->person);
        return true;
    case COMMAND_COUNT:
        if (match->phase != PHASE_COUNTING)
            return fail(why, "The count begins when both players pass.");
        match_accept_count(match);
        return true;
    default:
        return fail(why, "That is for a game at a table. Type help for the commands.");
    }
}

void own_game_obey(Talk *talk, Command command)
{
    Error why;
    if (obey(talk, command, &why))
        go_on(talk);
    else
        talk_say(talk, "%s", why.text);
}

void own_game_tick(Talk *talk)
{
    Phase phase = talk->match.phase;
    match_runner_tick(&talk->runner, &talk->match);
    if (talk->match.phase != phase)
        go_on(talk);
}

void own_game_close(Talk *talk)
{
    match_note_leaving(&talk->match);
    keep(talk);
    storage_retry(&talk->storage);
    match_free(&talk->match);
}
