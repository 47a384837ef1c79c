#include "game/drivers/net_driver.h"

#include "base/memory.h"
#include "game/drivers/net_plans.h"

enum {
    /* A peer that is further behind than this has stalled or only just come. */
    HICCUP_TICKS = TICKS_PER_SECOND / 2,
    CATCH_UP_EFFORT = 20000, /* ticks times actors in one update */
};

struct Online {
    Driver driver;
    Session *session;
    double now;
    AttemptDef def; /* the last received */
    uint32_t cargo_id;
    Course course;      /* of that cargo, for its counts alone */
    Bundle *own_bundle; /* the host's, between sending and receiving it */
    PlanExchange plans;
    int serial;       /* the party's, of the attempt in the match */
    int heard_serial; /* likewise of the last thing received, which may have been a stop */
    int effort;       /* spent on catching up since the last update */
    bool entered, catching_up;
};

static void attempt_def_wire(Wire *wire, AttemptDef *def)
{
    _Static_assert(RUN_WIRE_SIZE + 16 <= OPENING_LIMIT, "it must fit an attempt's order");
    int mode = (int)def->mode;
    int ghost = (int)def->ghost;
    wire_int(wire, &mode, 0, MODE_COUNT - 1);
    wire_int(wire, &def->run_id, 0, UINT16_MAX);
    wire_bool(wire, &def->nested);
    wire_int(wire, &def->set, 0, CAMPAIGN_CAPACITY - 1);
    run_wire(wire, &def->run);
    wire_uint(wire, &def->party, ALL_HEROES);
    wire_bool(wire, &def->sloppy_bots);
    wire_bool(wire, &def->idle_bots);
    wire_int(wire, &ghost, 0, GHOST_COUNT - 1);
    wire_bool(wire, &def->known_plan);
    def->mode = (ModeKind)mode;
    def->ghost = (GhostChoice)ghost;
}

static void order_attempt(Party *party, Span cargo, AttemptDef def)
{
    uint8_t bytes[OPENING_LIMIT];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    attempt_def_wire(&wire, &def);
    party_begin_attempt(party, cargo, span_written(&wire));
}

static bool read_def(const PartyAttempt *attempt, AttemptDef *def)
{
    *def = (AttemptDef){0};
    Wire wire = span_reader(attempt->opening);
    attempt_def_wire(&wire, def);
    return read_whole(&wire);
}

static bool is_current(const Online *online)
{
    const Party *party = online_party(online);
    return party != NULL && party_attempt(party).loaded &&
           party_attempt(party).serial == online->serial;
}

/* A new host goes back to the start of the room, unless its one try is already won or lost. */
static void resume_after_old_host(Online *online, Party *party, const PartyAttempt *attempt)
{
    AttemptDef def;
    bool resumes = read_def(attempt, &def);
    if (attempt->serial == online->serial && !def.run.finished) {
        const World *world = online->driver.match->world;
        const bool one_try = def.mode == MODE_EXPEDITION;
        def.run = run_resumed(&def.run, world, one_try);
        resumes =
            !one_try || (world->outcome == OUTCOME_RUNNING && world->departure == DEPARTURE_NONE);
    }
    if (resumes) {
        order_attempt(party, (Span){0}, def);
    } else {
        party_return_to_lobby(party);
    }
}

static void update(Driver *driver, double now)
{
    Online *online = (Online *)driver;
    online->now = now;
    online->effort = 0;
    session_update(online->session, now);
    Party *party = online_party(online);
    if (online_hosts(online) && party_attempt(party).inherited) {
        const PartyAttempt attempt = party_attempt(party);
        resume_after_old_host(online, party, &attempt);
    }
    if (online_hosts(online)) {
        party_set_speed(party, driver->wanted_speed);
    }
    driver->speed = party != NULL ? party_speed(party) : 100;
    driver->paused = party == NULL || party_paused_by(party) != NO_MEMBER ||
                     online_phase(online) >= ONLINE_SEARCHING;
}

static bool leads(const Driver *driver)
{
    const Online *online = (const Online *)driver;
    return online_hosts(online) &&
           party_attempt(online_party(online)).serial == online->heard_serial;
}

/* The host plays what it sent, as its guests do, but knows the files that it came from. */
static bool send(Driver *driver, const AttemptDef *def, Error *err)
{
    Online *online = (Online *)driver;
    if (def == NULL) {
        party_return_to_lobby(online_party(online));
        return true;
    }
    int size = 0;
    uint8_t *bytes = def->course != NULL ? bundle_pack(def->book, def->course, &size, err) : NULL;
    if (bytes == NULL && def->course != NULL) {
        return false;
    }
    order_attempt(online_party(online), (Span){bytes, size}, *def);
    if (bytes != NULL) {
        bundle_destroy(online->own_bundle);
        online->own_bundle = bundle_unpack((Span){bytes, size}, err);
    }
    if (bytes != NULL && online->own_bundle != NULL) {
        bundle_find_files(online->own_bundle, def->course);
    }
    free(bytes);
    return true;
}

static bool unpack(Online *online, const PartyAttempt *attempt, Bundle **bundle, Error *err)
{
    AttemptDef def;
    if (!read_def(attempt, &def)) {
        return error_set(err, "the order to begin is garbled");
    }
    if (attempt->cargo_id != online->cargo_id) {
        const bool is_own = online_hosts(online) && online->own_bundle != NULL;
        *bundle = is_own ? online->own_bundle : bundle_unpack(attempt->cargo, err);
        online->own_bundle = is_own ? NULL : online->own_bundle;
        if (*bundle == NULL) {
            return false;
        }
        online->course = (*bundle)->course;
    }
    if (def.set >= online->course.set_count || def.party == 0 ||
        def.run.room >= online->course.sets[def.set].count) {
        return error_set(err, "there is no such room, or nobody in it");
    }
    if (*bundle != NULL || !attempts_share_a_match(&def, &online->def)) {
        online->plans = (PlanExchange){.set = def.set};
    }
    online->def = def;
    return true;
}

/* The last claims of an attempt can come with the order for the next. They get a tick of their own
 * first, so that every peer sees how it ended. */
static Received receive(Driver *driver, AttemptDef *def, Bundle **bundle)
{
    Online *online = (Online *)driver;
    Party *party = online_party(online);
    const PartyAttempt attempt = party != NULL ? party_attempt(party) : (PartyAttempt){0};
    Error err;
    *bundle = NULL;
    if (party == NULL || attempt.serial == online->heard_serial ||
        (attempt.playing && !attempt.loaded) || party_has_leftovers(party, online->serial)) {
        return RECEIVED_NOTHING;
    }
    online->heard_serial = attempt.serial;
    if (!attempt.playing) {
        return RECEIVED_STOP;
    }
    if (!unpack(online, &attempt, bundle, &err)) {
        Error reason;
        error_wrap(&err, "The host's rooms cannot be played");
        typed_text_tidy(reason.text, sizeof reason.text, err.text);
        party_fail(party, reason.text);
        bundle_destroy(*bundle);
        return RECEIVED_STOP;
    }
    *def = online->def;
    online->cargo_id = attempt.cargo_id;
    online->serial = attempt.serial;
    online->entered = online->catching_up = false;
    return RECEIVED_ATTEMPT;
}

static TickState next_tick(Driver *driver)
{
    Online *online = (Online *)driver;
    Party *party = online_party(online);
    const World *world = driver->match->world;
    driver->fraction = 1;
    if (!is_current(online)) {
        return party != NULL && party_has_leftovers(party, online->serial) ? TICK_DUE : TICK_NONE;
    }
    const double behind = driver->match->run.finished ? -1 : party_tick(party) - world->tick;
    online->catching_up = behind >= (online->catching_up ? 2 : HICCUP_TICKS + 1);
    if (online->catching_up) {
        online->effort += HERO_COUNT + world->enemy_count;
        return online->effort <= CATCH_UP_EFFORT ? TICK_MISSED : TICK_NONE;
    }
    if (!online->entered) {
        online->entered = true;
        party_enter(party);
    }
    driver->fraction = behind < 0 || driver->paused ? 1 : real_min(behind, 1);
    return behind >= 1 ? TICK_DUE : TICK_NONE;
}

static void pause(Driver *driver, bool paused)
{
    Party *party = online_party((Online *)driver);
    if (party != NULL) {
        party_pause(party, paused);
    }
}

static void destroy(Driver *driver)
{
    Online *online = (Online *)driver;
    session_destroy(online->session);
    bundle_destroy(online->own_bundle);
    free(online);
}

static HeroSet fill_input(Driver *driver, TickInput *input)
{
    const Online *online = (Online *)driver;
    party_fill_input(online_party(online), online->serial, driver->match->world, input);
    return online_seats(online);
}

static void publish(Driver *driver)
{
    const Online *online = (Online *)driver;
    if (is_current(online)) {
        party_publish(online_party(online), driver->match->world);
    }
}

static void flush(Driver *driver)
{
    Online *online = (Online *)driver;
    if (is_current(online)) {
        plans_exchange(&online->plans, driver->match, online_party(online), online->now);
    }
    if (online_party(online) != NULL) {
        party_send(online_party(online));
    }
}

Online *online_create(const SessionDef *def, double now, Error *err)
{
    Session *session = session_create(def, now, err);
    if (session == NULL) {
        return NULL;
    }
    Online *online = NEW(Online, 1);
    online->driver = (Driver){update,  leads,      send,    receive, next_tick,   pause,
                              destroy, fill_input, publish, flush,   .speed = 100};
    online->session = session;
    online->serial = -1;
    return online;
}

Driver *online_driver(Online *online)
{
    return &online->driver;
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
    if (online->driver.match->run.finished) {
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

HeroSet online_seats(const Online *online)
{
    const Party *party = online_party(online);
    if (party == NULL || party_me(party) == NO_MEMBER) {
        return 0;
    }
    return roster_seats_of(party_roster(party), party_me(party)) &
           roster_humans(party_roster(party));
}
