#include "session/game/viewing.h"

#include "session/common/describe.h"
#include "session/common/rating_words.h"
#include "session/game/counting.h"
#include "session/game/game_words.h"
#include "teach/reasons/marks.h"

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
    has[WITH_GOING_OVER] = status->remote && !status->on_server && status->stage == STAGE_OVER;
    has[WITH_WATCHERS_TALK] = has[WATCHING] && allows->talk;
    has[allows->pause ? WITH_PAUSE : WITHOUT_PAUSE] = true;

    has[WITH_COPIES] = !status->sealed;

    has[status->on_server ? ON_SERVER : OFF_SERVER] = true;
    has[WATCHING_ON_SERVER] = status->on_server && status->watching;
    has[AWAITING_RECEIPT] = status->unsent != NO_POINT && !status->asks_to_send;
    has[IN_PLAY_ON_SERVER] = status->on_server && has[IN_PLAY];
    has[WITH_EARLIER_MOVES] = status->on_server && status->match->phase == PHASE_PLAYING;
    has[IN_EARLIER_MOVE] = status->earlier != NULL;
    has[WITH_UNSENT_MOVE] = status->asks_to_send;

    has[WITH_UNDO_REQUEST] = has[IN_PLAY] && game_awaits_answer(status) && !status->asks_to_send;
    has[WITH_SCORE] = counting_score(status->match, &(Score){0});
    has[IN_ADDING_UP] = status->count_step != COUNT_WHOLE;
    has[IN_COACHS_LINE] = status->line != NULL;
    has[WITH_LESSON] = has[IN_RESULT] && status->debrief->lesson;
    has[WITH_OFFER_TO_RESIGN] = status->offers_to_resign;
    has[WITH_SUGGESTION] = has[IN_RESULT] && status->has_suggestion;
    has[WITH_ENGINE_TROUBLE] = has[IN_PLAY] && status->engine != ENGINE_FINE;
    has[WITH_UNAPPROVED_ENGINE] = status->engine == ENGINE_UNAPPROVED;
    has[WITH_WARNING] = has[IN_PLAY] && status->coach_state == COACH_WARNING;
    has[WITH_HINTS] = has[IN_PLAY] && status->coach_state == COACH_HINTING;
    has[WITH_ADVICE] = has[IN_PLAY] && status->coach && coach_has_advice(status->coach);
}

bool game_shows_estimate(const GameStatus *status, const Activity *activity)
{
    return game_shows_aids(status) && (activity->aids[TOGGLE_TERRITORY] || game_hints_pass(status));
}

static void mark_advice(const GameStatus *status, BoardView *board)
{
    const Coach *coach = status->coach;
    if (status->coach_state == COACH_HINTING) {
        board->marked = coach->hints.list[0].reason.marked;
        for (const Hint *hint = coach->hints.list; hint < coach->hints.list + coach->hints.count;
             hint++)
            board->candidates[board->candidate_count++] =
                (CandidateMark){.move = hint->line.moves[0], .loss = hint->loss};
    } else if (status->coach_state == COACH_WARNING || status->coach_state == COACH_ANSWERING) {
        board->marked = coach->verdict.reason.marked;
        board->labels[coach->move] = (Label){"?"};
    }
}

static void mark_eyes(const GameStatus *status, BoardView *board)
{
    PointSet shown;
    Text unused = {0};
    counting_words_mark(status, board->cursor, &shown, &unused);
    FOR_EACH_POINT (point, board->game->board.size)
        board->marked.has[point] |=
            shown.has[point] && board_at(&board->game->board, point) == EMPTY;
    text_free(&unused);
}

void game_view_board(const GameStatus *status, const Activity *activity, BoardView *board)
{
    const Estimate *estimate = activity->profile->estimate;
    if (status->line) {
        shown_line_view(status->line, board);
        board->cursor = NO_POINT;
        board->coordinates = true;
        return;
    }
    board->cursor = is_playing(status) && !status->earlier ? activity->cursor : NO_POINT;
    board->previews = status->stage == STAGE_OWN_TURN && status->unsent != activity->cursor;
    if (status->unsent > PASS && !status->earlier)
        board->labels[status->unsent] = (Label){"?"};
    board->liberties &= game_shows_aids(status);
    mark_advice(status, board);
    counting_view_board(status, board);
    if (status->allows.aids && status->count_step == COUNT_WHOLE)
        mark_eyes(status, board);
    if (game_shows_estimate(status, activity) && estimate->ready) {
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

static void add_count(const GameStatus *status, GameView *view)
{
    Text *text = &view->texts[GAME_DEATH];
    PointSet unused;
    if (status->count_step != COUNT_WHOLE) {
        counting_words_step(status->match, status->count_step, text);
        return;
    }
    if (view->counted && !status->match->result[0])
        describe_margin(&view->score, &view->texts[GAME_MARGIN]);
    Point stone =
        status->allows.aids ? counting_words_mark(status, view->cursor, &unused, text) : NO_POINT;
    if (stone == NO_POINT || status->stage != STAGE_COUNT)
        return;
    view->disputes_mark = marks_dispute(&status->match->dead, status->judged, stone);
    face_fill(status->face, text,
              view->disputes_mark ? " Choose it again to change the mark; {undo} plays it out."
                                  : " {undo} plays it out.");
}

static void add_notes(const GameStatus *status, Text texts[GAME_TEXTS])
{
    if (status->save_error && !status->remote)
        text_add(&texts[GAME_ALERTS], "Not being saved\n");
    game_describe(status, SUBJECT_ALERTS, &texts[GAME_ALERTS]);
    if (game_shows_aids(status))
        describe_ataris(&status->match->game.board, &texts[GAME_ALERTS]);
    if (status->has_suggestion)
        game_words_suggestion(status, &texts[GAME_SUGGESTION]);
    if (status->rating)
        rating_words_news(status->rating, &texts[GAME_NEW_RANK]);
    if (status->unrated != UNRATED_OPPONENT)
        rating_words_unrated(status->unrated, status->aid, &texts[GAME_UNRATED]);
    text_add(&texts[GAME_WELL], text_string(&status->debrief->well));
    text_add(&texts[GAME_LEARN], text_string(&status->debrief->learn));
    text_add(&texts[GAME_LESSON], status->debrief->lesson ? status->debrief->lesson : "");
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
        .shows_progress = (status->stage == STAGE_THINKING && status->progress > 0) ||
                          (status->stage == STAGE_DEAD_STONES && status->allows.count == ALLOWED),
        .progress = status->progress,
        .count_step = status->count_step,
        .debriefing = status->debrief->working,
        .estimate = game_shows_estimate(status, activity) ? activity->profile->estimate : NULL,
        .cursor = is_playing(status) ? activity->cursor : NO_POINT,
    };
    view->counted = counting_score(status->match, &view->score);
    game_words_headline(status, &texts[GAME_HEADLINE]);
    game_words_prompt(status, &texts[GAME_PROMPT]);
    game_words_advice(status, "\n", &texts[GAME_ADVICE]);
    if (status->match->phase == PHASE_PLAYING)
        game_words_advice(status, "; ", &texts[GAME_ADVICE_IN_BRIEF]);
    add_players(status, texts);
    add_count(status, view);
    add_notes(status, texts);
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
