#include "game/playthrough.h"
#include "sim/level/gate.h"
#include "sim/loot/gear.h"

enum { SEED = 1 }; /* which offers the Bank */

/* The Bank if it is offered, and in it every floor that is open before the way out. */
static int favourite_gate(const Trek *trek)
{
    const World *world = trek->party.match->world;
    const Ways ways = journey_ways(&trek->expedition->journey, trek->expedition->almanac);
    int choice = -1;
    for (int gate = 0; gate < ways.count; gate++) {
        const StageKind stage = ways.items[gate].stage;
        const bool beats_it = choice < 0 || stage == STAGE_LIFT || stage == STAGE_FLOOR;
        choice = gate_state(world, gate) == GATE_OPEN && beats_it ? gate : choice;
    }
    assert_true(choice >= 0);
    return choice;
}

static void play_room(Trek *trek)
{
    Wayfarer *party = &trek->party;
    const Journey *journey = &trek->expedition->journey;
    wayfarer_enter(party);
    if (party->set->rooms[0]->gate_count == 0) {
        wayfarer_breach(party);
        wayfarer_leave_by_exit(party);
    } else if (journey->here.stage == STAGE_FLOOR) {
        wayfarer_leave_by_gate(party, 0);
    } else {
        wayfarer_shop(party, journey_is_in_bank(journey) ? 100 : 0);
        wayfarer_leave_by_gate(party, favourite_gate(trek));
    }
}

static void
bots_take_a_castle_by_way_of_the_bank_over_two_sittings_and_the_replay_verifies(void **state)
{
    Trek *trek = *state;
    trek_begin(trek, VENTURE_CASTLE, SEED);
    while (trek->expedition->journey.here.stage != STAGE_FLOOR) {
        assert_false(journey_is_over(&trek->expedition->journey));
        play_room(trek);
    }
    wayfarer_enter(&trek->party);
    match_step(trek->party.match, &(TickInput){0}, 0);
    const Journey before = trek->expedition->journey;

    trek_relaunch(trek);
    assert_true(expedition_resume(trek->expedition, trek_bookmark(trek).text, &(Error){""}));
    const Journey *journey = &trek->expedition->journey;
    assert_int_equal(journey->step, before.step);
    assert_memory_equal(journey->baggage.kits, before.baggage.kits, sizeof before.baggage.kits);
    assert_int_equal(journey->baggage.gold, before.baggage.gold);
    while (!journey_is_over(journey)) {
        play_room(trek);
    }

    assert_int_equal(journey->here.stage, STAGE_WON);
    assert_int_equal(trek->expedition->rank, 0);
    assert_string_equal(trek_bookmark(trek).text, "");
    assert_string_equal(trek->expedition->trouble.text, "");
    cJSON *said = trek_verify(trek->expedition->replay_path.text);
    assert_string_equal(cJSON_GetObjectItem(said, "status")->valuestring, "won");
    assert_int_equal(cJSON_GetObjectItem(said, "rooms")->valueint, journey->rooms);
    assert_int_equal(cJSON_GetObjectItem(said, "gold")->valueint, journey->baggage.gold);
    assert_int_equal(cJSON_GetObjectItem(said, "run_ticks")->valueint, journey->ticks);
    assert_int_equal(cJSON_GetObjectItem(said, "restarts")->valueint, 1);
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(said, "stock")));
    cJSON_Delete(said);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_TREK(bots_take_a_castle_by_way_of_the_bank_over_two_sittings_and_the_replay_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
