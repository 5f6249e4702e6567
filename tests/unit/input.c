/* The splitter and the keyboard, without a terminal. */
#include "support/testing.h"

#include "base/rng.h"
#include "term/keyboard.h"
#include "term/splitter.h"

#define PAUSE "\xff"

static void drain(Keyboard *keyboard, bool force, Text *log)
{
    for (Event event; keyboard_next(keyboard, force, &event);) {
        if (event.kind == EVENT_PASTED)
            text_printf(log, "'%c ", (char)event.key);
        else if (event.kind == EVENT_PASTE_ENDS)
            text_add(log, "end ");
        else if (event.key >= PRESS_UP)
            text_printf(log, "#%u ", event.key - PRESS_UP);
        else
            text_printf(log, "%c ", event.kind == EVENT_KEY ? (char)event.key : '!');
    }
}

/* The same events must come out wherever the reads happen to end. */
static void assert_decodes(const char *bytes, const char *expected)
{
    Rng rng = {1};
    for (int round = 0; round < 50; round++) {
        Keyboard *keyboard = keyboard_new("xterm-256color");
        Splitter splitter = {0};
        Text log = {0};
        for (const char *byte = bytes; *byte; byte++) {
            Split split = *byte == PAUSE[0] ? splitter_pause(&splitter)
                                            : splitter_push(&splitter, (unsigned char)*byte);
            keyboard_push(keyboard, split.keys, split.key_count);
            if (split.whole || split.reply.kind || rng_below(&rng, 3) == 0)
                drain(keyboard, split.whole, &log);
            if (split.reply.kind == REPLY_STATUS)
                text_add(&log, "answer ");
            else if (split.reply.kind != REPLY_NONE)
                text_printf(&log, "<%d %d,%d> ", split.reply.kind, split.reply.x, split.reply.y);
            if (split.has_report)
                text_printf(&log, "(%d %d,%d%s) ", split.report.button, split.report.x,
                            split.report.y, split.report.release ? " up" : "");
        }
        drain(keyboard, false, &log);
        assert_string_equal(text_string(&log), expected);
        text_free(&log);
        keyboard_free(keyboard);
    }
}

TEST(reports_in_both_encodings_come_out_between_the_keys)
{
    assert_decodes("p\033[<0;300;7M\033OA\033[<0;300;7m\033[M \x85#u\033[M#!!\033[1;5C",
                   "p (0 300,7) #0 (0 300,7 up) (0 101,3) u (3 1,1 up) #3 ");
}

TEST(escape_before_a_report_is_still_a_key)
{
    assert_decodes("\033\033[<35;1;2M", "#9 (35 1,2) ");
}

TEST(no_sequence_swallows_the_one_after_it)
{
    static const struct {
        const char *bytes, *events;
    } sequences[] = {
        {"\033", "#9 "},
        {"\033x", "#9 x "},
        {"\033[", "#9 [ "},
        {"\033O", "#9 O "},
        {"\033P", "#9 "},
        {"\033]", "#9 "},
        {"\033OA", "#0 "},
        {"\033[1;5C", "#3 "},
        {"\033[0n", "answer "},
        {"\033[<35;1;2M", "(35 1,2) "},
        {"\033[200~q\033[201~", "'q end "},
        {"\033]11;rgb:0/0/0\a", ""},
        {"\033P>|xterm\033\\", ""},
        {"\033]11;rgb", ""},
    };
    Rng rng = {2};
    for (int round = 0; round < 100; round++) {
        Text bytes = {0};
        Text events = {0};
        for (int i = 0; i < 12; i++) {
            int pick = rng_below(&rng, (int)COUNT_OF(sequences));
            text_add(&bytes, sequences[pick].bytes);
            text_add(&events, sequences[pick].events);
        }
        text_add(&bytes, "\033[0n");
        text_add(&events, "answer ");
        assert_decodes(bytes.bytes, events.bytes);
        text_free(&bytes);
        text_free(&events);
    }
}

TEST(a_key_that_looks_like_a_control_string_holds_up_nothing)
{
    assert_decodes("\033]jk\033PPu\033]1\003q", "#9 j k #9 P u ! q ");
}

TEST(a_broken_report_types_nothing)
{
    assert_decodes("\033[<0;-4;7M\033[<0;1M\033[<0;99999999999;1M\033[<0;1\033[Bq", "#1 q ");
}

TEST(pasted_text_is_never_a_command)
{
    assert_decodes("\033[200~rr\rq\033[201~q\003", "'r 'r '\n 'q end q ! ");
}

TEST(a_stray_opener_holds_up_no_key)
{
    assert_decodes("\033[" PAUSE "q\033[" PAUSE " \033[12" PAUSE "\003\033[" PAUSE ":d",
                   "q   ! : d ");
    assert_decodes("\033[" PAUSE "A\033[1" PAUSE ";5C\033[" PAUSE "0" PAUSE "n", "#0 #3 answer ");
}

TEST(replies_are_no_keys)
{
    assert_decodes("\033[1;7R\033[6;19;10t\033[?63;1;2;4;6c\033_Gi=1;OK\033\\q",
                   "<2 7,1> <4 10,19> <3 0,0> <5 0,0> q ");
    assert_decodes("\033[?1;2;4c\033[?62;22c\033_Gi=1;EINVAL:no\033\\q", "q ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reports_in_both_encodings_come_out_between_the_keys),
        cmocka_unit_test(escape_before_a_report_is_still_a_key),
        cmocka_unit_test(no_sequence_swallows_the_one_after_it),
        cmocka_unit_test(a_key_that_looks_like_a_control_string_holds_up_nothing),
        cmocka_unit_test(a_broken_report_types_nothing),
        cmocka_unit_test(pasted_text_is_never_a_command),
        cmocka_unit_test(a_stray_opener_holds_up_no_key),
        cmocka_unit_test(replies_are_no_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
