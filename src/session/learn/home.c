#include "session/learn/home.h"

#include "session/common/describe.h"
#include "session/learn/path.h"
#include "teach/review/remedy.h"

#include <ctype.h>

static void add_standing(Profile *profile, Text texts[HOME_TEXTS])
{
    const Rating *rating = &profile->storage.rating;
    const char *name = profile->settings.name.text;
    int run = days_in_a_row(profile_curriculum(profile)->days, time(NULL));
    const char *rank = rank_name(rating_nearest_rank(rating->rank));
    if (rating->known && name[0])
        text_printf(&texts[HOME_STANDING], "%s, %s", name, rank);
    else if (rating->known)
        text_printf(&texts[HOME_STANDING], "You are %s", rank);
    else
        text_printf(&texts[HOME_STANDING], name[0] ? "%s, no rank yet" : "No rank yet", name);
    if (run > 1)
        text_printf(&texts[HOME_DAYS], "%d days in a row", run);
}

/* Through the course that they are in, or else the puzzles. */
static double add_progress(const Curriculum *curriculum, size_t lesson, Text *text)
{
    if (lesson < curriculum->lessons.count) {
        CourseSpan course = curriculum_course_of(curriculum, lesson);
        text_printf(text, "%d of %zu lessons", course.done, course.end - course.first);
        return course.done / (double)(course.end - course.first);
    }
    int solved = 0;
    for (size_t i = 0; i < curriculum->puzzles.count; i++)
        solved += curriculum->of_puzzles[i].mark == MARK_DONE;
    text_printf(text, "%d of %zu puzzles", solved, curriculum->puzzles.count);
    return solved / (double)curriculum->puzzles.count;
}

static void add_step(Profile *profile, const NextStep *step, Text texts[HOME_TEXTS])
{
    static const char *const words[][3] = {
        [STEP_CONTINUE] = {"Continue your game", "", "Your game is as you left it."},
        [STEP_REVIEW] = {"Review your last game", "see where it was decided",
                         "A lost game teaches most while it is fresh."},
        [STEP_LESSON] = {"Next lesson", "", "It takes a minute or two."},
        [STEP_PUZZLES] = {"Puzzles to try again", "",
                          "A puzzle or a move that you missed comes back until you know it."},
        [STEP_GAME] = {"A game at your level", "", "You should win about half of these."},
    };
    static const char *const first[] = {
        "Learn to play", "from the first stone",
        "New to Go? Short lessons on the board lead to your first game."};
    bool is_first = step->kind == STEP_LESSON && path_is_new(profile);
    const char *const *chosen = is_first ? first : words[step->kind];
    Text *detail = &texts[HOME_STEP_DETAIL];
    text_add(&texts[HOME_STEP], chosen[0]);
    text_add(detail, chosen[1]);
    if (step->kind == STEP_LESSON && step->weakness != SKILL_NONE)
        text_printf(&texts[HOME_STEP_REASON], "It is for what costs you much in your games: %c%s.",
                    tolower((unsigned char)remedy_of(step->weakness)->name[0]),
                    remedy_of(step->weakness)->name + 1);
    else
        text_add(&texts[HOME_STEP_REASON], chosen[2]);
    if (step->kind == STEP_LESSON && !is_first)
        text_add(detail, profile_curriculum(profile)->lessons.units[step->lesson].title);
    else if (step->kind == STEP_PUZZLES)
        text_printf(detail, PLURAL(step->due, "%d is due", "%d are due"), step->due);
    else if (step->kind == STEP_GAME)
        describe_setup(&step->game, detail);
    if (step->kind == STEP_GAME && !profile->storage.rating.known) {
        text_cut(&texts[HOME_STEP_REASON], 0);
        text_add(&texts[HOME_STEP_REASON], "A game without help or undo gives you a rank.");
    }
}

void home_view_make(Profile *profile, bool has_unfinished, HomeView *view)
{
    const Curriculum *curriculum = profile_curriculum(profile);
    NextStep step = path_next_step(profile, has_unfinished);
    Setup quick = profile_quick_game(profile);
    *view = (HomeView){.is_new = path_is_new(profile) && !has_unfinished,
                       .step_continues = step.kind == STEP_CONTINUE,
                       .has_tried_daily = curriculum_has_tried_daily(curriculum, time(NULL))};
    add_standing(profile, view->texts);
    view->progress = add_progress(curriculum, step.lesson, &view->texts[HOME_PROGRESS]);
    add_step(profile, &step, view->texts);
    describe_setup(&quick, &view->texts[HOME_QUICK_GAME]);
}

void home_view_free(HomeView *view)
{
    for (int i = 0; i < HOME_TEXTS; i++)
        text_free(&view->texts[i]);
}

static void narrate_step(Messages *messages, const HomeView *home)
{
    const char *detail = home_view_text(home, HOME_STEP_DETAIL);
    if (home->is_new)
        messages_narrate(messages,
                         "New to Go? {Press} {next_step} for lessons that lead to your first game. "
                         "If you play already, state your rank, as in: {rating} 10k");
    else if (detail[0])
        messages_narrate(messages, "%s: %s. {Press} {next_step} for that.",
                         home_view_text(home, HOME_STEP), detail);
    else
        messages_narrate(messages, "%s: {press} {next_step}.", home_view_text(home, HOME_STEP));
}

static void narrate_standing(Messages *messages, const HomeView *home)
{
    const char *days = home_view_text(home, HOME_DAYS);
    if (!home->is_new)
        messages_narrate(messages, days[0] ? "%s. You have done %s. %s." : "%s. You have done %s.",
                         home_view_text(home, HOME_STANDING), home_view_text(home, HOME_PROGRESS),
                         days);
}

void home_narrate(Profile *profile, bool has_unfinished)
{
    Messages *messages = &profile->messages;
    HomeView home;
    home_view_make(profile, has_unfinished, &home);
    narrate_standing(messages, &home);
    narrate_step(messages, &home);
    if (!home.has_tried_daily)
        messages_narrate(messages, "{Press} {daily} for today's puzzle.");
    messages_narrate(messages,
                     has_unfinished
                         ? "{Press} {continue} for your game, {new_game} for another, or {help} "
                           "for what else there is."
                         : "{Press} {new_game} for a game, or {help} for what else there is.");
    home_view_free(&home);
}

void home_narrate_greeting(Profile *profile, bool has_unfinished)
{
    HomeView home;
    home_view_make(profile, has_unfinished, &home);
    narrate_standing(&profile->messages, &home);
    if (!home.step_continues)
        narrate_step(&profile->messages, &home);
    home_view_free(&home);
}
