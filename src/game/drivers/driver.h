/* A driver decides when a game ticks: by this machine's clock, or by a party's. The leader begins
 * each attempt by sending an AttemptDef through the driver, and every peer receives it, the leader
 * too. Offline play is thus online play with one peer. Only a Game calls the functions. */
#ifndef GAME_DRIVERS_DRIVER_H
#define GAME_DRIVERS_DRIVER_H

#include "game/bundle.h"
#include "game/match.h"

typedef enum { MODE_SET, MODE_SPEEDRUN, MODE_PRACTICE, MODE_EXPEDITION, MODE_COUNT } ModeKind;
typedef enum { GHOST_NONE, GHOST_BEST, GHOST_SOLVER, GHOST_COUNT } GhostChoice;

/* All that a peer needs to begin an attempt, and to lead on from it if the host is lost. */
typedef struct {
    const Rulebook *book; /* with the course, only read while sending; NULL for the same again */
    const Course *course;
    ModeKind mode;
    int run_id;  /* changes whenever the clock starts from zero */
    bool nested; /* another game waits for this one to be left */
    int set;     /* of the course */
    Run run;
    HeroSet party;
    bool sloppy_bots, idle_bots; /* as a MatchDef's */
    GhostChoice ghost;
    bool known_plan; /* the bots follow the room's, and not the player's */
    bool in_place;   /* everyone begins at their waiting spots */
    bool assisted;   /* earlier in this run, which a latecomer cannot have seen */
} AttemptDef;

/* Given the same bundle: whether one Match, with its plans, serves both. */
static inline bool attempts_share_a_match(const AttemptDef *a, const AttemptDef *b)
{
    return a->set == b->set && a->known_plan == b->known_plan;
}

typedef enum { RECEIVED_NOTHING, RECEIVED_ATTEMPT, RECEIVED_STOP } Received;
typedef enum {
    TICK_NONE,
    TICK_DUE,
    TICK_MISSED, /* no player here saw it, so their heroes sit it out, and cannot die in it */
} TickState;

typedef struct Driver Driver;
struct Driver {
    void (*update)(Driver *driver, double now);
    bool (*leads)(const Driver *driver);
    /* For the leader. NULL stops the game. */
    bool (*send)(Driver *driver, const AttemptDef *def, Error *err);
    /* An attempt's `bundle` is the caller's to destroy, or NULL for the same as before. */
    Received (*receive)(Driver *driver, AttemptDef *def, Bundle **bundle);
    TickState (*next_tick)(Driver *driver);
    void (*pause)(Driver *driver, bool paused); /* may refuse */
    /* For the leader: runs the clock SKIP_SPEED times as fast up to that tick of this attempt. */
    void (*skip)(Driver *driver, int tick);
    void (*destroy)(Driver *driver);
    /* The rest are NULL offline. */
    /* Steps the match's settled world, if it can yet, and returns that tick's input; or NULL. */
    const TickInput *(*settle)(Driver *driver);
    /* Says who is human and who is remote. Returns the seats of this machine's players. */
    HeroSet (*fill_input)(Driver *driver, TickInput *input);
    /* Makes the tick that was offered, with NULL if it was missed. */
    void (*play)(Driver *driver, const TickInput *input);
    void (*flush)(Driver *driver);

    /* Set by the game. */
    Match *match;     /* NULL before the first attempt */
    int wanted_speed; /* percent */
    /* Set by the driver. */
    int speed;
    int lead_ticks; /* that it takes for all peers to hear of something */
    int skip_tick;  /* as the leader last gave it; 0 if it has not */
    bool paused;
    double lost_seconds; /* of a stall before the last update, in which the clock stood still */
    double fraction;     /* 0..1: how far to draw from the last tick but one towards the last */
};

/* For a game on this machine alone. The network's is in game/drivers/net_driver.h. */
Driver *local_driver_create(double now);

#endif
