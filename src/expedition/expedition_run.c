#include "expedition/expedition_run.h"

#include <string.h>
#include <time.h>

#include "base/hash.h"
#include "base/text.h"
#include "expedition/rolls.h"
#include "sim/level/gate.h"
#include "sim/loot/gear.h"

static Destination dest_for(StageKind stage)
{
    return (Destination){stage, .reward = REWARD_NONE};
}

ExpeditionRun expedition_run_begin(const ExpeditionTables *tables, ExpeditionKind kind,
                                   uint64_t seed, int64_t now)
{
    return (ExpeditionRun){kind, seed, now, .here = dest_for(STAGE_LANDING),
                           .inventory.gold = tables->odds.start_gold};
}

bool dest_same(const Destination *a, const Destination *b)
{
    return a->stage == b->stage && a->floor == b->floor && a->reward == b->reward &&
           a->gift == b->gift && strcmp(a->encounter, b->encounter) == 0;
}

bool expedition_run_is_at_start(const ExpeditionRun *run, const Rules *rules)
{
    const Destination landing = dest_for(STAGE_LANDING);
    bool is_new = dest_same(&run->here, &landing) && run->step == 0 && run->depth == 0 &&
                  run->floors_entered == 0 && run->kings == 0 && run->fallen == 0 &&
                  run->inventory.passes == 0;
    FOR_EACH_HERO (seat) {
        const Loadout bare = {.weapons = {rules->gear.class_weapons[seat]}};
        is_new = is_new && memcmp(&run->inventory.loadouts[seat], &bare, sizeof bare) == 0;
    }
    return is_new;
}

uint64_t expedition_seed_of_text(const char *text)
{
    char letters[ROOM_HINT_SIZE];
    size_t count = 0;
    for (; *text != '\0' && count + 1 < sizeof letters; text++) {
        if (*text != ' ') {
            letters[count++] = (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
        }
    }
    letters[count] = '\0';
    uint64_t number = 0;
    return text_to_u64(letters, &number) ? number : hash_of_text(letters).value;
}

uint64_t expedition_daily_seed(int64_t now)
{
    const struct tm *date = gmtime(&(time_t){(time_t)now});
    const int number = (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
    return (uint64_t)number;
}

static Destinations dests_from_landing(const ExpeditionRun *run, const ExpeditionTables *tables)
{
    if (run->depth / CASTLE_ROOMS > run->kings) {
        return (Destinations){1, {dest_for(STAGE_KING)}};
    }
    Destinations dests = roll_rooms(run, tables);
    if (roll_has_chest(run, &tables->odds)) {
        dests.items[dests.count++] = dest_for(STAGE_LIFT);
    }
    return dests;
}

/* Once the blue floor is won, the lift goes straight to the way out that is on it. */
static Destinations dests_from_lift(const ExpeditionRun *run, const ExpeditionTables *tables)
{
    Destinations dests = {.count = FLOOR_COUNT};
    for (Floor floor = 0; floor < FLOOR_COUNT; floor++) {
        dests.items[floor] = floor == FLOOR_BLUE && expedition_run_has_entered(run, floor)
                                 ? dest_for(STAGE_LANDING)
                                 : roll_floor(run, tables, floor);
    }
    return dests;
}

Destinations expedition_run_dests(const ExpeditionRun *run, const ExpeditionTables *tables)
{
    const Destination *here = &run->here;
    switch (here->stage) {
    case STAGE_LANDING:
        return dests_from_landing(run, tables);
    case STAGE_ROOM:
        return (Destinations){1, {{STAGE_LANDING, .reward = here->reward, .gift = here->gift}}};
    case STAGE_KING:
        return (Destinations){
            1, {dest_for(run->kind == EXPEDITION_ENDLESS ? STAGE_LANDING : STAGE_WON)}};
    case STAGE_LIFT:
        return dests_from_lift(run, tables);
    case STAGE_FLOOR:
        return here->floor == FLOOR_GREEN
                   ? (Destinations){2, {dest_for(STAGE_LIFT), dest_for(STAGE_LIFT)}}
                   : (Destinations){1, {{STAGE_COUNTER, here->floor, .reward = REWARD_NONE}}};
    case STAGE_COUNTER:
        return (Destinations){here->floor == FLOOR_BLUE ? 2 : 1,
                              {dest_for(STAGE_LIFT), dest_for(STAGE_LANDING)}};
    default:
        return (Destinations){0};
    }
}

ExpeditionRun expedition_run_take(const ExpeditionRun *run, const Destination *dest)
{
    ExpeditionRun next = *run;
    next.here = *dest;
    next.step++;
    next.kings += run->here.stage == STAGE_KING;
    if (dest->stage == STAGE_ROOM) {
        next.depth++;
    } else if (dest->stage == STAGE_FLOOR) {
        next.floors_entered |= 1U << dest->floor;
    } else if (dest->stage == STAGE_LIFT && !expedition_run_is_in_bank(run)) {
        next.depth = next.bank_depth = (run->depth / WING_ROOMS + 1) * WING_ROOMS;
    } else if (expedition_run_is_between_wings(&next)) {
        next.fallen = 0;
        next.floors_entered = 0;
        next.inventory.passes = 0;
    }
    /* The last of them can die of a blow that was struck before the room was won. */
    if (next.fallen == ALL_HEROES && dest->stage != STAGE_WON) {
        next.here = dest_for(STAGE_LOST);
    }
    return next;
}

ExpeditionRun expedition_run_settle(const ExpeditionRun *run, const World *world)
{
    ExpeditionRun settled = *run;
    settled.inventory = gear_carried_out(world);
    if (gate_taken(world) != NULL) {
        settled.inventory.gold = int_max(settled.inventory.gold - gate_taken(world)->price, 0);
    }
    settled.fallen = world_heroes_with(world, LIFE_DEAD);
    settled.rooms += world->outcome == OUTCOME_CLEARED;
    settled.kills += world->enemy_count - world->enemies_left;
    settled.ticks += world->tick;
    return settled;
}

ExpeditionRun expedition_run_after(const ExpeditionRun *run, const ExpeditionTables *tables,
                                   const World *world)
{
    ExpeditionRun settled = expedition_run_settle(run, world);
    if (world->departure != DEPARTURE_EXIT) {
        settled.here = dest_for(STAGE_LOST);
        return settled;
    }
    /* A host that has taken over may have other tables than the one that laid these gates. */
    const Destinations dests = expedition_run_dests(run, tables);
    const int gate = gate_taken(world) != NULL ? (int)(gate_taken(world) - world->room->gates) : 0;
    return expedition_run_take(&settled, &dests.items[int_min(gate, dests.count - 1)]);
}
