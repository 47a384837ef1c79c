#include "sim/loot/mimic.h"
#include "sim/loot/offer.h"
#include "support/loot.h"

#define MIMIC actor_enemy(0)

static void given_shop(Scene *scene, HeroClass buyer, const char *item, double distance,
                       bool is_mimic)
{
    given_hall(scene, hero_bit(buyer), 100);
    given_shop_item(scene, item, HALL_SPOT, 60);
    given_keeper(scene, off_spot(distance, 0), is_mimic);
}

static int weapon_index(const Scene *scene, const char *name)
{
    return (int)(the_weapon(scene, name) - scene->rules->weapons);
}

/* Finds a seed with which the Mimic opens with that move, by its own tables, and lets it begin. It
 * stays where it woke. */
static void given_mimic_winding_up(Scene *scene, HeroClass buyer, const char *item, double distance,
                                   const char *move)
{
    scene->rules->enemy_kinds[scene->rules->gear.mimic.kind].speed = 0;
    for (int seed = 0; seed < 100; seed++) {
        given_shop(scene, buyer, item, distance, true);
        scene->room->seed = seed;
        when_attacking(scene, buyer, off_spot(9, 0));
        when_waiting_for(scene, EVENT_WOUND_UP);
        if (the_enemy(scene, 0)->windup.weapon == weapon_index(scene, move)) {
            return;
        }
    }
    fail_msg("it never opens with %s", move);
}

static void when_it_is_released(Scene *scene)
{
    when_ticks_pass(scene, the_enemy(scene, 0)->windup.release_tick - the_world(scene)->tick);
}

static void until_a_purchase_the_false_shop_is_the_same_world_as_the_true_one(void **state)
{
    Scene *scene = *state;
    uint64_t hashes[2];
    int events[2];
    for (int is_mimic = 0; is_mimic < 2; is_mimic++) {
        given_shop(scene, HERO_MAGE, "pick", 4, is_mimic);
        scene->room->inventory.gold = 59;
        when_striking(scene, HERO_MAGE, BUTTON_ATTACK, off_spot(4, 0));
        when_pressing(scene, HERO_MAGE, BUTTON_PING);
        when_walking(scene, HERO_MAGE, EAST, 20);
        when_striking(scene, HERO_MAGE, BUTTON_ATTACK, off_spot(4, 0));
        when_walking(scene, HERO_MAGE, EAST, 60);
        hashes[is_mimic] = world_hash(the_world(scene));
        events[is_mimic] = scene->peers[0].log.count;
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_equal(events[0], events[1]);
}

static void it_eats_what_is_paid_for_and_gives_it_back_when_killed(void **state)
{
    Scene *scene = *state;
    given_unkillable(scene, HERO_HUNTER);
    given_shop(scene, HERO_HUNTER, "hourglass", 4, true);
    given_shop_item(scene, "draught", off_spot(0.2, 0), 10);
    when_striking(scene, HERO_HUNTER, BUTTON_ATTACK, off_spot(4, 0));
    assert_int_equal(mimic_meal(the_world(scene)), the_item(scene, "hourglass"));
    assert_int_equal(the_loadout(scene, HERO_HUNTER)->charms[0], NO_ITEM);
    assert_int_equal(offer_shop_item_at(the_world(scene), HERO_HUNTER), NO_SHOP_ITEM);
    for (int i = 0; i < 100 && is_alive(scene, MIMIC); i++) {
        when_striking(scene, HERO_HUNTER, BUTTON_ATTACK, the_enemy(scene, 0)->at);
    }
    assert_int_equal(the_loadout(scene, HERO_HUNTER)->charms[0], the_item(scene, "hourglass"));
    assert_int_equal(the_loadout(scene, HERO_HUNTER)->consumable, NO_ITEM);
    assert_int_equal(gear_carried_out(the_world(scene)).gold, 100 - 60 + 60);
}

static void a_crit_hurts_it_more_but_does_not_kill_it(void **state)
{
    Scene *scene = *state;
    given_shop(scene, HERO_HUNTER, "hourglass", 4, true);
    scene->room->inventory.gold = 60;
    given_item(scene, HERO_HUNTER, "paupers_bowl");
    when_striking(scene, HERO_HUNTER, BUTTON_ATTACK, off_spot(4, 0));
    const int health = the_enemy(scene, 0)->health;
    when_striking(scene, HERO_HUNTER, BUTTON_ATTACK, off_spot(4, 0));
    assert_int_equal(the_enemy(scene, 0)->health, health - 3);
}

static void the_bite_kills_and_no_blow_interrupts_it(void **state)
{
    Scene *scene = *state;
    given_mimic_winding_up(scene, HERO_HUNTER, "pick", 2, "mimic_bite");
    when_attacking(scene, HERO_HUNTER, off_spot(9, 0));
    when_it_is_released(scene);
    assert_int_equal(times_seen(scene, EVENT_WOUNDED), 1);
    assert_false(is_alive(scene, HUNTER));
}

static void the_tongue_stuns_and_does_not_kill(void **state)
{
    Scene *scene = *state;
    given_mimic_winding_up(scene, HERO_HUNTER, "pick", 5, "mimic_tongue");
    when_waiting_for(scene, EVENT_DAZED);
    scene->commands[HERO_HUNTER].buttons = button_bit(BUTTON_ATTACK);
    when_walking(scene, HERO_HUNTER, WEST, the_weapon(scene, "mimic_tongue")->stun_ticks - 1);
    assert_near(the_hero(scene, HERO_HUNTER)->at.x, HALL_SPOT.x, 0);
    assert_int_equal(the_hero(scene, HERO_HUNTER)->attack_tick, 0);
    when_walking(scene, HERO_HUNTER, WEST, 1);
    assert_true(is_alive(scene, HUNTER) && the_hero(scene, HERO_HUNTER)->at.x < HALL_SPOT.x);
}

static void the_whip_reaches_far_but_a_step_aside_escapes_it(void **state)
{
    Scene *scene = *state;
    for (int steps = 0; steps < 2; steps++) {
        given_mimic_winding_up(scene, HERO_HUNTER, "pick", 5.8, "mimic_whip");
        when_walking(scene, HERO_HUNTER, NORTH, 15 * steps);
        when_it_is_released(scene);
        assert_int_equal(is_alive(scene, HUNTER), steps);
    }
}

static void the_hook_drags_a_hero_to_its_mouth(void **state)
{
    Scene *scene = *state;
    given_mimic_winding_up(scene, HERO_HUNTER, "pick", 10, "mimic_hook");
    when_waiting_for(scene, EVENT_HOOKED);
    when_walking(scene, HERO_HUNTER, WEST, 28);
    assert_true(is_alive(scene, HUNTER));
    assert_near(vec2_distance(the_hero(scene, HERO_HUNTER)->at, the_enemy(scene, 0)->at), 1.6, 0.1);
}

static void a_melee_weapon_gives_it_a_big_slow_slash(void **state)
{
    Scene *scene = *state;
    given_mimic_winding_up(scene, HERO_HUNTER, "pick", 2, "mimic_slash");
    when_walking(scene, HERO_HUNTER, NORTH, 30);
    when_it_is_released(scene);
    assert_true(tick_of(scene, EVENT_DIED, HUNTER) > tick_of(scene, EVENT_WOUND_UP, HUNTER) + 60);
}

static void a_ranged_weapon_gives_it_two_fans_of_five(void **state)
{
    Scene *scene = *state;
    given_mimic_winding_up(scene, HERO_HUNTER, "arbalest", 12, "mimic_fan");
    when_it_is_released(scene);
    assert_int_equal(the_world(scene)->shot_count, 5);
    when_it_is_released(scene);
    assert_int_equal(the_world(scene)->shot_count, 10);
    assert_false(enemy_is_winding_up(the_enemy(scene, 0)));
}

static void a_shield_gives_it_a_parry_that_stuns_and_counters(void **state)
{
    Scene *scene = *state;
    for (int strikes = 0; strikes < 2; strikes++) {
        given_mimic_winding_up(scene, HERO_WARRIOR, "spare_shield", 2, "mimic_parry");
        const int health = the_enemy(scene, 0)->health;
        when_ticks_pass(scene, 40);
        if (strikes) {
            when_attacking(scene, HERO_WARRIOR, off_spot(9, 0));
            when_moving(scene, HERO_WARRIOR, WEST);
        }
        when_it_is_released(scene);
        assert_int_equal(the_enemy(scene, 0)->health, health);
        assert_int_equal(times_seen(scene, EVENT_DAZED), strikes);
        assert_int_equal(times_seen(scene, EVENT_SHIELD_BROKE), strikes);
    }
}

static void a_skill_gives_it_spikes_all_round(void **state)
{
    Scene *scene = *state;
    given_mimic_winding_up(scene, HERO_HUNTER, "smoke_bomb", 2, "mimic_spikes");
    when_walking(scene, HERO_HUNTER, NORTH, 12);
    when_walking(scene, HERO_HUNTER, EAST, 36);
    assert_true(the_hero(scene, HERO_HUNTER)->at.x > the_enemy(scene, 0)->at.x + 1);
    when_it_is_released(scene);
    when_ticks_pass(scene, 20);
    assert_false(is_alive(scene, HUNTER));
}

static void a_draught_gives_it_a_feeding_that_any_wound_interrupts(void **state)
{
    Scene *scene = *state;
    for (int interrupts = 0; interrupts < 2; interrupts++) {
        given_mimic_winding_up(scene, HERO_HUNTER, "draught", 4, "mimic_feed");
        the_world(scene)->enemies[0].health = 5;
        when_ticks_pass(scene, 55);
        if (interrupts) {
            when_attacking(scene, HERO_HUNTER, off_spot(9, 0));
        }
        when_ticks_pass(scene, 20);
        assert_int_equal(the_enemy(scene, 0)->health, interrupts ? 4 : 15);
    }
}

static int add_weights(const MovePool *pool, int weights[WEAPON_CAPACITY])
{
    int total = 0;
    for (int i = 0; i < pool->count; i++) {
        weights[pool->weapons[i]] += pool->weights[i];
        total += pool->weights[i];
    }
    return total;
}

/* Over many seeds, and the first few moves of each. */
static void then_moves_match(Scene *scene, ItemKind meal, MoveRange range, double distance)
{
    enum { SEEDS = 2000, MOVES = 5 };
    const MimicProfile *profile = &scene->rules->gear.mimic;
    int weights[WEAPON_CAPACITY] = {0};
    int counts[WEAPON_CAPACITY] = {0};
    int total = add_weights(&profile->pools[range], weights);
    total += add_weights(&profile->meals[meal][range], weights);
    Enemy mimic = *the_enemy(scene, 0);
    for (int i = 0; i < SEEDS * MOVES; i++) {
        scene->room->seed = i / MOVES;
        mimic.boss.move_count = i % MOVES;
        counts[loot_next_move(the_world(scene), &mimic, distance)]++;
    }
    for (int weapon = 0; weapon < WEAPON_CAPACITY; weapon++) {
        assert_near((double)counts[weapon] / (SEEDS * MOVES), (double)weights[weapon] / total,
                    weights[weapon] > 0 ? 0.02 : 0);
    }
}

static void its_moves_match_its_tables_for_every_meal_and_range(void **state)
{
    static const char *const MEALS[ITEM_PASS] = {"pick",         "arbalest",   "hourglass",
                                                 "spare_shield", "smoke_bomb", "draught"};
    static const double DISTANCES[RANGE_COUNT] = {2, 4, 9};
    Scene *scene = *state;
    for (ItemKind meal = ITEM_MELEE; meal < ITEM_PASS; meal++) {
        given_shop(scene, HERO_MAGE, MEALS[meal], 4, true);
        when_pressing(scene, HERO_MAGE, BUTTON_ATTACK);
        for (MoveRange range = RANGE_CLOSE; range < RANGE_COUNT; range++) {
            then_moves_match(scene, meal, range, DISTANCES[range]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(until_a_purchase_the_false_shop_is_the_same_world_as_the_true_one),
        SCENARIO(it_eats_what_is_paid_for_and_gives_it_back_when_killed),
        SCENARIO(a_crit_hurts_it_more_but_does_not_kill_it),
        SCENARIO(the_bite_kills_and_no_blow_interrupts_it),
        SCENARIO(the_tongue_stuns_and_does_not_kill),
        SCENARIO(the_whip_reaches_far_but_a_step_aside_escapes_it),
        SCENARIO(the_hook_drags_a_hero_to_its_mouth),
        SCENARIO(a_melee_weapon_gives_it_a_big_slow_slash),
        SCENARIO(a_ranged_weapon_gives_it_two_fans_of_five),
        SCENARIO(a_shield_gives_it_a_parry_that_stuns_and_counters),
        SCENARIO(a_skill_gives_it_spikes_all_round),
        SCENARIO(a_draught_gives_it_a_feeding_that_any_wound_interrupts),
        SCENARIO(its_moves_match_its_tables_for_every_meal_and_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
