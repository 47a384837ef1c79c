/* What the training yard says, and to whom. */
#include "app/guidance/hint_words.h"
#include "app/guidance/lessons.h"
#include "app/rig.h"

enum { CORNER = 4, PLATE = 6, ON_GO = 8, PATIENCE_TICKS = 10 * TICKS_PER_SECOND };

static void then_it_reads(const Rig *rig, const HudDef *hud, const char *expected)
{
    char text[ROOM_HINT_SIZE];
    hint_in_words(rig->app, hud, "{hunter} press {attack}.", text, sizeof text);
    assert_string_equal(text, expected);
}

static void a_hint_addresses_whoever_has_the_hero(void **state)
{
    Rig *rig = *state;
    HudDef hud = {0};
    rig_play(rig, "door.json", HERO_HUNTER);
    then_it_reads(rig, &hud, "As the Hunter, press [Left click].");
    rig->app->locals.players[0].hero = HERO_MAGE;
    then_it_reads(rig, &hud, "Press [Tab] until you are the Hunter, and press [Left click].");

    hud.players[HERO_MAGE] = phrase("Ben");
    hud.players[HERO_ROGUE] = phrase("Ann");
    then_it_reads(rig, &hud,
                  "One of you, press [Tab] until you are the Hunter, and press [Left click].");
    hud.players[HERO_HUNTER] = phrase("Cy");
    then_it_reads(rig, &hud, "Cy, as the Hunter, press [Left click].");

    rig_tap_key(rig, SDL_SCANCODE_V);
    rig_plug(rig, 0);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_START);
    rig->app->locals.players[1].hero = HERO_HUNTER;
    rig_tap_key(rig, SDL_SCANCODE_V);
    then_it_reads(rig, &(HudDef){0}, "Player 2, as the Hunter, press [RT].");
}

static void given_the_yard(Rig *rig, int room, HeroClass hero)
{
    rig->app->locals.players[0].hero = hero;
    play_start_set(rig->app, rig->app->campaign.sets[0]);
    rig_wait(rig, 1);
    AttemptDef def = rig_game(rig)->play.def;
    def.run.room = room;
    game_send(rig_game(rig), def);
    rig_wait(rig, 2);
}

static void until_it_says(Rig *rig, const char *words)
{
    for (int ticks = 0; strstr(lesson_for(rig->app, rig->app->play), words) == NULL; ticks += 10) {
        assert_in_range(ticks, 0, PATIENCE_TICKS);
        rig_wait(rig, 10);
    }
}

static void a_death_teaches_that_the_dead_stay_dead(void **state)
{
    Rig *rig = *state;
    given_the_yard(rig, CORNER, HERO_HUNTER);
    assert_string_equal(lesson_for(rig->app, rig->app->play), "");
    rig_key(SDL_SCANCODE_D, true);
    until_it_says(rig, "The dead stay dead");
    rig_tap_key(rig, SDL_SCANCODE_R);
    assert_string_equal(lesson_for(rig->app, rig->app->play), "");
}

static void the_knight_teaches_the_parry_and_then_the_heavy_blow(void **state)
{
    Rig *rig = *state;
    given_the_yard(rig, PLATE, HERO_WARRIOR);
    const World *world = rig_world(rig);
    const Enemy *knight = &world->enemies[1];
    rig_key(SDL_SCANCODE_D, true);
    until_it_says(rig, "{guard}");
    rig_key(SDL_SCANCODE_D, false);
    while (!enemy_is_winding_up(knight) || knight->windup.release_tick > world->tick + 8) {
        assert_in_range(world->tick, 0, PATIENCE_TICKS);
        rig_wait(rig, 4);
    }
    rig_tap_key(rig, SDL_SCANCODE_Q);
    until_it_says(rig, "{heavy}");
    assert_true(world->heroes[HERO_WARRIOR].shielded);
}

static void the_last_plan_is_rehearsed_before_the_count(void **state)
{
    Rig *rig = *state;
    given_the_yard(rig, ON_GO, HERO_WARRIOR);
    orders_toggle_target(&match_plan(rig_match(rig))->orders[HERO_HUNTER], actor_enemy(0));
    orders_toggle_target(&match_plan(rig_match(rig))->orders[HERO_MAGE], actor_enemy(1));
    until_it_says(rig, "{rehearse}");
    rig_key(SDL_SCANCODE_F, true);
    until_it_says(rig, "{countdown}");
    rig_key(SDL_SCANCODE_F, false);
    rig_wait(rig, 2);
    rig_tap_key(rig, SDL_SCANCODE_SPACE);
    until_it_says(rig, "the dead stay dead");
    assert_int_equal(rig_world(rig)->outcome, OUTCOME_CLEARED);
}

static void a_player_who_finished_a_shorter_yard_is_not_sent_back(void **state)
{
    App *app = ((Rig *)*state)->app;
    progress_reach(&app->profile.progress, "training", 7);
    progress_finish(&app->profile.progress, "training", 1, false);
    assert_int_equal(progress_next(&app->profile.progress, &app->campaign),
                     app->campaign.first_set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(a_hint_addresses_whoever_has_the_hero),
        ON_THE_RIG(a_death_teaches_that_the_dead_stay_dead),
        ON_THE_RIG(the_knight_teaches_the_parry_and_then_the_heavy_blow),
        ON_THE_RIG(the_last_plan_is_rehearsed_before_the_count),
        ON_THE_RIG(a_player_who_finished_a_shorter_yard_is_not_sent_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
