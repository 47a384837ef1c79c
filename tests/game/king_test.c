/* An expedition has no restart, so its last hero must either beat the King or fall to him. */
#include "game/bot_play.h"
#include "records/debrief.h"
#include "support/scene.h"

enum { SEEDS = 3 };

static void then_it_is_fought_out(const Rulebook *book, const RoomSet *hall, HeroClass hero)
{
    Match *match = match_create(
        &(MatchDef){book, hall, ALL_HEROES, .run.fallen = ALL_HEROES & ~hero_bit(hero)});
    Debrief debrief = {0};
    const Recap *stall = &debrief.recaps.stall.recap;
    while (match->world->outcome == OUTCOME_RUNNING) {
        bot_play_step(match, 0);
        debrief_note(&debrief, match->world);
        if (stall->cause != CAUSE_NONE) {
            fail_msg("the %s: %s", HERO_NAMES[hero], stall->text);
        }
    }
    match_destroy(match);
}

static void no_lone_bot_stalls_at_the_king_however_watchful_his_guard(void **state)
{
    const Scene *scene = *state;
    RoomSet *hall =
        room_set_load(SOURCE_DIR "/rooms/expedition/king.json", scene->rules, NULL, IGNORE_ERROR);
    Room *room = hall->rooms[0];
    for (room->seed = 0; room->seed < SEEDS; room->seed++) {
        FOR_EACH_HERO (seat) {
            then_it_is_fought_out(scene->book, hall, seat);
        }
        for (int i = 0; i < room->enemy_count; i++) {
            room->enemies[i].alert -= room->enemies[i].alert > ALERT_GUARD;
        }
    }
    room_set_destroy(hall);
}

static void bots_with_no_orders_count_again_in_each_of_his_rests(void **state)
{
    Scene *scene = *state;
    FOR_EACH_HERO (seat) {
        given_unkillable(scene, seat);
    }
    RoomSet *hall = room_set_load(SOURCE_DIR "/rooms/campaign/10-throne/3-king.json", scene->rules,
                                  NULL, IGNORE_ERROR);
    Match *match = match_create(&(MatchDef){scene->book, hall, .party = ALL_HEROES});
    const World *world = match->world;
    int counts = 0;
    while (world->outcome == OUTCOME_RUNNING && world->tick < 90 * TICKS_PER_SECOND) {
        bot_play_step(match, 0);
        counts += world->tick == world->go_tick;
    }
    assert_int_equal(world->outcome, OUTCOME_CLEARED);
    assert_int_equal(counts, 5);
    match_destroy(match);
    room_set_destroy(hall);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(no_lone_bot_stalls_at_the_king_however_watchful_his_guard),
        SCENARIO(bots_with_no_orders_count_again_in_each_of_his_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
