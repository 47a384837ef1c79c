#include "app/play/hud.h"
#include "app/rig.h"
#include "base/random.h"
#include "base/text.h"
#include "sim/loot/gear.h"

#define SHOP "../render/shop.json"

enum { FREE_PASS = 2 }; /* among its shop items */

static const char *wielded(const Rig *rig)
{
    return item_of(rig_world(rig), gear_wielded(rig_world(rig), HERO_WARRIOR))->name;
}

static bool is_prompted(const Rig *rig, Action action)
{
    const Prompts prompts = prompts_for_set(rig->app, rig_match(rig), hero_bit(HERO_WARRIOR));
    for (int i = 0; i < prompts.count; i++) {
        if (prompts.items[i].action == action) {
            return true;
        }
    }
    return false;
}

static void given_a_pad_in(Rig *rig, const char *room)
{
    rig_play(rig, room, HERO_WARRIOR);
    rig_plug(rig, 0);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_START);
}

/* Smoke is of no use until there is someone to hide from. */
static void when_the_mimic_wakes(Rig *rig, int device)
{
    rig->app->devices.all[device].presses[ACTION_ATTACK] = 1;
    rig_wait(rig, 3);
    assert_int_equal(rig_world(rig)->enemies_left, 1);
}

static void when_chording(Rig *rig, SDL_GameControllerButton button)
{
    rig_trigger(rig, 0, SDL_CONTROLLER_AXIS_TRIGGERLEFT, true);
    rig_wait(rig, 2);
    rig_tap_button(rig, 0, button);
    rig_trigger(rig, 0, SDL_CONTROLLER_AXIS_TRIGGERLEFT, false);
    rig_wait(rig, 2);
}

static void the_keys_swap_and_use_and_are_prompted_while_they_would(void **state)
{
    Rig *rig = *state;
    rig_play(rig, SHOP, HERO_WARRIOR);
    assert_true(is_prompted(rig, ACTION_SWAP_WEAPON));
    assert_true(is_prompted(rig, ACTION_USE));
    rig_tap_key(rig, SDL_SCANCODE_T);
    assert_string_equal(wielded(rig), "pick");
    when_the_mimic_wakes(rig, KEYBOARD);
    rig_tap_key(rig, SDL_SCANCODE_LSHIFT);
    assert_true(rig_world(rig)->heroes[HERO_WARRIOR].hidden);
    assert_false(is_prompted(rig, ACTION_USE));
}

static void a_room_with_gear_offers_a_restart_and_an_expedition_does_not(void **state)
{
    Rig *rig = *state;
    rig_play(rig, SHOP, HERO_WARRIOR);
    assert_true(is_prompted(rig, ACTION_RESET));
    rig_relaunch(rig);
    rig_choose(rig, "Expedition");
    rig_choose(rig, "New castle");
    assert_false(is_prompted(rig, ACTION_RESET));
}

static void a_chord_neither_pings_nor_does_what_its_button_would(void **state)
{
    Rig *rig = *state;
    given_a_pad_in(rig, SHOP);
    when_chording(rig, SDL_CONTROLLER_BUTTON_X);
    assert_string_equal(wielded(rig), "pick");
    when_the_mimic_wakes(rig, KEYBOARD + 1);
    when_chording(rig, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_true(rig_world(rig)->heroes[HERO_WARRIOR].hidden);
    assert_int_equal(local_players_heroes(&rig->app->locals), hero_bit(HERO_WARRIOR));
    assert_int_equal(rig_world(rig)->heroes[HERO_WARRIOR].attack_tick, 0);
    assert_int_equal(rig_world(rig)->heroes[HERO_WARRIOR].held, 0);
    assert_false(hero_in(rig_world(rig)->pings.spotted, HERO_WARRIOR));
}

static void without_gear_a_chord_is_its_plain_button(void **state)
{
    Rig *rig = *state;
    given_a_pad_in(rig, "door.json");
    when_chording(rig, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(local_players_heroes(&rig->app->locals), hero_bit(HERO_ROGUE));
}

static void what_is_free_is_named_until_it_is_taken(void **state)
{
    Rig *rig = *state;
    rig_play(rig, SHOP, HERO_WARRIOR);
    assert_contains(prompts_for_set(rig->app, rig_match(rig), ALL_HEROES).lead.text, "Red Pass");
    rig_match(rig)->world->loot.shop_items[FREE_PASS] = SHOP_ITEM_SOLD;
    assert_contains(prompts_for_set(rig->app, rig_match(rig), ALL_HEROES).lead.text, "vote");
}

static void walking_up_to_a_gate_says_what_its_gift_does(void **state)
{
    Rig *rig = *state;
    rig_play(rig, SHOP, HERO_WARRIOR);
    rig_match(rig)->world->loot.shop_items[FREE_PASS] = SHOP_ITEM_SOLD;
    assert_contains(prompts_for_set(rig->app, rig_match(rig), ALL_HEROES).lead.text, "vote");
    rig_key(SDL_SCANCODE_D, true);
    rig_wait(rig, 45);
    assert_contains(prompts_for_set(rig->app, rig_match(rig), ALL_HEROES).lead.text,
                    "Blue Pass: Opens");
}

static void the_left_trigger_is_bound_with_a_button_or_else_when_let_go(void **state)
{
    Rig *rig = *state;
    rig_plug(rig, rig->hands = 0);
    rig_choose(rig, "Settings");
    rig_choose(rig, "Gamepad");
    rig_choose(rig, "Swap weapon");
    rig_trigger(rig, 0, SDL_CONTROLLER_AXIS_TRIGGERLEFT, true);
    rig_wait(rig, 2);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_Y);
    rig_trigger(rig, 0, SDL_CONTROLLER_AXIS_TRIGGERLEFT, false);
    rig_wait(rig, 2);
    assert_string_equal(app_key_name(rig->app, 1, ACTION_SWAP_WEAPON).text, "LT+Y");

    rig_choose(rig, "Parry");
    rig_trigger(rig, 0, SDL_CONTROLLER_AXIS_TRIGGERLEFT, true);
    rig_wait(rig, 2);
    rig_trigger(rig, 0, SDL_CONTROLLER_AXIS_TRIGGERLEFT, false);
    rig_wait(rig, 2);
    assert_string_equal(app_key_name(rig->app, 1, ACTION_GUARD).text, "LT");
}

static void assert_none_shared(const Control controls[ACTION_COUNT])
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Action other = 0; other < action && controls[action] != CONTROL_NONE; other++) {
            assert_int_not_equal(controls[other], controls[action]);
        }
    }
}

/* As the first release wrote it: every action but the two for gear. */
static void given_settings_without_gear(const char *path, const Bindings *bindings)
{
    char text[4096] = "{\"format\": 1";
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        text_append(text, sizeof text, scheme == SCHEME_PAD ? ", \"pad\": " : ", \"keyboard\": ");
        for (Action action = 0; action < ACTION_COUNT; action++) {
            const Phrase member =
                phrase("%s\"%s\": \"%s\"", action == 0 ? "{" : ", ", ACTIONS[action].key,
                       control_id(bindings->controls[scheme][action]).text);
            text_append(text, sizeof text, action_needs_gear(action) ? "" : member.text);
        }
        text_append(text, sizeof text, "}");
    }
    text_append(text, sizeof text, "}");
    Error err;
    assert_true(file_write(path, text, strlen(text), &err));
}

static void older_settings_keep_every_binding_and_leave_gear_its_own(void **state)
{
    const Rig *rig = *state;
    const Path path = path_join(rig->app->profile.folder.text, "settings.json");
    Random random = {1};
    for (int round = 0; round < 40; round++) {
        Bindings old = bindings_default();
        for (int change = 0; change < round; change++) {
            const Action action = (Action)random_int(&random, 0, ACTION_COUNT - 1);
            const Action donor = (Action)random_int(&random, ACTION_ATTACK, ACTION_LATER);
            const Action key = change < 2 ? (Action)(ACTION_SWAP_WEAPON + change) : donor;
            if (!action_needs_gear(action)) {
                bindings_set(&old, SCHEME_KEYBOARD, action, ACTIONS[key].defaults[SCHEME_KEYBOARD]);
            }
            if (!action_needs_gear(action) && !action_needs_gear(donor)) {
                bindings_set(&old, SCHEME_PAD, action, ACTIONS[donor].defaults[SCHEME_PAD]);
            }
        }
        given_settings_without_gear(path.text, &old);
        Settings settings;
        Error err;
        assert_true(settings_load(&settings, path.text, NULL, &err));
        for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
            const Control *controls = settings.bindings.controls[scheme];
            assert_none_shared(controls);
            for (Action action = 0; action < ACTION_COUNT; action++) {
                assert_true(action_needs_gear(action)
                                ? controls[action] != CONTROL_NONE
                                : controls[action] == old.controls[scheme][action]);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(the_keys_swap_and_use_and_are_prompted_while_they_would),
        ON_THE_RIG(a_room_with_gear_offers_a_restart_and_an_expedition_does_not),
        ON_THE_RIG(a_chord_neither_pings_nor_does_what_its_button_would),
        ON_THE_RIG(without_gear_a_chord_is_its_plain_button),
        ON_THE_RIG(what_is_free_is_named_until_it_is_taken),
        ON_THE_RIG(walking_up_to_a_gate_says_what_its_gift_does),
        ON_THE_RIG(the_left_trigger_is_bound_with_a_button_or_else_when_let_go),
        ON_THE_RIG(older_settings_keep_every_binding_and_leave_gear_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
