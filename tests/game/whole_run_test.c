#include "game/playthrough.h"
#include "sim/level/gate.h"
#include "sim/loot/gear.h"

enum { SEED = 1 }; /* which offers the Bank */

/* The Bank if it is offered, and in it every floor that is open before the way out. */
static int favourite_gate(const Playthrough *playthrough)
{
    const World *world = playthrough->party.match->world;
    const Destinations dests =
        expedition_run_dests(&playthrough->expedition->run, playthrough->expedition->tables);
    int choice = -1;
    for (int gate = 0; gate < dests.count; gate++) {
        const StageKind stage = dests.items[gate].stage;
        const bool beats_it = choice < 0 || stage == STAGE_LIFT || stage == STAGE_FLOOR;
        choice = gate_state(world, gate) == GATE_OPEN && beats_it ? gate : choice;
    }
    assert_true(choice >= 0);
    return choice;
}

static void play_room(Playthrough *playthrough)
{
    Autopilot *party = &playthrough->party;
    const ExpeditionRun *run = &playthrough->expedition->run;
    autopilot_enter(party);
    if (party->set->rooms[0]->gate_count == 0) {
        autopilot_breach(party);
        autopilot_leave_by_exit(party);
    } else if (run->here.stage == STAGE_FLOOR) {
        autopilot_leave_by_gate(party, 0);
    } else {
        autopilot_shop(party, expedition_run_is_in_bank(run) ? 100 : 0);
        autopilot_leave_by_gate(party, favourite_gate(playthrough));
    }
}

static void
bots_take_a_castle_by_way_of_the_bank_over_two_sittings_and_the_replay_verifies(void **state)
{
    Playthrough *playthrough = *state;
    playthrough_begin(playthrough, EXPEDITION_CASTLE, SEED);
    while (playthrough->expedition->run.here.stage != STAGE_FLOOR) {
        assert_false(expedition_run_is_over(&playthrough->expedition->run));
        play_room(playthrough);
    }
    autopilot_enter(&playthrough->party);
    match_step(playthrough->party.match, &(TickInput){0}, 0);
    const ExpeditionRun before = playthrough->expedition->run;

    playthrough_relaunch(playthrough);
    assert_true(expedition_resume(playthrough->expedition, playthrough_save_file(playthrough).text,
                                  &(Error){""}));
    const ExpeditionRun *run = &playthrough->expedition->run;
    assert_int_equal(run->step, before.step);
    assert_memory_equal(run->inventory.loadouts, before.inventory.loadouts,
                        sizeof before.inventory.loadouts);
    assert_int_equal(run->inventory.gold, before.inventory.gold);
    while (!expedition_run_is_over(run)) {
        play_room(playthrough);
    }

    assert_int_equal(run->here.stage, STAGE_WON);
    assert_int_equal(playthrough->expedition->rank, 0);
    assert_string_equal(playthrough_save_file(playthrough).text, "");
    assert_string_equal(playthrough->expedition->error.text, "");
    cJSON *said = playthrough_verify(playthrough->expedition->replay_path.text);
    assert_string_equal(cJSON_GetObjectItem(said, "status")->valuestring, "won");
    assert_int_equal(cJSON_GetObjectItem(said, "rooms")->valueint, run->rooms);
    assert_int_equal(cJSON_GetObjectItem(said, "gold")->valueint, run->inventory.gold);
    assert_int_equal(cJSON_GetObjectItem(said, "run_ticks")->valueint, run->ticks);
    assert_int_equal(cJSON_GetObjectItem(said, "restarts")->valueint, 1);
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(said, "stock")));
    cJSON_Delete(said);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_PLAYTHROUGH(
            bots_take_a_castle_by_way_of_the_bank_over_two_sittings_and_the_replay_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
