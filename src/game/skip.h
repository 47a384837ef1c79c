/* The two walks that a party may skip: from a room's start to its places, and from the last kill to
 * the exit. Bots steer everyone through them by the rules while the clock runs fast, so the ticks
 * count like any others and the replay verifies. */
#ifndef GAME_SKIP_H
#define GAME_SKIP_H

#include "game/match.h"

/* Whether the party has given orders for the present room, or has been told to go in it before. */
bool skip_has_a_plan(const Match *match);

/* Whether a player has asked to leave the cleared room, and nothing would be left behind. */
bool skip_may_leave(const World *world);
bool skip_is_asked_to_leave(const World *world);

/* The tick by which the walk that lies ahead would be done, or 0 if it cannot be done safely. */
int skip_end_tick(const Match *match, HeroSet humans);

/* Gives the `seats` the commands of that walk, beside the count and votes that they hold. */
void skip_steer(Match *match, TickInput *input, HeroSet seats);

/* How long the `bots` still need to reach their places, with everyone else standing still. */
int skip_ticks_to_places(const Match *match, HeroSet bots);

#endif
