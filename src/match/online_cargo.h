/* What a host sends so that its guests need none of its files: the rule data and a set's rooms,
 * as the texts that they were read from, deflated, and how each attempt at them opens. */
#ifndef MATCH_ONLINE_CARGO_H
#define MATCH_ONLINE_CARGO_H

#include "match/match.h"
#include "net/fields.h"

typedef struct {
    Rulebook *book;
    RoomSet *set;
} Cargo;

/* Returns the bytes for the caller to free, or NULL if they would pass CARGO_LIMIT. */
uint8_t *cargo_pack(const Rulebook *book, const RoomSet *set, int *size, Error *err);

/* Checks it all as if it were files on this machine. Call cargo_free whatever the result. */
bool cargo_unpack(Cargo *cargo, Span bytes, Error *err);
void cargo_free(Cargo *cargo);

/* Moves all of `opening` but its book and set. Read into a zeroed one. */
void opening_wire(Wire *wire, MatchDef *opening);

#endif
