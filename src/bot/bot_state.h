/* The state that bots keep between ticks. Plain data, and private to this folder. */
#ifndef BOT_BOT_STATE_H
#define BOT_BOT_STATE_H

#include "bot/activity.h"
#include "bot/people/person_state.h"
#include "bot/plan.h"
#include "bot/survey.h"

enum { TRAIL_CAPACITY = 32, STUCK_TICKS = 20 };

/* Somewhere to walk: a point, or any place from which the hero's weapon reaches a target. */
typedef struct {
    Actor target; /* nobody, for a point */
    Vec2 at;
} Goal;

typedef enum {
    GAIT_DIRECT, /* the shortest way that does no harm in itself */
    GAIT_WARY,   /* goes some way round to keep out of archers' sight */
    GAIT_SNEAK,  /* never into anyone's sight, nor onto a door */
} Gait;

/* The first part of the way to a goal. */
typedef struct {
    Goal goal;
    Gait gait;
    int stale_tick; /* when to search again; 0 if there is no trail */
    bool arrives;   /* if not, it leads as near as one can get */
    Vec2 end;
    Actor cover;  /* the first prop that must be broken on the way, or nobody */
    int beyond;   /* cells between the last of these and the end */
    double spare; /* the length at the end that a shot through the opened door will save */
    int count, next;
    Cell cells[TRAIL_CAPACITY];
} Trail;

typedef struct {
    int tick;           /* the one that it last gave a command for */
    int start_tick;     /* when it set off; 0 while it waits */
    Vec2 spot;          /* where it means to wait */
    int spot_tick;      /* when to choose again, if that is left to it */
    uint64_t situation; /* a hash of what it last chose by */
    bool in_place;
    bool past_spot;
    uint32_t steps_done; /* a bit for each step of its orders */
    int waited_ticks;    /* in the present step */
    int cue_tick;        /* on which that step's cue comes; 0 while it is not known */
    bool out_of_orders;
    bool walking;
    int stuck_ticks;  /* how long it has walked without moving */
    Actor target;     /* whom it is going for */
    int kill_ticks;   /* how soon it could kill that; teammates count on this */
    Actor own_target; /* its choice, for when its orders run out */
    int choice_tick;  /* when to look for a better one */
    int held_ticks;   /* how long danger has barred its way */
    EnemySet barring; /* the archers who bar it now */
    EnemySet barred;  /* those that it gave up on for that reason */
    bool shut_out;    /* it has found no way to some target, so a lever may be worth pulling */
    int attacks;
    Activity activity;
    Actor obstacle;
    Cue cue; /* the last that it waited for */
    Trail trail;
    PersonHands hands;
} BotState;

/* What has been seen of one hero, whoever plays it. */
typedef struct {
    Vec2 stood;    /* on GO */
    int went_tick; /* when it was seen to set off; 0 before */
    Cue cue;       /* that it sets off on */
    int cue_tick;  /* the first on which it could act on that; 0 while it is not known */
} HeroWatch;

/* What has been seen and heard of the party's cues. */
typedef struct {
    int tick;           /* the one that it last watched for */
    int go_tick;        /* as it last set the memory's; if they differ, that was set by hand */
    int count_tick;     /* the GO of the latest count that has been used, or called off */
    int disturbances;   /* that there were when a GO was last called off */
    int still_ticks;    /* how long the bots have stood with nothing left to do */
    int led_tick;       /* the last since GO on which a player walked or attacked */
    uint64_t plan_hash; /* on GO */
    HeroWatch heroes[HERO_COUNT];
} CueWatch;

#endif
