#include "teach/tutor.h"

/* Keeps a game at a low rank within its 32 MB. */
enum { VERTEX_LIMIT = 24000, POINTS_A_SECOND = 200000 };

Computer *tutor_new(void)
{
    Tuning tuning = tuning_default();
    tuning.lead_weight = 3;
    tuning.lead_scale = 2.5F;
    tuning.curiosity = 1.6F;
    tuning.selectivity = 3;
    Computer *tutor = computer_new(tuning, 1);
    reading_init(&tutor->expert.reading, &tutor->knowledge, VERTEX_LIMIT);
    return tutor;
}

void tutor_start(Computer *tutor, const Position *position)
{
    reading_start(&tutor->expert.reading, position, position->board.hash);
}

bool tutor_step(Computer *tutor, int visits, bool hurry, Finding *finding)
{
    Reading *reading = &tutor->expert.reading;
    reading_step(reading);
    if (reading_total_visits(reading) < (hurry ? 1 : visits))
        return false;
    Choice best;
    reading_choices(reading, &best, 1);
    finding->lead = best.margin;
    finding->line.count = reading_line(reading, best.move, finding->line.moves, LINE_LIMIT);
    return true;
}

int tutor_pace(int size)
{
    return POINTS_A_SECOND / (size < 9 ? 81 : size * size);
}
