/* An attempt's opening pings and TickInputs as bytes. Only the simulation that wrote them reads
 * them, so this layout may change with OLDEST_COMPATIBLE_SIMULATION. */
#ifndef REPLAY_INPUTS_H
#define REPLAY_INPUTS_H

#include "replay/pack.h"
#include "sim/world.h"

enum { INPUT_FIELD_COUNT = 5 * HERO_COUNT + 6 };

/* The last tick's numbers, against which the next are written. Start each attempt from zero. */
typedef struct {
    int fields[INPUT_FIELD_COUNT];
    int aims[2 * HERO_COUNT];
} InputRow;

void inputs_write_pings(Bytes *bytes, const World *world);
/* Claims must be rounded. Commands that the world ignores are dropped. */
void inputs_write(Bytes *bytes, InputRow *last, const TickInput *input, const World *world);

/* Start from zero, read the pings once, and then an input for each tick. */
typedef struct {
    InputRow last;
    TickInput input; /* the last one read; it borrows the claims */
    ClaimList claims;
} InputReader;

/* Each returns false if the bytes have run out or make no sense. */
bool inputs_read_pings(InputReader *reader, Wire *wire, const Room *room, Pings *pings);
bool inputs_read(InputReader *reader, Wire *wire, int tick);
void input_reader_free(InputReader *reader);

#endif
