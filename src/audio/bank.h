/* The sounds in a folder, by name: "bow" is bow.ogg. Each is decoded when it is first wanted. */
#ifndef AUDIO_BANK_H
#define AUDIO_BANK_H

#include <SDL_mixer.h>

#include "base/file.h"

typedef struct {
    Listing files;
    Mix_Chunk **chunks; /* one for each file; NULL until decoded */
} Bank;

bool bank_open(Bank *bank, const char *folder, Error *err);
void bank_close(Bank *bank); /* Accepts a zeroed bank. */

/* The sound of that name in any letter case, owned by the bank, or NULL if there is none or it
 * cannot be decoded. The mixer must be open. */
Mix_Chunk *bank_sound(Bank *bank, const char *name);

#endif
