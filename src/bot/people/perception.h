/* The room as a modelled person knows it. Enemies are where they would be had they kept the course
 * of a reaction time ago, and newer wind-ups, friends' shots and friends' kills are not yet seen.
 */
#ifndef BOT_PEOPLE_PERCEPTION_H
#define BOT_PEOPLE_PERCEPTION_H

#include "bot/context.h"

/* Notes what the world shows. Only the first call on a tick does anything. */
void perception_watch(Perception *perception, const World *world);

/* A stand-in for `world`, good only for reading, until the next call; or `world` itself if the hero
 * has missed nothing. */
const World *perception_view(Bots *bots, const Perception *perception, const World *world,
                             HeroClass seat, int reaction_ticks);

#endif
