#include "game/drivers/keep_alive.h"

#include <pthread.h>

#include "base/memory.h"
#include "base/wall_clock.h"

static const double HELD_SECONDS = 0.25; /* no frame waits this long for its screen */
static const double WATCH_SECONDS = 0.1, SERVICE_SECONDS = 0.01;

struct KeepAlive {
    NetDriver *net;
    pthread_t thread;
    pthread_mutex_t mutex; /* for the rest, and for the driver while it is lent */
    bool is_lent, is_ending;
    double lent_at, lent_now; /* on the wall clock, and on the driver's */
};

static void *watch(void *context)
{
    KeepAlive *keep_alive = context;
    for (bool is_ending = false; !is_ending;) {
        pthread_mutex_lock(&keep_alive->mutex);
        const double seconds = wall_seconds() - keep_alive->lent_at;
        const bool is_held = keep_alive->is_lent && seconds > HELD_SECONDS;
        if (is_held) {
            net_driver_mind_links(keep_alive->net, keep_alive->lent_now + seconds);
        }
        is_ending = keep_alive->is_ending;
        pthread_mutex_unlock(&keep_alive->mutex);
        wall_sleep(is_ending ? 0 : is_held ? SERVICE_SECONDS : WATCH_SECONDS);
    }
    return NULL;
}

KeepAlive *keep_alive_create(NetDriver *net)
{
    KeepAlive *keep_alive = NEW(KeepAlive, 1);
    keep_alive->net = net;
    pthread_mutex_init(&keep_alive->mutex, NULL);
    if (pthread_create(&keep_alive->thread, NULL, watch, keep_alive) != 0) {
        pthread_mutex_destroy(&keep_alive->mutex);
        free(keep_alive);
        return NULL;
    }
    return keep_alive;
}

void keep_alive_destroy(KeepAlive *keep_alive)
{
    if (keep_alive != NULL) {
        pthread_mutex_lock(&keep_alive->mutex);
        keep_alive->is_ending = true;
        pthread_mutex_unlock(&keep_alive->mutex);
        pthread_join(keep_alive->thread, NULL);
        pthread_mutex_destroy(&keep_alive->mutex);
        free(keep_alive);
    }
}

static void lend(KeepAlive *keep_alive, bool is_lent, double now)
{
    if (keep_alive != NULL) {
        pthread_mutex_lock(&keep_alive->mutex);
        keep_alive->is_lent = is_lent;
        keep_alive->lent_at = wall_seconds();
        keep_alive->lent_now = now;
        pthread_mutex_unlock(&keep_alive->mutex);
    }
}

void keep_alive_begin(KeepAlive *keep_alive, double now)
{
    lend(keep_alive, true, now);
}

void keep_alive_end(KeepAlive *keep_alive)
{
    lend(keep_alive, false, 0);
}
