/* cmocka, the headers it needs first, and two assertions that it lacks. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#ifdef __clang_analyzer__
/* A failed assertion leaves by longjmp, which cmocka's declarations do not tell the analyzer. */
#undef assert_non_null
#undef assert_true
#define assert_non_null(pointer) ((pointer) != NULL ? (void)0 : abort())
#define assert_true(condition) ((condition) ? (void)0 : abort())
#endif

#define assert_near(value, expected, tolerance)                                   \
    do {                                                                          \
        const double found_ = (value);                                            \
        if (!(fabs(found_ - (expected)) <= (tolerance))) {                        \
            fail_msg("%s is %.12g, not %.12g", #value, found_, 1.0 * (expected)); \
        }                                                                         \
    } while (0)

#define assert_contains(text, part)                          \
    do {                                                     \
        if (strstr((text), (part)) == NULL) {                \
            fail_msg("\"%s\" lacks \"%s\"", (text), (part)); \
        }                                                    \
    } while (0)

#endif
