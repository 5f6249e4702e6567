#include "session/game/game.h"

#include "session/common/describe.h"
#include "session/game/counting.h"
#include "session/game/game_words.h"
#include "session/game/viewing.h"
#include "storage/saved.h"

#define MARK_RETRY_INTERVAL 2.0

enum { FEWEST_MOVES_TO_REVIEW = 10 };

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
                         .guest = game->activity.profile->quota.guest,
                         .count_step = game->count_step,
                         .debrief = &game->debriefing.debrief};
    const DeadStones *job = &game->computer->dead_stones;
    bool is_about =
        game->match->phase == PHASE_COUNTING && dead_stones_is_about(job, &game->match->game.board);
    if (is_about && status.stage == STAGE_DEAD_STONES)
        status.progress = dead_stones_progress(job);
    status.judged = is_about && job->done ? &job->status : NULL;
    game->back_end->report(game, &status);
    return status;
}

static bool needs_dead_stones(const GameSession *game)
{
    return stage_of(game->match) == STAGE_DEAD_STONES && !game_session_status(game).watching;
}

/* Marks that came from a file, or from the other player, are explained only once they are judged.
 */
static bool needs_judging(const GameSession *game)
{
    if (stage_of(game->match) != STAGE_COUNT)
        return false;
    GameStatus status = game_session_status(game);
    return status.allows.aids && !status.judged;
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
    return status.stage == STAGE_THINKING || status.awaits_server ||
           (status.stage == STAGE_ASKING && status.engine != ENGINE_SLOW) ||
           (status.coach && coach_is_busy(status.coach)) ||
           (needs_dead_stones(game) && game->mark_at == 0) || needs_judging(game) ||
           game->debriefing.debrief.working;
}

static bool same_turn(TurnFacts a, TurnFacts b)
{
    return a.revision == b.revision && a.stage == b.stage && a.engine == b.engine &&
           a.coach_state == b.coach_state && a.asks_undo == b.asks_undo &&
           a.displaced == b.displaced && a.offers_to_resign == b.offers_to_resign;
}

static void mark_ending(GameSession *game, const GameStatus *status)
{
    Profile *profile = game->activity.profile;
    const Match *match = game->match;
    bool played = game_move_number(&match->game) >= FEWEST_MOVES_TO_REVIEW;
    bool lost = status->color != EMPTY && match->winner == opponent(status->color);
    if (status->color != EMPTY && match->winner == status->color && match->aid != AID_MARKS)
        messages_celebrate(&profile->messages, "Well played!");
    if (status->rating && !lost && rating_is_new_best(status->rating))
        messages_celebrate(&profile->messages, "A new rank: %s!",
                           rank_name(rating_nearest_rank(status->rating->rank)));
    if (!played)
        return;
    curriculum_note_game(profile_curriculum(profile),
                         lost && !status->remote ? PROGRESS_LOST : PROGRESS_PLAYED,
                         status->remote ? "" : storage_current(&profile->storage)->name);
    profile_save_progress(profile);
}

/* A screen shows the clock, so it only rings, and only for the last seconds. */
static void sound_alarms(GameSession *game, const GameStatus *status)
{
    const Match *match = game->match;
    Messages *messages = activity_messages(&game->activity);
    Color mover = match->game.board.to_move;
    Seconds left = match_time_left(match);
    int given = game->alarms;
    Text clock = {0};
    game->alarms = timer_count_alarms(match->setup.time, match->timers[mover], match->turn_used);
    if (game->alarms <= given || status->stage != STAGE_OWN_TURN || left <= 0)
        return;
    match_describe_clock(match, mover, &clock);
    messages_narrate(messages, "%s's clock: %s.", color_name(mover), clock.bytes);
    messages->bell |= left <= LAST_SECONDS;
    text_free(&clock);
}

/* Notices what has changed. Once all work is done, it says whose turn it is. */
static void follow(GameSession *game)
{
    Messages *messages = activity_messages(&game->activity);
    GameStatus status = game_session_status(game);
    TurnFacts turn = {game->match->revision,  status.stage,     status.engine,
                      status.coach_state,     status.asks_undo, status.displaced,
                      status.offers_to_resign};
    game->activity.revision = turn.revision;
    if (!same_turn(turn, game->turn)) {
        game->turn = turn;
        game->turn_told = game->result_told = false;
        game->mark_at = 0;
        game->count_step = COUNT_WHOLE;
        messages_note_change(messages, CHANGE_MAJOR);
    }
    if (status.unrated != game->told_unrated && status.stage != STAGE_OVER)
        game_words_unrated_line(&status, messages_narration(messages));
    game->told_unrated = status.unrated;
    bool ends = status.stage == STAGE_OVER && !game->ended;
    if (ends && !status.watching)
        debriefing_begin(&game->debriefing, &status);
    game->ended = status.stage == STAGE_OVER;
    /* A game against a person is reviewed only now, which takes seconds. */
    if (ends && status.remote && game->debriefing.debrief.working) {
        game->result_told = true;
        game_words_result(&status, messages_narration(messages));
        text_add_char(messages_narration(messages), '\n');
    }
    if (!game->turn_told && !is_busy(&game->activity)) {
        game->turn_told = true;
        status.knows_result = game->result_told;
        game->result_told = false;
        game_words_turn(&status, messages_narration(messages));
    }
    sound_alarms(game, &status);
    if (ends && !status.watching)
        mark_ending(game, &status);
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
    else if (status.would_cancel)
        messages_warn(messages, "Cancel the game, with no result? {Press} %s again to confirm.",
                      key);
    else if (status.remote)
        messages_warn(messages, "Resign? {Press} %s again to confirm.", key);
    else
        messages_warn(messages, "Resign for %s? {Press} %s again to confirm.",
                      color_name(match_acting_color(game->match)), key);
    return false;
}

/* The line mode gets all the steps at once. */
static void add_up(GameSession *game, Command command)
{
    Messages *messages = activity_messages(&game->activity);
    const Match *match = game->match;
    Score unused;
    if (!counting_score(match, &unused)) {
        messages_say(messages, "The score is added up once both players have passed.");
    } else if (!messages->face->narrated) {
        game->count_step = counting_step_after(match, game->count_step, command.argument);
    } else {
        for (CountStep step = COUNT_WHOLE;
             (step = counting_step_after(match, step, 1)) != COUNT_WHOLE;) {
            counting_words_step(match, step, messages_narration(messages));
            text_add_char(messages_narration(messages), '\n');
        }
    }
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
    case ACTION_ADD_UP:
        add_up(game, command);
        return;
    case ACTION_RESIGN:
        if (!command.deliberate && !is_resignation_confirmed(game, command.key))
            return;
        break;
    case ACTION_ACCEPT_COUNT:
        /* A count that is accepted before the dead stones are found waits for them, under a second.
         */
        if (needs_dead_stones(game) && game_session_status(game).allows.count == ALLOWED)
            find_dead_stones(game, NEVER);
        else if (needs_judging(game))
            computer_find_dead_stones(game->computer, &game->match->game.board, NEVER);
        break;
    default:
        break;
    }
    game->back_end->handle(game, command);
    follow(game);
}

static bool has_time_to_review(const GameSession *game, const GameStatus *status)
{
    return !game->activity.type->is_busy(&game->activity) &&
           debriefing_is_behind(&game->debriefing, status);
}

static void work(Activity *activity, Seconds until)
{
    GameSession *game = (GameSession *)activity;
    GameStatus status = game_session_status(game);
    if (has_time_to_review(game, &status))
        debriefing_catch_up(&game->debriefing, &status, until);
    game->back_end->work(game, until);
    if (needs_dead_stones(game) && clock_now() >= game->mark_at)
        find_dead_stones(game, until);
    else if (needs_judging(game) ? computer_find_dead_stones(
                                       game->computer, &game->match->game.board, until) != NULL
                                 : debriefing_finish(&game->debriefing, until))
        messages_note_change(activity_messages(activity), CHANGE_MAJOR);
    follow(game);
}

static void add_waits(const Activity *activity, Wait *wait)
{
    const GameSession *game = (const GameSession *)activity;
    GameStatus status = game_session_status(game);
    game->back_end->add_waits(game, wait);
    if (needs_dead_stones(game))
        wait_add_deadline(wait, game->mark_at);
    else if (needs_judging(game) || game->debriefing.debrief.working ||
             has_time_to_review(game, &status))
        wait_add_deadline(wait, 0);
}

static bool hurry(Activity *activity)
{
    GameSession *game = (GameSession *)activity;
    bool hurried = game->back_end->hurry && game->back_end->hurry(game);
    if (hurried)
        follow(game);
    return hurried;
}

static void set_paused(Activity *activity, bool paused)
{
    GameSession *game = (GameSession *)activity;
    if (game->back_end->set_paused)
        game->back_end->set_paused(game, paused);
    game->turn_told &= !paused;
    debriefing_set_paused(&game->debriefing, &game->match->game, paused);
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
    debrief_free(&game->debriefing.debrief);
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
    return game_shows_estimate(&status, activity);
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
    if (status.stage != STAGE_OVER)
        game_words_unrated_line(&status, text);
    game_words_turn(&status, text);
}

static const ActivityType type = {.screen = IN_GAME,
                                  .handle = handle,
                                  .work = work,
                                  .add_waits = add_waits,
                                  .is_busy = is_busy,
                                  .hurry = hurry,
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
    game->debriefing.profile = profile;
    game->computer = computer_new(&profile->models, profile->computer_seed);
    game->announces_remarks = profile->messages.face->narrated;
    return game;
}

void game_session_begin(GameSession *game, const Match *match)
{
    game->match = match;
    game->ended = match->phase == PHASE_OVER;
    game->activity.never_pauses = !game_session_status(game).allows.pause;
    activity_show(&game->activity, &match->game);
}
