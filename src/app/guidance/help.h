/* Help with a room, a step at a time: a nudge, one role, the whole known plan, and its adoption. It
 * is there after three failures in the room, and in practice from the start. */
#ifndef APP_GUIDANCE_HELP_H
#define APP_GUIDANCE_HELP_H

#include "app/app.h"
#include "bot/plan_file.h"
#include "game/game.h"
#include "ui/nudge.h"

enum { HELP_FAILURES = 3 };

typedef enum {
    HELP_NONE,
    HELP_NUDGE,
    HELP_ROLE,
    HELP_PLAN,
    HELP_ADOPTED,
    HELP_STEP_COUNT
} HelpStep;

typedef struct {
    uint64_t key; /* of the room's name and text */
    int failures;
    HelpStep step; /* the last that was asked for */
    int run_id;    /* in which it was */
    HeroClass role;
    Nudge nudge;
    Plan own_plan;   /* the party's, before the known one took its place */
    Plan saved_plan; /* likewise this player's, if `has_saved_plan` */
    bool has_saved_plan;
} RoomHelp;

/* Start from zeroes. */
typedef struct {
    RoomHelp *rooms; /* all that have been entered */
    int room_count, room_capacity;
    /* The rest is of the present room. */
    int room;
    int scene, scene_tick; /* the game's, and the world's when that began */
    bool has_known, is_failing, had_known_plan;
    Plan known;
    int known_deaths;
} Help;

void help_free(Help *help);

/* Call it after every step, and whenever the game may have moved on. The rest need it called. */
void help_follow(Help *help, App *app, Game *game);

bool help_is_offered(const Help *help, const Game *game);
/* HELP_ADOPTED whenever the party's plan is the known one, however that came about. */
HelpStep help_step(const Help *help, const Game *game);

/* Takes the next step, for the player of that hero. The one after adoption drops the plan. */
void help_advance(Help *help, App *app, Game *game, HeroClass asker);
/* Shows no more, and leaves the plan as it is. */
void help_put_away(Help *help);

static inline const RoomHelp *help_here(const Help *help)
{
    return &help->rooms[help->room];
}

#endif
