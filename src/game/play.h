/* A run in progress: its rooms, its match and its log. A Game has a second one while a set waits
 * for practice to end. All zero means none. */
#ifndef GAME_PLAY_H
#define GAME_PLAY_H

#include "game/drivers/driver.h"
#include "game/speedrun.h"
#include "records/debrief.h"

/* Whose machine it is. All of it is borrowed. */
typedef struct {
    const char *name;
    const char *folder;      /* where they keep things; empty for nowhere */
    const char *data_folder; /* with the next two, this machine's own game */
    const Rulebook *book;
    const Campaign *campaign;
    /* Every room's plan, from and to wherever they are kept. */
    void (*load_plans)(void *self, Match *match);
    void (*save_plans)(void *self, const Match *match);
    void *self;
} GameOwner;

typedef struct {
    AttemptDef def; /* of the present attempt, without its book and course */
    Bundle *bundle;
    Match *match;
    bool keeps_plans; /* they are the owner's, and not a host's or the solver's */
    Debrief debrief;

    /* These are of the run, and start afresh with it. */
    bool has_stepped, reported_error;
    int speed;          /* percent: what its category allows */
    unsigned flags;     /* a bit for each ReplayFlag */
    Speedrun *speedrun; /* NULL before the first step, and in an expedition */
    RunLog last_log;    /* of the latest run before this in which somebody went in */
} Play;

/* Makes the Speedrun, at an attempt's first step. */
void play_start_clock(Play *play, const GameOwner *owner, Crew crew, bool ranked);
void play_flag(Play *play, ReplayFlag flag);
/* Each says in `error`, once a run, if something could not be saved. The second ends the run. */
void play_report_error(Play *play, Error *error);
void play_end_run(Play *play, Error *error);

void play_save_plans(const Play *play, const GameOwner *owner);
/* Hands on the plans and pings of the rooms that both have, even if one has been edited since. */
void play_carry_plans(const Play *from, Play *to);

#endif
