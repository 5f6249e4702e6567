#include "session/game/table_words.h"

#include "base/utf8.h"
#include "session/common/describe.h"

#include <string.h>

enum { MOST_REMARKS_SHOWN = 100 };

void table_words_event(const Referee *referee, const AppliedEvent *event, Text *text)
{
    const char *name = color_name(event->color);
    const char *whole = referee->match.names[event->color];
    switch (event->kind) {
    case TABLE_PLAY:
        if (event->move == 0)
            describe_handicap_stone(event->point, text);
        else
            describe_move(event->color, event->point, event->captured, TENSE_PRESENT, text);
        break;
    case TABLE_FLIP:
        text_printf(text,
                    event->dead ? "%s marks the group at %s dead."
                                : "%s marks the group at %s alive.",
                    name, point_name(event->point).text);
        break;
    case TABLE_SAY:
        text_printf(text, "%s: ", strchr(whole, '(') ? whole : name);
        utf8_add_printable(text, referee->remarks.bytes + event->remark);
        break;
    case TABLE_ASK_UNDO:
        text_printf(text, "%s asks to take back a move.", name);
        break;
    case TABLE_GRANT:
    case TABLE_REFUSE:
        text_printf(text,
                    event->kind == TABLE_GRANT ? "%s grants the undo." : "%s refuses the undo.",
                    name);
        break;
    case TABLE_ACCEPT:
        text_printf(text, "%s accepts the count.", name);
        break;
    case TABLE_REMATCH:
        text_printf(text, "%s asks for a rematch.", name);
        break;
    case TABLE_RESUME:
        text_printf(text, "%s wants to play on. Both passes are taken back.", name);
        break;
    default:
        break;
    }
}

/* The last event that is not a remark. False if there is none. */
static bool add_latest_event(const Referee *referee, Text *text)
{
    for (size_t i = referee->history_count; i-- > 0;) {
        if (referee->history[i].kind != TABLE_SAY) {
            table_words_event(referee, &referee->history[i], text);
            return true;
        }
    }
    return false;
}

void table_words_remarks(const Table *table, int count, Text *text)
{
    const Referee *referee = table_referee(table);
    size_t first = referee->history_count;
    while (first > 0 && count > 0)
        count -= referee->history[--first].kind == TABLE_SAY;
    for (size_t i = first; i < referee->history_count; i++) {
        if (referee->history[i].kind == TABLE_SAY) {
            table_words_event(referee, &referee->history[i], text);
            text_add_char(text, '\n');
        }
    }
}

void table_words_watchers(const Table *table, Text *text)
{
    for (int i = 0; i < table->gallery.count; i++)
        text_printf(text, i ? ", %s" : "Watching: %s", table->gallery.watchers[i].name);
}

static const char *awaited_player(const Table *table)
{
    const char *invited = table->ticket.snapshot.header.invited;
    return invited[0] ? invited : "a second player";
}

static void add_offer(const Table *table, Text *text)
{
    const Snapshot *snapshot = &table->ticket.snapshot;
    Color first = snapshot_color(snapshot, SEAT_FIRST);
    Text terms = {0};
    describe_terms(table_match(table), &terms);
    text_printf(text, "%s offers you %s: %s.", table_match(table)->names[first],
                color_name(opponent(first)), terms.bytes);
    text_add(text, table->visitor.ranked && snapshot->header.ranked ? " " : "");
    visitor_suggest_handicap(&table->visitor, &snapshot->header, text);
    text_free(&terms);
}

/* Before the first move. */
static void add_seat(const Table *table, const Face *face, Text *text)
{
    LogHeader other;
    text_printf(text, "You are %s. ", color_name(table_color(table)));
    if (log_header_read(&table->ticket.snapshot.logs[table->ticket.seat == SEAT_FIRST], &other))
        visitor_suggest_handicap(&table->visitor, &other, text);
    if (table->quota->guest && !table->visitor.name.text[0] && !table->visitor.ranked)
        face_fill(face, text, "For a nickname, {press} {rename} in the list of tables.");
}

void table_words_describe(const Table *table, const Face *face, Subject subject, Text *text)
{
    switch (subject) {
    case SUBJECT_PLACE:
        text_printf(text, "Table %s", table_name(table));
        break;
    case SUBJECT_AWAITED:
        utf8_add_printable(text, awaited_player(table));
        break;
    case SUBJECT_INVITATION:
        text_printf(text,
                    table->quota->guest ? "Waiting for %s to join the table %s"
                                        : "Waiting for %s to run: tengen table %s",
                    awaited_player(table), table_name(table));
        break;
    case SUBJECT_OFFER:
        add_offer(table, text);
        break;
    case SUBJECT_NEWS:
        if (!add_latest_event(table_referee(table), text) && table_color(table) != EMPTY)
            add_seat(table, face, text);
        break;
    case SUBJECT_RESULT:
        if (table_match(table)->ending == ENDING_VOID && table_is_broken(table))
            text_add(text, "No result: this table's files were removed or tampered with.");
        else if (!table_referee(table)->joined)
            text_add(text, "The table is closed.");
        break;
    case SUBJECT_WATCHERS:
        table_words_watchers(table, text);
        break;
    case SUBJECT_TALK:
        table_words_remarks(table, MOST_REMARKS_SHOWN, text);
        text_add(text, text_string(&table->gallery.talk));
        break;
    case SUBJECT_LAST_REMARK:
        table_words_remarks(table, 1, text);
        break;
    default:
        break;
    }
}

void table_words_arrival(const Table *table, const Face *face, Text *text)
{
    const Match *match = table_match(table);
    Text lines = {0};
    Text terms = {0};
    describe_terms(match, &terms);
    face_printf(face, &lines, "Table %s: %s. Type {help} for the commands.\n", table_name(table),
                terms.bytes);
    for (Color color = BLACK; color <= WHITE; color++)
        if (color == table_color(table))
            text_printf(&lines, "You are %s.\n", color_name(color));
        else if (match->names[color][0])
            text_printf(&lines,
                        table_is_present(table, color) ? "%s is %s.\n" : "%s is %s, who is away.\n",
                        color_name(color), match->names[color]);
    if (table_color(table) == EMPTY && !table_offers_seat(table))
        text_add(&lines, "You are watching.\n");
    table_words_watchers(table, &lines);
    text_add(&lines, table->gallery.count > 0 ? ".\n" : "");
    describe_foreign_text(lines.bytes, text);
    table_words_remarks(table, INT32_MAX, text);
    if (match->game.board.empty_count < match->setup.size * match->setup.size)
        describe_stones(&match->game.board, text);
    if (add_latest_event(table_referee(table), text))
        text_add_char(text, '\n');
    text_free(&terms);
    text_free(&lines);
}
