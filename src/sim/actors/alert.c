#include "sim/actors/alert.h"

#include "base/memory.h"
#include "sim/level/vision.h"
#include "sim/outcome.h"
#include "sim/tick.h"

static bool can_be_alerted(const Enemy *enemy)
{
    return enemy->state == ENEMY_IDLE && enemy->alert != ALERT_NEVER;
}

void alert_sound_alarm(World *world, int enemy, HeroClass seat)
{
    Scratch *scratch = world->scratch;
    APPEND(scratch->alarms, scratch->alarm_count, scratch->alarm_capacity) = (Alarm){enemy, seat};
}

void alert_raise(World *world, int enemy, Actor cause, HeroClass seat)
{
    if (can_be_alerted(&world->enemies[enemy])) {
        claim_make(world, (Claim){CLAIM_ALERT, world_stamp(world, seat), actor_enemy(enemy), cause,
                                  .weapon = 0});
        alert_sound_alarm(world, enemy, seat);
    }
}

void alert_by_noise(World *world, const Shape *earshot, Actor cause, HeroClass seat)
{
    for (int i = 0; i < world->enemy_count && earshot->radius > 0; i++) {
        if (vec2_within(world->enemies[i].at, earshot->centre, earshot->radius)) {
            alert_raise(world, i, cause, seat);
        }
    }
}

void alerts_spread(World *world)
{
    Scratch *scratch = world->scratch;
    for (int next = 0; next < scratch->alarm_count; next++) {
        const Alarm alarm = scratch->alarms[next];
        for (int i = 0; i < world->enemy_count; i++) {
            if (can_be_alerted(&world->enemies[i]) &&
                vision_is_clear(world, world->enemies[i].at, world->enemies[alarm.enemy].at)) {
                alert_raise(world, i, actor_enemy(alarm.enemy), alarm.seat);
            }
        }
    }
    scratch->alarm_count = 0;
}

bool alert_is_up(const World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_roused(&world->enemies[i])) {
            return true;
        }
    }
    return false;
}

void alert_apply(World *world, const Claim *claim)
{
    Enemy *enemy = &world->enemies[claim->who.index];
    if (enemy->alert == ALERT_NEVER) {
        return;
    }
    outcome_note_breach(world, claim->stamp.tick);
    if (enemy->alert_tick == 0 || claim->stamp.tick < enemy->alert_tick) {
        enemy->alert_tick = claim->stamp.tick;
    }
    if (enemy->state == ENEMY_IDLE) {
        Claim told = *claim;
        told.from =
            claim->by.kind == ACTOR_NONE ? enemy->at : world_shape_of(world, claim->by).centre;
        enemy->state = ENEMY_ALERTED;
        enemy->facing = vec2_towards(enemy->at, told.from);
        world_emit_claim(world, EVENT_ALERTED, &told, enemy->at);
    }
}
