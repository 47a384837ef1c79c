#include "net/typed_text.h"

#include <assert.h>
#include <string.h>

/* The length of the well-formed character that starts `text`, or 0. */
static size_t read_character(const char *text, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint32_t first = (unsigned char)text[0];
    const size_t length = 1U + (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
    *character = length == 1 ? first : first & (0xffU >> length);
    for (size_t i = 1; i < length; i++) {
        if (((unsigned char)text[i] & 0xc0U) != 0x80) {
            return 0;
        }
        *character = *character << 6 | ((unsigned char)text[i] & 0x3fU);
    }
    const bool stray = length == 1 && first >= 0x80;
    const bool surrogate = *character >= 0xd800 && *character < 0xe000;
    return stray || surrogate || *character < least[length] || *character > 0x10ffff ? 0 : length;
}

static bool is_blank(uint32_t character)
{
    return character <= ' ' || (character >= 0x7f && character <= 0xa0) || character == 0xfeff;
}

bool typed_text_tidy(char *buffer, size_t size, const char *text)
{
    size_t used = 0;
    size_t blanks = 0; /* held back until something follows them */
    buffer[0] = '\0';
    while (*text != '\0') {
        uint32_t character = 0;
        const size_t length = read_character(text, &character);
        const size_t step = length > 0 ? length : 1;
        if (length > 0 && is_blank(character)) {
            blanks += used > 0;
        } else if (used + blanks + step >= size) {
            return false;
        } else {
            memset(buffer + used, ' ', blanks);
            memcpy(buffer + used + blanks, length > 0 ? text : "?", step);
            used += blanks + step;
            buffer[used] = '\0';
            blanks = 0;
        }
        text += step;
    }
    return true;
}

void typed_text_wire(Wire *wire, char *buffer, size_t size)
{
    char raw[256] = "";
    assert(size <= sizeof raw);
    int length = wire->out != NULL ? (int)strlen(buffer) : 0;
    wire_int(wire, &length, 0, (int)size - 1);
    wire_bytes(wire, wire->out != NULL ? buffer : raw, (size_t)length);
    if (wire->out == NULL) {
        typed_text_tidy(buffer, size, raw);
    }
}
