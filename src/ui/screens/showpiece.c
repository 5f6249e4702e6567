#include "ui/screens/showpiece.h"

#include "base/memory.h"
#include "ui/widgets/goban.h"

void showpiece_draw(Canvas *canvas, const Layout *layout, const Screen *screen, bool aids)
{
    /* It begins at tengen, the centre. */
    static const char *const moves[] = {"E5", "G4", "F3", "C4", "G3", "D6", "E7", "D7", "D3",
                                        "C3", "D4", "C5", "D8", "C8", "E8", "G6", "G7"};
    Game game;
    game_init(&game, SHOWPIECE_SIZE, rules_of(RULES_CHINESE), 0);
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        game_play(&game, game.board.to_move, point_parse(moves[i], SHOWPIECE_SIZE));
    goban_draw(canvas, layout,
               &(BoardView){.game = &game,
                            .numbers = aids && screen_setting(screen, TOGGLE_NUMBERS),
                            .liberties = aids && screen_setting(screen, TOGGLE_LIBERTIES),
                            .coordinates = screen_setting(screen, TOGGLE_COORDINATES)});
    game_free(&game);
}
