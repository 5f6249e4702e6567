/* tengen progress. */
#include "cli/commands.h"

#include "storage/storage.h"
#include "teach/review/trend_words.h"

#include <stdlib.h>

static void add_finding(const Trends *trends, const Finding *finding, Text *text)
{
    Example examples[MOST_EXAMPLES];
    trend_words_finding(trends, finding, text);
    text_add(text, ".\n");
    if (finding->period_count > 1) {
        text_add(text, "  ");
        trend_words_course(finding, text);
        text_add(text, ".\n");
    }
    if (finding->kind == FINDING_RANK || trends_examples(trends, finding, examples) == 0)
        return;
    text_add(text, "  The worst: ");
    trend_words_example(examples[0], text);
    text_add(text, ".\n");
}

int command_progress(const Options *options)
{
    Settings settings;
    Text root = {0};
    Text text = {0};
    Error error;
    Trends trends;
    settings_load(&settings, &text);
    warn_of_each(&text);
    text_cut(&text, 0);
    if (!storage_find_root(&root, &error))
        return complain(EXIT_FAILURE, &error);
    trends_read(&trends, &(Shelf){.root = root.bytes}, &settings, options->player, SIZE_MAX);
    trend_words_heading(&trends, options->player, &text);
    text_add_char(&text, '\n');
    for (int i = 0; i < trends.finding_count; i++)
        add_finding(&trends, &trends.findings[i], &text);
    if (trends.side_count == 0)
        text_add(&text, "Games that you play in tengen are reviewed as they end. For others, run: "
                        "tengen review FILE... --player NAME\n");
    else if (trends.finding_count > 0 &&
             (!options->player || settings_names_person(&settings, options->player)))
        text_add(&text, "Progress, on the home screen, opens the examples of each.\n");
    if (!options->player && settings.players[0])
        text_printf(&text,
                    "In records from elsewhere, you are %s; see \"players\" in tengen.conf(5).\n",
                    settings.players);
    fputs(text.bytes, stdout);
    trends_free(&trends);
    text_free(&text);
    text_free(&root);
    return EXIT_SUCCESS;
}
