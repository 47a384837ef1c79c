/* Where to aim, whether an attack would land, and what the shots in flight are going to do. */
#ifndef BOT_AIM_H
#define BOT_AIM_H

#include "bot/context.h"

/* Fills the turn's impacts. */
void aim_forecast(Turn *turn);

/* In how many ticks a shot from one of `owners` will kill the enemy, or NEVER_TICKS. */
int aim_doom_ticks(const Turn *turn, int enemy, HeroSet owners);

/* Whether the hero's weapon can get the prop out of the way; or do anything to it at all. */
bool aim_can_break(const Turn *turn, const Prop *prop);
bool aim_can_affect(const Turn *turn, const Prop *prop);

/* Where a moving target and an attack from `from` would meet. */
Vec2 aim_point(const Turn *turn, Vec2 from, Actor target);

/* Whether an exact attack from there would get to the target. */
bool aim_reaches(const Turn *turn, Vec2 from, Actor target);

/* The same, with nobody in the way, room to spare at door frames, and from a safe distance. */
bool aim_is_clean(const Turn *turn, Vec2 from, Actor target);

/* How long a shot of that weapon takes over a distance; 0 for a blade. */
int aim_flight_ticks(const Weapon *weapon, double distance);

#endif
