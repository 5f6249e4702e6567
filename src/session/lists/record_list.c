#include "session/lists/record_list.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "record/file_names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS_TOLD = 20 };

static bool is_reading(const RecordList *list)
{
    return list->entries_read < list->folder.count || list->archive.path;
}

static void add_folded(Text *text, const char *string)
{
    size_t start = text->length;
    text_add(text, string);
    for (char *at = text->bytes + start; *at; at++)
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
}

bool record_list_has_path(const RecordList *list)
{
    const char *query = text_string(&list->query);
    return query[0] == '/' || query[0] == '~' || strncmp(query, "./", 2) == 0 ||
           strncmp(query, "../", 3) == 0;
}

/* Adds the matches among the rows from `first` on. */
static void find_matches(RecordList *list, size_t first)
{
    Text query = {0};
    const char *words[QUERY_LIMIT / 2 + 1];
    size_t count = 0;
    add_folded(&query, text_string(&list->query));
    for (char *rest = query.bytes; rest && count < COUNT_OF(words);)
        if (*(words[count] = strsep(&rest, " ")))
            count++;
    list->matches =
        memory_reserve(list->matches, &list->match_capacity, list->count + 1, sizeof(uint32_t));
    for (size_t row = first; row < list->count; row++) {
        size_t found = 0;
        while (found < count && strstr(list->folded.bytes + list->rows[row].text, words[found]))
            found++;
        if (found == count)
            list->matches[list->match_count++] = (uint32_t)row;
    }
    text_free(&query);
}

/* For a game, `record` is its file. */
static void add_row(RecordList *list, RecordRow row, const char *name, const Record *record)
{
    row.text = (uint32_t)list->columns.length;
    if (record)
        record_add_summary(record, row.game, &list->columns);
    else
        text_add(&list->columns, "\t\t\t\t");
    utf8_add_printable(&list->columns, name);
    if (row.kind == ROW_FOLDER)
        text_add_char(&list->columns, '/');
    else if (record && (record->count > 1 || !name[0]))
        text_printf(&list->columns, "%s#%u", name[0] ? " " : "", row.game + 1);
    add_folded(&list->folded, list->columns.bytes + row.text);
    text_add_char(&list->columns, '\0');
    text_add_char(&list->folded, '\0');
    list->rows = memory_reserve(list->rows, &list->capacity, list->count + 1, sizeof row);
    list->rows[list->count++] = row;
}

static void add_games(RecordList *list, uint32_t entry, const char *name, const Record *record)
{
    for (uint32_t game = 0; game < record->count; game++)
        add_row(list, (RecordRow){ROW_GAME, entry, game, 0}, name, record);
}

void record_list_add_path(const RecordList *list, const RecordRow *row, Text *path)
{
    const char *own = list->path.bytes;
    const char *name =
        row->entry < list->folder.count ? list->folder.entries[row->entry].name : NULL;
    if (list->is_folder && !name)
        text_add_bytes(path, own, (size_t)(path_last_part(own) - own));
    else if (list->is_folder && name[0])
        text_printf(path, own[list->path.length - 1] == '/' ? "%s%s" : "%s/%s", own, name);
    else
        text_add(path, own);
}

static void read_entry(RecordList *list)
{
    RecordRow row = {ROW_FOLDER, (uint32_t)list->entries_read++, 0, 0};
    const FolderEntry *entry = &list->folder.entries[row.entry];
    /* What is packed may take long to read, and so waits until it is chosen. */
    NamedAs named = file_named_as(entry->name);
    if (entry->is_folder || named > NAMED_AS_RECORD)
        add_row(list, row, entry->name, NULL);
    if (entry->is_folder || named != NAMED_AS_RECORD)
        return;
    Text path = {0};
    Record record;
    Error shown_on_opening;
    record_list_add_path(list, &row, &path);
    if (record_open(&record, path.bytes, list->activity.profile->encoding, &shown_on_opening)) {
        add_games(list, row.entry, entry->name, &record);
        record_free(&record);
    } else {
        row.kind = ROW_UNREADABLE;
        add_row(list, row, entry->name, NULL);
    }
    text_free(&path);
}

static void read_from_archive(RecordList *list)
{
    Record record;
    Error error;
    ReaderStep step = record_reader_step(&list->archive, &record, &error);
    if (step == READER_WORKS)
        return;
    if (step == READER_ENDS) {
        record_reader_free(&list->archive);
        return;
    }
    /* The archive itself is at fault, and not one of its files. */
    if (step == READER_SKIPS && list->archive.stage == READING_ENDED) {
        messages_warn(activity_messages(&list->activity), "%s", error.text);
        return;
    }
    const char *name = list->archive.name.bytes + strlen(list->archive.path);
    name += name[0] == '/';
    uint32_t entry = (uint32_t)list->entries_read++;
    folder_listing_add(&list->folder, (FolderEntry){.name = memory_copy_string(name)});
    if (step == READER_SKIPS) {
        add_row(list, (RecordRow){ROW_UNREADABLE, entry, 0, 0}, name, NULL);
        return;
    }
    add_games(list, entry, name, &record);
    /* It may be the only one, and costly to unpack again. */
    record_free(&list->record);
    list->record = record;
}

const RecordRow *record_list_match(const RecordList *list, int match)
{
    return &list->rows[list->matches[match]];
}

static int count_rows(const Activity *activity)
{
    return (int)((const RecordList *)activity)->match_count;
}

static void view_row(const Activity *activity, int match, RowView *view)
{
    const RecordList *list = (const RecordList *)activity;
    const RecordRow *row = record_list_match(list, match);
    const char *at = list->columns.bytes + row->text;
    view->unreadable = row->kind == ROW_UNREADABLE;
    for (int column = 0; column < ROW_CELLS; column++) {
        size_t length = strcspn(at, "\t");
        text_add_bytes(&view->cells[column], at, length);
        at += length + (at[length] == '\t');
    }
}

static void view_page(const Activity *activity, PageView *page)
{
    const RecordList *list = (const RecordList *)activity;
    const char *name = path_last_part(list->path.bytes);
    *page = (PageView){
        .columns = {"Black", "White", "Date", "Result", list->is_folder ? "File" : "Game"},
        .names_files = list->is_folder};
    text_add(&page->title, name[0] ? name : "/");
    text_add(&page->subtitle, text_string(&list->query));
    if (list->archive.path)
        text_printf(&page->prompt, "Reading: %zu files so far.", list->entries_read);
    else if (is_reading(list))
        text_printf(&page->prompt, "Reading: %zu of %zu files.", list->entries_read,
                    list->folder.count);
    else if (list->match_count == 0)
        face_fill(activity_face(activity), &page->prompt,
                  record_list_has_path(list) ? "{open} opens this path." : "Nothing matches.");
    else
        text_add(&page->prompt, "Type to search, or type a path that starts with / or ~.");
}

static void narrate_row(const RecordList *list, int match, Text *text)
{
    RowView view = {0};
    view_row(&list->activity, match, &view);
    text_printf(text, "%d:", match + 1);
    for (RecordColumn column = COLUMN_BLACK; column <= COLUMN_NAME; column++)
        if (view.cells[column].length > 0)
            text_printf(text,
                        column == COLUMN_BLACK   ? " Black %s,"
                        : column == COLUMN_WHITE ? " White %s,"
                        : column == COLUMN_NAME  ? " %s"
                                                 : " %s,",
                        view.cells[column].bytes);
    text_add_char(text, '\n');
    row_view_free(&view);
}

/* The next page. */
static void narrate(RecordList *list)
{
    Messages *messages = activity_messages(&list->activity);
    if (is_reading(list))
        return;
    int end = min_int(list->told + ROWS_TOLD, (int)list->match_count);
    for (; list->told < end; list->told++)
        narrate_row(list, list->told, messages_narration(messages));
    messages_narrate(
        messages,
        (size_t)end < list->match_count
            ? "%d of %zu listed. Type {open} and a number, {search} and some words, or {more_rows}."
            : "%d of %zu listed. Type {open} and a number, {search} and some words.",
        end, list->match_count);
}

static void work(Activity *activity, Seconds until)
{
    RecordList *list = (RecordList *)activity;
    size_t first = list->count;
    if (!is_reading(list))
        return;
    do
        (list->archive.path ? read_from_archive : read_entry)(list);
    while (is_reading(list) && clock_now() < until);
    find_matches(list, first);
    narrate(list);
    if (is_reading(list))
        messages_note_progress(activity_messages(activity));
    else
        messages_note_change(activity_messages(activity), CHANGE_MAJOR);
}

static bool is_busy(const Activity *activity)
{
    return is_reading((const RecordList *)activity);
}

static void add_waits(const Activity *activity, Wait *wait)
{
    wait_add_deadline(wait, is_busy(activity) ? 0 : NEVER);
}

static void handle(Activity *activity, Command command)
{
    RecordList *list = (RecordList *)activity;
    if (command.action == ACTION_SEARCH) {
        text_cut(&list->query, 0);
        text_add(&list->query, command.text);
        text_cut(&list->query, QUERY_LIMIT);
        list->match_count = 0;
        list->told = activity->selected = 0;
        find_matches(list, 0);
    }
    narrate(list);
}

static void set_paused(Activity *activity, bool paused)
{
    RecordList *list = (RecordList *)activity;
    list->told = 0;
    if (!paused)
        narrate(list);
}

static void close_list(Activity *activity)
{
    RecordList *list = (RecordList *)activity;
    Text *const texts[] = {&list->path, &list->query, &list->columns, &list->folded};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        text_free(texts[i]);
    free(list->matches);
    free(list->rows);
    folder_listing_free(&list->folder);
    record_reader_free(&list->archive);
    record_free(&list->record);
    *list = (RecordList){.activity = *activity, .for_editing = list->for_editing};
}

static const ActivityType type = {.screen = IN_RECORD_LIST,
                                  .handle = handle,
                                  .work = work,
                                  .add_waits = add_waits,
                                  .is_busy = is_busy,
                                  .set_paused = set_paused,
                                  .close = close_list,
                                  .view_page = view_page,
                                  .count_rows = count_rows,
                                  .view_row = view_row};

bool record_list_change_folder(RecordList *list, const char *path, Error *error)
{
    FolderListing folder = {0};
    char *real = path_resolve(path);
    if (!real)
        return fail_errno(error, path);
    bool is_packed = !path_is_folder(real);
    bool listed = is_packed || folder_list(&folder, real, error);
    if (listed) {
        close_list(&list->activity);
        list->folder = folder;
        list->is_folder = true;
        list->activity.selected = 0;
        text_add(&list->path, is_packed && path_archive_length(real) == 0 &&
                                      file_named_as(real) < NAMED_AS_COMPRESSED_RECORD
                                  ? path
                                  : real);
        if (is_packed)
            record_reader_init(&list->archive, list->path.bytes, list->activity.profile->encoding);
        if (strcmp(real, "/") != 0)
            add_row(list, (RecordRow){ROW_FOLDER, UINT32_MAX, 0, 0}, "..", NULL);
        find_matches(list, 0);
    }
    free(real);
    return listed;
}

RecordList *record_list_open_folder(Profile *profile, const char *path, Error *error)
{
    RecordList *list = activity_new(sizeof *list, &type, profile);
    if (record_list_change_folder(list, path, error))
        return list;
    activity_free(&list->activity);
    return NULL;
}

RecordList *record_list_open_file(Profile *profile, const Record *record)
{
    RecordList *list = activity_new(sizeof *list, &type, profile);
    list->record = *record;
    text_add(&list->path, record->name);
    add_games(list, 0, "", record);
    find_matches(list, 0);
    messages_warn(&profile->messages, "%s", record_encoding_notice(record).text);
    return list;
}

Record *record_list_record(RecordList *list, const RecordRow *row, Error *error)
{
    Record *record = &list->record;
    Text path = {0};
    record_list_add_path(list, row, &path);
    bool ok = record->name && !record->stale && strcmp(record->name, path.bytes) == 0;
    if (!ok) {
        record_free(record);
        ok = record_open(record, path.bytes, list->activity.profile->encoding, error);
    }
    if (ok && row->game >= record->count)
        ok = fail(error, "%.300s no longer has that game", path.bytes);
    text_free(&path);
    return ok ? record : NULL;
}
