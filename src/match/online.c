#include "match/online.h"

#include "base/memory.h"
#include "base/text.h"
#include "match/online_cargo.h"
#include "match/online_plans.h"

enum {
    /* A peer that is further behind than this has stalled or only just come. Its players saw none
     * of those ticks, so their heroes sit them out, and cannot die in them. */
    HICCUP_TICKS = TICKS_PER_SECOND / 2,
    CATCH_UP_EFFORT = 20000, /* ticks times actors in one update */
};

struct Online {
    Session *session;
    bool no_bots, one_attempt;
    MatchWatcher watcher;
    HeroSet lent_seats;

    Cargo cargo;
    uint32_t cargo_id;
    Match *match;
    PlanExchange plans;
    Report report;
    int serial; /* the party's, of the attempt in the match */
    int scene;
    bool entered;
};

static bool is_current(const Online *online)
{
    const Party *party = online_party(online);
    return party != NULL && party_attempt(party).loaded &&
           party_attempt(party).serial == online->serial;
}

static bool is_due_to_move_on(const Online *online)
{
    const Match *match = online->match;
    return !online->one_attempt && !match->def.one_attempt && run_attempt_is_over(match->world);
}

static int ticks_behind(const Online *online)
{
    const Match *match = online->match;
    const bool moving_on = online_hosts(online) && is_due_to_move_on(online);
    return match->run.finished || moving_on
               ? 0
               : real_floor(party_tick(online_party(online))) - match->world->tick;
}

static void order_attempt(Party *party, Span cargo, MatchDef opening)
{
    uint8_t bytes[OPENING_LIMIT];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    opening_wire(&wire, &opening);
    party_begin_attempt(party, cargo, span_written(&wire));
}

static bool read_opening(const PartyAttempt *attempt, MatchDef *opening)
{
    *opening = (MatchDef){0};
    Wire wire = span_reader(attempt->opening);
    opening_wire(&wire, opening);
    return read_whole(&wire);
}

/* A new host goes back to the start of the room, with the run clock where it stood. With only one
 * attempt, the fallen stay fallen, and a room that was won or lost is not played again. */
static void resume_after_old_host(Online *online, Party *party, const PartyAttempt *attempt)
{
    MatchDef opening;
    const World *world = attempt->serial == online->serial ? online->match->world : NULL;
    const bool is_decided =
        world != NULL && (world->outcome != OUTCOME_RUNNING || world->departure != DEPARTURE_NONE);
    if (!read_opening(attempt, &opening) || (opening.one_attempt && is_decided)) {
        party_return_to_lobby(party);
        return;
    }
    if (world != NULL && !opening.run.finished) {
        opening.run.earlier_ticks =
            int_min(opening.run.earlier_ticks + world->tick, CLAIM_TICK_LIMIT);
        opening.run.fallen =
            opening.one_attempt
                ? run_fallen_for_good(opening.run.fallen, world_heroes_with(world, LIFE_DEAD))
                : opening.run.fallen;
    }
    order_attempt(party, (Span){0}, opening);
}

static void lead(Online *online, Party *party)
{
    const PartyAttempt attempt = party_attempt(party);
    const Match *match = online->match;
    if (attempt.inherited) {
        resume_after_old_host(online, party, &attempt);
    } else if (is_current(online) && !match->run.finished && is_due_to_move_on(online)) {
        MatchDef opening = match->def;
        opening.run = match_next_run(match);
        order_attempt(party, (Span){0}, opening);
    }
}

static bool is_playable(const MatchDef *opening, const Cargo *cargo, Error *err)
{
    return (opening->run.room < cargo->set->count && opening->party != 0) ||
           error_set(err, "there is no such room, or nobody in it");
}

static bool begin_set(Online *online, const PartyAttempt *attempt, MatchDef opening, Error *err)
{
    Cargo cargo;
    if (!cargo_unpack(&cargo, attempt->cargo, err) || !is_playable(&opening, &cargo, err)) {
        cargo_free(&cargo);
        return false;
    }
    match_destroy(online->match);
    cargo_free(&online->cargo);
    opening.book = cargo.book;
    opening.set = cargo.set;
    opening.watcher = online->watcher;
    online->cargo = cargo;
    online->cargo_id = attempt->cargo_id;
    online->match = match_create(&opening);
    online->plans = (PlanExchange){0};
    return true;
}

static bool begin(Online *online, const PartyAttempt *attempt, Error *err)
{
    MatchDef opening;
    if (!read_opening(attempt, &opening)) {
        return error_set(err, "the order to begin is garbled");
    }
    if (attempt->cargo_id != online->cargo_id) {
        if (!begin_set(online, attempt, opening, err)) {
            return false;
        }
    } else if (!is_playable(&opening, &online->cargo, err)) {
        return false;
    } else if (opening.run.finished && opening.run.room == online->match->run.room) {
        online->match->run = opening.run; /* The last room stays as it was left. */
        return true;
    } else {
        match_begin(online->match, &opening.run);
    }
    report_free(&online->report);
    online->scene++;
    return true;
}

static void follow(Online *online, Party *party)
{
    const PartyAttempt attempt = party_attempt(party);
    if (!attempt.loaded || attempt.serial == online->serial ||
        party_has_leftovers(party, online->serial)) {
        return;
    }
    Error err;
    if (begin(online, &attempt, &err)) {
        online->serial = attempt.serial;
        online->entered = false;
    } else {
        Error reason;
        error_wrap(&err, "The host's rooms cannot be played");
        typed_text_tidy(reason.text, sizeof reason.text, err.text);
        party_fail(party, reason.text);
    }
}

/* With no commands, this machine's heroes sit the tick out. */
static void step(Online *online, const Command *commands)
{
    Party *party = online_party(online);
    TickInput input = {0};
    party_fill_input(party, online->serial, online->match->world, &input);
    if (commands == NULL) {
        input.authority.remote = ALL_HEROES;
    }
    const HeroSet steered = online_seats(online) & ~online->lent_seats & ~input.authority.remote;
    FOR_EACH_HERO (seat) {
        if (commands != NULL && hero_in(steered, seat)) {
            input.commands[seat] = commands[seat];
        }
    }
    const HeroSet unsteered = ALL_HEROES & ~input.authority.remote & ~steered;
    match_step(online->match, &input, online->no_bots ? 0 : unsteered);
    report_note(&online->report, online->match->world);
    if (is_current(online)) {
        party_publish(party, online->match->world);
    }
}

static void catch_up(Online *online, Party *party)
{
    const World *world = online->match->world;
    if (ticks_behind(online) > HICCUP_TICKS) {
        const int effort = 1 + CATCH_UP_EFFORT / (HERO_COUNT + world->enemy_count);
        for (int ticks = 0; ticks < effort && ticks_behind(online) > 1; ticks++) {
            step(online, NULL);
        }
        online->scene++;
    }
    if (!online->entered && ticks_behind(online) <= HICCUP_TICKS) {
        online->entered = true;
        party_enter(party);
    }
}

Online *online_create(const OnlineDef *def, double now, Error *err)
{
    Session *session = session_create(&def->session, now, err);
    if (session == NULL) {
        return NULL;
    }
    Online *online = NEW(Online, 1);
    online->session = session;
    online->no_bots = def->no_bots;
    online->one_attempt = def->one_attempt;
    online->watcher = def->watcher;
    online->serial = -1;
    return online;
}

void online_destroy(Online *online)
{
    if (online != NULL) {
        session_destroy(online->session);
        match_destroy(online->match);
        cargo_free(&online->cargo);
        report_free(&online->report);
        free(online);
    }
}

void online_update(Online *online, double now)
{
    session_update(online->session, now);
    Party *party = online_party(online);
    if (party == NULL) {
        return;
    }
    if (online_hosts(online)) {
        lead(online, party);
    }
    follow(online, party);
    if (is_current(online)) {
        plans_exchange(&online->plans, online->match, party, now);
        catch_up(online, party);
    }
}

/* The last claims of an attempt can come with the order for the next. They get a tick of their
 * own, so that every peer sees how it ended. */
bool online_tick_is_due(const Online *online)
{
    if (is_current(online)) {
        const int behind = ticks_behind(online);
        return online->entered && behind > 0 && behind <= HICCUP_TICKS;
    }
    return online_party(online) != NULL &&
           party_has_leftovers(online_party(online), online->serial);
}

void online_step(Online *online, const Command commands[HERO_COUNT])
{
    assert(online_tick_is_due(online));
    step(online, commands);
}

void online_lend_seats(Online *online, HeroSet seats)
{
    online->lent_seats = seats;
}

void online_flush(Online *online)
{
    if (online_party(online) != NULL) {
        party_send(online_party(online));
    }
}

OnlinePhase online_phase(const Online *online)
{
    const Party *party = online_party(online);
    if (session_failure(online->session) != NULL) {
        return ONLINE_FAILED;
    }
    if (party == NULL || party_attempt(party).serial == 0) {
        return ONLINE_CONNECTING;
    }
    if (party_state(party) == PARTY_SEARCHING) {
        return ONLINE_SEARCHING;
    }
    const PartyAttempt attempt = party_attempt(party);
    if (!attempt.playing) {
        return ONLINE_LOBBY;
    }
    if (attempt.cargo_id != online->cargo_id) {
        return ONLINE_LOADING;
    }
    if (online->match->run.finished) {
        return ONLINE_FINISHED;
    }
    return attempt.loaded && attempt.started && online->entered ? ONLINE_PLAYING : ONLINE_LOADING;
}

Error online_status(const Online *online)
{
    const Invite invite = session_invite(online->session);
    Error status = {""};
    switch (online_phase(online)) {
    case ONLINE_FAILED:
        error_set(&status, "%s", session_failure(online->session));
        break;
    case ONLINE_CONNECTING:
        error_set(&status, "Calling %s%s.", invite.by_relay ? "the relay at " : "",
                  endpoint_text(&invite.endpoint).text);
        break;
    case ONLINE_SEARCHING:
        error_set(&status, "The host has left or gone silent. Looking for the rest of the party.");
        break;
    case ONLINE_LOADING: {
        const PartyAttempt attempt = party_attempt(online_party(online));
        if (attempt.progress < 1) {
            error_set(&status, "Fetching the rooms: %d %%.", real_floor(attempt.progress * 100));
        } else {
            error_set(&status, attempt.started ? "Catching up." : "Waiting for the others.");
        }
        break;
    }
    default:
        break;
    }
    return status;
}

const Session *online_session(const Online *online)
{
    return online->session;
}

Party *online_party(const Online *online)
{
    return session_party(online->session);
}

bool online_hosts(const Online *online)
{
    return online_party(online) != NULL && party_state(online_party(online)) == PARTY_HOSTING;
}

bool online_start(Online *online, const MatchDef *def, Error *err)
{
    int size = 0;
    uint8_t *cargo = cargo_pack(def->book, def->set, &size, err);
    if (cargo == NULL) {
        return false;
    }
    order_attempt(online_party(online), (Span){cargo, size}, *def);
    free(cargo);
    return true;
}

Match *online_match(const Online *online)
{
    return online->match;
}

int online_scene(const Online *online)
{
    return online->scene;
}

const Report *online_report(const Online *online)
{
    return &online->report;
}

HeroSet online_seats(const Online *online)
{
    const Party *party = online_party(online);
    if (party == NULL || party_me(party) == NO_MEMBER) {
        return 0;
    }
    return roster_seats_of(party_roster(party), party_me(party)) &
           roster_humans(party_roster(party));
}

double online_fraction(const Online *online)
{
    if (!is_current(online) || party_paused_by(online_party(online)) != NO_MEMBER) {
        return 1;
    }
    const double fraction = party_tick(online_party(online)) - online->match->world->tick;
    return fraction < 0 ? 1 : real_min(fraction, 1);
}
