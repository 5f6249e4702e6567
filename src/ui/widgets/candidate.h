/* The colour and the figure of a lettered move, on the board and in the panel. */
#ifndef TENGEN_UI_WIDGETS_CANDIDATE_H
#define TENGEN_UI_WIDGETS_CANDIDATE_H

#include "session/common/view.h"
#include "ui/widgets/canvas.h"

/* By the points that it loses, or else by how it has fared. */
Ink candidate_ink(const CandidateMark *candidate);

/* "0", "0.4" or "12" points, or "45%" of the games; nothing if neither is known. */
NumberName candidate_figure(const CandidateMark *candidate);

#endif
