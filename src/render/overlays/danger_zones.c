#include "render/overlays/danger_zones.h"

#include "sim/level/pillar.h"
#include "sim/level/vision.h"

#define FAN_LENGTH 3.5

/* An attack that is being wound up. */
typedef struct {
    const Weapon *weapon;
    Vec2 at, aim;
    double progress; /* 0..1 */
    Colour colour;
} Telegraph;

/* Fills from the centre outwards, and is full when the blow lands. */
static void draw_wedge(const Painter *painter, Arc area, double progress, Colour colour)
{
    const Colour edge = colour == COLOUR_DANGER ? COLOUR_ALARM : colour;
    paint_pie(painter, area, colour_fade(colour, 0.2));
    paint_arc(painter, area, (Stroke){0.11, colour_fade(COLOUR_INK, 0.6)});
    paint_arc(painter, area, (Stroke){0.05, edge});
    area.radius *= progress;
    paint_pie(painter, area, colour_fade(colour, 0.4));
    paint_arc(painter, area, (Stroke){0.04, edge});
}

static void draw_lines_of_fire(const Scene *scene, const Telegraph *telegraph)
{
    const Weapon *weapon = telegraph->weapon;
    const Vec2 at = telegraph->at;
    const Colour colour = telegraph->colour;
    const Colour edge = colour == COLOUR_DANGER ? COLOUR_ALARM : colour;
    for (int i = 0; i < weapon->shots; i++) {
        const Vec2 turn =
            vec2_from_degrees((i - (weapon->shots - 1) / 2.0) * weapon->spread_degrees);
        const Vec2 far = vec2_along(at, vec2_rotate(telegraph->aim, turn),
                                    weapon->shots > 1 ? FAN_LENGTH : weapon->reach);
        const Vec2 end = vec2_lerp(at, far, vision_obstacle(scene->world, at, far).fraction);
        paint_line(&scene->painter, at, end, (Stroke){0.035, colour_fade(edge, 0.6)});
        paint_streak(&scene->painter, vec2_lerp(at, end, telegraph->progress), at,
                     (Stroke){0.18, colour_fade(colour, 0.8)});
    }
}

static void draw_windup(const Scene *scene, Actor actor, const Windup *windup)
{
    const Weapon *weapon = &scene->world->rules->weapons[windup->weapon];
    const Vec2 at = scene_place(scene, actor);
    const bool hero = actor.kind == ACTOR_HERO;
    const Vec2 aim = hero ? scene_facing(scene, actor) : vec2_towards(at, windup->aim);
    const double progress = scene_progress(scene, windup->release_tick, weapon->windup_ticks);
    const Colour colour = hero ? colour_of_actor(actor) : colour_of_threat(weapon);
    if (weapon_is_ranged(weapon)) {
        draw_lines_of_fire(scene, &(Telegraph){weapon, at, aim, progress, colour});
    } else if (weapon->reach > 0) {
        draw_wedge(&scene->painter, sweep_area(weapon, at, aim), progress, colour);
    }
}

/* An archer that has seen someone will hit them, wherever they go. */
static void draw_archers_mark(const Scene *scene, int index)
{
    const World *world = scene->world;
    const Enemy *enemy = &world->enemies[index];
    const HeroSet prey = enemy->seen & world_heroes_with(world, LIFE_ALIVE);
    if (prey != 0 && enemy_bow_slot(world, enemy) >= 0) {
        const Actor nearest = actor_hero(world_nearest_hero(world, enemy->at, prey));
        const Vec2 from = scene_place(scene, actor_enemy(index));
        const Vec2 to = scene_place(scene, nearest);
        paint_line(&scene->painter, from, to, (Stroke){0.08, colour_fade(COLOUR_CRIMSON, 0.6)});
        paint_dashes(&scene->painter, from, to, (Stroke){0.05, COLOUR_ALARM});
    }
}

static void draw_bed(const Painter *painter, Shape bed, Stroke stroke)
{
    static const Vec2 CORNERS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    Vec2 last = {0};
    for (int i = 0; i < COUNT_OF(CORNERS); i++) {
        const Vec2 offset = {CORNERS[i].x * bed.half.x, CORNERS[i].y * bed.half.y};
        const Vec2 corner = vec2_add(bed.centre, vec2_rotate(offset, bed.facing));
        if (i > 0) {
            paint_dashes(painter, last, corner, stroke);
        }
        last = corner;
    }
}

/* How far a keg would blast, and where the pillars in that would fall. */
static void draw_forecast(const Scene *scene, const Prop *keg, double reach)
{
    const World *world = scene->world;
    const Stroke stroke = {0.045, colour_fade(COLOUR_ALARM, 0.8)};
    paint_disc(&scene->painter, keg->at, reach, colour_fade(COLOUR_EMBER, 0.12));
    paint_ring(&scene->painter, keg->at, reach, stroke);
    for (int i = 0; i < world->prop_count; i++) {
        const Prop *prop = &world->props[i];
        const PropProfile *profile = prop_profile(world, prop);
        if (profile->height > 0 && prop->state == PROP_WHOLE &&
            vec2_within(keg->at, prop->at, reach + profile->radius) &&
            !vision_wall(world, keg->at, prop->at).found) {
            draw_bed(&scene->painter, pillar_bed_after(world, prop, keg->at), stroke);
        }
    }
}

static bool is_pointed_at(const Scene *scene, Vec2 point)
{
    FOR_EACH_HERO (seat) {
        if (hero_in(scene->steered, seat) &&
            vec2_within(scene->world->heroes[seat].aim, point, 0.7)) {
            return true;
        }
    }
    return false;
}

static void draw_prop_threat(const Scene *scene, const Prop *prop)
{
    const PropProfile *profile = prop_profile(scene->world, prop);
    if (prop->state == PROP_FALLING) {
        draw_bed(&scene->painter, pillar_bed(scene->world, prop), (Stroke){0.07, COLOUR_ALARM});
    } else if (profile->material == MATERIAL_POWDER && prop_stands(prop) &&
               (prop->state == PROP_LIT || is_pointed_at(scene, prop->at))) {
        draw_forecast(scene, prop, scene->world->rules->weapons[profile->weapon].reach);
    }
}

void danger_zones_draw(const Scene *scene)
{
    const World *world = scene->world;
    for (int i = 0; i < world->prop_count; i++) {
        draw_prop_threat(scene, &world->props[i]);
    }
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_winding_up(&world->enemies[i])) {
            draw_windup(scene, actor_enemy(i), &world->enemies[i].windup);
        } else if (enemy_is_alive(&world->enemies[i])) {
            draw_archers_mark(scene, i);
        }
    }
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        if (hero->life == LIFE_ALIVE && hero->windup.release_tick != 0) {
            draw_windup(scene, actor_hero(seat), &hero->windup);
        }
    }
}
