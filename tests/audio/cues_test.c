#include "audio/cues.h"

#include "audio/mood.h"
#include "audio/stage.h"
#include "base/maths.h"
#include "base/text.h"
#include "sim/actors/boss.h"

static bool is_a_sound(const char *name)
{
    Path path;
    text_format(path.text, sizeof path.text, SOURCE_DIR "/assets/sounds/%s.ogg", name);
    return file_exists(path.text);
}

/* Returns how many it has. */
static int assert_event_has_its_sounds(Stage *stage, Event event)
{
    stage_event(stage, event);
    const SoundCueList cues = cues_of_step(stage->world);
    for (int i = 0; i < cues.count; i++) {
        if (!is_a_sound(cues.items[i].sound) && !is_a_sound(cues.items[i].fallback)) {
            fail_msg("there is no assets/sounds/%s.ogg", cues.items[i].sound);
        }
    }
    return cues.count;
}

static bool is_meant_to_be_silent(EventKind kind)
{
    return kind == EVENT_INTERRUPTED || kind == EVENT_DENTED || kind == EVENT_LIT ||
           kind == EVENT_DISCARDED;
}

static void every_sound_named_by_the_code_or_the_rules_exists(void **state)
{
    Stage *stage = *state;
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        int sounds = 0;
        for (ActorKind who = 0; who < ACTOR_KIND_COUNT; who++) {
            for (int weapon = 0; weapon < stage->book->rules.weapon_count; weapon++) {
                sounds += assert_event_has_its_sounds(
                    stage,
                    (Event){kind, .who.kind = who, .weapon = weapon, .value = 1 + weapon % 3});
            }
        }
        assert_int_equal(sounds == 0, is_meant_to_be_silent(kind));
    }
    for (UiSound sound = 0; sound < UI_SOUND_COUNT; sound++) {
        assert_true(is_a_sound(cue_ui_sound(sound)));
    }
}

static void a_weapon_names_its_sounds_and_is_heard_where_it_is_held(void **state)
{
    Stage *stage = *state;
    text_copy(stage->book->rules.weapons[0].sound, NAME_SIZE, "flail");

    stage_event(stage, (Event){EVENT_ATTACKED, .weapon = 0, .from = {2, 2}, .at = {9, 2}});
    SoundCueList cues = cues_of_step(stage->world);
    assert_string_equal(cues.items[0].sound, "flail");
    assert_near(cues.items[0].x, 2, 0);

    stage_event(stage, (Event){EVENT_WOUND_UP, .who = actor_hero(HERO_MAGE), .weapon = 0});
    cues = cues_of_step(stage->world);
    assert_string_equal(cues.items[0].sound, "flail_windup");
    assert_string_equal(cues.items[0].fallback, "windup");
}

static const SoundCue *cue_named(const SoundCueList *cues, const char *sound)
{
    for (int i = 0; i < cues->count; i++) {
        if (strcmp(cues->items[i].sound, sound) == 0) {
            return &cues->items[i];
        }
    }
    return NULL;
}

static void six_deaths_at_once_are_one_sound_from_their_midst(void **state)
{
    Stage *stage = *state;
    while (stage_step(stage)) {
    }
    const SoundCueList cues = cues_of_step(stage->world);
    const SoundCue *deaths = cue_named(&cues, "enemy_death");
    assert_non_null(deaths);
    assert_int_equal(deaths->sources, 6);
    assert_near(deaths->x, 12.95, 0.01);

    const SoundCue *way_out = cue_named(&cues, "exit_open");
    assert_non_null(way_out);
    assert_near(way_out->x, 15.5, 0);
}

/* Returns the semitones of the streak's note, or -1 if there is none. */
static int note_of_kill(Stage *stage, int enemy, int tick)
{
    World *world = stage->world;
    world->tick = tick;
    world->enemies[enemy].state = ENEMY_DEAD;
    world->enemies[enemy].death.tick = tick;
    stage_event(stage, (Event){EVENT_DIED, .who = actor_enemy(enemy)});
    const SoundCueList cues = cues_of_step(world);
    assert_non_null(cue_named(&cues, "kill_thump"));
    const SoundCue *note = cue_named(&cues, "kill_note");
    return note != NULL ? note->semitones : -1;
}

static void kills_in_quick_succession_climb_a_scale_and_a_pause_ends_it(void **state)
{
    assert_int_equal(note_of_kill(*state, 0, 100), -1);
    assert_int_equal(note_of_kill(*state, 1, 110), 0);
    assert_int_equal(note_of_kill(*state, 2, 125), 2);
    assert_int_equal(note_of_kill(*state, 3, 126), 5);
    assert_int_equal(note_of_kill(*state, 4, 142), -1);
    assert_int_equal(note_of_kill(*state, 5, 143), 0);
}

static bool is_heard(const Stage *stage, const char *sound)
{
    const SoundCueList cues = cues_of_step(stage->world);
    assert_true(is_a_sound(sound));
    return cue_named(&cues, sound) != NULL;
}

static void only_those_caught_off_guard_start_up(void **state)
{
    Stage *stage = *state;
    stage_event(stage, (Event){EVENT_ALERTED, .who = actor_enemy(0)});
    assert_true(is_heard(stage, "alert") && is_heard(stage, "startle_awake"));
    stage->world->enemies[0].alert = ALERT_UNAWARE;
    assert_true(is_heard(stage, "startle"));
    stage->world->enemies[0].alert = ALERT_READY;
    assert_int_equal(cues_of_step(stage->world).count, 1);
}

static void a_door_bursts_unless_the_rogue_opens_it_or_nobody_is_left(void **state)
{
    Stage *stage = *state;
    stage_event(stage, (Event){EVENT_DOOR_OPENED, .by = actor_hero(HERO_ROGUE)});
    assert_true(is_heard(stage, "door"));
    stage_event(stage, (Event){EVENT_DOOR_OPENED, .by = actor_hero(HERO_WARRIOR)});
    assert_true(is_heard(stage, "door_burst"));
    stage->world->enemies_left = 0;
    assert_true(is_heard(stage, "door"));
}

static void the_king_has_his_theme_a_sound_for_each_phase_and_a_fall_of_his_own(void **state)
{
    Stage *stage = *state;
    stage_change(stage, "tests/rooms/throne");
    int phases = 0;
    while (stage_step(stage)) {
        assert_int_equal(mood_theme_of(stage->world), MUSIC_KING);
        phases += is_heard(stage, "king_phase");
    }
    assert_true(phases >= 2);
    assert_true(is_heard(stage, "king_fall"));
    assert_false(is_heard(stage, "cleared"));
}

static void the_music_is_calm_while_the_king_rests(void **state)
{
    Stage *stage = *state;
    Error err;
    const Rules *rules = &stage->book->rules;
    Room *room = room_load(SOURCE_DIR "/rooms/campaign/10-throne/3-king.json", rules, NULL, &err);
    assert_non_null(room);
    World *world = world_create(&(WorldDef){rules, room, .party = ALL_HEROES});
    Enemy *king = &world->enemies[boss_find(world) - world->enemies];
    world->tick = world->breach_tick = 1;
    king->boss = (Boss){.phase = 1, .phase_tick = world->tick + rules->rest_ticks};
    assert_int_equal(mood_of(world).pace, PACE_CALM);
    world->tick = king->boss.phase_tick;
    assert_int_equal(mood_of(world).pace, PACE_BREACH);
    world_destroy(world);
    room_destroy(room);
}

static void each_stretch_of_the_castle_has_its_theme_and_an_expedition_its_own(void **state)
{
    static const struct {
        const char *look;
        MusicTheme theme;
    } ROOMS[] = {
        {"", MUSIC_WARD},         {"kitchens", MUSIC_WARD}, {"Cellar", MUSIC_DEPTHS},
        {"powder", MUSIC_DEPTHS}, {"chapel", MUSIC_HALLS},  {"throne", MUSIC_KING},
    };
    Stage *stage = *state;
    for (int i = 0; i < COUNT_OF(ROOMS); i++) {
        text_copy(stage->room->theme, NAME_SIZE, ROOMS[i].look);
        stage->room->has_inventory = false;
        assert_int_equal(mood_theme_of(stage->world), ROOMS[i].theme);
        stage->room->has_inventory = true;
        assert_int_equal(mood_theme_of(stage->world), MUSIC_EXPEDITION);
    }
}

static void the_music_hushes_for_the_count_and_breaks_loose_on_go(void **state)
{
    World *world = ((Stage *)*state)->world;
    assert_int_equal(mood_of(world).pace, PACE_CALM);
    const Command count = {.buttons = button_bit(BUTTON_COUNTDOWN)};
    world_step(world, &(TickInput){.commands[HERO_MAGE] = count});
    while (world->tick < world->go_tick) {
        assert_int_equal(mood_of(world).pace, PACE_SILENT);
        world_step(world, &(TickInput){0});
    }
    assert_int_equal(mood_of(world).pace, PACE_BREACH);

    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        world_step(world, &(TickInput){0});
    }
    assert_int_equal(mood_of(world).pace, PACE_CALM); /* nobody went */
}

static void without_a_count_it_runs_from_the_door_to_the_last_kill(void **state)
{
    Stage *stage = *state;
    while (world_tile(stage->world, (Cell){3, 2}) == TILE_DOOR) {
        assert_int_equal(mood_of(stage->world).pace, PACE_CALM);
        stage_step(stage);
    }
    while (stage->world->enemies_left > 0) {
        assert_int_equal(mood_of(stage->world).pace, PACE_BREACH);
        assert_true(stage_step(stage));
    }
    assert_int_equal(mood_of(stage->world).pace, PACE_CALM);
}

static void a_landing_is_calm_once_nobody_is_left_to_fight(void **state)
{
    const Stage *stage = *state;
    Room landing = *stage->world->room;
    landing.gate_count = 1;
    stage->world->room = &landing;
    stage->world->breach_tick = 1;
    assert_int_equal(mood_of(stage->world).pace, PACE_BREACH);
    stage->world->enemies_left = 0;
    assert_int_equal(mood_of(stage->world).pace, PACE_CALM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(every_sound_named_by_the_code_or_the_rules_exists),
        STAGED(a_weapon_names_its_sounds_and_is_heard_where_it_is_held),
        STAGED(six_deaths_at_once_are_one_sound_from_their_midst),
        STAGED(kills_in_quick_succession_climb_a_scale_and_a_pause_ends_it),
        STAGED(only_those_caught_off_guard_start_up),
        STAGED(a_door_bursts_unless_the_rogue_opens_it_or_nobody_is_left),
        STAGED(the_king_has_his_theme_a_sound_for_each_phase_and_a_fall_of_his_own),
        STAGED(the_music_is_calm_while_the_king_rests),
        STAGED(each_stretch_of_the_castle_has_its_theme_and_an_expedition_its_own),
        STAGED(the_music_hushes_for_the_count_and_breaks_loose_on_go),
        STAGED(without_a_count_it_runs_from_the_door_to_the_last_kill),
        STAGED(a_landing_is_calm_once_nobody_is_left_to_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
