/* What the targets for JSON files share. A broken promise is an assertion, which libFuzzer reports
 * with the input. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <assert.h>
#include <stdint.h>
#include <string.h>

#include "content/rules_file.h"
#include "content/script.h"

#define FUZZ_TARGET(bytes, size) \
    int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) /* NOLINT: libFuzzer names it */

/* Writes the bytes to the one scratch file, and returns its path. */
const char *fuzz_file(const uint8_t *bytes, size_t size);
/* Returns `loaded`, and checks that a refusal names the scratch file. */
bool fuzz_accepted(bool loaded, const Error *err);

/* The game's own rules, and a room with enemies and props. Both last for good. */
const Rules *fuzz_rules(void);
const Room *fuzz_room(void);

/* Steps a new world, with all four heroes, for that many ticks. */
void fuzz_play(const Room *room, const Script *script, int ticks);

#endif
