#include "render/fx/boss_effects.h"

#include "render/fx/fx.h"
#include "sim/loot/mimic.h"

#define CHEST_HEIGHT 0.5

enum { SALVOS = 4, SALVO_TICKS = 16 };

static void shatter(Effects *effects, Vec2 at, Vec2 dir, double spread, Colour colour)
{
    fx_scatter(effects, 10, spread,
               (Particle){PARTICLE_SPRITE, "glint", .ticks = 38, .is_low = true, .at = at,
                          .dir = dir, .hop = 0.7, .size = 2, .end_size = 1.1, .spin = 12,
                          .colour = colour});
}

/* It bursts like glass of its hero's colour, on the side where it was struck. A ring would be
 * taken for the mark of a ward. */
static void show_ward_break(Effects *effects, const Event *event)
{
    const Vec2 dir = blow_direction(event);
    const Vec2 chest = raised(event->at, CHEST_HEIGHT);
    const Colour colour = colour_of_actor(event->by);
    fx_rays(effects, chest, 3.4, 26, colour);
    shatter(effects, vec2_along(chest, dir, -0.8), vec2_scale(dir, -3), 1.9, colour);
    fx_impact(effects, vec2_along(chest, dir, -0.8), dir, 1.1, colour);
    fx_glow(effects, chest, 2.4, colour_fade(colour, 0.7));
    fx_kick(effects, dir, 0.14);
}

/* The roof feels it too. */
static void bring_down_dust(Effects *effects, Vec2 at, int count)
{
    for (int i = 0; i < count; i++) {
        const double distance = random_real(&effects->random, 1.5, 7);
        const Vec2 spot = vec2_along(at, vec2_from_radians(2.4 * i), distance);
        if (room_tile(effects->room, cell_at(spot)) == TILE_FLOOR) {
            fx_add(effects, (Particle){PARTICLE_SPARK, .born_tick = 2 * i, .ticks = 26,
                                       .at = raised(spot, 2.2), .dir = {0, 2.2}, .size = 0.09,
                                       .end_size = 0.06, .colour = COLOUR_MIST});
            fx_add(effects, (Particle){PARTICLE_SPRITE, "puff", .born_tick = 2 * i + 12,
                                       .ticks = 26, .is_low = true, .at = spot, .size = 0.15,
                                       .end_size = 0.6, .colour = COLOUR_DUST});
        }
    }
}

static void show_phase(Effects *effects, const Event *event)
{
    const Vec2 chest = raised(event->at, CHEST_HEIGHT);
    fx_gloom(effects, 50);
    fx_rays(effects, chest, 5.5, 46, COLOUR_FLAME);
    fx_shockwave(effects, event->at, 7, COLOUR_GOLD);
    FOR_EACH_HERO (seat) {
        shatter(effects, chest, vec2_scale(vec2_from_degrees(45 + 90 * seat), 4.2), 0.9,
                colour_of_hero(seat));
    }
    fx_dust(effects, event->at, vec2(3, 0), PI);
    bring_down_dust(effects, event->at, 14);
    fx_rumble(effects, 0.2, 45);
}

/* He goes as he would have wished: with fireworks. */
static void show_fall(Effects *effects, const Event *event)
{
    const Vec2 chest = raised(event->at, CHEST_HEIGHT);
    fx_gloom(effects, 110);
    fx_rays(effects, chest, 6.5, 110, COLOUR_FLAME);
    for (int i = 0; i < SALVOS; i++) {
        const Colour colour = colour_of_hero((HeroClass)(i % HERO_COUNT));
        const Vec2 at = raised(vec2_along(chest, vec2_from_degrees(200 + 140 * i), 4.2), 0.8);
        const int delay = (i + 1) * SALVO_TICKS;
        fx_add(effects, (Particle){PARTICLE_RING, .born_tick = delay - SALVO_TICKS, .ticks = 34,
                                   .is_low = true, .at = event->at, .size = 1, .end_size = 8,
                                   .colour = COLOUR_GOLD});
        fx_scatter(effects, 18, PI,
                   (Particle){PARTICLE_SPARK, .born_tick = delay, .ticks = 40, .at = at,
                              .dir = {3, 0}, .size = 0.24, .end_size = 0.05, .colour = COLOUR_WHITE,
                              .end_colour = colour});
        fx_add(effects, (Particle){PARTICLE_GLOW, .born_tick = delay, .ticks = 22, .at = at,
                                   .size = 2.4, .end_size = 2.4, .colour = colour});
    }
    fx_dust(effects, event->at, vec2(3.5, 0), PI);
    bring_down_dust(effects, event->at, 30);
    fx_rumble(effects, 0.28, 90);
    fx_flash(effects, COLOUR_WHITE, 0.4);
}

void boss_effects_show(Effects *effects, const World *world, const Event *event)
{
    if (event->kind == EVENT_GLANCED) {
        fx_ring(effects, raised(event->at, CHEST_HEIGHT), 1.25, 1.1, COLOUR_MIST);
    } else if (event->kind == EVENT_WARD_BROKE) {
        show_ward_break(effects, event);
    } else if (event->kind == EVENT_PHASE_PASSED) {
        show_phase(effects, event);
    } else if (event->kind == EVENT_DIED && event->who.kind == ACTOR_ENEMY) {
        const Enemy *enemy = &world->enemies[event->who.index];
        if (enemy_is_boss(world, enemy) || enemy_is_mimic(world, enemy)) {
            show_fall(effects, event);
        }
    }
}
