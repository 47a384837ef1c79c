#include "app/play/rehearsal_view.h"

#include "app/play/debrief_panel.h"
#include "app/play/game_view.h"

enum {
    EFFORT = 12000,   /* ticks times actors that are worked out in one frame */
    DRIFT_TICKS = 20, /* that a friend's may be off by before it is put right */
    BAR_HEIGHT = 34,
    BAR_MARGIN = 60,
};

#define SCRUB_SPEED 0.6
#define ASSIST_HOLD_SECONDS 0.5 /* so that a slip of the finger marks no run */
#define SILENCE_SECONDS 1.5

static void stop(RehearsalView *shown)
{
    rehearsal_destroy(shown->rehearsal);
    shown->rehearsal = NULL;
}

void rehearsal_view_reset(RehearsalView *shown)
{
    stop(shown);
    shown->dismissed_id = 0;
    shown->part.is_known = false;
}

void rehearsal_view_close(RehearsalView *shown)
{
    stop(shown);
    view_destroy(shown->view);
}

static void start(RehearsalView *shown, const Match *match, const Plan *plan, bool is_own)
{
    stop(shown);
    *shown = (RehearsalView){rehearsal_create(match, plan),
                             shown->view != NULL ? shown->view : view_create(), .is_own = is_own,
                             .heard_beat = shown->heard_beat, shown->dismissed_id};
}

static Device *holder_of(App *app)
{
    for (int i = 0; i < app->locals.count; i++) {
        Device *device = &app->devices.all[app->locals.players[i].device];
        if (device->down[ACTION_REHEARSE]) {
            return device;
        }
    }
    return NULL;
}

static void jump_to(RehearsalView *shown, int position)
{
    rehearsal_seek(shown->rehearsal, int_max(position, 0));
    view_enter(shown->view, shown->rehearsal->world);
}

/* Forwards with effects and sounds, backwards without. */
static void play(RehearsalView *shown, App *app, double seconds, double speed)
{
    Rehearsal *rehearsal = shown->rehearsal;
    int ticks = tick_timer_advance(&shown->timer, seconds, fabs(speed));
    if (speed < 0 && ticks > 0) {
        jump_to(shown, rehearsal->position - ticks);
    }
    for (; speed > 0 && ticks > 0; ticks--) {
        const bool moves = rehearsal->position < rehearsal->length;
        rehearsal_seek(rehearsal, rehearsal->position + 1);
        view_tick(shown->view, rehearsal->world);
        audio_play_events(moves ? app->audio : NULL, rehearsal->world);
    }
}

static void work(RehearsalView *shown, App *app, Device *device, double seconds)
{
    const Vec2 stick = stick_beyond(device->left_stick, app->profile.settings.move_dead_zone);
    const double push = stick.x + device->down[ACTION_RIGHT] - device->down[ACTION_LEFT];
    const int notches = device_take(device, ACTION_LATER) - device_take(device, ACTION_SOONER);
    shown->is_scrubbed = shown->is_scrubbed || push != 0 || notches != 0;
    if (notches != 0) {
        jump_to(shown, shown->rehearsal->position + 3 * notches);
    }
    if (device_take(device, ACTION_ATTACK)) {
        shown->is_scrubbed = false;
        jump_to(shown, 0);
    }
    play(shown, app, seconds, shown->is_scrubbed ? push * SCRUB_SPEED : 1);
}

/* What was pressed for the rehearsal must not reach the heroes afterwards. */
static void forget_presses(App *app)
{
    for (int i = 0; i < app->locals.count; i++) {
        Device *device = &app->devices.all[app->locals.players[i].device];
        for (Action action = 0; action < ACTION_COUNT; action++) {
            device->presses[action] *= action == ACTION_COUNTDOWN || action == ACTION_PAUSE;
        }
    }
}

static bool marks_the_run(const Game *game)
{
    return game->mode == &EXPEDITION_MODE && !game_is_assisted(game);
}

/* Takes the party's eye from any friend who has it. */
static void publish(RehearsalView *shown, const App *app, Match *match)
{
    match->shown = (ShownRehearsal){match->shown.id % UINT16_MAX + 1, match->shown.beat + 1,
                                    .is_on = shown->is_shown_to_party, .by = hud_reader(app)->hero,
                                    .plan = *match_plan(&shown->rehearsal->fork)};
    shown->dismissed_id = match->shown.id;
}

static void keep_party_up(RehearsalView *shown, Match *match)
{
    ShownRehearsal *ours = &match->shown;
    shown->is_shown_to_party = shown->is_shown_to_party && ours->id == shown->dismissed_id;
    if (ours->id == shown->dismissed_id && ours->is_on) {
        ours->beat++;
        ours->is_on = shown->is_shown_to_party;
        ours->is_paused = shown->is_scrubbed;
        ours->position = shown->rehearsal->position;
    }
}

/* A key that is still down for it must not move a hero, but a count is meant for the game. */
static void stop_own(RehearsalView *shown, App *app, Match *match)
{
    int counts[DEVICE_CAPACITY];
    forget_presses(app);
    for (int i = 0; i < DEVICE_CAPACITY; i++) {
        counts[i] = app->devices.all[i].presses[ACTION_COUNTDOWN];
    }
    app_release_input(app);
    for (int i = 0; i < DEVICE_CAPACITY; i++) {
        app->devices.all[i].presses[ACTION_COUNTDOWN] = counts[i];
    }
    shown->is_shown_to_party = false;
    keep_party_up(shown, match);
    stop(shown);
}

static void follow_own(RehearsalView *shown, App *app, Game *game, double seconds, bool can_start)
{
    Match *match = game->play.match;
    Device *device = can_start ? holder_of(app) : NULL;
    if (device == NULL || device->presses[ACTION_COUNTDOWN] > 0) {
        shown->held_seconds = 0;
        if (rehearsal_view_has_the_controls(shown)) {
            stop_own(shown, app, match);
        }
        return;
    }
    shown->held_seconds += seconds;
    if (!rehearsal_view_has_the_controls(shown) &&
        (!marks_the_run(game) || shown->held_seconds >= ASSIST_HOLD_SECONDS)) {
        const Plan plan = rehearsal_plan(match, game->input.humans);
        start(shown, match, &plan, true);
        if (marks_the_run(game)) { /* It does so for every peer that hears of it. */
            publish(shown, app, match);
        }
        app_log(app, "rehearsal");
    }
    if (!rehearsal_view_has_the_controls(shown) || !shown->is_ready) {
        return;
    }
    if (device_take(device, ACTION_PING) && game_is_online(game)) {
        shown->is_shown_to_party = !shown->is_shown_to_party;
        publish(shown, app, match);
    }
    work(shown, app, device, seconds);
    forget_presses(app);
    keep_party_up(shown, match);
}

static void follow_friend(RehearsalView *shown, App *app, const Match *match, double seconds)
{
    const ShownRehearsal *theirs = &match->shown;
    shown->silent_seconds = theirs->beat != shown->heard_beat ? 0 : shown->silent_seconds + seconds;
    if (shown->rehearsal != NULL && app->events.presses > 0) {
        shown->dismissed_id = theirs->id;
        app_forget_presses(app);
        app_release_input(app);
    }
    if (!theirs->is_on || theirs->id == shown->dismissed_id ||
        shown->silent_seconds > SILENCE_SECONDS) {
        stop(shown);
    } else if (shown->rehearsal == NULL ||
               !plan_same(match_plan(&shown->rehearsal->fork), &theirs->plan)) {
        start(shown, match, &theirs->plan, false);
        app_log(app, "rehearsal of %s", HERO_NAMES[theirs->by % HERO_COUNT]);
    } else if (shown->is_ready) {
        const int drift = abs(theirs->position - shown->rehearsal->position);
        if (theirs->beat != shown->heard_beat && drift > (theirs->is_paused ? 0 : DRIFT_TICKS)) {
            jump_to(shown, theirs->position);
        }
        shown->is_scrubbed = theirs->is_paused;
        play(shown, app, seconds, theirs->is_paused ? 0 : 1);
    }
    shown->heard_beat = theirs->beat;
}

void rehearsal_view_advance(RehearsalView *shown, App *app, Game *game, double seconds,
                            bool can_start)
{
    const Match *match = game->play.match;
    const bool is_possible =
        game->mode != NULL && !game->is_setting_out && rehearsal_is_possible(match->world);
    follow_own(shown, app, game, seconds, can_start && is_possible);
    if (!is_possible) {
        stop(shown);
        return;
    }
    if (!rehearsal_view_has_the_controls(shown)) {
        follow_friend(shown, app, match, seconds);
    }
    if (shown->rehearsal != NULL &&
        rehearsal_extend(shown->rehearsal, EFFORT / (HERO_COUNT + match->world->enemy_count)) &&
        !shown->is_ready) {
        shown->is_ready = true;
        jump_to(shown, 0);
    }
}

static Phrase phrase_of_moment(int position)
{
    const int ticks = position - REHEARSAL_LEAD_TICKS;
    return ticks <= 0 ? phrase("GO") : phrase("%s s", phrase_of_time(ticks).text);
}

static void draw_bar(Ui *ui, const Rehearsal *rehearsal, Rect frame)
{
    const double unit = ui->unit;
    const Vec2 left = {frame.x + BAR_MARGIN * unit, frame.y + frame.h - BAR_HEIGHT * unit / 2};
    const double tick_width = (frame.w - 2.5 * BAR_MARGIN * unit) / int_max(rehearsal->length, 1);
    const Vec2 right = vec2_add(left, vec2(rehearsal->length * tick_width, 0));
    const Vec2 head = vec2_add(left, vec2(rehearsal->position * tick_width, 0));
    canvas_line(ui->canvas, left, right, (Stroke){4 * unit, COLOUR_SLATE});
    canvas_line(ui->canvas, left, head, (Stroke){4 * unit, COLOUR_ICE});
    for (int i = 0; i < rehearsal->deeds.count; i++) {
        const Event *death = &rehearsal->deeds.items[i];
        if (death->kind != EVENT_DIED) {
            continue;
        }
        const bool is_a_kill = death->who.kind == ACTOR_ENEMY && death->by.kind == ACTOR_HERO;
        const Phrase icon =
            is_a_kill ? phrase("emblem_%s", HERO_NAMES[death->by.index]) : phrase("skull");
        canvas_sprite(ui->canvas,
                      (SpriteDraw){icon.text, vec2_add(left, vec2(death->tick * tick_width, 0)),
                                   .height = (death->who.kind == ACTOR_HERO ? 30 : 20) * unit});
    }
    canvas_round_rect(ui->canvas, rect_around(head, 4 * unit, 26 * unit), 2 * unit, COLOUR_ICE);
    TextStyle style = ui_style(ui, FONT_BLACK, 17, COLOUR_ICE);
    style.edge = EDGE_OUTLINE;
    canvas_text(ui->canvas, phrase_of_moment(rehearsal->position).text,
                vec2(right.x + 22 * unit, right.y), style);
}

static void draw_result(Ui *ui, const RehearsalView *shown, Rect frame)
{
    const bool is_cleared = shown->rehearsal->end == REHEARSAL_CLEARED;
    const Sentence words = rehearsal_in_words(shown->rehearsal);
    TextStyle style = ui_style(ui, FONT_BOLD, 16, is_cleared ? COLOUR_SUCCESS : COLOUR_EMBER);
    const double line = canvas_text_size(ui->canvas, words.text, style).x;
    style.align = ALIGN_CENTRE;
    style.wrap_width = real_min(line + 1, 0.9 * frame.w);
    const Vec2 size = canvas_text_size(ui->canvas, words.text, style);
    const Rect plate = rect_around(vec2(rect_centre(frame).x, frame.y + size.y / 2 + 4 * ui->unit),
                                   size.x + 28 * ui->unit, size.y + 8 * ui->unit);
    canvas_panel(ui->canvas, plate, 8 * ui->unit, (Stroke){2 * ui->unit, style.colour});
    canvas_text(ui->canvas, words.text,
                vec2(rect_centre(plate).x, rect_centre(plate).y - (size.y - 1.4 * style.size) / 2),
                style);
}

/* Kept for after the key is let go, since the player then has to do it. */
static void keep_part(RehearsalView *shown, const App *app, const Match *match)
{
    const HeroClass hero = hud_reader(app)->hero;
    shown->part = (KeptPart){0};
    if (hero != NO_HERO && shown->rehearsal->end == REHEARSAL_CLEARED) {
        shown->part =
            (KeptPart){true, hero, shown->rehearsal->trails[hero],
                       part_in_words(shown->rehearsal, hero), match->plans[match->run.room]};
    }
}

static void draw_part(const KeptPart *part, const View *view, HudDef *hud)
{
    if (part->is_known) {
        view_draw_route(view, part->trail.points, part->trail.count, part->hero);
        text_copy(hud->advice, sizeof hud->advice, part->words.text);
    }
}

void rehearsal_view_draw_part(const RehearsalView *shown, const App *app, const View *view,
                              HudDef *hud)
{
    const KeptPart *part = &shown->part;
    const Match *match = hud->match;
    if (part->is_known && part->hero == hud_reader(app)->hero &&
        hud_reader(app)->picked == NO_HERO && match->world->outcome == OUTCOME_RUNNING &&
        hud->advice[0] == '\0' && part->plan.orders[part->hero].step_count == 0 &&
        plan_same(&part->plan, &match->plans[match->run.room])) {
        draw_part(part, view, hud);
        number_living_enemies(&app->ui, view, match->world);
    }
}

static Prompts prompts_of(const RehearsalView *shown, const App *app, const Game *game)
{
    const HeroClass by = game->play.match->shown.by;
    if (!shown->is_own) {
        return (Prompts){.lead = phrase("The %s shows a rehearsal. Press anything to look away.",
                                        HERO_TITLES[by % HERO_COUNT])};
    }
    Prompts prompts = {.lead = phrase("Rehearsal: a bot plays your part")};
    const bool has_keys = hud_reader(app)->device == KEYBOARD;
    prompts_add(&prompts, has_keys ? ACTION_LEFT : ACTION_SOONER, "Rewind");
    prompts_add(&prompts, has_keys ? ACTION_RIGHT : ACTION_LATER,
                has_keys ? "Forward" : "Forward, or the left stick");
    prompts_add(&prompts, ACTION_ATTACK, "Again");
    if (game_is_online(game)) {
        prompts_add(&prompts, ACTION_PING,
                    shown->is_shown_to_party ? "Stop showing" : "Show the party");
    }
    return prompts;
}

bool rehearsal_view_draw(RehearsalView *shown, App *app, const Game *game, Rect frame, HudDef *hud)
{
    const Rehearsal *rehearsal = shown->rehearsal;
    if (rehearsal == NULL || !shown->is_ready) {
        return false;
    }
    Ui *ui = &app->ui;
    const bool is_over =
        rehearsal->end != REHEARSAL_RUNNING && rehearsal->position == rehearsal->length;
    view_draw(shown->view, ui->canvas, rehearsal->world,
              &(ViewDef){frame, is_over || shown->is_scrubbed ? 1 : shown->timer.fraction,
                         local_players_heroes(&app->locals), .no_shake = true, .no_flashes = true});
    canvas_rect(ui->canvas, frame, colour_fade(COLOUR_MAGE, 0.2));
    canvas_frame(ui->canvas, rect_grow(frame, -2 * ui->unit), 6 * ui->unit,
                 (Stroke){3 * ui->unit, COLOUR_ICE});
    draw_bar(ui, rehearsal, frame);
    if (rehearsal->end != REHEARSAL_RUNNING) {
        keep_part(shown, app, game->play.match);
        draw_part(&shown->part, shown->view, hud);
        number_living_enemies(ui, shown->view, rehearsal->world);
        draw_result(ui, shown, frame);
    }
    hud->prompts = prompts_of(shown, app, game);
    return true;
}

void rehearsal_add_prompt(Prompts *prompts, const Game *game)
{
    if (rehearsal_is_possible(game->play.match->world)) {
        prompts_add(prompts, ACTION_REHEARSE,
                    marks_the_run(game) ? "Hold: rehearse (an assist)" : "Hold: rehearse");
    }
}
