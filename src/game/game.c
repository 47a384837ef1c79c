#include "game/game.h"

#include "base/memory.h"
#include "game/modes/practice.h"
#include "game/skip.h"
#include "sim/signals.h"

static const Mode *const MODES[MODE_COUNT] = {&SET_MODE, &SPEEDRUN_MODE, &PRACTICE_MODE,
                                              &EXPEDITION_MODE};

static void close_play(Game *game, Play *play)
{
    play_end_run(play, &game->error);
    play_save_plans(play, game->def.owner);
    recorder_destroy(play->last_log.recorder);
    match_destroy(play->match);
    bundle_destroy(play->bundle);
    *play = (Play){0};
}

static void collect_error(Game *game)
{
    play_report_error(&game->play, &game->error);
    if (game->expedition != NULL && game->expedition->error.text[0] != '\0') {
        game->error = game->expedition->error;
        game->expedition->error.text[0] = '\0';
    }
}

static void leave_mode(Game *game)
{
    practice_destroy(game->practice);
    game->practice = NULL;
    if (game->expedition != NULL) {
        expedition_put_aside(game->expedition);
    }
    game->mode = NULL;
    game->is_setting_out = false;
}

void game_leave(Game *game)
{
    close_play(game, &game->waiting);
    play_end_run(&game->play, &game->error);
    play_save_plans(&game->play, game->def.owner);
    game->play.keeps_plans = false;
    leave_mode(game);
    collect_error(game);
}

/* A guest's copy of a campaign room has the same known and saved plans as its own. */
static void find_files(Bundle *bundle, const Campaign *campaign)
{
    Course all = {0};
    for (int place = 0; place < campaign->count; place++) {
        course_add_set(&all, campaign->sets[place]);
    }
    bundle_find_files(bundle, &all);
}

/* In `bundle`, or with NULL in another set of the present one. */
static void open_match(Game *game, const AttemptDef *def, Bundle *bundle)
{
    const GameOwner *owner = game->def.owner;
    Play *play = &game->play;
    play_save_plans(play, owner);
    play_carry_plans(play, &game->waiting);
    Play old = {.bundle = bundle != NULL ? play->bundle : NULL,
                .match = play->match,
                .keeps_plans = play->keeps_plans};
    if (bundle != NULL && owner != NULL && !game_leads(game)) {
        find_files(bundle, owner->campaign);
    }
    play->bundle = bundle != NULL ? bundle : play->bundle;
    play->match = match_create(&(MatchDef){play->bundle->book, &play->bundle->course.sets[def->set],
                                           def->party, def->run, def->sloppy_bots, def->idle_bots,
                                           game_is_online(game), game->def.watcher});
    play->keeps_plans = owner != NULL && game->mode->saves_plans && game_leads(game) &&
                        play->match->def.set->sources[0].is_a_file && !def->idle_bots &&
                        !def->known_plan;
    if (play->keeps_plans) {
        owner->load_plans(owner->self, play->match);
    }
    play_carry_plans(&game->waiting, play);
    play_carry_plans(&old, play);
    match_destroy(old.match);
    bundle_destroy(old.bundle);
}

static bool is_return(const Play *waiting, const AttemptDef *def, const Bundle *bundle)
{
    return waiting->match != NULL && waiting->def.run_id == def->run_id &&
           attempts_share_a_match(&waiting->def, def) &&
           course_edition(&waiting->bundle->course, waiting->bundle->book, 0) ==
               course_edition(&bundle->course, bundle->book, 0);
}

/* For a game in other rooms: has the present one wait, or ends its wait. Returns whether it is
 * the waiting one that goes on. */
static bool change_places(Game *game, const AttemptDef *def, const Bundle *bundle)
{
    const bool returns = !def->nested && is_return(&game->waiting, def, bundle);
    if (returns) {
        play_carry_plans(&game->play, &game->waiting);
        close_play(game, &game->play);
        game->play = game->waiting;
        game->waiting = (Play){0};
    } else if (!def->nested) {
        close_play(game, &game->waiting);
    } else if (game->mode != NULL && game->mode->is_timed && game->waiting.match == NULL) {
        game_flag(game, REPLAY_PAUSED);
        game->waiting = game->play;
        game->play = (Play){0};
    }
    return returns;
}

static void begin(Game *game, const AttemptDef *def, Bundle *bundle)
{
    Play *play = &game->play;
    const Mode *mode_before = game->mode;
    game->last_debrief = play->debrief.breach_tick != 0 ? play->debrief : game->last_debrief;
    const bool returns = bundle != NULL && change_places(game, def, bundle);
    if (returns) {
        bundle_destroy(bundle);
        bundle = NULL;
    }
    if (def->run_id != play->def.run_id || (bundle != NULL && play->speedrun != NULL)) {
        play_end_run(play, &game->error);
    }
    if (game->mode != MODES[def->mode] || (bundle != NULL && game->practice != NULL)) {
        leave_mode(game);
    }
    game->mode = MODES[def->mode];
    game->is_setting_out = false;
    game->last_run_id = def->run_id > game->last_run_id ? def->run_id : game->last_run_id;

    const bool is_new_match = bundle != NULL || !attempts_share_a_match(def, &play->def);
    const bool stays = !is_new_match && def->run.room == play->match->run.room &&
                       (def->run.finished || (returns && !game_is_online(game)));
    if (is_new_match) {
        open_match(game, def, bundle);
    } else if (!stays) {
        play->match->def.sloppy_bots = def->sloppy_bots;
        match_begin(play->match, &def->run);
        play_save_plans(play, game->def.owner);
    }
    play->def = *def;
    play->def.book = NULL;
    play->def.course = NULL;
    game->def.driver->match = play->match;
    game->scene += !stays || returns;
    if (!stays) {
        play->debrief = (Debrief){0};
        game->held_count = (HeldCount){0};
        game->has_tried_to_leave = false;
        report_free(&game->report);
    }
    if (game->mode->begun != NULL && (!stays || game->mode != mode_before)) {
        game->mode->begun(game, is_new_match);
    }
    if (def->assisted) {
        game_flag(game, REPLAY_ASSISTED);
    }
    if (def->run.finished) {
        play->match->run = def->run;
    }
    if (def->run.finished && game->mode->finished != NULL) {
        game->mode->finished(game);
    }
}

/* For the leader, as an attempt begins. Offline practice has walked there already, if asked to. */
static void skip_to_places(Game *game)
{
    const Play *play = &game->play;
    if (game->assists.begin_in_place && play->match->world->tick == 0 && !play->def.idle_bots &&
        !play->def.run.finished && (game->practice == NULL || game_is_online(game)) &&
        skip_has_a_plan(play->match)) {
        game->def.driver->skip(game->def.driver,
                               skip_end_tick(play->match, game->input.humans | game->seats));
    }
}

/* A guest's hero may be a little behind where the host foresees it. */
static void skip_to_exit(Game *game)
{
    const Match *match = game->play.match;
    if (!game->has_tried_to_leave && skip_is_asked_to_leave(match->world)) {
        const int end_tick = skip_end_tick(match, game->input.humans);
        game->has_tried_to_leave = true;
        game->def.driver->skip(game->def.driver, end_tick > 0 ? end_tick + TICKS_PER_SECOND : 0);
    }
}

static void receive(Game *game)
{
    AttemptDef def;
    Bundle *bundle = NULL;
    const Received received = game->def.driver->receive(game->def.driver, &def, &bundle);
    if (received == RECEIVED_ATTEMPT) {
        begin(game, &def, bundle);
        if (game_leads(game)) {
            skip_to_places(game);
        }
    } else if (received == RECEIVED_STOP) {
        game_leave(game);
    }
}

static void move_on(Game *game)
{
    receive(game);
    const bool is_held = game->def.driver->paused && !game->is_setting_out;
    if (game->mode != NULL && !game_is_over(game) && !is_held && !game->def.one_attempt &&
        game_leads(game)) {
        if (!game->is_setting_out) {
            skip_to_exit(game);
        }
        game->mode->lead(game);
    }
}

/* A press that was meant for the lost fight must not stab whoever the hero now stands beside. */
static void hold_fire_after_a_skip(const Game *game, TickInput *input)
{
    const int skip_tick = game->def.driver->skip_tick;
    if (skip_tick > 0 && game->play.match->world->tick < skip_tick + 2 * TICKS_PER_SECOND / 3) {
        FOR_EACH_HERO (seat) {
            input->commands[seat].buttons &=
                ~(button_bit(BUTTON_ATTACK) | button_bit(BUTTON_HEAVY));
        }
    }
}

/* The commands of this machine's players and bots. */
static TickInput gather_input(Game *game, const Command *commands)
{
    Driver *driver = game->def.driver;
    Match *match = game->play.match;
    TickInput input = {.humans = game->seats};
    HeroSet steered =
        game->seats & (game_is_online(game) ? driver->fill_input(driver, &input) : ~0U);
    steered &= commands != NULL ? ~input.authority.remote : 0;
    FOR_EACH_HERO (seat) {
        if (commands != NULL && hero_in(steered, seat)) {
            input.commands[seat] = commands[seat];
        }
    }
    if (game->def.count_waits) {
        held_count_apply(&game->held_count, match, &input, steered, driver->skip_tick);
    }
    hold_fire_after_a_skip(game, &input);
    if (game_is_skipping(game)) {
        steered = ALL_HEROES & ~input.authority.remote;
        skip_steer(match, &input, steered);
    }
    steered |= game->mode->before_step != NULL ? game->mode->before_step(game, &input) : 0;
    const HeroSet remote_people = input.authority.remote & input.humans;
    match_think(match, &input, game->def.no_bots ? 0 : ~(steered | remote_people));
    return input;
}

/* A player's count begins once all have heard of it. A script's keeps its ticks. */
static void delay_count(const Game *game, TickInput *input, Claim *call)
{
    FOR_EACH_HERO (seat) {
        if (game->def.count_waits && button_in(input->commands[seat].buttons, BUTTON_COUNTDOWN)) {
            input->commands[seat].buttons &= ~button_bit(BUTTON_COUNTDOWN);
            *call = (Claim){CLAIM_COUNTDOWN, .stamp.seat = seat,
                            .ticks = game->def.driver->lead_ticks +
                                     signal_count_ticks(game->play.match->world->rules)};
            input->claims = call;
            input->claim_count = 1;
        }
    }
}

static void note_settled(Game *game, const TickInput *input)
{
    const Driver *driver = game->def.driver;
    Play *play = &game->play;
    match_tell_watcher(play->match, input);
    if (!play->has_stepped) {
        play->speed = game->mode->is_timed ? driver->speed : 100;
        play->has_stepped = true;
    }
    if (int_min(driver->speed, 100) != play->speed) {
        game_flag(game, REPLAY_ASSISTED);
    }
    report_note(&game->report, play->match->settled);
    debrief_note(&play->debrief, play->match->settled);
    game->mode->stepped(game, input);
}

/* It stops where the attempt ends, for the leader to go on from there. */
static void settle(Game *game)
{
    Driver *driver = game->def.driver;
    const World *settled = game->play.match->settled;
    const bool was_over = run_attempt_is_over(settled);
    while (game_is_online(game) && run_attempt_is_over(settled) == was_over) {
        const TickInput *input = driver->settle(driver);
        if (input == NULL) {
            return;
        }
        note_settled(game, input);
    }
}

Game *game_create(const GameDef *def)
{
    Game *game = NEW(Game, 1);
    *game = (Game){.assists.speed = 100, .seats = ALL_HEROES, .def = *def};
    return game;
}

void game_destroy(Game *game)
{
    if (game != NULL) {
        game_leave(game);
        close_play(game, &game->play);
        expedition_destroy(game->expedition);
        report_free(&game->report);
        game->def.driver->destroy(game->def.driver);
        free(game);
    }
}

/* A stall gives time to think, as a pause does. Between fights, loading a room may cause one. */
static bool has_stalled(const Game *game)
{
    const double allowed_seconds = world_is_breaching(game->play.match->world) ? 0 : 1;
    return game->def.driver->lost_seconds > allowed_seconds;
}

void game_update(Game *game, double now)
{
    Driver *driver = game->def.driver;
    driver->wanted_speed = game->assists.speed;
    driver->update(driver, now);
    if (game->play.has_stepped && (driver->paused || has_stalled(game))) {
        game_flag(game, REPLAY_PAUSED);
    }
    move_on(game);
}

bool game_next_tick(Game *game)
{
    for (;;) {
        move_on(game);
        const bool has_a_room = game->mode != NULL && !game->is_setting_out;
        const TickState tick =
            has_a_room ? game->def.driver->next_tick(game->def.driver) : TICK_NONE;
        if (tick != TICK_MISSED) {
            return tick == TICK_DUE && (game_is_online(game) || !game_is_over(game));
        }
        game->def.driver->play(game->def.driver, NULL);
        settle(game);
        if (world_is_breaching(game->play.match->settled)) {
            game_flag(game, REPLAY_PAUSED);
        }
        game->scene++;
    }
}

void game_step(Game *game, const Command commands[HERO_COUNT])
{
    Match *match = game->play.match;
    settle(game);
    TickInput input = gather_input(game, commands);
    game->input = input;
    if (game_is_online(game)) {
        Claim call;
        delay_count(game, &input, &call);
        game->def.driver->play(game->def.driver, &input);
    } else {
        world_step(match->world, &input);
        note_settled(game, &input);
    }
}

void game_flush(Game *game)
{
    collect_error(game);
    if (game_is_online(game)) {
        game->def.driver->flush(game->def.driver);
    }
    /* Somebody has rehearsed. A party can do so while it is paused, so this waits for no step. */
    if (game->mode == &EXPEDITION_MODE && !game->is_setting_out &&
        game->play.match->shown.id != 0) {
        game_flag(game, REPLAY_ASSISTED);
    }
}

void game_pause(Game *game, bool paused)
{
    game->def.driver->pause(game->def.driver, paused);
}

void game_flag(Game *game, ReplayFlag flag)
{
    play_flag(&game->play, flag);
    if (game->mode == &EXPEDITION_MODE && game->expedition != NULL) {
        expedition_flag(game->expedition, flag);
    }
}

bool game_attempt_is_decided(const Game *game)
{
    const World *world = game->play.match->world;
    const HeroSet standing = game->input.humans & ~world_heroes_with(world, LIFE_DEAD);
    return world->outcome != OUTCOME_RUNNING || (world->breach_tick != 0 && standing == 0);
}

const Debrief *game_debrief(const Game *game)
{
    const Debrief *debrief =
        game->play.debrief.breach_tick != 0 ? &game->play.debrief : &game->last_debrief;
    return debrief->breach_tick != 0 ? debrief : NULL;
}

Recorder *game_last_recording(const Game *game)
{
    const Play *play = &game->play;
    const RunLog *log = play->speedrun != NULL ? &play->speedrun->log : &play->last_log;
    if (game->mode == &EXPEDITION_MODE && game->expedition != NULL) {
        log = &game->expedition->log;
    } else if (!log->breached) {
        log = &play->last_log;
    }
    return log->breached ? log->recorder : NULL;
}

bool game_send(Game *game, AttemptDef def)
{
    def.sloppy_bots = game->assists.sloppy_bots;
    def.assisted |= def.run_id == game->play.def.run_id && game_is_assisted(game);
    const bool sent = game->def.driver->send(game->def.driver, &def, &game->error);
    receive(game);
    return sent;
}

bool game_start(Game *game, AttemptDef def)
{
    const Course *course = def.course != NULL ? def.course : &game->play.bundle->course;
    def.assisted = false;
    def.run_id = game->last_run_id = (game->last_run_id + 1) % UINT16_MAX;
    def.run.room_checkpoints |=
        game->assists.room_checkpoints && MODES[def.mode]->is_timed && course->scope != SCOPE_ROOM;
    return game_send(game, def);
}

bool game_start_set(Game *game, const Rulebook *book, const RoomSet *set, HeroSet party)
{
    Course course;
    course_of_set(&course, set);
    return game_start(game, (AttemptDef){book, &course, .party = party});
}

void game_start_over(Game *game)
{
    AttemptDef def = game->play.def;
    def.set = 0;
    def.run = (Run){.room_checkpoints = def.idle_bots}; /* as the training yard always has */
    game_start(game, def);
}

void game_finish(Game *game, Run run)
{
    AttemptDef def = game->play.def;
    def.run = run;
    def.run.finished = true;
    game_send(game, def);
}

void game_return(Game *game)
{
    const Play *waiting = &game->waiting;
    AttemptDef def = waiting->def;
    def.book = waiting->bundle->book;
    def.course = &waiting->bundle->course;
    if (game_is_online(game)) {
        def.run = run_resumed(&def.run, waiting->match->settled);
        def.assisted |= waiting->match->settled->breach_tick != 0; /* That fight is undone. */
    }
    game_send(game, def);
}

void game_stop(Game *game)
{
    game->def.driver->send(game->def.driver, NULL, &game->error);
    receive(game);
}
