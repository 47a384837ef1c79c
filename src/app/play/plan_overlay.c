#include "app/play/plan_overlay.h"

#include "ui/phrases.h"

static void draw_tag(Ui *ui, const View *view, Vec2 at, HeroClass hero, const char *text)
{
    TextStyle style = ui_style(ui, FONT_BLACK, 15, colour_of_hero(hero));
    style.edge = EDGE_OUTLINE;
    style.align = ALIGN_CENTRE;
    canvas_text(ui->canvas, text, view_to_pixel(view, at), style);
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
                                       : world->breach_tick == 0) {
            const Vec2 at = vec2_add(view_place_of(def->view, target),
                                     vec2(0.22 * markers_before(def, target, hero), 0));
            view_draw_mark(def->view, at, hero);
            draw_tag(ui, def->view, vec2_add(at, vec2(0, 0.95)), hero, phrase("%d", number).text);
        }
    }
}

static void draw_route(PlanOverlay *overlay, const PlanOverlayDef *def, HeroClass hero)
{
    const Match *match = def->match;
    const Orders *orders = &def->plan->orders[hero];
    BotRoute *route = &overlay->routes[hero];
    /* Without a waiting spot the route starts at the hero, who may be walking. */
    const bool start_moved = !orders->has_spot && route->count > 0 &&
                             !vec2_within(route->points[0], match->world->heroes[hero].at, 0.5);
    if (start_moved || !orders_same(orders, &overlay->routed.orders[hero])) {
        overlay->routed.orders[hero] = *orders;
        *route = bot_route(match->bots, match->world, orders, hero);
    }
    view_draw_route(def->view, route->points, route->count, hero);
    if (orders->has_spot) {
        view_draw_spot(def->view, orders->spot, hero);
    }
}

void plan_overlay_draw(PlanOverlay *overlay, Ui *ui, const PlanOverlayDef *def)
{
    const World *world = def->match->world;
    FOR_EACH_HERO (hero) {
        if (!hero_in(def->heroes, hero) || world->heroes[hero].life != LIFE_ALIVE ||
            orders_are_empty(&def->plan->orders[hero])) {
            continue;
        }
        if (world->breach_tick == 0) {
            draw_route(overlay, def, hero);
        }
        draw_targets(ui, def, hero);
    }
}
