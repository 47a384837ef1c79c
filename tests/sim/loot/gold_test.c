/* Coins, shop items, and the Bank's enemies, on one machine. */
#include "sim/actors/boss.h"
#include "sim/loot/offer.h"
#include "support/loot.h"

static void a_bounty_falls_as_coins_that_anyone_gathers_into_one_purse(void **state)
{
    Scene *scene = *state;
    given_hall(scene, hero_bit(HERO_HUNTER) | hero_bit(HERO_MAGE), 5);
    scene->room->bounty_percent = 250;
    given_target_of_kind(scene, "archer", off_spot(4, 0));
    when_striking(scene, HERO_HUNTER, BUTTON_ATTACK, off_spot(4, 0));
    assert_int_equal(gold_on_the_floor(the_world(scene)), 15);
    assert_int_equal(gear_carried_out(the_world(scene)).gold, 20);
    when_walking(scene, HERO_MAGE, EAST, 60);
    assert_int_equal(the_purse(scene), 20);
    assert_int_equal(gear_carried_out(the_world(scene)).gold, 20);
}

static void without_a_party_nothing_drops(void **state)
{
    Scene *scene = *state;
    given_room(scene, "######\n#H..s#\n######\n");
    when_striking(scene, HERO_HUNTER, BUTTON_ATTACK, vec2(4.5, 1.5));
    assert_false(is_alive(scene, actor_enemy(0)));
    assert_memory_equal(&the_world(scene)->loot, &(LootState){0}, sizeof(LootState));
}

static void every_coin_of_a_great_haul_lies_where_it_fell_and_can_be_taken(void **state)
{
    Scene *scene = *state;
    given_hall(scene, hero_bit(HERO_HUNTER), 0);
    given_item(scene, HERO_HUNTER, "arbalest");
    given_guest(scene, hero_bit(HERO_MAGE), 2);
    scene->room->bounty_percent = 1000;
    for (int i = 0; i < 64; i++) {
        given_target_of_kind(scene, "archer", off_spot(4 + i * 0.2, 0));
    }
    when_striking(scene, HERO_HUNTER, BUTTON_ATTACK, off_spot(4, 0));
    assert_int_equal(the_world(scene)->loot.coin_count, 64 * PILE_COINS);
    assert_int_equal(gold_on_the_floor(the_world(scene)), 64 * 60);
    for (int i = 0; i < 64 * PILE_COINS; i++) {
        const Coin *coin = &the_world(scene)->loot.coins[i];
        assert_int_equal(coin->gold, 60 / PILE_COINS);
        assert_true(vec2_within(coin->at, the_enemy(scene, i / PILE_COINS)->at, 1));
    }
    when_walking(scene, HERO_HUNTER, EAST, 4 * TICKS_PER_SECOND);
    assert_int_equal(the_purse(scene), 64 * 60);
    then_loot_agrees(the_world(scene), scene->peers[1].world);
}

static void a_press_at_a_shop_item_buys_a_weapon_for_its_class_and_fires_nothing(void **state)
{
    Scene *scene = *state;
    given_hall(scene, ALL_HEROES, 100);
    given_shop_item(scene, "pick", off_spot(0.5, 0), 60);
    scene->commands[HERO_HUNTER].buttons = button_bit(BUTTON_ATTACK);
    when_ticks_pass(scene, 20);
    assert_int_equal(gear_wielded(the_world(scene), HERO_WARRIOR), the_item(scene, "pick"));
    assert_int_equal(the_loadout(scene, HERO_WARRIOR)->weapons[0], the_item(scene, "sword"));
    assert_int_equal(the_purse(scene), 40);
    assert_int_equal(times_seen(scene, EVENT_ATTACKED), 0);
}

static void walking_onto_a_shop_item_with_the_attack_held_buys_nothing(void **state)
{
    Scene *scene = *state;
    given_hall(scene, hero_bit(HERO_HUNTER), 100);
    given_shop_item(scene, "hourglass", off_spot(3, 0), 60);
    scene->commands[HERO_HUNTER].buttons = button_bit(BUTTON_ATTACK);
    when_walking(scene, HERO_HUNTER, EAST, 30);
    assert_int_equal(offer_shop_item_at(the_world(scene), HERO_HUNTER), 0);
    assert_int_equal(the_purse(scene), 100);
}

static void what_is_too_dear_or_already_owned_is_refused_with_the_reason(void **state)
{
    Scene *scene = *state;
    for (int owned = 0; owned < 2; owned++) {
        given_hall(scene, hero_bit(HERO_WARRIOR), 59 + owned);
        given_item(scene, HERO_WARRIOR, owned ? "pick" : "maul");
        given_shop_item(scene, "pick", HALL_SPOT, 60);
        when_pressing(scene, HERO_WARRIOR, BUTTON_ATTACK);
        assert_int_equal(peer_event(scene->peers, EVENT_REFUSED, WARRIOR)->value,
                         owned ? REFUSAL_OWNED : REFUSAL_TOO_DEAR);
        assert_int_equal(the_purse(scene), 59 + owned);
    }
}

static void a_third_weapon_replaces_the_one_that_is_put_away(void **state)
{
    Scene *scene = *state;
    given_hall(scene, hero_bit(HERO_WARRIOR), 0);
    given_item(scene, HERO_WARRIOR, "maul");
    given_item(scene, HERO_WARRIOR, "halberd");
    given_shop_item(scene, "pick", HALL_SPOT, 0);
    when_pressing(scene, HERO_WARRIOR, BUTTON_ATTACK);
    const Loadout loadout = gear_carried_out(the_world(scene)).loadouts[HERO_WARRIOR];
    assert_int_equal(loadout.weapons[0], the_item(scene, "pick"));
    assert_int_equal(loadout.weapons[1], the_item(scene, "halberd"));
    assert_int_equal(peer_event(scene->peers, EVENT_DISCARDED, WARRIOR)->value,
                     the_item(scene, "maul"));
}

static void a_charm_goes_to_the_buyer_then_to_a_friend_and_then_replaces_the_oldest(void **state)
{
    static const char *const CHARMS[] = {"hourglass", "lodestone",   "whetstone",  "tithe_ring",
                                         "hourglass", "quicksilver", "tally_stick"};
    Scene *scene = *state;
    given_hall(scene, hero_bit(HERO_ROGUE) | hero_bit(HERO_HUNTER), 0);
    for (int i = 0; i < COUNT_OF(CHARMS); i++) {
        given_shop_item(scene, CHARMS[i], off_spot(0.1 * i + 0.1, 0), 0);
    }
    for (int i = 0; i < COUNT_OF(CHARMS); i++) {
        when_striking(scene, HERO_ROGUE, BUTTON_ATTACK, off_spot(9, 0));
    }
    assert_int_equal(the_loadout(scene, HERO_HUNTER)->charms[0], the_item(scene, "tithe_ring"));
    assert_int_equal(the_loadout(scene, HERO_ROGUE)->charms[0], the_item(scene, "lodestone"));
    assert_int_equal(the_loadout(scene, HERO_ROGUE)->charms[2], the_item(scene, "tally_stick"));
    assert_int_equal(times_seen(scene, EVENT_DISCARDED), 1);
    assert_int_equal(peer_event(scene->peers, EVENT_DISCARDED, ROGUE)->value,
                     the_item(scene, "hourglass"));
}

static void a_ghost_takes_a_pass_and_buys_a_draught_for_the_living(void **state)
{
    Scene *scene = *state;
    given_hall(scene, hero_bit(HERO_MAGE) | hero_bit(HERO_ROGUE), 60);
    scene->fallen = hero_bit(HERO_MAGE);
    given_shop_item(scene, "red_pass", off_spot(3, 0), 0);
    given_shop_item(scene, "draught", off_spot(6, 0), 60);
    when_walking(scene, HERO_MAGE, EAST, 60);
    when_pressing(scene, HERO_MAGE, BUTTON_ATTACK);
    assert_int_equal(the_world(scene)->loot.passes, item_bit(the_item(scene, "red_pass")));
    assert_int_equal(the_loadout(scene, HERO_ROGUE)->consumable, the_item(scene, "draught"));
}

static void a_pass_left_lying_is_carried_out(void **state)
{
    Scene *scene = *state;
    given_hall(scene, ALL_HEROES, 0);
    given_shop_item(scene, "blue_pass", off_spot(9, 0), 0);
    assert_int_equal(gear_carried_out(the_world(scene)).passes,
                     item_bit(the_item(scene, "blue_pass")));
}

static void given_a_robbed_hunter(Scene *scene, int gold)
{
    given_hall(scene, hero_bit(HERO_HUNTER), gold);
    scene->room->gate_count = 0;
    given_enemy(scene, "pickpocket", off_spot(4, 0), ALERT_READY);
    when_waiting_for(scene, EVENT_GOLD_STOLEN);
}

static void a_pickpocket_steals_and_runs_and_drops_it_all_when_killed(void **state)
{
    Scene *scene = *state;
    given_a_robbed_hunter(scene, 100);
    assert_int_equal(the_purse(scene), 70);
    when_ticks_pass(scene, TICKS_PER_SECOND);
    assert_true(vec2_distance(the_enemy(scene, 0)->at, HALL_SPOT) > 5);
    when_striking(scene, HERO_HUNTER, BUTTON_ATTACK, the_enemy(scene, 0)->at);
    assert_int_equal(gear_carried_out(the_world(scene)).gold, 100 + 10);
    assert_true(is_alive(scene, HUNTER));
}

static void a_pickpocket_left_alone_escapes_with_the_gold_and_the_room_ends(void **state)
{
    Scene *scene = *state;
    given_a_robbed_hunter(scene, 12);
    when_waiting_for(scene, EVENT_CLEARED);
    assert_true(enemy_has_escaped(the_world(scene), the_enemy(scene, 0)));
    assert_int_equal(peer_event(scene->peers, EVENT_ESCAPED, ANYBODY)->value, 12);
    assert_int_equal(times_seen(scene, EVENT_DIED), 0);
    assert_int_equal(gear_carried_out(the_world(scene)).gold, 0);
}

static void a_pickpocket_stabs_those_who_have_nothing(void **state)
{
    Scene *scene = *state;
    given_hall(scene, hero_bit(HERO_HUNTER), 0);
    given_enemy(scene, "pickpocket", off_spot(4, 0), ALERT_READY);
    when_waiting_for(scene, EVENT_DIED);
    assert_false(is_alive(scene, HUNTER));
}

static void a_gorger_turns_aside_for_gold_grows_on_it_and_gives_it_back(void **state)
{
    Scene *scene = *state;
    given_hall(scene, hero_bit(HERO_HUNTER), 0);
    given_enemy(scene, "gorger", off_spot(12, 0), ALERT_READY);
    given_coin(scene, off_spot(15, 0), 7);
    given_coin(scene, off_spot(18.3, 0), 50);
    const double radius = world_shape_of(the_world(scene), actor_enemy(0)).radius;
    when_waiting_for(scene, EVENT_GREW);
    assert_int_equal(the_enemy(scene, 0)->health, 3);
    when_waiting_for(scene, EVENT_GREW);
    assert_int_equal(the_enemy(scene, 0)->health, 6);
    assert_true(world_shape_of(the_world(scene), actor_enemy(0)).radius > radius + 0.1);
    assert_int_equal(gear_carried_out(the_world(scene)).gold, 0);
    for (int i = 0; i < 7; i++) {
        when_striking(scene, HERO_HUNTER, BUTTON_ATTACK, the_enemy(scene, 0)->at);
    }
    assert_int_equal(gear_carried_out(the_world(scene)).gold, 57 + 10);
}

static void a_gilded_kamikaze_pays_only_if_it_is_stopped_in_time(void **state)
{
    Scene *scene = *state;
    for (int arrows = 1; arrows <= 2; arrows++) {
        given_hall(scene, hero_bit(HERO_HUNTER), 0);
        given_enemy(scene, "gilded_kamikaze", off_spot(9, 0), ALERT_READY);
        for (int i = 0; i < arrows; i++) {
            when_striking(scene, HERO_HUNTER, BUTTON_ATTACK, off_spot(9, 0));
        }
        when_ticks_pass(scene, 3 * TICKS_PER_SECOND);
        assert_false(is_alive(scene, actor_enemy(0)));
        assert_int_equal(is_alive(scene, HUNTER), arrows == 2);
        assert_int_equal(gear_carried_out(the_world(scene)).gold, arrows == 2 ? 20 : 0);
    }
}

static void a_room_with_gates_is_never_cleared_and_its_hazards_hurt(void **state)
{
    Scene *scene = *state;
    given_room(scene, "######\n#H..*#\n######\n");
    scene->room->gates[scene->room->gate_count++] = (Gate){{1.5, 1.5}, .shut = true};
    when_ticks_pass(scene, 10);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_RUNNING);
    when_walking(scene, HERO_HUNTER, EAST, 60);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_WIPED);
}

static void a_room_with_permadeath_has_no_reset(void **state)
{
    Scene *scene = *state;
    given_hall(scene, hero_bit(HERO_MAGE), 0);
    scene->humans = hero_bit(HERO_MAGE);
    scene->room->permadeath = true;
    when_pressing(scene, HERO_MAGE, BUTTON_RESET);
    assert_int_equal(times_seen(scene, EVENT_VOTED), 0);
    assert_int_equal(the_world(scene)->departure, DEPARTURE_NONE);
}

static void the_wards_of_the_fallen_and_absent_are_down_and_a_crit_skips_no_phase(void **state)
{
    Scene *scene = *state;
    given_hall(scene, hero_bit(HERO_HUNTER) | hero_bit(HERO_MAGE), 0);
    scene->fallen = hero_bit(HERO_MAGE);
    given_item(scene, HERO_HUNTER, "paupers_bowl");
    given_target_of_kind(scene, "king", off_spot(7, 0));
    assert_contains(boss_hint(the_world(scene)), "Four wards");
    for (int phase = 0; phase < 3; phase++) {
        assert_true(is_alive(scene, actor_enemy(0)));
        when_striking(scene, HERO_HUNTER, BUTTON_ATTACK, off_spot(7, 0));
        when_ticks_pass(scene, scene->rules->phase_pause_ticks);
    }
    assert_false(is_alive(scene, actor_enemy(0)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_bounty_falls_as_coins_that_anyone_gathers_into_one_purse),
        SCENARIO(without_a_party_nothing_drops),
        SCENARIO(every_coin_of_a_great_haul_lies_where_it_fell_and_can_be_taken),
        SCENARIO(a_press_at_a_shop_item_buys_a_weapon_for_its_class_and_fires_nothing),
        SCENARIO(walking_onto_a_shop_item_with_the_attack_held_buys_nothing),
        SCENARIO(what_is_too_dear_or_already_owned_is_refused_with_the_reason),
        SCENARIO(a_third_weapon_replaces_the_one_that_is_put_away),
        SCENARIO(a_charm_goes_to_the_buyer_then_to_a_friend_and_then_replaces_the_oldest),
        SCENARIO(a_ghost_takes_a_pass_and_buys_a_draught_for_the_living),
        SCENARIO(a_pass_left_lying_is_carried_out),
        SCENARIO(a_pickpocket_steals_and_runs_and_drops_it_all_when_killed),
        SCENARIO(a_pickpocket_left_alone_escapes_with_the_gold_and_the_room_ends),
        SCENARIO(a_pickpocket_stabs_those_who_have_nothing),
        SCENARIO(a_gorger_turns_aside_for_gold_grows_on_it_and_gives_it_back),
        SCENARIO(a_gilded_kamikaze_pays_only_if_it_is_stopped_in_time),
        SCENARIO(a_room_with_gates_is_never_cleared_and_its_hazards_hurt),
        SCENARIO(a_room_with_permadeath_has_no_reset),
        SCENARIO(the_wards_of_the_fallen_and_absent_are_down_and_a_crit_skips_no_phase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
