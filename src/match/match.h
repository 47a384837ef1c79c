/* The one loop that plays a set of rooms, with or without a window or a network: gather the bots'
 * commands, step the world, and move on when an attempt is over. */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "bot/bot.h"
#include "content/rules_file.h"
#include "modes/run.h"

typedef struct Match Match;

/* Told of every step once it is made, with the bots' commands filled in. */
typedef struct {
    void (*stepped)(void *self, const Match *match, const TickInput *input); /* may be NULL */
    void *self;
} MatchWatcher;

typedef struct {
    const Rulebook *book; /* borrowed, as is the set: both must outlive the match */
    const RoomSet *set;
    HeroSet party;
    Run run;          /* how the first attempt starts */
    bool sloppy_bots; /* they mistime and misaim as people do */
    bool idle_bots;   /* those with no orders stand still, as in the training yard */
    MatchWatcher watcher;
    bool one_attempt; /* online, the host neither restarts it nor goes on, as in an expedition */
} MatchDef;

/* Anyone may read it, and edit the plans. */
struct Match {
    MatchDef def;
    Run run;
    World *world; /* the present attempt; match_begin replaces it */
    int attempts; /* begun so far */
    Plan plans[SET_ROOM_CAPACITY];
    Marks marks[SET_ROOM_CAPACITY]; /* as each room was last left */
    Bots *bots;                     /* for the present room */
    BotMemory memory;
};

/* Begins the first attempt. The caller owns the result. */
Match *match_create(const MatchDef *def);
void match_destroy(Match *match); /* Accepts NULL. */

/* Starts an attempt as `run` says. Plans and pings are kept, room by room. */
void match_begin(Match *match, const Run *run);

/* A new world like the present attempt's before its first step. The caller owns the result. */
World *match_opening_world(const Match *match);

/* Fills in the commands of the `bots` seats, and steps the world. It never moves on by itself. */
void match_step(Match *match, TickInput *input, HeroSet bots);

/* What follows the present attempt, once run_attempt_is_over. */
Run match_next_run(const Match *match);

/* For whoever decides alone. If the attempt is over, begins the next and returns true; after the
 * last room it sets `run.finished` instead, and leaves the world as it is. */
bool match_move_on(Match *match);

int match_run_ticks(const Match *match);

static inline Plan *match_plan(Match *match)
{
    return &match->plans[match->run.room];
}

#endif
