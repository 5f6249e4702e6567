/* The games of a folder, an archive or one file, to search and to choose from. A folder's files are
 * read one after another while the list is already in use. */
#ifndef TENGEN_SESSION_LISTS_RECORD_LIST_H
#define TENGEN_SESSION_LISTS_RECORD_LIST_H

#include "base/folder.h"
#include "record/reader.h"
#include "session/common/activity.h"

typedef enum { ROW_FOLDER, ROW_GAME, ROW_UNREADABLE } RowKind;

typedef struct {
    RowKind kind;
    uint32_t entry; /* in the folder */
    uint32_t game;  /* in its file */
    uint32_t text;  /* where its columns start in `columns` and `folded` */
} RecordRow;

enum { QUERY_LIMIT = 1024 };

typedef struct {
    Activity activity;
    Text path;
    bool is_folder;   /* or an archive */
    bool for_editing; /* its games open in the editor */
    Text query;
    uint32_t *matches; /* the rows that have all of its words */
    size_t match_count, match_capacity;
    RecordRow *rows;
    size_t count, capacity;

    FolderListing folder;
    size_t entries_read;
    RecordReader archive; /* while it has a path, its files are being added to `folder` */
    Text columns, folded; /* each row ends in a NUL; `folded` is in lower case */
    Record record;        /* the last that was read; it has no name if there is none */
    int told;             /* the matches that have been narrated */
} RecordList;

/* Both give NULL on failure. The second takes the record over. */
RecordList *record_list_open_folder(Profile *profile, const char *path, Error *error);
RecordList *record_list_open_file(Profile *profile, const Record *record);

/* Whether the query is a path to open, and not words to look for. */
bool record_list_has_path(const RecordList *list);

const RecordRow *record_list_match(const RecordList *list, int match);

/* Lists this folder instead. */
bool record_list_change_folder(RecordList *list, const char *path, Error *error);

/* Adds the path of a row's file or folder. */
void record_list_add_path(const RecordList *list, const RecordRow *row, Text *path);

/* The record of a row, which the list keeps until it is asked for another. NULL on failure. */
Record *record_list_record(RecordList *list, const RecordRow *row, Error *error);

#endif
