#include "ui/widgets/footer.h"

#include "base/numbers.h"

enum { BUTTON_GAP = 2, MOST_MESSAGE_ROWS = 6 };

static const Binding more = {{ACTION_MORE, 0}, 0, {PRESS_TAB}, "more", NULL};

void footer_draw_message(Canvas *canvas, Rect rect, Style style, const char *text, bool keep_end)
{
    int lines = canvas_paragraph(canvas, (Rect){0, 0, rect.width, 0}, 0, style, text);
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
    canvas_add_hotspot(canvas, place, binding->request.action, binding->request.argument);
    text_free(&key);
    return place.width;
}

/* Places the buttons from `first` on, as far as they fit, and returns the first that did not. When
 * `paged`, the last row keeps room for the button that turns the page. */
static const Binding *flow(Canvas *canvas, Rect rect, Contexts contexts, const Binding *first,
                           bool paged, bool visible)
{
    int reserved = paged ? draw_button(canvas, (Rect){0}, &more) + BUTTON_GAP : 0;
    int x = 0;
    int row = 0;
    for (; first->request.action != ACTION_NONE; first++) {
        if (!first->label || !binding_applies(first, contexts))
            continue;
        int width = draw_button(canvas, (Rect){0}, first);
        if (x > 0 && x + width > rect.width - (row == rect.height - 1 ? reserved : 0)) {
            x = 0;
            if (++row == rect.height)
                break;
        }
        draw_button(canvas, (Rect){rect.x + x, rect.y + row, 0, visible}, first);
        x += width + BUTTON_GAP;
    }
    if (paged && visible)
        draw_button(
            canvas,
            (Rect){rect.x + rect.width - reserved + BUTTON_GAP, rect.y + rect.height - 1, 0, 1},
            &more);
    return first;
}

void footer_draw_buttons(Canvas *canvas, Rect rect, Contexts contexts, int *page)
{
    const Binding *first = bindings();
    bool paged = flow(canvas, rect, contexts, first, false, false)->request.action != ACTION_NONE;
    for (int turned = 0; turned < *page; turned++) {
        first = flow(canvas, rect, contexts, first, paged, false);
        if (first->request.action == ACTION_NONE) {
            first = bindings();
            *page = 0;
        }
    }
    flow(canvas, rect, contexts, first, paged, true);
}
