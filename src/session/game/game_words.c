#include "session/game/game_words.h"

#include "base/utf8.h"
#include "session/common/describe.h"
#include "session/common/rating_words.h"
#include "session/game/counting.h"
#include "teach/tips.h"

#define DISPLACED "You have taken your seat at another terminal. This one now watches."
#define PLAYS_ON "%s plays on. Pass again once your borders are closed."
#define NONE_MARKED                                                                                \
    "Both passed. Mark any dead groups yourself, by click or {select}. Then {press} "              \
    "{accept_count}."
#define HOW_TO_MARK                                                                                \
    "Both passed. Click or {select} marks a group dead or alive. Then {press} {accept_count}."

/* Nothing proposes the dead stones of a game on the server. */
static bool is_unmarked(const GameStatus *status)
{
    return status->on_server && memcmp(&status->match->dead, &(PointSet){0}, sizeof(PointSet)) == 0;
}

static Color mover(const GameStatus *status)
{
    return status->match->game.board.to_move;
}

static bool follows_pass(const GameStatus *status)
{
    return status->match->game.board.last == PASS;
}

/* The computer has answered the person's pass with a move. */
static bool follows_ignored_pass(const GameStatus *status)
{
    const Board *board = &status->match->game.board;
    return status->stage == STAGE_OWN_TURN && status->match->setup.opponent == OPPONENT_COMPUTER &&
           board->before_last == PASS && board->last != PASS;
}

static const char *after_pass(const GameStatus *status)
{
    return rules_count_every_stone(status->match->game.rules)
               ? "Capture any dead stones before you pass too: all that stay count."
               : "Pass too to end the game and count, or play on.";
}

/* False unless Black is placing the handicap. The caller ends the sentence. */
static bool add_placing(const GameStatus *status, Text *text)
{
    int left = match_stones_to_place(status->match);
    if (left > 0 && left < status->match->game.handicap)
        text_printf(text,
                    PLURAL(left, "Black to place %d more handicap stone",
                           "Black to place %d more handicap stones"),
                    left);
    else if (left > 0)
        text_printf(text, "Black to place %d handicap stones", left);
    return left > 0;
}

void game_words_result(const GameStatus *status, Text *text)
{
    if (!game_describe(status, SUBJECT_RESULT, text))
        match_describe_result(status->match, text);
}

void game_words_suggestion(const GameStatus *status, Text *text)
{
    rating_words_suggestion(&status->suggestion, text);
    face_fill(status->face, text, " {Press} {yes}.");
}

/* Nothing in it may hide: a line break starts another command, and some characters take no room. */
void game_words_engine_question(const GameStatus *status, Text *text)
{
    text_add(text, "This game's file names a command to run as the opponent:\n\n");
    for (const char *at = status->match->setup.engine; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte == '\n')
            text_add(text, "\\n");
        else if (byte < ' ' || byte > '~')
            text_printf(text, "\\x%02x", byte);
        else
            text_add_char(text, *at);
    }
    text_add(text, "\n\nIt can do anything that you can. Run it only if you trust it.\n");
}

/* False if the engine is fine. */
static bool add_engine_trouble(const GameStatus *status, Text *text)
{
    if (status->engine == ENGINE_DECLINED)
        face_fill(status->face, text,
                  "The engine was not started. To be asked again, {press} {restart_engine}.");
    else if (status->engine == ENGINE_SLOW)
        face_printf(status->face, text,
                    "The engine has not answered for %.0f s. Wait, or {press} {restart_engine} to "
                    "restart it.",
                    status->engine_wait);
    return status->engine == ENGINE_DECLINED || status->engine == ENGINE_SLOW;
}

static void add_offer_to_resign(const GameStatus *status, Text *text)
{
    face_printf(
        status->face, text,
        "%s is far behind, and offers to resign. {Press} {yes} to accept, or play on to the count.",
        color_name(opponent(status->color)));
}

static void add_turn_in_play(const GameStatus *status, Text *text)
{
    const Face *face = status->face;
    bool called = status->remote && status->stage == STAGE_OWN_TURN;
    if (status->engine == ENGINE_UNAPPROVED) {
        game_words_engine_question(status, text);
        face_fill(face, text, "{Press} {yes} to run it, or {no}.");
    } else if (status->engine == ENGINE_FAILED) {
        utf8_add_printable(text, status->engine_error->text);
        face_fill(face, text, " {Press} {restart_engine} to start it again.");
    } else if (status->coach_state == COACH_WARNING) {
        game_words_advice(status, "", text);
        face_fill(face, text,
                  "\n{Press} {yes} to play it anyway, {no} to take it back, or {show_line} for "
                  "what follows.");
    } else if (status->coach_state == COACH_ANSWERING) {
        game_words_advice(status, "", text);
        face_fill(face, text,
                  "\nNothing has been played. {Press} {show_line} to step through that.");
    } else if (status->offers_to_resign) {
        add_offer_to_resign(status, text);
    } else if (game_awaits_answer(status)) {
        face_fill(face, text, "{Press} {yes} to grant the undo, or {no}.");
    } else if (add_placing(status, text)) {
        text_add(text, called ? ": your turn." : ".");
    } else if (!add_engine_trouble(status, text)) {
        text_printf(text, called ? "%s to play: your turn." : "%s to play.",
                    color_name(mover(status)));
        if (follows_pass(status) && !status->remote)
            text_printf(text, " %s", after_pass(status));
        else if (follows_ignored_pass(status))
            text_printf(text, " " PLAYS_ON, color_name(opponent(status->color)));
    }
    if (status->match->guided && status->coach_state == COACH_IDLE &&
        status->stage == STAGE_OWN_TURN && tips_is_new(status->match)) {
        text_add(text, "\nTip: ");
        tips_add(status->match, text);
    }
    text_add_char(text, '\n');
}

static const char *why_pass(const Coach *coach)
{
    return coach->borders_open
               ? "Some borders are open, but closing them would not change who wins."
               : "The areas are settled: a stone that came into one would die.";
}

/* Nothing unless a player has asked for one. */
static void add_rematch(const GameStatus *status, Text *text)
{
    const bool *asked = status->asks_rematch;
    Color other = opponent(status->color);
    if (status->watching || (!asked[BLACK] && !asked[WHITE]))
        return;
    if (status->away[other])
        text_printf(text, " %s has left.", color_name(other));
    else if (asked[other])
        face_printf(status->face, text, " %s asks for a rematch. {Press} {rematch} to play.",
                    color_name(other));
    else
        text_printf(text, " You have asked for a rematch. Now %s decides.", color_name(other));
}

void game_words_unrated_line(const GameStatus *status, Text *text)
{
    if (status->unrated == RATED || status->unrated == UNRATED_OPPONENT)
        return;
    rating_words_unrated(status->unrated, status->aid, text);
    text_add_char(text, '\n');
}

static void add_debrief(const GameStatus *status, Text *text)
{
    const Debrief *debrief = status->debrief;
    if (debrief->well.length > 0)
        text_printf(text, "Done well: %s\n", debrief->well.bytes);
    if (debrief->learn.length > 0)
        text_printf(text, "To learn: %s\n", debrief->learn.bytes);
    if (debrief->lesson)
        face_printf(status->face, text, "{Press} {lesson} for the lesson \"%s\".\n",
                    debrief->lesson);
}

static void add_ending_lines(const GameStatus *status, Text *text)
{
    if (!status->knows_result) {
        game_words_result(status, text);
        text_add_char(text, '\n');
    }
    if (status->rating) {
        rating_words_news(status->rating, text);
        text_add_char(text, '\n');
    }
    game_words_unrated_line(status, text);
    add_debrief(status, text);
    if (status->has_suggestion) {
        game_words_suggestion(status, text);
        text_add_char(text, '\n');
    }
    if (status->on_server)
        face_fill(status->face, text,
                  status->watching
                      ? "{Press} {review} to look back, or {leave} for the lobby.\n"
                      : "{Press} {review} to look back, {rematch}, or {leave} for the lobby.\n");
    if (status->allows.rematch == ALLOWED)
        face_fill(
            status->face, text,
            "{Press} {new_game} for another game, {review} to look back, {home}, or {quit}.\n");
}

void game_words_turn(const GameStatus *status, Text *text)
{
    Text piece = {0};
    if (status->displaced)
        text_add(text, DISPLACED "\n");
    game_describe(status, SUBJECT_ALERTS, text);
    if (status->stage == STAGE_OVER) {
        add_ending_lines(status, text);
    } else if ((status->earlier || status->asks_to_send) &&
               game_describe(status, SUBJECT_NOTICE, text)) {
        text_add_char(text, '\n');
    } else if (status->unsent != NO_POINT) {
        text_add(text, "The server has yet to answer.\n");
    } else if (status->offers_seat) {
        game_describe(status, SUBJECT_OFFER, text);
        face_fill(status->face, text, "\n{Press} {yes} to accept, or {leave}.\n");
    } else if (status->stage == STAGE_NO_OPPONENT) {
        game_describe(status, SUBJECT_AWAITED, &piece);
        text_printf(text, "Waiting for %s.\n", text_string(&piece));
    } else if (status->stage == STAGE_COUNT) {
        describe_count(status->match, !status->sealed, text);
        if (is_unmarked(status) && !status->watching)
            text_add(text, "No stones are marked for you: mark the dead ones yourself.\n");
        if (status->allows.aids)
            counting_words_marks(status, text);
        if (status->allows.count == ALLOWED || status->awaited)
            face_fill(
                status->face, text,
                "{Press} {accept_count} to accept, a point to mark its group dead or alive, or "
                "{undo} to play it out. {Press} {add_up} for the score step by step.\n");
    } else if (status->stage != STAGE_DEAD_STONES) {
        add_turn_in_play(status, text);
    }
    if (status->remote && status->save_error) {
        text_cut(&piece, 0);
        utf8_add_printable(&piece, status->save_error->text);
        text_printf(text, "Your own copy is not being saved: %s\n", text_string(&piece));
    }
    text_free(&piece);
}

void game_words_hints(const GameStatus *status, Text *text)
{
    const Coach *coach = status->coach;
    for (int i = 0; i < coach->hints.count; i++) {
        PointName move = point_name(coach->hints.list[i].line.moves[0]);
        Text merit = {0};
        hints_describe(&coach->hints, i, &merit);
        if (merit.length > 0)
            text_printf(text, i == 0 ? "Best: %s, which %s.\n" : "Or: %s, which %s.\n", move.text,
                        merit.bytes);
        else
            text_printf(text, i == 0 ? "Best: %s.\n" : "Or: %s.\n", move.text);
        text_free(&merit);
    }
    if (coach->hints.list[0].line.moves[0] != PASS)
        return;
    face_printf(status->face, text, "%s {Press} {estimate} for who has what.\n", why_pass(coach));
    counting_words_marks(status, text);
}

static const char *outcome(const GameStatus *status)
{
    const Match *match = status->match;
    if (match->winner == EMPTY)
        return match->ending == ENDING_VOID ? "Game over: no result" : "Game over: a draw";
    if (status->color == EMPTY)
        return match->winner == BLACK ? "Game over: Black wins" : "Game over: White wins";
    return match->winner == status->color ? "Game over: you win!" : "Game over: you lose";
}

void game_words_headline(const GameStatus *status, Text *text)
{
    const char *name = color_name(mover(status));
    if (status->stage == STAGE_OVER)
        text_add(text, outcome(status));
    else if (game_describe(status, SUBJECT_HEADLINE, text))
        return;
    else if (status->offers_seat)
        text_add(text, "Accept these terms?");
    else if (status->stage == STAGE_NO_OPPONENT)
        text_printf(text, "Waiting for %s", color_name(opponent(status->match->person)));
    else if (status->stage == STAGE_COUNT || status->stage == STAGE_DEAD_STONES)
        text_add(text, status->stage == STAGE_COUNT ? "Counting" : "Finding dead stones");
    else if (status->offers_to_resign)
        text_printf(text, "%s offers to resign", color_name(opponent(status->color)));
    else if (status->stage == STAGE_THINKING)
        text_printf(text, "%s is thinking", name);
    else if (status->stage == STAGE_ASKING)
        text_printf(text, "%s is thinking, %.0f s", name, floor(status->engine_wait));
    else if (status->engine == ENGINE_FAILED)
        text_add(text, "The engine has failed");
    else if (match_stones_to_place(status->match) > 0)
        text_add(text, "Black places the handicap");
    else
        text_printf(text, status->color == mover(status) ? "%s to play: your turn" : "%s to play",
                    name);
    if (status->watching && status->stage != STAGE_OVER && status->stage != STAGE_NO_OPPONENT)
        text_add(text, "; watching");
}

static bool add_coach_prompt(const GameStatus *status, Text *text)
{
    const char *sentence = NULL;
    if (status->line) {
        shown_line_describe_step(status->line, text);
        sentence = " Step with {line_back} and {line_on} or {press} {leave_line} for the game.";
    } else if (game_hints_pass(status)) {
        sentence = "The board shows who has what. Not convinced? Play on, and see.";
    } else if (status->coach_state == COACH_SEEKING) {
        sentence = "Looking for a hint...";
    } else if (status->coach_state == COACH_HINTING) {
        sentence = "{Press} {play_hint} to play the best move. Numbers are points lost against it.";
    } else if (status->coach_state == COACH_ANSWERING) {
        sentence = "Nothing has been played. {Press} {line_on} to see what would follow.";
    } else if (status->coach_state == COACH_CHECKING || status->coach_state == COACH_WEIGHING) {
        sentence = "The coach is looking at your move...";
    } else if (status->coach_state == COACH_WARNING) {
        sentence = "{Press} {undo} to choose again, {yes} to play it anyway, or {line_on} to see "
                   "what follows.";
    }
    if (sentence)
        face_fill(status->face, text, sentence);
    return sentence != NULL;
}

static void add_prompt_here(const GameStatus *status, Text *text)
{
    const Match *match = status->match;
    if (status->engine == ENGINE_FAILED) {
        face_printf(status->face, text,
                    "%s The game is kept; {press} {restart_engine} to restart the engine.",
                    status->engine_error->text);
        return;
    }
    if (status->offers_to_resign) {
        describe_last_move(&match->game, TENSE_PAST, text);
        text_add_space(text);
        add_offer_to_resign(status, text);
        return;
    }
    if (add_coach_prompt(status, text) || add_engine_trouble(status, text))
        return;
    if (add_placing(status, text))
        text_add(text, ". ");
    describe_last_move(&match->game, TENSE_PAST, text);
    if (follows_ignored_pass(status)) {
        text_printf(text, " " PLAYS_ON, color_name(opponent(status->color)));
        return;
    }
    if (status->stage != STAGE_OWN_TURN ||
        (!follows_pass(status) && match->game.length > match->floor + 1))
        return;
    text_add_space(text);
    face_fill(status->face, text,
              follows_pass(status) ? after_pass(status)
                                   : "Click a point, or use the arrows and {select}.");
}

static void add_remote_prompt(const GameStatus *status, Text *text)
{
    Color asker = status->asks_undo;
    if (asker != EMPTY && asker == status->color)
        text_printf(text, "You have asked %s to let you undo.", color_name(opponent(asker)));
    else if (asker != EMPTY && !status->watching && status->undo_count > 1)
        face_printf(status->face, text,
                    "%s asks to undo %d moves. {Press} {yes} to grant it, or {no} to refuse.",
                    color_name(asker), status->undo_count);
    else if (asker != EMPTY)
        face_printf(status->face, text,
                    status->watching
                        ? "%s asks to undo."
                        : "%s asks to undo. {Press} {yes} to grant it, or {no} to refuse.",
                    color_name(asker));
    else if (add_placing(status, text))
        text_add_char(text, '.');
    else
        game_describe(status, SUBJECT_NEWS, text);
    if (asker == EMPTY && status->stage == STAGE_OWN_TURN && follows_pass(status))
        text_printf(text, " %s", after_pass(status));
}

static void add_count_prompt(const GameStatus *status, Text *text)
{
    Color other = opponent(status->color);
    Score score;
    score_game(&score, &status->match->game, &status->match->dead);
    if (status->allows.count == ALLOWED && score.open)
        face_fill(status->face, text,
                  "Borders are still open where marked. {Press} {undo} to play on, or "
                  "{accept_count} to count.");
    else if (status->accepts_count[status->color])
        text_printf(text, "You have accepted the count. Now %s decides.", color_name(other));
    else if (status->color != EMPTY && status->accepts_count[other])
        face_printf(status->face, text,
                    "%s accepts the count. {Press} {accept_count} to agree, mark a group, or "
                    "{undo} to play on.",
                    color_name(other));
    else
        face_fill(status->face, text, is_unmarked(status) ? NONE_MARKED : HOW_TO_MARK);
}

void game_words_prompt(const GameStatus *status, Text *text)
{
    if (status->remote && status->save_error) {
        text_printf(text, "Your own copy of the game is not being saved: %s",
                    status->save_error->text);
    } else if (status->count_step != COUNT_WHOLE) {
        face_fill(
            status->face, text,
            "Adding up the score. {Press} {add_up} for the next step, or {add_back} to go back.");
    } else if (status->stage == STAGE_OVER) {
        game_words_result(status, text);
        add_rematch(status, text);
    } else if (game_describe(status, SUBJECT_NOTICE, text)) {
        return;
    } else if (status->offers_seat) {
        game_describe(status, SUBJECT_OFFER, text);
    } else if (status->displaced) {
        text_add(text, DISPLACED);
    } else if (status->stage == STAGE_NO_OPPONENT) {
        game_describe(status, SUBJECT_INVITATION, text);
    } else if (status->stage == STAGE_COUNT && !status->watching) {
        add_count_prompt(status, text);
    } else if (status->match->phase == PHASE_COUNTING) {
        text_add(text, "Both players passed.");
    } else {
        (status->remote ? add_remote_prompt : add_prompt_here)(status, text);
    }
}

static void add_tip(const GameStatus *status, Text *text)
{
    if (status->match->phase == PHASE_PLAYING)
        tips_add(status->match, text);
    else if (status->stage == STAGE_COUNT && status->count_step == COUNT_WHOLE)
        face_fill(status->face, text, "{Press} {add_up} to see how the score is added up.");
}

void game_words_advice(const GameStatus *status, const char *separator, Text *text)
{
    const Coach *coach = status->coach;
    if (status->coach_state == COACH_WARNING) {
        text_add(text, coach->move == PASS ? "Coach: It is too soon to pass. " : "Coach: ");
        if (!coach->verdict.reason.bears)
            text_printf(text, "This loses about %.0f points; better is %s. ",
                        (double)coach->verdict.loss.points,
                        point_name(coach->verdict.reason.better).text);
        explanation_describe(&coach->verdict, text);
    } else if (status->coach_state == COACH_ANSWERING) {
        explanation_describe_verdict(&coach->verdict, true, text);
    } else if (game_hints_pass(status)) {
        text_printf(text, "Hint: pass. %s", why_pass(coach));
    } else if (status->coach_state == COACH_HINTING) {
        for (int i = 0; i < coach->hints.count; i++) {
            Text merit = {0};
            hints_describe(&coach->hints, i, &merit);
            text_add(text, i ? separator : "");
            text_printf(text, merit.length > 0 ? "%c: %s %s" : "%c: %s", 'a' + i,
                        point_name(coach->hints.list[i].line.moves[0]).text, text_string(&merit));
            text_free(&merit);
        }
    } else if (status->match->guided) {
        add_tip(status, text);
    }
}

void game_words_player(const GameStatus *status, Color color, Text *text)
{
    const Match *match = status->match;
    if (color == status->color)
        text_add(text, "You");
    else if (status->remote && !match->names[color][0])
        text_add(text, "(free seat)");
    else if (status->remote)
        text_printf(text, "%s%s%s%s", match->names[color], match->ranks[color][0] ? " " : "",
                    match->ranks[color], status->away[color] ? " (away)" : "");
    else if (status->color != EMPTY)
        match_name_opponent(match, text);
}
