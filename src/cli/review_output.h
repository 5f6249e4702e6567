/* The file that tengen review writes with -o. */
#ifndef TENGEN_CLI_REVIEW_OUTPUT_H
#define TENGEN_CLI_REVIEW_OUTPUT_H

#include "base/file_write.h"
#include "cli/options.h"
#include "record/record.h"

/* Whether the output may be written, asking if need be. This comes before the review, so that no
 * work is wasted. `source` is the one record that is reviewed, or NULL. */
bool review_output_choose_mode(const Options *options, const Record *source, FileMode *mode,
                               Error *error);

/* That record with its reviewed games replaced, and all else as it was. */
bool review_output_write_record(const Record *record, const char *path, FileMode mode,
                                Error *error);

/* The reviewed games of several files, as one collection. */
bool review_output_write_games(const Text *sgf, const char *path, FileMode mode, Error *error);

#endif
