/* Base64, as in RFC 4648. */
#ifndef TENGEN_BASE_BASE64_H
#define TENGEN_BASE_BASE64_H

#include "base/text.h"

void base64_add_encoded(Text *text, const void *bytes, size_t count);

/* Skips whatever is no digit of it. */
void base64_add_decoded(Text *bytes, const char *text, size_t length);

#endif
