#include "net/codec/typed_text.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"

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
        const Character character = text_character(text);
        if (!character.is_stray && is_blank(character.code)) {
            blanks += used > 0;
        } else if (used + blanks + character.size >= size) {
            return false;
        } else {
            memset(buffer + used, ' ', blanks);
            memcpy(buffer + used + blanks, character.is_stray ? "?" : text, character.size);
            used += blanks + character.size;
            buffer[used] = '\0';
            blanks = 0;
        }
        text += character.size;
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
