/* The results of the games at tables that an account or its guests have played, and the ladder that
 * follows from them. tengen-formats(5) gives the format. */
#ifndef TENGEN_TABLE_CLUB_H
#define TENGEN_TABLE_CLUB_H

#include "table/snapshot.h"
#include "table/visitor.h"

/* For a game that is over. It is safe to repeat, and for both players to do. */
bool club_record(const Quota *quota, const Snapshot *snapshot, Error *error);

/* Adds the ladder and the latest results, as safe lines. */
void club_describe(const Quota *quota, Text *text);

/* Reads an account, a guest's tag, or the nickname of one who has played in the club. */
bool club_find_player(const Quota *quota, const char *typed, Account *account, Error *error);

#endif
