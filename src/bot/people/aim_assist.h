/* A pad's aim assist, for players and for modelled people alike. */
#ifndef BOT_PEOPLE_AIM_ASSIST_H
#define BOT_PEOPLE_AIM_ASSIST_H

#include "sim/world.h"

/* The point that a stick aims at, held along the unit vector `facing`. */
Vec2 aim_unassisted(const World *world, HeroClass seat, Vec2 facing);

/* The same, but drawn to the visible enemy or prop that is nearest to it within a 30-degree cone.
 * A shot is aimed where it would meet a moving enemy, and a burst at the middle of a crowd. */
Vec2 aim_assist(const World *world, HeroClass seat, Vec2 facing);

#endif
