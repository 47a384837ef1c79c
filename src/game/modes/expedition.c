#include "game/modes/expedition.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/text.h"
#include "expedition/expedition_json.h"
#include "expedition/route_text.h"
#include "game/speedrun.h"
#include "sim/actors/alert.h"

Expedition *expedition_create(const ExpeditionDef *def, Warnings *warnings, Error *err)
{
    ExpeditionTables *tables =
        expedition_tables_load(def->data_folder, &def->book->rules, warnings, err);
    if (tables == NULL) {
        return NULL;
    }
    Expedition *expedition = NEW(Expedition, 1);
    expedition->tables = tables;
    expedition->book = def->book;
    expedition->cache =
        (RoomCache){tables, .worker = room_worker_create(tables->rules, tables->encounters)};
    text_copy(expedition->folder.text, sizeof expedition->folder.text, def->folder);
    text_copy(expedition->player, sizeof expedition->player, def->player);
    return expedition;
}

void expedition_destroy(Expedition *expedition)
{
    if (expedition != NULL) {
        expedition_put_aside(expedition);
        room_worker_destroy(expedition->cache.worker);
        expedition_tables_destroy(expedition->tables);
        free(expedition);
    }
}

static bool is_under_way(const Expedition *expedition)
{
    return expedition->phase != EXPEDITION_IDLE && expedition->phase != EXPEDITION_OVER;
}

/* Empty if there is nowhere to keep it. */
static Path subfolder(Expedition *expedition, const char *name)
{
    const Path folder = path_join(expedition->folder.text, name);
    const bool exists =
        expedition->folder.text[0] != '\0' && folder_make(folder.text, &expedition->error);
    return exists ? folder : (Path){""};
}

static bool take_slot(Expedition *expedition, const ExpeditionRun *run)
{
    const Path folder = subfolder(expedition, EXPEDITIONS_FOLDER);
    return folder.text[0] != '\0' &&
           save_slot_take(&expedition->slot, folder.text, run, expedition->tables->rules);
}

static ExpeditionRun beyond_the_exit(const Expedition *expedition)
{
    const Destinations dests = expedition_run_dests(&expedition->standing, expedition->tables);
    return expedition_run_take(&expedition->standing, &dests.items[0]);
}

/* Where the run would go on from, if the game ended now. */
static ExpeditionRun resuming_point(const Expedition *expedition)
{
    if (expedition->is_cleared) {
        const ExpeditionRun next = beyond_the_exit(expedition);
        if (!expedition_run_is_over(&next)) {
            return next;
        }
    }
    ExpeditionRun run = expedition->run;
    run.fallen = run_fallen_for_good(run.fallen, expedition->standing.fallen);
    run.assisted = run.assisted || expedition->is_in_a_fight || expedition->is_cleared;
    run.ticks = expedition->standing.ticks;
    return run;
}

static void write_save(Expedition *expedition)
{
    const ExpeditionRun run = resuming_point(expedition);
    const bool is_a_retry = run.assisted || expedition->standing.fallen != expedition->run.fallen;
    if (expedition->log.recorder != NULL) {
        recorder_flush(expedition->log.recorder);
    }
    if (take_slot(expedition, &run)) {
        save_slot_write(&expedition->slot, &run, &expedition->cache, is_a_retry,
                        &expedition->error);
    }
    expedition->saved_as_assisted = expedition->run.assisted || expedition->is_in_a_fight;
}

static Path replay_path(Expedition *expedition, int part)
{
    const Path folder = subfolder(expedition, REPLAYS_FOLDER);
    Path path = {""};
    if (folder.text[0] != '\0') {
        text_format(path.text, sizeof path.text, "%s/%s%s" REPLAY_ENDING, folder.text,
                    save_file_stem(&expedition->run).text,
                    part > 1 ? phrase("_part-%d", part).text : "");
    }
    return path;
}

static void close_log(Expedition *expedition)
{
    recorder_destroy(expedition->log.recorder);
    expedition->log = (RunLog){0};
}

/* A replay that this release cannot add to is left whole, and the run goes on in a further part. */
static void open_replay(Expedition *expedition, const Rulebook *book)
{
    const ExpeditionRun *run = &expedition->run;
    RecorderDef def = {.header.date = run->began, .book = book};
    text_format(def.header.title, sizeof def.header.title, "%s %" PRIu64,
                EXPEDITION_TITLES[run->kind], run->seed);
    text_copy(def.header.player, sizeof def.header.player, expedition->player);
    if (expedition->log_is_a_copy != expedition->slot.was_refused) {
        close_log(expedition);
    }
    expedition->log_is_a_copy = expedition->slot.was_refused;
    for (int part = 1; expedition->log.recorder == NULL; part++) {
        expedition->replay_path = replay_path(expedition, part);
        const bool is_kept = expedition->replay_path.text[0] != '\0' && !expedition->log_is_a_copy;
        def.path = is_kept ? expedition->replay_path.text : NULL;
        expedition->log.recorder =
            is_kept && file_exists(def.path) ? recorder_resume(&def) : recorder_create(&def);
    }
}

static void shut_down(Expedition *expedition, ExpeditionPhase phase)
{
    if (expedition->log.recorder != NULL) {
        recorder_finish(expedition->log.recorder, &expedition->error);
    }
    if (phase != EXPEDITION_OVER) {
        close_log(expedition);
    }
    save_slot_release(&expedition->slot);
    room_worker_drop_all(expedition->cache.worker);
    cached_rooms_free(&expedition->cache.held);
    expedition->phase = phase;
}

static void conclude(Expedition *expedition)
{
    const ExpeditionRun *run = &expedition->run;
    const HighScore score = high_score_of(run, expedition->players,
                                          expedition_edition(expedition->tables, expedition->book));
    HighScoresEntry entry = {ENTRY_FAILED, -1};
    if (expedition->folder.text[0] != '\0') {
        take_slot(expedition, run);
        entry = high_scores_enter(expedition->folder.text, run->kind, &score,
                                  expedition->slot.path.text, &expedition->error);
    }
    if (entry.status != ENTRY_FAILED) {
        save_slot_unmark(&expedition->slot);
    }
    expedition->entry = entry.status;
    expedition->rank = entry.rank;
    shut_down(expedition, EXPEDITION_OVER);
}

static void move_to(Expedition *expedition, ExpeditionRun run, ExpeditionPhase phase)
{
    run.assisted = run.assisted || (is_under_way(expedition) && expedition->run.assisted);
    expedition->run = expedition->standing = run;
    expedition->phase = phase;
    expedition->is_cleared = expedition->is_in_a_fight = false;
    room_cache_follow(&expedition->cache, &run);
}

static void leave_for(Expedition *expedition, ExpeditionRun next)
{
    move_to(expedition, next, EXPEDITION_BETWEEN);
    if (expedition_run_is_over(&next)) {
        conclude(expedition);
    } else {
        write_save(expedition);
    }
}

void expedition_put_aside(Expedition *expedition)
{
    if (is_under_way(expedition) && expedition->is_cleared) {
        leave_for(expedition, beyond_the_exit(expedition));
    } else if (is_under_way(expedition)) {
        write_save(expedition);
    } else if (expedition->phase == EXPEDITION_OVER && expedition->entry != ENTRY_MADE) {
        conclude(expedition); /* The player may have made room on the disk. */
    }
    shut_down(expedition, EXPEDITION_IDLE);
}

void expedition_flag(Expedition *expedition, ReplayFlag flag)
{
    run_log_flag(&expedition->log, flag);
    if (is_under_way(expedition) && flag != REPLAY_PAUSED && !expedition->run.assisted) {
        expedition->run.assisted = expedition->standing.assisted = true;
        write_save(expedition);
    }
}

void expedition_give_up(Expedition *expedition)
{
    if (is_under_way(expedition)) {
        expedition->standing.here.stage = STAGE_LOST;
        leave_for(expedition, expedition->standing);
    }
}

void expedition_begin(Expedition *expedition, const ExpeditionRun *run)
{
    expedition_put_aside(expedition);
    ExpeditionRun own = *run;
    /* Another copy of the game has set out from the same seed in the same second. */
    while (!take_slot(expedition, &own) && expedition->slot.was_refused) {
        save_slot_release(&expedition->slot);
        own.began++;
    }
    move_to(expedition, own, EXPEDITION_BETWEEN);
}

bool expedition_resume(Expedition *expedition, const char *save, Error *err)
{
    expedition_put_aside(expedition);
    ExpeditionRun run;
    if (!save_file_read(save, expedition->tables->rules, &run, &expedition->cache.held, err)) {
        cached_rooms_free(&expedition->cache.held);
        return false;
    }
    if (!take_slot(expedition, &run) && expedition->slot.was_refused) {
        shut_down(expedition, EXPEDITION_IDLE);
        return error_set(err, "That run is being played in another copy of the game.");
    }
    run.assisted = run.assisted || save_slot_is_marked(&expedition->slot);
    move_to(expedition, run, EXPEDITION_BETWEEN);
    /* One that a player has renamed takes its own name again, or it would outlive the run. */
    rename(save, expedition->slot.path.text);
    expedition->slot.step = run.step;
    return true;
}

RoomSet *expedition_lead(Expedition *expedition)
{
    RoomSet *set = NULL;
    const RequestStatus status =
        expedition->phase == EXPEDITION_BETWEEN
            ? room_cache_get(&expedition->cache, &expedition->run, &set, &expedition->error)
            : REQUEST_PENDING;
    if (status == REQUEST_DONE) {
        expedition->phase = EXPEDITION_ENTERING;
    } else if (status == REQUEST_FAILED) {
        expedition_put_aside(expedition);
    } else if (expedition->phase == EXPEDITION_PLAYING) {
        room_cache_prefetch(&expedition->cache);
    }
    return set;
}

RoomSet *expedition_peek(const Expedition *expedition, int dest)
{
    const ExpeditionRun *here = &expedition->standing;
    const Destinations dests = expedition->phase == EXPEDITION_PLAYING
                                   ? expedition_run_dests(here, expedition->tables)
                                   : (Destinations){0};
    if (dest >= dests.count) {
        return NULL;
    }
    const ExpeditionRun next = expedition_run_take(here, &dests.items[dest]);
    return room_cache_peek(&expedition->cache, &next);
}

/* A save names items, and a world numbers them by the rules of whoever hosts. */
static bool knows_the_items(Expedition *expedition, const GearRules *theirs)
{
    const GearRules *ours = &expedition->tables->rules->gear;
    bool same = ours->item_count == theirs->item_count;
    for (int item = FIRST_ITEM; same && item < ours->item_count; item++) {
        same = text_same(ours->items[item].name, theirs->items[item].name);
    }
    return same ||
           error_set(&expedition->error, "The host's gear.json has other items than yours, so "
                                         "this machine keeps no save of the run");
}

/* The host was lost in mid-fight, and the room begins again under this peer. */
static bool takes_over_a_fight(const Expedition *expedition, const ExpeditionRun *room,
                               const World *world)
{
    return is_under_way(expedition) && expedition->is_in_a_fight &&
           room->step == expedition->run.step && !world->authority.guest;
}

static void enter_room(Expedition *expedition, const Match *match)
{
    const Source *room = &match->def.set->sources[match->run.room];
    ExpeditionRun run;
    const bool belongs = knows_the_items(expedition, &match->def.book->rules.gear) &&
                         expedition_run_of_room(room, expedition->tables->rules, &run);
    if (!belongs || !expedition_run_same(&run, &expedition->run)) {
        expedition_put_aside(expedition);
    }
    if (!belongs) {
        return;
    }
    run.assisted = run.assisted || takes_over_a_fight(expedition, &run, match->settled);
    run.fallen = match->run.fallen;
    run.ticks = match->run.earlier_ticks;
    move_to(expedition, run, EXPEDITION_PLAYING);
    expedition->last_dest = run.here;
    room_cache_put(&expedition->cache, &run, room);
    write_save(expedition);
    open_replay(expedition, match->def.book);
}

static bool shows_a_fight(const World *world)
{
    return alert_is_up(world) ||
           (world->room->gate_count == 0 && world->enemies_left < world->enemy_count);
}

void expedition_note(Expedition *expedition, const Match *match, const TickInput *input)
{
    const World *world = match->settled;
    if (world->tick == 1) {
        enter_room(expedition, match);
    }
    if (expedition->phase != EXPEDITION_PLAYING) {
        return;
    }
    const int set =
        world->tick == 1 ? recorder_add_set(expedition->log.recorder, match->def.set) : 0;
    run_log_note(&expedition->log, match, set, input);
    const HeroSet fallen = expedition->standing.fallen;
    const bool was_cleared = expedition->is_cleared;
    expedition->standing = expedition_run_settle(&expedition->run, world);
    expedition->is_cleared = world->outcome == OUTCOME_CLEARED;
    expedition->is_in_a_fight =
        !expedition->is_cleared && (expedition->is_in_a_fight || shows_a_fight(world));
    const bool is_assisted = expedition->run.assisted || expedition->is_in_a_fight;
    expedition->players = hero_set_size(input->humans);
    if (run_attempt_is_over(world)) {
        leave_for(expedition, expedition_run_after(&expedition->run, expedition->tables, world));
    } else if (fallen != expedition->standing.fallen || (expedition->is_cleared && !was_cleared) ||
               (is_assisted && !expedition->saved_as_assisted)) {
        write_save(expedition);
    }
}
