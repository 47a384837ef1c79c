/* Decides what the music plays. In a room that follows from the world alone, so every peer and
 * every replay hears the same. */
#ifndef AUDIO_MOOD_H
#define AUDIO_MOOD_H

#include "sim/world_state.h"

typedef enum {
    MUSIC_WARD,
    MUSIC_DEPTHS,
    MUSIC_HALLS,
    MUSIC_EXPEDITION,
    MUSIC_KING,
    MUSIC_ENDING, /* which is only ever calm */
    MUSIC_THEME_COUNT,
    MUSIC_TITLE = MUSIC_EXPEDITION,
} MusicTheme;

typedef enum { PACE_SILENT, PACE_CALM, PACE_BREACH, PACE_COUNT } Pace;

typedef struct {
    MusicTheme theme;
    Pace pace;
} Mood;

MusicTheme mood_theme_of(const World *world);

/* Calm while planning, hushed for the count, and loose from GO or the first blow to the last. */
Mood mood_of(const World *world);

static inline Mood mood_calm(MusicTheme theme)
{
    return (Mood){theme, PACE_CALM};
}

static inline bool mood_same(Mood a, Mood b)
{
    return a.theme == b.theme && a.pace == b.pace;
}

#endif
