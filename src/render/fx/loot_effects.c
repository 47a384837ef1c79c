#include "render/fx/loot_effects.h"

#include "render/actors/projectiles.h"
#include "render/fx/fx.h"
#include "sim/loot/gear.h"
#include "sim/loot/mimic.h"
#include "sim/loot/offer.h"

#define VEIL 0xcfc8e4e0U

static void counts(Effects *effects, Vec2 at, int amount, Colour colour)
{
    fx_add(effects, (Particle){PARTICLE_NUMBER, .number = amount, .ticks = 50,
                               .at = vec2_add(at, vec2(-0.55, -0.7)), .dir = {0, -0.7},
                               .size = 0.44, .colour = colour});
}

static void fly_coin(Effects *effects, Vec2 from, Vec2 to)
{
    fx_add(effects,
           (Particle){PARTICLE_SPRITE, "coin", .ticks = 16, .at = from, .dir = vec2_sub(to, from),
                      .hop = 0.45, .size = 1, .end_size = 0.6, .colour = COLOUR_WHITE});
}

static void spill_coins(Effects *effects, Vec2 at, int count)
{
    fx_scatter(effects, count, PI,
               (Particle){PARTICLE_SPRITE, "coin", .ticks = 26, .at = at, .dir = {1.1, 0},
                          .hop = 0.7, .size = 0.8, .end_size = 0.6, .spin = 8,
                          .colour = COLOUR_WHITE});
}

static void fly_item(Effects *effects, const Item *item, Vec2 from, Vec2 to)
{
    fx_add(effects, (Particle){PARTICLE_ITEM, .item = item, .ticks = 54, .at = from,
                               .dir = vec2_sub(to, from), .size = 0.6, .end_size = 0.85,
                               .colour = COLOUR_WHITE});
}

static void smoke(Effects *effects, Vec2 at)
{
    fx_scatter(effects, 12, PI,
               (Particle){PARTICLE_SPRITE, "puff", .ticks = 64, .at = at, .dir = {1.7, 0},
                          .size = 0.5, .end_size = 1.3, .spin = 1.5, .colour = VEIL,
                          .end_colour = 0x6f6a8690U});
}

static void show_item_at_work(Effects *effects, const Item *item, const Event *event)
{
    fly_item(effects, item, raised(event->at, 0.6), vec2_add(event->at, vec2(0.6, -1.7)));
    fx_ring(effects, event->at, 0.4, 1.1, colour_of_actor(event->who));
    for (int i = 0; i < item->effect_count; i++) {
        if (item->effects[i].does == EFFECT_HIDE) {
            smoke(effects, event->at);
        }
    }
}

static void show_receipt(Effects *effects, const Item *item, const Event *event)
{
    fly_item(effects, item, raised(event->from, 0.9), raised(event->at, 0.9));
    fx_sparks(effects, raised(event->from, 0.9), vec2(1.1, 0), PI, COLOUR_GOLD);
    fx_ring(effects, event->at, 1.3, 0.5, colour_of_actor(event->who));
    fx_words(effects, raised(event->at, 0.4), item->title, colour_of_actor(event->who));
}

static void show_refusal(Effects *effects, const Event *event)
{
    static const char *const REASONS[REFUSAL_COUNT] = {[REFUSAL_NONE] = "",
                                                       [REFUSAL_TOO_DEAR] = "Not enough gold",
                                                       [REFUSAL_SOLD] = "Just sold",
                                                       [REFUSAL_OWNED] = "Already carried",
                                                       [REFUSAL_USELESS] = "No use now",
                                                       [REFUSAL_DOOMED] = "Not enough gold"};
    fx_words(effects, event->at, REASONS[event->value], COLOUR_ALARM);
}

static void show_crit(Effects *effects, const Event *event)
{
    fx_add(effects, (Particle){PARTICLE_SPRITE, "crit", .ticks = 18, .at = raised(event->at, 0.25),
                               .size = 0.7, .end_size = 1.5, .spin = 0.5, .colour = COLOUR_WHITE});
    fx_sparks(effects, event->at, vec2(1.8, 0), PI, COLOUR_EMBER);
    fx_words(effects, event->at, "Crit!", COLOUR_EMBER);
    fx_shake(effects, 0.08);
}

static void show_return(Effects *effects, Vec2 at, const char *words, Colour colour)
{
    fx_ring(effects, at, 2, 0.4, colour);
    fx_glow(effects, at, 2.2, colour);
    fx_scatter(effects, 10, 0.5,
               (Particle){PARTICLE_SPRITE, "spark", .ticks = 44, .at = raised(at, -0.3),
                          .dir = {0, -2.2}, .size = 0.55, .end_size = 0.2, .colour = colour});
    fx_words(effects, at, words, colour);
}

static void show_waking(Effects *effects, const Item *meal, const Event *event)
{
    fly_item(effects, meal, raised(event->from, 0.9), raised(event->at, 0.5));
    fx_debris(effects, "splinter", 6, event->at);
    spill_coins(effects, raised(event->at, 0.5), 8);
    fx_ring(effects, event->at, 1, 5, COLOUR_CRIMSON);
    fx_shake(effects, 0.25);
    fx_flash(effects, COLOUR_CRIMSON, 0.25);
}

/* A sweep that is all reach and no arc. */
static void show_lash(Effects *effects, const Weapon *weapon, const Event *event)
{
    const Vec2 dir = vec2_towards(event->from, event->at);
    for (int link = 3; link * CHAIN_LINK_LENGTH < real_min(weapon->reach, 12); link++) {
        const Vec2 at = vec2_along(event->from, dir, link * CHAIN_LINK_LENGTH);
        const Vec2 swerve = vec2_scale(vec2_perpendicular(dir), 0.012 * link * sin(link * 0.55));
        fx_add(effects,
               (Particle){PARTICLE_SPRITE, "chain_link", .born_tick = link / 8, .ticks = 22,
                          .at = vec2_add(at, swerve), .dir = vec2_scale(swerve, -1), .size = 1,
                          .end_size = 1, .radians = radians_of(dir), .colour = COLOUR_WHITE});
    }
}

static void show_gold(Effects *effects, const Event *event)
{
    switch (event->kind) {
    case EVENT_GOLD_DROPPED:
        fx_sparks(effects, event->at, vec2(0, -1), 1, COLOUR_GOLD);
        break;
    case EVENT_GOLD_TAKEN:
        fly_coin(effects, event->from, raised(event->at, 0.3));
        if (event->who.kind == ACTOR_HERO) {
            counts(effects, event->at, event->value, COLOUR_FLAME);
        }
        break;
    case EVENT_GOLD_EARNED:
        spill_coins(effects, raised(event->at, 0.4), 4);
        counts(effects, event->at, event->value, COLOUR_FLAME);
        break;
    case EVENT_GOLD_SPENT:
        if (event->value > 1) {
            counts(effects, vec2(event->at.x - 0.3, event->at.y + 0.7), -event->value, COLOUR_MIST);
        }
        break;
    case EVENT_GOLD_STOLEN:
        spill_coins(effects, event->at, 6);
        counts(effects, raised(event->at, -0.6), -event->value, COLOUR_ALARM);
        fx_words(effects, event->at, "Thief!", COLOUR_ALARM);
        break;
    case EVENT_ESCAPED:
        smoke(effects, event->at);
        fx_words(effects, event->at, "Got away!", COLOUR_ALARM);
        break;
    case EVENT_GREW:
        fx_ring(effects, event->at, 0.4, 1.3, COLOUR_GOLD);
        break;
    default:
        break;
    }
}

void loot_effects_show(Effects *effects, const World *world, const Event *event)
{
    const Weapon *weapon = &world->rules->weapons[int_max(event->weapon, 0)];
    switch (event->kind) {
    case EVENT_ATTACKED:
        if (event->by.kind == ACTOR_ENEMY && weapon_is_melee(weapon) && weapon->arc_degrees <= 30 &&
            enemy_is_mimic(world, &world->enemies[event->by.index])) {
            show_lash(effects, weapon, event);
        }
        break;
    case EVENT_RECEIVED:
        show_receipt(effects, item_of(world, event->value), event);
        break;
    case EVENT_DISCARDED:
        fx_add(effects, (Particle){PARTICLE_ITEM, .item = item_of(world, event->value), .ticks = 40,
                                   .at = event->at, .dir = {-1.3, 0.3}, .hop = 0.8, .size = 0.7,
                                   .end_size = 0.5, .spin = -4, .colour = COLOUR_MIST});
        break;
    case EVENT_REFUSED:
        show_refusal(effects, event);
        break;
    case EVENT_SWAPPED:
        fx_ring(effects, event->at, 0.9, 0.5, colour_of_actor(event->who));
        break;
    case EVENT_ITEM_WORKED:
        show_item_at_work(effects, item_of(world, event->value), event);
        break;
    case EVENT_REVIVED:
        show_return(effects, event->at, "Revived!", COLOUR_SUCCESS);
        break;
    case EVENT_SPARED:
        show_return(effects, event->at, "Bought off!", COLOUR_GOLD);
        break;
    case EVENT_CRIT:
        show_crit(effects, event);
        break;
    case EVENT_DAZED:
    case EVENT_HOOKED:
        fx_sparks(effects, event->at, vec2(1, 0), PI, colour_of_threat(weapon));
        break;
    case EVENT_MIMIC_WOKE:
        show_waking(effects, item_of(world, event->value), event);
        break;
    case EVENT_RIPOSTED:
        fx_sparks(effects, event->at, vec2(2, 0), PI, COLOUR_WHITE);
        fx_words(effects, raised(event->at, 0.4), "Parried!", COLOUR_ALARM);
        fx_shake(effects, 0.1);
        break;
    case EVENT_HEALED:
        fx_ring(effects, event->at, 2, 0.8, COLOUR_SUCCESS);
        counts(effects, raised(event->at, 0.6), event->value, COLOUR_SUCCESS);
        break;
    default:
        show_gold(effects, event);
    }
}
