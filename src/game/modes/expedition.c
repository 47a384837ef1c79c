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
    Almanac *almanac = almanac_load(def->data_folder, &def->book->rules, warnings, err);
    Workshop *workshop =
        almanac != NULL ? workshop_create(almanac->rules, almanac->encounters, err) : NULL;
    if (workshop == NULL) {
        almanac_destroy(almanac);
        return NULL;
    }
    Expedition *expedition = NEW(Expedition, 1);
    expedition->almanac = almanac;
    expedition->book = def->book;
    expedition->guide = (Guide){almanac, .workshop = workshop};
    text_copy(expedition->folder.text, sizeof expedition->folder.text, def->folder);
    text_copy(expedition->player, sizeof expedition->player, def->player);
    return expedition;
}

void expedition_destroy(Expedition *expedition)
{
    if (expedition != NULL) {
        expedition_put_aside(expedition);
        workshop_destroy(expedition->guide.workshop);
        almanac_destroy(expedition->almanac);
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
        expedition->folder.text[0] != '\0' && folder_make(folder.text, &expedition->trouble);
    return exists ? folder : (Path){""};
}

static bool take_slot(Expedition *expedition, const Journey *journey)
{
    const Path folder = subfolder(expedition, EXPEDITIONS_FOLDER);
    return folder.text[0] != '\0' &&
           save_slot_take(&expedition->slot, folder.text, journey, expedition->almanac->rules);
}

static Journey beyond_the_exit(const Expedition *expedition)
{
    const Ways ways = journey_ways(&expedition->standing, expedition->almanac);
    return journey_take(&expedition->standing, &ways.items[0]);
}

/* Where the run would go on from, if the game ended now. */
static Journey resuming_point(const Expedition *expedition)
{
    if (expedition->is_cleared) {
        const Journey next = beyond_the_exit(expedition);
        if (!journey_is_over(&next)) {
            return next;
        }
    }
    Journey journey = expedition->journey;
    journey.fallen = run_fallen_for_good(journey.fallen, expedition->standing.fallen);
    journey.assisted = journey.assisted || expedition->is_in_a_fight || expedition->is_cleared;
    journey.ticks = expedition->standing.ticks;
    return journey;
}

static void save_bookmark(Expedition *expedition)
{
    const Journey journey = resuming_point(expedition);
    const bool is_a_retry =
        journey.assisted || expedition->standing.fallen != expedition->journey.fallen;
    if (expedition->log.recorder != NULL) {
        recorder_flush(expedition->log.recorder);
    }
    if (take_slot(expedition, &journey)) {
        save_slot_write(&expedition->slot, &journey, &expedition->guide, is_a_retry,
                        &expedition->trouble);
    }
    expedition->saved_as_assisted = expedition->journey.assisted || expedition->is_in_a_fight;
}

static Path replay_path(Expedition *expedition, int part)
{
    const Path folder = subfolder(expedition, REPLAYS_FOLDER);
    Path path = {""};
    if (folder.text[0] != '\0') {
        text_format(path.text, sizeof path.text, "%s/%s%s" REPLAY_ENDING, folder.text,
                    bookmark_stem(&expedition->journey).text,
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
    const Journey *journey = &expedition->journey;
    RecorderDef def = {.label.date = journey->began, .book = book};
    text_format(def.label.title, sizeof def.label.title, "%s %" PRIu64,
                VENTURE_TITLES[journey->venture], journey->seed);
    text_copy(def.label.player, sizeof def.label.player, expedition->player);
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
        recorder_finish(expedition->log.recorder, &expedition->trouble);
    }
    if (phase != EXPEDITION_OVER) {
        close_log(expedition);
    }
    save_slot_release(&expedition->slot);
    workshop_drop_all(expedition->guide.workshop);
    holdings_free(&expedition->guide.held);
    expedition->phase = phase;
}

static void conclude(Expedition *expedition)
{
    const Journey *journey = &expedition->journey;
    const Ending ending = ending_of(journey, expedition->players);
    AnnalsEntry entry = {ENTRY_FAILED, -1};
    if (expedition->folder.text[0] != '\0') {
        take_slot(expedition, journey);
        entry = annals_enter(expedition->folder.text, journey->venture, &ending,
                             expedition->slot.path.text, &expedition->trouble);
    }
    if (entry.status != ENTRY_FAILED) {
        save_slot_unmark(&expedition->slot);
    }
    expedition->entry = entry.status;
    expedition->rank = entry.rank;
    shut_down(expedition, EXPEDITION_OVER);
}

static void move_to(Expedition *expedition, Journey journey, ExpeditionPhase phase)
{
    journey.assisted =
        journey.assisted || (is_under_way(expedition) && expedition->journey.assisted);
    expedition->journey = expedition->standing = journey;
    expedition->phase = phase;
    expedition->is_cleared = expedition->is_in_a_fight = false;
    guide_follow(&expedition->guide, &journey);
}

static void leave_for(Expedition *expedition, Journey next)
{
    move_to(expedition, next, EXPEDITION_BETWEEN);
    if (journey_is_over(&next)) {
        conclude(expedition);
    } else {
        save_bookmark(expedition);
    }
}

void expedition_put_aside(Expedition *expedition)
{
    if (is_under_way(expedition) && expedition->is_cleared) {
        leave_for(expedition, beyond_the_exit(expedition));
    } else if (is_under_way(expedition)) {
        save_bookmark(expedition);
    } else if (expedition->phase == EXPEDITION_OVER && expedition->entry != ENTRY_MADE) {
        conclude(expedition); /* The player may have made room on the disk. */
    }
    shut_down(expedition, EXPEDITION_IDLE);
}

void expedition_remark(Expedition *expedition, Remark remark)
{
    run_log_remark(&expedition->log, remark);
    if (is_under_way(expedition) && remark != REMARK_PAUSED && !expedition->journey.assisted) {
        expedition->journey.assisted = expedition->standing.assisted = true;
        save_bookmark(expedition);
    }
}

void expedition_give_up(Expedition *expedition)
{
    if (is_under_way(expedition)) {
        expedition->standing.here.stage = STAGE_LOST;
        leave_for(expedition, expedition->standing);
    }
}

void expedition_begin(Expedition *expedition, const Journey *journey)
{
    expedition_put_aside(expedition);
    Journey own = *journey;
    /* Another copy of the game has set out from the same seed in the same second. */
    while (!take_slot(expedition, &own) && expedition->slot.was_refused) {
        save_slot_release(&expedition->slot);
        own.began++;
    }
    move_to(expedition, own, EXPEDITION_BETWEEN);
}

bool expedition_resume(Expedition *expedition, const char *bookmark, Error *err)
{
    expedition_put_aside(expedition);
    Journey journey;
    if (!bookmark_load(bookmark, expedition->almanac->rules, &journey, &expedition->guide.held,
                       err)) {
        holdings_free(&expedition->guide.held);
        return false;
    }
    if (!take_slot(expedition, &journey) && expedition->slot.was_refused) {
        shut_down(expedition, EXPEDITION_IDLE);
        return error_set(err, "That run is being played in another copy of the game.");
    }
    journey.assisted = journey.assisted || save_slot_is_marked(&expedition->slot);
    move_to(expedition, journey, EXPEDITION_BETWEEN);
    /* One that a player has renamed takes its own name again, or it would outlive the run. */
    rename(bookmark, expedition->slot.path.text);
    expedition->slot.step = journey.step;
    return true;
}

RoomSet *expedition_lead(Expedition *expedition)
{
    RoomSet *set = NULL;
    const RequestStatus status =
        expedition->phase == EXPEDITION_BETWEEN
            ? guide_room(&expedition->guide, &expedition->journey, &set, &expedition->trouble)
            : REQUEST_PENDING;
    if (status == REQUEST_DONE) {
        expedition->phase = EXPEDITION_ENTERING;
    } else if (status == REQUEST_FAILED) {
        expedition_put_aside(expedition);
    } else if (expedition->phase == EXPEDITION_PLAYING) {
        guide_work_ahead(&expedition->guide);
    }
    return set;
}

RoomSet *expedition_peek(const Expedition *expedition, int way)
{
    const Journey *here = &expedition->standing;
    const Ways ways = expedition->phase == EXPEDITION_PLAYING
                          ? journey_ways(here, expedition->almanac)
                          : (Ways){0};
    if (way >= ways.count) {
        return NULL;
    }
    const Journey next = journey_take(here, &ways.items[way]);
    return guide_peek(&expedition->guide, &next);
}

/* A save names items, and a world numbers them by the rules of whoever hosts. */
static bool knows_the_items(Expedition *expedition, const Gear *theirs)
{
    const Gear *ours = &expedition->almanac->rules->gear;
    bool same = ours->item_count == theirs->item_count;
    for (int item = FIRST_ITEM; same && item < ours->item_count; item++) {
        same = text_same(ours->items[item].name, theirs->items[item].name);
    }
    return same ||
           error_set(&expedition->trouble, "The host's gear.json has other items than yours, so "
                                           "this machine keeps no save of the run");
}

/* The host was lost in mid-fight, and the room begins again under this peer. */
static bool takes_over_a_fight(const Expedition *expedition, const Journey *room,
                               const World *world)
{
    return is_under_way(expedition) && expedition->is_in_a_fight &&
           room->step == expedition->journey.step && !world->authority.guest;
}

static void enter_room(Expedition *expedition, const Match *match)
{
    const Source *room = &match->def.set->sources[match->run.room];
    Journey journey;
    const bool belongs = knows_the_items(expedition, &match->def.book->rules.gear) &&
                         journey_of_room(room, expedition->almanac->rules, &journey);
    if (!belongs || !journey_same_run(&journey, &expedition->journey)) {
        expedition_put_aside(expedition);
    }
    if (!belongs) {
        return;
    }
    journey.assisted = journey.assisted || takes_over_a_fight(expedition, &journey, match->world);
    journey.fallen = match->run.fallen;
    journey.ticks = match->run.earlier_ticks;
    move_to(expedition, journey, EXPEDITION_PLAYING);
    expedition->last_way = journey.here;
    guide_hold(&expedition->guide, &journey, room);
    save_bookmark(expedition);
    open_replay(expedition, match->def.book);
}

static bool shows_a_fight(const World *world)
{
    return alert_is_up(world) ||
           (world->room->gate_count == 0 && world->enemies_left < world->enemy_count);
}

void expedition_note(Expedition *expedition, const Match *match, const TickInput *input)
{
    const World *world = match->world;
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
    expedition->standing = journey_settle(&expedition->journey, world);
    expedition->is_cleared = world->outcome == OUTCOME_CLEARED;
    expedition->is_in_a_fight =
        !expedition->is_cleared && (expedition->is_in_a_fight || shows_a_fight(world));
    const bool is_assisted = expedition->journey.assisted || expedition->is_in_a_fight;
    expedition->players = hero_set_size(input->humans);
    if (run_attempt_is_over(world)) {
        leave_for(expedition, journey_after(&expedition->journey, expedition->almanac, world));
    } else if (fallen != expedition->standing.fallen || (expedition->is_cleared && !was_cleared) ||
               (is_assisted && !expedition->saved_as_assisted)) {
        save_bookmark(expedition);
    }
}
