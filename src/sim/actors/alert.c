#include "sim/actors/alert.h"

#include "base/memory.h"
#include "sim/level/vision.h"
#include "sim/outcome.h"
#include "sim/tick.h"

static bool can_be_alerted(const Enemy *enemy)
{
    return enemy->state == ENEMY_IDLE && enemy->alert != ALERT_NEVER;
}

void alert_sound_alarm(World *world, int enemy)
{
    Scratch *scratch = world->scratch;
    APPEND(scratch->alarms, scratch->alarm_count, scratch->alarm_capacity) = enemy;
}

void alert_raise(World *world, int index, Actor cause)
{
    Enemy *enemy = &world->enemies[index];
    if (!can_be_alerted(enemy)) {
        return;
    }
    const Vec2 from = cause.kind == ACTOR_NONE ? enemy->at : world_shape_of(world, cause).centre;
    outcome_note_breach(world);
    enemy->state = ENEMY_ALERTED;
    enemy->alert_tick = world->tick;
    enemy->facing = vec2_towards(enemy->at, from);
    world_emit(world, (Event){EVENT_ALERTED, .who = actor_enemy(index), cause, .at = enemy->at,
                              .from = from});
    alert_sound_alarm(world, index);
}

void alert_by_noise(World *world, const Shape *earshot, Actor cause)
{
    for (int i = 0; i < world->enemy_count && earshot->radius > 0; i++) {
        if (vec2_within(world->enemies[i].at, earshot->centre, earshot->radius)) {
            alert_raise(world, i, cause);
        }
    }
}

void alerts_spread(World *world)
{
    Scratch *scratch = world->scratch;
    for (int next = 0; next < scratch->alarm_count; next++) {
        const int ally = scratch->alarms[next];
        for (int i = 0; i < world->enemy_count; i++) {
            if (can_be_alerted(&world->enemies[i]) &&
                vision_is_clear(world, world->enemies[i].at, world->enemies[ally].at)) {
                alert_raise(world, i, actor_enemy(ally));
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
