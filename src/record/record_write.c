/* The half of record.h that changes a record and writes it back. */
#include "record/record.h"

#include "base/memory.h"
#include "record/sgf.h"

#include <string.h>

void record_replace(Record *record, size_t index, const Game *game)
{
    size_t place = 0;
    while (place < record->edit_count && record->edits[place].index < index)
        place++;
    if (place == record->edit_count || record->edits[place].index != index) {
        record->edits = memory_reserve(record->edits, &record->edit_capacity,
                                       record->edit_count + 1, sizeof(EditedGame));
        memmove(&record->edits[place + 1], &record->edits[place],
                (record->edit_count++ - place) * sizeof(EditedGame));
        record->edits[place] = (EditedGame){.index = index};
    }
    text_cut(&record->edits[place].sgf, 0);
    sgf_write(game, &record->edits[place].sgf);
    record->stale = true;
}

/* The first edited game from number `from` on, or the count of games. Adds it to `sgf`, unless
 * that is NULL. */
static size_t next_edited(Revision revision, size_t from, Text *sgf)
{
    const Record *record = revision.record;
    size_t in_hand = revision.game && revision.index >= from ? revision.index : record->count;
    for (size_t i = 0; i < record->edit_count && record->edits[i].index < in_hand; i++) {
        if (record->edits[i].index < from)
            continue;
        if (sgf)
            text_add(sgf, record->edits[i].sgf.bytes);
        return record->edits[i].index;
    }
    if (sgf && in_hand < record->count)
        sgf_write(revision.game, sgf);
    return in_hand;
}

static void splice(Revision revision, Text *bytes)
{
    const Record *record = revision.record;
    const Text *source = record_source(record);
    Text sgf = {0};
    size_t done = 0;
    for (size_t i = 0; (i = next_edited(revision, i, &sgf)) < record->count; i++) {
        const GameSpan *span = &record->collection.games[i];
        text_add_bytes(bytes, source->bytes + done, span->start - done);
        done = span->end;
        bool line_ends = source->bytes[done] == '\n' || source->bytes[done] == '\r';
        text_add_bytes(bytes, sgf.bytes, sgf.length - line_ends);
        text_cut(&sgf, 0);
    }
    text_add_bytes(bytes, source->bytes + done, source->length - done);
    text_free(&sgf);
}

void record_write(Revision revision, Text *bytes)
{
    const Record *record = revision.record;
    if (!record->wide.text[0] || record->count == 1) {
        splice(revision, bytes);
        return;
    }
    Text utf8 = {0};
    splice(revision, &utf8);
    charset_from_utf8(record->wide.text, &utf8, bytes);
    text_free(&utf8);
}

void record_write_edited(Revision revision, Text *bytes)
{
    for (size_t i = 0; (i = next_edited(revision, i, bytes)) < revision.record->count;)
        i++;
}

bool record_write_loses(Revision revision)
{
    const Record *record = revision.record;
    bool loses = record->foreign || record->decoding.zeroed_line > 0 ||
                 (record->wide.text[0] && record->decoding.garbled);
    for (size_t i = 0; !loses && (i = next_edited(revision, i, NULL)) < record->count; i++) {
        Text sgf = {0};
        loses = !collection_decode(&record->collection, record_source(record), i, &sgf) ||
                !sgf_is_read_whole(sgf.bytes);
        text_free(&sgf);
    }
    return loses;
}
