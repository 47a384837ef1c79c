/* UTF-8 text in fixed buffers, whatever the locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* Like snprintf, but a text that is too long is cut between characters. Returns whether all of
 * it fitted. */
bool text_format(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
bool text_format_list(char *buffer, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
bool text_copy(char *buffer, size_t size, const char *text);
bool text_append(char *buffer, size_t size, const char *text);

/* A short text that is passed by value. In `phrase(...).text` it lasts to the statement's end. */
typedef struct {
    char text[128];
} Phrase;

/* Cuts what is too long, as text_format does. */
Phrase phrase(const char *format, ...) PRINTF_LIKE(1, 2);
/* With its first letter a capital, if that is ASCII. */
Phrase phrase_capitalised(Phrase words);

/* These copy a name, title or message that is to go into a sentence of the game's. If any of it
 * runs from right to left, it goes between Unicode's isolates, which it cannot end, so that it does
 * not reorder the words around it. */
void text_isolate(char *buffer, size_t size, const char *text);
Phrase phrase_isolated(const char *text);

typedef struct {
    uint32_t code;
    size_t size;   /* in bytes; 0 at the end of the text */
    bool is_stray; /* one byte that starts no UTF-8 character; its code is 0 */
} Character;

/* Decodes the first. */
Character text_character(const char *text);
/* Where the first stray byte is, or else the length. */
size_t text_sound_length(const char *text);
/* Turns each stray byte into a question mark. */
void text_mend(char *text);
/* Removes the last character, if there is one. */
void text_drop_last(char *text);

/* Equal but for the case of ASCII letters. */
bool text_same(const char *a, const char *b);
bool text_ends_with(const char *text, const char *ending); /* likewise in any case */

/* The index of `name` among `names` in any letter case, or -1. */
int text_find(const char *name, const char *const *names, int count);

/* Returns false unless the text is all digits, and the number fits. */
bool text_to_u64(const char *text, uint64_t *number);

#endif
