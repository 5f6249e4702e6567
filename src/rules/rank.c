#include "rules/rank.h"

#include "base/parse.h"

#include <stdio.h>

const char *rank_name(Rank rank)
{
    static const char names[RANK_STRONGEST + 1][4] = {
        "30k", "29k", "28k", "27k", "26k", "25k", "24k", "23k", "22k", "21k", "20k", "19k", "18k",
        "17k", "16k", "15k", "14k", "13k", "12k", "11k", "10k", "9k",  "8k",  "7k",  "6k",  "5k",
        "4k",  "3k",  "2k",  "1k",  "1d",  "2d",  "3d",  "4d",  "5d",  "6d",  "7d",  "8d",  "9d"};
    return names[rank];
}

Rank rank_parse(const char *string)
{
    for (Rank rank = RANK_WEAKEST; rank <= RANK_STRONGEST; rank++) {
        char in_full[8];
        snprintf(in_full, sizeof in_full, "%s%s", rank_name(rank),
                 rank < RANK_FIRST_DAN ? "yu" : "an");
        if (same_word(string, rank_name(rank)) || same_word(string, in_full))
            return rank;
    }
    return RANK_NONE;
}
