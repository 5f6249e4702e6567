/* The constants of the searches and the playouts. Change one only when a match supports it:
 * tests/measure/variant runs the engine with any of them altered. */
#ifndef TENGEN_ENGINE_SEARCH_TUNING_H
#define TENGEN_ENGINE_SEARCH_TUNING_H

#define TUNING_TABLE(X)                                                                            \
    /* For measuring what a technique is worth: 1 is on, 0 is off. */                              \
    X(rave, 1)                                                                                     \
    X(playout_rules, 1)                                                                            \
    X(ladders, 1)                                                                                  \
    X(priors, 1)                                                                                   \
    X(reuse, 1)                                                                                    \
    /* The tree. */                                                                                \
    X(rave_span, 600)     /* the most visits that RAVE's results count for */                      \
    X(rave_start, 25)     /* imagined even RAVE results that a new move starts with */             \
    X(prior_power, 0.7)   /* flattens the priors */                                                \
    X(prior_bias, 0.5)    /* the worth of a prior to a move that has not been tried */             \
    X(prior_span, 10)     /* visits at which that worth has faded to 0.7 */                        \
    X(exploration, 0.08)  /* how much a neglected move gains as its siblings are visited */        \
    X(decided_rate, 0.9)  /* the win rate from which the search plays for points */                \
    X(expand_visits, 3)   /* before a move gets a node of its own */                               \
    X(widen_visits, 40)   /* before a node considers its second sixteen moves */                   \
    X(score_weight, 0.08) /* the margin's share of the reward in a close game */                   \
    /* The playouts: the chance that each rule is tried. */                                        \
    X(capture_rate, 0.95)                                                                          \
    X(rescue_rate, 0.95)                                                                           \
    X(eye_rate, 0.85)                                                                              \
    X(atari_rate, 0.55)                                                                            \
    X(defend_rate, 0.65)                                                                           \
    X(race_rate, 0.3)                                                                              \
    X(reply_power, 0.75)  /* flattens the learned rates of replies */                              \
    X(tenuki, 0.055)      /* the weight of not replying, against those rates */                    \
    X(shape_rate, 0.0014) /* a shape played less often than this is sometimes turned down */       \
    X(throw_in_rate, 0.3)                                                                          \
    /* PUCT, whose utilities run from -1 for a loss to 1 for a win. */                             \
    X(cpuct, 0.8) /* the weight of priors against utility */                                       \
    X(cpuct_log, 0.45)                                                                             \
    X(prior_temperature, 1.0) /* flattens the network's priors */                                  \
    X(optimism, 1)            /* see EvaluatorInput */                                             \
    X(root_optimism, 0.2)                                                                          \
    X(fpu_reduction, 0.2) /* first-play urgency: how much worse an untried move is taken to be */  \
    X(batch_growth, 0.02) /* the positions that a batch gains for each visit of the root */        \
    X(root_fpu_reduction, 0.1)                                                                     \
    X(value_weighting, 4) /* how much less a poor move counts in its parent's mean */              \
    X(own_weight, 0.5)    /* how much the network's own value counts there, in visits */           \
    X(lcb_margin, 0.45)   /* marks down a little-read move in the final choice */                  \
    X(lead_weight, 0.35)  /* the most utility that points can add */                               \
    X(lead_scale, 0.75)   /* the points, for each line of the board, that earn half of that */

#define TUNING_FIELD(name, value) float name;
typedef struct {
    TUNING_TABLE(TUNING_FIELD)
} Tuning;

#define TUNING_VALUE(name, value) .name = (float)(value),
static inline Tuning tuning_default(void)
{
    return (Tuning){TUNING_TABLE(TUNING_VALUE)};
}

#endif
