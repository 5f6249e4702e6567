#include "ui/widgets/candidate.h"

#include <stdio.h>

Ink candidate_ink(const CandidateMark *candidate)
{
    float loss = candidate->loss;
    int wins = candidate->wins < 0 ? 50 : candidate->wins;
    if (candidate->share > 0)
        return wins > 55 ? INK_BEST : wins >= 45 ? INK_GOOD : wins >= 35 ? INK_FAIR : INK_POOR;
    return loss < 0.05F ? INK_BEST : loss < 1.5F ? INK_GOOD : loss < 4 ? INK_FAIR : INK_POOR;
}

NumberName candidate_figure(const CandidateMark *candidate)
{
    float loss = candidate->loss;
    NumberName name = {""};
    if (candidate->share > 0)
        snprintf(name.text, sizeof name.text, candidate->share < 100 ? "%d%%" : "%d",
                 candidate->share);
    else if (loss >= 0)
        snprintf(name.text, sizeof name.text, loss >= 0.05F && loss < 9.95F ? "%.1f" : "%.0f",
                 (double)fminf(loss, 99));
    return name;
}
