#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* U+2068, whose first letter gives it its direction, and U+2069. */
static const char ISOLATE_START[] = {'\xe2', '\x81', '\xa8', '\0'};
static const char ISOLATE_END[] = {'\xe2', '\x81', '\xa9', '\0'};

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0U) == 0x80U;
}

Character text_character(const char *text)
{
    static const uint32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
    static const Character STRAY = {.size = 1, .is_stray = true};
    const uint32_t first = (unsigned char)text[0];
    if (first < 0x80) {
        return (Character){.code = first, .size = first != 0};
    }
    const size_t size = 2U + (first >= 0xe0) + (first >= 0xf0);
    uint32_t code = first & (0xffU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!continues_character(text[i])) {
            return STRAY;
        }
        code = code << 6 | ((unsigned char)text[i] & 0x3fU);
    }
    const bool is_surrogate = code >= 0xd800 && code < 0xe000;
    return continues_character(text[0]) || is_surrogate || code < LEAST[size] || code > 0x10ffff
               ? STRAY
               : (Character){.code = code, .size = size};
}

size_t text_sound_length(const char *text)
{
    size_t length = 0;
    for (Character next; (next = text_character(text + length)).code != 0;) {
        length += next.size;
    }
    return length;
}

void text_mend(char *text)
{
    while (*(text += text_sound_length(text)) != '\0') {
        *text = '?';
    }
}

void text_drop_last(char *text)
{
    size_t end = strlen(text);
    while (end > 0 && continues_character(text[--end])) {
    }
    text[end] = '\0';
}

/* A cut can only have split the last character. */
static void drop_split_character(char *text)
{
    size_t start = strlen(text);
    while (start > 0 && continues_character(text[--start])) {
    }
    if (text_character(text + start).is_stray) {
        text[start] = '\0';
    }
}

bool text_format_list(char *buffer, size_t size, const char *format, va_list arguments)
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
    const bool fits = text_format_list(buffer, size, format, arguments);
    va_end(arguments);
    return fits;
}

Phrase phrase(const char *format, ...)
{
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Phrase phrase_capitalised(Phrase words)
{
    if (words.text[0] >= 'a' && words.text[0] <= 'z') {
        words.text[0] = (char)(words.text[0] - 'a' + 'A');
    }
    return words;
}

/* Unicode keeps these blocks for such scripts. */
static bool may_run_backwards(uint32_t code)
{
    return (code >= 0x590 && code <= 0x8ff) || code == 0x200f ||
           (code >= 0xfb1d && code <= 0xfdff) || (code >= 0xfe70 && code <= 0xfefc) ||
           (code >= 0x10800 && code <= 0x10fff) || (code >= 0x1e800 && code <= 0x1efff);
}

/* An embedding, override or isolate, or the end of one. */
static bool steers_direction(uint32_t code)
{
    return (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

static bool needs_isolates(const char *text)
{
    for (Character next; (next = text_character(text)).size != 0; text += next.size) {
        if (may_run_backwards(next.code) || steers_direction(next.code)) {
            return true;
        }
    }
    return false;
}

void text_isolate(char *buffer, size_t size, const char *text)
{
    if (!needs_isolates(text)) {
        text_copy(buffer, size, text);
        return;
    }
    text_copy(buffer, size, ISOLATE_START);
    size_t used = strlen(buffer);
    for (Character next;
         (next = text_character(text)).size != 0 && used + next.size + sizeof ISOLATE_END <= size;
         text += next.size) {
        if (!steers_direction(next.code)) {
            memcpy(buffer + used, text, next.size);
            used += next.size;
        }
    }
    text_copy(buffer + used, size - used, ISOLATE_END);
}

Phrase phrase_isolated(const char *text)
{
    Phrase result;
    text_isolate(result.text, sizeof result.text, text);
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
