/* tengen --complete WORD...: what the last word could be, for a shell. Each line is a choice, a tab
 * and its meaning. It succeeds only if a file's name would do as well. */
#include "cli/commands.h"
#include "cli/option_table.h"
#include "table/listing.h"

#include <stdlib.h>
#include <string.h>

static void offer(const char *typed, const char *lead, const char *word, const char *meaning)
{
    Text choice = {0};
    text_printf(&choice, "%s%s", lead, word);
    if (strncmp(choice.bytes, typed, strlen(typed)) == 0)
        printf("%s\t%s\n", choice.bytes, meaning);
    text_free(&choice);
}

static void offer_values(const char *typed, const char *lead, const Option *option)
{
    Text all = {0};
    text_add(&all, option->choices ? option->choices : "");
    for (Level level = RANK_WEAKEST; option->id == SETUP_LEVEL && level <= LEVEL_HARD; level++)
        text_printf(&all, " %s", level_name(level));
    for (char *rest = all.bytes; rest && *rest;)
        offer(typed, lead, strsep(&rest, " "), "");
    text_free(&all);
}

static void offer_tables(const char *typed)
{
    const Quota quota = {0};
    Lobby lobby;
    Error unused;
    if (!lobby_open(&lobby, &quota, &unused))
        return;
    TableListing *listings = NULL;
    size_t count = listings_find(&lobby, &(Visitor){0}, &listings);
    for (size_t i = 0; i < count; i++)
        offer(typed, "", listings[i].name, "");
    free(listings);
    lobby_close(&lobby);
}

/* For "--size" or "--size=9", if it takes a value. */
static const Option *option_named(const char *word)
{
    size_t length = strcspn(word, "=");
    for (const Option *option = option_table; strncmp(word, "--", 2) == 0 && option->name; option++)
        if (option->value && length == 2 + strlen(option->name) &&
            strncmp(word + 2, option->name, length - 2) == 0)
            return option;
    return NULL;
}

int command_complete(int count, char **words)
{
    const char *typed = count > 0 ? words[count - 1] : "";
    const char *before = count > 1 ? words[count - 2] : "";
    Mode mode = count > 1 ? mode_named(words[0]) : MODE_VIEW;
    bool joined = strchr(typed, '=') && option_named(typed);
    const Option *valued = option_named(joined ? typed : strchr(before, '=') ? "" : before);
    if (valued) {
        char lead[32];
        snprintf(lead, sizeof lead, joined ? "--%s=" : "%.0s", valued->name);
        offer_values(typed, lead, valued);
        return valued->id == OPTION_OUTPUT || valued->id == OPTION_NETWORK ? EXIT_SUCCESS
                                                                           : EXIT_FAILURE;
    }
    if (typed[0] == '-') {
        for (const Option *option = option_table; option->name; option++)
            if (option->help && option->modes >> (mode == MODE_VIEW ? MODE_PLAY : mode) & 1U)
                offer(typed, "--", option->name, option->help);
        return EXIT_FAILURE;
    }
    for (int i = 0; count <= 1 && i < MODE_COUNT; i++)
        if (mode_table[i].command)
            offer(typed, "", mode_table[i].command, mode_table[i].help);
    if (mode == MODE_TABLE)
        offer_tables(typed);
    return mode_table[mode].file != NO_FILE ? EXIT_SUCCESS : EXIT_FAILURE;
}
