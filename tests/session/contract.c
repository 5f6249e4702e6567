/* What the session promises its faces and its back ends. */
#include "support/person.h"

#include "plain/commands.h"
#include "ui/app.h"

#include <unistd.h>

/* A back end that is neither here nor at a table, and allows only what a test says. */
typedef struct {
    GameSession game;
    Match match;
    Capabilities allows;
    int handled, refused;
} Elsewhere;

static void handle(GameSession *game, Command command)
{
    (void)command;
    ((Elsewhere *)game)->handled++;
}

static void refuse(GameSession *game, Action action)
{
    (void)action;
    ((Elsewhere *)game)->refused++;
}

static void work(GameSession *game, Seconds until)
{
    (void)game;
    (void)until;
}

static void add_waits(const GameSession *game, Wait *wait)
{
    (void)game;
    wait_add_fd(wait, STDOUT_FILENO, POLLOUT);
}

static void report(const GameSession *game, GameStatus *status)
{
    status->allows = ((const Elsewhere *)game)->allows;
    status->stage = STAGE_OWN_TURN;
    status->color = BLACK;
}

static void close_game(GameSession *game)
{
    match_free(&((Elsewhere *)game)->match);
}

static Elsewhere *play_elsewhere(Session *session)
{
    static const GameBackEnd back_end = {.handle = handle,
                                         .refuse = refuse,
                                         .work = work,
                                         .add_waits = add_waits,
                                         .report = report,
                                         .close = close_game};
    Elsewhere *game = game_session_new(sizeof *game, &back_end, &session->profile);
    match_start(&game->match, &session->profile.next_game, &session->profile.rng);
    game_session_begin(&game->game, &game->match);
    session_push(session, &game->game.activity);
    session_settle(session);
    return game;
}

static Action action_of(const Session *session, Key key)
{
    Contexts contexts = session_contexts(session);
    return request_for_key(&contexts, key).action;
}

TEST(a_game_offers_only_what_its_back_end_allows)
{
    Session *session = person_arrives();
    Elsewhere *game = play_elsewhere(session);
    for (const char *key = "iutan!#"; *key; key++)
        assert_int_equal(action_of(session, (Key)*key), ACTION_NONE);
    assert_int_equal(action_of(session, 'p'), ACTION_PASS);
    game->allows = (Capabilities){.talk = true, .undo = BY_CONSENT};
    assert_int_equal(action_of(session, 't'), ACTION_SAY);
    assert_int_equal(action_of(session, 'u'), ACTION_UNDO);
    game->allows.aids = true;
    assert_int_equal(action_of(session, 'i'), ACTION_HINT);
    person_leaves(session);
}

TEST(aids_that_are_not_allowed_are_neither_given_nor_shown)
{
    Session *session = person_arrives();
    Elsewhere *game = play_elsewhere(session);
    session->profile.settings.toggles[TOGGLE_TERRITORY] = true;
    session->profile.settings.toggles[TOGGLE_LIBERTIES] = true;
    assert_lacks(person_types(session, "hint\nshow\nestimate"), "likely to own");
    assert_int_equal(game->refused, 3);
    assert_int_equal(game->handled, 0);
    BoardView board;
    session_view_board(session, &board);
    assert_false(board.liberties || board.has_owners);
    person_leaves(session);
}

TEST(every_game_that_cannot_pause_is_waited_for)
{
    Session *session = person_arrives();
    Wait wait = {.deadline = NEVER};
    for (int i = 0; i < 5; i++)
        play_elsewhere(session);
    session_add_waits(session, &wait);
    assert_int_equal(wait.count, 5);
    wait_free(&wait);
    person_leaves(session);
}

TEST(a_wait_ends_for_any_one_of_many_descriptors)
{
    enum { PIPES = 40 };
    int pipes[PIPES][2];
    Wait wait = {.deadline = NEVER};
    for (int i = 0; i < PIPES; i++) {
        assert_int_equal(pipe(pipes[i]), 0);
        wait_add_fd(&wait, pipes[i][0], POLLIN);
    }
    assert_int_equal(write(pipes[PIPES - 1][1], "x", 1), 1);
    wait_add_fd(&wait, pipes[0][1], POLLIN | POLLOUT);
    wait_sleep(&wait);
    for (int i = 0; i < PIPES; i++) {
        assert_int_equal(wait_found_ready(&wait, pipes[i][0]), i == PIPES - 1);
        assert_int_equal(wait_found_ready(&wait, pipes[i][1]), i == 0);
        close(pipes[i][0]);
        close(pipes[i][1]);
    }
    wait_free(&wait);
}

TEST(drawing_changes_nothing)
{
    Session *session = person_arrives();
    App *app = app_new(session);
    Canvas canvas = {.display = {.cell_width = 10, .cell_height = 20}, .width = 80, .height = 24};
    app_draw(app, &canvas);
    assert_true(profile_is_on(&session->profile, TOGGLE_OFFER_PICTURES));
    assert_int_equal(app_change(app), CHANGE_MAJOR);
    app_update(app, &canvas);
    assert_false(profile_is_on(&session->profile, TOGGLE_OFFER_PICTURES));
    canvas_free(&canvas);
    app_free(app);
    person_leaves(session);
}

TEST(each_face_fills_in_its_own_key_or_word_but_not_in_an_argument)
{
    const Face *const faces[] = {&keys_face, &plain_face};
    Text text = {0};
    for (size_t i = 0; i < COUNT_OF(faces); i++)
        face_printf(faces[i], &text, "{Press} {undo} or {retry}, %s. ", "{undo} %s");
    assert_string_equal(text.bytes, "Press u or Enter, {undo} %s. Type undo or again, {undo} %s. ");
    Face in_help = keys_face;
    in_help.screen = IN_HELP;
    text_cut(&text, 0);
    face_fill(&keys_face, &text, "{back}, but here ");
    face_fill(&in_help, &text, "{back}");
    assert_string_equal(text.bytes, "b, but here q");
    text_free(&text);
}

TEST(the_line_mode_prints_a_page_and_stays_where_it_was)
{
    Session *session = person_starts_game();
    assert_contains(person_types(session, "rank"), "You have no rank yet.");
    assert_int_equal(screen_in_front(session), IN_GAME);
    person_leaves(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        screen_test(a_game_offers_only_what_its_back_end_allows),
        both_faces_test(aids_that_are_not_allowed_are_neither_given_nor_shown),
        screen_test(every_game_that_cannot_pause_is_waited_for),
        screen_test(a_wait_ends_for_any_one_of_many_descriptors),
        screen_test(drawing_changes_nothing),
        screen_test(each_face_fills_in_its_own_key_or_word_but_not_in_an_argument),
        lines_test(the_line_mode_prints_a_page_and_stays_where_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
