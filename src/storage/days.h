/* The days on which a person has played or practised, by the local date. */
#ifndef TENGEN_STORAGE_DAYS_H
#define TENGEN_STORAGE_DAYS_H

#include <stdbool.h>
#include <time.h>

/* A zeroed one is empty. */
typedef struct {
    int last; /* as days_number gives it */
    int run;  /* the days in a row that end with it */
} Days;

/* Days since 1970. */
int days_number(time_t when);

/* Times come in order, and one from an earlier day is ignored. True if it begins a day. */
bool days_add(Days *days, time_t when);

/* The run that has not been broken: it ends today or yesterday. */
int days_in_a_row(Days days, time_t now);

#endif
