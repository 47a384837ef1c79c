/* The texts that tell a party where it is, and where each gate leads. */
#ifndef EXPEDITION_ROUTE_TEXT_H
#define EXPEDITION_ROUTE_TEXT_H

#include "expedition/expedition_run.h"

extern const char *const EXPEDITION_TITLES[EXPEDITION_KIND_COUNT];

/* The gate to a destination from the present room, all but its place. */
Gate route_gate(const ExpeditionRun *run, const ExpeditionTables *tables, const Destination *dest);

/* "Wing 2 · room 1 of 3" */
void route_place_text(const ExpeditionRun *run, char *text, size_t size);

#endif
