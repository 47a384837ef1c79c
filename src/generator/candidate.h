/* A randomly generated room that the solver has not checked yet. */
#ifndef GENERATOR_CANDIDATE_H
#define GENERATOR_CANDIDATE_H

#include "generator/draft.h"
#include "generator/intended_plan.h"

typedef struct {
    const Rules *rules;
    const Encounters *tables;
    const Encounter *encounter;
    const Tier *tier;
    /* Decides who is drawn for the first, second and later node of each kind. Candidates that
     * share it hold the same enemies, so turning some down favours no kind. */
    uint64_t garrison_seed;
    int armour; /* for the garrison to share */
} CandidateDef;

/* Builds, furnishes and mans it. Returns false if the tier asks for more than any hall holds. */
bool candidate_draw(Draft *draft, const CandidateDef *def, Random *random);

/* The draft's, in the terms of the room as it is written. */
Draw candidate_drawn_shot(const Draft *draft);

/* Names it, and writes it as a room file, for the caller to free. */
Source candidate_write(const Draft *draft, const CandidateDef *def, Random *random);

#endif
