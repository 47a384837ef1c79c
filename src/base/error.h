/* Why something failed, in words for the player. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#ifdef __MINGW32__
#define PRINTF_DIALECT gnu_printf /* there, "printf" means Microsoft's, which lacks %zu */
#else
#define PRINTF_DIALECT printf
#endif
#define PRINTF_LIKE(format_at, arguments_at) \
    __attribute__((format(PRINTF_DIALECT, format_at, arguments_at)))

enum { ERROR_TEXT_SIZE = 1024 };

typedef struct {
    char text[ERROR_TEXT_SIZE];
} Error;

/* For a caller that has no use for the reason. */
#define IGNORE_ERROR (&(Error){""})

/* Both return false, so that a failing function can end in `return error_set(...)`. */
bool error_set(Error *err, const char *format, ...) PRINTF_LIKE(2, 3);
/* Puts "<context>: " before the present text. */
bool error_wrap(Error *err, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
