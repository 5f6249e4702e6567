#include "session/common/action.h"

#include "base/parse.h"

#include <assert.h>

static const ActionTraits traits[ACTION_LIMIT] = {
    [ACTION_NONE] = {.name = "", .route = TO_FACE},
#define ACTION(id, ...) [ACTION_##id] = {.name = #id, .route = __VA_ARGS__},
#include "session/common/actions.def"
};

const ActionTraits *action_traits(Action action)
{
    assert(action < ACTION_LIMIT);
    return &traits[action];
}

bool action_row_is_named(Action action, const char *own_name, const char *gap)
{
    return same_word(own_name ? own_name : traits[action].name, gap);
}

void contexts_add(Contexts *contexts, const Context *list)
{
    for (; list && *list != CONTEXT_NONE; list++)
        contexts->has[*list] = true;
}

bool contexts_have_any(const Contexts *contexts, const Context *list)
{
    for (; list && *list != CONTEXT_NONE; list++)
        if (contexts->has[*list])
            return true;
    return false;
}
