/* Gives each input to the reader of every kind of save. What one accepts is put to use, and is the
 * same once saved. A new kind needs a function in TRIALS, and a sample in tests/kept. */
#include "bot/bot.h"
#include "bot/plan_file.h"
#include "fuzz/fuzz.h"
#include "modes/progress.h"
#include "modes/record.h"

enum { PLAN_TICKS = 4 };

static void try_progress(const char *path, Error *err)
{
    Progress progress = {0};
    Progress again = {0};
    if (fuzz_accepted(progress_load(&progress, path, err), err)) {
        progress_finish(&progress, "01-gatehouse", 1, false);
        const bool kept = progress_save(&progress, path, err) && progress_load(&again, path, err);
        assert(kept && memcmp(&progress, &again, sizeof again) == 0);
    }
}

static void try_record(const char *path, Error *err)
{
    Record record;
    Record again;
    if (fuzz_accepted(record_load(&record, path, err), err)) {
        const bool kept = record_save(&record, path, err) && record_load(&again, path, err);
        assert(kept && category_same(&record.category, &again.category));
        assert(record_best_ticks(&record) == record_best_ticks(&again));
        assert(record_sum_of_best(&record) == record_sum_of_best(&again));
        assert(record.attempts == again.attempts && record.date == again.date);
    }
}

static void follow(const Plan *plan)
{
    World *world = world_create(&(WorldDef){fuzz_rules(), fuzz_room(), .party = ALL_HEROES});
    Bots *bots = bots_create(fuzz_rules(), fuzz_room());
    BotMemory memory = {0};
    for (int tick = 0; tick < PLAN_TICKS; tick++) {
        TickInput input = {0};
        FOR_EACH_HERO (seat) {
            input.commands[seat] = bot_command(bots, &memory, world, plan, seat);
        }
        world_step(world, &input);
    }
    bots_destroy(bots);
    world_destroy(world);
}

static void try_plan(const char *path, Error *err)
{
    Plan plan;
    Plan again;
    if (fuzz_accepted(plan_load(&plan, path, fuzz_room(), NULL, err), err) &&
        !plan_is_empty(&plan)) {
        follow(&plan);
        const bool kept =
            plan_save(&plan, path, err) && plan_load(&again, path, fuzz_room(), NULL, err);
        assert(kept && plan_same(&plan, &again));
    }
}

static void try_known_plans(const char *path, Error *err)
{
    KnownPlans known;
    KnownPlans again;
    if (fuzz_accepted(known_plans_load(&known, path, fuzz_room(), NULL, err), err)) {
        const bool kept = known_plans_save(&known, path, err) &&
                          known_plans_load(&again, path, fuzz_room(), NULL, err);
        assert(kept && again.count == known.count);
        assert(plan_same(&known.fastest.plan, &again.fastest.plan));
    }
}

static void (*const TRIALS[])(const char *path, Error *err) = {
    try_progress,
    try_record,
    try_plan,
    try_known_plans,
};

FUZZ_TARGET(bytes, size)
{
    for (int i = 0; i < COUNT_OF(TRIALS); i++) {
        TRIALS[i](fuzz_file(bytes, size), &(Error){""});
    }
    return 0;
}
