/* The sounds in a folder, by name: "bow" is bow.ogg. Opening decodes none of them. */
#ifndef AUDIO_SOUND_BANK_H
#define AUDIO_SOUND_BANK_H

#include "base/file.h"

typedef struct {
    int16_t *samples; /* mono */
    int count, rate_hz;
    int last_take; /* for variation_next */
} Sound;

typedef struct {
    Listing files;
    Sound *sounds; /* one for each file; empty until decoded */
    int warmed;    /* how many files sound_bank_warm has been through */
} SoundBank;

bool sound_bank_open(SoundBank *bank, const char *folder, Error *err);
void sound_bank_close(SoundBank *bank); /* Accepts a zeroed bank. */

/* The sound of that name in any letter case, owned by the bank, or NULL if there is none or it
 * cannot be decoded. */
Sound *sound_bank_get(SoundBank *bank, const char *name);

/* Decodes one more sound ahead of need, which takes about 2 ms. False if none was left. */
bool sound_bank_warm(SoundBank *bank);

#endif
