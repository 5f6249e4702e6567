#include "session/game/viewing.h"

#include "session/common/describe.h"
#include "session/common/rating_words.h"
#include "session/game/game_words.h"

static bool is_playing(const GameStatus *status)
{
    return !status->watching && status->stage != STAGE_OVER && status->stage != STAGE_NO_OPPONENT;
}

void game_add_contexts(const GameStatus *status, Contexts *contexts)
{
    const Capabilities *allows = &status->allows;
    bool *has = contexts->has;
    bool seated = !status->watching;
    has[IN_RESULT] = status->stage == STAGE_OVER;
    has[AWAITING_OPPONENT] = seated && status->stage == STAGE_NO_OPPONENT;
    has[IN_PLAY] = is_playing(status) && status->match->phase == PHASE_PLAYING;
    has[IN_COUNT] = is_playing(status) && status->match->phase == PHASE_COUNTING;
    has[WITH_SEAT_OFFER] = status->offers_seat;
    has[WATCHING] = status->watching && !status->offers_seat;

    has[WITH_AIDS] = has[IN_PLAY] && allows->aids;
    has[WITH_UNDO] = has[IN_PLAY] && allows->undo == ALLOWED;
    has[WITH_UNDO_BY_CONSENT] = has[IN_PLAY] && allows->undo == BY_CONSENT;
    has[WITH_COUNT] = has[IN_COUNT] && allows->count == ALLOWED;
    has[WITH_COUNT_BY_CONSENT] = has[IN_COUNT] && allows->count == BY_CONSENT;
    has[WITH_REMATCH] = seated && allows->rematch == ALLOWED;
    has[WITH_REMATCH_BY_CONSENT] = seated && has[IN_RESULT] && allows->rematch == BY_CONSENT;
    has[WITH_TALK] = seated && allows->talk;
    has[WITH_WATCHERS_TALK] = has[WATCHING] && allows->talk;
    has[allows->pause ? WITH_PAUSE : WITHOUT_PAUSE] = true;

    has[WITH_UNDO_REQUEST] = has[IN_PLAY] && game_awaits_answer(status);
    has[WITH_SUGGESTION] = has[IN_RESULT] && status->has_suggestion;
    has[WITH_ENGINE_TROUBLE] = has[IN_PLAY] && status->engine != ENGINE_FINE;
    has[WITH_UNAPPROVED_ENGINE] = status->engine == ENGINE_UNAPPROVED;
    has[WITH_WARNING] = has[IN_PLAY] && status->coach_state == COACH_WARNING;
    has[WITH_ADVICE] = has[WITH_WARNING] || (has[IN_PLAY] && status->coach_state == COACH_HINTING);
}

bool game_shows_estimate(const GameStatus *status, const Profile *profile)
{
    return game_shows_aids(status) &&
           (profile_is_on(profile, TOGGLE_TERRITORY) || game_hints_pass(status));
}

/* False unless the game is being counted, or was. */
static bool count(const Match *match, Score *score)
{
    if (!match->marked || (match->phase != PHASE_COUNTING && match->ending != ENDING_COUNT))
        return false;
    score_game(score, &match->game, &match->dead);
    return true;
}

static void label_advice(const GameStatus *status, Label labels[POINT_LIMIT])
{
    const Board *board = &status->match->game.board;
    const Coach *coach = status->coach;
    if (status->coach_state == COACH_HINTING) {
        describe_mark_reason(board, &coach->hints[0].reason, labels);
        for (int i = 0; i < coach->hint_count; i++)
            labels[coach->hints[i].line.moves[0]] = (Label){{(char)('a' + i)}};
    } else if (status->coach_state == COACH_WARNING) {
        describe_mark_reason(board, &coach->warning, labels);
        labels[coach->move] = (Label){"?"};
    }
}

static void label_eye(const GameStatus *status, Point cursor, Label labels[POINT_LIMIT])
{
    const Board *board = &status->match->game.board;
    PointSet shown;
    Text unused = {0};
    game_words_death(status, cursor, &shown, &unused);
    FOR_EACH_POINT (point, board->size)
        if (shown.has[point] && board_at(board, point) == EMPTY)
            labels[point] = (Label){"□"};
    text_free(&unused);
}

void game_view_board(const GameStatus *status, const Activity *activity, BoardView *board)
{
    const Estimate *estimate = activity->profile->estimate;
    Score score;
    if (status->line) {
        shown_line_view(status->line, board);
        board->cursor = NO_POINT;
        board->coordinates = true;
        return;
    }
    board->cursor = is_playing(status) ? activity->cursor : NO_POINT;
    board->previews = status->stage == STAGE_OWN_TURN;
    board->liberties &= game_shows_aids(status);
    label_advice(status, board->labels);
    label_eye(status, board->cursor, board->labels);
    if (count(status->match, &score)) {
        board->dead = status->match->dead;
        board_view_set_owners(board, score.owner, false);
    } else if (game_shows_estimate(status, activity->profile) && estimate->ready) {
        board->dead = game_dead_stones(status) ? *game_dead_stones(status) : (PointSet){0};
        board_view_set_owners(board, estimate->owner, true);
    }
}

static void add_players(const GameStatus *status, Text texts[GAME_TEXTS])
{
    game_words_player(status, BLACK, &texts[GAME_BLACK]);
    game_words_player(status, WHITE, &texts[GAME_WHITE]);
    if (status->color != EMPTY)
        text_printf(&texts[GAME_OPPONENT], status->remote ? "v. %s" : "%s",
                    text_string(&texts[status->color == BLACK ? GAME_WHITE : GAME_BLACK]));
    game_describe(status, SUBJECT_WATCHERS, &texts[GAME_WATCHERS]);
    if (status->watchers > 1)
        text_printf(&texts[GAME_WATCHERS_IN_BRIEF], "%d are watching", status->watchers);
}

static void add_notes(const GameStatus *status, Point cursor, Text texts[GAME_TEXTS])
{
    PointSet unused;
    if (status->allows.aids && game_words_death(status, cursor, &unused, &texts[GAME_DEATH]) &&
        status->stage == STAGE_COUNT)
        face_fill(status->face, &texts[GAME_DEATH], " {undo} plays it out.");
    if (status->save_error && !status->remote)
        text_add(&texts[GAME_ALERTS], "Not being saved\n");
    if (game_shows_aids(status))
        describe_ataris(&status->match->game.board, &texts[GAME_ALERTS]);
    if (status->has_suggestion)
        game_words_suggestion(status, &texts[GAME_SUGGESTION]);
    if (status->rating)
        rating_words_news(status->rating, &texts[GAME_NEW_RANK]);
    if (status->forgoes_rating)
        text_add(&texts[GAME_UNRATED], GAME_WORDS_UNRATED);
}

void game_view_make(const GameStatus *status, const Activity *activity, GameView *view)
{
    Text *texts = view->texts;
    *view = (GameView){
        .match = status->match,
        .over = status->stage == STAGE_OVER,
        .own_turn = status->stage == STAGE_OWN_TURN,
        .has_talk = status->allows.talk,
        .engine_failed = status->engine == ENGINE_FAILED,
        .coach_warns = status->coach_state == COACH_WARNING,
        .shows_progress = status->stage == STAGE_THINKING ||
                          (status->stage == STAGE_DEAD_STONES && status->allows.count == ALLOWED),
        .progress = status->progress,
        .estimate =
            game_shows_estimate(status, activity->profile) ? activity->profile->estimate : NULL,
        .cursor = is_playing(status) ? activity->cursor : NO_POINT,
    };
    view->counted = count(status->match, &view->score);
    game_words_headline(status, &texts[GAME_HEADLINE]);
    game_words_prompt(status, &texts[GAME_PROMPT]);
    game_words_advice(status, "\n", &texts[GAME_ADVICE]);
    if (status->match->phase == PHASE_PLAYING)
        game_words_advice(status, "; ", &texts[GAME_ADVICE_IN_BRIEF]);
    add_players(status, texts);
    add_notes(status, view->cursor, texts);
    game_describe(status, SUBJECT_PLACE, &texts[GAME_PLACE]);
    game_describe(status, SUBJECT_TALK, &texts[GAME_TALK]);
    game_describe(status, SUBJECT_LAST_REMARK, &texts[GAME_LAST_REMARK]);
    if (status->engine == ENGINE_UNAPPROVED)
        game_words_engine_question(status, &texts[GAME_ENGINE_QUESTION]);
}

void game_view_free(GameView *view)
{
    for (int i = 0; i < GAME_TEXTS; i++)
        text_free(&view->texts[i]);
}
