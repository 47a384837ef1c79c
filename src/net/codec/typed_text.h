/* Sanitises text that one player types and another reads. */
#ifndef NET_CODEC_TYPED_TEXT_H
#define NET_CODEC_TYPED_TEXT_H

#include "base/wire.h"

enum { PLAYER_NAME_SIZE = 48, CHAT_SIZE = 240 };

/* Copies `text` without the space around it. What is left is UTF-8 that is safe to show, on a
 * terminal too: a control character becomes a space, and a stray byte a question mark.
 * Returns whether all of it fitted. */
bool typed_text_tidy(char *buffer, size_t size, const char *text);

/* Moves the text in a buffer of `size` bytes, 256 at most. What is read comes out tidy. */
void typed_text_wire(Wire *wire, char *buffer, size_t size);

#endif
