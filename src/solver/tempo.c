#include "solver/tempo.h"

static bool is_quiet(const World *world)
{
    bool quiet = world->shot_count == 0;
    for (int i = 0; quiet && i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        quiet = !enemy_is_roused(enemy) ||
                (vec2_is_zero(enemy->velocity) && !enemy_is_winding_up(enemy));
    }
    return quiet;
}

void tempo_note(Tempo *tempo, const World *world)
{
    bool attacked = false;
    for (int i = 0; i < world->events.count; i++) {
        const EventKind kind = world->events.items[i].kind;
        attacked = attacked || kind == EVENT_ATTACKED;
        if (kind == EVENT_SHIELD_BROKE && tempo->shield_tick == 0) {
            tempo->shield_tick = world->tick;
        }
    }
    const bool is_between_beats =
        int_min(world->enemies_left, world->enemy_count - world->enemies_left) >= BEAT_KILLS;
    tempo->quiet_ticks =
        is_between_beats && !attacked && is_quiet(world) ? tempo->quiet_ticks + 1 : 0;
    tempo->has_breath = tempo->has_breath || tempo->quiet_ticks >= BREATH_TICKS;
}
