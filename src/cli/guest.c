/* tengen guest: confines the process to one guest's folder, then runs what they asked for. */
#include "base/file.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/engine.h"
#include "cli/identity.h"
#include "cli/option_table.h"
#include "storage/storage.h"
#include "table/lobby.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define DEFAULT_THINKING 2.0
#define DEFAULT_IDLE (30 * 60.0)

enum {
    DEFAULT_DISK = 4 << 20,
    LARGEST_FILE = 1 << 20,
    MOST_CONNECTIONS = 4,
    MOST_WORDS = 32,
    COMMAND_LIMIT = 512,
    NICENESS = 5,
};

static void set_folder(const char *variable, const char *home, const char *name)
{
    Text path = {0};
    text_printf(&path, "%s/%s", home, name);
    setenv(variable, path.bytes, 1);
    text_free(&path);
}

/* The client chooses these, and the libraries would read a value with a slash as a path. */
static void drop_paths(void)
{
    static const char *const variables[] = {"TERM", "LANG", "LC_ALL", "LC_CTYPE"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && (strchr(value, '/') || value[0] == '.'))
            unsetenv(variables[i]);
    }
}

/* The network is opened once the guest has a place, and while its cache may still be written. */
static bool confine(const Options *options, Quota *quota, KataGoNetwork *network, Error *error)
{
    Identity identity;
    bool ok = identity_find(&identity, error) &&
              identity_take_place(&identity, MOST_CONNECTIONS, error) &&
              open_network(network, options, NULL, error);
    if (ok) {
        set_folder("XDG_DATA_HOME", identity.home.bytes, "data");
        set_folder("XDG_CONFIG_HOME", identity.home.bytes, "config");
        set_folder("XDG_STATE_HOME", identity.home.bytes, "state");
        identity_find_tag(&identity, quota->host_data, quota->tag);
        drop_paths();
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGEST_FILE, LARGEST_FILE});
        setpriority(PRIO_PROCESS, 0, NICENESS);
    }
    text_free(&identity.home);
    return ok;
}

/* A guest cannot save to a file, so this is how they take their games home. */
static int print_games(const Quota *quota)
{
    Storage storage;
    Listings listings = {0};
    Error error;
    lobby_collect(quota);
    storage_open(&storage);
    storage_list(&storage, &listings);
    for (size_t i = 0; i < listings.count; i++) {
        GameFile game_file = listing_file(&listings.items[i]);
        Text sgf = {0};
        if (storage_export(&storage, &game_file, &sgf, &error))
            fputs(text_string(&sgf), stdout);
        else
            warn(&error);
        text_free(&sgf);
    }
    listings_free(&listings);
    storage_free(&storage);
    return EXIT_SUCCESS;
}

/* Splits at spaces alone: no shell ever sees the words. */
static int run_request(char *request, const Quota *quota, const Evaluator *evaluator)
{
    char program[] = PACKAGE_NAME;
    char *words[MOST_WORDS + 1] = {program};
    int count = 1;
    Error error;
    char *rest = NULL;
    for (char *word = strtok_r(request, " \t", &rest); word; word = strtok_r(NULL, " \t", &rest)) {
        if (count == MOST_WORDS) {
            fail(&error, "a guest's command has under %d words", MOST_WORDS);
            return complain(EXIT_USAGE, &error);
        }
        if (count > 1 || strcmp(word, PACKAGE_NAME) != 0)
            words[count++] = word;
    }
    if (count == 2 && strcmp(words[1], "games") == 0)
        return print_games(quota);
    Options options;
    if (!options_parse_for_guest(&options, count, words, &error))
        return complain(EXIT_USAGE, &error);
    options.quota = *quota;
    options.hosted = evaluator;
    if (options.help)
        options_print_help(options.mode, true, stdout);
    else if (options.version)
        puts(PACKAGE_NAME " " PACKAGE_VERSION);
    else
        return options.mode == MODE_CLUB ? command_club(&options) : command_play(&options);
    return EXIT_SUCCESS;
}

int command_guest(const Options *options)
{
    Quota quota = {
        .guest = true,
        .thinking = options->setup.given[SETUP_SECONDS] ? options->setup.seconds : DEFAULT_THINKING,
        .idle = options->quota.idle > 0 ? options->quota.idle : DEFAULT_IDLE,
        .disk = options->quota.disk > 0 ? options->quota.disk : DEFAULT_DISK,
    };
    Error error;
    static Text host_data; /* for as long as the program runs */
    bool found = folder_xdg("XDG_DATA_HOME", ".local/share", &host_data, &error);
    quota.host_data = host_data.bytes;
    static KataGoNetwork network; /* likewise */
    if (!found || !confine(options, &quota, &network, &error))
        return complain(EXIT_FAILURE, &error);
    const char *asked = getenv("SSH_ORIGINAL_COMMAND");
    char request[COMMAND_LIMIT];
    if (snprintf(request, sizeof request, "%s", asked ? asked : "") >= COMMAND_LIMIT) {
        fail(&error, "a guest's command has under %d bytes", COMMAND_LIMIT);
        return complain(EXIT_USAGE, &error);
    }
    return run_request(request, &quota, evaluator_of(&network));
}
