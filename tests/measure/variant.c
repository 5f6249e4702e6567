/* The GTP engine with some of engine/search/tuning.h changed, for matches against the real one:
 *
 *     variant rave=0 gtp --playouts 1000
 *
 * With no arguments it lists the constants. network=FILE plays with other built-in weights, and
 * --network with one of KataGo's. */
#include "base/file.h"
#include "base/memory.h"
#include "base/parse.h"
#include "cli/commands.h"
#include "cli/engine.h"
#include "gtp/gtp.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define TUNING_ENTRY(name, value) {#name, offsetof(Tuning, name)},
static const struct {
    const char *name;
    size_t offset;
} constants[] = {TUNING_TABLE(TUNING_ENTRY)};

static float *constant(Tuning *tuning, size_t index)
{
    return (float *)((char *)tuning + constants[index].offset);
}

enum { NETWORK_BYTE_LIMIT = 8 << 20 };

static bool assign(Tuning *tuning, Text *network, char *assignment, Error *error)
{
    const char *name = strsep(&assignment, "=");
    if (strcmp(name, "network") == 0)
        return file_read(assignment, NETWORK_BYTE_LIMIT, network, error);
    double value = 0;
    for (size_t i = 0; i < COUNT_OF(constants); i++) {
        if (strcmp(constants[i].name, name) == 0 && parse_decimal(assignment, -1e9, 1e9, &value)) {
            *constant(tuning, i) = (float)value;
            return true;
        }
    }
    return fail(error, "cannot set %s to %s", name, assignment);
}

int main(int argc, char **argv)
{
    Tuning tuning = tuning_default();
    if (argc == 1) {
        for (size_t i = 0; i < COUNT_OF(constants); i++)
            printf("%s=%g\n", constants[i].name, (double)*constant(&tuning, i));
        return EXIT_SUCCESS;
    }
    Error error;
    Text network = {0};
    for (; argc > 1 && strchr(argv[1], '='); argc--, argv++)
        if (!assign(&tuning, &network, argv[1], &error))
            return complain(EXIT_USAGE, &error);
    Options options;
    if (!options_parse(&options, argc, argv, &error))
        return complain(EXIT_USAGE, &error);
    KataGoNetwork katago;
    if (!open_network(&katago, &options, NULL, &error))
        return complain(EXIT_FAILURE, &error);
    Models models;
    models_init(&models, tuning);
    models_use(&models, evaluator_of(&katago));
    Computer *computer = computer_new(&models, options.seed);
    bool opened = network.length == 0 ||
                  network_open(&models.network, &models.patterns, (const uint8_t *)network.bytes,
                               network.length) ||
                  fail(&error, "that file is not a network");
    int status = opened ? !gtp_serve(&options.setup, NULL, computer, fileno(stdin), stdout)
                        : complain(EXIT_USAGE, &error);
    computer_free(computer);
    katago_close(&katago);
    text_free(&network);
    return status;
}
