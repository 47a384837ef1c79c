/* The one loop. A Game joins a mode (what is played) to a driver (who sets the pace), with or
 * without a window. On every frame, whatever is on screen:
 *
 *     game_update(game, now);
 *     while (game_next_tick(game)) {
 *         game_step(game, commands);
 *         ... show and play the events of game->play.match->world
 *     }
 *     game_flush(game);
 */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/held_count.h"
#include "game/modes/expedition.h"
#include "game/modes/mode.h"
#include "game/play.h"
#include "game/report.h"

typedef struct Practice Practice;

typedef struct {
    Driver *driver;         /* taken over */
    const GameOwner *owner; /* borrowed; with NULL nothing is kept */
    bool no_bots;           /* a hero that nobody plays stands still */
    bool one_attempt;       /* never restart or go on to the next room */
    bool count_waits;     /* a player's count is held back until GO would find the bots in place */
    MatchWatcher watcher; /* for every Match that it makes */
} GameDef;

/* The leader's count for the whole party. */
typedef struct {
    int speed; /* percent */
    bool room_checkpoints, sloppy_bots;
    bool begin_in_place; /* in a room that the party has a plan for; it marks no run */
} Assists;

/* Anyone may read it, and edit the match's plans. */
struct Game {
    /* The caller's to set, at any time. */
    Assists assists;
    HeroSet seats;        /* that players here are steering; bots stand in for the rest of theirs */
    LiveSplit *livesplit; /* borrowed, for the runs that begin from now on; may be NULL */
    Error error;          /* the latest thing that could not be made or saved; theirs to empty */

    GameDef def;
    const Mode *mode; /* NULL while nothing is played; the last match stays even then */
    Play play;
    Play waiting; /* a set or a speedrun, while one of its rooms is practised */
    /* Rises when the world has been replaced, or moved on by more ticks than are worth showing.
     * Forget what was drawn and borrowed from the one before. */
    int scene;
    TickInput input;        /* this machine's part in the last step, but for its claims */
    Debrief last_debrief;   /* of the latest attempt before this in which somebody went in */
    Report report;          /* of the present attempt, as far as it is settled */
    Practice *practice;     /* in that mode alone */
    Expedition *expedition; /* from the first that is played on */
    bool is_setting_out;    /* on an expedition whose first room is still being made */
    int last_run_id;
    HeldCount held_count;
    bool has_tried_to_leave;
};

Game *game_create(const GameDef *def);
/* Ends it on this machine, and saves all that is kept. */
void game_leave(Game *game);
void game_destroy(Game *game); /* Leaves it first. Accepts NULL. */

/* `now` is in seconds, on the driver's clock. This and the next may replace the match. */
void game_update(Game *game, double now);
/* Whether a tick is due. If so, it must be stepped or done without: it is not offered again. */
bool game_next_tick(Game *game);
/* Reads the commands of `seats`. With NULL, bots play those too. */
void game_step(Game *game, const Command commands[HERO_COUNT]);
void game_flush(Game *game);

/* Online, the host grants a pause only outside a breach. */
void game_pause(Game *game, bool paused);
/* Marks the run with something that its inputs do not show. */
void game_flag(Game *game, ReplayFlag flag);

/* Whether the room is cleared or lost, or none of its players is left standing. */
bool game_attempt_is_decided(const Game *game);
/* Of this attempt once somebody has gone in, and until then of the last such; NULL if none. */
const Debrief *game_debrief(const Game *game);
/* Of the run that has that attempt; NULL if none is kept. */
Recorder *game_last_recording(const Game *game);

/* ---- For the leader alone. Those that can fail say why in `error`. ---- */

/* Begins a run. Everything in `def` is copied, and guests need neither the rooms nor the right to
 * them. With `nested`, the present game waits. */
bool game_start(Game *game, AttemptDef def);
bool game_start_set(Game *game, const Rulebook *book, const RoomSet *set, HeroSet party);
/* Begins another attempt of the present run. */
bool game_send(Game *game, AttemptDef def);
/* The same game from its start, with the clock at zero. */
void game_start_over(Game *game);
/* Ends it for everyone, with `run` as its result. */
void game_finish(Game *game, Run run);
/* Goes back to the waiting game: offline as it was left, online at the start of its room. */
void game_return(Game *game);
/* Leaves it unfinished. Online, this is the way to the lobby. */
void game_stop(Game *game);

static inline bool game_leads(const Game *game)
{
    return game->def.driver->leads(game->def.driver);
}

static inline bool game_is_online(const Game *game)
{
    return game->def.driver->play != NULL;
}

/* Whether bots are hurrying everyone to their places, or to the exit. */
static inline bool game_is_skipping(const Game *game)
{
    return game->play.match->world->tick < game->def.driver->skip_tick;
}

static inline bool game_is_over(const Game *game)
{
    return game->mode != NULL && !game->is_setting_out && game->play.match->run.finished;
}

/* By slow motion, a hint, a rewind or the like, at any time in this run. */
static inline bool game_is_assisted(const Game *game)
{
    return (game->play.flags & ~(1U << REPLAY_PAUSED)) != 0;
}

#endif
