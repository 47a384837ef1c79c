#include "game/drivers/net_driver.h"

#include "base/memory.h"
#include "game/drivers/net_plans.h"
#include "game/prediction/rollback.h"

enum { CATCH_UP_EFFORT = 20000 }; /* ticks times actors in one update */

struct NetDriver {
    Driver driver;
    Session *session;
    double now;
    AttemptDef def; /* the last received */
    uint32_t bundle_id;
    Course course;      /* of that bundle, for its counts alone */
    Bundle *own_bundle; /* the host's, between sending and receiving it */
    PlanExchange plans;
    int serial;       /* the party's, of the attempt in the match */
    int heard_serial; /* likewise of the last thing received, which may have been a stop */
    int effort;       /* spent on catching up since the last update */
    bool entered;
    Rollback *rollback; /* from the first tick of the attempt in the match */
};

static void attempt_def_wire(Wire *wire, AttemptDef *def)
{
    _Static_assert(RUN_WIRE_SIZE + 16 <= OPENING_LIMIT, "it must fit an attempt's order");
    def->mode = field_choice(wire, def->mode, MODE_COUNT - 1);
    wire_int(wire, &def->run_id, 0, UINT16_MAX);
    wire_bool(wire, &def->nested);
    wire_int(wire, &def->set, 0, CAMPAIGN_CAPACITY - 1);
    run_wire(wire, &def->run);
    wire_uint(wire, &def->party, ALL_HEROES);
    wire_bool(wire, &def->sloppy_bots);
    wire_bool(wire, &def->idle_bots);
    def->ghost = field_choice(wire, def->ghost, GHOST_COUNT - 1);
    wire_bool(wire, &def->known_plan);
    wire_bool(wire, &def->assisted);
}

static void order_attempt(Party *party, Span bundle, AttemptDef def)
{
    uint8_t bytes[OPENING_LIMIT];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    attempt_def_wire(&wire, &def);
    party_begin_attempt(party, bundle, span_written(&wire));
}

static bool read_def(const PartyAttempt *attempt, AttemptDef *def)
{
    *def = (AttemptDef){0};
    Wire wire = span_reader(attempt->opening);
    attempt_def_wire(&wire, def);
    return read_whole(&wire);
}

static bool is_current(const NetDriver *net)
{
    const Party *party = net_driver_party(net);
    return party != NULL && party_attempt(party).loaded &&
           party_attempt(party).serial == net->serial;
}

/* A new host goes back to the start of the room, unless its one try is already won or lost. */
static void resume_after_old_host(NetDriver *net, Party *party, const PartyAttempt *attempt)
{
    AttemptDef def;
    bool resumes = read_def(attempt, &def);
    if (attempt->serial == net->serial && !def.run.finished) {
        const World *world = net->driver.match->settled;
        const bool permadeath = def.mode == MODE_EXPEDITION;
        def.run = run_resumed(&def.run, world);
        def.assisted |= permadeath && (world_heroes_with(world, LIFE_DEAD) & ~def.run.fallen) != 0;
        resumes = !permadeath ||
                  (world->outcome == OUTCOME_RUNNING && world->departure == DEPARTURE_NONE);
    }
    if (resumes) {
        order_attempt(party, (Span){0}, def);
    } else {
        party_return_to_lobby(party);
    }
}

static void update(Driver *driver, double now)
{
    NetDriver *net = (NetDriver *)driver;
    net->now = real_max(net->now, now);
    net->effort = 0;
    session_update(net->session, net->now);
    Party *party = net_driver_party(net);
    if (net_driver_hosts(net) && party_attempt(party).inherited) {
        const PartyAttempt attempt = party_attempt(party);
        resume_after_old_host(net, party, &attempt);
    }
    if (net_driver_hosts(net)) {
        party_set_speed(party, driver->wanted_speed);
    }
    driver->speed = party != NULL ? party_speed(party) : 100;
    driver->lead_ticks = is_current(net) ? party_lead_ticks(party) : 0;
    driver->paused = party == NULL || party_paused_by(party) != NO_MEMBER ||
                     net_driver_phase(net) >= ONLINE_SEARCHING;
}

static bool leads(const Driver *driver)
{
    const NetDriver *net = (const NetDriver *)driver;
    return net_driver_hosts(net) &&
           party_attempt(net_driver_party(net)).serial == net->heard_serial;
}

/* The host plays what it sent, as its guests do, but knows the files that it came from. */
static bool send(Driver *driver, const AttemptDef *def, Error *err)
{
    NetDriver *net = (NetDriver *)driver;
    if (def == NULL) {
        party_return_to_lobby(net_driver_party(net));
        return true;
    }
    int size = 0;
    uint8_t *bytes = def->course != NULL ? bundle_pack(def->book, def->course, &size, err) : NULL;
    if (bytes == NULL && def->course != NULL) {
        return false;
    }
    order_attempt(net_driver_party(net), (Span){bytes, size}, *def);
    if (bytes != NULL) {
        bundle_destroy(net->own_bundle);
        net->own_bundle = bundle_unpack((Span){bytes, size}, err);
    }
    if (bytes != NULL && net->own_bundle != NULL) {
        bundle_find_files(net->own_bundle, def->course);
    }
    free(bytes);
    return true;
}

static bool unpack(NetDriver *net, const PartyAttempt *attempt, Bundle **bundle, Error *err)
{
    AttemptDef def;
    if (!read_def(attempt, &def)) {
        return error_set(err, "the order to begin is garbled");
    }
    if (attempt->bundle_id != net->bundle_id) {
        const bool is_own = net_driver_hosts(net) && net->own_bundle != NULL;
        *bundle = is_own ? net->own_bundle : bundle_unpack(attempt->bundle, err);
        net->own_bundle = is_own ? NULL : net->own_bundle;
        if (*bundle == NULL) {
            return false;
        }
        net->course = (*bundle)->course;
    }
    if (def.set >= net->course.set_count || def.party == 0 ||
        def.run.room >= net->course.sets[def.set].count) {
        return error_set(err, "there is no such room, or nobody in it");
    }
    if (*bundle != NULL || !attempts_share_a_match(&def, &net->def)) {
        net->plans = (PlanExchange){.set = def.set};
    }
    net->def = def;
    return true;
}

/* The end of an attempt can come with the order for the next. It gets a tick of its own first, so
 * that every peer sees and records it. */
static bool has_leftovers(const NetDriver *net)
{
    Party *party = net_driver_party(net);
    if (party == NULL || net->rollback == NULL || !net->entered || net_driver_hosts(net) ||
        party_attempt(party).serial == net->serial) {
        return false;
    }
    const Journal *journal = party_journal(party, net->serial);
    return journal != NULL && journal_length(journal) > net->driver.match->settled->tick;
}

static Received receive(Driver *driver, AttemptDef *def, Bundle **bundle)
{
    NetDriver *net = (NetDriver *)driver;
    Party *party = net_driver_party(net);
    const PartyAttempt attempt = party != NULL ? party_attempt(party) : (PartyAttempt){0};
    Error err;
    *bundle = NULL;
    if (party == NULL || attempt.serial == net->heard_serial ||
        (attempt.playing && !attempt.loaded) || has_leftovers(net)) {
        return RECEIVED_NOTHING;
    }
    net->heard_serial = attempt.serial;
    rollback_destroy(net->rollback);
    net->rollback = NULL;
    if (!attempt.playing) {
        return RECEIVED_STOP;
    }
    if (!unpack(net, &attempt, bundle, &err)) {
        Error reason;
        error_wrap(&err, "The host's rooms cannot be played");
        typed_text_tidy(reason.text, sizeof reason.text, err.text);
        party_fail(party, reason.text);
        bundle_destroy(*bundle);
        return RECEIVED_STOP;
    }
    *def = net->def;
    net->bundle_id = attempt.bundle_id;
    net->serial = attempt.serial;
    net->entered = false;
    driver->skip_tick = 0;
    return RECEIVED_ATTEMPT;
}

static TickState next_tick(Driver *driver)
{
    NetDriver *net = (NetDriver *)driver;
    Party *party = net_driver_party(net);
    const Match *match = driver->match;
    driver->fraction = 1;
    if (!is_current(net)) {
        return has_leftovers(net) ? TICK_DUE : TICK_NONE;
    }
    if (net->rollback == NULL && !match->run.finished) {
        net->rollback = rollback_create(match);
    }
    const int tick = match->run.finished ? TICK_LIMIT : rollback_tick(net->rollback);
    const double behind = party_tick(party) - tick;
    driver->skip_tick = party_skip_tick(party);
    if (tick < party_missed_tick(party)) {
        net->effort += HERO_COUNT + match->world->enemy_count;
        return net->effort <= CATCH_UP_EFFORT ? TICK_MISSED : TICK_NONE;
    }
    if (!net->entered) {
        net->entered = true;
        party_enter(party);
    }
    driver->fraction = behind < 0 || driver->paused ? 1 : real_min(behind, 1);
    return behind >= 1 ? TICK_DUE : TICK_NONE;
}

static void pause(Driver *driver, bool paused)
{
    Party *party = net_driver_party((NetDriver *)driver);
    if (party != NULL) {
        party_pause(party, paused);
    }
}

static void skip(Driver *driver, int tick)
{
    party_skip(net_driver_party((NetDriver *)driver), tick);
    driver->skip_tick = tick;
}

static void destroy(Driver *driver)
{
    NetDriver *net = (NetDriver *)driver;
    session_destroy(net->session);
    bundle_destroy(net->own_bundle);
    rollback_destroy(net->rollback);
    free(net);
}

static HeroSet own_lanes(const NetDriver *net)
{
    return is_current(net) ? party_lanes(net_driver_party(net)) : 0;
}

/* While the attempt lasts, the settled world stays behind the present. */
static const TickInput *settle(Driver *driver)
{
    const NetDriver *net = (NetDriver *)driver;
    Party *party = net_driver_party(net);
    const World *settled = driver->match->settled;
    if (is_current(net) && settled->tick >= rollback_tick(net->rollback)) {
        return NULL;
    }
    const TickInput *input =
        rollback_settle(net->rollback, party_journal(party, net->serial), own_lanes(net));
    if (input != NULL && is_current(net)) {
        party_note_settled(party, settled);
    }
    return input;
}

static HeroSet fill_input(Driver *driver, TickInput *input)
{
    const NetDriver *net = (NetDriver *)driver;
    input->humans = roster_humans(party_roster(net_driver_party(net)));
    input->idle = roster_idle_seats(party_roster(net_driver_party(net)));
    input->authority.remote = ALL_HEROES & ~own_lanes(net);
    return net_driver_seats(net);
}

static void play(Driver *driver, const TickInput *input)
{
    const NetDriver *net = (NetDriver *)driver;
    Party *party = net_driver_party(net);
    if (input != NULL) {
        rollback_play(net->rollback, party_journal(party, net->serial), own_lanes(net), input);
    } else {
        rollback_miss(net->rollback);
    }
    if (is_current(net)) {
        party_note_tick(party, rollback_tick(net->rollback), driver->match->world);
    }
}

static void flush(Driver *driver)
{
    NetDriver *net = (NetDriver *)driver;
    if (is_current(net)) {
        plans_exchange(&net->plans, driver->match, net_driver_party(net), net->now);
    }
    if (net_driver_party(net) != NULL) {
        party_send(net_driver_party(net));
    }
}

NetDriver *net_driver_create(const SessionDef *def, double now, Error *err)
{
    Session *session = session_create(def, now, err);
    if (session == NULL) {
        return NULL;
    }
    NetDriver *net = NEW(NetDriver, 1);
    net->driver = (Driver){update,  leads,  send,       receive, next_tick, pause,       skip,
                           destroy, settle, fill_input, play,    flush,     .speed = 100};
    net->session = session;
    net->serial = -1;
    return net;
}

void net_driver_mind_links(NetDriver *net, double now)
{
    net->now = real_max(net->now, now);
    session_update(net->session, net->now);
    if (net_driver_party(net) != NULL) {
        party_send(net_driver_party(net));
    }
}

Driver *net_driver_base(NetDriver *net)
{
    return &net->driver;
}

OnlinePhase net_driver_phase(const NetDriver *net)
{
    const Party *party = net_driver_party(net);
    if (session_failure(net->session) != NULL) {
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
    if (attempt.bundle_id != net->bundle_id) {
        return ONLINE_LOADING;
    }
    if (net->driver.match->run.finished) {
        return ONLINE_FINISHED;
    }
    return attempt.loaded && attempt.started && net->entered ? ONLINE_PLAYING : ONLINE_LOADING;
}

Error net_driver_status(const NetDriver *net)
{
    Error status = {""};
    switch (net_driver_phase(net)) {
    case ONLINE_FAILED:
        error_set(&status, "%s", session_failure(net->session));
        break;
    case ONLINE_CONNECTING:
    case ONLINE_SEARCHING:
        status = session_status(net->session);
        break;
    case ONLINE_LOADING: {
        const PartyAttempt attempt = party_attempt(net_driver_party(net));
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

Session *net_driver_session(const NetDriver *net)
{
    return net->session;
}

Party *net_driver_party(const NetDriver *net)
{
    return session_party(net->session);
}

bool net_driver_hosts(const NetDriver *net)
{
    return net_driver_party(net) != NULL && party_state(net_driver_party(net)) == PARTY_HOSTING;
}

HeroSet net_driver_seats(const NetDriver *net)
{
    const Party *party = net_driver_party(net);
    if (party == NULL || party_me(party) == NO_MEMBER) {
        return 0;
    }
    return roster_seats_of(party_roster(party), party_me(party)) &
           roster_humans(party_roster(party));
}
