/* What is kept of a sign-in: the session's cookies, in a private file for each server. The password
 * never is. */
#ifndef TENGEN_ONLINE_ACCOUNT_H
#define TENGEN_ONLINE_ACCOUNT_H

#include "online/fields.h"

enum { MOST_OWN_GAMES = 500 };

typedef struct {
    Cookies cookies;
    ServerId games[MOST_OWN_GAMES]; /* that have been seen unfinished, and are not saved yet */
    int game_count;
} ServerAccount;

/* Zeroes it if there is none. */
void server_account_load(ServerAccount *account, const Server *server);
bool server_account_save(const ServerAccount *account, const Server *server, Error *error);
bool server_account_remove(const Server *server, Error *error);

/* Each returns whether that changed it. */
bool server_account_note_game(ServerAccount *account, ServerId game);
bool server_account_forget_game(ServerAccount *account, ServerId game);

#endif
