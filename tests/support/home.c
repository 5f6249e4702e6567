#include "support/home.h"

#include "base/file.h"

#include <ftw.h>
#include <glob.h>
#include <libgen.h>
#include <unistd.h>

int home_create(void **state)
{
    Text path = {0};
    text_printf(&path, "%s/tengen-test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    *state = path.bytes;
    if (!mkdtemp(path.bytes) || chdir(path.bytes) != 0)
        return -1;
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_STATE_HOME");
    unsetenv("XDG_CACHE_HOME");
    unsetenv("NO_COLOR");
    Text tables = {0};
    text_printf(&tables, "%s/tables", path.bytes);
    setenv("TENGEN_TABLES", tables.bytes, 1);
    text_free(&tables);
    setenv("TENGEN_SERVER", "no server", 1); /* so that no stray key can call a real one */
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("TERM", "xterm-256color", 1);
    return setenv("HOME", path.bytes, 1);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int home_destroy(void **state)
{
    int status = chdir("/") || nftw(*state, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return status;
}

void write_file(const char *path, const char *content)
{
    Error error;
    char *scratch = memory_copy_string(path);
    assert_true(folder_make(dirname(scratch), &error));
    free(scratch);
    FILE *file = fopen(path, "w");
    assert_true(file && fputs(content, file) >= 0 && fclose(file) == 0);
}

const char *read_file(const char *pattern)
{
    static Text content;
    glob_t found = {0};
    Error error;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    text_cut(&content, 0);
    assert_true(file_read(found.gl_pathv[0], 1 << 24, &content, &error));
    globfree(&found);
    return text_string(&content);
}

const char *read_sample(const char *name)
{
    static Text content;
    char path[4096];
    Error error;
    snprintf(path, sizeof path, "%s/%s", getenv("TEST_DATA"), name);
    text_cut(&content, 0);
    assert_true(file_read(path, 1 << 24, &content, &error));
    return text_string(&content);
}

int count_files(const char *pattern)
{
    glob_t found = {0};
    int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}
