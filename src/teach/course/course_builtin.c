/* The build turns each text into a list of numbers. */
#include "teach/course/course.h"

const char *course_lessons_text(void)
{
    static const unsigned char bytes[] = {
#include "lessons.inc"
        0};
    return (const char *)bytes;
}

const char *course_puzzles_text(void)
{
    static const unsigned char bytes[] = {
#include "puzzles.inc"
        0};
    return (const char *)bytes;
}
