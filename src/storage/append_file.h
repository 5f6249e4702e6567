/* A text file in the library that only ever gains lines, under a first line that names its format.
 * One that is damaged there, or newer than we know, is left alone. */
#ifndef TENGEN_STORAGE_APPEND_FILE_H
#define TENGEN_STORAGE_APPEND_FILE_H

#include "base/error.h"

typedef struct {
    const char *name;
    int format;
    const char *contents; /* for messages: "wins and losses" */
} Ledger;

typedef enum { LEDGER_OK, LEDGER_TRY_AGAIN, LEDGER_UNUSABLE } LedgerStatus;
typedef enum { LEDGER_ALWAYS, LEDGER_ONCE } LedgerRepeat;

/* Is given a line without its ending, and returns whether it made sense. */
typedef bool LedgerReader(void *context, const char *line);

/* Reads every line that it can, even when it returns false to report damage. */
bool ledger_read(const Ledger *ledger, const char *root, LedgerReader *reader, void *context,
                 Error *error);

/* Adds whole lines. With LEDGER_ONCE, not if they are there already. */
LedgerStatus ledger_add(const Ledger *ledger, const char *root, const char *lines,
                        LedgerRepeat repeat, Error *error);

bool ledger_exists(const Ledger *ledger, const char *root);

#endif
