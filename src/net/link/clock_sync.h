/* Estimates the remote clock and the round-trip time, from timed requests and replies. */
#ifndef NET_LINK_CLOCK_SYNC_H
#define NET_LINK_CLOCK_SYNC_H

#include <stdbool.h>

enum { CLOCK_SAMPLES = 32 };

/* In seconds. The first is on the asker's clock, and the others on the answerer's. */
typedef struct {
    double asked_at, heard_at, answered_at;
} ClockAnswer;

typedef struct {
    double round_trip, offset;
} ClockSample;

/* Starts zeroed. */
typedef struct {
    ClockSample samples[CLOCK_SAMPLES]; /* a ring */
    int count;
    double round_trip, slow_round_trip; /* the median, and one that few exceed */
    double best_offset;
    double offset, offset_at; /* in use; it eases towards the best, so that time never jumps */
} ClockSync;

void clock_add_sample(ClockSync *clock, ClockAnswer answer, double now);

/* Whether there are answers enough to play by. */
bool clock_is_set(const ClockSync *clock);
/* How long to leave between questions. */
double clock_question_seconds(const ClockSync *clock);

double clock_remote_time(const ClockSync *clock, double now);

#endif
