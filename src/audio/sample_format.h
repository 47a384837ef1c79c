/* The sample format of the mixer. Floats can pass full scale, so sums lose nothing. */
#ifndef AUDIO_SAMPLE_FORMAT_H
#define AUDIO_SAMPLE_FORMAT_H

enum { AUDIO_RATE_HZ = 48000 }; /* also that of the files; see scripts/make-sounds */

typedef struct {
    float left, right; /* full scale is -1..1 */
} AudioFrame;

#endif
