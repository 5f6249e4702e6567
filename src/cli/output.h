/* The file that a command writes with -o. */
#ifndef TENGEN_CLI_OUTPUT_H
#define TENGEN_CLI_OUTPUT_H

#include "base/file_write.h"
#include "cli/options.h"
#include "record/record.h"

/* Whether the output may be written, asking if need be. This comes before the review, so that no
 * work is wasted. `source` is the one record that is reviewed, or NULL. */
bool output_choose_mode(const Options *options, const Record *source, FileMode *mode, Error *error);

/* That record with its reviewed games replaced, and all else as it was. */
bool output_write_record(const Record *record, const char *path, FileMode mode, Error *error);

/* The reviewed games of several files, as one collection. */
bool output_write_games(const Text *sgf, const char *path, FileMode mode, Error *error);

/* For an output of any format: whether it is new or may be replaced, asking if need be. */
bool output_may_replace(const Options *options, FileMode *mode, Error *error);

#endif
