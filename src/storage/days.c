#include "storage/days.h"

#include <stdint.h>

enum { SECONDS_A_DAY = 86400 };

int days_number(time_t when)
{
    struct tm date;
    return when > 0 && when / SECONDS_A_DAY < INT32_MAX - 2 && localtime_r(&when, &date)
               ? (int)((when + date.tm_gmtoff) / SECONDS_A_DAY)
               : 0;
}

bool days_add(Days *days, time_t when)
{
    int day = days_number(when);
    if (day <= days->last)
        return false;
    *days = (Days){day, day == days->last + 1 ? days->run + 1 : 1};
    return true;
}

int days_in_a_row(Days days, time_t now)
{
    return days_number(now) <= days.last + 1 ? days.run : 0;
}
