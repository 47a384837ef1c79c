#include "solver/room_info.h"

#include "base/memory.h"
#include "bot/flood_fill.h"
#include "sim/actors/sentry.h"
#include "sim/level/bell.h"
#include "sim/level/vision.h"

enum { WING_ENEMY_LIMIT = 64 }; /* as many as an EnemySet tells apart */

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

static void find_safe_places(RoomInfo *info)
{
    Flood *flood = flood_create(info->survey);
    FOR_EACH_HERO (seat) {
        const FloodDef unseen = {.walker = shape_circle(info->problem.room->starts[seat],
                                                        info->problem.rules->heroes[seat].radius),
                                 .solid = TILES_UNWALKABLE | TILES_HAZARDOUS | TILE_BIT(TILE_DOOR),
                                 .shunned = ~(EnemySet)0};
        flood_start(flood, info->world, &unseen);
        for (Cell cell; flood_next(flood, &cell);) {
            places_add(&info->safe, cell_centre(cell));
            if (survey_is_threshold(info->survey, cell)) {
                places_add(&info->thresholds, cell_centre(cell));
            }
        }
    }
    flood_destroy(flood);
}

static void find_floor(RoomInfo *info)
{
    const World *world = info->world;
    EnemySet archers = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        archers |= enemy_bow_slot(world, &world->enemies[i]) >= 0 ? enemy_bit(i) : 0;
    }
    for (int i = 0; i < world->room->width * world->room->height; i++) {
        const SurveyCell *cell = &info->survey->cells[i];
        if (!cell->reachable || world->tiles[i] == TILE_SPIKES) {
            continue;
        }
        places_add(&info->floor, cell_centre(room_cell(world->room, i)));
        if ((cell->seen_open & archers) == 0) {
            places_add(&info->cover, cell_centre(room_cell(world->room, i)));
        }
    }
}

static void find_devices(RoomInfo *info)
{
    const World *world = info->world;
    for (int i = 0; i < world->prop_count && info->device_count < SCOUTED_DEVICE_LIMIT; i++) {
        const PropProfile *profile = prop_profile(world, &world->props[i]);
        if (profile->material == MATERIAL_POWDER || profile->height > 0 || profile->lever ||
            profile->balls > 0 || profile->ring_ticks > 0) {
            info->devices[info->device_count++] = i;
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
    return enemy_full_health(world, enemy) > 1 || enemy_is_boss(world, enemy);
}

static void find_threats(RoomInfo *info, bool anyone)
{
    const World *world = info->world;
    for (int i = 0; i < world->enemy_count && info->threat_count < THREAT_CAPACITY; i++) {
        if (anyone || is_formidable(world, &world->enemies[i]) || bell_of(world, i) != NULL) {
            info->threats[info->threat_count++] = i;
        }
    }
}

/* Those whom an alarm at this enemy gets to: each sees the last, with the doors shut. */
static EnemySet company_of(const RoomInfo *info, int enemy)
{
    const World *world = info->world;
    EnemySet company = enemy_bit(enemy);
    for (EnemySet done = 0; done != company;) {
        const int next = __builtin_ctzll(company & ~done);
        done |= enemy_bit(next);
        for (int i = 0; i < world->enemy_count; i++) {
            if ((company & enemy_bit(i)) == 0 &&
                vision_is_clear(world, world->enemies[next].at, world->enemies[i].at)) {
                company |= enemy_bit(i);
            }
        }
    }
    return company;
}

/* Whether they would see a hero on that tile, or it is a way in that opens on them. */
static bool is_theirs(const Survey *survey, Cell cell, EnemySet enemies)
{
    const SurveyCell *seen = survey_at(survey, cell_centre(cell));
    return ((seen->is_way_in ? seen->seen_open : seen->seen_shut) & enemies) != 0;
}

static bool gives_on(const Survey *survey, Cell cell, EnemySet enemies)
{
    bool is_beside = false;
    for (int i = 0; i < COUNT_OF(CELL_SIDES); i++) {
        const Cell side = {cell.column + CELL_SIDES[i].column, cell.row + CELL_SIDES[i].row};
        is_beside = is_beside || is_theirs(survey, side, enemies);
    }
    return is_beside && !is_theirs(survey, cell, enemies);
}

static Places first_thresholds(const RoomInfo *info, EnemySet later)
{
    Places places = places_for(info->problem.room);
    for (int i = 0; i < info->thresholds.count; i++) {
        if (gives_on(info->survey, cell_at(info->thresholds.points[i]), ~later)) {
            places_add(&places, info->thresholds.points[i]);
        }
    }
    if (places.count == 0) {
        places_add(&places, info->thresholds.points[0]);
    }
    return places;
}

static Places thresholds_before(const RoomInfo *info, Flood *flood, EnemySet later)
{
    const Problem *problem = &info->problem;
    Places places = places_for(problem->room);
    flood_start(flood, info->world,
                &(FloodDef){shape_circle(problem->room->starts[HERO_WARRIOR],
                                         problem->rules->heroes[HERO_WARRIOR].radius),
                            (TILES_UNWALKABLE | TILE_BIT(TILE_FIRE)) & ~TILE_BIT(TILE_PORTCULLIS),
                            .shunned = later});
    for (Cell cell; flood_next(flood, &cell);) {
        if (gives_on(info->survey, cell, later) && world_tile(info->world, cell) != TILE_SPIKES) {
            places_add(&places, cell_centre(cell));
        }
    }
    return places;
}

static int company_size(EnemySet company)
{
    return __builtin_popcountll(company);
}

/* Each company may be left for last. */
static void find_wings(RoomInfo *info)
{
    const int count = info->world->enemy_count;
    Flood *flood = flood_create(info->survey);
    EnemySet placed = 0;
    for (int i = 0; i < count && count <= WING_ENEMY_LIMIT && info->wing_count < WING_CAPACITY;
         i++) {
        const EnemySet later = (placed & enemy_bit(i)) == 0 ? company_of(info, i) : 0;
        placed |= later;
        if (int_min(company_size(later), count - company_size(later)) < BEAT_KILLS) {
            continue;
        }
        const Places thresholds = thresholds_before(info, flood, later);
        if (thresholds.count > 0) {
            info->wings[info->wing_count++] =
                (Wing){later, first_thresholds(info, later), thresholds};
        } else {
            free(thresholds.points);
        }
    }
    flood_destroy(flood);
}

RoomInfo *room_info_create(const Problem *problem)
{
    const Room *room = problem->room;
    RoomInfo *info = NEW(RoomInfo, 1);
    *info = (RoomInfo){
        .problem = *problem,
        .world = world_create(
            &(WorldDef){.rules = problem->rules, .room = room, .party = problem->party}),
        .survey = survey_create(problem->rules, room, problem->halt),
        .floor = places_for(room),
        .safe = places_for(room),
        .thresholds = places_for(room),
        .cover = places_for(room),
    };
    find_floor(info);
    find_safe_places(info);
    if (info->thresholds.count == 0) {
        places_add(&info->thresholds, info->safe.points[0]);
    }
    if (info->cover.count == 0) {
        places_add(&info->cover, info->safe.points[0]);
    }
    if (info->floor.count == 0) {
        places_add(&info->floor, info->safe.points[0]);
    }
    for (int i = 0; i < room->enemy_count; i++) {
        info->round_ticks = int_max(info->round_ticks, round_length_ticks(&room->enemies[i]));
    }
    find_devices(info);
    find_wings(info);
    find_threats(info, false);
    if (info->threat_count == 0) {
        find_threats(info, true);
    }
    return info;
}

void room_info_destroy(RoomInfo *info)
{
    for (int i = 0; i < info->wing_count; i++) {
        free(info->wings[i].first_thresholds.points);
        free(info->wings[i].thresholds.points);
    }
    free(info->floor.points);
    free(info->safe.points);
    free(info->thresholds.points);
    free(info->cover.points);
    survey_destroy(info->survey);
    world_destroy(info->world);
    free(info);
}

bool room_info_is_threat(const RoomInfo *info, int enemy)
{
    for (int i = 0; i < info->threat_count; i++) {
        if (info->threats[i] == enemy) {
            return true;
        }
    }
    return false;
}

bool room_info_can_take(const RoomInfo *info, HeroClass seat, int enemy)
{
    const Rules *rules = info->problem.rules;
    return hero_in(info->problem.party, seat) &&
           (weapon_is_ranged(&rules->weapons[rules->heroes[seat].weapon]) ||
            survey_at(info->survey, info->world->enemies[enemy].at)->reachable);
}

bool room_info_can_work(const RoomInfo *info, HeroClass seat, int prop)
{
    const Rules *rules = info->problem.rules;
    const Weapon *weapon = &rules->weapons[rules->heroes[seat].weapon];
    const PropProfile *profile = prop_profile(info->world, &info->world->props[prop]);
    if (profile->height > 0) {
        return weapon->burst != NO_WEAPON;
    }
    return profile->material != MATERIAL_POWDER || weapon->delivery == DELIVERY_SHOT ||
           rules->heroes[seat].shield;
}
