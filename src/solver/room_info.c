#include "solver/room_info.h"

#include "base/memory.h"
#include "bot/flood_fill.h"

static Places places_for(const Room *room)
{
    return (Places){.points = NEW(Vec2, HERO_COUNT * room->width * room->height)};
}

static void places_add(Places *places, Vec2 point)
{
    places->points[places->count++] = point;
}

Vec2 places_any(const Places *places, Random *random)
{
    return places->points[random_int(random, 0, places->count - 1)];
}

Vec2 places_near(const Places *places, Vec2 point, int tries, Random *random)
{
    Vec2 nearest = places_any(places, random);
    for (int i = 1; i < tries; i++) {
        const Vec2 other = places_any(places, random);
        nearest = vec2_distance(other, point) < vec2_distance(nearest, point) ? other : nearest;
    }
    return nearest;
}

static void find_safe_places(Scout *scout)
{
    Flood *flood = flood_create(scout->survey);
    FOR_EACH_HERO (seat) {
        const FloodDef unseen = {.walker = shape_circle(scout->puzzle.room->starts[seat],
                                                        scout->puzzle.rules->heroes[seat].radius),
                                 .solid = TILES_UNWALKABLE | TILES_HAZARDOUS | TILE_BIT(TILE_DOOR),
                                 .shunned = ~(EnemySet)0};
        flood_start(flood, scout->world, &unseen);
        for (Cell cell; flood_next(flood, &cell);) {
            places_add(&scout->safe, cell_centre(cell));
            if (survey_is_threshold(scout->survey, cell)) {
                places_add(&scout->thresholds, cell_centre(cell));
            }
        }
    }
    flood_destroy(flood);
}

static void find_floor(Scout *scout)
{
    const World *world = scout->world;
    EnemySet archers = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        archers |= enemy_bow_slot(world, &world->enemies[i]) >= 0 ? enemy_bit(i) : 0;
    }
    for (int i = 0; i < world->room->width * world->room->height; i++) {
        const SurveyCell *cell = &scout->survey->cells[i];
        if (!cell->reachable || world->tiles[i] == TILE_SPIKES) {
            continue;
        }
        places_add(&scout->floor, cell_centre(room_cell(world->room, i)));
        if ((cell->seen_open & archers) == 0) {
            places_add(&scout->cover, cell_centre(room_cell(world->room, i)));
        }
    }
}

static void find_devices(Scout *scout)
{
    const World *world = scout->world;
    for (int i = 0; i < world->prop_count && scout->device_count < SCOUTED_DEVICE_LIMIT; i++) {
        const PropProfile *profile = prop_profile(world, &world->props[i]);
        if (profile->material == MATERIAL_POWDER || profile->height > 0 || profile->lever ||
            profile->balls > 0) {
            scout->devices[scout->device_count++] = i;
        }
    }
}

/* Anyone who strikes from afar, or takes more than one hit. */
static bool is_formidable(const World *world, const Enemy *enemy)
{
    const EnemyProfile *profile = enemy_profile(world, enemy);
    for (int slot = 0; slot < profile->weapon_count; slot++) {
        if (weapon_is_ranged(&world->rules->weapons[profile->weapons[slot]])) {
            return true;
        }
    }
    return profile->health > 1 || enemy_is_boss(world, enemy);
}

static void find_threats(Scout *scout, bool anyone)
{
    const World *world = scout->world;
    for (int i = 0; i < world->enemy_count && scout->threat_count < THREAT_CAPACITY; i++) {
        if (anyone || is_formidable(world, &world->enemies[i])) {
            scout->threats[scout->threat_count++] = i;
        }
    }
}

Scout *scout_create(const Puzzle *puzzle)
{
    const Room *room = puzzle->room;
    Scout *scout = NEW(Scout, 1);
    *scout = (Scout){
        .puzzle = *puzzle,
        .world =
            world_create(&(WorldDef){.rules = puzzle->rules, .room = room, .party = puzzle->party}),
        .survey = survey_create(puzzle->rules, room, puzzle->halt),
        .floor = places_for(room),
        .safe = places_for(room),
        .thresholds = places_for(room),
        .cover = places_for(room),
    };
    find_floor(scout);
    find_safe_places(scout);
    if (scout->thresholds.count == 0) {
        places_add(&scout->thresholds, scout->safe.points[0]);
    }
    if (scout->cover.count == 0) {
        places_add(&scout->cover, scout->safe.points[0]);
    }
    if (scout->floor.count == 0) {
        places_add(&scout->floor, scout->safe.points[0]);
    }
    find_devices(scout);
    find_threats(scout, false);
    if (scout->threat_count == 0) {
        find_threats(scout, true);
    }
    return scout;
}

void scout_destroy(Scout *scout)
{
    free(scout->floor.points);
    free(scout->safe.points);
    free(scout->thresholds.points);
    free(scout->cover.points);
    survey_destroy(scout->survey);
    world_destroy(scout->world);
    free(scout);
}

bool scout_is_threat(const Scout *scout, int enemy)
{
    for (int i = 0; i < scout->threat_count; i++) {
        if (scout->threats[i] == enemy) {
            return true;
        }
    }
    return false;
}

bool scout_can_take(const Scout *scout, HeroClass seat, int enemy)
{
    const Rules *rules = scout->puzzle.rules;
    return hero_in(scout->puzzle.party, seat) &&
           (weapon_is_ranged(&rules->weapons[rules->heroes[seat].weapon]) ||
            survey_at(scout->survey, scout->world->enemies[enemy].at)->reachable);
}

bool scout_can_work(const Scout *scout, HeroClass seat, int prop)
{
    const Rules *rules = scout->puzzle.rules;
    const Weapon *weapon = &rules->weapons[rules->heroes[seat].weapon];
    const PropProfile *profile = prop_profile(scout->world, &scout->world->props[prop]);
    if (profile->height > 0) {
        return weapon->burst != NO_WEAPON;
    }
    return profile->material != MATERIAL_POWDER || weapon->delivery == DELIVERY_SHOT ||
           rules->heroes[seat].shield;
}
