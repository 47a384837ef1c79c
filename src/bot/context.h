/* The context that a bot's modules share while it decides one command. For this folder alone. */
#ifndef BOT_CONTEXT_H
#define BOT_CONTEXT_H

#include "bot/bot.h"
#include "bot/flood_fill.h"
#include "bot/keg.h"

enum { COMPASS_POINTS = 16 };

struct Bots {
    Survey *survey;
    Flood *flood;
    KegGroups kegs;               /* for one decision */
    World *view;                  /* likewise, what a person sees; NULL until one has played */
    Vec2 compass[COMPASS_POINTS]; /* unit vectors, evenly all round */
};

enum { IMPACT_CAPACITY = 6, NEVER_TICKS = 1 << 20 };

/* Less than this share of a stride is standing still. */
#define CRAWL 0.05

/* From this near, a hero walks straight at a cannon or a lever. */
#define TOUCH_RANGE 1.6

/* Where a friendly shot in flight is going to land, or a lit keg to go up. */
typedef struct {
    HeroSet owners; /* the one who loosed it; for a cannon's ball or a keg, everyone */
    const Weapon *weapon;
    Actor victim;
    Vec2 at;
    int ticks;
    Chain chain; /* that it sets off */
} Impact;

typedef struct {
    Bots *bots;
    BotMemory *memory;
    const Plan *plan;
    const World *world;      /* as the hero sees it */
    const World *true_world; /* while a command is being decided */
    BotState *state;
    HeroClass seat;
    const Hero *hero;
    const Weapon *weapon;
    int tick; /* the one being decided; every count of ticks is from this one */
    double radius, stride;
    int impact_count;
    Impact impacts[IMPACT_CAPACITY];
} BotContext;

/* A command in the making. The zero Intent stands still. */
typedef struct {
    Vec2 step; /* in tiles, at most a stride */
    Vec2 aim;  /* a point; zero keeps the hero's facing */
    Buttons buttons;
} Intent;

/* Fills in the rest of a context that has its bots, memory and plan. */
void context_begin(BotContext *ctx, const World *world, HeroClass seat);

/* Whether a bot plays that seat at present. */
static inline bool context_is_bot(const BotContext *ctx, HeroClass seat)
{
    return ctx->memory->states[seat].tick >= ctx->tick - 1 || seat == ctx->seat;
}

/* Notes what the bot is doing, for bot_status. The last report of a tick stands. */
static inline void context_report(const BotContext *ctx, Activity activity, Actor obstacle)
{
    ctx->state->activity = activity;
    ctx->state->obstacle = obstacle;
}

static inline int context_reload_ticks(const BotContext *ctx)
{
    return int_max(ctx->hero->ready_tick - ctx->tick, 0);
}

static inline Vec2 actor_at(const World *world, Actor actor)
{
    return world_shape_of(world, actor).centre;
}

#endif
