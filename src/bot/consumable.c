#include "bot/consumable.h"

#include "bot/safety.h"
#include "bot/threat.h"
#include "sim/actors/boss_moves.h"
#include "sim/level/vision.h"
#include "sim/loot/gear.h"

enum { CROWD = 3, LAST_MOMENT_TICKS = 8 };
#define CROWD_RANGE 4.0

static bool is_about_to_be_shot(const Turn *turn)
{
    const World *world = turn->world;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_is_roused(enemy) && hero_in(enemy->seen, turn->seat) &&
            enemy_bow_slot(world, enemy) >= 0 &&
            caution_arrow_ticks(turn, i) <= LAST_MOMENT_TICKS) {
            return true;
        }
    }
    return false;
}

/* By a blow or a shot that the step it has chosen does not escape. */
static bool is_about_to_be_hit(const Turn *turn, const Intent *intent)
{
    Threats threats;
    threats_gather(turn, &threats);
    const Trajectory trajectory = trajectory_of(turn, intent->step);
    for (int i = 0; i < threats.count; i++) {
        const Threat *threat = &threats.items[i];
        if (threat->weapon->damage > 0 && threat->ticks <= LAST_MOMENT_TICKS &&
            threat_danger(turn, threat, &trajectory) >= 1) {
            return true;
        }
    }
    return false;
}

static int enemies_at_hand(const Turn *turn)
{
    const World *world = turn->world;
    int count = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        count += enemy_is_active(enemy) && !enemy_draws_moves(world, enemy) &&
                 vec2_within(enemy->at, turn->hero->at, CROWD_RANGE) &&
                 !vision_obstacle(world, turn->hero->at, enemy->at).found;
    }
    return count;
}

static bool is_the_moment(const Turn *turn, const Intent *intent, EffectKind deed)
{
    const Hero *hero = turn->hero;
    switch (deed) {
    case DEED_REVIVE:
        /* A friend who rose in a fight would only stand where the blows are falling. */
        return world_heroes_with(turn->world, LIFE_DEAD) != 0 && enemies_at_hand(turn) == 0 &&
               caution_bars_step(turn, hero->at) == 0;
    case DEED_SHIELD:
        return !hero->shielded && !hero->hidden &&
               (is_about_to_be_shot(turn) || is_about_to_be_hit(turn, intent));
    case DEED_HIDE:
        return !hero->hidden && !hero->shielded && intent->buttons == 0 &&
               (is_about_to_be_shot(turn) || enemies_at_hand(turn) >= CROWD);
    case DEED_ATTACK:
        return !hero->hidden && enemies_at_hand(turn) > 0 &&
               (enemies_at_hand(turn) >= CROWD || is_about_to_be_hit(turn, intent));
    default:
        return true;
    }
}

Buttons pouch_buttons(const Turn *turn, const Intent *intent)
{
    const int consumable = outfit_of(turn->world, turn->seat)->kit.consumable;
    if (consumable == NO_ITEM || turn->hero->life != LIFE_ALIVE ||
        button_in(turn->hero->held, BUTTON_USE)) {
        return 0;
    }
    const Item *item = item_of(turn->world, consumable);
    for (int i = 0; i < item->effect_count; i++) {
        const Effect *effect = &item->effects[i];
        if (effect->on == OCCASION_USE && effect->cost <= purse_gold(turn->world) &&
            is_the_moment(turn, intent, effect->does)) {
            return button_bit(BUTTON_USE);
        }
    }
    return 0;
}
