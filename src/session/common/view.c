#include "session/common/view.h"

#include <string.h>

void board_view_set_owners(BoardView *view, const uint8_t owner[POINT_LIMIT], bool likely)
{
    memcpy(view->owner, owner, sizeof view->owner);
    view->has_owners = true;
    view->likely = likely;
}

void board_view_free(BoardView *view)
{
    game_free(&view->line);
}

void row_view_free(RowView *row)
{
    for (int i = 0; i < ROW_CELLS; i++)
        text_free(&row->cells[i]);
}

void page_view_free(PageView *page)
{
    text_free(&page->title);
    text_free(&page->subtitle);
    text_free(&page->source);
    text_free(&page->text);
    text_free(&page->hint);
    text_free(&page->prompt);
    text_free(&page->bars.caption);
}
