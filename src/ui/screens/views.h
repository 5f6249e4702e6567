/* The screens that there are. */
#ifndef TENGEN_UI_SCREENS_VIEWS_H
#define TENGEN_UI_SCREENS_VIEWS_H

#include "ui/screens/view.h"

/* One for each kind of activity. */
extern const ViewType home_view, game_view, saved_games_view, table_list_view, study_view,
    record_list_view, problems_view, course_list_view, lesson_view, rating_view, club_view;

/* These cover another view. */
extern const ViewType help_view, engine_question_view, new_game_view, settings_view;

/* Which keys the help is to explain. */
void help_view_set_subject(View *view, Contexts contexts);

#endif
