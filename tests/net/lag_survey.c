/* The program itself as four processes, over a lossy proxy and in real time. It takes about six
 * minutes, so it is not among the tests, which show the same on a network in memory.
 *
 *     lag_survey [scripts|drops] */
#include <unistd.h>

#include "base/text.h"
#include "content/json.h"
#include "game/online_trial.h"
#include "net/rig.h"
#include "records/campaign.h"

enum { PARTIES = 10, GAMES_A_PARTY = 10, GAME_TICKS = 25 * TICKS_PER_SECOND };

static const double PATIENCE = 200;

typedef struct {
    bool is_clean, lost_someone;
} Result;

static Path part_of(const Rig *rig, const Script *script, HeroClass seat)
{
    Script part = {.party = hero_bit(seat)};
    const Path path = path_join(rig->folder.text, HERO_NAMES[seat]);
    part.tracks[seat] = script->tracks[seat];
    assert_true(script_save(&part, path.text, IGNORE_ERROR));
    return path;
}

static void start_peers(Rig *rig, const char *room, const Script *script, HeroClass host)
{
    Process *first =
        START(rig, KINGSBREACH, "host", "--headless", "--json", "--script",
              part_of(rig, script, host).text, "--room", room, "--peers", "4", "--port", "0");
    const long port = strtol(rig_await_words(rig, first, "UDP port ", 1, PATIENCE), NULL, 10);
    const Phrase address = phrase("127.0.0.1:%d", proxy_stand_in(rig->proxy, (int)port));
    FOR_EACH_HERO_IN (seat, ~hero_bit(host)) {
        START(rig, KINGSBREACH, "join", "--headless", "--json", "--script",
              part_of(rig, script, seat).text, address.text);
    }
}

/* At the end they all leave, but nobody comes back or begins again. */
static Result play(Rig *rig, const char *room, const Script *script, HeroClass host, LagDef lag)
{
    Result result = {.is_clean = true};
    proxy_destroy(rig->proxy);
    rig->proxy = proxy_create(&lag);
    start_peers(rig, room, script, host);
    for (Process *peer = rig->processes; peer < rig->processes + rig->count; peer++) {
        const int status = rig_await_exit(rig, peer, PATIENCE);
        const char *begun = strstr(peer->err.text, "Playing from tick 1.");
        cJSON *report = cJSON_Parse(peer->out.text);
        result.is_clean = result.is_clean && strstr(peer->out.text, "cleared") != NULL &&
                          cJSON_GetArraySize(cJSON_GetObjectItem(report, "alive")) == HERO_COUNT;
        result.lost_someone = result.lost_someone || status != 0 || begun == NULL ||
                              strstr(begun, "is back") != NULL ||
                              strstr(begun + 1, "Playing from") != NULL;
        cJSON_Delete(report);
    }
    while (rig->count > 0) {
        rig_kill_latest(rig);
    }
    return result;
}

static void play_the_campaign(Rig *rig, int round_trip_ms, int percent)
{
    Rulebook *book = rulebook_load(SOURCE_DIR "/assets/data", NULL, IGNORE_ERROR);
    Campaign campaign = {0};
    const LagDef lag = {round_trip_ms / 2000.0, .jitter_seconds = round_trip_ms / 20000.0};
    int rooms = 0;
    int clears = 0;
    assert_true(campaign_load(&campaign, SOURCE_DIR "/rooms", &book->rules, IGNORE_ERROR));
    for (int place = campaign.first_set; place < campaign_first_master(&campaign); place++) {
        for (int room = 0; room < campaign.sets[place]->count; room++, rooms++) {
            const Source *source = &campaign.sets[place]->sources[room];
            RoomSet *set = room_set_load(source->name, &book->rules, NULL, IGNORE_ERROR);
            KnownPlans known;
            Script script = {0};
            assert_true(campaign_known_plans(set, 0, &known));
            assert_true(offline_trial_play_plan(book, set, &known.fastest.plan, 0, &script));
            clears +=
                play(rig, source->name, &script, (HeroClass)(rooms % HERO_COUNT), lag).is_clean;
            script_free(&script);
            room_set_destroy(set);
        }
    }
    campaign_free(&campaign);
    rulebook_destroy(book);
    print_message("%d of %d at %d ms\n", clears, rooms, round_trip_ms);
    assert_true(100 * clears >= percent * rooms);
}

static void scripts_at_0_ms(void **state)
{
    play_the_campaign(*state, 0, 90);
}

static void scripts_at_100_ms(void **state)
{
    play_the_campaign(*state, 100, 90);
}

static void scripts_at_250_ms(void **state)
{
    play_the_campaign(*state, 250, 75);
}

static void drops_at_300_ms_with_a_tenth_lost(void **state)
{
    Script script = {0};
    int drops = 0;
    FOR_EACH_HERO (seat) {
        for (int tick = 0; tick < GAME_TICKS - SCRIPT_EXTRA_TICKS; tick += 10) {
            track_append(&script.tracks[seat], &(Command){.move_y = tick % 20 == 0 ? 50 : -50}, 10);
        }
    }
    for (int game = 0; game < GAMES_A_PARTY; game++) {
        const LagDef lag = {0.15, 0.015, 0.1, (uint64_t)getpid() * GAMES_A_PARTY + (uint64_t)game};
        drops +=
            play(*state, SOURCE_DIR "/tests/rooms/yard.json", &script, HERO_MAGE, lag).lost_someone;
    }
    script_free(&script);
    print_message("%d of %d games lost someone\n", drops, GAMES_A_PARTY);
    assert_int_equal(drops, 0);
}

int main(int argc, char **argv)
{
    struct CMUnitTest tests[3 + PARTIES] = {RIGGED(scripts_at_0_ms), RIGGED(scripts_at_100_ms),
                                            RIGGED(scripts_at_250_ms)};
    for (int i = 3; i < COUNT_OF(tests); i++) {
        tests[i] = (struct CMUnitTest)RIGGED(drops_at_300_ms_with_a_tenth_lost);
    }
    return rig_run_side_by_side(tests, COUNT_OF(tests), argc > 1 ? argv[1] : NULL);
}
