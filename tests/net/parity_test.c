/* A script that clears a room on one machine with no death does so on four. */
#include "base/random.h"
#include "base/text.h"
#include "game/online_trial.h"
#include "records/campaign.h"
#include "support/check.h"

enum { LAG_COUNT = 3, STILL_ROOMS = 32, SCRIPTS_A_ROOM = 4 };

static const int ROUND_TRIPS_MS[LAG_COUNT] = {0, 100, 250};

typedef struct {
    Rulebook *book;
    OnlineTrial *trials[LAG_COUNT][HERO_COUNT]; /* by the class that hosts */
    int scripts, clears[LAG_COUNT];
} Study;

static int set_up(void **state)
{
    static Study study;
    study.book = rulebook_load(SOURCE_DIR "/assets/data", NULL, IGNORE_ERROR);
    for (int lag = 0; lag < LAG_COUNT; lag++) {
        FOR_EACH_HERO (host) {
            study.trials[lag][host] = online_trial_create(
                &(TrialDef){study.book, ROUND_TRIPS_MS[lag], .host = host, host});
        }
    }
    *state = &study;
    return 0;
}

static int tear_down(void **state)
{
    Study *study = *state;
    for (int lag = 0; lag < LAG_COUNT; lag++) {
        FOR_EACH_HERO (host) {
            online_trial_destroy(study->trials[lag][host]);
        }
    }
    rulebook_destroy(study->book);
    return 0;
}

static RoomSet *set_of(const Study *study, const Source *room)
{
    Error err;
    RoomSet *set = room_set_create("trial");
    if (!room_set_add(set, room, &study->book->rules, NULL, &err)) {
        fail_msg("%s", err.text);
    }
    return set;
}

static void try_online(Study *study, const RoomSet *set, HeroClass host, const Script *scripts,
                       int count)
{
    study->scripts += count;
    for (int lag = 0; lag < LAG_COUNT; lag++) {
        assert_true(online_trial_enter(study->trials[lag][host], set, IGNORE_ERROR));
        for (int i = 0; i < count; i++) {
            const TrialResult result =
                online_trial_play_script(study->trials[lag][host], &scripts[i]);
            assert_true(result.agreed);
            assert_int_equal(result.kills_taken_back, 0);
            study->clears[lag] += result.is_clean;
        }
    }
}

static void then_at_least(Study *study, const int percents[LAG_COUNT])
{
    const Study tally = *study;
    study->scripts = 0;
    memset(study->clears, 0, sizeof study->clears);
    for (int lag = 0; lag < LAG_COUNT; lag++) {
        print_message("%d of %d at %d ms\n", tally.clears[lag], tally.scripts, ROUND_TRIPS_MS[lag]);
        assert_true(100 * tally.clears[lag] >= percents[lag] * tally.scripts);
    }
}

static void a_tie_and_a_shot_during_a_rescue_go_as_offline(void **state)
{
    Study *study = *state;
    Script scripts[2];
    RoomSet *set = room_set_load(SOURCE_DIR "/tests/rooms/two-archers.json", &study->book->rules,
                                 NULL, IGNORE_ERROR);
    assert_true(script_load(&scripts[0], SOURCE_DIR "/tests/rooms/two-archers.tie.script.json",
                            NULL, IGNORE_ERROR));
    assert_true(script_load(&scripts[1], SOURCE_DIR "/tests/rooms/two-archers.rescue.script.json",
                            NULL, IGNORE_ERROR));
    FOR_EACH_HERO (host) {
        try_online(study, set, host, scripts, 2);
    }
    then_at_least(study, (const int[]){100, 100, 100});
    script_free(&scripts[0]);
    script_free(&scripts[1]);
    room_set_destroy(set);
}

/* An archer for each hero behind one wide door. The Rogue starts beside the first. */
static RoomSet *a_still_room(const Study *study, Random *random)
{
    static const char *const ALERTS[] = {"ready", "guard", "unaware"};
    char text[2048];
    const Vec2 first = vec2(random_real(random, 7, 12), 1.5);
    text_format(text, sizeof text,
                "{\"format\": 1, \"tiles\": [\"##############\", \"#..#.........#\", "
                "\"#..D.........#\", \"#..D.........E\", \"#..D.........#\", \"#..#.........#\", "
                "\"##############\"], \"starts\": {\"mage\": [1.5, 2.5], \"hunter\": [1.5, 3.5], "
                "\"warrior\": [2.4, 4.5], \"rogue\": [%.2f, 1.5]}, \"enemies\": ["
                "{\"kind\": \"archer\", \"at\": [%.2f, 1.5], \"alert\": \"ready\"}",
                first.x - 1, first.x);
    for (int i = 1; i < HERO_COUNT; i++) {
        const double x = i == 1 ? random_real(random, 5, 6.5) : random_real(random, 7, 12.4);
        text_append(text, sizeof text,
                    phrase(", {\"kind\": \"archer\", \"at\": [%.2f, %.1f], \"alert\": \"%s\"}", x,
                           5.5 - i, ALERTS[random_int(random, i == 2 ? 0 : 1, 2)])
                        .text);
    }
    text_append(text, sizeof text, "]}");
    Source source = source_from("still.json", text, strlen(text));
    RoomSet *set = set_of(study, &source);
    source_free(&source);
    return set;
}

/* Each sets off after its delay, and attacks its own archer once. */
static Script script_with(const Room *room, const int delays[HERO_COUNT])
{
    static const int TARGETS[HERO_COUNT] = {3, 2, 1, 0};
    Script script = {.party = ALL_HEROES};
    FOR_EACH_HERO (seat) {
        const Vec2 target = room->enemies[TARGETS[seat]].at;
        const int walks[HERO_COUNT] = {18, 16, real_round((target.x - 3.8) * 10), 0};
        Command blow = {.buttons = button_bit(BUTTON_ATTACK)};
        command_set_aim(&blow, target);
        track_append(&script.tracks[seat], &(Command){0}, delays[seat]);
        track_append(&script.tracks[seat], &(Command){.move_x = STICK_STEPS}, walks[seat]);
        track_append(&script.tracks[seat], &blow, 1);
    }
    return script;
}

static bool clears_offline(const Study *study, const Room *room, const int delays[HERO_COUNT])
{
    Script script = script_with(room, delays);
    World *world = world_create(&(WorldDef){&study->book->rules, room, .party = ALL_HEROES});
    while (world->outcome == OUTCOME_RUNNING && world->tick < 3 * TICKS_PER_SECOND &&
           world_heroes_with(world, LIFE_DEAD) == 0) {
        script_step(&script, world);
    }
    const bool clears =
        world->outcome == OUTCOME_CLEARED && world_heroes_with(world, LIFE_DEAD) == 0;
    world_destroy(world);
    script_free(&script);
    return clears;
}

/* Every other one has a hero moved to the very last tick that works, or to the very first. */
static bool find_script(const Study *study, const Room *room, Random *random, int number,
                        Script *script)
{
    for (int tries = 0; tries < 100; tries++) {
        int delays[HERO_COUNT];
        FOR_EACH_HERO (seat) {
            delays[seat] = random_int(random, 20, 50);
        }
        if (!clears_offline(study, room, delays)) {
            continue;
        }
        int *pushed = &delays[random_int(random, 0, HERO_COUNT - 1)];
        const int step = number % 2 == 0 ? 0 : random_chance(random, 0.7) ? 1 : -1;
        do {
            *pushed += step;
        } while (step != 0 && *pushed > 0 && *pushed < 150 && clears_offline(study, room, delays));
        *pushed -= step;
        *script = script_with(room, delays);
        return true;
    }
    return false;
}

static void among_enemies_who_stand_still_99_in_100_do_from_a_tie_to_a_wide_margin(void **state)
{
    Study *study = *state;
    Random random = {17};
    for (int rooms = 0; rooms < STILL_ROOMS;) {
        RoomSet *set = a_still_room(study, &random);
        Script scripts[SCRIPTS_A_ROOM];
        int count = 0;
        while (count < SCRIPTS_A_ROOM &&
               find_script(study, set->rooms[0], &random, count, &scripts[count])) {
            count++;
        }
        if (count == SCRIPTS_A_ROOM) {
            try_online(study, set, (HeroClass)(rooms++ % HERO_COUNT), scripts, count);
        }
        while (count > 0) {
            script_free(&scripts[--count]);
        }
        room_set_destroy(set);
    }
    then_at_least(study, (const int[]){99, 99, 99});
}

static void most_of_the_solvers_scripts_for_the_campaign_do(void **state)
{
    Study *study = *state;
    Campaign campaign = {0};
    assert_true(campaign_load(&campaign, SOURCE_DIR "/rooms", &study->book->rules, IGNORE_ERROR));
    for (int place = campaign.first_set; place < campaign_first_master(&campaign); place++) {
        for (int room = 0; room < campaign.sets[place]->count; room++) {
            KnownPlans known;
            Script script = {0};
            RoomSet *set = set_of(study, &campaign.sets[place]->sources[room]);
            assert_true(campaign_known_plans(campaign.sets[place], room, &known));
            assert_true(offline_trial_play_plan(study->book, set, &known.fastest.plan, 0, &script));
            try_online(study, set, (HeroClass)(study->scripts % HERO_COUNT), &script, 1);
            script_free(&script);
            room_set_destroy(set);
        }
    }
    campaign_free(&campaign);
    then_at_least(study, (const int[]){90, 90, 75});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tie_and_a_shot_during_a_rescue_go_as_offline),
        cmocka_unit_test(among_enemies_who_stand_still_99_in_100_do_from_a_tie_to_a_wide_margin),
        cmocka_unit_test(most_of_the_solvers_scripts_for_the_campaign_do),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
