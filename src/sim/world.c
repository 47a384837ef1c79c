#include "sim/world.h"

#include <string.h>

#include "base/memory.h"
#include "sim/loot/hooks.h"
#include "sim/tick.h"

static void place_heroes(World *world, const WorldDef *def)
{
    FOR_EACH_HERO_IN (seat, def->party) {
        const HeroProfile *profile = &def->rules->heroes[seat];
        const bool alive = !hero_in(def->fallen, seat);
        const Vec2 start = def->room->starts[seat];
        world->heroes[seat] = (Hero){
            .life = alive ? LIFE_ALIVE : LIFE_DEAD,
            .at = start,
            .aim = vec2_add(start, vec2(1, 0)),
            .facing = {1, 0},
            .cannon = NO_PROP,
            .hidden = alive && profile->stealth,
            .shielded = alive && profile->shield,
        };
    }
}

static void place_garrison(World *world)
{
    const Room *room = world->room;
    world->enemy_count = room->enemy_count;
    world->enemies_left = room->enemy_count;
    for (int i = 0; i < room->enemy_count; i++) {
        const EnemySpawn *spawn = &room->enemies[i];
        world->enemies[i] = (Enemy){
            .kind = spawn->kind,
            .alert = spawn->phase > 1 ? ALERT_NEVER : spawn->alert,
            .health = world->rules->enemy_kinds[spawn->kind].health + spawn->armour,
            .armour = spawn->armour,
            .at = spawn->at,
            .facing = vec2_towards(spawn->at, room->starts[HERO_WARRIOR]),
            .target = NO_TARGET,
            .doorway = NO_DOORWAY,
        };
    }
}

static void place_props(World *world)
{
    world->prop_count = world->room->prop_count;
    for (int i = 0; i < world->prop_count; i++) {
        const PropSpawn *spawn = &world->room->props[i];
        const PropProfile *profile = &world->rules->prop_kinds[spawn->kind];
        world->props[i] = (Prop){
            .kind = spawn->kind,
            .at = spawn->at,
            .bound = profile->radius + vec2_length(profile->size) / 2,
            .facing = {1, 0},
            .health = profile->health,
            .balls = profile->balls,
        };
    }
}

World *world_create(const WorldDef *def)
{
    const Room *room = def->room;
    const int piece_limit = PIECES_PER_PROP * room->prop_count;
    const int body_limit = HERO_COUNT + room_enemy_limit(room) + piece_limit;
    World *world = NEW(World, 1);
    world->rules = def->rules;
    world->room = room;
    world->simulation = def->simulation != 0 ? def->simulation : SIMULATION_VERSION;
    world->debris = NEW(Debris, piece_limit);
    world->scratch = NEW(Scratch, 1);
    world->scratch->bodies = NEW(Body, body_limit);
    world->scratch->owners = NEW(Actor, body_limit);
    world->scratch->physics = physics_create(room->width, room->height, body_limit);
    world->scratch->paths = path_finder_create(room);
    world->scratch->grid = actor_grid_create();
    world->scratch->rays = ray_cache_create(room);
    world->scratch->tolls = NEW(uint8_t, room->width * room->height);

    memcpy(world->tiles, room->tiles, (size_t)room->width * (size_t)room->height);
    if (def->pings != NULL) {
        world->pings = *def->pings;
    }
    place_heroes(world, def);
    place_garrison(world);
    place_props(world);
    loot_on_created(world);
    return world;
}

void world_destroy(World *world)
{
    if (world != NULL) {
        physics_destroy(world->scratch->physics);
        path_finder_destroy(world->scratch->paths);
        ray_cache_destroy(world->scratch->rays);
        free(world->scratch->grid);
        free(world->scratch->tolls);
        free(world->scratch->alarms);
        free(world->scratch->bodies);
        free(world->scratch->owners);
        free(world->scratch);
        free(world->shots);
        free(world->victims);
        free(world->debris);
        free(world->events.items);
        free(world->claims.items);
        free(world);
    }
}
