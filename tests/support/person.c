#include "support/person.h"

#include "plain/commands.h"
#include "session/game/game_words.h"
#include "ui/widgets/keys.h"

static const Face *face;

int person_at_screen(void **state)
{
    face = &keys_face;
    clock_freeze();
    return home_create(state);
}

int person_at_lines(void **state)
{
    int status = person_at_screen(state);
    face = &plain_face;
    return status;
}

void person_becomes(const char *player)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("HOME"), player);
    setenv("XDG_STATE_HOME", path, 1);
    setenv("XDG_DATA_HOME", path, 1);
    setenv("XDG_CONFIG_HOME", path, 1);
}

ProfileOptions person_options(void)
{
    ProfileOptions options = {.face = face, .seed = 1};
    Text complaints = {0};
    settings_load(&options.settings, &complaints);
    assert_string_equal(text_string(&complaints), "");
    options.settings.toggles[TOGGLE_PAUSE] = false;
    options.remembered = options.settings.game;
    text_free(&complaints);
    return options;
}

Session *person_arrives(void)
{
    ProfileOptions options = person_options();
    Session *session = session_new(&options);
    person_says(session, ACTION_MENU);
    return session;
}

Session *person_starts_game(void)
{
    Session *session = person_arrives();
    session->profile.next_game.opponent = OPPONENT_FRIEND;
    person_says(session, ACTION_START);
    return session;
}

void person_leaves(Session *session)
{
    Error error;
    Text recovered = {0};
    if (!session_close(session, &recovered, &error))
        fail_msg("%s", error.text);
    text_free(&recovered);
}

const char *person_waits(Session *session, Seconds time)
{
    Wait wait = {0};
    clock_advance(time);
    do {
        session_work(session, NEVER);
        wait_reset(&wait);
        session_add_waits(session, &wait);
    } while (wait.deadline <= clock_now());
    wait_free(&wait);
    return text_string(&session->profile.messages.text);
}

const char *person_gives(Session *session, Command command)
{
    messages_clear(&session->profile.messages);
    command.deliberate = !command.key && face->narrated;
    session_do(session, command);
    return person_waits(session, 0);
}

const char *person_says(Session *session, Action action)
{
    return person_presses(session, action, NULL);
}

const char *person_presses(Session *session, Action action, const char *key)
{
    return person_gives(session, (Command){.action = action, .key = key});
}

const char *person_plays(Session *session, const char *moves)
{
    char *copy = memory_copy_string(moves);
    for (char *rest = copy; rest;)
        person_gives(session, (Command){.action = ACTION_PLAY, .argument = at(strsep(&rest, " "))});
    free(copy);
    return text_string(&session->profile.messages.text);
}

static void work_while_busy(Session *session)
{
    do {
        session_work(session, 0);
        clock_advance(0.001);
    } while (session_is_busy(session));
}

const char *person_types(Session *session, const char *lines)
{
    static Text said;
    Messages *messages = &session->profile.messages;
    char *copy = memory_copy_string(lines);
    text_cut(&said, 0);
    work_while_busy(session);
    for (char *rest = copy; rest;) {
        messages_clear(messages);
        plain_handle(session, strsep(&rest, "\n"));
        work_while_busy(session);
        text_add(&said, text_string(&messages->text));
    }
    free(copy);
    return text_string(&said);
}

GameStatus status_of(const Session *session)
{
    assert_non_null(session_game(session));
    return game_session_status(session_game(session));
}

Context screen_in_front(const Session *session)
{
    return session_front(session)->type->screen;
}

int move_in_front(const Session *session)
{
    return game_move_number(session_front(session)->game);
}

const char *person_reads(const Session *session)
{
    static Text shown;
    GameStatus status = status_of(session);
    text_cut(&shown, 0);
    text_add(&shown, text_string(&session->profile.messages.text));
    if (!face->narrated)
        game_words_prompt(&status, &shown);
    return shown.bytes;
}
