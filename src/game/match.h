/* Attempts at a set of rooms: the world, the bots that play in it, and their plans. What comes
 * after an attempt is the caller's to decide. */
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "bot/bot.h"
#include "content/rules_file.h"
#include "records/run.h"

typedef struct Match Match;

/* Told of every step of the settled world once it is made, with the bots' commands filled in. */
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
    bool online;      /* its worlds are stepped by a Rollback, and not by match_step */
    MatchWatcher watcher;
} MatchDef;

/* Where the heroes stood when a room's last attempt came to its first GO. */
typedef struct {
    bool are_known;
    Vec2 at[HERO_COUNT];
} GoSpots;

/* A rehearsal that one player has the others play too. */
typedef struct {
    int id;   /* 0 until there has been one */
    int beat; /* changes for as long as its player is there */
    bool is_on, is_paused;
    int position;
    HeroClass by;
    Plan plan;
} ShownRehearsal;

/* Anyone may read it, and edit the plans and what is shown. */
struct Match {
    MatchDef def;
    Run run;
    World *world;   /* the present attempt, as it is shown; match_begin replaces it */
    World *settled; /* the same one offline; online, its past that all peers agree on */
    int attempts;   /* begun so far */
    Plan plans[SET_ROOM_CAPACITY];
    Pings pings[SET_ROOM_CAPACITY]; /* as each room was last left */
    Bots *bots;                     /* for the present room */
    BotMemory memory;
    GoSpots go_spots[SET_ROOM_CAPACITY];
    ShownRehearsal shown;
};

/* Begins the first attempt. The caller owns the result. */
Match *match_create(const MatchDef *def);
void match_destroy(Match *match); /* Accepts NULL. */

/* Starts an attempt as `run` says. Plans and pings are kept, room by room. */
void match_begin(Match *match, const Run *run);

/* Before an attempt's first step: makes its bots sloppy, as in the attempt of that number. */
void match_seed_bots(Match *match, int seed);

/* A new world like the present attempt's before its first step. The caller owns the result. */
World *match_opening_world(const Match *match);

/* A copy to look ahead with, in which nobody watches and every hero is local. It borrows the
 * match's bots, so it must not begin another attempt. */
Match match_fork(const Match *match);
void match_fork_free(Match *fork);

/* Those of the `seats` that a bot would do anything with. */
HeroSet match_active_bots(const Match *match, HeroSet seats);

/* Fills in the commands of the `bots` seats for the next step, beside any count or vote that they
 * hold. A remote hero's bot only thinks, so that its player can see what it is about. */
void match_think(Match *match, TickInput *input, HeroSet bots);
/* Tells the watcher of the step that the settled world has just made. */
void match_tell_watcher(const Match *match, const TickInput *input);
/* Offline: does both, and steps the world between them. */
void match_step(Match *match, TickInput *input, HeroSet bots);

/* Whether nobody has been sent in yet.
 * A swing at the air starts the breach clock, but sends nobody in. */
bool match_is_planning(const Match *match);

int match_run_ticks(const Match *match);

static inline Plan *match_plan(Match *match)
{
    return &match->plans[match->run.room];
}

#endif
