/* A throwaway home folder, which is also the working directory. */
#ifndef TENGEN_SUPPORT_HOME_H
#define TENGEN_SUPPORT_HOME_H

#include "support/testing.h"

/* Relative to the home. */
#define DATA_FOLDER ".local/share/tengen"
#define UNFINISHED DATA_FOLDER "/unfinished"
#define FINISHED DATA_FOLDER "/finished"
#define SETTINGS_FILE ".config/tengen/tengen.conf"

int home_create(void **state);
int home_destroy(void **state);

#define home_test(name) cmocka_unit_test_setup_teardown(name, home_create, home_destroy)

/* Creates the folders too. */
void write_file(const char *path, const char *content);

/* The content of the one file that matches a pattern. It lasts until the next call. */
const char *read_file(const char *pattern);

/* The same for a file of tests/data/. */
const char *read_sample(const char *name);

int count_files(const char *pattern);

#endif
