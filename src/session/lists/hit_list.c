#include "session/lists/hit_list.h"

#include "library/words.h"

#include <string.h>

enum { ROWS_TOLD = 20 };

static int count_rows(const Activity *activity)
{
    return (int)((const HitList *)activity)->search->found.games;
}

static void view_row(const Activity *activity, int row, RowView *view)
{
    search_words_row(&((const HitList *)activity)->search->hits[row], view->cells);
}

static bool is_busy(const Activity *activity)
{
    return ((const HitList *)activity)->reader.path != NULL;
}

static void view_page(const Activity *activity, PageView *page)
{
    text_add(&page->title, "Games with this position");
    face_fill(activity_face(activity), &page->prompt,
              is_busy(activity) ? "Reading its file..."
                                : "{open} opens the game at that move, turned to match.");
}

static void narrate_more(HitList *list, Text *text)
{
    int count = count_rows(&list->activity);
    for (int end = min_int(list->told + ROWS_TOLD, count); list->told < end; list->told++) {
        text_printf(text, "%d: ", list->told + 1);
        search_words_row(&list->search->hits[list->told], text);
        text_add_char(text, '\n');
    }
    face_printf(activity_face(&list->activity), text,
                list->told < count ? "%d of %d listed. Type a number, {more_rows}, or {leave}.\n"
                                   : "%d of %d listed. Type a number, or {leave}.\n",
                list->told, count);
}

static void narrate(Activity *activity, Text *text)
{
    ((HitList *)activity)->told = 0;
    narrate_more((HitList *)activity, text);
}

static void handle(Activity *activity, Command command)
{
    if (command.action == ACTION_NEXT)
        narrate_more((HitList *)activity, messages_narration(activity_messages(activity)));
}

bool hit_list_fetch(HitList *list)
{
    const Hit *hit = &list->search->hits[list->activity.selected];
    const Segment *segment = &hit->index->segments[hit->segment];
    Text path = {0};
    index_add_path(hit->index, segment, &segment->games[hit->game], &path);
    bool has_it = list->record.name && !list->record.stale && list->record.edit_count == 0 &&
                  strcmp(list->record.name, path.bytes) == 0;
    if (!has_it && !(list->reader.path && strcmp(list->reader.path, path.bytes) == 0)) {
        record_free(&list->record);
        record_reader_free(&list->reader);
        record_reader_init(&list->reader, path.bytes, hit->index->encoding);
    }
    text_free(&path);
    return has_it;
}

static void work(Activity *activity, Seconds until)
{
    HitList *list = (HitList *)activity;
    ReaderStep step = READER_WORKS;
    Error error = {"That game is no longer there."};
    if (!is_busy(activity))
        return;
    do
        step = record_reader_step(&list->reader, &list->record, &error);
    while (step == READER_WORKS && clock_now() < until);
    if (step == READER_WORKS)
        return;
    if (step == READER_GIVES && strcmp(list->record.name, list->reader.path) == 0)
        activity->leads_on = ACTION_OPEN;
    else
        messages_warn(activity_messages(activity), "%s", error.text);
    record_reader_free(&list->reader);
}

static void add_waits(const Activity *activity, Wait *wait)
{
    wait_add_deadline(wait, is_busy(activity) ? 0 : NEVER);
}

static void close_list(Activity *activity)
{
    record_reader_free(&((HitList *)activity)->reader);
    record_free(&((HitList *)activity)->record);
}

Activity *hit_list_open(Profile *profile, const PatternSearch *search)
{
    static const ActivityType type = {.screen = IN_HITS,
                                      .handle = handle,
                                      .work = work,
                                      .add_waits = add_waits,
                                      .is_busy = is_busy,
                                      .close = close_list,
                                      .view_page = view_page,
                                      .count_rows = count_rows,
                                      .view_row = view_row,
                                      .narrate = narrate};
    HitList *list = activity_new(sizeof *list, &type, profile);
    list->search = search;
    return &list->activity;
}
