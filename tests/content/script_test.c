#include "content/script.h"

#include "base/random.h"
#include "support/check.h"

static Error parse(Script *script, const char *text)
{
    Error err = {""};
    Source source = source_from("s.json", text, strlen(text));
    script_parse(script, &source, NULL, &err);
    source_free(&source);
    return err;
}

static void steps_hold_their_input_and_the_aim_is_kept(void **state)
{
    Script script;
    parse(&script, "{\"format\": 1, \"mage\": [], \"Hunter\": [{\"ticks\": 2, \"move\": [30, 40], "
                   "\"aim\": [9.5, 2.5]}, {\"ticks\": 1, \"attack\": true}]}");
    const Track *track = &script.tracks[HERO_HUNTER];
    assert_int_equal(script.party, hero_bit(HERO_MAGE) | hero_bit(HERO_HUNTER));
    assert_int_equal(script_length(&script), 3);
    assert_int_equal(track_command(track, 2).move_x, 60);
    assert_int_equal(track_command(track, 2).buttons, 0);
    assert_int_equal(track_command(track, 3).move_x, 0);
    assert_int_equal(track_command(track, 3).buttons, button_bit(BUTTON_ATTACK));
    assert_int_equal(track_command(track, 4).buttons, 0);
    assert_int_equal(track_command(track, 4).aim_x, 19 * AIM_STEPS / 2);
    script_free(&script);
}

static void each_fault_names_the_file_the_place_and_the_cause(void **state)
{
    static const char *const FAULTS[][2] = {
        {"", "s.json: line 1, column 1: not valid JSON"},
        {"[]", "s.json: expected an object"},
        {"{\"format\": 1, \"wizard\": []}", "s.json: wizard: unknown class"},
        {"{\"format\": 1, \"mage\": [{}]}", "mage[0].ticks: missing"},
        {"{\"format\": 1, \"mage\": [{\"ticks\": -1}]}", "mage[0].ticks: -1 is outside"},
        {"{\"format\": 1, \"mage\": [{\"ticks\": 1.5}]}", "mage[0].ticks: expected a whole"},
        {"{\"format\": 1, \"mage\": [{\"ticks\": 1, \"ping\": 1}]}", "ping: expected true or"},
        {"{\"format\": 1, \"mage\": [{\"ticks\": 5e6}, {\"ticks\": 5e6}]}", "mage[1]: runs past"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        Script script;
        const Error err = parse(&script, FAULTS[i][0]);
        assert_contains(err.text, FAULTS[i][1]);
        assert_int_equal(script.party, 0);
    }
}

static void any_commands_survive_saving_and_loading(void **state)
{
    Random random = {11};
    Script saved = {.party = hero_bit(HERO_ROGUE)};
    for (int i = 0; i < 3000; i++) {
        Command command = {.buttons = (Buttons)random_int(&random, 0, (1 << BUTTON_COUNT) - 1)};
        const Vec2 direction = vec2_from_degrees(random_real(&random, 0, 360));
        command_set_move(&command, vec2_scale(direction, random_real(&random, 0, 1.2)));
        if (random_chance(&random, 0.8)) {
            command_set_aim(&command, vec2_scale(direction, random_real(&random, 0, 300)));
        }
        track_append(&saved.tracks[HERO_ROGUE], &command, random_int(&random, 1, 3));
    }
    Script loaded = {0};
    Error err;
    assert_true(script_save(&saved, "round-trip.json", &err));
    assert_true(script_load(&loaded, "round-trip.json", NULL, &err));
    for (int tick = 1; tick <= script_length(&saved) + 1; tick++) {
        const Command expected = track_command(&saved.tracks[HERO_ROGUE], tick);
        const Command found = track_command(&loaded.tracks[HERO_ROGUE], tick);
        assert_true(command_same(&found, &expected));
    }
    script_free(&saved);
    script_free(&loaded);
}

static void a_track_can_be_cut_in_the_middle_of_a_step(void **state)
{
    Track track = {0};
    track_append(&track, &(Command){.move_x = 1}, 10);
    track_append(&track, &(Command){.move_x = 2}, 10);
    track_cut(&track, 4);
    assert_int_equal(track_length(&track), 4);
    assert_int_equal(track_command(&track, 5).move_x, 0);
    track_free(&track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_hold_their_input_and_the_aim_is_kept),
        cmocka_unit_test(each_fault_names_the_file_the_place_and_the_cause),
        cmocka_unit_test(any_commands_survive_saving_and_loading),
        cmocka_unit_test(a_track_can_be_cut_in_the_middle_of_a_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
