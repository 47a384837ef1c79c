#include "match/practice.h"

#include "base/memory.h"

enum {
    HISTORY_TICKS = 30 * TICKS_PER_SECOND,
    HISTORY_BYTES = 24 << 20,
    LONGEST_STAGING_TICKS = 30 * TICKS_PER_SECOND,
};

Practice *practice_create(const PracticeDef *def, const Plan *plan)
{
    Practice *practice = NEW(Practice, 1);
    practice->def = *def;
    practice->match =
        match_create(&(MatchDef){def->book, def->set, ALL_HEROES, .run.room = def->room});
    *match_plan(practice->match) = *plan;

    Snapshot sample = {0};
    snapshot_take(&sample, practice->match->world);
    practice->history_capacity =
        int_min(HISTORY_TICKS, HISTORY_BYTES / (sample.capacity + (int)sizeof(Moment)));
    practice->history = NEW(Moment, practice->history_capacity);
    snapshot_free(&sample);
    practice_restart(practice);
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
    match_destroy(practice->match);
    free(practice);
}

HeroSet practice_replayed(const Practice *practice)
{
    return practice->takes.party & ~hero_bit(practice->role);
}

bool practice_is_assisted(const Practice *practice)
{
    return practice->assisted || (practice->assisted_takes & practice_replayed(practice)) != 0;
}

/* The takes were timed to one countdown, so it is called for them and by nobody else. */
static void settle_countdown(Practice *practice, Command *command)
{
    const int tick = practice->match->world->tick + 1;
    if (practice_replayed(practice) != 0 && practice->takes_countdown_tick != 0) {
        command->buttons &= ~button_bit(BUTTON_COUNTDOWN);
        command->buttons |=
            tick == practice->takes_countdown_tick ? button_bit(BUTTON_COUNTDOWN) : 0;
    }
    if (practice->countdown_tick == 0 && button_in(command->buttons, BUTTON_COUNTDOWN)) {
        practice->countdown_tick = tick;
    }
}

/* With no `command`, a bot plays the role too. */
static void step(Practice *practice, const Command *command)
{
    World *world = practice->match->world;
    const HeroSet replayed = practice_replayed(practice);
    TickInput input = {0};
    FOR_EACH_HERO (seat) {
        input.commands[seat] = track_command(&practice->takes.tracks[seat], world->tick + 1);
    }
    if (command != NULL) {
        input.commands[practice->role] = *command;
    }
    const HeroSet steered = command != NULL ? hero_bit(practice->role) : 0;
    match_step(practice->match, &input, ALL_HEROES & ~replayed & ~steered);

    /* A replayed ping would toggle a claim that has outlived the restart. */
    Command played = input.commands[practice->role];
    played.buttons &= ~(button_bit(BUTTON_PING) | button_bit(BUTTON_COUNTDOWN));
    track_append(&practice->recording, &played, 1);
    if (world->outcome == OUTCOME_RUNNING || world_end_tick(world) == world->tick) {
        debrief_note(&practice->debrief, world);
    }
}

static bool is_staged(const Practice *practice)
{
    const World *world = practice->match->world;
    if (practice_replayed(practice) != 0) {
        return world->tick >=
               int_max(practice->takes_start_tick, practice->takes_countdown_tick - 1);
    }
    return world->tick >= LONGEST_STAGING_TICKS ||
           (world->tick > 0 && bots_in_place(&practice->match->memory, world, ALL_HEROES));
}

void practice_restart(Practice *practice)
{
    Match *match = practice->match;
    match->def.sloppy_bots = practice->def.sloppy_bots;
    match_begin(match, &(Run){.room = practice->def.room});
    practice->role = practice->def.role;
    practice->debrief = (Debrief){0};
    practice->assisted = false;
    practice->countdown_tick = 0;
    practice->history_count = 0;
    track_cut(&practice->recording, 0);
    /* They walk there by the rules, only unseen, so the attempt is one that could be played. */
    while (practice->def.in_place && !is_staged(practice) && match->world->breach_tick == 0) {
        step(practice, NULL);
    }
    practice->start_tick = match->world->tick;
}

void practice_resume(Practice *practice, const World *world)
{
    practice_forget_takes(practice);
    practice_restart(practice);
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, world);
    snapshot_restore(&snapshot, practice->match->world);
    snapshot_free(&snapshot);
    practice->match->memory = (BotMemory){0};
    practice->assisted = true;
    practice->start_tick = world->tick;
    track_cut(&practice->recording, 0);
    track_append(&practice->recording, &(Command){0}, world->tick);
}

static Moment *moment_of(const Practice *practice, int tick)
{
    return &practice->history[(tick - practice->start_tick) % practice->history_capacity];
}

void practice_step(Practice *practice, Command command)
{
    const Match *match = practice->match;
    Moment *moment = moment_of(practice, match->world->tick);
    snapshot_take(&moment->snapshot, match->world);
    moment->memory = match->memory;
    moment->debrief = practice->debrief;
    practice->history_count = int_min(practice->history_count + 1, practice->history_capacity);

    command.buttons &= ~button_bit(BUTTON_RESET);
    settle_countdown(practice, &command);
    step(practice, &command);
}

bool practice_rewind(Practice *practice)
{
    if (practice->history_count == 0) {
        return false;
    }
    Match *match = practice->match;
    const Moment *moment = moment_of(practice, match->world->tick - 1);
    snapshot_restore(&moment->snapshot, match->world);
    match->memory = moment->memory;
    practice->debrief = moment->debrief;
    practice->history_count--;
    practice->assisted = true;
    track_cut(&practice->recording, match->world->tick);
    if (practice->countdown_tick > match->world->tick) {
        practice->countdown_tick = 0;
    }
    return true;
}

void practice_keep_take(Practice *practice)
{
    const HeroSet role = hero_bit(practice->role);
    if (practice_replayed(practice) == 0) {
        practice->takes_start_tick = practice->start_tick;
    }
    if (practice_replayed(practice) == 0 || practice->takes_countdown_tick == 0) {
        practice->takes_countdown_tick = practice->countdown_tick;
    }
    Track *take = &practice->takes.tracks[practice->role];
    track_free(take);
    for (int tick = 1; tick <= world_end_tick(practice->match->world); tick++) {
        const Command command = track_command(&practice->recording, tick);
        track_append(take, &command, 1);
    }
    practice->takes.party |= role;
    practice->assisted_takes = (practice->assisted_takes & ~role) | (practice->assisted ? role : 0);
}

void practice_forget_takes(Practice *practice)
{
    script_free(&practice->takes);
    practice->assisted_takes = 0;
    practice->takes_countdown_tick = 0;
    practice->takes_start_tick = 0;
}
