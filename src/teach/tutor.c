#include "teach/tutor.h"

/* Keeps a game at a low rank within its 32 MB. */
enum { VERTEX_LIMIT = 24000, POINTS_A_SECOND = 200000 };

Computer *tutor_new(void)
{
    Tuning tuning = tuning_default();
    tuning.lead_weight = 3;
    tuning.lead_scale = 2.5F;
    tuning.cpuct = 1.6F;
    tuning.value_weighting = 3;
    Computer *tutor = computer_new(tuning, 1);
    puct_init(&tutor->puct_player.puct, &tutor->knowledge, VERTEX_LIMIT);
    return tutor;
}

void tutor_start(Computer *tutor, const Position *position)
{
    puct_start(&tutor->puct_player.puct, position, position->board.hash);
}

bool tutor_step(Computer *tutor, int visits, bool hurry, Finding *finding)
{
    Puct *puct = &tutor->puct_player.puct;
    puct_step(puct);
    if (puct_total_visits(puct) < (hurry ? 1 : visits))
        return false;
    Choice best;
    puct_choices(puct, &best, 1);
    finding->lead = best.margin;
    finding->line.count = puct_line(puct, best.move, finding->line.moves, LINE_LIMIT);
    return true;
}

int tutor_pace(int size)
{
    return POINTS_A_SECOND / (size < 9 ? 81 : size * size);
}
