/* Scenes whose cause and margin are known by how they are built. The deaths are staged twice:
 * offline, and with the victim on a guest, where both peers must tell the same. */
#include "records/debrief.h"
#include "records/recap/dead_end.h"
#include "support/loot.h"

enum { DELAY_TICKS = 6, SECOND = TICKS_PER_SECOND };

static Debrief debriefs[2]; /* the host's and the guest's */
static bool is_online;

static void note(const World *world, int peer)
{
    debriefs[peer] = world->tick == 1 ? (Debrief){0} : debriefs[peer];
    debrief_note(&debriefs[peer], world);
}

static void given_victim(Scene *scene, HeroClass victim)
{
    scene->stepped = note;
    if (is_online) {
        given_guest(scene, hero_bit(victim), DELAY_TICKS);
    }
}

static void given(Scene *scene, HeroClass victim, const char *drawing)
{
    given_room(scene, drawing);
    given_victim(scene, victim);
}

static void then_told(Scene *scene, RecapCause cause, const char *text)
{
    for (int peer = 0; peer < scene->peer_count; peer++) {
        assert_string_equal(debriefs[peer].recap.text, text);
        assert_int_equal(debriefs[peer].recap.cause, cause);
    }
}

static void then_soon_told(Scene *scene, RecapCause cause, const char *text)
{
    for (int waited = 0; debriefs[0].recap.cause == CAUSE_NONE || waited <= scene->delay_ticks;
         waited++) {
        assert_true(waited < 10 * SECOND);
        when_ticks_pass(scene, 1);
    }
    when_ticks_pass(scene, SECOND);
    then_told(scene, cause, text);
}

/* The Hunter and the Warrior start on one spot, so whoever sets off later is seen that much later.
 */
static void given_a_corner(Scene *scene, HeroClass victim, AlertLevel alert)
{
    given(scene, victim,
          "################\n"
          "#.............A#\n"
          "#.##############\n"
          "#.##############\n"
          "#H#W############\n"
          "################\n");
    scene->room->starts[HERO_WARRIOR] = scene->room->starts[HERO_HUNTER];
    scene->room->enemies[0].alert = alert;
}

static void when_one_follows(Scene *scene, HeroClass first, HeroClass second, int ticks)
{
    when_moving(scene, first, NORTH);
    when_ticks_pass(scene, ticks);
    when_moving(scene, second, NORTH);
}

static void seen_with_nobody_drawing(void **state)
{
    given_a_corner(*state, HERO_HUNTER, ALERT_READY);
    when_moving(*state, HERO_HUNTER, NORTH);
    then_soon_told(*state, CAUSE_SEEN,
                   "The Hunter stepped out in sight of an archer that was ready, with nobody "
                   "drawing its arrow.");
}

static void out_before_the_draw(void **state)
{
    given_a_corner(*state, HERO_HUNTER, ALERT_READY);
    when_one_follows(*state, HERO_HUNTER, HERO_WARRIOR, 12);
    then_soon_told(
        *state, CAUSE_SEEN,
        "The Hunter stepped out 0.2 s before the Warrior could draw the archer's arrow.");
}

static void out_together_with_the_warrior(void **state)
{
    given_a_corner(*state, HERO_HUNTER, ALERT_READY);
    when_one_follows(*state, HERO_HUNTER, HERO_WARRIOR, 0);
    then_soon_told(*state, CAUSE_SEEN,
                   "The Hunter stepped out before the archer had shot: it saw the Warrior too, but "
                   "picked the Hunter.");
}

/* The Warrior draws the arrow and goes back, and the Hunter is seen that long after it. */
static void when_the_hunter_follows_a_draw(Scene *scene, int ticks)
{
    given_a_corner(scene, HERO_HUNTER, ALERT_READY);
    when_moving(scene, HERO_WARRIOR, NORTH);
    for (int tick = 0; tick <= int_max(ticks, 30); tick++) {
        when_moving(scene, HERO_HUNTER, tick >= ticks ? NORTH : STILL);
        when_ticks_pass(scene, 1);
        when_moving(scene, HERO_WARRIOR, the_hero(scene, HERO_WARRIOR)->shielded ? NORTH : SOUTH);
    }
}

static void out_late_in_the_reload(void **state)
{
    when_the_hunter_follows_a_draw(*state, 22);
    then_soon_told(*state, CAUSE_RELOADED,
                   "The Hunter was seen with only 0.3 s left of an archer's reload; nobody killed "
                   "it in time.");
}

static void out_after_the_reload(void **state)
{
    when_the_hunter_follows_a_draw(*state, 64);
    then_soon_told(*state, CAUSE_RELOADED,
                   "The Hunter stepped out 0.4 s after an archer had reloaded from its "
                   "shot at the Warrior.");
}

static void the_warrior_stays_for_a_second_arrow(void **state)
{
    given_a_corner(*state, HERO_WARRIOR, ALERT_READY);
    when_moving(*state, HERO_WARRIOR, NORTH);
    then_soon_told(*state, CAUSE_SHIELD_LOST,
                   "The Warrior drew an archer's arrow, and had no shield for its next, 0.7 s "
                   "later; nobody killed it in time.");
}

static void cover_is_no_help_once_seen(void **state)
{
    given_a_corner(*state, HERO_HUNTER, ALERT_GUARD);
    when_walking(*state, HERO_HUNTER, NORTH, 30);
    when_moving(*state, HERO_HUNTER, SOUTH);
    then_soon_told(*state, CAUSE_BADGE,
                   "An archer shot the Hunter when its 1.05 s badge ran out; nobody killed it, and "
                   "cover is no help once it has seen you.");
}

/* All are in sight from tick 1, so a ? badge runs out on tick 46. */
static void a_badge_runs_out_before_the_kill(void **state)
{
    given(*state, HERO_MAGE,
          "#######\n"
          "#M..Ra#\n"
          "#######\n");
    when_ticks_pass(*state, 63 + 18);
    when_attacking(*state, HERO_ROGUE, vec2(5.5, 1.5));
    then_soon_told(*state, CAUSE_BADGE,
                   "An archer shot the Mage when its 1.05 s badge ran out; the Rogue killed the "
                   "archer 0.3 s too late.");
}

/* The fireball needs 48 ticks for 9.6 tiles, and is loosed 24 before the badge runs out. */
static void a_badge_runs_out_with_the_shot_in_the_air(void **state)
{
    given(*state, HERO_MAGE,
          "#############\n"
          "#M.........a#\n"
          "#############\n");
    when_ticks_pass(*state, 39);
    when_attacking(*state, HERO_MAGE, vec2(11.5, 1.5));
    then_soon_told(*state, CAUSE_BADGE,
                   "An archer shot the Mage when its 1.05 s badge ran out; the Mage's shot was 0.4 "
                   "s from landing.");
}

static void a_shot_through_a_slit(void **state)
{
    given(*state, HERO_HUNTER,
          "############\n"
          "#..........#\n"
          "#H........A#\n"
          "#..........#\n"
          "############\n");
    given_prop(*state, "crate", vec2(2.6, 1.95));
    given_prop(*state, "crate", vec2(2.6, 3.05));
    when_attacking(*state, HERO_HUNTER, vec2(10.5, 2.5));
    then_soon_told(*state, CAUSE_GIVEN_AWAY,
                   "A shot gave the Hunter away to an archer that was loaded, and so fired first.");
}

static void a_door_opens_on_an_archer(void **state)
{
    Scene *scene = *state;
    given(scene, HERO_MAGE, "##########\n#.M..D..A#\n##########\n");
    when_moving(scene, HERO_MAGE, EAST);
    then_soon_told(scene, CAUSE_SEEN,
                   "The Mage opened a door in sight of an archer that was ready, with nobody "
                   "drawing its arrow.");
}

static void a_stab_reveals_the_rogue(void **state)
{
    for (AlertLevel alert = ALERT_READY; alert <= ALERT_GUARD; alert++) {
        Scene *scene = *state;
        given(scene, HERO_ROGUE,
              "########\n"
              "#xR...A#\n"
              "########\n");
        scene->room->enemies[1].alert = alert;
        when_ticks_pass(scene, 5);
        when_attacking(scene, HERO_ROGUE, vec2(1.5, 1.5));
        then_soon_told(scene, CAUSE_REVEALED,
                       alert == ALERT_READY ? "A stab revealed the Rogue in sight of an archer "
                                              "that was ready, with nobody drawing its arrow."
                                            : "A stab revealed the Rogue, and an archer's badge "
                                              "ran out 1.05 s later; nobody killed it in time.");
    }
}

/* A swordsman beside a hero strikes on tick 21, and again on tick 71. */
static void a_swordsman_strikes(void **state)
{
    given(*state, HERO_MAGE, "####\n#MS#\n####\n");
    then_soon_told(*state, CAUSE_MELEE,
                   "A swordsman's falchion struck the Mage after a 0.5 s wind-up; back away while "
                   "it winds up.");
    given(*state, HERO_WARRIOR, "####\n#WS#\n####\n");
    then_soon_told(*state, CAUSE_SHIELD_LOST,
                   "The Warrior lost the shield 1 s before a swordsman's falchion struck.");
    given(*state, HERO_MAGE, "####\n#Ms#\n####\n");
    then_soon_told(
        *state, CAUSE_BADGE,
        "A swordsman struck the Mage 0.5 s after its badge ran out; back away while it winds up.");
}

static void a_parry_comes_too_early(void **state)
{
    given(*state, HERO_WARRIOR, "####\n#WS#\n####\n");
    when_ticks_pass(*state, 95 - 12 - 12);
    when_pressing(*state, HERO_WARRIOR, BUTTON_GUARD);
    when_ticks_pass(*state, SECOND);
    then_told(*state, CAUSE_EARLY_PARRY,
              "The Warrior parried 0.2 s too early for a swordsman's falchion.");
}

static void a_stab_roots_the_rogue(void **state)
{
    given(*state, HERO_ROGUE, "#####\n#xRS#\n#####\n");
    the_weapon(*state, "falchion")->windup_ticks = 20; /* sooner than a stab is over */
    when_attacking(*state, HERO_ROGUE, vec2(1.5, 1.5));
    then_soon_told(
        *state, CAUSE_HELD,
        "A stab had rooted the Rogue for 0.2 s more when a swordsman's falchion struck.");
}

/* Each is the wind-up, and then the flight over 5.6 tiles. */
static void shots_that_can_be_dodged(void **state)
{
    given(*state, HERO_MAGE, "#########\n#M.....X#\n#########\n");
    then_soon_told(*state, CAUSE_SHOT,
                   "A crossbowman's bolt hit the Mage 1 s after it was aimed; it flies straight, "
                   "and can be dodged.");
    given(*state, HERO_MAGE, "#########\n#M.....Z#\n#########\n");
    then_soon_told(*state, CAUSE_SHOT,
                   "A sorcerer's hex hit the Mage 1.5 s after it was aimed; it flies straight, and "
                   "can be dodged.");
    given(*state, HERO_MAGE, "#########\n#M.....B#\n#########\n");
    then_soon_told(*state, CAUSE_SHOT,
                   "A bombard's ball homed in on the Mage for 1.1 s; cover stops it.");
}

/* It bursts at 0.9 tiles, and reaches 2. */
static void a_sapper_charges(void **state)
{
    given(*state, HERO_MAGE, "#########\n#M...V#x#\n#########\n");
    then_soon_told(*state, CAUSE_BLAST,
                   "A sapper charged and blew up the Mage, who was 0.2 s from getting clear; kill "
                   "it before it comes close.");
}

/* The Mage is 1 tile from the keg, whose blast reaches 2.8. */
static void a_bell_cuts_a_badge_short(void **state)
{
    Scene *scene = *state;
    given(scene, HERO_HUNTER,
          "#########\n"
          "#H~..S..#\n"
          "#########\n");
    given_enemy(scene, "archer", vec2(4.5, 1.5), ALERT_ASLEEP);
    given_prop(scene, "bell", vec2(6.5, 1.5));
    scene->room->enemies[0].bell = actor_prop(0);
    then_soon_told(scene, CAUSE_BELL,
                   "A swordsman rang the bell, which made the whole garrison ready; an archer "
                   "killed the Hunter 0.02 s later.");
}

static void a_sentry_walks_into_sight(void **state)
{
    Scene *scene = *state;
    given(scene, HERO_HUNTER,
          "#######\n"
          "#A....#\n"
          "#####.#\n"
          "#####H#\n"
          "#######\n");
    scene->room->enemies[0].round = (Round){1, {{5.5, 1.5}}, .pace = 3};
    when_pressing(scene, HERO_HUNTER, BUTTON_COUNTDOWN);
    then_soon_told(scene, CAUSE_SEEN,
                   "A sentry's round exposed the Hunter in sight of an archer that was ready, with "
                   "nobody drawing its arrow.");
}

static void a_keg_blows_up(void **state)
{
    given(*state, HERO_MAGE, "##############\n#H....k.kM#.x#\n##############\n");
    when_attacking(*state, HERO_HUNTER, vec2(6.5, 1.5));
    then_soon_told(*state, CAUSE_BLAST,
                   "The Mage was 0.3 s from getting clear of a keg that the Hunter set off.");
    given(*state, HERO_MAGE, "##############\n#Hn.....kM#.x#\n##############\n");
    when_walking(*state, HERO_HUNTER, EAST, 3);
    when_attacking(*state, HERO_HUNTER, vec2(8.5, 1.5));
    then_soon_told(*state, CAUSE_BLAST,
                   "The Mage was 0.3 s from getting clear of a keg that a cannon set off.");
}

static void a_pillar_falls(void **state)
{
    given(*state, HERO_HUNTER, "#############\n#M...p.H..#x#\n#############\n");
    when_attacking(*state, HERO_MAGE, vec2(5.5, 1.5));
    then_soon_told(*state, CAUSE_PILLAR,
                   "A pillar fell on the Hunter 0.6 s after the Mage toppled it; it falls away "
                   "from the blast.");
}

static void fire_burns_before_any_breach(void **state)
{
    given(*state, HERO_MAGE, "######\n#M*#x#\n######\n");
    when_moving(*state, HERO_MAGE, EAST);
    then_soon_told(*state, CAUSE_FIRE, "The Mage walked into fire, which kills at a touch.");
    assert_int_equal(debriefs[0].breach_tick, debriefs[0].recap.tick);
}

/* The spikes are up for 45 ticks, and five or six steps away. */
static void spikes_catch_the_early_and_the_late(void **state)
{
    static const struct {
        int ticks_after_rising;
        const char *text;
    } CASES[] = {
        {-20, "The spikes rose under the Mage; they stay down for only 1.25 s."},
        {12, "The Mage was on the spikes 0.2 s after they rose."},
        {33, "The Mage was on the spikes 0.2 s before they sank."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = *state;
        given(scene, HERO_MAGE, "######\n#M^#x#\n######\n");
        scene->room->starts[HERO_MAGE].x = 1.55;
        when_ticks_pass(scene, scene->rules->spike_down_ticks + CASES[i].ticks_after_rising - 5);
        when_moving(scene, HERO_MAGE, EAST);
        then_soon_told(scene, CAUSE_SPIKES, CASES[i].text);
    }
}

static void given_a_king_with(Scene *scene, const char *move)
{
    given(scene, HERO_MAGE, "#########\n#M.K#HWR#\n#########\n");
    const int weapon = (int)(the_weapon(scene, move) - scene->rules->weapons);
    scene->rules->phases[0].pools[RANGE_CLOSE] = (MovePool){{weapon}, {1}, 1};
}

static void the_king_strikes_and_then_cannot_be_beaten(void **state)
{
    given_a_king_with(*state, "royal_sword");
    then_soon_told(*state, CAUSE_MELEE,
                   "The King's royal sword struck the Mage after a 0.9 s wind-up; back away while "
                   "it winds up.");
    given_a_king_with(*state, "stamp");
    then_soon_told(*state, CAUSE_BLAST,
                   "The Mage was 0.08 s from getting clear of the King's stamp, which gives 1.1 s "
                   "of warning.");
    when_ticks_pass(*state, SECOND);
    assert_string_equal(
        debriefs[is_online].recaps.stall.recap.text,
        "This room can no longer be won: the King cannot be beaten without the Mage.");
}

static void given_a_mimic_with(Scene *scene, const char *move)
{
    given_hall(scene, hero_bit(HERO_MAGE), 100);
    given_shop_item(scene, "pick", HALL_SPOT, 60);
    given_keeper(scene, off_spot(1.6, 0), true);
    scene->stepped = note;
    MimicProfile *mimic = &scene->rules->gear.mimic;
    memset(mimic->meals, 0, sizeof mimic->meals);
    for (MoveRange range = 0; range < RANGE_COUNT; range++) {
        mimic->pools[range] =
            (MovePool){{(int)(the_weapon(scene, move) - scene->rules->weapons)}, {1}, 1};
    }
    when_attacking(scene, HERO_MAGE, off_spot(9, 0));
}

static void the_mimic_bites_and_answers_a_blow_on_its_guard(void **state)
{
    given_a_mimic_with(*state, "mimic_bite");
    then_soon_told(
        *state, CAUSE_MELEE,
        "The Mimic's bite struck the Mage after a 0.5 s wind-up; back away while it winds up.");
    given_a_mimic_with(*state, "mimic_parry");
    when_waiting_for(*state, EVENT_WOUND_UP);
    when_ticks_pass(*state, SECOND);
    when_attacking(*state, HERO_MAGE, off_spot(9, 0));
    then_soon_told(*state, CAUSE_COUNTER,
                   "The Mimic was struck on its guard, and its answer caught the Mage 0.5 s "
                   "later; hold back while it guards.");
}

static RecapCause stall_after(Scene *scene, int seconds)
{
    when_ticks_pass(scene, seconds * SECOND);
    assert_int_equal(debriefs[is_online].recaps.stall.recap.cause,
                     debriefs[0].recaps.stall.recap.cause);
    return debriefs[0].recaps.stall.recap.cause;
}

static void survivors_who_hide_have_stalled_until_they_ping_or_move(void **state)
{
    given_a_corner(*state, HERO_HUNTER, ALERT_READY);
    when_moving(*state, HERO_HUNTER, NORTH);
    assert_int_equal(stall_after(*state, 4), CAUSE_NONE);
    assert_int_equal(stall_after(*state, 1), CAUSE_STALL);
    assert_string_equal(
        debriefs[0].recaps.stall.recap.text,
        "The attack has stalled with 1 enemy left: nobody has made a move for 4 s.");
    assert_int_equal(debriefs[0].recap.cause, CAUSE_SEEN);
    when_pressing(*state, HERO_WARRIOR, BUTTON_PING);
    assert_int_equal(stall_after(*state, 1), CAUSE_NONE);
    for (int second = 1; second < 10; second++) {
        when_attacking(*state, HERO_WARRIOR, vec2(0, 9));
        assert_int_equal(stall_after(*state, 1), second < 7 ? CAUSE_NONE : CAUSE_STALL);
    }
}

static void planning_is_no_stall(void **state)
{
    given_a_corner(*state, HERO_HUNTER, ALERT_READY);
    assert_int_equal(stall_after(*state, 60), CAUSE_NONE);
    when_pressing(*state, HERO_WARRIOR, BUTTON_COUNTDOWN);
    assert_int_equal(stall_after(*state, 60), CAUSE_LULL);
}

static bool is_a_dead_end(Scene *scene, HeroSet fallen, const char *middle_row)
{
    given_room(scene, phrase("#############\n%s\n#############\n", middle_row).text);
    scene->fallen = fallen;
    return dead_end_here(the_world(scene)).text[0] != '\0';
}

static void a_dead_end_is_claimed_only_when_it_is_certain(void **state)
{
    const HeroSet warrior = hero_bit(HERO_WARRIOR);
    const HeroSet hunter = hero_bit(HERO_HUNTER);
    assert_true(is_a_dead_end(*state, warrior, "#HW.D......A#"));
    assert_false(is_a_dead_end(*state, warrior, "#HW.D......a#"));
    assert_false(is_a_dead_end(*state, warrior, "#HW.D.....kA#"));
    assert_false(is_a_dead_end(*state, warrior, "#HW.D.....tA#"));
    assert_false(is_a_dead_end(*state, warrior, "#HW.D.....VA#"));
    assert_false(is_a_dead_end(*state, warrior, "#HWMD......A#"));
    assert_false(is_a_dead_end(*state, hunter, "#HW.D......A#"));
    assert_true(is_a_dead_end(*state, hunter, "#HW.D...~~~a#"));
    assert_false(is_a_dead_end(*state, hunter, "#HW.D.....~a#"));
    assert_false(is_a_dead_end(*state, hunter, "#HW.D...~~~Z#"));
}

static void a_set_is_lost_once_its_king_lacks_a_class(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#########\n#MHWR#.K#\n#########\n");
    scene->fallen = hero_bit(HERO_ROGUE);
    const RoomSet set = {.count = 3, .rooms = {NULL, NULL, scene->room}};
    assert_string_equal(dead_end_ahead(the_world(scene), &set, &(Run){.room = 1}).text,
                        "in room 3, the King cannot be beaten without the Rogue");
    assert_string_equal(
        dead_end_ahead(the_world(scene), &set, &(Run){.room = 1, .room_checkpoints = true}).text,
        "");
}

int main(void)
{
    const struct CMUnitTest anywhere[] = {
        SCENARIO(seen_with_nobody_drawing),
        SCENARIO(out_before_the_draw),
        SCENARIO(out_together_with_the_warrior),
        SCENARIO(out_late_in_the_reload),
        SCENARIO(out_after_the_reload),
        SCENARIO(the_warrior_stays_for_a_second_arrow),
        SCENARIO(cover_is_no_help_once_seen),
        SCENARIO(a_badge_runs_out_before_the_kill),
        SCENARIO(a_badge_runs_out_with_the_shot_in_the_air),
        SCENARIO(a_shot_through_a_slit),
        SCENARIO(a_door_opens_on_an_archer),
        SCENARIO(a_stab_reveals_the_rogue),
        SCENARIO(a_swordsman_strikes),
        SCENARIO(a_parry_comes_too_early),
        SCENARIO(a_stab_roots_the_rogue),
        SCENARIO(shots_that_can_be_dodged),
        SCENARIO(a_sapper_charges),
        SCENARIO(a_keg_blows_up),
        SCENARIO(a_pillar_falls),
        SCENARIO(fire_burns_before_any_breach),
        SCENARIO(spikes_catch_the_early_and_the_late),
        SCENARIO(the_king_strikes_and_then_cannot_be_beaten),
        SCENARIO(survivors_who_hide_have_stalled_until_they_ping_or_move),
        SCENARIO(planning_is_no_stall),
    };
    const struct CMUnitTest offline[] = {
        SCENARIO(the_mimic_bites_and_answers_a_blow_on_its_guard),
        SCENARIO(a_bell_cuts_a_badge_short),
        SCENARIO(a_sentry_walks_into_sight),
        SCENARIO(a_dead_end_is_claimed_only_when_it_is_certain),
        SCENARIO(a_set_is_lost_once_its_king_lacks_a_class),
    };
    const int failures =
        cmocka_run_group_tests(anywhere, NULL, NULL) + cmocka_run_group_tests(offline, NULL, NULL);
    is_online = true;
    return failures + cmocka_run_group_tests_name("online", anywhere, NULL, NULL);
}
