#include "play/quota.h"

#include "play/timing.h"

bool quota_fail_idle(const Quota *quota, Error *error)
{
    Text idle = {0};
    duration_add((int)quota->idle, &idle);
    fail(error, "idle for %s, which is the limit for a guest; your games and seats are kept",
         idle.bytes);
    text_free(&idle);
    return false;
}
