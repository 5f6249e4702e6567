#include "table/visitor.h"

#include "play/odds.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Account account_of(uid_t owner, const char *tag)
{
    Account account;
    const struct passwd *entry = getpwuid(owner);
    int length = entry ? snprintf(account.text, sizeof account.text, "%.32s", entry->pw_name)
                       : snprintf(account.text, sizeof account.text, "user %u", owner);
    if (tag[0])
        snprintf(account.text + length, sizeof account.text - (size_t)length, "#%s", tag);
    return account;
}

void account_add_nickname(Account account, Nickname name, char whole[PLAYER_NAME_SIZE])
{
    if (name.text[0])
        snprintf(whole, PLAYER_NAME_SIZE, "%s (%s)", name.text, account.text);
    else
        snprintf(whole, PLAYER_NAME_SIZE, "%s", account.text);
}

Account account_in(const char *whole)
{
    Account account;
    const char *start = strchr(whole, '(') ? strchr(whole, '(') + 1 : whole;
    snprintf(account.text, sizeof account.text, "%.*s", (int)strcspn(start, ")"), start);
    return account;
}

Visitor visitor_of(const Quota *quota, Nickname name, const Rating *rating)
{
    return (Visitor){account_of(geteuid(), quota->tag), name, rating->known, rating->rank};
}

void visitor_suggest_handicap(const Visitor *visitor, const LogHeader *other, Text *text)
{
    if (!visitor->ranked || !other->ranked)
        return;
    int stones = odds_fair_handicap(other->setup.size, fabs(visitor->rank - other->rank));
    if (stones == 0)
        text_add(text, "By your ranks, no stones are needed.");
    else
        text_printf(text,
                    visitor->rank < other->rank ? "By your ranks, you would take %d stones."
                                                : "By your ranks, you would give %d stones.",
                    stones);
}
