#include "session/game/game.h"

#include "session/game/game_words.h"
#include "storage/saved.h"

#define MARK_RETRY_INTERVAL 2.0

static GameStage stage_of(const Match *match)
{
    if (match->phase == PHASE_COUNTING)
        return match->marked ? STAGE_COUNT : STAGE_DEAD_STONES;
    return match->phase == PHASE_OVER ? STAGE_OVER : STAGE_OTHER_TURN;
}

GameStatus game_session_status(const GameSession *game)
{
    GameStatus status = {.match = game->match,
                         .stage = stage_of(game->match),
                         .guest = game->activity.profile->quota.guest};
    if (status.stage == STAGE_DEAD_STONES &&
        dead_stones_is_about(&game->computer->dead_stones, &game->match->game.board))
        status.progress = dead_stones_progress(&game->computer->dead_stones);
    game->back_end->report(game, &status);
    return status;
}

static bool needs_dead_stones(const GameSession *game)
{
    return stage_of(game->match) == STAGE_DEAD_STONES && !game_session_status(game).watching;
}

bool game_session_is_busy(const GameSession *game)
{
    GameStatus status = game_session_status(game);
    return status.stage == STAGE_THINKING ||
           (status.stage == STAGE_ASKING && status.engine != ENGINE_SLOW) ||
           (status.coach && coach_is_busy(status.coach)) ||
           (needs_dead_stones(game) && game->mark_at == 0);
}

static bool same_turn(TurnFacts a, TurnFacts b)
{
    return a.revision == b.revision && a.stage == b.stage && a.engine == b.engine &&
           a.coach_state == b.coach_state && a.asks_undo == b.asks_undo &&
           a.displaced == b.displaced;
}

/* Notices what has changed. Once all work is done, it says whose turn it is. */
static void follow(GameSession *game)
{
    Messages *messages = activity_messages(&game->activity);
    GameStatus status = game_session_status(game);
    TurnFacts turn = {game->match->revision, status.stage,     status.engine,
                      status.coach_state,    status.asks_undo, status.displaced};
    game->activity.revision = turn.revision;
    if (!same_turn(turn, game->turn)) {
        game->turn = turn;
        game->turn_told = false;
        game->mark_at = 0;
        messages_note_change(messages, CHANGE_MAJOR);
    }
    if (messages_narrate(messages) && !game->turn_told && !game_session_is_busy(game)) {
        game->turn_told = true;
        game_words_turn(&status, &messages->text);
    }
}

static void find_dead_stones(GameSession *game, Seconds until)
{
    const PointSet *dead =
        computer_find_dead_stones(game->computer, &game->match->game.board, until);
    if (!dead)
        messages_note_progress(activity_messages(&game->activity));
    else if (!game->back_end->mark_dead_stones(game, dead))
        game->mark_at = clock_now() + MARK_RETRY_INTERVAL;
}

/* Whether the group at `stone` has to change for a command to mark it. If not, it says why. */
static bool needs_marking(const GameSession *game, CommandKind kind, Point stone)
{
    const Match *match = game->match;
    Messages *messages = activity_messages(&game->activity);
    bool dead = kind == COMMAND_MARK_DEAD;
    if (match->phase != PHASE_COUNTING)
        messages_say(messages, "Dead stones are marked after both players pass.");
    else if (kind != COMMAND_MARK && is_stone(board_at(&match->game.board, stone)) &&
             match->dead.has[stone] == dead)
        messages_say(messages, "The group at %s is marked %s already.", point_name(stone).text,
                     dead ? "dead" : "alive");
    else
        return true;
    return false;
}

static bool is_resignation_confirmed(const GameSession *game, const char *key)
{
    Messages *messages = activity_messages(&game->activity);
    if (messages_confirm(messages, key))
        return true;
    GameStatus status = game_session_status(game);
    if (status.table)
        messages_warn(messages, "%s? Press %s again to confirm.",
                      status.stage == STAGE_NO_OPPONENT ? "Close the table" : "Resign", key);
    else
        messages_warn(messages, "Resign for %s? Press %s again to confirm.",
                      color_name(match_acting_color(game->match)), key);
    return false;
}

static void obey(Activity *activity, Command command)
{
    GameSession *game = (GameSession *)activity;
    switch (command.kind) {
    case COMMAND_MARK:
    case COMMAND_MARK_DEAD:
    case COMMAND_MARK_ALIVE:
        if (!needs_marking(game, command.kind, command.argument))
            return;
        command.kind = COMMAND_PLAY;
        break;
    case COMMAND_RESIGN:
        if (!is_resignation_confirmed(game, command.key))
            return;
        break;
    case COMMAND_COUNT:
        /* Here a press that beats the dead stones waits for them, which takes under a second. */
        if (needs_dead_stones(game) && !game->match->at_table)
            find_dead_stones(game, NEVER);
        break;
    default:
        break;
    }
    game->back_end->obey(game, command);
    follow(game);
}

static void work(Activity *activity, Seconds until)
{
    GameSession *game = (GameSession *)activity;
    game->back_end->work(game, until);
    if (needs_dead_stones(game) && clock_now() >= game->mark_at)
        find_dead_stones(game, until);
    follow(game);
}

static Wait next_wait(const Activity *activity)
{
    const GameSession *game = (const GameSession *)activity;
    Wait wait = game->back_end->wait(game);
    if (needs_dead_stones(game))
        wait.deadline = fmin(wait.deadline, game->mark_at);
    return wait;
}

static bool activity_is_busy(const Activity *activity)
{
    return game_session_is_busy((const GameSession *)activity);
}

static void set_paused(Activity *activity, bool paused)
{
    GameSession *game = (GameSession *)activity;
    if (game->back_end->set_paused)
        game->back_end->set_paused(game, paused);
    game->turn_told &= !paused;
    if (!paused)
        follow(game);
}

static bool write_sgf(Activity *activity, Text *sgf)
{
    saved_write(((GameSession *)activity)->match, SAVED_FOR_OTHERS, sgf);
    return true;
}

static void close_game(Activity *activity)
{
    GameSession *game = (GameSession *)activity;
    game->back_end->close(game);
    computer_free(game->computer);
}

static const ActivityType type = {.kind = ACTIVITY_GAME,
                                  .obey = obey,
                                  .work = work,
                                  .wait = next_wait,
                                  .is_busy = activity_is_busy,
                                  .set_paused = set_paused,
                                  .write_sgf = write_sgf,
                                  .close = close_game};

void *game_session_new(size_t size, const GameBackEnd *back_end, Profile *profile)
{
    GameSession *game = activity_new(size, &type, profile);
    game->activity.never_pauses = !back_end->set_paused;
    game->back_end = back_end;
    game->computer = computer_new(&profile->models, profile->computer_seed);
    game->announces_remarks = messages_narrate(&profile->messages);
    return game;
}

void game_session_begin(GameSession *game, const Match *match)
{
    game->match = match;
    activity_show(&game->activity, &match->game);
}
