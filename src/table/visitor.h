/* Who someone at the tables is. */
#ifndef TENGEN_TABLE_VISITOR_H
#define TENGEN_TABLE_VISITOR_H

#include "play/match.h"
#include "play/quota.h"
#include "storage/rating.h"
#include "table/log.h"

#include <sys/types.h>

/* "ann", or for a guest "go#7f3a". It comes from a file's owner, so nobody can pose as another. */
typedef struct {
    char text[ACCOUNT_SIZE];
} Account;

typedef struct {
    Account account;
    Nickname name;
    bool ranked;
    double rank;
} Visitor;

Account account_of(uid_t owner, const char *tag);

/* Makes "Ann (ann)", or just "ann" with no nickname, and takes that apart again. */
void account_add_nickname(Account account, Nickname name, char whole[PLAYER_NAME_SIZE]);
Account account_in(const char *whole);

/* The person who runs this process. */
Visitor visitor_of(const Quota *quota, Nickname name, const Rating *rating);

/* Adds "By your ranks, you would take 3 stones." Nothing unless both have a rank. */
void visitor_suggest_handicap(const Visitor *visitor, const LogHeader *other, Text *text);

#endif
