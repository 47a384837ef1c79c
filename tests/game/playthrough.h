/* An Expedition with an empty folder of its own, and the bots who go on it. */
#ifndef GAME_PLAYTHROUGH_H
#define GAME_PLAYTHROUGH_H

#include "game/autopilot.h"
#include "support/check.h"

typedef struct {
    Rulebook *book;
    Path folder;
    Expedition *expedition;
    Wayfarer party;
} Trek;

int trek_set_up(void **state);
int trek_tear_down(void **state);
#define ON_A_TREK(test) cmocka_unit_test_setup_teardown(test, trek_set_up, trek_tear_down)

/* Quits, and starts again with the same folder and no run in hand. */
void trek_relaunch(Trek *trek);
void trek_begin(Trek *trek, Venture venture, uint64_t seed);

/* The one saved run's file; empty if there is none. */
Path trek_bookmark(const Trek *trek);

/* What `verify --json` says of the expedition, for the caller to delete. */
cJSON *trek_verify(const char *replay);

#endif
