/* What a player is told of whatever they point at. Every figure comes from the world's rules. */
#ifndef UI_FACTS_H
#define UI_FACTS_H

#include "sim/forecast.h"
#include "ui/phrases.h"

typedef struct {
    Phrase title;
    char text[768]; /* sentences, a line for each; may be empty */
} Facts;

/* Of an enemy or a prop, given forecast_disturb's answer for it. */
Facts facts_of_actor(const World *world, Actor actor, const Forecast *forecast);
/* Given forecast_stand's answer for that hero and point. */
Facts facts_of_floor(const World *world, HeroClass hero, Vec2 at, const Forecast *forecast);

#endif
