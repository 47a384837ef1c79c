/* A party's join code, and the secret key and relay id that are derived from it. */
#ifndef NET_CODEC_JOIN_CODE_H
#define NET_CODEC_JOIN_CODE_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { CODE_SIZE = 256, KEY_BYTES = 32, RELAY_ID_BYTES = 16 };

/* Empty for a party without a code. */
typedef struct {
    char text[CODE_SIZE];
} JoinCode;

typedef struct {
    uint8_t bytes[RELAY_ID_BYTES];
} RelayId;

typedef struct {
    uint8_t key[KEY_BYTES]; /* never leaves the machine */
    RelayId relay_id;       /* all that a relay learns */
    bool has_code;
} Secret;

/* 80 random bits, as in "7KQ2-M9XD-04TB-ZC6H". */
JoinCode code_generate(void);

/* Any text is a code, but for the space around it; NULL is none. What looks like a generated code
 * may be typed in any case, without its dashes, and with O for 0 or I or L for 1. */
bool code_parse(const char *text, JoinCode *code, Error *err);

/* Slow on purpose (about a frame), so that guessing a short code from its relay id is too. */
Secret code_secret(const JoinCode *code);

/* Unpredictable bytes from the system. */
void secret_bytes(void *bytes, size_t count);

#endif
