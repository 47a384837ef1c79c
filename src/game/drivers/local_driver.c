#include "base/memory.h"
#include "game/drivers/driver.h"
#include "game/drivers/tick_timer.h"

typedef struct {
    Driver driver;
    double now;
    TickTimer timer;
    int ticks_due, free_ticks; /* the second, of a skip, take no time */
    Received sent;             /* with the next two, what has yet to be received */
    AttemptDef def;
    Bundle *bundle;
} LocalDriver;

static void update(Driver *driver, double now)
{
    LocalDriver *local = (LocalDriver *)driver;
    const double seconds = driver->paused ? 0 : now - local->now;
    local->now = now;
    driver->lost_seconds = real_max(seconds - LONGEST_FRAME_SECONDS, 0);
    driver->speed = driver->wanted_speed;
    local->ticks_due = tick_timer_advance(&local->timer, seconds, driver->speed / 100.0);
    driver->fraction = local->timer.fraction;
}

static bool leads(const Driver *driver)
{
    (void)driver;
    return true;
}

static bool send(Driver *driver, const AttemptDef *def, Error *err)
{
    LocalDriver *local = (LocalDriver *)driver;
    if (def != NULL && def->course != NULL) {
        local->bundle = bundle_create(def->book, def->course, err);
        if (local->bundle == NULL) {
            return false;
        }
    }
    local->def = def != NULL ? *def : local->def;
    local->sent = def != NULL ? RECEIVED_ATTEMPT : RECEIVED_STOP;
    return true;
}

static Received receive(Driver *driver, AttemptDef *def, Bundle **bundle)
{
    LocalDriver *local = (LocalDriver *)driver;
    const Received received = local->sent;
    *def = local->def;
    *bundle = local->bundle;
    driver->skip_tick = received == RECEIVED_NOTHING ? driver->skip_tick : 0;
    local->sent = RECEIVED_NOTHING;
    local->bundle = NULL;
    return received;
}

static TickState next_tick(Driver *driver)
{
    LocalDriver *local = (LocalDriver *)driver;
    const bool is_skipping = driver->match->world->tick < driver->skip_tick;
    if (driver->paused) {
        return TICK_NONE;
    }
    if (is_skipping && local->free_ticks-- > 0) {
        return TICK_DUE;
    }
    local->free_ticks = local->ticks_due > 0 ? SKIP_SPEED - 1 : 0;
    return local->ticks_due-- > 0 ? TICK_DUE : TICK_NONE;
}

static void skip(Driver *driver, int tick)
{
    driver->skip_tick = tick;
}

static void pause(Driver *driver, bool paused)
{
    driver->paused = paused;
}

static void destroy(Driver *driver)
{
    free(driver);
}

Driver *local_driver_create(double now)
{
    LocalDriver *local = NEW(LocalDriver, 1);
    local->driver =
        (Driver){update, leads, send, receive, next_tick, pause, skip, destroy, .speed = 100};
    local->now = now;
    return &local->driver;
}
