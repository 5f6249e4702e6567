#include "base/json.h"

#include <float.h>
#include <math.h>

static int add_bytes(const char *bytes, size_t count, void *text)
{
    text_add_bytes(text, bytes, count);
    return 0;
}

void json_add_to_text(json_t *json, Text *text)
{
    json_dump_callback(json, add_bytes, text, JSON_COMPACT | JSON_REAL_PRECISION(FLT_DECIMAL_DIG));
    json_decref(json);
}

float json_bound(double number, float most)
{
    return (float)fmin(fmax(number, -most), most);
}
