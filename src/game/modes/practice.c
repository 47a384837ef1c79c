#include "game/modes/practice.h"

#include <limits.h>

#include "base/memory.h"
#include "game/plan_refit.h"

enum {
    HISTORY_TICKS = 30 * TICKS_PER_SECOND,
    HISTORY_BYTES = 24 << 20,
    LONGEST_STAGING_TICKS = 30 * TICKS_PER_SECOND,
};

static Practice *practice_create(const Game *game)
{
    const Match *match = game->play.match;
    Practice *practice = NEW(Practice, 1);
    practice->has_known =
        refit_known_plans(match->def.set, match->run.room, match->world->rules, &practice->known);
    if (!game_is_online(game)) {
        Snapshot sample = {0};
        snapshot_take(&sample, match->world);
        practice->history_capacity =
            int_min(HISTORY_TICKS, HISTORY_BYTES / (sample.capacity + (int)sizeof(Moment)));
        practice->history = NEW(Moment, practice->history_capacity);
        snapshot_free(&sample);
    }
    return practice;
}

void practice_destroy(Practice *practice)
{
    if (practice == NULL) {
        return;
    }
    for (int i = 0; i < practice->history_capacity; i++) {
        snapshot_free(&practice->history[i].snapshot);
    }
    free(practice->history);
    script_free(&practice->takes);
    track_free(&practice->recording);
    free(practice);
}

HeroSet practice_replayed(const Game *game)
{
    return game->practice->takes.party & ~game->seats;
}

/* The hero whose part is recorded. */
static HeroClass role_of(const Game *game)
{
    HeroClass role = 0;
    while (role < HERO_COUNT - 1 && !hero_in(game->seats, role)) {
        role++;
    }
    return role;
}

static Moment *moment_of(const Practice *practice, int tick)
{
    return &practice->history[(tick - practice->start_tick) % practice->history_capacity];
}

static void lead(Game *game)
{
    if (run_attempt_is_over(game->play.match->settled)) {
        game_start_over(game);
    }
}

static bool is_staged(const Game *game)
{
    const Practice *practice = game->practice;
    const Match *match = game->play.match;
    const int tick = match->world->tick;
    if (practice_replayed(game) != 0) {
        return tick >= int_max(practice->takes_start_tick, practice->takes_countdown_tick - 1);
    }
    return tick >= LONGEST_STAGING_TICKS ||
           (tick > 0 && bots_in_place(&match->memory, match->world, ALL_HEROES));
}

static void begun(Game *game, bool is_new_match)
{
    Match *match = game->play.match;
    Practice *practice = game->practice =
        game->practice != NULL ? game->practice : practice_create(game);
    if (is_new_match && game->play.def.known_plan && practice->has_known) {
        *match_plan(match) = practice->known.plans[0].plan;
    }
    if ((practice->assisted_takes & practice_replayed(game)) != 0) {
        game_flag(game, REPLAY_ASSISTED);
    }
    practice->countdown_tick = practice->history_count = 0;
    practice->start_tick = INT_MAX;
    track_cut(&practice->recording, 0);
    /* They walk there by the rules, only unseen, so the attempt is one that could be played. */
    while (game->play.def.in_place && !game_is_online(game) && !is_staged(game) &&
           match->world->breach_tick == 0) {
        game_step(game, NULL);
    }
    practice->start_tick = match->world->tick;
}

/* The takes were timed to one countdown, so it is called for them and by nobody else. */
static void settle_countdown(Game *game, Command *command)
{
    Practice *practice = game->practice;
    const int tick = game->play.match->world->tick + 1;
    if (practice_replayed(game) != 0 && practice->takes_countdown_tick != 0) {
        command->buttons &= ~button_bit(BUTTON_COUNTDOWN);
        command->buttons |=
            tick == practice->takes_countdown_tick ? button_bit(BUTTON_COUNTDOWN) : 0;
    }
    if (practice->countdown_tick == 0 && button_in(command->buttons, BUTTON_COUNTDOWN)) {
        practice->countdown_tick = tick;
    }
}

static HeroSet before_step(Game *game, TickInput *input)
{
    Practice *practice = game->practice;
    const Match *match = game->play.match;
    if (practice->history != NULL && match->world->tick >= practice->start_tick) {
        Moment *moment = moment_of(practice, match->world->tick);
        snapshot_take(&moment->snapshot, match->world);
        moment->memory = match->memory;
        moment->debrief = game->play.debrief;
        practice->history_count = int_min(practice->history_count + 1, practice->history_capacity);
        settle_countdown(game, &input->commands[role_of(game)]);
    }
    FOR_EACH_HERO (seat) {
        /* Offline a restart takes no vote, and its key may still be held. */
        input->commands[seat].buttons &= game_is_online(game) ? ~0U : ~button_bit(BUTTON_RESET);
        if (hero_in(practice_replayed(game), seat)) {
            input->commands[seat] =
                track_command(&practice->takes.tracks[seat], match->world->tick + 1);
        }
    }
    return practice_replayed(game);
}

/* Only an attempt beside takes can set a record. */
static void stepped(Game *game, const TickInput *input)
{
    Practice *practice = game->practice;
    Play *play = &game->play;
    const World *world = play->match->settled;
    const bool has_takes = practice_replayed(game) != 0;
    if (world->tick == 1 && game->def.owner != NULL) {
        play_start_clock(play, game->def.owner,
                         has_takes ? CREW_TAKES : crew_of(hero_set_size(input->humans)), has_takes);
    }
    if (play->speedrun != NULL) {
        speedrun_note(play->speedrun, play->match, input);
    }
    /* A replayed ping would toggle a claim that has outlived the restart. */
    Command played = input->commands[role_of(game)];
    played.buttons &= ~(button_bit(BUTTON_PING) | button_bit(BUTTON_COUNTDOWN));
    track_append(&practice->recording, &played, 1);
    if (world_end_tick(world) == world->tick) {
        practice->recording_assisted = game_is_assisted(game);
    }
}

const Mode PRACTICE_MODE = {"practice", .saves_plans = true, .lead = lead,
                            begun,      before_step,         stepped};

void practice_resume(Game *game, const World *world)
{
    snapshot_copy(game->play.match->world, world);
    game_flag(game, REPLAY_ASSISTED);
    game->practice->start_tick = world->tick;
    track_append(&game->practice->recording, &(Command){0}, world->tick);
    game->scene++;
}

bool practice_rewind(Game *game)
{
    Practice *practice = game->practice;
    Match *match = game->play.match;
    if (practice->history_count == 0) {
        return false;
    }
    const Moment *moment = moment_of(practice, match->world->tick - 1);
    snapshot_restore(&moment->snapshot, match->world);
    match->memory = moment->memory;
    game->play.debrief = moment->debrief;
    practice->history_count--;
    game->def.driver->skip(game->def.driver, 0);
    game->has_tried_to_leave = false;
    game_flag(game, REPLAY_ASSISTED);
    track_cut(&practice->recording, match->world->tick);
    if (practice->countdown_tick > match->world->tick) {
        practice->countdown_tick = 0;
    }
    return true;
}

void practice_keep_take(Game *game)
{
    Practice *practice = game->practice;
    const HeroSet role = hero_bit(role_of(game));
    if (practice_replayed(game) == 0) {
        practice->takes_start_tick = practice->start_tick;
    }
    if (practice_replayed(game) == 0 || practice->takes_countdown_tick == 0) {
        practice->takes_countdown_tick = practice->countdown_tick;
    }
    Track *take = &practice->takes.tracks[role_of(game)];
    track_free(take);
    for (int tick = 1; tick <= world_end_tick(game->play.match->world); tick++) {
        const Command command = track_command(&practice->recording, tick);
        track_append(take, &command, 1);
    }
    practice->takes.party |= role;
    practice->assisted_takes =
        (practice->assisted_takes & ~role) | (practice->recording_assisted ? role : 0);
}

void practice_forget_takes(Game *game)
{
    Practice *practice = game->practice;
    script_free(&practice->takes);
    practice->assisted_takes = 0;
    practice->takes_countdown_tick = practice->takes_start_tick = 0;
}
