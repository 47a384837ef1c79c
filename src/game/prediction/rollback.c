#include "game/prediction/rollback.h"

#include "base/memory.h"
#include "game/prediction/aim_filter.h"
#include "game/prediction/event_filter.h"
#include "game/prediction/guess.h"
#include "game/prediction/smoothing.h"
#include "sim/snapshot.h"

/* A draft gets this many ticks times actors, and at least that many ticks, for each tick played. */
enum { DRAFT_EFFORT = 2400, DRAFT_TICKS = 3 };

/* A prediction on its way from the settled world to the present. In a crowd it takes a few ticks
 * to get there, and the one before serves meanwhile. */
typedef struct {
    World *world;
    BotMemory memory;
    bool is_under_way;
    int heard;        /* what it began from, as heard_in counts */
    int settled_tick; /* likewise */
    EventList events; /* the settled world's since the draft before, and then its own */
    int sure_count;   /* of those, the settled ones */
    ClaimList claims;
} Draft;

struct Rollback {
    const Match *match;
    BotMemory settled_memory, present_memory; /* for guesses */
    World *settled, *shown;                   /* the match's */
    World *present;                           /* `shown` is this, smoothed */
    int tick;
    bool has_jumped; /* so `present` is out of date */
    Draft draft;
    EventList settled_events, news; /* the second is for `shown` */
    TickInput settled_input;
    ClaimList input_claims;
    Snapshot snapshot;
    EventFilter events;
    AimFilter aims[HERO_COUNT];
    Smoothing smoothing;
};

Rollback *rollback_create(const Match *match)
{
    Rollback *rollback = NEW(Rollback, 1);
    rollback->match = match;
    rollback->settled = match->settled;
    rollback->shown = match->world;
    rollback->present = match_opening_world(match);
    rollback->draft.world = match_opening_world(match);
    rollback->has_jumped = true;
    smoothing_note(&rollback->smoothing, match->settled);
    return rollback;
}

void rollback_destroy(Rollback *rollback)
{
    if (rollback != NULL) {
        world_destroy(rollback->present);
        world_destroy(rollback->draft.world);
        free(rollback->draft.events.items);
        free(rollback->draft.claims.items);
        free(rollback->settled_events.items);
        free(rollback->news.items);
        free(rollback->input_claims.items);
        snapshot_free(&rollback->snapshot);
        event_filter_free(&rollback->events);
        free(rollback);
    }
}

int rollback_tick(const Rollback *rollback)
{
    return rollback->tick;
}

static void copy_world(Rollback *rollback, World *to, const World *from)
{
    snapshot_take(&rollback->snapshot, from);
    snapshot_restore(&rollback->snapshot, to);
}

static void add_events(EventList *list, const EventList *more)
{
    for (int i = 0; i < more->count; i++) {
        event_list_add(list, &more->items[i]);
    }
}

static TickInput input_after(Rollback *rollback, const World *world, BotMemory *memory,
                             const Journal *journal, HeroSet lanes)
{
    TickInput input = journal_input(journal, world->tick + 1, &rollback->input_claims);
    input.authority.remote = ALL_HEROES & ~lanes;
    input.authority.guest = !hero_in(lanes, SEAT_HOST);
    input.authority.predicts = world != rollback->settled;
    guess_commands(rollback->match, journal, world, memory, &input);
    return input;
}

const TickInput *rollback_settle(Rollback *rollback, const Journal *journal, HeroSet lanes)
{
    World *settled = rollback->settled;
    if (settled->tick >= journal_length(journal)) {
        return NULL;
    }
    rollback->settled_input =
        input_after(rollback, settled, &rollback->settled_memory, journal, lanes);
    add_events(&rollback->settled_events, world_step(settled, &rollback->settled_input));
    smoothing_note(&rollback->smoothing, settled);
    rollback->has_jumped = rollback->has_jumped || settled->tick > rollback->tick;
    rollback->tick = int_max(rollback->tick, settled->tick);
    return &rollback->settled_input;
}

/* Rises whenever a prediction up to the present would have more to go on. */
static int heard_in(const Rollback *rollback, const Journal *journal, HeroSet lanes)
{
    int ticks = rollback->settled->tick;
    FOR_EACH_LANE (seat) {
        const int length = int_min(lane_length(&journal->lanes[seat]), rollback->tick);
        ticks += hero_in(lanes, seat) ? 0 : length;
    }
    return ticks;
}

static void begin_draft(Rollback *rollback, int heard)
{
    Draft *draft = &rollback->draft;
    copy_world(rollback, draft->world, rollback->settled);
    draft->memory = rollback->settled_memory;
    draft->events.count = draft->is_under_way ? draft->sure_count : 0;
    add_events(&draft->events, &rollback->settled_events);
    draft->sure_count = draft->events.count;
    draft->claims.count = rollback->settled_events.count = 0;
    draft->is_under_way = true;
    draft->heard = heard;
    draft->settled_tick = rollback->settled->tick;
}

/* Keeps what the step hit and killed that its players have not been shown before. */
static void note_claims(const Rollback *rollback, const World *world, ClaimList *claims)
{
    for (int i = 0; i < world->claims.count; i++) {
        const Claim *claim = &world->claims.items[i];
        const Enemy *enemy = &rollback->shown->enemies[claim->enemy];
        if (claim->enemy >= rollback->shown->enemy_count ||
            (enemy_is_alive(enemy) && (claim->kind == CLAIM_KILL ||
                                       enemy->hit_ticks[claim->stamp.seat] < claim->attack.tick))) {
            claim_list_add(claims, claim);
        }
    }
}

static void adopt_draft(Rollback *rollback)
{
    Draft *draft = &rollback->draft;
    World *before = rollback->present;
    rollback->present = draft->world;
    rollback->present_memory = draft->memory;
    draft->world = before;
    draft->is_under_way = false;
    if (!rollback->has_jumped) {
        smoothing_absorb(&rollback->smoothing, before, rollback->present);
    }
    event_filter_retell(&rollback->events, &draft->events, draft->sure_count, draft->settled_tick,
                        &rollback->news);
}

static void update_draft(Rollback *rollback, const Journal *journal, HeroSet lanes)
{
    Draft *draft = &rollback->draft;
    World *world = draft->world;
    const int heard = heard_in(rollback, journal, lanes);
    if (rollback->has_jumped || (!draft->is_under_way && heard != draft->heard)) {
        begin_draft(rollback, heard);
    }
    const int actors = HERO_COUNT + world->enemy_count + world->prop_count / 4;
    int ticks = rollback->has_jumped ? TICK_LIMIT : int_max(DRAFT_EFFORT / actors, DRAFT_TICKS);
    for (; draft->is_under_way && world->tick < rollback->tick && ticks > 0; ticks--) {
        const TickInput input = input_after(rollback, world, &draft->memory, journal, lanes);
        add_events(&draft->events, world_step(world, &input));
        note_claims(rollback, world, &draft->claims);
        smoothing_note(&rollback->smoothing, world);
    }
    if (draft->is_under_way && world->tick == rollback->tick) {
        adopt_draft(rollback);
    }
}

static void restate_pings(Lane *lane, HeroClass seat, const World *world)
{
    const Stamp stamp = {.seat = seat};
    if (hero_in(world->pings.spotted, seat)) {
        lane_add_claim(lane, &(Claim){CLAIM_SPOT, stamp, .at = world->pings.spots[seat]});
    }
    for (int i = 0; i < world->enemy_count; i++) {
        if (hero_in(world->pings.enemies[i], seat)) {
            lane_add_claim(lane, &(Claim){CLAIM_MARK, stamp, .enemy = i});
        }
    }
}

static void write_claims(Journal *journal, HeroSet lanes, const Claim *claims, int count)
{
    for (int i = 0; i < count; i++) {
        if (hero_in(lanes, claims[i].stamp.seat)) {
            lane_add_claim(&journal->lanes[claims[i].stamp.seat], &claims[i]);
        }
    }
}

/* Steps the present, and writes the tick to the lanes. */
static void play_tick(Rollback *rollback, Journal *journal, HeroSet lanes, const TickInput *own)
{
    World *present = rollback->present;
    TickInput input = input_after(rollback, present, &rollback->present_memory, journal, lanes);
    FOR_EACH_HERO_IN (seat, lanes) {
        input.commands[seat] = aim_filter_mend(&rollback->aims[seat], own->commands[seat],
                                               &rollback->shown->heroes[seat]);
        if (present->tick == 0) {
            restate_pings(&journal->lanes[seat], seat, present);
        }
    }
    for (int i = 0; i < own->claim_count; i++) {
        claim_list_add(&rollback->input_claims, &own->claims[i]);
    }
    input.claims = rollback->input_claims.items;
    input.claim_count = rollback->input_claims.count;
    input.authority.unheard &= ~lanes;
    event_filter_tell(&rollback->events, world_step(present, &input), &rollback->news);
    rollback->tick = present->tick;

    write_claims(journal, lanes, own->claims, own->claim_count);
    rollback->input_claims.count = 0;
    note_claims(rollback, present, &rollback->input_claims);
    write_claims(journal, lanes, rollback->input_claims.items, rollback->input_claims.count);
    FOR_EACH_HERO_IN (seat, lanes) {
        const Command thinned = aim_filter_thin(&rollback->aims[seat], input.commands[seat],
                                                &present->heroes[seat], present->tick);
        lane_append(&journal->lanes[seat],
                    &(Entry){thinned, hero_in(own->humans, seat), .idle = hero_in(own->idle, seat)},
                    1);
    }
    if (hero_in(lanes, SEAT_HOST)) {
        lane_append(&journal->lanes[SEAT_HOST], &(Entry){0}, 1);
    }
}

static Rescue rescue_from(const World *world, Actor attacker)
{
    if (attacker.kind != ACTOR_ENEMY) {
        return world->enemies_left == 0 ? RESCUE_ROOM_CLEARED : RESCUE_NEVER_LANDED;
    }
    const Enemy *enemy = &world->enemies[attacker.index];
    if (!enemy_is_alive(enemy)) {
        return RESCUE_ATTACKER_DEAD;
    }
    if (enemy_is_staggered(world, enemy)) {
        return RESCUE_ATTACKER_STUNNED;
    }
    return enemy_bow_slot(world, enemy) >= 0 ? RESCUE_ATTACKER_BUSY : RESCUE_NEVER_LANDED;
}

/* Of a blow that was shown to strike a hero, or to break its shield, and did not. */
static void tell_rescue(Rollback *rollback, HeroClass seat)
{
    const Hero *was = &rollback->shown->heroes[seat];
    const Hero *is = &rollback->present->heroes[seat];
    const bool lives = hero_is_struck(was) && is->life == LIFE_ALIVE && !hero_is_struck(is);
    const bool has_shield =
        is->shield_hit.tick < was->shield_hit.tick && is->shielded && !was->shielded;
    if (lives || has_shield) {
        const Actor by = (lives ? was->death : was->shield_hit).attack.owner;
        event_list_add(&rollback->news,
                       &(Event){EVENT_RESCUED, rollback->tick, actor_hero(seat), by,
                                .value = (int)rescue_from(rollback->present, by), .at = was->at});
    }
}

static void show(Rollback *rollback, HeroSet lanes)
{
    World *shown = rollback->shown;
    FOR_EACH_HERO_IN (seat, lanes) {
        tell_rescue(rollback, seat);
    }
    for (int i = 0; i < rollback->news.count; i++) {
        Event *event = &rollback->news.items[i];
        event->is_foretold = event->kind == EVENT_DIED && event->who.kind == ACTOR_HERO &&
                             hero_is_struck(&shown->heroes[event->who.index]);
    }
    copy_world(rollback, shown, rollback->present);
    FOR_EACH_HERO_IN (seat, ~lanes) {
        if (hero_is_struck(&shown->heroes[seat])) {
            shown->heroes[seat].death = (HitInfo){0};
        }
    }
    smoothing_apply(&rollback->smoothing, shown, rollback->has_jumped);
    shown->authority.unheard = 0;
    add_events(&shown->events, &rollback->news);
    rollback->news.count = 0;
    rollback->has_jumped = false;
}

void rollback_play(Rollback *rollback, Journal *journal, HeroSet lanes, const TickInput *own)
{
    /* A lane that has just been handed over may end before this tick, or after it. */
    FOR_EACH_LANE (seat) {
        if (hero_in(lanes, seat)) {
            lane_sit_out(&journal->lanes[seat], rollback->tick, hero_in(own->idle, seat));
            lanes &= lane_length(&journal->lanes[seat]) > rollback->tick ? ~hero_bit(seat) : ~0U;
        }
    }
    update_draft(rollback, journal, lanes);
    Draft *draft = &rollback->draft;
    if (!draft->is_under_way) {
        write_claims(journal, lanes, draft->claims.items, draft->claims.count);
        draft->claims.count = 0;
    }
    play_tick(rollback, journal, lanes, own);
    show(rollback, lanes);
}

void rollback_miss(Rollback *rollback)
{
    rollback->tick++;
    rollback->has_jumped = true;
    rollback->settled_events.count = 0;
    if (rollback->settled->tick >= rollback->shown->tick) {
        copy_world(rollback, rollback->shown, rollback->settled);
    }
}
