/* A room as the dice give it, before the solver has had its say. */
#ifndef GENERATOR_CANDIDATE_H
#define GENERATOR_CANDIDATE_H

#include "generator/draft.h"

typedef struct {
    const Rules *rules;
    const Encounters *tables;
    const Encounter *encounter;
    const Tier *tier;
} Brief;

/* Builds, furnishes and mans it. Returns false if the tier asks for more than any hall holds. */
bool candidate_draw(Draft *draft, const Brief *brief, Random *random);

/* Names it, and writes it as a room file, for the caller to free. */
Source candidate_write(const Draft *draft, const Brief *brief, Random *random);

#endif
