#include "ui/widgets/keys.h"

#include "storage/settings.h"

static const Binding table[] = {
#define KEY(name, ...) {.action = ACTION_##name, .where = __VA_ARGS__},
#include "session/common/actions.def"
    {.action = ACTION_NONE},
};

const Binding *bindings(void)
{
    return table;
}

bool binding_applies(const Binding *binding, const Contexts *contexts)
{
    const ActionTraits *traits = action_traits(binding->action);
    return contexts_have_any(contexts, binding->where) &&
           !(contexts->has[AS_GUEST] && (traits->names_file || traits->goes_online));
}

Request request_for_key(const Contexts *contexts, Key key)
{
    for (const Binding *binding = table; key && binding->action != ACTION_NONE; binding++)
        if ((binding->keys[0] == key || binding->keys[1] == key) &&
            binding_applies(binding, contexts))
            return (Request){binding->action, binding->argument};
    return (Request){ACTION_NONE, 0};
}

void request_add_key_name(const Contexts *contexts, Request request, Text *text)
{
    for (const Binding *binding = table; binding->action != ACTION_NONE; binding++) {
        if (binding->action == request.action && binding->argument == request.argument &&
            binding_applies(binding, contexts)) {
            key_add_name(binding->keys[0], text);
            return;
        }
    }
}

void key_add_name(Key key, Text *text)
{
    static const char *const names[] = {"↑",   "↓",     "←",   "→",         "PgUp", "PgDn",  "Home",
                                        "End", "Enter", "Esc", "Backspace", "Tab",  "Ctrl-U"};
    if (key >= PRESS_UP)
        text_add(text, names[key - PRESS_UP]);
    else if (key == ' ')
        text_add(text, "Space");
    else
        utf8_add(text, key);
}

static bool name_action(const char *gap, Context screen, Text *text)
{
    const Binding *found = NULL;
    Contexts here = {0};
    here.has[screen] = true;
    for (const Binding *binding = table; binding->action != ACTION_NONE; binding++)
        if (action_row_is_named(binding->action, binding->name, gap) &&
            (!found || (binding_applies(binding, &here) && !binding_applies(found, &here))))
            found = binding;
    /* In ASCII this arrow is a v, which in a sentence would be taken for that key. */
    if (found && found->keys[0] == PRESS_DOWN)
        text_add(text, "Down");
    else if (found)
        key_add_name(found->keys[0], text);
    return found != NULL;
}

const Face keys_face = {.live = true,
                        .verb = "press",
                        .how_to_play =
                            "click it, or go there with the arrow keys and {press} {select}",
                        .name_action = name_action};
