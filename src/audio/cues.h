/* Decides how the game sounds: which sound goes with what happened. Sounds are named
 * as their files in assets/sounds are, without ".ogg". Nothing here plays. */
#ifndef AUDIO_CUES_H
#define AUDIO_CUES_H

#include "sim/world.h"

enum { CUE_CAPACITY = 24, CUE_NAME_SIZE = 2 * NAME_SIZE };

typedef struct {
    char sound[CUE_NAME_SIZE];
    const char *fallback; /* for when there is no such sound; empty for silence */
    bool placed;          /* otherwise it comes from all round */
    double x;             /* in tiles: the middle of its sources */
    int sources;
    int semitones; /* above the pitch of its file */
} SoundCue;

typedef struct {
    SoundCue items[CUE_CAPACITY];
    int count;
} SoundCueList;

/* The sounds of the world's last step, each once: six copies of one death would only add up to
 * that death, six times as loud. */
SoundCueList cues_of_step(const World *world);

/* Whether the sound is a tune of its own, which should be heard alone. */
bool cue_is_fanfare(const char *sound);

/* What no event in a room calls for. */
typedef enum {
    UI_SOUND_MOVE,
    UI_SOUND_ACCEPT,
    UI_SOUND_BACK,
    UI_SOUND_SET_COMPLETE,
    UI_SOUND_YOUR_CUE,
    UI_SOUND_PERFECT, /* a fanfare for a perfect breach */
    UI_SOUND_KING_ENTRANCE,
    /* A few wordless syllables, to go with a spoken line. */
    UI_SOUND_VOICE_MAGE,
    UI_SOUND_VOICE_HUNTER,
    UI_SOUND_VOICE_WARRIOR,
    UI_SOUND_VOICE_ROGUE,
    UI_SOUND_VOICE_KING,
    UI_SOUND_COUNT,
} UiSound;

UiSound cue_voice_of(HeroClass hero);

const char *cue_ui_sound(UiSound sound);

#endif
