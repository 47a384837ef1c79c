/* What an expedition tells its party about where it is, and where each gate leads. */
#ifndef EXPEDITION_ROUTE_TEXT_H
#define EXPEDITION_ROUTE_TEXT_H

#include "expedition/expedition_run.h"

extern const char *const VENTURE_TITLES[VENTURE_COUNT];

/* The gate for a way on from the present room, all but its place. */
Gate signpost_gate(const Journey *journey, const Almanac *almanac, const Way *way);

/* "Wing 2 · room 1 of 3" */
void signpost_place(const Journey *journey, char *text, size_t size);

#endif
