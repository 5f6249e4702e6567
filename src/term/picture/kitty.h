/* The kitty graphics protocol. An image is sent once, and then placed by its number. No command but
 * the query is answered. */
#ifndef TENGEN_TERM_PICTURE_KITTY_H
#define TENGEN_TERM_PICTURE_KITTY_H

#include "base/text.h"
#include "term/picture/image.h"

#define KITTY_QUERY "\033_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define KITTY_FORGET_ALL "\033_Ga=d,d=A,q=2\033\\"

/* Numbers start above the query's. */
enum { KITTY_FIRST_IMAGE = 2 };

void kitty_add_image(const Image *image, int number, Text *out);

/* At the cursor. A placement's number is its own among those of the same image. */
void kitty_add_placement(int image, int placement, int layer, Text *out);
void kitty_add_removal(int image, int placement, Text *out);

#endif
