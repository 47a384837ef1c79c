/* What lag does to a plan: every campaign room's most reliable one, played by sloppy bots on one
 * machine, and then by four who each see only their own peer's world. */
#include "cli/bench/bench.h"
#include "game/online_trial.h"
#include "records/campaign.h"

enum { RUNS = 60 }; /* of each room, as many under each host */

typedef struct {
    const char *name;
    int round_trip_ms;
    double loss, points_allowed;
} Network;

static const Network NETWORKS[] = {{"100ms", 100, 0, 3}, {"250ms_lossy", 250, 0.05, 8}};

typedef struct {
    int runs, clears, rescues;
    double longest_step;
} Tally;

typedef struct {
    const Rulebook *book;
    OnlineTrial *trials[COUNT_OF(NETWORKS)][HERO_COUNT];
    Tally offline, online[COUNT_OF(NETWORKS)];
} Study;

static bool try_online(OnlineTrial *trial, const RoomSet *set, const Plan *plan, HeroClass host,
                       Tally *tally, Error *err)
{
    if (!online_trial_enter(trial, set, err)) {
        return false;
    }
    for (int attempt = 1 + (int)host; attempt <= RUNS; attempt += HERO_COUNT) {
        const TrialResult result = online_trial_play_plan(trial, plan, attempt);
        if (!result.agreed || result.kills_taken_back > 0) {
            return error_set(err, "the peers disagreed in %s", set->rooms[0]->name);
        }
        tally->runs++;
        tally->clears += result.is_clean;
        tally->rescues += result.rescues;
        tally->longest_step = real_max(tally->longest_step, result.longest_step);
    }
    return true;
}

static bool try_room(Study *study, const RoomSet *whole, int room, Error *err)
{
    KnownPlans known;
    RoomSet *set = room_set_create(whole->id);
    bool tried = campaign_known_plans(whole, room, &known) ||
                 error_set(err, "%s has no known plans", whole->rooms[room]->name);
    tried = tried && room_set_add(set, &whole->sources[room], &study->book->rules, NULL, err);
    const Plan *plan = &known.plans[0].plan;
    for (int attempt = 1; attempt <= RUNS && tried; attempt++) {
        study->offline.runs++;
        study->offline.clears += offline_trial_play_plan(study->book, set, plan, attempt, NULL);
    }
    for (int i = 0; i < COUNT_OF(NETWORKS); i++) {
        FOR_EACH_HERO (host) {
            tried = tried &&
                    try_online(study->trials[i][host], set, plan, host, &study->online[i], err);
        }
    }
    room_set_destroy(set);
    return tried;
}

static double percent(const Tally *tally)
{
    return 100.0 * tally->clears / tally->runs;
}

static void report(Bench *bench, const Study *study)
{
    bench_report(bench, "lag_clears_offline", percent(&study->offline), "%", NO_LIMIT);
    for (int i = 0; i < COUNT_OF(NETWORKS); i++) {
        const Tally *tally = &study->online[i];
        const char *name = NETWORKS[i].name;
        bench_report(bench, phrase("lag_clears_%s", name).text, percent(tally), "%",
                     AT_LEAST(percent(&study->offline) - NETWORKS[i].points_allowed));
        bench_report(bench, phrase("lag_rescues_%s", name).text,
                     (double)tally->rescues / tally->runs, "a breach", NO_LIMIT);
        bench_report(bench, phrase("lag_longest_step_%s", name).text, tally->longest_step, "tiles",
                     NO_LIMIT);
    }
}

bool bench_lag(Bench *bench, Error *err)
{
    Study study = {.book = bench->mess_hall.book};
    for (int i = 0; i < COUNT_OF(NETWORKS); i++) {
        FOR_EACH_HERO (host) {
            study.trials[i][host] = online_trial_create(
                &(TrialDef){study.book, NETWORKS[i].round_trip_ms, NETWORKS[i].loss, host, host});
        }
    }
    Campaign campaign = {0};
    bool measured = campaign_load(&campaign, path_join(cli_data_folder().text, "rooms").text,
                                  &study.book->rules, err);
    for (int place = campaign.first_set; measured && place < campaign_first_master(&campaign);
         place++) {
        for (int room = 0; measured && room < campaign.sets[place]->count; room++) {
            measured = try_room(&study, campaign.sets[place], room, err);
        }
    }
    if (measured) {
        report(bench, &study);
    }
    campaign_free(&campaign);
    for (int i = 0; i < COUNT_OF(NETWORKS); i++) {
        FOR_EACH_HERO (host) {
            online_trial_destroy(study.trials[i][host]);
        }
    }
    return measured;
}
