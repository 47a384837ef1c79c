#include "app/play/recap_banner.h"

#include <string.h>

#include "app/play/play_screen.h"
#include "app/replays/replay_screens.h"
#include "records/recap/dead_end.h"
#include "sim/signals.h"

#define PLANNING_SECONDS 12.0
#define LETTERS_A_SECOND 12.0
enum { AFTERMATH_TICKS = 3 * TICKS_PER_SECOND }; /* in which more deaths only follow from one */
enum { SIDE_WIDTH = 215, PADDING = 12, ROW_HEIGHT = 30, KEY_HEIGHT = 24, TOP_BAR_INSET = 2 };

typedef struct {
    const char *text;
    Colour colour;
    Prompts prompts;
} Row;

/* While the attempt lasts, a death that comes well after the last is news. Once it is over, the
 * first is the one to learn from. */
static const Recap *death_to_tell(const Debrief *debrief, bool is_live)
{
    const Recap *death = debrief != NULL ? recaps_death_after(&debrief->recaps, 0) : NULL;
    for (const Recap *next = death; is_live && next != NULL;) {
        death = next;
        next = recaps_death_after(&debrief->recaps, death->tick + AFTERMATH_TICKS);
    }
    return death;
}

static void follow_deaths(RecapBanner *banner, const Game *game)
{
    const Debrief *debrief = game_debrief(game);
    const bool is_live = debrief == &game->play.debrief;
    const Recap *death = death_to_tell(debrief, is_live);
    if (death == NULL) {
        banner->seconds_left = 0;
    } else if (is_live != banner->is_live || death->tick != banner->death.tick) {
        const bool has_restarted =
            banner->scene != game->scene && debrief->outcome != OUTCOME_CLEARED;
        banner->seconds_left =
            is_live || has_restarted ? 3 + (double)strlen(death->text) / LETTERS_A_SECOND : 0;
    }
    banner->death = death != NULL ? *death : (Recap){0};
    if (death != NULL && strcmp(debrief->room, game->play.match->world->room->name) != 0) {
        text_format(banner->death.text, sizeof banner->death.text, "%s: %s",
                    phrase_isolated(debrief->room).text, death->text);
    }
    banner->is_live = is_live;
}

static void look_ahead(RecapBanner *banner, const Game *game)
{
    const Match *match = game->play.match;
    const HeroSet fallen = world_heroes_with(match->world, LIFE_DEAD);
    if (fallen != banner->fallen || banner->scene != game->scene) {
        banner->fallen = fallen;
        banner->dead_end_ahead = game->mode->is_timed
                                     ? dead_end_ahead(match->world, match->def.set, &match->run)
                                     : (Phrase){""};
    }
}

/* Orders do not show in the world, so its stall knows nothing of them. */
static void watch_planning(RecapBanner *banner, const App *app, const PlayScreen *screen)
{
    const Plan *plan = match_plan(screen->game->play.match);
    bool is_planning = !plan_same(plan, &banner->plan) || screen->rehearsal.rehearsal != NULL;
    for (int i = 0; i < app->locals.count; i++) {
        is_planning |= app->locals.players[i].picked != NO_HERO;
    }
    banner->plan = *plan;
    banner->planning_seconds = is_planning ? PLANNING_SECONDS : banner->planning_seconds;
}

static void word_warning(RecapBanner *banner, const Recap *stall, const World *world)
{
    banner->may_be_won = stall->cause != CAUSE_DEAD_END && banner->dead_end_ahead.text[0] == '\0';
    if (stall->cause != CAUSE_DEAD_END && banner->dead_end_ahead.text[0] != '\0') {
        text_format(banner->warning, sizeof banner->warning, "This set can no longer be won: %s.",
                    banner->dead_end_ahead.text);
        return;
    }
    const bool warns = stall->cause == CAUSE_DEAD_END ||
                       (stall->cause == CAUSE_STALL && banner->planning_seconds <= 0);
    text_copy(banner->warning, sizeof banner->warning, warns ? stall->text : "");
    const Hero *warrior = &world->heroes[HERO_WARRIOR];
    if (warns && banner->may_be_won && warrior->life == LIFE_ALIVE && !warrior->shielded) {
        text_append(banner->warning, sizeof banner->warning,
                    " No shield returns while an enemy is alerted.");
    }
}

static bool can_replay(const RecapBanner *banner, const Game *game)
{
    return banner->death.cause != CAUSE_NONE && game_last_recording(game) != NULL &&
           signal_count(game->play.match->world) == 0;
}

void recap_banner_advance(App *app, PlayScreen *screen, double seconds)
{
    RecapBanner *banner = &screen->recap;
    const Game *game = screen->game;
    const Match *match = game->play.match;
    if (match == NULL || game->mode == NULL) {
        return;
    }
    const bool is_in_view = app_is_on_top(app, screen) && screen->rehearsal.rehearsal == NULL;
    banner->seconds_left -= is_in_view ? seconds : 0;
    banner->planning_seconds -= seconds;
    if (match->world->go_tick != banner->go_tick && match->world->go_tick != 0) {
        banner->seconds_left = 0;
    }
    banner->go_tick = match->world->go_tick;
    watch_planning(banner, app, screen);
    follow_deaths(banner, game);
    look_ahead(banner, game);
    if (banner->scene != game->scene) {
        banner->scene = game->scene;
        banner->planning_seconds = 0;
        banner->is_raised = false;
    }
    word_warning(banner, &game->play.debrief.recaps.stall.recap, match->world);
    if (is_in_view && game_view_take(app, ACTION_REPLAY_DEATH) && can_replay(banner, game)) {
        kill_cam_open_death(app, game, &banner->death);
    }
}

static Row death_row(const PlayScreen *screen)
{
    const RecapBanner *banner = &screen->recap;
    const Game *game = screen->game;
    Row row = {banner->seconds_left > 0 ? banner->death.text : "",
               .colour = colour_of_hero(banner->death.victim)};
    if (can_replay(banner, game)) {
        const bool marks_the_run = game->mode == &SPEEDRUN_MODE && !game_is_online(game);
        prompts_add(&row.prompts, ACTION_REPLAY_DEATH,
                    marks_the_run ? "Pause and see it" : "See it");
    }
    return row;
}

static void add_ways_on(Prompts *prompts, const App *app, const PlayScreen *screen)
{
    const Game *game = screen->game;
    const Match *match = game->play.match;
    const HeroSet humans = play_screen_humans(app, screen);
    if (screen->recap.may_be_won && (world_heroes_with(match->world, LIFE_ALIVE) & ~humans) != 0) {
        prompts_add(prompts, ACTION_SWAP, "Take over a bot and fight on");
    }
    if (!match->world->room->permadeath) {
        const bool takes_a_vote = game->mode != &PRACTICE_MODE || game_is_online(game);
        prompts_add_reset(prompts, match, takes_a_vote ? humans : 0, !screen->recap.may_be_won);
        return;
    }
    prompts_add(prompts, ACTION_PAUSE, game_leads(game) ? "Give up, or save and leave" : "Leave");
}

static Row warning_row(const App *app, const PlayScreen *screen)
{
    Row row = {screen->recap.warning, .colour = COLOUR_EMBER};
    add_ways_on(&row.prompts, app, screen);
    return row;
}

/* Returns its size. Measures only, unless `draws`. */
static Vec2 lay_out_keys(App *app, const Row *row, Vec2 left, bool draws)
{
    Ui *ui = &app->ui;
    Vec2 size = vec2(0, row->prompts.count * KEY_HEIGHT * ui->unit);
    const double top = left.y - size.y / 2;
    for (int i = 0; i < row->prompts.count; i++) {
        left.y = top + (i + 0.5) * KEY_HEIGHT * ui->unit;
        const Prompt *prompt = &row->prompts.items[i];
        const Phrase key = app_key_name(app, hud_reader(app)->device, prompt->action);
        const TextStyle style = prompt->urgent ? ui_style(ui, FONT_BLACK, 18, COLOUR_GOLD)
                                               : ui_style(ui, FONT_BOLD, 15, COLOUR_MIST);
        if (key.text[0] == '\0') {
            continue;
        }
        const double indent =
            (draws ? ui_keycap(ui, key.text, left) : ui_keycap_width(ui, key.text)) + 6 * ui->unit;
        canvas_text(ui->canvas, draws ? prompt->text.text : "", vec2(left.x + indent, left.y),
                    style);
        size.x =
            real_max(size.x, indent + canvas_text_size(ui->canvas, prompt->text.text, style).x);
    }
    return size;
}

/* Returns its plate, which has no height if there is nothing to tell. Likewise. */
static Rect lay_out_row(App *app, const Row *row, double top, bool draws)
{
    Ui *ui = &app->ui;
    const double pad = PADDING * ui->unit;
    if (row->text[0] == '\0') {
        return (Rect){ui->screen.w / 2, top, 0, 0};
    }
    const Vec2 keys = lay_out_keys(app, row, vec2(0, 0), false);
    const double margins = 2 * pad + (keys.x > 0 ? keys.x + pad : 0);
    TextStyle style = ui_style(ui, FONT_BOLD, 16, COLOUR_PARCHMENT);
    style.wrap_width = ui->screen.w - 2 * SIDE_WIDTH * ui->unit - margins;
    const Vec2 text = canvas_text_size(ui->canvas, row->text, style);
    const double height = real_max(real_max(text.y, keys.y), ROW_HEIGHT * ui->unit);
    const Rect plate =
        rect_around(vec2(ui->screen.w / 2, top + height / 2), text.x + margins, height);
    if (draws) {
        const double middle = rect_centre(plate).y;
        canvas_round_rect(ui->canvas, plate, 6 * ui->unit, COLOUR_INK);
        canvas_frame(ui->canvas, plate, 6 * ui->unit, (Stroke){2 * ui->unit, row->colour});
        canvas_text(ui->canvas, row->text,
                    vec2(plate.x + pad, middle - (text.y - 1.4 * style.size) / 2), style);
        lay_out_keys(app, row, vec2(plate.x + text.x + 2 * pad, middle), true);
    }
    return plate;
}

/* Whether the plate is over anyone alive, or their badge. */
static bool hides_someone(Rect plate, const View *view, const World *world)
{
    const double tile = view_tile_pixels(view);
    const Rect reach = {plate.x - tile / 2, plate.y - tile / 2, plate.w + tile,
                        plate.h + 1.7 * tile};
    bool hides = false;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        hides |= enemy_is_alive(enemy) && rect_holds(reach, view_to_pixel(view, enemy->at));
    }
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        hides |= hero->life == LIFE_ALIVE && rect_holds(reach, view_to_pixel(view, hero->at));
    }
    return hides && plate.h > 0;
}

void recap_banner_draw(App *app, PlayScreen *screen)
{
    RecapBanner *banner = &screen->recap;
    const World *world = screen->game->play.match->world;
    const double gap = TOP_BAR_INSET * app->ui.unit;
    const Row rows[] = {death_row(screen), warning_row(app, screen)};
    const double usual_top = hud_frame_for(&app->ui, world).y + gap;
    double top = usual_top;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Rect plate = lay_out_row(app, &rows[i], top, false);
        banner->is_raised |= hides_someone(plate, screen->game_view.view, world);
        top += plate.h > 0 ? plate.h + gap : 0;
    }
    banner->is_raised &= top > usual_top;
    top = banner->is_raised ? gap : usual_top;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Rect plate = lay_out_row(app, &rows[i], top, true);
        top += plate.h > 0 ? plate.h + gap : 0;
    }
}
