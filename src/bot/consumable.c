#include "bot/consumable.h"

#include "bot/safety.h"
#include "bot/threat.h"
#include "sim/actors/boss_moves.h"
#include "sim/level/vision.h"
#include "sim/loot/gear.h"

enum { CROWD = 3, LAST_MOMENT_TICKS = 8 };
#define CROWD_RANGE 4.0

static bool is_about_to_be_shot(const BotContext *ctx)
{
    const World *world = ctx->world;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_is_roused(enemy) && hero_in(enemy->seen, ctx->seat) &&
            enemy_bow_slot(world, enemy) >= 0 && safety_arrow_ticks(ctx, i) <= LAST_MOMENT_TICKS) {
            return true;
        }
    }
    return false;
}

/* By a blow or a shot that the step it has chosen does not escape. */
static bool is_about_to_be_hit(const BotContext *ctx, const Intent *intent)
{
    Threats threats;
    threats_gather(ctx, &threats);
    const Trajectory trajectory = trajectory_of(ctx, intent->step);
    for (int i = 0; i < threats.count; i++) {
        const Threat *threat = &threats.items[i];
        if (threat->weapon->damage > 0 && threat->ticks <= LAST_MOMENT_TICKS &&
            threat_danger(ctx, threat, &trajectory) >= 1) {
            return true;
        }
    }
    return false;
}

static int enemies_at_hand(const BotContext *ctx)
{
    const World *world = ctx->world;
    int count = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        count += enemy_is_active(enemy) && !enemy_draws_moves(world, enemy) &&
                 vec2_within(enemy->at, ctx->hero->at, CROWD_RANGE) &&
                 !vision_obstacle(world, ctx->hero->at, enemy->at).found;
    }
    return count;
}

static bool is_the_moment(const BotContext *ctx, const Intent *intent, EffectKind action)
{
    const Hero *hero = ctx->hero;
    switch (action) {
    case EFFECT_REVIVE:
        /* A friend who rose in a fight would only stand where the blows are falling. */
        return world_heroes_with(ctx->world, LIFE_DEAD) != 0 && enemies_at_hand(ctx) == 0 &&
               safety_bars_step(ctx, hero->at) == 0;
    case EFFECT_SHIELD:
        return !hero->shielded && !hero->hidden &&
               (is_about_to_be_shot(ctx) || is_about_to_be_hit(ctx, intent));
    case EFFECT_HIDE:
        return !hero->hidden && !hero->shielded && intent->buttons == 0 &&
               (is_about_to_be_shot(ctx) || enemies_at_hand(ctx) >= CROWD);
    case EFFECT_ATTACK:
        return !hero->hidden && enemies_at_hand(ctx) > 0 &&
               (enemies_at_hand(ctx) >= CROWD || is_about_to_be_hit(ctx, intent));
    default:
        return true;
    }
}

Buttons consumable_buttons(const BotContext *ctx, const Intent *intent)
{
    const int consumable = gear_of(ctx->world, ctx->seat)->loadout.consumable;
    if (consumable == NO_ITEM || ctx->hero->life != LIFE_ALIVE ||
        button_in(ctx->hero->held, BUTTON_USE)) {
        return 0;
    }
    const Item *item = item_of(ctx->world, consumable);
    for (int i = 0; i < item->effect_count; i++) {
        const Effect *effect = &item->effects[i];
        if (effect->on == TRIGGER_USE && effect->cost <= purse_gold(ctx->world) &&
            is_the_moment(ctx, intent, effect->does)) {
            return button_bit(BUTTON_USE);
        }
    }
    return 0;
}
