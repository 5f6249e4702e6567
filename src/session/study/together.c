#include "session/study/together.h"

#include "base/parse.h"
#include "record/sgf.h"
#include "record/terms.h"
#include "session/study/guessing.h"
#include "session/study/reviewing.h"

#include <string.h>

/* The table's files have all of it meanwhile. */
#define KEEPING_DELAY 1.0

enum { REMARKS_SHOWN = 12, NOBODY_YET = INT32_MIN };

static const char *name_of(const Room *room, int member)
{
    return member < 0 ? "Someone who is gone" : room->files.members[member].name;
}

static void note_change(void *context, const EditorCall *call)
{
    Together *together = context;
    if (room_has_stones(together->room))
        room_add_change(together->room, call, &together->changes);
}

static void note_place(Study *study)
{
    Together *together = &study->together;
    together->shown = together->room->board.revision;
    together->node = game_node(study_game(study));
    together->state = history_state(&study->editor.history);
}

static void show_shared_board(Study *study)
{
    Together *together = &study->together;
    const Game *shared = &together->room->board.editor.game;
    Game game;
    reviewing_end(study);
    guessing_stop(study);
    game_copy(&game, shared);
    terms_read(&game, &(Error){""});
    editor_free(&study->editor);
    editor_init(&study->editor, &game);
    navigator_go_to_node(&study->editor.navigator, game_node(shared));
    study->editor.listen = note_change;
    study->editor.listener = together;
    study->recorded = shared->tree.count;
    study->line.kind = LINE_NONE;
    study->activity.revision++;
    together->alone = false;
    note_place(study);
    messages_note_change(study_messages(study), CHANGE_MAJOR);
}

static uint64_t edition_of(const Room *room)
{
    return (uint64_t)(room->board.edition + 1) << 32 | room->files.remark_count;
}

static bool keep_copy(Study *study)
{
    Together *together = &study->together;
    const Room *room = together->room;
    const RoomHeader *header = &room->files.members[TEACHER].header;
    const char *root = study->activity.profile->storage.root.bytes;
    Error error = {"there is no home folder"};
    Game game;
    Text sgf = {0};
    shared_board_copy_with_talk(&room->board, &room->files, &game);
    notes_set(&game.tree, ROOT, STUDIED_AT, room->files.id.name);
    sgf_write(&game, &sgf);
    bool kept = root && game_file_put(root, FOLDER_STUDIES, (time_t)(header->time / 1000),
                                      (uint32_t)header->room, &sgf, &error);
    if (!kept && !together->keeping_fails)
        messages_warn(study_messages(study), "Your copy of this study is not being kept: %s",
                      error.text);
    together->keeping_fails = !kept;
    together->kept = kept ? edition_of(room) : together->kept;
    together->keep_at = kept ? NEVER : clock_now() + KEEPING_DELAY;
    game_free(&game);
    text_free(&sgf);
    return kept;
}

static void tell_of_stones(Study *study)
{
    const Room *room = study->together.room;
    Messages *messages = study_messages(study);
    if (study->together.holder != NOBODY_YET)
        messages_expire(messages);
    messages->bell |= room_has_stones(room) && room->self != TEACHER;
    if (room_has_stones(room))
        messages_say(messages,
                     "You have the stones: everyone sees your moves, marks and comments.");
    else
        messages_say(messages, "%s has the stones.", name_of(room, room->board.holder));
}

static void tell_news(Study *study)
{
    Together *together = &study->together;
    const RoomFiles *files = &together->room->files;
    Messages *messages = study_messages(study);
    for (int i = 0; i < files->count; i++) {
        if (files->members[i].present != together->present[i] && i != together->room->self)
            messages_narrate(messages, together->present[i] ? "%s has left." : "%s is here.",
                             files->members[i].name);
        together->present[i] = files->members[i].present;
    }
    for (; together->heard < files->remark_count; together->heard++) {
        const Remark *remark = &files->remarks[together->heard];
        (together->announces_remarks ? messages_say : messages_narrate)(
            messages, "%s: %s", files->members[remark->member].name, remark->text);
    }
    if (files->ended && !together->ended)
        messages_say(messages, "The study has ended. Its record is among your saved games.");
    together->ended = files->ended;
    messages_note_change(messages, CHANGE_MAJOR);
}

/* One who is handed the stones is brought back to the board that they are for. */
static void catch_up(Study *study)
{
    Together *together = &study->together;
    const Room *room = together->room;
    int holder = room_has_stones(room) ? MOST_MEMBERS : room->board.holder;
    tell_news(study);
    bool passed = holder != together->holder && !room->files.ended;
    if (passed)
        tell_of_stones(study);
    together->holder = holder;
    if ((passed && room_has_stones(room)) ||
        (together->shown != room->board.revision && !together->alone))
        show_shared_board(study);
    if (together->kept != edition_of(room) && together->keep_at == NEVER)
        together->keep_at = clock_now() + (room->files.ended ? 0 : KEEPING_DELAY);
}

void together_begin(Study *study, Room *room)
{
    study->together = (Together){.room = room, .holder = NOBODY_YET};
    if (room->self == TEACHER)
        messages_say(study_messages(study), "Others join you with: tengen table %s",
                     room->files.id.name);
    keep_copy(study);
    catch_up(study);
    show_shared_board(study);
}

/* One whose copy could not be kept may come back for it. */
void together_end(Study *study)
{
    Together *together = &study->together;
    if (!together->room)
        return;
    room_work(together->room);
    bool kept = together->kept == edition_of(together->room) || keep_copy(study);
    if (kept && together->leaves)
        messages_say(study_messages(study),
                     together->room->files.ended || together->room->self == TEACHER
                         ? "The record of the study is among your saved games."
                         : "The record so far is among your saved games. Join again for the rest.");
    room_close(together->room, kept && together->leaves);
    text_free(&together->changes);
}

/* By number, nickname or account. With none it is the next who is there, or the teacher again. */
static int find_member(const Room *room, const char *typed)
{
    const RoomFiles *files = &room->files;
    int wanted = 0;
    if (!typed[0] && room->board.holder != TEACHER)
        return TEACHER;
    parse_int(typed, 1, MOST_MEMBERS, &wanted);
    int found = -1;
    int matches = 0;
    for (int i = 0; i < files->count; i++) {
        const Member *member = &files->members[i];
        if (member->present &&
            (typed[0] ? i + 1 == wanted || same_word(typed, member->account.text) ||
                            same_word(typed, member->header.name.text)
                      : i != TEACHER)) {
            found = i;
            matches++;
        }
    }
    return matches == 1 ? found : same_word(typed, "me") ? TEACHER : -1;
}

bool together_may_hand_over(const Study *study)
{
    const Room *room = study->together.room;
    return room && !room->files.ended && room->may_teach;
}

static bool hand_over(Study *study, const char *typed, Error *why)
{
    Room *room = study->together.room;
    if (!together_may_hand_over(study))
        return fail(why, room->files.ended ? "The study has ended."
                                           : "Only the teacher hands the stones over.");
    if (room->self != TEACHER)
        return room_take_over(room, why);
    int member = find_member(room, typed);
    if (member >= 0)
        return room_hand(room, member, why);
    together_add_company(study, messages_narration(study_messages(study)));
    return fail(why, "Name one person who is here, or give their number.");
}

static bool changes_record(Action action)
{
    return action_traits(action)->edits || action == ACTION_EDIT || action == ACTION_TOOL ||
           action == ACTION_DETAILS || action == ACTION_COMMENT;
}

static bool carry_out(Study *study, Command command, Error *why)
{
    Room *room = study->together.room;
    if (!room)
        return fail(why, "That is for a study at a table.");
    if (command.action == ACTION_SAY)
        return command.text[0] ? room_say(room, command.text, why)
                               : fail(why, "Put the words after it, as in: say why not here?");
    if (command.action == ACTION_HAND_OVER)
        return hand_over(study, command.text, why);
    if (command.action == ACTION_TELL_MEMBERS)
        together_add_company(study, messages_narration(study_messages(study)));
    else if (command.action == ACTION_COME_BACK)
        show_shared_board(study);
    else
        return fail(why,
                    room->files.ended
                        ? "The study has ended. Open it from your saved games to change it."
                        : "Only whoever has the stones changes the record. You can try moves.");
    return true;
}

bool together_handle(Study *study, Command command)
{
    const Room *room = study->together.room;
    Action action = command.action;
    Error why;
    if (action != ACTION_SAY && action != ACTION_HAND_OVER && action != ACTION_COME_BACK &&
        action != ACTION_TELL_MEMBERS &&
        !(room && changes_record(action) && !room_has_stones(room)))
        return false;
    if (!carry_out(study, command, &why))
        messages_warn(study_messages(study), "%s", why.text);
    if (room)
        catch_up(study);
    return true;
}

static bool agrees_with_room(const Study *study)
{
    const Game *own = study_game(study);
    const Game *shared = &study->together.room->board.editor.game;
    return own->tree.count == shared->tree.count && own->board.hash == shared->board.hash &&
           own->tree.notes.length == shared->tree.notes.length &&
           game_node(own) == game_node(shared);
}

static void send_changes(Study *study)
{
    Together *together = &study->together;
    bool lasting = together->changes.length > 0;
    Error why = {"The shared record is full."};
    room_add_change(together->room,
                    &(EditorCall){REVISE_GO_TO, .node = game_node(study_game(study))},
                    &together->changes);
    if (!room_send_changes(together->room, &together->changes, lasting, &why) ||
        !agrees_with_room(study)) {
        messages_warn(study_messages(study), "%s", why.text);
        show_shared_board(study);
    }
    text_cut(&together->changes, 0);
    note_place(study);
    catch_up(study);
}

void together_follow(Study *study)
{
    Together *together = &study->together;
    if (!together->room)
        return;
    bool has_moved = game_node(study_game(study)) != together->node ||
                     history_state(&study->editor.history) != together->state;
    if (room_has_stones(together->room)) {
        bool consults = study->review || study->live.on || study->explorer.kind != EXPLORER_OFF;
        if (consults && !together->consults)
            messages_say(study_messages(study),
                         "Only you see this. Play a line to show it to the others.");
        together->consults = consults;
        if (has_moved || together->changes.length > 0)
            send_changes(study);
    } else if (!together->alone && (has_moved || study->review || study->mode == STUDY_GUESSING)) {
        together->alone = true;
        if (!together->ended)
            messages_narrate(study_messages(study),
                             "You are looking around alone. {Press} {come_back} to come back.");
    }
}

void together_work(Study *study)
{
    Together *together = &study->together;
    if (together->room && room_work(together->room))
        catch_up(study);
    if (together->room && clock_now() >= together->keep_at)
        keep_copy(study);
}

void together_add_waits(const Study *study, Wait *wait)
{
    if (study->together.room) {
        room_add_waits(study->together.room, wait);
        wait_add_deadline(wait, study->together.keep_at);
    }
}

bool together_may_leave(Study *study, const char *key)
{
    const Room *room = study->together.room;
    Messages *messages = study_messages(study);
    bool asks = false;
    for (int i = TEACHER + 1; room->self == TEACHER && i < room->files.count; i++)
        asks |= room->files.members[i].present && !room->files.ended;
    study->together.leaves = !asks || messages_confirm(messages, key);
    if (!study->together.leaves)
        messages_warn(messages, "That ends the study for everyone. {Press} %s again to end it.",
                      key);
    return study->together.leaves;
}

void together_add_company(const Study *study, Text *text)
{
    const Room *room = study->together.room;
    int holder = room->board.holder;
    const char *separator = " Here:";
    text_printf(text, room->files.ended ? "Table %s has ended." : "Table %s.", room->files.id.name);
    if (!room->files.ended && holder >= 0)
        text_printf(text,
                    room->files.members[holder].present ? " Stones: %s."
                                                        : " Stones: %s, who is away.",
                    name_of(room, holder));
    for (int i = 0; i < room->files.count; i++) {
        if (room->files.members[i].present) {
            text_printf(text, room->may_teach ? "%s %s [%d]" : "%s %s", separator, name_of(room, i),
                        i + 1);
            separator = ",";
        }
    }
    text_add(text, ".\n");
}

void together_add_talk(const Study *study, Text *text)
{
    const RoomFiles *files = &study->together.room->files;
    for (size_t i = files->remark_count > REMARKS_SHOWN ? files->remark_count - REMARKS_SHOWN : 0;
         i < files->remark_count; i++)
        text_printf(text, "%s: %s\n", files->members[files->remarks[i].member].name,
                    files->remarks[i].text);
}

void together_add_prompt(const Study *study, Text *text)
{
    const Room *room = study->together.room;
    if (!room || room_has_stones(room) || room->files.ended)
        return;
    text_add_space(text);
    face_printf(activity_face(&study->activity), text,
                study->together.alone ? "You are alone; {come_back} comes back to %s."
                                      : "You follow %s.",
                name_of(room, room->board.holder));
}
