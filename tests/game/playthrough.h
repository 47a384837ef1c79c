/* An Expedition with an empty folder of its own, and the bots who go on it. */
#ifndef GAME_PLAYTHROUGH_H
#define GAME_PLAYTHROUGH_H

#include "game/autopilot.h"
#include "support/check.h"

typedef struct {
    Rulebook *book;
    Path folder;
    Expedition *expedition;
    Autopilot party;
} Playthrough;

int playthrough_set_up(void **state);
int playthrough_tear_down(void **state);
#define ON_A_PLAYTHROUGH(test) \
    cmocka_unit_test_setup_teardown(test, playthrough_set_up, playthrough_tear_down)

/* Quits, and starts again with the same folder and no run in hand. */
void playthrough_relaunch(Playthrough *playthrough);
void playthrough_begin(Playthrough *playthrough, ExpeditionKind kind, uint64_t seed);

/* The one saved run's file; empty if there is none. */
Path playthrough_save_file(const Playthrough *playthrough);

/* What `verify --json` says of the expedition, for the caller to delete. */
cJSON *playthrough_verify(const char *replay);

#endif
