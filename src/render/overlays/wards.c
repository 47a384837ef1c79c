#include "render/overlays/wards.h"

#include "render/overlays/pings.h"
#include "sim/actors/boss.h"
#include "sim/actors/retinue.h"

#define SIDE_RADIUS 1.55

static void draw_side(const Painter *painter, Vec2 centre, Vec2 dir, HeroClass hero, double radius)
{
    const double half = BOSS_SIDE_DEGREES * PI / 180 - 0.12;
    const Arc arc = {centre, radius, radians_of(dir) - half, 2 * half};
    paint_arc(painter, arc, (Stroke){0.15, colour_fade(COLOUR_INK, 0.7)});
    paint_arc(painter, arc, (Stroke){0.08, colour_of_hero(hero)});
}

/* `rank` counts the wards before it on the same side, so that they do not hide each other. */
static void draw_stand(const Scene *scene, int index, const Ward *ward, int rank)
{
    static const double DEGREES[SIDE_COUNT] = {[SIDE_FLANK] = 90, [SIDE_BACK] = 180};
    const Painter *painter = &scene->painter;
    const Vec2 centre = scene_place(scene, actor_enemy(index));
    const Vec2 facing = scene_facing(scene, actor_enemy(index));
    if (ward->distance > 0) {
        paint_ring(painter, centre, ward->distance, (Stroke){0.05, colour_of_hero(ward->hero)});
        for (int i = 0; i < 6; i++) {
            const Vec2 dir = vec2_from_degrees(60 * i);
            ping_draw_emblem(painter, vec2_along(centre, dir, ward->distance + 0.3), ward->hero,
                             0.42);
        }
    }
    const int sides = (ward->side != SIDE_ANY) + (ward->side == SIDE_FLANK);
    for (int i = 0; i < sides; i++) {
        const Vec2 dir = vec2_rotate(facing, vec2_from_degrees(DEGREES[ward->side] + 180 * i));
        const double radius = SIDE_RADIUS + 0.18 * rank;
        draw_side(painter, centre, dir, ward->hero, radius);
        const Vec2 beside = vec2_rotate(dir, vec2_from_degrees(rank % 2 == 0 ? -9 : 9));
        ping_draw_emblem(painter, vec2_along(centre, beside, radius), ward->hero, 0.42);
    }
}

static void draw_crown(const Painter *painter, Vec2 middle, int place, int count, Colour tint)
{
    const Vec2 at = vec2_add(middle, vec2((place - (count - 1) / 2.0) * 0.34, 0));
    paint_sprite(painter, (SpriteDraw){.name = "crown", .at = at, .scale = 0.32, .tint = tint});
}

/* A gold ring for those of the present phase. A statue's plinth has a crown for each phase. */
static void draw_retinue(const Scene *scene, int index)
{
    const World *world = scene->world;
    const Painter *painter = &scene->painter;
    const Vec2 at = vec2_add(scene_place(scene, actor_enemy(index)), vec2(0, 0.2));
    if (retinue_is_stone(world, index)) {
        paint_disc(painter, at, 0.5, COLOUR_INK);
        paint_disc(painter, at, 0.45, COLOUR_SLATE);
    }
    if (retinue_is_for_later(world, index)) {
        const int crowns = retinue_phase(world, index) + 1;
        for (int i = 0; i < crowns; i++) {
            draw_crown(painter, vec2_add(at, vec2(0, 0.4)), i, crowns, COLOUR_WHITE);
        }
    } else {
        paint_ring(painter, at, 0.52, (Stroke){0.06, COLOUR_GOLD});
    }
}

void wards_draw_ground(const Scene *scene, int index)
{
    const World *world = scene->world;
    const Enemy *boss = &world->enemies[index];
    const BossPhase *phase = boss_phase(world, boss);
    if (retinue_phase(world, index) != NO_PHASE && enemy_is_alive(boss)) {
        draw_retinue(scene, index);
    }
    int ranks[SIDE_COUNT] = {0};
    for (int i = 0; phase != NULL && i < phase->ward_count; i++) {
        const Ward *ward = &phase->wards[i];
        if (boss_ward_down_ticks(world, boss, ward->hero) == 0 &&
            (!phase->ordered || boss_rested_ticks(world) > 0 ||
             boss_ward_is_open(world, boss, ward->hero))) {
            draw_stand(scene, index, ward, ranks[ward->side]++);
        }
    }
}

static void draw_ward(const Scene *scene, const Enemy *boss, const Ward *ward, Vec2 at)
{
    const World *world = scene->world;
    const Painter *painter = &scene->painter;
    const int left = boss_ward_down_ticks(world, boss, ward->hero);
    paint_disc(painter, at, 0.3, COLOUR_INK);
    if (left > 0) {
        paint_gauge(painter, at, 0.24,
                    (left - scene->fraction) / boss_phase(world, boss)->down_ticks,
                    colour_of_hero(ward->hero));
        paint_sprite(painter, (SpriteDraw){.name = "tick", .at = at, .scale = 0.3});
        return;
    }
    const bool open = boss_ward_is_open(world, boss, ward->hero);
    ping_draw_emblem(painter, at, ward->hero, open ? 0.52 : 0.4);
    if (!open || ward->heavy) {
        paint_sprite(painter, (SpriteDraw){.name = open ? "heavy" : "lock",
                                           .at = vec2_add(at, vec2(0.15, 0.2)),
                                           .scale = 0.3});
    }
}

void wards_draw_above(const Scene *scene, int index)
{
    const Enemy *boss = &scene->world->enemies[index];
    const BossPhase *phase = boss_phase(scene->world, boss);
    if (phase == NULL) {
        return;
    }
    const Vec2 centre = scene_place(scene, actor_enemy(index));
    for (int i = 0; i < phase->ward_count; i++) {
        const double place = i - (phase->ward_count - 1) / 2.0;
        draw_ward(scene, boss, &phase->wards[i],
                  vec2_add(centre, vec2(place * 0.66, place * place * 0.12 - 2.05)));
    }
    const int phases = boss_phase_count(scene->world->room, enemy_profile(scene->world, boss));
    for (int i = 0; i < phases; i++) {
        const bool to_come = i < phases - boss->boss.phase;
        draw_crown(&scene->painter, vec2_add(centre, vec2(0, 0.62)), i, phases,
                   to_come ? COLOUR_WHITE : COLOUR_SLATE);
    }
    if (boss_rested_ticks(scene->world) > 0) {
        paint_gauge(
            &scene->painter, centre, 1.1,
            1 - scene_progress(scene, boss->boss.phase_tick, scene->world->rules->rest_ticks),
            COLOUR_GOLD);
    }
}
