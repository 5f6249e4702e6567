/* Where a person states their rank. */
#include "base/memory.h"
#include "base/numbers.h"
#include "ui/screens/screen.h"
#include "ui/widgets/panel.h"

enum { RANKS_A_ROW = 5, RANK_WIDTH = 5, WIDE = 64 };

typedef struct {
    Screen screen;
    Rank rank;
} RankChoice;

static const char *const bands[] = {
    "I know the rules",          "I have played a few games",
    "I can make a group live",   "I play whole 19x19 games",
    "I am a steady club player", "I am a strong club player",
    "I am a dan player",         "",
};

_Static_assert(COUNT_OF(bands) == RANK_STRONGEST / RANKS_A_ROW + 1, "words for each row");

static void open_choice(Screen *screen, const Contexts *beneath)
{
    (void)beneath;
    ((RankChoice *)screen)->rank =
        rating_nearest_rank(rating_rank_or_guess(session_view_player(screen->session).rating));
}

static void act(Screen *screen, Session *session, Request request)
{
    RankChoice *self = (RankChoice *)screen;
    Action action = request.action;
    int step = RANKS_A_ROW * action_steps(action) + action_sign(action, ACTION_LEFT, ACTION_RIGHT);
    self->rank = clamp_int(action == ACTION_PICK ? request.argument : self->rank + step,
                           RANK_WEAKEST, RANK_STRONGEST);
    if (action == ACTION_PICK || action == ACTION_SELECT) {
        session_do(session, (Command){.action = ACTION_STATE_RANK, .text = rank_name(self->rank)});
        screen->passed_on.action = ACTION_BACK;
    }
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    const RankChoice *self = (const RankChoice *)screen;
    Rect area = rect_indent(layout->body, 2);
    canvas_printf(canvas, rect_take(&area, 1), STYLE_ACCENT, "Your rank");
    panel_wrap(canvas, &area, STYLE_PLAIN, "Choose the nearest. Your games will correct it.");
    rect_take(&area, 1);
    int height = area.height >= 2 * (int)COUNT_OF(bands) ? 2 : 1;
    for (int row = 0; row < (int)COUNT_OF(bands); row++) {
        Rect line = rect_take(&area, height);
        if (layout->body.width >= WIDE)
            canvas_printf(canvas, rect_indent(line, RANKS_A_ROW * RANK_WIDTH + 2), STYLE_DIM, "%s",
                          bands[row]);
        for (Rank rank = row * RANKS_A_ROW;
             rank < (row + 1) * RANKS_A_ROW && rank <= RANK_STRONGEST; rank++) {
            Rect place = {line.x + rank % RANKS_A_ROW * RANK_WIDTH, line.y, RANK_WIDTH,
                          line.height};
            canvas_printf(canvas, place, rank == self->rank ? canvas_highlight(canvas) : STYLE_BOLD,
                          rank == self->rank ? "[%3s]" : " %3s ", rank_name(rank));
            canvas_add_hotspot(canvas, place, ACTION_PICK, rank);
        }
    }
    text_add(hint, "The kyu ranks count down from 30k to 1k, and then the dan ranks count up.");
}

const ScreenType rank_choice_screen = {
    .size = sizeof(RankChoice), .open = open_choice, .act = act, .draw = draw};
