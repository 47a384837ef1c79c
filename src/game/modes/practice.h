/* One room over and over, each attempt a run of its own. Offline, time can also be turned back, and
 * a player's earlier takes can play beside them. */
#ifndef GAME_MODES_PRACTICE_H
#define GAME_MODES_PRACTICE_H

#include "bot/plan_file.h"
#include "content/script.h"
#include "game/game.h"
#include "sim/snapshot.h"

/* All that a rewind must put back. */
typedef struct {
    Snapshot snapshot;
    BotMemory memory;
    Debrief debrief;
} Moment;

/* A game has one while it is in practice. Anyone may read it. */
struct Practice {
    bool has_known;
    KnownPlans known;

    Script takes;             /* its party is the roles recorded so far */
    HeroSet assisted_takes;   /* beside one of these, an attempt is assisted too */
    int takes_countdown_tick; /* when the takes expect the countdown to be called; 0 for never */
    int takes_start_tick;     /* from when the first of them was the player's own doing */
    Track recording;          /* of the player's role, in this attempt */
    bool recording_assisted;  /* before the room was decided */
    int countdown_tick;       /* when this attempt's first was called; 0 if it was not */
    int start_tick;           /* the last that was played before the players took over */

    Moment *history; /* a ring, with the state before each of the latest ticks; NULL online */
    int history_capacity, history_count;
};

void practice_destroy(Practice *practice); /* Accepts NULL. */

/* The rest is for offline games in practice. */

/* Goes on from a copy of another world of this room, such as a replay's, as an assisted attempt. */
void practice_resume(Game *game, const World *world);
/* Takes back one tick. Returns false if none is left. */
bool practice_rewind(Game *game);

/* Keeps a lone player's part in this attempt, to be replayed beside them in later ones. */
void practice_keep_take(Game *game);
void practice_forget_takes(Game *game);
/* The heroes that takes are playing in this attempt. */
HeroSet practice_replayed(const Game *game);

#endif
