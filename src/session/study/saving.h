/* Where a study's changes go: into the recovery copy as they are made, and into a file when the
 * person says so. */
#ifndef TENGEN_SESSION_STUDY_SAVING_H
#define TENGEN_SESSION_STUDY_SAVING_H

#include "session/study/state.h"

/* For a study that has just got its record. */
void saving_begin(Study *study);

/* Whether closing it would lose something. */
bool study_has_changes(const Study *study);

/* The only changes so far are moves that were asked about, which are no work to lose. */
void saving_overlook(Study *study);

/* Before another game is turned to: what was changed in this one stays in the record. */
void saving_put_game_back(Study *study);

/* Brings the recovery copy up to date, after anything that may have changed the record. */
void saving_follow(Study *study);

/* As record_file_save, with the comments of any review. */
SaveStatus study_save(Study *study, const char *path, FileMode mode, Text *original, Error *error);

/* For when the program ends with changes that the person has not dropped. Adds the copy's path. */
bool study_recover(Study *study, Text *path, Error *error);

void saving_end(Study *study);

#endif
