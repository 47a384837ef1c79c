#include "app/rig.h"
#include "base/random.h"
#include "base/text.h"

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

    rig_choose(rig, "Guard");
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
        ON_THE_RIG(the_left_trigger_is_bound_with_a_button_or_else_when_let_go),
        ON_THE_RIG(older_settings_keep_every_binding_and_leave_gear_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
