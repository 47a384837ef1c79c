/* Gives each input to the reader of every kind of save. What one accepts is put to use, and is the
 * same once saved. A new kind needs a function in TRIALS, and a seed in `run`. */
#include "app/saves/save_archive.h"
#include "bot/bot.h"
#include "bot/plan_file.h"
#include "expedition/high_scores.h"
#include "expedition/rolls.h"
#include "expedition/room_builder.h"
#include "expedition/save_file.h"
#include "fuzz/fuzz.h"
#include "game/plan_refit.h"
#include "game/room_outline.h"
#include "game/room_plans.h"
#include "records/progress.h"
#include "records/record.h"
#include "support/plans.h"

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

static void try_room_plan(const char *path, Error *err)
{
    JsonFile file;
    const Json root = json_load(&file, path, ROOM_PLAN_FORMAT, NULL, err);
    Room *before = outline_from_json(json_get(root, "room"));
    const Plan plan = plan_from_json(root, &LARGEST_ROOM);
    if (fuzz_accepted(json_close(&file), err)) {
        assert(outline_likeness(before, before) >= LIKENESS_OF_AN_EDIT);
        outline_likeness(before, fuzz_room());
        const Plan fitted = refit_plan(&plan, before, fuzz_room());
        follow(&fitted);
    }
    room_destroy(before);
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

static void try_high_scores(const char *path, Error *err)
{
    static HighScores scores; /* too large for the stack */
    static HighScores again;
    if (fuzz_accepted(high_scores_load(&scores, path, err), err)) {
        ScoreList *table = &scores.kinds[EXPEDITION_CASTLE];
        score_list_add(table, &(HighScore){.seed = 1, .depth = 1, .players = 1});
        const bool kept =
            high_scores_save(&scores, path, err) && high_scores_load(&again, path, err);
        assert(kept && again.kinds[EXPEDITION_CASTLE].count == table->count);
    }
}

static const ExpeditionTables *the_tables(void)
{
    static ExpeditionTables *tables;
    if (tables == NULL) {
        tables = expedition_tables_load(SOURCE_DIR, fuzz_rules(), NULL, &(Error){""});
    }
    return tables;
}

/* Enters the run's room, with a held one in place of any that would be generated. */
static void enter(const ExpeditionRun *run, const RoomCache *cache)
{
    const Source *bare = room_builder_hall(run, cache->tables);
    if (bare == NULL) {
        roll_room_request(run, cache->tables);
        bare = cache->held.count > 0 ? &cache->held.rooms[0].source : NULL;
    }
    RoomSet *set = bare != NULL ? room_builder_build(bare, run, cache->tables, &(Error){""}) : NULL;
    if (set != NULL) {
        fuzz_play(set->rooms[0], &(Script){0}, 1);
    }
    room_set_destroy(set);
}

static void try_save_file(const char *path, Error *err)
{
    RoomCache cache = {.tables = the_tables()};
    ExpeditionRun run;
    ExpeditionRun again;
    if (fuzz_accepted(save_file_read(path, fuzz_rules(), &run, &cache.held, err), err)) {
        const bool kept = save_file_write(path, &run, &cache, err) &&
                          save_file_read(path, fuzz_rules(), &again, NULL, err);
        assert(kept && expedition_run_same(&run, &again) && run.step == again.step);
        save_file_stem(&run);
        enter(&run, &cache);
        const Destinations dests = expedition_run_dests(&run, cache.tables);
        assert(dests.count > 0);
        const ExpeditionRun next = expedition_run_take(&run, &dests.items[run.kills % dests.count]);
        if (!expedition_run_is_over(&next)) {
            enter(&next, &cache);
        }
    }
    cached_rooms_free(&cache.held);
}

static void try_archive(const char *path, Error *err)
{
    SaveArchive archive;
    SaveArchive again;
    if (fuzz_accepted(save_archive_load(&archive, path, err), err)) {
        for (int i = 0; i < archive.count; i++) {
            const char *name = archive.files[i].contents.name;
            assert(name[0] != '/' && strstr(name, "/.") == NULL && strpbrk(name, "\\:") == NULL);
        }
        const bool kept =
            save_archive_save(&archive, path, err) && save_archive_load(&again, path, err);
        assert(kept && again.count == archive.count);
        save_archive_free(&again);
        save_archive_free(&archive);
    }
}

static void (*const TRIALS[])(const char *path, Error *err) = {
    try_progress,    try_record,      try_plan,      try_room_plan,
    try_known_plans, try_high_scores, try_save_file, try_archive,
};

FUZZ_TARGET(bytes, size)
{
    for (int i = 0; i < COUNT_OF(TRIALS); i++) {
        TRIALS[i](fuzz_file(bytes, size), &(Error){""});
    }
    return 0;
}
