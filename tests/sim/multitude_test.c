/* The rules hold however many shots, victims, planks or ticks a room comes to have. */
#include "base/memory.h"
#include "sim/snapshot.h"
#include "support/loot.h"

static void given_field(Scene *scene, int width, int height, HeroClass hero, Vec2 start)
{
    char *drawing = NEW(char, (width + 1) * height + 1);
    for (int i = 0; i < (width + 1) * height; i++) {
        const Cell cell = {i % (width + 1), i / (width + 1)};
        const bool is_wall = cell.row % (height - 1) == 0 || cell.column % (width - 1) == 0;
        drawing[i] = (char)(cell.column == width ? '\n' : is_wall ? '#' : '.');
    }
    given_room(scene, drawing);
    free(drawing);
    scene->party = hero_bit(hero);
    scene->room->starts[hero] = start;
}

/* With a twin that has had no such past, and so has no room for it yet. */
static void then_a_snapshot_holds_it_all(Scene *scene)
{
    World *twin = world_create(&(WorldDef){.rules = scene->rules, .room = scene->room});
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, the_world(scene));
    snapshot_restore(&snapshot, twin);
    assert_int_equal(world_hash(twin), world_hash(the_world(scene)));
    snapshot_free(&snapshot);
    world_destroy(twin);
}

static void an_arrow_flies_among_any_number_of_shots(void **state)
{
    static const int BOMBARDS[] = {341, 342, ENEMY_CAPACITY - 1};
    Scene *scene = *state;
    const Vec2 middle = vec2(15, 15);
    for (int i = 0; i < COUNT_OF(BOMBARDS); i++) {
        given_field(scene, 30, 30, HERO_HUNTER, middle);
        given_enemy(scene, "dummy", vec2(17, 15), ALERT_NEVER);
        for (int j = 0; j < BOMBARDS[i]; j++) {
            const Vec2 dir = vec2_from_degrees(j * 360.0 / BOMBARDS[i]);
            given_enemy(scene, "bombard", vec2_along(middle, dir, 8.5), ALERT_READY);
        }
        when_waiting_for(scene, EVENT_ATTACKED);
        assert_int_equal(the_world(scene)->shot_count, 3 * BOMBARDS[i]);
        then_a_snapshot_holds_it_all(scene);
        when_attacking(scene, HERO_HUNTER, vec2(17, 15));
        when_ticks_pass(scene, 5);
        assert_false(is_alive(scene, actor_enemy(0)));
    }
}

static void a_shot_flies_on_though_its_hits_launch_hundreds_more(void **state)
{
    enum { DUMMIES = 40 };
    Scene *scene = *state;
    Effect *thorns = scene->rules->gear.items[the_item(scene, "thorn_brooch")].effects;
    thorns->on = TRIGGER_KILL;
    given_hall(scene, hero_bit(HERO_HUNTER), 0);
    given_item(scene, HERO_HUNTER, "arbalest");
    given_item(scene, HERO_HUNTER, "thorn_brooch");
    for (int i = 0; i <= DUMMIES; i++) {
        given_target_of_kind(scene, "dummy", off_spot(5 + i * 0.01, i < DUMMIES ? 0 : 4));
    }
    when_attacking(scene, HERO_HUNTER, off_spot(5, 0));
    when_waiting_for(scene, EVENT_DIED);
    when_ticks_pass(scene, 1);
    assert_int_equal(the_world(scene)->enemies_left, 1);
    assert_int_equal(the_world(scene)->shot_count,
                     1 + DUMMIES * the_weapon(scene, "thorns")->shots);
}

static void a_piercing_shot_hits_each_of_a_huddle_once(void **state)
{
    static const int KNIGHTS[] = {8, 9, 100};
    Scene *scene = *state;
    for (int i = 0; i < COUNT_OF(KNIGHTS); i++) {
        given_hall(scene, hero_bit(HERO_HUNTER), 0);
        given_item(scene, HERO_HUNTER, "arbalest");
        for (int j = 0; j < KNIGHTS[i]; j++) {
            given_target_of_kind(scene, "knight", off_spot(4, 0));
        }
        when_attacking(scene, HERO_HUNTER, off_spot(4, 0));
        when_waiting_for(scene, EVENT_HIT);
        then_a_snapshot_holds_it_all(scene);
        when_ticks_pass(scene, TICKS_PER_SECOND);
        assert_int_equal(times_seen(scene, EVENT_HIT), KNIGHTS[i]);
        assert_int_equal(the_world(scene)->enemies_left, KNIGHTS[i]);
        assert_int_equal(the_world(scene)->victim_count, 0);
    }
}

static void an_archer_who_answers_a_burst_survives_it_however_many_it_kills(void **state)
{
    Scene *scene = *state;
    given_unkillable(scene, HERO_MAGE);
    for (int dummies = 7; dummies <= 9; dummies++) {
        given_field(scene, 20, 10, HERO_MAGE, vec2(2, 5));
        for (int i = 0; i < dummies; i++) {
            given_enemy(scene, "dummy", vec2(10, 5 + i * 0.1), ALERT_NEVER);
        }
        given_enemy(scene, "archer", vec2(10, 4), ALERT_READY);
        when_attacking(scene, HERO_MAGE, vec2(10, 5));
        /* Reloaded, and with nobody in mind, as the fireball arrives. */
        while (times_seen(scene, EVENT_BURST) == 0) {
            the_world(scene)->heroes[HERO_MAGE].hidden = true;
            the_world(scene)->enemies[dummies].uses[0].ready_tick = 0;
            when_ticks_pass(scene, 1);
        }
        assert_int_equal(the_world(scene)->enemies_left, 1);
        assert_true(is_alive(scene, actor_enemy(dummies)));
    }
}

static void no_plank_vanishes_in_flight_however_many_crates_break(void **state)
{
    static const int CRATES[] = {16, 17, 400};
    Scene *scene = *state;
    Weapon *blast = the_weapon(scene, "blast");
    *blast = *the_weapon(scene, "keg_blast");
    blast->factions = A_PROP;
    blast->reach = 100;
    for (int i = 0; i < COUNT_OF(CRATES); i++) {
        given_field(scene, 60, 60, HERO_MAGE, vec2(2, 5));
        for (int j = 0; j < CRATES[i]; j++) {
            const Cell cell = {5 + j % 20 * 2, 5 + j / 20 * 2};
            given_prop(scene, "crate", vec2(cell.column, cell.row));
        }
        when_attacking(scene, HERO_MAGE, vec2(5, 5));
        when_waiting_for(scene, EVENT_BURST);
        when_ticks_pass(scene, 1);
        assert_int_equal(the_world(scene)->debris_count, 4 * CRATES[i]);
        then_a_snapshot_holds_it_all(scene);
    }
}

static void a_crate_can_be_shoved_out_of_a_row_of_any_length(void **state)
{
    static const int CRATES[] = {60, 64, 200};
    Scene *scene = *state;
    for (int i = 0; i < COUNT_OF(CRATES); i++) {
        given_field(scene, 210, 12, HERO_WARRIOR, vec2(30.5, 2.5));
        given_enemy(scene, "dummy", vec2(1.5, 1.5), ALERT_NEVER);
        for (int j = 0; j < CRATES[i]; j++) {
            given_prop(scene, "crate", vec2(3.5 + j, 4.5));
        }
        when_walking(scene, HERO_WARRIOR, SOUTH, 2 * TICKS_PER_SECOND);
        assert_true(the_prop(scene, 27)->at.y > 6);
    }
}

static void every_enemy_gets_its_turn_to_search_for_a_way(void **state)
{
    Scene *scene = *state;
    for (int count = 36; count <= 38; count++) {
        /* Walled in, so that every search takes the whole of a tick's allowance. */
        given_field(scene, 56, 56, HERO_HUNTER, vec2(28.5, 28.5));
        for (int i = 0; i < 9; i++) {
            scene->room->tiles[room_index(scene->room, (Cell){27 + i % 3, 27 + i / 3})] =
                i == 4 ? TILE_FLOOR : TILE_MOAT;
        }
        for (int i = 0; i < count; i++) {
            const Vec2 dir = vec2_from_degrees(i * 360.0 / count);
            given_enemy(scene, "knight", vec2_along(vec2(28.5, 28.5), dir, 9), ALERT_READY);
        }
        when_ticks_pass(scene, count + 5);
        for (int i = 0; i < count; i++) {
            assert_int_not_equal(the_enemy(scene, i)->rethink_tick, 0);
        }
    }
}

static void a_boss_yields_however_long_the_attempt_has_lasted(void **state)
{
    Scene *scene = *state;
    scene->rules->phases[0].wards[0].hero = HERO_HUNTER;
    scene->rules->phases[0].ward_count = 1;
    given_field(scene, 10, 10, HERO_HUNTER, vec2(2, 5));
    given_enemy(scene, "king", vec2(6, 5), ALERT_NEVER);
    the_world(scene)->tick = TICK_LIMIT + 1000;
    when_attacking(scene, HERO_HUNTER, vec2(6, 5));
    when_waiting_for(scene, EVENT_PHASE_PASSED);
    assert_int_equal(the_enemy(scene, 0)->boss.phase, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(an_arrow_flies_among_any_number_of_shots),
        SCENARIO(a_shot_flies_on_though_its_hits_launch_hundreds_more),
        SCENARIO(a_piercing_shot_hits_each_of_a_huddle_once),
        SCENARIO(an_archer_who_answers_a_burst_survives_it_however_many_it_kills),
        SCENARIO(no_plank_vanishes_in_flight_however_many_crates_break),
        SCENARIO(a_crate_can_be_shoved_out_of_a_row_of_any_length),
        SCENARIO(every_enemy_gets_its_turn_to_search_for_a_way),
        SCENARIO(a_boss_yields_however_long_the_attempt_has_lasted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
