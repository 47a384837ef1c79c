#include "records/recap/dead_end.h"

#include <stdlib.h>

#include "sim/actors/boss.h"
#include "sim/level/reachability.h"
#include "sim/titles.h"

#define MARKSMEN (hero_bit(HERO_MAGE) | hero_bit(HERO_HUNTER))

/* A ward that is down for now may still see the present phase through. */
static Phrase lost_ward(const World *world, HeroSet standing)
{
    const Enemy *boss = boss_find(world);
    const EnemyProfile *profile = boss != NULL ? enemy_profile(world, boss) : NULL;
    for (int i = 0; boss != NULL && boss->boss.phase + i < boss_phase_count(world->room, profile);
         i++) {
        const BossPhase *phase = boss_phase(world, boss) + i;
        for (int k = 0; k < phase->ward_count; k++) {
            const HeroClass seat = phase->wards[k].hero;
            if (!hero_in(standing, seat) &&
                (i > 0 || boss_ward_down_ticks(world, boss, seat) == 0)) {
                const Actor who = actor_enemy((int)(boss - world->enemies));
                return phrase("%s cannot be beaten without the %s",
                              phrase_of_known_actor(world, who).text, HERO_TITLES[seat]);
            }
        }
    }
    return (Phrase){""};
}

/* Whether anything but the heroes' own weapons could yet kill or stagger an enemy. */
static bool room_may_help(const World *world)
{
    const Room *room = world->room;
    bool helps = world->shot_count > 0;
    for (int i = 0; i < world->prop_count; i++) {
        const Prop *prop = &world->props[i];
        helps |= prop_profile(world, prop)->weapon != NO_WEAPON && prop_stands(prop);
    }
    for (int i = 0; i < world->debris_count; i++) {
        helps |= world->debris[i].drift.restless;
    }
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        const EnemyProfile *profile = enemy_profile(world, enemy);
        const Tile tile = room_tile(room, cell_at(enemy->at));
        helps |= enemy_is_alive(enemy) && (TILE_BIT(tile) & TILES_HAZARDOUS) != 0;
        for (int slot = 0; slot < profile->weapon_count && enemy_is_alive(enemy); slot++) {
            helps |= (world->rules->weapons[profile->weapons[slot]].factions & AN_ENEMY) != 0;
        }
    }
    return helps;
}

static bool is_on_a_post(const World *world, const Enemy *enemy)
{
    return enemy_is_alive(enemy) && enemy_profile(world, enemy)->speed == 0;
}

/* The corner rule. */
static Phrase lone_marksman(const World *world, HeroClass seat)
{
    const HeroProfile *hero = &world->rules->heroes[seat];
    for (int i = 0; i < world->enemy_count && !hero->shield && !hero->stealth; i++) {
        const Enemy *enemy = &world->enemies[i];
        const int bow = enemy_bow_slot(world, enemy);
        if (is_on_a_post(world, enemy) && bow >= 0 && enemy_reaction_left(world, enemy) == 0 &&
            world->tick >= enemy->uses[bow].ready_tick && !enemy_is_staggered(world, enemy)) {
            return phrase("the %s alone can never kill %s that is ready", HERO_TITLES[seat],
                          phrase_of_actor(world, actor_enemy(i)).text);
        }
    }
    return (Phrase){""};
}

static double longest_reach(const Rules *rules, HeroSet heroes)
{
    double reach = 0;
    FOR_EACH_HERO (seat) {
        const HeroProfile *hero = &rules->heroes[seat];
        const int heavy = hero->heavy_weapon != NO_WEAPON ? hero->heavy_weapon : hero->weapon;
        if (hero_in(heroes, seat)) {
            reach = real_max(
                reach, real_max(rules->weapons[hero->weapon].reach, rules->weapons[heavy].reach));
        }
    }
    return reach;
}

static bool has_footing_near(const Room *room, const bool *reached, Vec2 point, double range)
{
    for (int i = 0; i < room->width * room->height; i++) {
        const Shape tile = {cell_centre(room_cell(room, i)), {0.5, 0.5}, {1, 0}, .radius = 0};
        const CellKinds kind = TILE_BIT(room->tiles[i]) & ~TILE_BIT(TILE_PORTCULLIS);
        if (reached[i] && (kind & TILES_UNWALKABLE) == 0 &&
            shape_gap(&tile, point).distance <= range) {
            return true;
        }
    }
    return false;
}

static Phrase out_of_reach(const World *world, HeroSet standing)
{
    const double reach = longest_reach(world->rules, standing);
    bool *reached = reach_flood(world, TILES_UNWALKABLE);
    Phrase reason = {""};
    for (int i = 0; i < world->enemy_count && reason.text[0] == '\0'; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (is_on_a_post(world, enemy) &&
            !has_footing_near(world->room, reached, enemy->at,
                              reach + enemy_profile(world, enemy)->radius)) {
            reason = phrase("%s is out of reach of all but the Mage and the Hunter",
                            phrase_of_actor(world, actor_enemy(i)).text);
        }
    }
    free(reached);
    return reason;
}

Phrase dead_end_here(const World *world)
{
    const HeroSet standing =
        world_heroes_with(world, LIFE_ALIVE) | world_heroes_with(world, LIFE_DYING);
    /* Gear bends every one of these rules. */
    if (world->room->has_inventory || standing == 0 || world_heroes_with(world, LIFE_DEAD) == 0) {
        return (Phrase){""};
    }
    const Phrase ward = lost_ward(world, standing);
    if (ward.text[0] != '\0' || room_may_help(world)) {
        return ward;
    }
    if ((standing & MARKSMEN) == 0) {
        return out_of_reach(world, standing);
    }
    return hero_set_size(standing) == 1
               ? lone_marksman(world, world_nearest_hero(world, vec2(0, 0), standing))
               : ward;
}

Phrase dead_end_ahead(const World *world, const RoomSet *set, const Run *run)
{
    const HeroSet party = ALL_HEROES & ~world_heroes_with(world, LIFE_ABSENT);
    const HeroSet fallen = world_heroes_with(world, LIFE_DEAD);
    /* With checkpoints, a restart in that room would bring the fallen back. */
    for (int i = run->room + 1; i < set->count && fallen != 0 && !run->room_checkpoints; i++) {
        World *later =
            world_create(&(WorldDef){world->rules, set->rooms[i], party, .fallen = fallen});
        const Phrase reason = dead_end_here(later);
        world_destroy(later);
        if (reason.text[0] != '\0') {
            return phrase("in room %d, %s", i + 1, reason.text);
        }
    }
    return (Phrase){""};
}
