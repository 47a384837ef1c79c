/* The wording of each kind of death. For this folder alone. */
#ifndef RECORDS_RECAP_CAUSES_H
#define RECORDS_RECAP_CAUSES_H

#include "records/recap/recap.h"
#include "sim/titles.h"

/* A death under study, with its parties as a sentence names them. */
typedef struct {
    const World *world;
    const Evidence *evidence;
    HeroClass seat;
    const Hero *hero;
    HitInfo hit;
    int tick;
    Phrase victim, a_killer, the_killer;
} Death;

/* A sentence in two parts, with neither its capital nor its full stop. */
typedef struct {
    RecapCause cause;
    Phrase head;
    Phrase ending;
    Remedy awaited;
} Finding;

Finding finding_of_arrow(const Death *death);  /* an archer's */
Finding finding_of_attack(const Death *death); /* any other of an enemy's */
Finding finding_of_room(const Death *death);   /* a prop's or a hazard's doing */

/* How near to safety the victim of a blast stood: "0.2 s from getting clear". */
Phrase phrase_of_escape(const Death *death);
/* The victim's latest attack: "a stab". */
Phrase phrase_of_last_attack(const Death *death);

/* The time from `tick` to the death. */
static inline Phrase phrase_since(const Death *death, int tick)
{
    return phrase_of_seconds(int_max(death->tick - tick, 1));
}

/* Whether the victim had a shield in this room, and lost it. */
static inline bool death_followed_shield(const Death *death)
{
    return death->hero->shield_hit.tick != 0;
}

#endif
