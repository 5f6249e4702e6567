#include "engine/search/knowledge.h"

#define WEIGHT_UNIT 1048576.0F

void knowledge_init(Knowledge *knowledge, Tuning tuning)
{
    knowledge->tuning = tuning;
    knowledge->weights = pattern_weights_builtin();
    network_open_builtin(&knowledge->network);
    knowledge->tenuki_weight = (uint32_t)(WEIGHT_UNIT * tuning.tenuki);
    pattern_tables_init(&knowledge->patterns);
    for (int rarity = 0; rarity <= UINT8_MAX; rarity++) {
        float rate = expf(-(float)rarity / RARITY_STEPS);
        knowledge->reply_weight[rarity] = (uint32_t)(WEIGHT_UNIT * powf(rate, tuning.reply_power));
        knowledge->acceptance[rarity] = fminf(1, rate / tuning.shape_rate);
    }
}
