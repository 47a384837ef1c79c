/* Rooms in a row against the clock: a set for its stars, or a speedrun of any course. */
#include "game/game.h"

/* From the attempt that is over to the next, through the course's sets. */
static AttemptDef attempt_after(const Game *game)
{
    const Play *play = &game->play;
    AttemptDef next = play->def;
    next.run.room_checkpoints |=
        game->assists.room_checkpoints && play->bundle->course.scope != SCOPE_ROOM;
    next.run = run_after(&next.run, play->match->settled, play->match->def.set->count);
    if (next.run.finished && next.set + 1 < play->bundle->course.set_count) {
        next.set++;
        next.run = (Run){.room_checkpoints = next.run.room_checkpoints};
    }
    return next;
}

static void lead_set(Game *game)
{
    if (run_attempt_is_over(game->play.match->settled)) {
        game_send(game, attempt_after(game));
    }
}

/* The last exit need not be reached. A restart that leads back to the very start would only carry
 * lost time, so it starts afresh, as does a party that has changed before anyone went in. */
static void lead_speedrun(Game *game)
{
    const Speedrun *run = game->play.speedrun;
    const Match *match = game->play.match;
    if (run == NULL) {
        lead_set(game);
    } else if (run->watch.finished && match->settled->departure != DEPARTURE_RESET) {
        if (run->ended || match->settled->departure == DEPARTURE_EXIT) {
            game_finish(game, run_past(&match->run, match->settled, match->def.set->count));
        }
    } else if (run_attempt_is_over(match->settled)) {
        const AttemptDef next = attempt_after(game);
        if (run->watch.finished || (next.set == 0 && next.run.room == 0 && !next.run.finished)) {
            game_start_over(game);
        } else {
            game_send(game, next);
        }
    } else if (!run->log.breached && run->players != hero_set_size(game->input.humans)) {
        game_start_over(game);
    }
}

static void stepped(Game *game, const TickInput *input)
{
    Play *play = &game->play;
    const bool is_fresh = play->speedrun == NULL || play->speedrun->watch.finished;
    if (play->match->settled->tick == 1 && is_fresh && game->def.owner != NULL) {
        play_start_clock(play, game->def.owner, crew_of(hero_set_size(input->humans)),
                         !play->def.idle_bots && (game->seats != 0 || !game_is_online(game)));
        play->speedrun->link = play->def.idle_bots ? NULL : game->livesplit;
    }
    if (play->speedrun != NULL) {
        speedrun_note(play->speedrun, play->match, input);
    }
}

static void finished(Game *game)
{
    if (game->play.speedrun != NULL) {
        speedrun_end(game->play.speedrun);
    }
}

const Mode SET_MODE = {"set",    .saves_plans = true, .is_timed = true,
                       lead_set, .stepped = stepped,  finished};
const Mode SPEEDRUN_MODE = {"speedrun",    .saves_plans = true, .is_timed = true,
                            lead_speedrun, .stepped = stepped,  finished};
