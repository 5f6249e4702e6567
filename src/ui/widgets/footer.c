#include "ui/widgets/footer.h"

#include "base/numbers.h"

enum { BUTTON_GAP = 2, MOST_MESSAGE_ROWS = 6, MOST_BUTTONS = 64 };

static const Binding more = {ACTION_MORE, .keys = {PRESS_TAB}, "more"};

void footer_draw_message(Canvas *canvas, Rect rect, Style style, const char *text, bool keep_end)
{
    int lines = canvas_count_lines(canvas, rect.width, text);
    int rows = min_int(lines, MOST_MESSAGE_ROWS);
    if (rows > rect.height) {
        rect.y -= rows - rect.height;
        rect.height = rows;
        Rect cover = {0, rect.y, canvas->width, rows};
        canvas_fill(canvas, cover, ' ', STYLE_PLAIN);
        canvas_add_hotspot(canvas, cover, ACTION_NONE, 0);
    }
    canvas_paragraph(canvas, rect, keep_end ? lines - rows : 0, style, text);
}

/* Returns its width. A place of no height only measures. */
static int draw_button(Canvas *canvas, Rect place, const Binding *binding)
{
    Text key = {0};
    key_add_name(binding->keys[0], &key);
    int indent = canvas_text_width(canvas, key.bytes) + 1;
    place.width = indent + canvas_text_width(canvas, binding->label);
    canvas_printf(canvas, place, STYLE_ACCENT, "%s", key.bytes);
    canvas_printf(canvas, rect_indent(place, indent), STYLE_PLAIN, "%s", binding->label);
    canvas_add_hotspot(canvas, place, binding->action, binding->argument);
    text_free(&key);
    return place.width;
}

/* The buttons that matter now come first, and the others from a page of their own on. */
typedef struct {
    const Binding *buttons[MOST_BUTTONS];
    int count, first_lesser;
} ButtonList;

static bool has_button(const ButtonList *list, const Binding *binding)
{
    for (int i = 0; i < list->count; i++)
        if (list->buttons[i]->action == binding->action &&
            list->buttons[i]->keys[0] == binding->keys[0])
            return true;
    return false;
}

static ButtonList list_buttons(const Contexts *contexts)
{
    ButtonList list = {0};
    for (int lesser = 0; lesser < 2; lesser++) {
        list.first_lesser = list.count;
        for (const Binding *binding = bindings(); binding->action != ACTION_NONE; binding++)
            if (binding->label && binding_applies(binding, contexts) &&
                (binding->first_page_in && !contexts_have_any(contexts, binding->first_page_in)) ==
                    lesser &&
                list.count < MOST_BUTTONS && !has_button(&list, binding))
                list.buttons[list.count++] = binding;
    }
    return list;
}

/* Places the buttons from `first` on, as far as they fit, and returns the first that did not. When
 * `paged`, the last row keeps room for the button that turns the page. */
static int flow(Canvas *canvas, Rect rect, const ButtonList *list, int first, bool paged,
                bool visible)
{
    int reserved = paged ? draw_button(canvas, (Rect){0}, &more) + BUTTON_GAP : 0;
    int end = first < list->first_lesser ? list->first_lesser : list->count;
    int x = 0;
    int row = 0;
    for (; first < end; first++) {
        int width = draw_button(canvas, (Rect){0}, list->buttons[first]);
        if (x > 0 && x + width > rect.width - (row == rect.height - 1 ? reserved : 0)) {
            x = 0;
            if (++row == rect.height)
                break;
        }
        draw_button(canvas, (Rect){rect.x + x, rect.y + row, 0, visible}, list->buttons[first]);
        x += width + BUTTON_GAP;
    }
    /* On the first row, if all has fitted there and left room. */
    bool early = row == 0 && x - BUTTON_GAP <= rect.width - reserved;
    if (paged && visible)
        draw_button(canvas,
                    (Rect){rect.x + rect.width - reserved + BUTTON_GAP,
                           rect.y + (early ? 0 : rect.height - 1), 0, 1},
                    &more);
    return first;
}

void footer_draw_buttons(Canvas *canvas, Rect rect, const Contexts *contexts)
{
    ButtonList list = list_buttons(contexts);
    bool paged = flow(canvas, rect, &list, 0, false, false) < list.count;
    int first = 0;
    for (int turned = 0; turned < canvas->button_page; turned++) {
        first = flow(canvas, rect, &list, first, paged, false);
        if (first == list.count)
            first = canvas->button_page = 0;
    }
    flow(canvas, rect, &list, first, paged, true);
}
