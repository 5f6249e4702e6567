/* Whether this system's iconv reads every encoding by the names that records and uchardet give it.
 * It needs no test library, so that it can be built with another C library. */
#include "base/charset.h"
#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    static const char *const cases[][3] = {
        {"UHC", "\xb9\xd9\xb5\xcf\x8c\x63", "바둑똠"},
        {"EUC-KR", "\xb9\xd9\xb5\xcf\x8c\x63", "바둑똠"},
        {"ks_c_5601-1987", "\xb9\xd9\xb5\xcf", "바둑"},
        {"CP932", "\x95\x5c\\]", "表\\]"},
        {"Shift_JIS", "\x95\x5c\\]", "表\\]"},
        {"MS_KANJI", "\x95\x5c", "表"},
        {"EUC-JP", "\xc9\xbd", "表"},
        {"GB2312", "\xb9\xc5\xc1\xa6", "古力"},
        {"Big5", "\xa5\x5c", "功"},
        {"ISO-8859-1", "\xf1", "ñ"},
        {"WINDOWS-1251", "\xe3\xee", "го"},
        {"utf8", "é", "é"},
    };
    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text utf8 = {0};
        charset_to_utf8(cases[i][0], cases[i][1], strlen(cases[i][1]), SIZE_MAX, &utf8);
        if (!charset_extends_ascii(cases[i][0]) || strcmp(text_string(&utf8), cases[i][2]) != 0) {
            fprintf(stderr, "%s gives \"%s\"\n", cases[i][0], text_string(&utf8));
            status = EXIT_FAILURE;
        }
        text_free(&utf8);
    }
    return status;
}
