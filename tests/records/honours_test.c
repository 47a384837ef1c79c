#include "records/honours.h"
#include "support/scene.h"

static Honours when_cleared(Scene *scene)
{
    if (the_world(scene)->outcome != OUTCOME_CLEARED) {
        when_waiting_for(scene, EVENT_CLEARED);
    }
    return honours_of(the_world(scene));
}

static void a_clear_with_nobody_felled_is_perfect_and_each_has_their_due(void **state)
{
    Scene *scene = *state;
    given_room(scene, "###########\n"
                      "#M.....z.z#\n"
                      "#......z..#\n"
                      "###########\n"
                      "#H....z...#\n"
                      "#R........#\n"
                      "###########\n");
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 3)->at);
    when_attacking(scene, HERO_MAGE, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 60);
    assert_false(breach_is_perfect(the_world(scene)));
    when_ticks_pass(scene, 62);
    when_attacking(scene, HERO_MAGE, the_enemy(scene, 1)->at);
    const Honours honours = when_cleared(scene);
    assert_true(breach_is_perfect(the_world(scene)));
    assert_int_equal(honours.heroes, ALL_HEROES & ~hero_bit(HERO_WARRIOR));
    assert_int_equal(honours.of[HERO_MAGE].kills, 3);
    assert_int_equal(honours.of[HERO_MAGE].feat, FEAT_MANY_AT_A_BLOW);
    assert_int_equal(honours.of[HERO_MAGE].amount, 2);
    assert_int_equal(honours.of[HERO_HUNTER].feat, FEAT_FIRST_KILL);
    assert_int_equal(honours.of[HERO_HUNTER].victims[0], the_enemy(scene, 3)->kind);
    assert_int_equal(honours.of[HERO_ROGUE].feat, FEAT_WAS_THERE);
}

static void a_chain_of_kegs_kills_for_whoever_lit_the_first(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#############\n"
                      "#H....k.k.z.#\n"
                      "#############\n");
    when_attacking(scene, HERO_HUNTER, the_prop(scene, 0)->at);
    const Honour hunter = when_cleared(scene).of[HERO_HUNTER];
    assert_int_equal(hunter.feat, FEAT_LIT_POWDER);
    assert_int_equal(hunter.kills, 1);
}

static void a_death_spoils_it(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#####\n#AHM#\n#####\n");
    when_ticks_pass(scene, 1);
    when_attacking(scene, HERO_MAGE, the_enemy(scene, 0)->at);
    when_cleared(scene);
    assert_false(is_alive(scene, HUNTER));
    assert_false(breach_is_perfect(the_world(scene)));
}

static void a_broken_shield_and_a_friend_lost_earlier_do_not(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#####\n#AWM#\n#####\n");
    scene->fallen = hero_bit(HERO_MAGE);
    when_waiting_for(scene, EVENT_SHIELD_BROKE);
    when_attacking(scene, HERO_WARRIOR, the_enemy(scene, 0)->at);
    const Honours honours = when_cleared(scene);
    assert_true(breach_is_perfect(the_world(scene)));
    assert_int_equal(honours.heroes, hero_bit(HERO_WARRIOR));
    assert_int_equal(honours.of[HERO_WARRIOR].feat, FEAT_TOOK_A_HIT);
}

static void dummies_are_no_garrison(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#####\n#x.H#\n#####\n");
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_cleared(scene);
    assert_false(breach_is_perfect(the_world(scene)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_clear_with_nobody_felled_is_perfect_and_each_has_their_due),
        SCENARIO(a_chain_of_kegs_kills_for_whoever_lit_the_first),
        SCENARIO(a_death_spoils_it),
        SCENARIO(a_broken_shield_and_a_friend_lost_earlier_do_not),
        SCENARIO(dummies_are_no_garrison),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
