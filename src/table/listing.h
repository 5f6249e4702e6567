/* The open tables, as a list to choose from. */
#ifndef TENGEN_TABLE_LISTING_H
#define TENGEN_TABLE_LISTING_H

#include "table/lobby.h"

/* In the order of the list. */
typedef enum {
    INTEREST_OWN_TURN,
    INTEREST_INVITED,
    INTEREST_OWN,
    INTEREST_FREE,
    INTEREST_NONE
} Interest;

typedef struct {
    char name[TABLE_NAME_LIMIT + 1];
    char summary[512]; /* "9x9, ann against bob, move 12; your turn" */
    Interest interest;
    bool is_study;
} TableListing;

/* The open tables and studies, and those whose end the player has not seen. The caller frees them.
 */
size_t listings_find(const Lobby *lobby, const Visitor *visitor, TableListing **listings);

#endif
