#include "storage/settings.h"

#include "base/decoding.h"
#include "base/file.h"
#include "base/file_write.h"
#include "base/folder.h"
#include "base/memory.h"
#include "base/parse.h"
#include "base/utf8.h"
#include "record/game_info.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define FILE_NAME "tengen.conf"

/* Keys are numbered: the fields of a Setup up to its time, the toggles, and the rest. */
enum {
    FIRST_TOGGLE = SETUP_TIME + 1,
    KEY_NAME = FIRST_TOGGLE + TOGGLE_COUNT,
    KEY_RANK,
    KEY_PLAYERS,
    KEY_REVIEW_TIME,
    KEY_LIBRARY, /* which has a line for each */
    KEY_FORMAT,  /* from here on they are only read from the file */
    KEY_NETWORK,
    NO_KEY,
    BYTE_LIMIT = 1 << 20,
    MOST_COMPLAINTS = 5,
    LONGEST_REVIEW = 10 * 3600,
};

static const struct {
    const char *name;
    const char *values[COLOR_THEME_COUNT + 1]; /* none for off and on */
} toggles[TOGGLE_COUNT] = {
    [TOGGLE_STONES] = {"stones", {"large", "small", "picture"}},
    [TOGGLE_THEME] = {"theme", {"wood", "slate", "moss", "contrast", "colour-blind"}},
    [TOGGLE_TERRITORY] = {.name = "territory"},
    [TOGGLE_NUMBERS] = {.name = "numbers"},
    [TOGGLE_COORDINATES] = {.name = "coordinates"},
    [TOGGLE_TAP_TWICE] = {.name = "tap-twice"},
    [TOGGLE_COACH] = {.name = "coach"},
    [TOGGLE_LIBERTIES] = {.name = "liberties"},
    [TOGGLE_PAUSE] = {.name = "pause"},
    [TOGGLE_SEARCH_OWN] = {.name = "search-own"},
    [TOGGLE_TURN_PROBLEMS] = {.name = "turn-problems"},
    [TOGGLE_OFFER_PICTURES] = {.name = "offer-pictures"},
};

static const char *key_name(int key)
{
    if (key < FIRST_TOGGLE)
        return setup_field_name((SetupField)key);
    static const char *const others[] = {"name",    "rank",   "players", "review-time",
                                         "library", "format", "network"};
    _Static_assert(COUNT_OF(others) == NO_KEY - KEY_NAME, "a name for each key");
    return key >= KEY_NAME ? others[key - KEY_NAME] : toggles[key - FIRST_TOGGLE].name;
}

Settings settings_default(void)
{
    return (Settings){.rank = RANK_NONE,
                      .game = setup_default(),
                      .toggles = {[TOGGLE_COORDINATES] = true,
                                  [TOGGLE_PAUSE] = true,
                                  [TOGGLE_SEARCH_OWN] = true,
                                  [TOGGLE_OFFER_PICTURES] = true}};
}

const char *toggle_name(Toggle toggle)
{
    return toggles[toggle].name;
}

int toggle_value_count(Toggle toggle)
{
    int count = 0;
    while (toggles[toggle].values[count])
        count++;
    return count ? count : 2;
}

const char *toggle_value_name(Toggle toggle, int value)
{
    return toggles[toggle].values[0] ? toggles[toggle].values[value] : value ? "on" : "off";
}

bool toggle_parse(Toggle toggle, const char *text, int *value, Error *error)
{
    bool on = false;
    if (!toggles[toggle].values[0] && parse_switch(text, &on)) {
        *value = on;
        return true;
    }
    const char *word = same_word(text, "color-blind") ? "colour-blind" : text;
    int count = toggle_value_count(toggle);
    for (int i = 0; i < count; i++) {
        if (same_word(word, toggle_value_name(toggle, i))) {
            *value = i;
            return true;
        }
    }
    Text names = {0};
    for (int i = 0; i < count; i++)
        text_printf(&names, "%s%s",
                    i == 0          ? ""
                    : i + 1 < count ? ", "
                                    : " or ",
                    toggle_value_name(toggle, toggles[toggle].values[0] ? i : !i));
    fail(error, "%s takes %s, not \"%.30s\"", toggles[toggle].name, names.bytes, text);
    text_free(&names);
    return false;
}

typedef struct {
    const char *name; /* empty on a line with no setting */
    const char *value;
    int key;
} Line;

/* A value in quotes may hold the marks that start one. */
static size_t length_before_comment(const char *text)
{
    const char *value = text + strcspn(text, "=:#;");
    value += value[0] == '=' || value[0] == ':' ? 1 + strspn(value + 1, " \t") : 0;
    const char *end = value[0] == '"' || value[0] == '\'' ? strchr(value + 1, value[0]) : NULL;
    end = end ? end : value;
    return (size_t)(end - text) + strcspn(end, "#;");
}

/* Splits "name = value # comment" in place. A colon or a space will do for the equals sign. */
static Line split(char *text)
{
    for (char *space; (space = strstr(text, "\u00a0"));)
        space[0] = space[1] = ' ';
    text[length_before_comment(text)] = '\0';
    text = trim(text);
    char *gap = strpbrk(text, "=:");
    if (!gap)
        gap = text + strcspn(text, " \t");
    char *value = trim(*gap ? gap + 1 : gap);
    *gap = '\0';
    size_t length = strlen(value);
    if (length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0]) {
        value[length - 1] = '\0';
        value++;
    }
    Line line = {trim(text), value, 0};
    const char *name = same_word(line.name, "colour")      ? "color"
                       : same_word(line.name, "player")    ? "players"
                       : same_word(line.name, "libraries") ? "library"
                                                           : line.name;
    while (line.key < NO_KEY && !same_word(name, key_name(line.key)))
        line.key++;
    return line;
}

const char *settings_find_engine(const Settings *settings, const char *name)
{
    for (int i = 0; i < settings->engine_count; i++)
        if (same_word(settings->engines[i].name, name))
            return settings->engines[i].command;
    return NULL;
}

void settings_add_path(const char *typed, Text *path)
{
    if (typed[0] && typed[0] != '/' && strncmp(typed, "~/", 2) != 0 &&
        folder_xdg("XDG_CONFIG_HOME", ".config", path, &(Error){""}))
        text_add_char(path, '/');
    path_expand(typed, path);
}

static bool set_network(Settings *settings, const char *value, Error *error)
{
    if (strlen(value) >= sizeof settings->network)
        return fail(error, "network takes a path of under %d bytes", NETWORK_PATH_SIZE);
    snprintf(settings->network, sizeof settings->network, "%s",
             settings_means_builtin(value) ? "" : value);
    return true;
}

bool settings_add_library(Settings *settings, const char *path, Error *error)
{
    for (int i = 0; i < settings->library_count; i++)
        if (strcmp(settings->libraries[i], path) == 0)
            return true;
    char *kept = settings->libraries[min_int(settings->library_count, MOST_LIBRARIES - 1)];
    if (settings->library_count == MOST_LIBRARIES)
        return fail(error, "there may be %d libraries; a folder can hold any number of files",
                    MOST_LIBRARIES);
    game_info_fit(path, kept, LIBRARY_PATH_SIZE);
    if (!path[0] || strcmp(kept, path) != 0 || (strchr(path, '"') && strchr(path, '\'')))
        return fail(error, "library takes a path of plain text, under %d bytes long",
                    LIBRARY_PATH_SIZE);
    settings->library_count++;
    return true;
}

void settings_remove_library(Settings *settings, int index)
{
    memmove(settings->libraries + index, settings->libraries + index + 1,
            (size_t)(--settings->library_count - index) * LIBRARY_PATH_SIZE);
}

/* The list of names cannot hold the marks that divide it or start a comment. */
static void fit_player(const char *name, char clean[PLAYERS_SIZE])
{
    game_info_fit(name, clean, PLAYERS_SIZE);
    for (char *mark; (mark = strpbrk(clean, ",#;"));)
        memmove(mark, mark + 1, strlen(mark));
}

bool settings_names_person(const Settings *settings, const char *name)
{
    char players[PLAYERS_SIZE];
    char clean[PLAYERS_SIZE];
    bool found = strcasecmp(name, settings->name.text) == 0;
    memcpy(players, settings->players, sizeof players);
    fit_player(name, clean);
    for (char *rest = players; rest && !found;)
        found = strcasecmp(trim(strsep(&rest, ",")), trim(clean)) == 0 && clean[0];
    return found && name[0];
}

bool settings_add_player(Settings *settings, const char *name)
{
    size_t length = strlen(settings->players);
    char clean[PLAYERS_SIZE];
    fit_player(name, clean);
    if (!clean[0] || length + strlen(clean) + strlen(", ") >= PLAYERS_SIZE)
        return false;
    snprintf(settings->players + length, PLAYERS_SIZE - length, length > 0 ? ", %s" : "%s", clean);
    return true;
}

static bool set_players(Settings *settings, const char *value, Error *error)
{
    if (strlen(value) >= PLAYERS_SIZE)
        return fail(error, "players takes names of under %d bytes in all", PLAYERS_SIZE);
    game_info_fit(value, settings->players, PLAYERS_SIZE);
    return true;
}

static bool set_review_time(Settings *settings, const char *value, Error *error)
{
    int seconds = 0;
    if (!same_word(value, "auto") && (!duration_parse(value, &seconds) || seconds > LONGEST_REVIEW))
        return fail(error,
                    "review-time takes a time such as 30s or 5m, up to 10h, or auto, not \"%.30s\"",
                    value);
    settings->review_seconds = seconds;
    return true;
}

bool settings_means_builtin(const char *network)
{
    return same_word(network, "none") || same_word(network, "built-in");
}

static bool add_engine(Settings *settings, const char *name, const char *command, Error *error)
{
    name += strspn(name, " \t");
    if (!name[0] || strlen(name) >= ENGINE_NAME_SIZE || !command[0] ||
        strlen(command) >= ENGINE_COMMAND_LIMIT)
        return fail(
            error, "an engine is given as \"engine NAME = COMMAND\", with a name of under %d bytes",
            ENGINE_NAME_SIZE);
    if (settings->engine_count == MOST_ENGINES || settings_find_engine(settings, name))
        return fail(error, "there may be %d engines, each with a name of its own", MOST_ENGINES);
    NamedEngine *engine = &settings->engines[settings->engine_count++];
    snprintf(engine->name, sizeof engine->name, "%s", name);
    snprintf(engine->command, sizeof engine->command, "%s", command);
    return true;
}

bool settings_parse_rank(const char *text, Rank *rank, Error *error)
{
    Rank read = rank_parse(text);
    if (read == RANK_NONE && !same_word(text, "none"))
        return fail(error, "rank takes a rank from 30k to 9d, or none, not \"%.30s\"", text);
    *rank = read;
    return true;
}

static bool apply(Settings *settings, Line line, int *format, Error *error)
{
    size_t word = strcspn(line.name, " \t");
    if (word == strlen("engine") && strncasecmp(line.name, "engine", word) == 0)
        return add_engine(settings, line.name + word, line.value, error);
    if (line.key == KEY_NAME)
        return nickname_parse(line.value, &settings->name, error);
    if (line.key == KEY_RANK)
        return settings_parse_rank(line.value, &settings->rank, error);
    if (line.key == KEY_PLAYERS)
        return set_players(settings, line.value, error);
    if (line.key == KEY_REVIEW_TIME)
        return set_review_time(settings, line.value, error);
    if (line.key == KEY_LIBRARY)
        return settings_add_library(settings, line.value, error);
    if (line.key == KEY_NETWORK)
        return set_network(settings, line.value, error);
    if (line.key == NO_KEY)
        return fail(error, "there is no setting \"%.30s\"", line.name);
    if (line.key < FIRST_TOGGLE)
        return setup_set(&settings->game, (SetupField)line.key, line.value, error);
    if (line.key == KEY_FORMAT && !parse_int(line.value, 1, INT32_MAX, format))
        return fail(error, "format takes a whole number, not \"%.30s\"", line.value);
    if (line.key == KEY_FORMAT)
        return *format <= SETTINGS_FORMAT ||
               fail(error, "format %d is from a newer tengen; the file is left as it is", *format);

    Toggle toggle = (Toggle)(line.key - FIRST_TOGGLE);
    return toggle_parse(toggle, line.value, &settings->toggles[toggle], error);
}

bool settings_set(Settings *settings, const char *line, Error *error)
{
    char *copy = memory_copy_string(line);
    Line parts = split(copy);
    int format = 0;
    bool ok = false;
    if (parts.key < KEY_LIBRARY)
        ok = apply(settings, parts, &format, error);
    else if (parts.key == KEY_LIBRARY)
        fail(error, "a library is added with the word library and its path");
    else if (parts.key == KEY_NETWORK)
        fail(error, "the network is chosen as tengen starts, by --network or in " FILE_NAME);
    else
        fail(error, "there is no setting \"%.30s\"", parts.name);
    free(copy);
    return ok;
}

bool settings_parse(Settings *settings, const Text *bytes, Text *complaints)
{
    Text text = {0};
    int zeroed_line = decoding_read(bytes, NULL, &text).zeroed_line;
    if (zeroed_line > 0)
        text_printf(complaints,
                    FILE_NAME " line %d: some bytes are zeroed; the file is left as it is\n",
                    zeroed_line);
    bool binary = zeroed_line > 0 || (bytes->length > 0 && text.length == 0);
    for (const char *at = text_string(&text); *at;) {
        Rune rune = utf8_next(&at);
        binary |= rune < '\t' || rune == RUNE_REPLACEMENT;
    }
    int format = SETTINGS_FORMAT;
    int good = 0;
    int bad = 0;
    char *rest = text.bytes;
    for (int number = 1; rest; number++) {
        Line line = split(strsep(&rest, "\n"));
        Error error;
        if (!line.name[0] && !line.value[0])
            continue;
        if (apply(settings, line, &format, &error))
            good++;
        else if (bad++ < MOST_COMPLAINTS)
            text_printf(complaints, FILE_NAME " line %d: %s\n", number, error.text);
    }
    text_free(&text);
    setup_fit_handicap(&settings->game);
    return !binary && format <= SETTINGS_FORMAT && (good > 0 || bad == 0);
}

static bool read_file(Text *path, Text *bytes, Error *error)
{
    text_add(path, "/" FILE_NAME);
    return file_read_plain(path->bytes, BYTE_LIMIT, bytes, error) || file_was_missing();
}

void settings_load(Settings *settings, Text *complaints)
{
    *settings = settings_default();
    Text path = {0};
    Text bytes = {0};
    Error error;
    if (folder_xdg("XDG_CONFIG_HOME", ".config", &path, &error) && read_file(&path, &bytes, &error))
        settings_parse(settings, &bytes, complaints);
    else
        text_printf(complaints, "%s\n", error.text);
    text_free(&path);
    text_free(&bytes);
}

static void add_value(const Settings *settings, int key, Text *text)
{
    if (key < FIRST_TOGGLE)
        setup_get(&settings->game, (SetupField)key, text);
    else if (key == KEY_RANK)
        text_add(text, settings->rank == RANK_NONE ? "none" : rank_name(settings->rank));
    else if (key == KEY_NAME || key == KEY_PLAYERS)
        text_printf(text, "\"%s\"", key == KEY_NAME ? settings->name.text : settings->players);
    else if (key == KEY_REVIEW_TIME && settings->review_seconds > 0)
        duration_add(settings->review_seconds, text);
    else if (key == KEY_REVIEW_TIME)
        text_add(text, "auto");
    else if (key == KEY_LIBRARY)
        for (int i = 0; i < settings->library_count; i++)
            text_printf(text, "%s\n", settings->libraries[i]);
    else
        text_add(text, toggle_value_name((Toggle)(key - FIRST_TOGGLE),
                                         settings->toggles[key - FIRST_TOGGLE]));
}

bool settings_describe(const Settings *settings, const char *line, Text *text)
{
    char *copy = memory_copy_string(line);
    Line parts = split(copy);
    bool asks = parts.key < KEY_LIBRARY && !parts.value[0] && !strpbrk(line, "=:\"'");
    if (asks) {
        text_printf(text, "%s ", key_name(parts.key));
        bool is_of_rules =
            parts.key == SETUP_KOMI || parts.key == SETUP_KO || parts.key == SETUP_PLACEMENT;
        if (is_of_rules && !settings->game.given[parts.key])
            text_add(text, "by the rules");
        else
            add_value(settings, parts.key, text);
    }
    free(copy);
    return asks;
}

static bool differs(const Settings *before, const Settings *now, int key)
{
    if (key >= KEY_FORMAT)
        return false;
    if (key < FIRST_TOGGLE && now->game.given[key] && !before->game.given[key])
        return true;
    Text old = {0};
    Text new = {0};
    add_value(before, key, &old);
    add_value(now, key, &new);
    bool different = strcmp(text_string(&old), text_string(&new)) != 0;
    text_free(&old);
    text_free(&new);
    return different;
}

static void add_line(const Settings *settings, int key, const char *comment, Text *text)
{
    text_printf(text, "%s = ", key_name(key));
    add_value(settings, key, text);
    text_printf(text, "%s%s\n", comment ? " " : "", comment ? comment : "");
}

static bool has_library(const Settings *settings, const char *path)
{
    bool found = false;
    for (int i = 0; i < settings->library_count; i++)
        found |= strcmp(settings->libraries[i], path) == 0;
    return found;
}

static void add_new_libraries(const Settings *in_file, const Settings *before, const Settings *now,
                              Text *out)
{
    for (int i = 0; i < now->library_count; i++) {
        const char *path = now->libraries[i];
        if (!has_library(before, path) && !has_library(in_file, path))
            text_printf(out, strchr(path, '"') ? "library = '%s'\n" : "library = \"%s\"\n", path);
    }
}

static void rewrite(const Text *bytes, const Settings *before, const Settings *now, Text *out)
{
    Text text = {0};
    decoding_read(bytes, NULL, &text);
    if (text.length == 0)
        text_printf(out, "# See tengen.conf(5).\nformat = %d\n", SETTINGS_FORMAT);
    bool written[NO_KEY] = {false};
    for (char *rest = text.bytes; rest && *rest;) {
        const char *original = strsep(&rest, "\n");
        char *scratch = memory_copy_string(original);
        const char *comment = original + length_before_comment(original);
        Line line = split(scratch);
        if (line.key != KEY_LIBRARY && differs(before, now, line.key)) {
            add_line(now, line.key, comment[0] ? comment : NULL, out);
            written[line.key] = true;
        } else if (line.key != KEY_LIBRARY || !has_library(before, line.value) ||
                   has_library(now, line.value)) {
            text_printf(out, "%s\n", original);
        }
        free(scratch);
    }
    for (int key = 0; key < KEY_LIBRARY; key++)
        if (differs(before, now, key) && !written[key])
            add_line(now, key, NULL, out);
    text_free(&text);
}

static SettingsStatus update(Text *path, const Settings *before, const Settings *now, Error *error)
{
    Text bytes = {0};
    Text out = {0};
    Settings scratch = settings_default();
    SettingsStatus status = SETTINGS_LEFT_ALONE;
    if (!read_file(path, &bytes, error) || !file_may_write(path->bytes, error)) {
        /* The error says why. */
    } else if (!settings_parse(&scratch, &bytes, &out)) {
        fail(error, "%s is damaged or from a newer tengen, and is left as it is", path->bytes);
    } else {
        text_cut(&out, 0);
        rewrite(&bytes, before, now, &out);
        add_new_libraries(&scratch, before, now, &out);
        status = file_write(path->bytes, &out, FILE_REPLACE, error) ? SETTINGS_SAVED
                                                                    : SETTINGS_TRY_AGAIN;
    }
    text_free(&bytes);
    text_free(&out);
    return status;
}

SettingsStatus settings_save(const Settings *before, const Settings *now, Error *error)
{
    int key = 0;
    while (key < KEY_FORMAT && !differs(before, now, key))
        key++;
    if (key == KEY_FORMAT)
        return SETTINGS_SAVED;

    Text path = {0};
    int lock = folder_xdg("XDG_CONFIG_HOME", ".config", &path, error)
                   ? folder_lock(path.bytes, error)
                   : -1;
    SettingsStatus status = SETTINGS_TRY_AGAIN;
    if (lock >= 0) {
        status = update(&path, before, now, error);
        close(lock);
    }
    text_free(&path);
    return status;
}
