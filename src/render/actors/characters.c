#include "render/actors/characters.h"

#include "render/actors/mimic.h"
#include "render/level/scenery.h"
#include "sim/actors/boss.h"
#include "sim/actors/retinue.h"
#include "sim/loot/gear.h"
#include "sim/loot/mimic.h"

enum { STRIKE_TICKS = 4, RECOVER_TICKS = 14, FALL_TICKS = 14 };

#define STRIDE 1.5        /* tiles to a pair of steps */
#define BLADE_AT_REST 0.9 /* radians above the aim */
#define BLADE_DRAWN 2.2

typedef struct {
    const char *name;
    Actor actor;
    const Weapon *weapon; /* NULL if it has none */
    const char *grip;     /* ends the name of the weapon's sprite */
    const Item *item;     /* a hero's bought weapon, or NULL */
    double bulk;          /* of its body; 0 means 1 */
    double windup;        /* 0..1 */
    double lean;          /* radians, forwards */
    Colour tint;
    bool rooted; /* has no legs, and no breath */
} CharacterDraw;

/* Ticks since a tick of the view's clock, or very many if it never came. */
static double age_of(const Scene *scene, int tick)
{
    return tick != 0 ? scene->clock - tick : INFINITY;
}

typedef struct {
    double lift;   /* radians above the aim */
    double thrust; /* tiles along it */
} Hold;

static Hold hold_of(const CharacterDraw *character, double attack_age)
{
    const Weapon *weapon = character->weapon;
    const double strike = ease_out(attack_age / STRIKE_TICKS);
    const double spent = 1 - ease_out((attack_age - STRIKE_TICKS) / RECOVER_TICKS);
    const double drawn = ease_out(character->windup);
    if (weapon_is_ranged(weapon)) {
        return (Hold){0, -0.16 * spent - 0.1 * drawn};
    }
    if (weapon->arc_degrees <= 30) {
        return (Hold){0, 0.4 * strike * spent - 0.25 * drawn};
    }
    const double swing = BLADE_DRAWN * (1 - strike) - 1.1 * strike;
    const double rest = BLADE_AT_REST + (BLADE_DRAWN - BLADE_AT_REST) * drawn;
    return (Hold){rest + (swing - rest) * spent, 0.15 * spent};
}

static void draw_weapon(const Scene *scene, const CharacterDraw *character, Vec2 chest, Vec2 facing)
{
    if (character->weapon == NULL) {
        return;
    }
    const Motion *motion = motion_of(scene->history, character->actor);
    const Hold hold = hold_of(character, age_of(scene, motion->attack_tick));
    const double side = facing.x < 0 ? -1 : 1;
    const Vec2 hand = vec2_add(chest, vec2(side * 0.14 * fabs(hold.lift), 0.14 * fabs(hold.lift)));
    Phrase name = character->item != NULL ? phrase("held_%s", character->item->name)
                                          : phrase("%s_weapon%s", character->name, character->grip);
    if (!canvas_has_sprite(scene->painter.canvas, name.text)) {
        name = phrase("%s_weapon", character->name);
    }
    paint_sprite(&scene->painter,
                 (SpriteDraw){.name = name.text,
                              .at = vec2_along(hold.lift > 1.2 ? chest : hand, facing, hold.thrust),
                              .radians = radians_of(facing) - side * hold.lift,
                              .flip_y = side < 0,
                              .tint = character->tint});
}

/* Draws the boots, and returns how high the body rides on them. */
static double draw_legs(const Scene *scene, const CharacterDraw *character, Vec2 feet, bool flip)
{
    const Motion *motion = motion_of(scene->history, character->actor);
    const double step = vec2_distance(motion->before, motion->now);
    const double pace = real_min(step * 25, 1);
    const double phase = 2 * PI * (motion->walked - step * (1 - scene->fraction)) / STRIDE;
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 offset = {side * (0.13 * (1 - 0.7 * pace) + 0.17 * pace * sin(phase)),
                             0.04 - 0.1 * pace * real_max(0, side * cos(phase))};
        paint_sprite(&scene->painter, (SpriteDraw){.name = "boot",
                                                   .at = vec2_add(feet, offset),
                                                   .flip_x = flip,
                                                   .tint = character->tint});
    }
    const double breath = paint_wave(&scene->painter, 0.55, character->actor.index * 0.37);
    return 0.02 + 0.08 * pace * fabs(cos(phase)) + 0.014 * (1 - pace) * breath;
}

static void draw_character(const Scene *scene, const CharacterDraw *character)
{
    const Motion *motion = motion_of(scene->history, character->actor);
    const Vec2 facing = scene_facing(scene, character->actor);
    const double lunge = 1 - ease_out(age_of(scene, motion->attack_tick) / RECOVER_TICKS);
    const bool melee = character->weapon != NULL && character->weapon->delivery == DELIVERY_SWEEP;
    const Vec2 centre =
        vec2_along(scene_place(scene, character->actor), facing, lunge * (melee ? 0.16 : -0.06));
    const bool flip = facing.x < 0;
    const double bob = character->rooted ? 0 : draw_legs(scene, character, feet_of(centre), flip);
    const bool weapon_behind = facing.y < -0.35 || (melee && character->windup > 0);
    if (weapon_behind) {
        draw_weapon(scene, character, raised(centre, bob + 0.04), facing);
    }
    SpriteDraw body = {.name = character->name,
                       .at = raised(feet_of(centre), bob),
                       .scale = character->bulk,
                       .radians = (flip ? -1 : 1) * (character->lean - 0.2 * character->windup),
                       .flip_x = flip,
                       .tint = character->tint};
    paint_sprite(&scene->painter, body);
    const double hurt = 1 - age_of(scene, motion->hurt_tick) / HURT_TICKS;
    if (hurt > 0 && scene->flashes) {
        body.additive = true;
        body.tint = colour_fade(COLOUR_WHITE, hurt);
        paint_sprite(&scene->painter, body);
        paint_sprite(&scene->painter, body);
    }
    if (!weapon_behind) {
        draw_weapon(scene, character, raised(centre, bob + 0.04), facing);
    }
}

static void draw_ghost(const Scene *scene, HeroClass seat)
{
    const Hero *hero = &scene->world->heroes[seat];
    const double risen =
        hero->death.tick == 0 ? 1 : ease_out(scene_since(scene, hero->death.tick) / 60);
    const double height = risen * (0.3 + 0.07 * paint_wave(&scene->painter, 0.6, (int)seat * 0.3));
    paint_sprite(&scene->painter,
                 (SpriteDraw){.name = phrase("ghost_%s", HERO_NAMES[seat]).text,
                              .at = raised(feet_of(scene_place(scene, actor_hero(seat))), height),
                              .flip_x = hero->facing.x < 0,
                              .tint = colour_fade(COLOUR_WHITE, 0.75 * risen)});
}

static void draw_shield(const Scene *scene, HeroClass seat)
{
    const Painter *painter = &scene->painter;
    const Hero *hero = &scene->world->heroes[seat];
    const Vec2 centre = scene_place(scene, actor_hero(seat));
    SpriteDraw shield = {.name = "warrior_shield",
                         .at = vec2_add(centre, vec2(hero->facing.x < 0 ? 0.26 : -0.26, 0.04)),
                         .scale = 0.85};
    const bool guarding = hero->life == LIFE_ALIVE && hero_is_guarding(scene->world, hero);
    if (guarding) {
        shield.at = vec2_along(raised(centre, 0.1), hero->facing, 0.4);
        shield.zoom = 1.4;
        paint_ring(painter, raised(centre, 0.26), 0.8, (Stroke){0.1, COLOUR_WHITE});
    }
    if (guarding || hero->shielded) {
        paint_sprite(painter, shield);
    }
    if (hero->shielded) {
        paint_sprite(painter, (SpriteDraw){.name = "bubble", .at = raised(centre, 0.26)});
    }
}

static void wind_up(const Scene *scene, CharacterDraw *character, const Windup *windup)
{
    character->weapon = &scene->world->rules->weapons[windup->weapon];
    character->windup =
        scene_progress(scene, windup->release_tick, character->weapon->windup_ticks);
}

void character_draw_hero(const Scene *scene, HeroClass seat)
{
    const World *world = scene->world;
    const Hero *hero = &world->heroes[seat];
    if (hero->life == LIFE_DEAD) {
        draw_ghost(scene, seat);
        return;
    }
    const int item = gear_wielded(world, seat);
    const bool bought = item != NO_ITEM && item != world->rules->gear.class_weapons[seat];
    CharacterDraw character = {.name = HERO_NAMES[seat],
                               .actor = actor_hero(seat),
                               .weapon = &world->rules->weapons[gear_weapon(world, seat)],
                               .item = bought ? item_of(world, item) : NULL,
                               .grip = ""};
    if (hero_is_struck(hero)) {
        character.lean = -0.4;
        character.tint = 0xff9090ff;
    } else if (hero->windup.release_tick != 0) {
        wind_up(scene, &character, &hero->windup);
    } else if (world->tick < gear_of(world, seat)->daze_tick) {
        character.lean = 0.16 * paint_wave(&scene->painter, 2.5, 0);
    } else if (hero->shoving) {
        character.lean = 0.25;
    } else if (hero->hidden) {
        character.lean = 0.14;
    }
    character.tint = hero->hidden ? 0xc8c0f09c : character.tint;
    draw_character(scene, &character);
    draw_shield(scene, seat);
}

/* A new kind of enemy can be tried out before anyone has drawn it. */
static const char *sprite_for(const Scene *scene, const EnemyProfile *profile)
{
    return canvas_has_sprite(scene->painter.canvas, profile->name) ? profile->name : "swordsman";
}

void character_draw_enemy(const Scene *scene, int index)
{
    const World *world = scene->world;
    const Enemy *enemy = &world->enemies[index];
    const EnemyProfile *profile = enemy_profile(world, enemy);
    if (enemy_is_mimic(world, enemy)) {
        mimic_draw(scene, index);
        return;
    }
    CharacterDraw character = {.name = sprite_for(scene, profile),
                               .actor = actor_enemy(index),
                               .bulk = enemy_bulk(enemy),
                               .grip = world->tick >= enemy->uses[0].ready_tick ? "_loaded" : "",
                               .rooted = profile->weapon_count == 0 && profile->speed == 0};
    const BossPhase *phase = boss_phase(world, enemy);
    if (profile->weapon_count > 0) {
        character.weapon = &world->rules->weapons[profile->weapons[0]];
    } else if (phase != NULL && phase->pools[RANGE_CLOSE].count > 0) {
        character.weapon = &world->rules->weapons[phase->pools[RANGE_CLOSE].weapons[0]];
    }
    if (enemy_is_winding_up(enemy)) {
        wind_up(scene, &character, &enemy->windup);
    } else if (retinue_is_stone(world, index)) {
        character.rooted = true;
        character.tint = retinue_is_for_later(world, index) ? 0x606878ff : 0xa8b0c0ff;
    } else if (enemy_is_staggered(world, enemy)) {
        character.lean = 0.16 * paint_wave(&scene->painter, 2.5, 0);
        character.tint = 0xb8d0ffff;
    } else if (enemy_is_fleeing(enemy)) {
        character.lean = 0.3;
    } else if (enemy->state == ENEMY_IDLE && enemy->alert == ALERT_ASLEEP) {
        character.lean = 0.26 + 0.04 * paint_wave(&scene->painter, 0.3, index * 0.37);
        character.weapon = NULL;
    }
    draw_character(scene, &character);
    if (enemy_is_winding_up(enemy) &&
        world->rules->weapons[enemy->windup.weapon].charge_speed > 0) {
        const Vec2 fuse = {enemy->facing.x < 0 ? 0.55 : -0.55, -0.75};
        flame_draw(&scene->painter, vec2_add(scene_place(scene, character.actor), fuse), 0.85);
    }
}

/* Knocked away from the blow, but never into a wall. */
static Vec2 resting_place(const World *world, const HitInfo *death)
{
    const Vec2 away = vec2_towards(death->from, death->at);
    const Tile beyond = world_tile(world, cell_at(vec2_along(death->at, away, 0.95)));

    return vec2_along(death->at, away, tile_is_ground(beyond) ? 0.45 : 0);
}

static void draw_body(const Scene *scene, const char *name, const HitInfo *death)
{
    const Painter *painter = &scene->painter;
    if (death->tick == 0 || !paint_shows(painter, death->at, 2)) {
        return;
    }
    const double age = scene_since(scene, death->tick);
    const double fallen = ease_out(age / FALL_TICKS);
    const Vec2 middle = vec2_lerp(death->at, resting_place(scene->world, death), fallen);
    const double side = death->at.x < death->from.x ? -1 : 1;
    const Phrase remains = phrase("%s_fallen", name);
    if (fallen > 0.9 && canvas_has_sprite(painter->canvas, remains.text)) {
        paint_sprite(painter,
                     (SpriteDraw){.name = remains.text, .at = feet_of(middle), .flip_x = side < 0});
        return;
    }
    const double tilt = side * fallen * PI / 2;
    const Vec2 hips = raised(middle, 0.3 * sin(PI * fallen) + 0.2 - 0.3 * fallen);
    paint_sprite(painter,
                 (SpriteDraw){.name = name,
                              .at = vec2_along(hips, vec2_from_radians(tilt + PI / 2), 0.55),
                              .radians = tilt,
                              .flip_x = side > 0,
                              .tint = colour_mix(COLOUR_WHITE, COLOUR_STONE, age / 40)});
}

static void draw_shadow(const Scene *scene, Actor actor, double radius)
{
    const Vec2 at = feet_of(scene_place(scene, actor));
    if (paint_shows(&scene->painter, at, 1)) {
        paint_sprite(&scene->painter,
                     (SpriteDraw){.name = "shadow", .at = at, .scale = radius / 0.45});
    }
}

void characters_draw_ground(const Scene *scene)
{
    const World *world = scene->world;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        const EnemyProfile *profile = enemy_profile(world, enemy);
        if (enemy_is_alive(enemy)) {
            draw_shadow(scene, actor_enemy(i), profile->radius * enemy_bulk(enemy));
        } else if (!enemy_has_escaped(world, enemy)) {
            draw_body(scene, sprite_for(scene, profile), &enemy->death);
        }
    }
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        if (hero->life == LIFE_DEAD) {
            draw_body(scene, HERO_NAMES[seat], &hero->death);
        } else if (hero->life != LIFE_ABSENT && !hero->hidden) {
            draw_shadow(scene, actor_hero(seat), world->rules->heroes[seat].radius);
        }
    }
}
