#include "app/play/plan_overlay.h"

#include "ui/phrases.h"

#define MARK_TILES 0.62 /* the radius of the ring round a target */

static void draw_number(Ui *ui, const View *view, Vec2 at, HeroClass hero, int number)
{
    const Vec2 centre = view_to_pixel(view, at);
    TextStyle style = ui_style(ui, FONT_BLACK, 13, COLOUR_INK);
    style.align = ALIGN_CENTRE;
    canvas_disc(ui->canvas, centre, 9 * ui->unit, COLOUR_INK);
    canvas_disc(ui->canvas, centre, 7.5 * ui->unit, colour_of_hero(hero));
    canvas_text(ui->canvas, phrase("%d", number).text, centre, style);
}

/* How many markers stand on the target before this hero's. */
static int markers_before(const PlanOverlayDef *def, Actor target, HeroClass hero)
{
    const World *world = def->match->world;
    int count = target.kind == ACTOR_ENEMY ? hero_set_size(world->pings.enemies[target.index]) : 0;
    for (HeroClass other = HERO_MAGE; other < hero; other++) {
        count += hero_in(def->heroes, other) &&
                 orders_find_target(&def->plan->orders[other], target) >= 0;
    }
    return count;
}

static bool shows_route(const PlanOverlayDef *def, HeroClass hero)
{
    return match_is_planning(def->match) || (hero_in(def->picked | def->steered, hero) &&
                                             def->match->world->outcome == OUTCOME_RUNNING);
}

static bool prop_is_marked(const PlanOverlayDef *def, Actor prop, HeroClass hero)
{
    return shows_route(def, hero) && def->match->world->props[prop.index].state == PROP_WHOLE;
}

static void draw_targets(Ui *ui, const PlanOverlayDef *def, HeroClass hero)
{
    const World *world = def->match->world;
    const Orders *orders = &def->plan->orders[hero];
    int number = 0;
    for (int i = 0; i < orders->step_count; i++) {
        const Actor target = orders->steps[i].target;
        if (orders->steps[i].kind != PLAN_TARGET || !world_has(world, target)) {
            continue;
        }
        number++;
        if (target.kind == ACTOR_ENEMY ? enemy_is_alive(&world->enemies[target.index])
                                       : prop_is_marked(def, target, hero)) {
            const int earlier = markers_before(def, target, hero);
            const Vec2 at = vec2_add(view_place_of(def->view, target), vec2(0.16 * earlier, 0));
            view_draw_mark(def->view, at, hero);
            draw_number(ui, def->view,
                        vec2_along(at, vec2_from_degrees(75 - 32 * earlier), MARK_TILES), hero,
                        number);
        }
    }
}

const BotRoute *kept_route(KeptRoute *kept, const Match *match, const Orders *orders,
                           HeroClass hero)
{
    /* Without a waiting spot the route starts at the hero, who may be walking. */
    const bool start_moved =
        !orders->has_spot && match_is_planning(match) &&
        !vec2_within(kept->route.points[0], match->world->heroes[hero].at, 0.5);
    if (kept->route.count == 0 || start_moved || !orders_same(orders, &kept->orders)) {
        *kept = (KeptRoute){*orders, bot_route(match->bots, match->world, orders, hero)};
    }
    return &kept->route;
}

/* From where it would be made to the ring round its target. */
static void draw_attack(Ui *ui, const PlanOverlayDef *def, Vec2 from, Actor target, HeroClass hero)
{
    const Vec2 at = view_place_of(def->view, target);
    const Vec2 edge = vec2_along(at, vec2_towards(at, from), MARK_TILES);
    canvas_line(ui->canvas, view_to_pixel(def->view, from), view_to_pixel(def->view, edge),
                (Stroke){1.5 * ui->unit, colour_fade(colour_of_hero(hero), 0.7)});
    const Rules *rules = def->match->world->rules;
    const int burst = rules->weapons[rules->heroes[hero].weapon].burst;
    if (burst != NO_WEAPON) {
        canvas_ring(ui->canvas, view_to_pixel(def->view, edge),
                    rules->weapons[burst].reach * view_tile_pixels(def->view),
                    (Stroke){1.5 * ui->unit, colour_fade(colour_of_hero(hero), 0.5)});
    }
}

/* After the first attack a route is a guess, and four such would fill the room. */
static int points_to_show(const PlanOverlayDef *def, const BotRoute *route, HeroClass hero)
{
    const Orders *orders = &def->plan->orders[hero];
    int count = 1;
    bool has_attacked = false;
    for (int i = 0; i < orders->step_count; i++) {
        if (!has_attacked || orders->steps[i].kind == PLAN_WAYPOINT) {
            count = route->step_ends[i] + 1;
        }
        has_attacked = has_attacked || orders->steps[i].kind == PLAN_TARGET;
    }
    const bool in_full = hero_in(def->picked != 0 ? def->picked : def->steered, hero);
    return in_full ? route->count : count;
}

static void draw_route(PlanOverlay *overlay, Ui *ui, const PlanOverlayDef *def, HeroClass hero)
{
    const World *world = def->match->world;
    const Orders *orders = &def->plan->orders[hero];
    const BotRoute *route = kept_route(&overlay->routes[hero], def->match, orders, hero);
    const bool is_planning = match_is_planning(def->match);
    view_draw_route(def->view, route->points, points_to_show(def, route, hero), hero);
    for (int i = 0; i < orders->step_count; i++) {
        const PlanStep *step = &orders->steps[i];
        if (step->kind == PLAN_WAYPOINT) {
            const Vec2 at = view_to_pixel(def->view, step->at);
            canvas_disc(ui->canvas, at, 7.5 * ui->unit, COLOUR_INK);
            canvas_disc(ui->canvas, at, 5.5 * ui->unit, colour_of_hero(hero));
        } else if (step->kind == PLAN_TARGET && world_has(world, step->target) && is_planning &&
                   hero_in(def->picked, hero)) {
            draw_attack(ui, def, route->points[route->step_ends[i]], step->target, hero);
        }
    }
    if (orders->has_spot && (is_planning || hero_in(def->picked, hero))) {
        view_draw_spot(def->view, orders->spot, hero);
    }
}

bool plan_overlay_shows(const PlanOverlayDef *def, HeroClass hero)
{
    return hero_in(def->heroes, hero) && def->match->world->heroes[hero].life == LIFE_ALIVE &&
           !orders_are_empty(&def->plan->orders[hero]);
}

void plan_overlay_draw(PlanOverlay *overlay, Ui *ui, const PlanOverlayDef *def)
{
    FOR_EACH_HERO (hero) {
        if (plan_overlay_shows(def, hero)) {
            if (shows_route(def, hero)) {
                draw_route(overlay, ui, def, hero);
            }
            draw_targets(ui, def, hero);
        }
    }
}
