#include "session/game/local_game.h"

#include "base/numbers.h"
#include "play/match_runner.h"
#include "session/common/describe.h"
#include "session/common/reviews.h"
#include "session/game/counting.h"
#include "session/game/game_words.h"

typedef struct {
    GameSession game;
    Match match;
    MatchRunner runner;
    Coach coach;
    ShownLine line;
    uint32_t saved_revision;
    bool has_file;
    bool engine_declined;
    uint32_t
        offered_at;  /* the revision at which the computer offered to resign, which it does once */
    Seconds tick_at; /* when a clock, or the time that the engine has taken, reads differently */
} LocalGame;

static Profile *profile_of(const LocalGame *local)
{
    return local->game.activity.profile;
}

static Messages *messages_of(const LocalGame *local)
{
    return &profile_of(local)->messages;
}

static bool is_own_turn(const Match *match)
{
    return match->phase == PHASE_PLAYING && match_is_person(match, match->game.board.to_move);
}

static Seconds engine_wait(const LocalGame *local)
{
    return local->runner.job == JOB_ASKING ? clock_now() - local->runner.started : 0;
}

static EngineState engine_state(const LocalGame *local)
{
    const Match *match = &local->match;
    if (match->setup.opponent != OPPONENT_ENGINE || match->phase != PHASE_PLAYING)
        return ENGINE_FINE;
    if (profile_of(local)->quota.guest)
        return is_own_turn(match) ? ENGINE_FINE : ENGINE_FAILED;
    if (!local->runner.limits.may_run_engine)
        return local->engine_declined ? ENGINE_DECLINED : ENGINE_UNAPPROVED;
    if (local->runner.engine_failed)
        return ENGINE_FAILED;
    return engine_wait(local) >= SLOW_ENGINE_SECONDS ? ENGINE_SLOW : ENGINE_FINE;
}

/* One that is on, and so helps with the next move. The line mode has only the coach. */
static Aid aid_in_use(const LocalGame *local)
{
    const bool *aids = local->game.activity.aids;
    if (aids[TOGGLE_COACH])
        return AID_COACH;
    if (messages_of(local)->face->narrated)
        return AID_UNNAMED;
    return aids[TOGGLE_TERRITORY]   ? AID_ESTIMATE
           : aids[TOGGLE_LIBERTIES] ? AID_LIBERTIES
                                    : AID_UNNAMED;
}

static bool offers_to_resign(const LocalGame *local)
{
    return local->offered_at > 0 && local->offered_at == local->match.revision &&
           local->coach.state == COACH_IDLE;
}

static void report(const GameSession *game, GameStatus *status)
{
    static const Error no_engine_for_guests = {"A guest cannot run an engine."};
    const LocalGame *local = (const LocalGame *)game;
    const Match *match = &local->match;
    const Storage *storage = &profile_of(local)->storage;
    Result result;
    if (is_own_turn(match)) {
        status->stage = STAGE_OWN_TURN;
    } else if (match->phase == PHASE_PLAYING &&
               (local->runner.job == JOB_THINKING || local->runner.job == JOB_PAUSING)) {
        status->stage = STAGE_THINKING;
        status->progress =
            local->runner.job == JOB_THINKING ? computer_progress(game->computer) : 0;
    } else if (match->phase == PHASE_PLAYING && local->runner.job == JOB_ASKING) {
        status->stage = STAGE_ASKING;
    }
    status->allows = (Capabilities){
        .aids = true, .pause = true, .undo = ALLOWED, .count = ALLOWED, .rematch = ALLOWED};
    status->color = match_own_color(match);
    status->save_error = storage->failing ? &storage->error : NULL;
    status->engine = engine_state(local);
    status->engine_error = status->guest ? &no_engine_for_guests : &local->runner.engine_error;
    status->engine_wait = engine_wait(local);
    status->coach = &local->coach;
    status->line =
        local->line.kind != LINE_NONE && coach_has_advice(&local->coach) ? &local->line : NULL;
    status->coach_state = local->coach.state;
    bool counts = result_of(match, &result);
    if (counts && rating_counts(&result) && !storage->failing && storage->rating.games > 0)
        status->rating = &storage->rating;
    status->unrated = result_why_unrated(match);
    status->aid = match->aid;
    if (status->unrated == RATED && match->phase == PHASE_PLAYING &&
        aid_in_use(local) != AID_UNNAMED) {
        status->unrated = UNRATED_HELP;
        status->aid = aid_in_use(local);
    }
    status->offers_to_resign = offers_to_resign(local);
    status->has_suggestion =
        counts && !match->matched &&
        suggestion_find(&storage->results, &storage->rating, &match->setup, &status->suggestion);
}

static void save(LocalGame *local)
{
    Profile *profile = profile_of(local);
    profile_save_game(profile, &local->match);
    local->saved_revision = local->match.revision;
    local->has_file = true;
    if (local->match.guided && local->match.phase == PHASE_OVER)
        profile_finish_lesson(profile, curriculum_guided_game(profile_curriculum(profile)));
}

/* The line mode starts a game by itself. Until the person moves, that must not displace the one
 * that they mean to continue. */
static bool is_unasked_for(const LocalGame *local)
{
    const Match *match = &local->match;
    return local->game.provisional && !local->has_file && match->phase == PHASE_PLAYING &&
           match->game.length == match->floor + 1 && is_own_turn(match) &&
           match->setup.opponent != OPPONENT_FRIEND;
}

/* Follows every change to the match, before anything is shown. */
static void settle(LocalGame *local)
{
    if (local->saved_revision != local->match.revision) {
        local->coach.state = COACH_IDLE;
        local->saved_revision = local->match.revision;
        if (!is_unasked_for(local))
            save(local);
    }
    if (local->runner.offers_to_resign && local->offered_at == 0 && is_own_turn(&local->match))
        local->offered_at = local->match.revision;
    local->runner.limits.pauses =
        messages_of(local)->face->live && profile_is_on(profile_of(local), TOGGLE_PAUSE);
    local->runner.limits.plays_out = rating_is_beginner(&profile_of(local)->storage.rating);
    match_runner_follow(&local->runner);
    local->tick_at = local->runner.ticked_at + match_next_tick(&local->match);
    if (local->runner.job == JOB_ASKING)
        local->tick_at =
            fmin(local->tick_at, local->runner.started + floor(engine_wait(local)) + 1);
}

static void narrate_move(const LocalGame *local)
{
    Text *text = messages_narration(messages_of(local));
    describe_last_move(&local->match.game, TENSE_PRESENT, text);
    text_add_char(text, '\n');
    describe_new_ataris(&local->match.game.board, text);
}

static void note_help(LocalGame *local, Aid aid)
{
    match_note_help(&local->match, aid);
    /* Help alone does not make a game worth keeping. */
    if (!local->has_file && local->match.game.length == local->match.floor)
        local->saved_revision = local->match.revision;
    settle(local);
}

static Rank rank_of_person(const LocalGame *local)
{
    return reviews_rank_in(profile_of(local), &local->match.setup);
}

/* True if the coach is to look at the move first. */
static bool holds_for_coach(LocalGame *local, Point point)
{
    const Game *game = &local->match.game;
    Coach *coach = &local->coach;
    bool coached = local->game.activity.aids[TOGGLE_COACH];
    if (game_check(game, game->board.to_move, point).legality != MOVE_LEGAL)
        return false;
    if (coach->state == COACH_WARNING && coach->move == point)
        coach_overrule(coach);
    if ((coach->state == COACH_WARNING || coach->state == COACH_CHECKING) && coach->move == point)
        return coach->state == COACH_CHECKING;
    if (aid_in_use(local) != AID_UNNAMED)
        note_help(local, aid_in_use(local));
    if (coached)
        coach_check(coach, game, point, rank_of_person(local));
    return coached;
}

static void flip(LocalGame *local, Point stone)
{
    Match *match = &local->match;
    Messages *messages = messages_of(local);
    if (!match->marked) {
        messages_say(messages, "One moment: finding the dead stones.");
    } else if (!is_stone(board_at(&match->game.board, stone))) {
        messages_say_on_screen(
            messages,
            "Choose a stone to mark its group dead or alive, or {press} {accept_count} to count.");
        messages_narrate(
            messages, "Name a stone to mark its group dead or alive, or {press} {accept_count}.");
    } else {
        match_flip(match, stone);
        messages_narrate(messages,
                         match->dead.has[stone] ? "The group at %s is now dead."
                                                : "The group at %s is now alive.",
                         point_name(stone).text);
    }
}

static void refuse_out_of_turn(const LocalGame *local)
{
    messages_say(messages_of(local), "It is %s's turn.",
                 color_name(local->match.game.board.to_move));
}

static void place_handicap_stone(LocalGame *local, Point point)
{
    Messages *messages = messages_of(local);
    Error why;
    if (!match_play(&local->match, point, &why)) {
        messages_warn(messages, "%s", why.text);
    } else {
        Text *text = messages_narration(messages);
        describe_handicap_stone(point, text);
        text_add_char(text, '\n');
    }
}

static void play(LocalGame *local, Point point)
{
    Error why;
    if (local->match.phase == PHASE_COUNTING)
        flip(local, point);
    else if (!is_own_turn(&local->match))
        refuse_out_of_turn(local);
    else if (match_stones_to_place(&local->match) > 0)
        place_handicap_stone(local, point);
    else if (holds_for_coach(local, point))
        return;
    else if (match_play(&local->match, point, &why))
        narrate_move(local);
    else
        messages_warn(messages_of(local), "%s", why.text);
}

static void undo(LocalGame *local)
{
    Messages *messages = messages_of(local);
    bool held = local->coach.state == COACH_WARNING || local->coach.state == COACH_CHECKING;
    size_t length = local->match.game.length;
    local->coach.state = COACH_IDLE;
    if (held) {
        messages_narrate(messages, "The move was not played.");
        return;
    }
    if (!match_undo(&local->match)) {
        messages_say(messages, "There is nothing to undo.");
        return;
    }
    int moves = (int)(length - local->match.game.length);
    if (match_stones_to_place(&local->match) > 0)
        messages_narrate(messages, moves > 0 ? "Took back a handicap stone, and White's move."
                                             : "Took back a handicap stone.");
    else
        messages_narrate(messages, PLURAL(moves, "Took back %s move.", "Took back %s moves."),
                         number_name(moves).text);
}

static void advise(LocalGame *local, Command command)
{
    const Game *game = &local->match.game;
    Point point = command.argument == NO_POINT ? local->game.activity.cursor : command.argument;
    Ruling ruling = game_check(game, game->board.to_move, point);
    if (command.action == ACTION_WHAT_IF && ruling.legality != MOVE_LEGAL) {
        Error why;
        ruling_explain(ruling, point, &why);
        messages_warn(messages_of(local), "%s", why.text);
        return;
    }
    note_help(local, AID_HINT);
    if (command.action == ACTION_WHAT_IF)
        coach_weigh(&local->coach, game, point, rank_of_person(local));
    else
        coach_seek_hints(&local->coach, game, rank_of_person(local));
}

static void hint(LocalGame *local, Command command)
{
    if (local->match.phase != PHASE_PLAYING) {
        messages_say(messages_of(local), "Both players have passed. {Press} {accept_count} to "
                                         "accept the count, or {undo} to play on.");
    } else if (is_own_turn(&local->match)) {
        advise(local, command);
    } else if (command.deliberate) {
        refuse_out_of_turn(local);
    }
}

static void play_hint(LocalGame *local, char letter)
{
    const Coach *coach = &local->coach;
    if (coach->state == COACH_HINTING && letter - 'a' < coach->hints.count)
        play(local, coach->hints.list[letter - 'a'].line.moves[0]);
    else
        messages_say(messages_of(local), "No hint has that letter.");
}

static void narrate_line(const LocalGame *local, bool begins)
{
    const ShownLine *line = &local->line;
    Text *text = messages_narration(messages_of(local));
    if (line->kind == LINE_NONE) {
        text_add(text, "The board shows the game.");
    } else if (begins) {
        shown_line_describe(line, 0, line->count, text);
        face_fill(messages_of(local)->face, text, "\n" SHOWN_LINE_HOW_TO_STEP);
    } else {
        shown_line_describe_step(line, text);
    }
    text_add_char(text, '\n');
}

static void show_line(LocalGame *local, int steps)
{
    Messages *messages = messages_of(local);
    ShownLine *line = &local->line;
    bool begins = line->kind == LINE_NONE;
    if (!coach_has_advice(&local->coach)) {
        messages_say(messages, "There is a line to show after a hint, a warning or {what_if}.");
        return;
    }
    if (!begins) {
        line->shown = min_int(line->shown + steps, line->count);
        line->kind = line->shown > 0 ? line->kind : LINE_NONE;
    } else if (steps > 0) {
        Variation moves = coach_line(&local->coach);
        shown_line_start(line, local->coach.state == COACH_HINTING ? LINE_BETTER : LINE_REFUTATION,
                         &local->match.game.board, moves.moves, moves.count);
    }
    narrate_line(local, begins);
}

static void count(LocalGame *local, Command command)
{
    Messages *messages = messages_of(local);
    GameStatus status = game_session_status(&local->game);
    if (local->match.phase != PHASE_COUNTING) {
        messages_say(messages, local->game.activity.aids[TOGGLE_TERRITORY]
                                   ? "The count begins when both players pass."
                                   : "The count begins when both players pass. {Press} {estimate} "
                                     "for an estimate now.");
    } else if (counting_kills_living_group(&status) && !command.deliberate &&
               !messages_confirm(messages, command.key)) {
        messages_warn(messages, "A living group is marked dead. {Press} %s again to count it so.",
                      command.key);
    } else {
        if (local->match.setup.opponent == OPPONENT_COMPUTER && counting_wins_by_marks(&status))
            match_note_help(&local->match, AID_MARKS);
        match_accept_count(&local->match);
    }
}

/* False if nothing was asked. */
static bool answer(LocalGame *local, bool yes)
{
    if (engine_state(local) == ENGINE_UNAPPROVED) {
        if (yes)
            profile_approve_engine(profile_of(local), local->match.setup.engine);
        local->runner.limits.may_run_engine = yes;
        local->engine_declined = !yes;
        match_runner_restart_engine(&local->runner);
        return true;
    }
    if (offers_to_resign(local)) {
        local->offered_at = UINT32_MAX;
        if (yes)
            match_resign(&local->match, opponent(local->match.person));
        return true;
    }
    if (local->coach.state != COACH_WARNING)
        return false;
    if (yes)
        play(local, local->coach.move);
    else
        undo(local);
    return true;
}

static void carry_out(LocalGame *local, Command command)
{
    switch (command.action) {
    case ACTION_PLAY:
        play(local, command.argument);
        break;
    case ACTION_PLAY_LETTER:
        play_hint(local, (char)command.argument);
        break;
    case ACTION_UNDO:
        undo(local);
        break;
    case ACTION_HINT:
    case ACTION_WHAT_IF:
        hint(local, command);
        break;
    case ACTION_ESTIMATE:
        note_help(local, AID_ESTIMATE);
        break;
    case ACTION_SHOW_LINE:
    case ACTION_STEP_ON:
    case ACTION_STEP_BACK:
        show_line(local, command.action == ACTION_STEP_BACK ? -1 : 1);
        break;
    case ACTION_LEAVE:
        narrate_line(local, false);
        break;
    case ACTION_ACCEPT_COUNT:
        count(local, command);
        break;
    case ACTION_RESIGN:
        if (aid_in_use(local) != AID_UNNAMED && local->match.phase == PHASE_PLAYING)
            match_note_help(&local->match, aid_in_use(local));
        match_resign(&local->match, match_acting_color(&local->match));
        break;
    case ACTION_RESTART_ENGINE:
        local->engine_declined = local->game.turn_told = false;
        match_runner_restart_engine(&local->runner);
        break;
    default:
        if (command.action != ACTION_YES && command.action != ACTION_NO)
            messages_say(messages_of(local),
                         "That is for a game at a table. {Press} {help} for the commands.");
        else if (!answer(local, command.action == ACTION_YES))
            messages_say(messages_of(local),
                         "Nothing has been asked. {Press} {help} for the commands.");
    }
}

static void handle(GameSession *game, Command command)
{
    LocalGame *local = (LocalGame *)game;
    Messages *messages = messages_of(local);
    match_runner_tick(&local->runner);
    /* A point of the shown line is not a point of the game, unless it was named. */
    if (command.action == ACTION_PLAY && command.argument != PASS && !command.deliberate &&
        game_session_status(game).line)
        command.action = ACTION_LEAVE;
    if (command.action != ACTION_STEP_ON && command.action != ACTION_STEP_BACK)
        local->line.kind = LINE_NONE;
    if (local->match.phase == PHASE_OVER)
        messages_narrate(messages, "The game is over. {Press} {new_game} for another, or {quit}.");
    else
        carry_out(local, command);
    settle(local);
}

static bool mark_dead_stones(GameSession *game, const PointSet *dead)
{
    LocalGame *local = (LocalGame *)game;
    if (!messages_of(local)->warning)
        messages_expire(messages_of(local));
    match_mark(&local->match, dead);
    settle(local);
    return true;
}

static void run_coach(LocalGame *local, Seconds until)
{
    Coach *coach = &local->coach;
    Messages *messages = messages_of(local);
    Error unused;
    coach_work(coach, until);
    GameStatus status = game_session_status(&local->game);
    if (coach->state == COACH_CONTENT)
        match_play(&local->match, coach->move, &unused);
    else if (coach->state == COACH_HINTING)
        game_words_hints(&status, messages_narration(messages));
}

static void work(GameSession *game, Seconds until)
{
    LocalGame *local = (LocalGame *)game;
    Messages *messages = messages_of(local);
    size_t length = local->match.game.length;
    match_runner_tick(&local->runner);
    if (clock_now() >= local->tick_at)
        messages_note_change(messages, CHANGE_MINOR);
    if (coach_is_busy(&local->coach) && local->match.phase == PHASE_PLAYING)
        run_coach(local, until);
    else
        match_runner_work(&local->runner, until);
    if (local->runner.job == JOB_THINKING)
        messages_note_progress(messages);
    /* "It is White's turn" and the like are out of date now, but a warning must still be read. */
    if (local->saved_revision != local->match.revision && !messages->warning)
        messages_expire(messages);
    settle(local);
    if (local->match.game.length > length)
        narrate_move(local);
}

static bool hurry(GameSession *game)
{
    LocalGame *local = (LocalGame *)game;
    bool waits = local->runner.job == JOB_PAUSING;
    local->runner.due = 0;
    if (waits)
        work(game, 0);
    return waits;
}

static void add_waits(const GameSession *game, Wait *wait)
{
    const LocalGame *local = (const LocalGame *)game;
    wait_add_deadline(wait, local->tick_at);
    if (local->runner.job == JOB_ASKING)
        gtp_link_add_waits(&local->runner.link, wait);
    else if (local->runner.job == JOB_PAUSING)
        wait_add_deadline(wait, local->runner.due);
    else if (local->runner.job != JOB_NONE || coach_is_busy(&local->coach))
        wait_add_deadline(wait, 0);
}

static void set_paused(GameSession *game, bool paused)
{
    LocalGame *local = (LocalGame *)game;
    if (!paused) {
        match_runner_resume(&local->runner);
        settle(local);
        return;
    }
    /* The time used on this turn is no change to the match, but it must not be forgotten. */
    bool timed = match_is_timed(&local->match);
    match_runner_tick(&local->runner);
    if (timed && (local->has_file || local->match.phase == PHASE_OVER))
        save(local);
}

static void close_game(GameSession *game)
{
    LocalGame *local = (LocalGame *)game;
    match_runner_free(&local->runner);
    coach_free(&local->coach);
    match_free(&local->match);
}

static const GameBackEnd back_end = {.handle = handle,
                                     .mark_dead_stones = mark_dead_stones,
                                     .work = work,
                                     .hurry = hurry,
                                     .add_waits = add_waits,
                                     .report = report,
                                     .set_paused = set_paused,
                                     .close = close_game};

void local_game_narrate_start(const GameSession *game)
{
    const LocalGame *local = (const LocalGame *)game;
    Text *text = messages_narration(messages_of(local));
    const Match *match = &local->match;
    describe_terms(match, text);
    text_add_char(text, '.');
    if (match->setup.opponent != OPPONENT_FRIEND) {
        Text name = {0};
        match_name_opponent(match, &name);
        text_printf(text, " You are %s, against %s.", color_name(match->person), name.bytes);
        text_free(&name);
    }
    text_add_char(text, '\n');
    if (match->game.board.empty_count < match->setup.size * match->setup.size)
        describe_stones(&match->game.board, text);
    if (game_move_number(&match->game) > 0)
        narrate_move(local);
}

GameSession *local_game_open(Profile *profile, const Match *match, const GameFile *file)
{
    LocalGame *local = game_session_new(sizeof *local, &back_end, profile);
    const Quota *quota = &profile->quota;
    local->match = *match;
    local->saved_revision = match->revision;
    local->has_file = file != NULL;
    if (!match_meet_network(&local->match, profile->models.evaluator.name) && file)
        messages_warn(&profile->messages,
                      "This game was against the %s network, and goes on against the %s one.",
                      match->network[0] ? match->network : "built-in",
                      local->match.network[0] ? local->match.network : "built-in");
    bool *coached = &local->game.activity.aids[TOGGLE_COACH];
    *coached = match->guided || (*coached && match->setup.opponent != OPPONENT_FRIEND);
    local->coach.models = &profile->models;
    local->game.activity.line = &local->line;
    RunnerLimits limits = {
        .thinking = quota->guest ? quota->thinking : NEVER,
        .may_ponder = !quota->guest && profile->messages.face->live,
        .may_run_engine = profile_approves_engine(profile, match->setup.engine),
    };
    match_runner_init(&local->runner, &local->match, local->game.computer, limits);
    storage_begin(&profile->storage, file);
    game_session_begin(&local->game, &local->match);
    return &local->game;
}

bool local_game_is_unfinished(const GameSession *game)
{
    const LocalGame *local = (const LocalGame *)game;
    return local->match.phase != PHASE_OVER && (local->has_file || local->match.game.length > 1);
}

bool local_game_is_untouched(const GameSession *game)
{
    const Match *match = game->match;
    return match->setup.opponent == OPPONENT_COMPUTER && !match->from_record && !match->guided &&
           !((const LocalGame *)game)->has_file;
}
