/* The player's rank, its course, and their record. */
#include "ui/screens/screen.h"

#include "base/numbers.h"
#include "ui/widgets/graph.h"
#include "ui/widgets/panel.h"

enum {
    MOST_GRAPH_ROWS = 9,
    LABEL_WIDTH = 5,
    WIDEST_BAR = 3,
};

static void act(Screen *screen, Session *session, Request request)
{
    (void)session;
    screen->scroll.top += action_scrolls(request.action);
}

/* A row stands for a whole number of ranks, and has its top one as its label. */
static void draw_graph(Canvas *canvas, Rect rect, const Rating *rating)
{
    Rank low = RANK_STRONGEST;
    Rank high = RANK_WEAKEST;
    for (int i = 0; i < rating->games; i++) {
        low = min_int(low, rating_nearest_rank(rating->history[i]));
        high = max_int(high, rating_nearest_rank(rating->history[i]));
    }
    int step = (high - low) / rect.height + 1;
    Rank top = min_int(low - 1 + step * rect.height, RANK_STRONGEST);
    int room = rect.width - LABEL_WIDTH;
    int width = min_int(room, rating->games * WIDEST_BAR);
    for (int row = 0; row < rect.height; row++) {
        Rank ceiling = top - row * step;
        Rect line = {rect.x, rect.y + row, rect.width, 1};
        canvas_printf(canvas, line, STYLE_DIM, "%3s",
                      ceiling >= RANK_WEAKEST ? rank_name(ceiling) : "");
        for (int column = 0; column < width; column++) {
            float rank = rating->history[((column + 1) * (int64_t)rating->games - 1) / width];
            float share = (fmaxf(rank, RANK_WEAKEST) - (float)(ceiling - step)) / (float)step;
            canvas_put(canvas, rect.x + LABEL_WIDTH + column, line.y,
                       graph_bar_rune(canvas->display, share), STYLE_ACCENT);
        }
    }
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    PageView page = screen_read_page(screen, hint);
    const Rating *rating = session_view_player(screen->session).rating;
    Rect area = rect_indent(layout->body, 2);
    area.width -= 2;
    canvas_printf(canvas, rect_take(&area, 1), STYLE_ACCENT, "%s", page.title.bytes);
    panel_wrap(canvas, &area, STYLE_PLAIN, page.subtitle.bytes);
    rect_take(&area, 1);
    if (rating->games > 1) {
        draw_graph(canvas, rect_take(&area, clamp_int(area.height / 2, 2, MOST_GRAPH_ROWS)),
                   rating);
        canvas_printf(canvas, rect_indent(rect_take(&area, 2), LABEL_WIDTH), STYLE_DIM,
                      "after games 1 to %d", rating->games);
    }
    panel_scroll(canvas, area, text_string(&page.text));
    page_view_free(&page);
}

const ScreenType rating_screen = {.contexts = WHERE(IN_PAGE), .act = act, .draw = draw};
