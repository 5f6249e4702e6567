#include "teach/review/shelf.h"

#include "base/memory.h"
#include "record/notes.h"
#include "record/sgf.h"
#include "record/terms.h"
#include "storage/review_files.h"
#include "teach/review/review.h"
#include "teach/review/stored.h"

#include <stdlib.h>
#include <string.h>

#define SUMMARY "TGJ"

/* The summary sorts before the review itself, and ends within so many bytes of the file's start. */
enum { SUMMARY_BYTES = 3072 };

static StoredWorth recall_file(const Shelf *shelf, Review *review, bool finished, StoredWorth least,
                               bool any_reviewer)
{
    Text sgf = {0};
    Game stored;
    Error unused;
    StoredWorth worth = STORED_USELESS;
    ReviewFile file = {.key = review_key(review), .finished = finished};
    if (shelf->root && review_file_read(shelf->root, file, &sgf) &&
        sgf_read(&stored, text_string(&sgf), 1, &unused, &unused)) {
        worth = stored_review_read(review, &stored.tree, least, any_reviewer);
        game_free(&stored);
    }
    text_free(&sgf);
    return worth;
}

void shelf_recall(const Shelf *shelf, Review *review, const Game *game, bool any_reviewer)
{
    StoredWorth kept = recall_file(shelf, review, true, STORED_ENOUGH, any_reviewer);
    if (kept == STORED_ENOUGH)
        return;
    Color own = review->own;
    if (stored_review_read(review, &game->tree, STORED_ENOUGH, any_reviewer) == STORED_ENOUGH) {
        review->own = own; /* whoever wrote the record need not be the person */
        review->unsaved = true;
    } else if (recall_file(shelf, review, false, STORED_RESUMABLE, false) < STORED_RESUMABLE &&
               kept == STORED_RESUMABLE) {
        recall_file(shelf, review, true, STORED_RESUMABLE, false);
    }
    review->outranked = kept == STORED_STRONGER;
}

/* The game alone, with its players. */
static void write_record(const Review *review, Text *sgf)
{
    Game game;
    game_copy(&game, &review->game);
    terms_write(&game);
    for (Color color = BLACK; color <= WHITE; color++)
        if (review->names[color][0])
            notes_set(&game.tree, ROOT, color == BLACK ? "PB" : "PW", review->names[color]);
    if (review->done) {
        ReviewSummary summary;
        Text json = {0};
        summary_make(&summary, review);
        summary_write(&summary, &json);
        notes_set(&game.tree, ROOT, SUMMARY, text_string(&json));
        text_free(&json);
    }
    stored_review_write(review, &game.tree);
    sgf_write(&game, sgf);
    game_free(&game);
}

bool shelf_keep(const Shelf *shelf, Review *review, Error *error)
{
    if (!review->unsaved || review->outranked || !shelf->root)
        return true;
    Text sgf = {0};
    write_record(review, &sgf);
    ReviewFile file = {.key = review_key(review), .finished = review->done};
    bool ok = review_file_write(shelf->root, &shelf->quota, file, &sgf, error);
    review->unsaved = !ok;
    text_free(&sgf);
    return ok;
}

static bool read_summary(const Shelf *shelf, ReviewFile file, ReviewSummary *summary)
{
    Text start = {0};
    Text json = {0};
    review_file_read_start(shelf->root, file, SUMMARY_BYTES, &start);
    Scanner scanner = {.at = text_string(&start)};
    for (TokenKind kind; json.length == 0 && (kind = scan_next(&scanner)) != TOKEN_END;)
        if (kind == TOKEN_VALUE && strcmp(scanner.value.name.text, SUMMARY) == 0)
            value_unescape(&scanner.value, &json);
    *summary = (ReviewSummary){.key = file.key};
    bool ok = summary_read(summary, text_string(&json));
    text_free(&start);
    text_free(&json);
    return ok;
}

static int by_date(const void *a, const void *b)
{
    const ReviewSummary *first = a;
    const ReviewSummary *second = b;
    if (first->played != second->played)
        return first->played > second->played ? 1 : -1;
    return first->age < second->age ? 1 : -1;
}

Summaries shelf_summaries(const Shelf *shelf, size_t limit)
{
    ReviewFiles files = shelf->root ? review_files_list(shelf->root) : (ReviewFiles){0};
    Summaries summaries = {
        memory_new(1 + (files.count < limit ? files.count : limit), sizeof(ReviewSummary)), 0};
    for (size_t i = 0; i < files.count && summaries.count < limit; i++)
        if (files.files[i].finished &&
            read_summary(shelf, files.files[i], &summaries.list[summaries.count]))
            summaries.list[summaries.count++].age = i;
    qsort(summaries.list, summaries.count, sizeof(ReviewSummary), by_date);
    free(files.files);
    return summaries;
}
