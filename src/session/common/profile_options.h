/* What a session starts from. */
#ifndef TENGEN_SESSION_COMMON_PROFILE_OPTIONS_H
#define TENGEN_SESSION_COMMON_PROFILE_OPTIONS_H

#include "engine/search/evaluator.h"
#include "play/quota.h"
#include "session/common/face.h"
#include "storage/settings.h"

typedef struct {
    const Face *face;
    Settings settings; /* in force, with the command line laid over the file */
    Setup remembered;  /* the game that the file holds */
    Setup given;       /* the command line alone */
    bool implies_hard; /* its level only follows from the network, and is not remembered */
    Quota quota;
    const Evaluator *evaluator; /* in place of the built-in network; or NULL */
    const char *encoding;       /* of records; or NULL */
    const char *server;         /* to play on, if the person asks to; NULL forbids that */
    const Nickname *new_name;   /* to be remembered; or NULL */
    const Rank *new_rank;       /* likewise */
    uint64_t seed;
} ProfileOptions;

#endif
