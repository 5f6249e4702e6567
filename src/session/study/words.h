/* A study in sentences. */
#ifndef TENGEN_SESSION_STUDY_WORDS_H
#define TENGEN_SESSION_STUDY_WORDS_H

#include "session/study/state.h"

/* These two are those of its ActivityType. The page's text is a solution, a review's findings, the
 * score of the guesses, or the record's comment. */
void study_view_page(const Activity *activity, PageView *page);
void study_narrate(Activity *activity, Text *text);

/* Narrates whatever has changed since it last did. */
void study_narrate_changes(Study *study);

/* These add whole lines. */
void study_words_details(const Study *study, Text *text);
void study_words_mistakes(const Study *study, Text *text);

/* A line with the lead at a few moves, in place of the graph. */
void study_words_leads(const LeadCurve *curve, Text *text);

#endif
