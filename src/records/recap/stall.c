#include "records/recap/stall.h"

#include "records/recap/dead_end.h"
#include "sim/actors/alert.h"
#include "sim/actors/boss.h"

#define STIR_TILES 1.5
enum { DEAD_END_STRIDE_TICKS = TICKS_PER_SECOND / 2 };

/* How long may pass with nobody stirring, and with no progress. */
typedef struct {
    int still_ticks, fruitless_ticks;
} Patience;

static const Patience AFTER_A_DEATH = {4 * TICKS_PER_SECOND, 8 * TICKS_PER_SECOND};
static const Patience WITH_NO_DEATH = {12 * TICKS_PER_SECOND, 30 * TICKS_PER_SECOND};
/* His wards come back, so only a phase passed is progress, and that may take many tries. */
static const Patience WITH_A_BOSS = {12 * TICKS_PER_SECOND, 60 * TICKS_PER_SECOND};

static const bool IS_PROGRESS[EVENT_KIND_COUNT] = {
    [EVENT_DIED] = true,         [EVENT_WOUNDED] = true,     [EVENT_ESCAPED] = true,
    [EVENT_PHASE_PASSED] = true, [EVENT_DOOR_OPENED] = true, [EVENT_PROP_BROKE] = true,
    [EVENT_LEVER_PULLED] = true, [EVENT_TOPPLED] = true,     [EVENT_MARKED] = true,
    [EVENT_UNMARKED] = true,     [EVENT_COUNTED] = true,     [EVENT_GO] = true,
    [EVENT_REVIVED] = true,      [EVENT_MIMIC_WOKE] = true,
};

static void note_activity(StallWatch *watch, const World *world)
{
    bool stirs = boss_rested_ticks(world) > 0;
    watch->progress_tick = watch->progress_tick != 0 ? watch->progress_tick : world->tick;
    for (int i = 0; i < world->events.count; i++) {
        const EventKind kind = world->events.items[i].kind;
        watch->progress_tick = IS_PROGRESS[kind] ? world->tick : watch->progress_tick;
        stirs |= IS_PROGRESS[kind] || kind == EVENT_ATTACKED;
    }
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        if (hero->life == LIFE_ALIVE && !vec2_within(hero->at, watch->anchors[seat], STIR_TILES)) {
            watch->anchors[seat] = hero->at;
            stirs = true;
        }
    }
    for (int i = 0; i < world->enemy_count && !stirs; i++) {
        const Enemy *enemy = &world->enemies[i];
        stirs = enemy->state == ENEMY_ALERTED ||
                (enemy->state == ENEMY_CHASE && !vec2_is_zero(enemy->velocity));
    }
    watch->stir_tick = stirs ? world->tick : watch->stir_tick;
}

static int last_death_tick(const World *world)
{
    int tick = 0;
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        tick = hero->life == LIFE_DEAD ? int_max(tick, hero->death.tick) : tick;
    }
    return tick;
}

static Recap recap_of(RecapCause cause, Phrase words, const World *world)
{
    Recap recap = {.tick = world->tick, .cause = cause};
    text_format(recap.text, sizeof recap.text, "%s.", phrase_capitalised(words).text);
    return recap;
}

static Recap stall_of(const StallWatch *watch, const World *world)
{
    const bool has_death = last_death_tick(world) != 0;
    const bool has_boss = boss_find(world) != NULL;
    const Patience patience = has_boss ? WITH_A_BOSS : has_death ? AFTER_A_DEATH : WITH_NO_DEATH;
    const bool has_begun = has_death || world->breach_tick != 0 || world->go_tick != 0;
    const int fruitless = world->tick - int_max(watch->progress_tick, world->breach_tick);
    const bool is_still = world->tick - watch->stir_tick >= patience.still_ticks;
    if (!has_begun || !(is_still || fruitless >= patience.fruitless_ticks)) {
        return (Recap){0};
    }
    const bool is_costly =
        has_boss ? is_still && alert_is_up(world) : has_death || alert_is_up(world);
    return recap_of(
        is_costly ? CAUSE_STALL : CAUSE_LULL,
        phrase("the attack has stalled with %d %s left: nobody has %s for %d s",
               world->enemies_left, world->enemies_left == 1 ? "enemy" : "enemies",
               is_still ? "made a move" : "hurt one",
               (is_still ? world->tick - watch->stir_tick : fruitless) / TICKS_PER_SECOND),
        world);
}

void stall_note(StallWatch *watch, const World *world)
{
    note_activity(watch, world);
    if (world->outcome != OUTCOME_RUNNING || world->enemies_left == 0) {
        watch->recap = (Recap){0};
        return;
    }
    if (watch->recap.cause == CAUSE_DEAD_END) {
        return;
    }
    /* The last death's recap comes first, and may yet be sharpened. */
    const bool asks = world->tick % DEAD_END_STRIDE_TICKS == 0 &&
                      world->tick > last_death_tick(world) + RECAP_SHARPENING_TICKS;
    const Phrase reason = asks ? dead_end_here(world) : (Phrase){""};
    watch->recap = reason.text[0] != '\0'
                       ? recap_of(CAUSE_DEAD_END,
                                  phrase("this room can no longer be won: %s", reason.text), world)
                       : stall_of(watch, world);
}
