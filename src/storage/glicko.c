#include "storage/glicko.h"

#include <math.h>

/* The names are those of Glickman's "Example of the Glicko-2 system". */
#define SCALE 173.7178
#define TAU 0.5
#define TOLERANCE 1e-6

typedef struct {
    double phi, v, delta;
    double a; /* the logarithm of the old volatility's square */
} Period;

static double f(const Period *period, double x)
{
    double spread = period->phi * period->phi + period->v + exp(x);
    return exp(x) * (period->delta * period->delta - spread) / (2 * spread * spread) -
           (x - period->a) / (TAU * TAU);
}

/* Finds the root of f by the Illinois method. */
static double new_volatility(const Period *period)
{
    double excess = period->delta * period->delta - period->phi * period->phi - period->v;
    double a = period->a;
    double b = excess > 0 ? log(excess) : a - TAU;
    while (excess <= 0 && f(period, b) < 0)
        b -= TAU;
    double fa = f(period, a);
    double fb = f(period, b);
    while (fabs(b - a) > TOLERANCE) {
        double c = a + (a - b) * fa / (fb - fa);
        double fc = f(period, c);
        if (fc * fb <= 0) {
            a = b;
            fa = fb;
        } else {
            fa /= 2;
        }
        b = c;
        fb = fc;
    }
    return exp(a / 2);
}

Glicko glicko_update(Glicko player, const GlickoGame *games, int count)
{
    double information = 0;
    double surprise = 0;
    for (const GlickoGame *game = games; game < games + count; game++) {
        double phi = game->deviation / SCALE;
        double g = 1 / sqrt(1 + 3 * phi * phi / (M_PI * M_PI));
        double expected = 1 / (1 + exp(-g * (player.rating - game->rating) / SCALE));
        information += g * g * expected * (1 - expected);
        surprise += g * (game->score - expected);
    }
    Period period = {player.deviation / SCALE, 1 / information, surprise / information,
                     2 * log(player.volatility)};
    double volatility = new_volatility(&period);
    double widened = period.phi * period.phi + volatility * volatility;
    double variance = 1 / (1 / widened + information);
    return (Glicko){player.rating + SCALE * variance * surprise, SCALE * sqrt(variance),
                    volatility};
}

Glicko glicko_rest(Glicko player, double periods)
{
    player.deviation = hypot(player.deviation, SCALE * player.volatility * sqrt(periods));
    return player;
}
