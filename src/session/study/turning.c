#include "session/study/turning.h"

#include "base/parse.h"
#include "record/transform.h"

void turning_set_view(Study *study, Transform view)
{
    Transform change = transform_compose(transform_inverse(study->view), view);
    int size = study_game(study)->board.size;
    if (transform_is_identity(change))
        return;
    editor_transform_view(&study->editor, change);
    setup_overrule(&study->activity.profile->given, &study->editor.game.rules);
    /* Only a face that shows the curve keeps it up to date. */
    if (study_messages(study)->face->live && study->curve_revision == study->activity.revision)
        lead_curve_follow_turned(study->curve, study_game(study), change.swapped);
    study->view = view;
    study->line.kind = LINE_NONE;
    study->activity.cursor = transform_point(change, study->activity.cursor, size);
    study->activity.revision++;
    if (!bounds_are_empty(study->area.bounds))
        study->area.bounds = bounds_turn(study->area.bounds, change.symmetry, size);
}

/* It becomes one change of the record, which can be undone. */
static void keep(Study *study)
{
    Transform view = study->view;
    if (transform_is_identity(view)) {
        messages_say(study_messages(study), "The board is as recorded. Turn it first.");
        return;
    }
    editor_transform_view(&study->editor, transform_inverse(view));
    editor_transform(&study->editor, view);
    setup_overrule(&study->activity.profile->given, &study->editor.game.rules);
    study->view = (Transform){0};
    study->edited = true;
    study->menu = MENU_NONE;
    study->mode = STUDY_EDITING;
    messages_say(study_messages(study), "The record is turned, and you are editing it. {Press} "
                                        "{undo} to take that back, or {save} to write it.");
}

/* A word may name the other way of turning or flipping. */
static bool read_way(const Study *study, Command command, Turning *turning)
{
    static const char *const ways[][2] = {{"right", "left"}, {"across", "over"}};
    *turning = (Turning)command.argument;
    if (!command.text[0] || same_word(command.text, ways[*turning != TURNING_RIGHT][0]))
        return true;
    if (same_word(command.text, ways[*turning != TURNING_RIGHT][1])) {
        ++*turning;
        return true;
    }
    messages_say(study_messages(study), "Type %s alone, or with %s.", command.key,
                 ways[*turning != TURNING_RIGHT][1]);
    return false;
}

void turning_handle(Study *study, Command command)
{
    enum { MOST_NOTE_BYTES = 1 << 30 };
    static const Transform steps[] = {[TURNING_RIGHT] = {.symmetry = CLOCKWISE},
                                      [TURNING_LEFT] = {.symmetry = CLOCKWISE ^ HALF_TURN},
                                      [TURNING_ACROSS] = {.symmetry = FLIP_COLUMNS},
                                      [TURNING_OVER] = {.symmetry = FLIP_ROWS},
                                      [TURNING_COLORS] = {.swapped = true}};
    Messages *messages = study_messages(study);
    Turning turning = TURNING_BACK;
    if (study->together.room || study->review) {
        messages_say(messages, study->review ? "A review is shown as the game was recorded."
                                             : "A shared board stays as it is for everyone.");
    } else if (study_game(study)->tree.notes.length > MOST_NOTE_BYTES) {
        messages_warn(messages, "This record is too large to turn any further.");
    } else if (command.argument == TURNING_KEPT) {
        keep(study);
    } else if (read_way(study, command, &turning)) {
        Text words = {0};
        Transform step = turning == TURNING_BACK ? transform_inverse(study->view) : steps[turning];
        turning_set_view(study, transform_compose(study->view, step));
        transform_describe(study->view, &words);
        messages_narrate(messages, "You see the board %s.", words.bytes);
        text_free(&words);
    }
}

void turning_undo_in(const Study *study, Game *copy)
{
    if (!transform_is_identity(study->view))
        game_transform(copy, transform_inverse(study->view));
}
