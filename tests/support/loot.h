/* The verbs of scenes that have gold and gear. */
#ifndef SUPPORT_LOOT_H
#define SUPPORT_LOOT_H

#include "sim/loot/gear.h"
#include "support/scene.h"

/* Where the one hero of a hall stands. */
#define HALL_SPOT vec2(8.5, 6.5)

/* The point that far east and south of there. */
Vec2 off_spot(double east, double south);

/* Turns on gold and gear in the present room. */
void given_party(Scene *scene, int gold);
/* Starts afresh in a bare hall, 26 tiles by 11, with a party of these heroes on its spot. It has a
 * gate that is shut, so that it is never cleared. */
void given_hall(Scene *scene, HeroSet heroes, int gold);
/* A weapon goes into the hand, and anything else into its first free place. */
void given_item(Scene *scene, HeroClass hero, const char *name);
void given_shop_item(Scene *scene, const char *name, Vec2 at, int price);
void given_coin(Scene *scene, Vec2 at, int gold);
/* An enemy that never reacts. */
void given_target_of_kind(Scene *scene, const char *kind, Vec2 at);
void given_keeper(Scene *scene, Vec2 at, bool is_mimic);

/* Attacks with either button, and waits until the weapon is ready again. */
void when_striking(Scene *scene, HeroClass hero, Button button, Vec2 point);

int the_item(const Scene *scene, const char *name);
const Loadout *the_loadout(Scene *scene, HeroClass hero);
int the_purse(Scene *scene);
int gold_on_the_floor(const World *world);

/* All that the party brought or that came into being is somewhere, or was paid for something. */
void then_gold_is_conserved(const World *world);
void then_loot_agrees(const World *host, const World *guest);

#endif
