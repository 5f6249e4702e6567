#include "session/learn/progress.h"

#include "session/common/reviews.h"
#include "storage/review_files.h"
#include "teach/review/remedy.h"
#include "teach/review/trend_words.h"

_Static_assert((int)MOST_PERIODS <= (int)MOST_BARS, "a bar for each period");

typedef struct {
    Activity activity;
    Trends trends;
} FindingList;

typedef struct {
    Activity activity;
    const Finding *finding;
    int count;
    Example examples[MOST_EXAMPLES];
} ExampleList;

static const Trends *trends_of(const Activity *findings)
{
    return &((const FindingList *)findings)->trends;
}

static int count_findings(const Activity *activity)
{
    return trends_of(activity)->finding_count;
}

static void view_finding(const Activity *activity, int row, RowView *view)
{
    trend_words_finding(trends_of(activity), &trends_of(activity)->findings[row], view->cells);
}

static void view_course(const Finding *finding, Bars *bars)
{
    bars->count = finding->period_count;
    for (int i = 0; i < bars->count; i++) {
        bars->values[i] = finding->periods[i];
        bars->labels[i] = trend_words_value(finding, finding->periods[i]);
    }
    text_printf(&bars->caption, "%d games, oldest first%s", finding->games,
                trend_words_change(finding));
}

static void view_findings(const Activity *activity, PageView *page)
{
    const Trends *trends = trends_of(activity);
    text_add(&page->title, "Your progress");
    trend_words_heading(trends, NULL, &page->text);
    if (trends->finding_count == 0) {
        text_add(&page->prompt, "Each game that you play here is reviewed as it ends, and counts.");
        if (!activity->profile->quota.guest)
            text_add(&page->prompt, " For others, run: tengen review FILE... --player NAME");
        return;
    }
    view_course(&trends->findings[activity->selected], &page->bars);
    face_fill(activity_face(activity), &page->prompt,
              activity_face(activity)->narrated ? "Type a number for the examples of that finding."
                                                : "{open} lists the examples of a finding.");
}

static void narrate_findings(Activity *activity, Text *text)
{
    const Trends *trends = trends_of(activity);
    PageView page = {0};
    view_findings(activity, &page);
    text_printf(text, "%s\n", page.text.bytes);
    for (int i = 0; i < trends->finding_count; i++) {
        text_printf(text, "%d: ", i + 1);
        trend_words_finding(trends, &trends->findings[i], text);
        text_add(text, trends->findings[i].period_count > 1 ? ". " : "");
        trend_words_course(&trends->findings[i], text);
        text_add(text, ".\n");
    }
    text_printf(text, "%s\n", page.prompt.bytes);
    page_view_free(&page);
}

static void close_findings(Activity *activity)
{
    trends_free(&((FindingList *)activity)->trends);
}

Activity *progress_list_open(Profile *profile)
{
    static const ActivityType type = {.screen = IN_PROGRESS,
                                      .close = close_findings,
                                      .view_page = view_findings,
                                      .count_rows = count_findings,
                                      .view_row = view_finding,
                                      .narrate = narrate_findings};
    FindingList *list = activity_new(sizeof *list, &type, profile);
    Shelf shelf = reviews_shelf(profile);
    trends_read(&list->trends, &shelf, &profile->settings, NULL, SIZE_MAX);
    return &list->activity;
}

static int count_examples(const Activity *activity)
{
    return ((const ExampleList *)activity)->count;
}

static void view_example(const Activity *activity, int row, RowView *view)
{
    trend_words_example(((const ExampleList *)activity)->examples[row], view->cells);
}

static void view_examples(const Activity *activity, PageView *page)
{
    const Finding *finding = ((const ExampleList *)activity)->finding;
    trend_words_title(finding, &page->title);
    if (finding->kind == FINDING_SKILL)
        text_add(&page->text, remedy_of(finding->skill)->maxim);
    else
        text_add(&page->text, finding->kind == FINDING_RANK
                                  ? "Your latest games. One game alone may be five ranks off."
                                  : "Your costliest mistakes in this part of the game.");
    face_fill(activity_face(activity), &page->prompt,
              activity_face(activity)->narrated ? "Type a number to open its review, or {leave}."
                                                : "{open} opens its review.");
}

Activity *progress_open_examples(const Activity *findings)
{
    static const ActivityType type = {.screen = IN_EXAMPLES,
                                      .view_page = view_examples,
                                      .count_rows = count_examples,
                                      .view_row = view_example};
    ExampleList *list = activity_new(sizeof *list, &type, findings->profile);
    list->finding = &trends_of(findings)->findings[findings->selected];
    list->count = trends_examples(trends_of(findings), list->finding, list->examples);
    if (list->count > 0)
        return &list->activity;
    activity_free(&list->activity);
    return NULL;
}

bool progress_find_example(const Activity *examples, ExamplePlace *place, Error *why)
{
    Example example = ((const ExampleList *)examples)->examples[examples->selected];
    *place = (ExamplePlace){.color = example.side.color,
                            .number = example.mistake ? example.mistake->number : 0};
    return review_file_read(examples->profile->storage.root.bytes,
                            (ReviewFile){.key = example.side.game->key, .finished = true},
                            &place->sgf) ||
           fail(why, "That review is no longer there.");
}
