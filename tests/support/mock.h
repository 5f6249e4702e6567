/* The mock server of tests/online, and the real program signed in to it. */
#ifndef TENGEN_SUPPORT_MOCK_H
#define TENGEN_SUPPORT_MOCK_H

#include "support/tty.h"

#define PASSWORD " correct horse "

typedef struct {
    Tty *tty;
    char arguments[128]; /* that lead the program there */
} Mock;

Mock mock_start(void);

/* As ann, by mouse from the home screen. */
Tty *mock_sign_in(const Mock *mock);

#endif
