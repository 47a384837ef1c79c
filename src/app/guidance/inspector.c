#include "app/guidance/inspector.h"

#include "app/play/shop_card.h"
#include "render/overlays/consequences.h"
#include "render/overlays/placement.h"
#include "render/overlays/sight.h"
#include "render/scene.h"
#include "sim/actors/sentry.h"
#include "sim/signals.h"

enum { CARD_WIDTH = 310, PADDING = 9 };
enum { FIGURE_CAPACITY = 2 * ENEMY_CAPACITY };

#define PROP_GAP 0.1
#define WARE_RANGE 0.8

typedef struct {
    int count;
    Vec2 points[FIGURE_CAPACITY];
} Figures;

void inspector_forget(Inspector *inspector)
{
    for (int i = 0; i < COUNT_OF(inspector->players); i++) {
        inspector->players[i].subject = (Subject){0};
        forecast_clear(&inspector->players[i].forecast);
    }
}

static bool is_calm(const World *world)
{
    return world->go_tick <= world->tick && (world->breach_tick == 0 || world->enemies_left == 0);
}

static Subject subject_at(const World *world, Vec2 point)
{
    const int enemy = signal_enemy_at(world, point);
    if (enemy >= 0) {
        return (Subject){SUBJECT_ACTOR, actor_enemy(enemy), .at = world->enemies[enemy].at};
    }
    for (int i = 0; i < world->room->shop.item_count; i++) {
        const Vec2 at = world->room->shop.items[i].at;
        if (world->loot.shop_items[i] == SHOP_ITEM_ON_SALE && vec2_within(at, point, WARE_RANGE)) {
            return (Subject){SUBJECT_SHOP_ITEM, .shop_item = i, at};
        }
    }
    if (world->enemies_left == 0) {
        return (Subject){0};
    }
    for (int i = 0; i < world->prop_count; i++) {
        const Shape shape = world_shape_of(world, actor_prop(i));
        if (prop_stands(&world->props[i]) && shape_gap(&shape, point).distance < PROP_GAP) {
            return (Subject){SUBJECT_ACTOR, actor_prop(i), .at = shape.centre};
        }
    }
    return (Subject){tile_is_ground(world_tile(world, cell_at(point))) ? SUBJECT_FLOOR
                                                                       : SUBJECT_NONE,
                     .at = point};
}

static Subject subject_of(const Player *player, const App *app, const GameView *game_view,
                          const World *world)
{
    const bool has_mouse = player->device == KEYBOARD;
    const bool has_cursor =
        player->pinging || (player->picked != NO_HERO && !vec2_is_zero(player->cursor));
    const Vec2 pixel =
        has_mouse ? app->devices.pointer : view_to_pixel(game_view->view, player->cursor);
    return (has_mouse || has_cursor) && rect_holds(game_view->view_def.frame, pixel)
               ? subject_at(world, view_to_room(game_view->view, pixel))
               : (Subject){0};
}

static void inspect(Inspection *inspection, const World *world, Subject subject, HeroClass hero)
{
    const Subject last = inspection->subject;
    const uint64_t layout = subject.kind != SUBJECT_NONE ? sight_hash(world, (Actor){0}) : 0;
    if (subject.kind == last.kind && actor_same(subject.actor, last.actor) &&
        vec2_within(subject.at, last.at, 0) && layout == inspection->layout &&
        hero == inspection->hero) {
        return;
    }
    inspection->subject = subject;
    inspection->layout = layout;
    inspection->hero = hero;
    if (subject.kind == SUBJECT_ACTOR) {
        forecast_disturb(&inspection->forecast, world, subject.actor);
        inspection->facts = facts_of_actor(world, subject.actor, &inspection->forecast);
    } else if (subject.kind == SUBJECT_FLOOR) {
        forecast_stand(&inspection->forecast, world, hero, subject.at);
        inspection->facts = facts_of_floor(world, hero, subject.at, &inspection->forecast);
    }
}

void inspector_look(Inspector *inspector, const App *app, const GameView *game_view,
                    const World *world, GameViewDef *view_def)
{
    const bool can_point = game_view->drawn && is_calm(world) && !app_shows_menu(app);
    view_def->show_sight = inspector->shows_sight;
    for (int i = 0; i < COUNT_OF(inspector->players); i++) {
        const Player *player = &app->locals.players[i];
        const bool points = can_point && i < app->locals.count && player->hero != NO_HERO;
        const Subject subject = points ? subject_of(player, app, game_view, world) : (Subject){0};
        inspect(&inspector->players[i], world, subject,
                player->picked != NO_HERO ? player->picked : player->hero);
        if (subject.actor.kind == ACTOR_ENEMY) {
            view_def->watcher = subject.actor;
        }
    }
}

static void keep_clear(Figures *figures, Vec2 point)
{
    if (figures->count < FIGURE_CAPACITY) {
        figures->points[figures->count++] = point;
    }
}

static void keep_orders_clear(Figures *figures, const World *world, const Orders *orders)
{
    if (orders->has_spot) {
        keep_clear(figures, orders->spot);
    }
    for (int i = 0; i < orders->step_count; i++) {
        const PlanStep *step = &orders->steps[i];
        if (step->kind == PLAN_WAYPOINT) {
            keep_clear(figures, step->at);
        } else if (step->kind == PLAN_TARGET && world_has(world, step->target)) {
            keep_clear(figures, world_shape_of(world, step->target).centre);
        }
    }
}

/* The bars that a lever raises, and the middle of each arrow. */
static void keep_forecast_clear(Figures *figures, const World *world, const Forecast *forecast)
{
    for (int i = 0; i < world->room->width * world->room->height; i++) {
        if (world->tiles[i] != forecast->after->tiles[i]) {
            keep_clear(figures, cell_centre(room_cell(world->room, i)));
        }
    }
    for (int i = 0; i < forecast->alerted.count; i++) {
        const Consequence *link = &forecast->alerted.items[i];
        if (world_has(world, link->by)) {
            keep_clear(figures, vec2_lerp(world_shape_of(world, link->by).centre,
                                          world_shape_of(world, link->who).centre, 0.5));
        }
    }
}

static void keep_round_clear(Figures *figures, const EnemySpawn *sentry)
{
    for (int ticks = 0; ticks < round_length_ticks(sentry); ticks += TICKS_PER_SECOND / 2) {
        keep_clear(figures, round_place_after(sentry, ticks));
    }
}

static void keep_labels_clear(Figures *figures, const GameView *game_view)
{
    const RoomLabels *labels = &game_view->orders.labels;
    for (int i = 0; i < labels->count; i++) {
        const Rect label = labels->drawn[i];
        for (int part = 1; part < 6; part += 2) {
            keep_clear(figures, view_to_room(game_view->view, vec2(label.x + label.w * part / 6,
                                                                   rect_centre(label).y)));
        }
    }
}

static void gather_figures(Figures *figures, const Match *match, const Inspection *inspection)
{
    const World *world = match->world;
    figures->count = 0;
    keep_clear(figures, inspection->subject.at);
    FOR_EACH_HERO (seat) {
        if (world_has(world, actor_hero(seat))) {
            keep_clear(figures, world->heroes[seat].at);
            keep_orders_clear(figures, world, &match->plans[match->run.room].orders[seat]);
        }
    }
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_alive(&world->enemies[i])) {
            keep_clear(figures, world->enemies[i].at);
        }
    }
    for (int i = 0; i < world->prop_count; i++) {
        const Material material = prop_profile(world, &world->props[i])->material;
        if (prop_stands(&world->props[i]) && material != MATERIAL_WOOD &&
            material != MATERIAL_ICE) {
            keep_clear(figures, world->props[i].at);
        }
    }
    if (inspection->subject.kind == SUBJECT_ACTOR) {
        keep_forecast_clear(figures, world, &inspection->forecast);
    }
    const Actor subject = inspection->subject.actor;
    if (subject.kind == ACTOR_ENEMY && enemy_has_round(world, subject.index)) {
        keep_round_clear(figures, &world->room->enemies[subject.index]);
    }
}

static void draw_card(Ui *ui, const GameView *game_view, const Match *match,
                      const Inspection *inspection, Colour edge)
{
    const Painter *painter = view_painter(game_view->view);
    const Facts *facts = &inspection->facts;
    const double padding = PADDING * ui->unit;
    const bool is_floor = inspection->subject.kind == SUBJECT_FLOOR;
    const TextStyle title =
        ui_style(ui, FONT_BLACK, is_floor ? 13 : 17, is_floor ? COLOUR_MIST : COLOUR_GOLD);
    TextStyle body = ui_style(ui, FONT_REGULAR, is_floor ? 13 : 14, COLOUR_PARCHMENT);
    body.wrap_width = CARD_WIDTH * ui->unit;
    const Vec2 head = canvas_text_size(ui->canvas, facts->title.text, title);
    const Vec2 rest =
        facts->text[0] != '\0' ? canvas_text_size(ui->canvas, facts->text, body) : vec2(0, 0);
    Figures figures;
    gather_figures(&figures, match, inspection);
    keep_labels_clear(&figures, game_view);
    const Rect card = placement_find(
        &painter->camera,
        &(PlacementDef){{real_max(head.x, rest.x) + 2 * padding, head.y + rest.y + padding},
                        paint_pixel(painter, inspection->subject.at),
                        figures.points,
                        figures.count});
    canvas_round_rect(ui->canvas, card, 6 * ui->unit,
                      colour_fade(COLOUR_INK, is_floor ? 0.7 : 0.92));
    if (!is_floor) {
        canvas_frame(ui->canvas, card, 6 * ui->unit, (Stroke){1.5 * ui->unit, edge});
    }
    const Vec2 corner = {card.x + padding, card.y + padding / 2};
    canvas_text(ui->canvas, facts->title.text, vec2(corner.x, corner.y + head.y / 2), title);
    canvas_text(ui->canvas, facts->text, vec2(corner.x, corner.y + head.y + 0.7 * body.size), body);
}

void inspector_mark_floor(const Inspector *inspector, const Painter *painter, const World *world)
{
    for (int i = 0; i < COUNT_OF(inspector->players); i++) {
        const Inspection *inspection = &inspector->players[i];
        const Subject *subject = &inspection->subject;
        if (subject->kind == SUBJECT_ACTOR) {
            consequences_draw(painter, world, &inspection->forecast);
            consequences_ring(painter, world, subject->actor, COLOUR_WHITE);
        } else if (subject->kind == SUBJECT_FLOOR) {
            consequences_draw_watchers(painter, world, &inspection->forecast, subject->at);
        }
    }
}

void inspector_draw_cards(const Inspector *inspector, App *app, const GameView *game_view,
                          const Match *match)
{
    for (int i = 0; i < app->locals.count; i++) {
        const Inspection *inspection = &inspector->players[i];
        const Player *player = &app->locals.players[i];
        if (inspection->subject.kind == SUBJECT_SHOP_ITEM) {
            shop_card_draw(app, game_view->view, match->world, player,
                           inspection->subject.shop_item);
        } else if (inspection->subject.kind != SUBJECT_NONE) {
            draw_card(&app->ui, game_view, match, inspection, colour_of_hero(player->hero));
        }
    }
}
