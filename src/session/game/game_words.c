#include "session/game/game_words.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "session/common/describe.h"
#include "session/common/rating_words.h"
#include "teach/tips.h"

#include <string.h>

#define DISPLACED "You have taken your seat at another terminal. This one now watches."
#define HOW_TO_MARK "Both passed. Click or Enter marks a group dead or alive. Then press c."

enum { MOST_DEATHS_TOLD = 12 };

static Color mover(const GameStatus *status)
{
    return status->match->game.board.to_move;
}

static bool follows_pass(const GameStatus *status)
{
    return status->match->game.board.last == PASS;
}

static const char *after_pass(const GameStatus *status)
{
    return rules_count_every_stone(status->match->game.rules)
               ? "Capture any dead stones before you pass too: all that stay count."
               : "Pass too to end the game and count, or play on.";
}

/* False unless Black is placing the handicap. */
static bool add_placing(const GameStatus *status, Text *text)
{
    int left = match_stones_to_place(status->match);
    if (left > 0)
        text_printf(text, "Black to place %d%s handicap stone%s", left,
                    left < status->match->game.handicap ? " more" : "", plural(left));
    return left > 0;
}

static void add_result(const GameStatus *status, Text *text)
{
    if (status->table && status->match->ending == ENDING_VOID && table_is_broken(status->table))
        text_add(text, "No result: this table's files were removed or tampered with.");
    else if (status->table && !table_referee(status->table)->joined)
        text_add(text, "The table is closed.");
    else
        match_describe_result(status->match, text);
}

void game_words_suggestion(const Suggestion *suggestion, Text *text)
{
    const Setup *next = &suggestion->setup;
    if (suggestion->streak > 0)
        text_printf(text, "%d wins in a row. Ready for %s?", suggestion->streak,
                    level_name(next->level));
    else if (suggestion->adds_stones)
        text_printf(text, "%d losses in a row. Try a handicap of %d stones?", -suggestion->streak,
                    next->handicap);
    else
        text_printf(text, "%d losses in a row. Try %s?", -suggestion->streak,
                    level_name(next->level));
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

/* False if the engine is fine. `how` is "press e" or "type continue". */
static bool add_engine_trouble(const GameStatus *status, const char *how, Text *text)
{
    if (status->engine == ENGINE_DECLINED)
        text_printf(text, "The engine was not started. To be asked again, %s.", how);
    else if (status->engine == ENGINE_SLOW)
        text_printf(text, "The engine has not answered for %.0f s. Wait, or %s to restart it.",
                    status->engine_wait, how);
    return status->engine == ENGINE_DECLINED || status->engine == ENGINE_SLOW;
}

static void add_turn_in_play(const GameStatus *status, Text *text)
{
    if (status->engine == ENGINE_UNAPPROVED) {
        game_words_engine_question(status, text);
        text_add(text, "Type yes to run it, or no.");
    } else if (status->engine == ENGINE_FAILED) {
        utf8_add_printable(text, status->engine_error->text);
        text_add(text, " Type continue to start it again.");
    } else if (status->coach_state == COACH_WARNING) {
        game_words_advice(status, "", text);
        text_add(text,
                 "\nType yes to play it anyway, no to take it back, or show for what follows.");
    } else if (game_awaits_answer(status)) {
        text_add(text, "Type yes to grant the undo, or no.");
    } else if (add_placing(status, text)) {
        text_add(text, status->table && status->stage == STAGE_OWN_TURN ? ": your turn." : ".");
    } else if (status->table) {
        text_printf(text, "%s to play%s.", color_name(mover(status)),
                    status->stage == STAGE_OWN_TURN ? ": your turn" : "");
    } else if (!add_engine_trouble(status, "type continue", text)) {
        text_printf(text, "%s to play.", color_name(mover(status)));
        if (follows_pass(status))
            text_printf(text, " %s", after_pass(status));
    }
    if (status->match->guided && status->coach_state == COACH_IDLE &&
        status->stage == STAGE_OWN_TURN) {
        text_add(text, "\nTip: ");
        tips_add(status->match, false, text);
    }
    text_add_char(text, '\n');
}

/* A line for each of the largest dead groups. */
static void add_deaths(const Board *board, const PointSet *dead, Text *text)
{
    PointSet told = {0};
    for (int i = 0; i < MOST_DEATHS_TOLD; i++) {
        Point stone = group_largest_dead(board, dead, &told);
        if (stone == NO_POINT)
            return;
        group_explain_death(board, dead, stone, &told, text);
        text_add_char(text, '\n');
    }
}

bool game_words_death(const GameStatus *status, Point cursor, PointSet *shown, Text *text)
{
    const Board *board = &status->match->game.board;
    const PointSet *dead = game_dead_stones(status);
    *shown = (PointSet){0};
    if (!dead)
        return false;
    Point stone = dead->has[cursor] ? cursor : group_largest_dead(board, dead, shown);
    if (stone != NO_POINT)
        group_explain_death(board, dead, stone, shown, text);
    return stone != NO_POINT;
}

static const char *why_pass(const Coach *coach)
{
    return coach->borders_open
               ? "Some borders are open, but closing them would not change who wins."
               : "The areas are settled: a stone that came into one would die.";
}

static const char *awaited_player(const GameStatus *status)
{
    const char *invited = status->table ? status->table->ticket.snapshot.header.invited : "";
    return invited[0] ? invited : "a second player";
}

static void add_offer_of_seat(const GameStatus *status, Text *text)
{
    const Snapshot *snapshot = &status->table->ticket.snapshot;
    Color first = snapshot_color(snapshot, SEAT_FIRST);
    text_printf(text, "%s offers you %s: ", status->match->names[first],
                color_name(opponent(first)));
    describe_terms(status->match, text);
    text_add(text, status->table->visitor.ranked && snapshot->header.ranked ? ". " : ".");
    visitor_suggest_handicap(&status->table->visitor, &snapshot->header, text);
}

/* Nothing unless a player has asked for one. */
static void add_rematch(const GameStatus *status, Text *text)
{
    const bool *asked = table_referee(status->table)->rematch;
    Color other = opponent(status->color);
    if (status->watching || (!asked[BLACK] && !asked[WHITE]))
        return;
    if (!table_is_present(status->table, other))
        text_printf(text, " %s has left.", color_name(other));
    else if (asked[other])
        text_printf(text, " %s asks for a rematch. Press a to play.", color_name(other));
    else
        text_printf(text, " You have asked for a rematch. Now %s decides.", color_name(other));
}

void game_words_turn(const GameStatus *status, Text *text)
{
    if (status->displaced)
        text_add(text, DISPLACED "\n");
    if (status->stage == STAGE_OVER) {
        add_result(status, text);
        if (status->rating) {
            text_add_char(text, '\n');
            rating_words_news(status->rating, text);
        }
        if (status->forgoes_rating) {
            text_add_char(text, '\n');
            rating_words_forgone(text);
        }
        if (status->has_suggestion) {
            text_add_char(text, '\n');
            game_words_suggestion(&status->suggestion, text);
            text_add(text, " Type yes.");
        }
        text_add(text, status->table ? "\n" : "\nType new for another game, or quit.\n");
    } else if (status->table && status->offers_seat) {
        add_offer_of_seat(status, text);
        text_add(text, "\nType yes to accept, or leave.\n");
    } else if (status->stage == STAGE_NO_OPPONENT) {
        text_add(text, "Waiting for ");
        utf8_add_printable(text, awaited_player(status));
        text_add(text, ".\n");
    } else if (status->stage == STAGE_COUNT) {
        describe_count(status->match, text);
        add_deaths(&status->match->game.board, &status->match->dead, text);
        if (!status->table || referee_awaits(table_referee(status->table), status->color))
            text_add(text, "Type count to accept, a point to mark its group dead or alive, or "
                           "undo to play it out.\n");
    } else if (status->stage != STAGE_DEAD_STONES) {
        add_turn_in_play(status, text);
    }
    if (status->table && status->save_error) {
        text_add(text, "Your own copy is not being saved: ");
        utf8_add_printable(text, status->save_error->text);
        text_add_char(text, '\n');
    }
}

static void add_merit(const Hint *hint, const char *joint, Text *text)
{
    Text merit = {0};
    reason_describe_better(&hint->reason, &merit);
    text_printf(text, "%s%s%s", point_name(hint->line.moves[0]).text, merit.length ? joint : "",
                text_string(&merit));
    text_free(&merit);
}

void game_words_hints(const Coach *coach, Text *text)
{
    for (int i = 0; i < coach->hint_count; i++) {
        text_add(text, i == 0 ? "Best: " : "Or: ");
        add_merit(&coach->hints[i], ", which ", text);
        text_add(text, ".\n");
    }
    if (coach->hints[0].line.moves[0] != PASS)
        return;
    text_printf(text, "%s Type estimate for who has what.\n", why_pass(coach));
    add_deaths(&coach->game->board, &coach->dead, text);
}

static const char *outcome(const GameStatus *status)
{
    const Match *match = status->match;
    if (match->winner == EMPTY)
        return match->ending == ENDING_VOID ? "no result" : "a draw";
    if (status->color == EMPTY)
        return match->winner == BLACK ? "Black wins" : "White wins";
    return match->winner == status->color ? "you win!" : "you lose";
}

void game_words_headline(const GameStatus *status, Text *text)
{
    const char *name = color_name(mover(status));
    if (status->stage == STAGE_OVER)
        text_printf(text, "Game over: %s", outcome(status));
    else if (status->offers_seat)
        text_add(text, "Accept these terms?");
    else if (status->stage == STAGE_NO_OPPONENT)
        text_printf(text, "Waiting for %s", color_name(opponent(status->match->person)));
    else if (status->stage == STAGE_COUNT || status->stage == STAGE_DEAD_STONES)
        text_add(text, status->stage == STAGE_COUNT ? "Counting" : "Finding dead stones");
    else if (status->stage == STAGE_THINKING)
        text_printf(text, "%s is thinking", name);
    else if (status->stage == STAGE_ASKING)
        text_printf(text, "%s is thinking, %.0f s", name, floor(status->engine_wait));
    else if (status->engine == ENGINE_FAILED)
        text_add(text, "The engine has failed");
    else if (match_stones_to_place(status->match) > 0)
        text_add(text, "Black places the handicap");
    else
        text_printf(text, "%s to play%s", name,
                    status->color == mover(status) ? ": your turn" : "");
    if (status->watching && status->stage != STAGE_OVER && status->stage != STAGE_NO_OPPONENT)
        text_add(text, "; watching");
}

static bool add_coach_prompt(const GameStatus *status, Text *text)
{
    static const char *const lines[COACH_WARNING + 1] = {
        [COACH_SEEKING] = "Looking for a hint...",
        [COACH_HINTING] =
            "The best move is a. Press . to step through its line. Help makes a game unrated.",
        [COACH_CHECKING] = "The coach is looking at your move...",
        [COACH_WARNING] = "Press u to take it back, y to play it anyway, or . to see what follows.",
    };
    const char *line = lines[status->coach_state];
    if (status->line) {
        shown_line_describe_step(status->line, text);
        text_add(text, " Step with , and .");
        return true;
    }
    if (game_hints_pass(status))
        text_add(text, "The board shows who has what. Not convinced? Play on, and see.");
    else if (line)
        text_add(text, line);
    return line != NULL;
}

static void add_prompt_here(const GameStatus *status, Text *text)
{
    const Match *match = status->match;
    if (status->engine == ENGINE_FAILED) {
        text_printf(text, "%s The game is kept; press e to restart the engine.",
                    status->engine_error->text);
        return;
    }
    if (add_coach_prompt(status, text) || add_engine_trouble(status, "press e", text))
        return;
    if (add_placing(status, text))
        text_add(text, ". ");
    const char *space = describe_last_move(&match->game, TENSE_PAST, text) ? " " : "";
    if (status->stage == STAGE_OWN_TURN && follows_pass(status))
        text_printf(text, "%s%s", space, after_pass(status));
    else if (status->stage == STAGE_OWN_TURN && match->game.length <= match->floor + 1)
        text_printf(text, "%sClick a point, or use the arrows and Enter.", space);
}

/* Before the first move. */
static void add_seat(const GameStatus *status, Text *text)
{
    const Table *table = status->table;
    LogHeader other;
    text_printf(text, "You are %s. ", color_name(status->color));
    if (log_header_read(&table->ticket.snapshot.logs[table->ticket.seat == SEAT_FIRST], &other))
        visitor_suggest_handicap(&table->visitor, &other, text);
    if (status->guest && !table->visitor.name.text[0] && !table->visitor.ranked)
        text_add(text, "For a nickname, press m in the list of tables.");
}

static void add_prompt_at_table(const GameStatus *status, Text *text)
{
    Color asker = status->asks_undo;
    if (asker != EMPTY && asker == status->color)
        text_printf(text, "You have asked %s to let you undo.", color_name(opponent(asker)));
    else if (asker != EMPTY)
        text_printf(text, "%s asks to undo.%s", color_name(asker),
                    status->watching ? "" : " Press y to grant it, or n to refuse.");
    else if (add_placing(status, text))
        text_add_char(text, '.');
    else if (!game_words_latest_event(table_referee(status->table), text) && !status->watching)
        add_seat(status, text);
    if (asker == EMPTY && status->stage == STAGE_OWN_TURN && follows_pass(status))
        text_printf(text, " %s", after_pass(status));
}

static void add_count_prompt(const GameStatus *status, Text *text)
{
    if (!status->table) {
        Score score;
        score_game(&score, &status->match->game, &status->match->dead);
        text_add(text, score.open ? "Some borders are still open. Press u to play on, or c to "
                                    "count as it is."
                                  : HOW_TO_MARK);
        return;
    }
    const bool *accepted = table_referee(status->table)->accepted;
    Color other = opponent(status->color);
    if (accepted[status->color])
        text_printf(text, "You have accepted the count. Now %s decides.", color_name(other));
    else if (accepted[other])
        text_printf(text, "%s accepts the count. Press c to agree, mark a group, or u to play on.",
                    color_name(other));
    else
        text_add(text, HOW_TO_MARK);
}

static void add_ending(const GameStatus *status, Text *text)
{
    add_result(status, text);
    if (status->table)
        add_rematch(status, text);
}

void game_words_prompt(const GameStatus *status, Text *text)
{
    if (status->table && status->save_error)
        text_printf(text, "Your own copy of the game is not being saved: %s",
                    status->save_error->text);
    else if (status->stage == STAGE_OVER)
        add_ending(status, text);
    else if (status->table && status->offers_seat)
        add_offer_of_seat(status, text);
    else if (status->displaced)
        text_add(text, DISPLACED);
    else if (status->stage == STAGE_NO_OPPONENT)
        text_printf(text, "Waiting for %s to %s %s", awaited_player(status),
                    status->guest ? "join the table" : "run: tengen table",
                    table_name(status->table));
    else if (status->stage == STAGE_COUNT && !status->watching)
        add_count_prompt(status, text);
    else if (status->match->phase == PHASE_COUNTING)
        text_add(text, "Both players passed.");
    else if (status->table)
        add_prompt_at_table(status, text);
    else
        add_prompt_here(status, text);
}

void game_words_advice(const GameStatus *status, const char *separator, Text *text)
{
    const Coach *coach = status->coach;
    if (status->coach_state == COACH_WARNING) {
        text_add(text, "Coach: ");
        reason_describe(&coach->warning, text);
    } else if (game_hints_pass(status)) {
        text_printf(text, "Hint: pass. %s", why_pass(coach));
    } else if (status->coach_state == COACH_HINTING) {
        for (int i = 0; i < coach->hint_count; i++) {
            text_printf(text, "%s%c: ", i ? separator : "", 'a' + i);
            add_merit(&coach->hints[i], " ", text);
        }
    } else if (status->match->guided) {
        tips_add(status->match, true, text);
    }
}

void game_words_player(const GameStatus *status, Color color, Text *text)
{
    const Match *match = status->match;
    if (color == status->color)
        text_add(text, "You");
    else if (status->table && !match->names[color][0])
        text_add(text, "(free seat)");
    else if (status->table)
        text_printf(text, "%s%s", match->names[color],
                    table_is_present(status->table, color) ? "" : " (away)");
    else if (status->color != EMPTY)
        match_name_opponent(match, text);
}

void game_words_event(const Referee *referee, const AppliedEvent *event, Text *text)
{
    static const char *const phrases[TABLE_FINISH + 1] = {
        [TABLE_ASK_UNDO] = "asks to take back a move.",
        [TABLE_GRANT] = "grants the undo.",
        [TABLE_REFUSE] = "refuses the undo.",
        [TABLE_ACCEPT] = "accepts the count.",
        [TABLE_REMATCH] = "asks for a rematch.",
        [TABLE_RESUME] = "wants to play on. Both passes are taken back.",
    };
    const char *name = color_name(event->color);
    if (event->kind == TABLE_PLAY && event->move == 0) {
        describe_handicap_stone(event->point, text);
    } else if (event->kind == TABLE_PLAY) {
        describe_move(event->color, event->point, event->captured, TENSE_PRESENT, text);
    } else if (event->kind == TABLE_FLIP) {
        text_printf(text, "%s marks the group at %s %s.", name, point_name(event->point).text,
                    event->dead ? "dead" : "alive");
    } else if (event->kind == TABLE_SAY) {
        const char *whole = referee->match.names[event->color];
        text_printf(text, "%s: ", strchr(whole, '(') ? whole : name);
        utf8_add_printable(text, referee->remarks.bytes + event->remark);
    } else {
        text_printf(text, "%s %s", name, phrases[event->kind]);
    }
}

bool game_words_latest_event(const Referee *referee, Text *text)
{
    for (size_t i = referee->history_count; i-- > 0;) {
        if (referee->history[i].kind != TABLE_SAY) {
            game_words_event(referee, &referee->history[i], text);
            return true;
        }
    }
    return false;
}

void game_words_remarks(const Table *table, int count, Text *text)
{
    const Referee *referee = table_referee(table);
    size_t first = referee->history_count;
    while (first > 0 && count > 0)
        count -= referee->history[--first].kind == TABLE_SAY;
    for (size_t i = first; i < referee->history_count; i++) {
        if (referee->history[i].kind == TABLE_SAY) {
            game_words_event(referee, &referee->history[i], text);
            text_add_char(text, '\n');
        }
    }
}

void game_words_watchers(const Table *table, Text *text)
{
    for (int i = 0; i < table->gallery.count; i++)
        text_printf(text, "%s%s", i ? ", " : "Watching: ", table->gallery.watchers[i].name);
}
