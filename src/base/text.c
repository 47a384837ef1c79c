#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0U) == 0x80U;
}

size_t text_character_size(const char *text)
{
    size_t size = text[0] != '\0';
    while (size > 0 && continues_character(text[size])) {
        size++;
    }
    return size;
}

void text_drop_last(char *text)
{
    size_t end = strlen(text);
    while (end > 0 && continues_character(text[--end])) {
    }
    text[end] = '\0';
}

/* A cut can only have split the last character: its first byte says how long it should be. */
static void drop_split_character(char *text)
{
    const size_t end = strlen(text);
    size_t start = end;
    while (start > 0 && continues_character(text[--start])) {
    }
    const unsigned char first = (unsigned char)text[start];
    const int length = 1 + (first >= 0xc0U) + (first >= 0xe0U) + (first >= 0xf0U);
    if (start + (size_t)length > end) {
        text[start] = '\0';
    }
}

PRINTF_LIKE(3, 0)
static bool format_list(char *buffer, size_t size, const char *format, va_list arguments)
{
    const int length = vsnprintf(buffer, size, format, arguments);
    const bool fits = length >= 0 && (size_t)length < size;
    if (!fits) {
        drop_split_character(buffer);
    }
    return fits;
}

bool text_format(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const bool fits = format_list(buffer, size, format, arguments);
    va_end(arguments);
    return fits;
}

Phrase phrase(const char *format, ...)
{
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    format_list(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

bool text_copy(char *buffer, size_t size, const char *text)
{
    return text_format(buffer, size, "%s", text);
}

bool text_append(char *buffer, size_t size, const char *text)
{
    const size_t used = strlen(buffer);
    return text_copy(buffer + used, size - used, text);
}

/* tolower would follow the locale, and a Turkish one has no small "i" for "I". */
static int ascii_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_same(const char *a, const char *b)
{
    while (*a != '\0' && ascii_lower(*a) == ascii_lower(*b)) {
        a++;
        b++;
    }
    return *a == '\0' && *b == '\0';
}

bool text_ends_with(const char *text, const char *ending)
{
    const size_t length = strlen(text);
    return length >= strlen(ending) && text_same(text + length - strlen(ending), ending);
}

int text_find(const char *name, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        if (text_same(name, names[i])) {
            return i;
        }
    }
    return -1;
}

bool text_to_u64(const char *text, uint64_t *number)
{
    char *end = NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && *end == '\0' && errno == 0;
}
