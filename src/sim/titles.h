/* The game's names and spans of time, as players read them. */
#ifndef SIM_TITLES_H
#define SIM_TITLES_H

#include "base/text.h"
#include "sim/world_state.h"

extern const char *const HERO_TITLES[HERO_COUNT];

/* "gilded kamikaze" */
Phrase phrase_of_name(const char *name);
/* "the Hunter", "an archer" */
Phrase phrase_of_actor(const World *world, Actor actor);
/* "the Hunter", "the archer" */
Phrase phrase_of_known_actor(const World *world, Actor actor);
/* "royal sword"; and "bite" for a "mimic_bite" whose `owner` is the Mimic. */
Phrase phrase_of_weapon(const World *world, int weapon, Actor owner);

/* "2 s", "0.7 s", and of a short span its hundredths if they are exact or all there is: "0.75 s".
 */
Phrase phrase_of_seconds(int ticks);

#endif
