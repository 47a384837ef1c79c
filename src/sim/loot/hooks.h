/* The core rules' only interface to gold, gear and the Mimic: they report what happened, and ask
 * for modifiers. Any of these may be called in any room. */
#ifndef SIM_LOOT_HOOKS_H
#define SIM_LOOT_HOOKS_H

#include "sim/world_state.h"

void loot_on_created(World *world);
void loot_on_buttons(World *world); /* the heroes' have been read */
void loot_on_hero_attack(World *world, HeroClass seat, const Weapon *weapon);
void loot_on_revealed(World *world, HeroClass seat);
void loot_on_enemy_release(World *world, int index, int weapon); /* of an attack that it wound up */
void loot_on_enemy_struck(World *world, int index, const HitInfo *hit);     /* before the wound */
void loot_on_hero_struck(World *world, HeroClass seat, const HitInfo *hit); /* likewise */
void loot_on_enemy_killed(World *world, int index);
void loot_on_shield_broke(World *world, HeroClass seat);
void loot_on_fighting_done(World *world);            /* for this tick */
void loot_on_recovery(World *world, HeroClass seat); /* likewise */
void loot_on_cleared(World *world);

/* These act, and return whether they did. */
bool loot_stuns(World *world, int index, const HitInfo *hit);
bool loot_parries(World *world, int index, const Attack *attack);
bool loot_steers(World *world, int index); /* sets a waypoint by gold, and not by a hero */
/* For a hero who is dying. */
bool loot_spares(World *world, HeroClass seat);

static inline bool loot_is_in_play(const World *world)
{
    return world->room->has_inventory;
}

/* What a hero's attack and its heavy blow use. The second may be NO_WEAPON. */
int gear_weapon(const World *world, HeroClass seat);
int gear_heavy_weapon(const World *world, HeroClass seat);
int gear_cooldown_ticks(const World *world, HeroClass seat, const Weapon *weapon);
double gear_speed(const World *world, HeroClass seat); /* in tiles a second */

bool loot_drags(const World *world, HeroClass seat, Vec2 *step); /* and by what step on this tick */
bool loot_dazes(const World *world, HeroClass seat);
bool loot_takes_attack_button(const World *world, HeroClass seat); /* to buy with */
bool loot_may_spare(const World *world, HeroClass seat);
bool loot_has_pass(const World *world, int item);
bool loot_can_pay(const World *world, int gold);

bool loot_allows_weapon(const World *world, const Enemy *enemy, const Weapon *weapon);
/* Such an enemy draws its moves like a boss, and no blow staggers it. The next two are for it. */
bool loot_controls(const World *world, const Enemy *enemy);
HeroSet loot_prey(const World *world, const Enemy *enemy); /* whom it goes for while it can */
int loot_next_move(const World *world, const Enemy *enemy, double distance); /* or NO_WEAPON */

#endif
