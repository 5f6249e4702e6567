#include "session/game/game.h"

#include "session/common/describe.h"
#include "session/game/game_words.h"
#include "session/game/viewing.h"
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
    GameStatus status = {.game = game,
                         .face = activity_face(&game->activity),
                         .match = game->match,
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

static GameStatus status_of(const Activity *activity)
{
    return game_session_status((const GameSession *)activity);
}

bool game_session_permits(GameSession *game, Action action)
{
    if (!action_traits(action)->is_aid || game_session_status(game).allows.aids)
        return true;
    game->back_end->refuse(game, action);
    return false;
}

static bool is_busy(const Activity *activity)
{
    const GameSession *game = (const GameSession *)activity;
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
    if (!game->turn_told && !is_busy(&game->activity)) {
        game->turn_told = true;
        game_words_turn(&status, messages_narration(messages));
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
static bool needs_marking(const GameSession *game, Action action, Point stone)
{
    const Match *match = game->match;
    Messages *messages = activity_messages(&game->activity);
    bool dead = action == ACTION_MARK_DEAD;
    if (match->phase != PHASE_COUNTING)
        messages_say(messages, "Dead stones are marked after both players pass.");
    else if (action != ACTION_MARK && is_stone(board_at(&match->game.board, stone)) &&
             match->dead.has[stone] == dead)
        messages_say(messages,
                     dead ? "The group at %s is marked dead already."
                          : "The group at %s is marked alive already.",
                     point_name(stone).text);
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
    if (status.stage == STAGE_NO_OPPONENT)
        messages_warn(messages, "Close the table? {Press} %s again to confirm.", key);
    else if (status.remote)
        messages_warn(messages, "Resign? {Press} %s again to confirm.", key);
    else
        messages_warn(messages, "Resign for %s? {Press} %s again to confirm.",
                      color_name(match_acting_color(game->match)), key);
    return false;
}

static void handle(Activity *activity, Command command)
{
    GameSession *game = (GameSession *)activity;
    if (!game_session_permits(game, command.action))
        return;
    switch (command.action) {
    case ACTION_MARK:
    case ACTION_MARK_DEAD:
    case ACTION_MARK_ALIVE:
        if (!needs_marking(game, command.action, command.argument))
            return;
        command.action = ACTION_PLAY;
        break;
    case ACTION_RESIGN:
        if (!command.deliberate && !is_resignation_confirmed(game, command.key))
            return;
        break;
    case ACTION_ACCEPT_COUNT:
        /* A count that is accepted before the dead stones are found waits for them, under a second.
         */
        if (needs_dead_stones(game) && game_session_status(game).allows.count == ALLOWED)
            find_dead_stones(game, NEVER);
        break;
    default:
        break;
    }
    game->back_end->handle(game, command);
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

static void add_waits(const Activity *activity, Wait *wait)
{
    const GameSession *game = (const GameSession *)activity;
    game->back_end->add_waits(game, wait);
    if (needs_dead_stones(game))
        wait_add_deadline(wait, game->mark_at);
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

static void add_contexts(const Activity *activity, Contexts *contexts)
{
    GameStatus status = status_of(activity);
    game_add_contexts(&status, contexts);
}

static bool shows_estimate(const Activity *activity)
{
    GameStatus status = status_of(activity);
    return game_shows_estimate(&status, activity->profile);
}

static void view_board(const Activity *activity, BoardView *board)
{
    GameStatus status = status_of(activity);
    game_view_board(&status, activity, board);
}

static void narrate(Activity *activity, Text *text)
{
    GameStatus status = status_of(activity);
    describe_standing(status.match, text);
    game_words_turn(&status, text);
}

static const ActivityType type = {.screen = IN_GAME,
                                  .handle = handle,
                                  .work = work,
                                  .add_waits = add_waits,
                                  .is_busy = is_busy,
                                  .set_paused = set_paused,
                                  .write_sgf = write_sgf,
                                  .close = close_game,
                                  .add_contexts = add_contexts,
                                  .shows_estimate = shows_estimate,
                                  .view_board = view_board,
                                  .narrate = narrate};

void *game_session_new(size_t size, const GameBackEnd *back_end, Profile *profile)
{
    GameSession *game = activity_new(size, &type, profile);
    game->back_end = back_end;
    game->computer = computer_new(&profile->models, profile->computer_seed);
    game->announces_remarks = profile->messages.face->narrated;
    return game;
}

void game_session_begin(GameSession *game, const Match *match)
{
    game->match = match;
    game->activity.never_pauses = !game_session_status(game).allows.pause;
    activity_show(&game->activity, &match->game);
}
