/* The games that a person's settings name for searching. */
#ifndef TENGEN_SESSION_COMMON_LIBRARIES_H
#define TENGEN_SESSION_COMMON_LIBRARIES_H

#include "library/library.h"
#include "session/common/profile.h"

/* Adds them all. False, with the first cause, if any is not there. A guest has only their own. */
bool libraries_open(Library *library, const Settings *settings, const Quota *quota,
                    const char *encoding, Error *error);

/* Tells the filter who is meant by "mine". It borrows the settings. */
void libraries_name_person(GameFilter *filter, const Settings *settings);

/* Adds a path as it was typed, or removes "-2" or "remove 2", and then lists them. True if that has
 * changed them. */
bool libraries_configure(Profile *profile, const char *typed);

#endif
