/* The build turns the file into a list of numbers. */
#include "library/book.h"

const char *book_text(void)
{
    static const unsigned char bytes[] = {
#include "book.inc"
        0};
    return (const char *)bytes;
}
