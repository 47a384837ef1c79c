#include "render/fx/kill_effects.h"

#include "render/fx/fx.h"

enum {
    STREAK_GAP_TICKS = 15,
    STREAK_SHOWN_TICKS = 40,
    /* From this many on, a massacre's kills are shown by their count alone. */
    MASSACRE = 20,
};

static Colour colour_of_killer(const Event *event)
{
    return event->by.kind == ACTOR_HERO ? colour_of_actor(event->by) : COLOUR_GOLD;
}

static int extend_streak(Effects *effects, const Event *event)
{
    const Streak *last = &effects->streak;
    const int count = effects->clock - last->tick <= STREAK_GAP_TICKS ? last->count : 0;
    const Colour colour = colour_of_killer(event);
    effects->streak = (Streak){count + 1, effects->clock, event->at,
                               count == 0 || last->colour == colour ? colour : COLOUR_FLAME};
    return count + 1;
}

/* `weight` is 1 for a plain kill. */
static void show_blow(Effects *effects, const Event *event, double weight)
{
    const Vec2 dir = blow_direction(event);
    const Vec2 chest = raised(event->at, 0.2);
    const Colour colour = colour_of_killer(event);
    fx_add(effects,
           (Particle){PARTICLE_SPRITE, "cut", .ticks = 13, .at = chest, .dir = vec2_scale(dir, 0.7),
                      .size = 0.8 * weight, .end_size = 1.1 * weight, .radians = radians_of(dir),
                      .colour = COLOUR_WHITE, .end_colour = colour});
    fx_scatter(effects, real_round(6 * weight), 0.55,
               (Particle){PARTICLE_SPARK, .ticks = 20, .at = chest,
                          .dir = vec2_scale(dir, 2.3 * weight), .size = 0.15, .end_size = 0.04,
                          .colour = COLOUR_WHITE, .end_colour = colour});
    fx_impact(effects, chest, dir, 0.85 * weight, colour);
    fx_kick(effects, dir, 0.09 * weight);
}

static void show_last_kill(Effects *effects, const Event *event)
{
    const Colour colour = colour_of_killer(event);
    fx_gloom(effects, 30);
    fx_rays(effects, raised(event->at, 0.2), 4.5, 30, colour_mix(colour, COLOUR_WHITE, 0.4));
    fx_shockwave(effects, event->at, 5, colour);
    show_blow(effects, event, 2);
    fx_shake(effects, 0.1);
}

static bool is_last_kill(const World *world, const Event *event)
{
    if (world->enemies_left > 0) {
        return false;
    }
    const Event *end = world->events.items + world->events.count;
    for (const Event *later = event + 1; later < end; later++) {
        if (later->kind == EVENT_DIED && later->who.kind == ACTOR_ENEMY) {
            return false;
        }
    }
    return true;
}

static void show_kill(Effects *effects, const World *world, const Event *event)
{
    const int count = extend_streak(effects, event);
    const bool is_last = is_last_kill(world, event);
    if (count >= MASSACRE && !is_last) {
        return;
    }
    if (world->enemies[event->who.index].alert == ALERT_NEVER) {
        fx_debris(effects, "splinter", 4, event->at);
    }
    if (is_last) {
        show_last_kill(effects, event);
    } else {
        show_blow(effects, event, 1 + 0.15 * int_min(count - 1, 3));
    }
}

static void show_hero_death(Effects *effects, const Event *event)
{
    fx_impact(effects, raised(event->at, 0.2), blow_direction(event), 1.2, COLOUR_DANGER);
    fx_ring(effects, event->at, 0.3, 1.5, colour_of_actor(event->who));
    fx_kick(effects, blow_direction(event), 0.14);
    fx_shake(effects, 0.12);
    fx_flash(effects, COLOUR_CRIMSON, 0.3);
}

void kill_effects_show(Effects *effects, const World *world, const Event *event)
{
    if (event_is_death_blow(event) && event->who.kind == ACTOR_HERO) {
        show_hero_death(effects, event);
    } else if (event_is_death_blow(event)) {
        show_kill(effects, world, event);
    }
}

void kill_effects_draw_streak(const Effects *effects, const Scene *scene)
{
    const Streak *streak = &effects->streak;
    const double age = scene->clock - streak->tick;
    if (streak->count < 2 || age >= STREAK_SHOWN_TICKS) {
        return;
    }
    const TextStyle style = {.font = FONT_BLACK,
                             .size = 0.5 + 0.08 * int_min(streak->count, 4),
                             .colour = colour_fade(streak->colour, (STREAK_SHOWN_TICKS - age) / 10),
                             .align = ALIGN_CENTRE,
                             .edge = EDGE_OUTLINE,
                             .zoom = 1.5 - 0.5 * ease_out(age / 8)};
    paint_text(&scene->painter, phrase("×%d", streak->count).text,
               raised(streak->at, 1.1 + 0.4 * ease_out(age / 30)), style);
}
