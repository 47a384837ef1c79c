#include "gfx/text/graphemes.h"

#include <string.h>
#include <utf8proc.h>

#include "base/text.h"

size_t grapheme_size(const char *text)
{
    Character last = text_character(text);
    size_t size = last.size;
    utf8proc_int32_t state = 0;
    for (Character next; (next = text_character(text + size)).code != 0; last = next) {
        if (utf8proc_grapheme_break_stateful((int32_t)last.code, (int32_t)next.code, &state)) {
            break;
        }
        size += next.size;
    }
    return size;
}

/* The bytes of those that end within `limit`. */
static size_t whole_graphemes(const char *text, size_t limit)
{
    size_t length = 0;
    for (size_t next; (next = grapheme_size(text + length)) != 0 && length + next <= limit;) {
        length += next;
    }
    return length;
}

void graphemes_drop_last(char *text)
{
    if (text[0] != '\0') {
        text[whole_graphemes(text, strlen(text) - 1)] = '\0';
    }
}

void graphemes_append(char *buffer, size_t size, const char *text)
{
    const size_t used = strlen(buffer);
    text_copy(buffer + used, whole_graphemes(text, size - 1 - used) + 1, text);
}
