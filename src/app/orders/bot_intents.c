#include "app/orders/bot_intents.h"

#include <string.h>

#include "bot/cue.h"
#include "ui/plan_words.h"

/* A reason that passes sooner than this could not be read. */
enum { REASON_TICKS = TICKS_PER_SECOND / 3 };

#define FAINT 0.5
#define RING_TILES 0.62

void bot_intents_observe(BotIntents *intents, const Match *match)
{
    const World *world = match->world;
    const bool has_begun = cues_have_begun(&match->memory, world);
    FOR_EACH_HERO (seat) {
        const BotStatus status =
            bot_status(&match->memory, world, &match->plans[match->run.room], seat);
        const Phrase reason = has_begun && world->outcome == OUTCOME_RUNNING
                                  ? status_in_words(world, &status)
                                  : (Phrase){""};
        const bool holds = strcmp(reason.text, intents->reasons[seat].text) == 0;
        intents->reason_ticks[seat] = holds ? intents->reason_ticks[seat] + 1 : 0;
        intents->reasons[seat] = reason;
    }
}

static void draw_choice(const Ui *ui, const View *view, const BotRoute *route, Actor target,
                        HeroClass hero)
{
    const Stroke stroke = {2 * ui->unit, colour_fade(colour_of_hero(hero), FAINT)};
    const double tile = view_tile_pixels(view);
    Vec2 from = view_to_pixel(view, route->points[0]);
    for (int i = 1; i < route->count; i++) {
        const Vec2 to = view_to_pixel(view, route->points[i]);
        canvas_dashed_line(ui->canvas, from, to, stroke, 0);
        from = to;
    }
    const Vec2 at = view_to_pixel(view, view_place_of(view, target));
    const Vec2 edge = vec2_along(at, vec2_towards(at, from), RING_TILES * tile);
    canvas_line(ui->canvas, from, edge, (Stroke){ui->unit, stroke.colour});
    canvas_ring(ui->canvas, at, RING_TILES * tile, stroke);
    canvas_sprite(ui->canvas,
                  (SpriteDraw){phrase("emblem_%s", HERO_NAMES[hero]).text, edge,
                               .height = 0.4 * tile, .tint = colour_fade(COLOUR_WHITE, 0.75)});
}

void bot_intents_draw(BotIntents *intents, const Ui *ui, const PlanOverlayDef *def)
{
    const Match *match = def->match;
    const World *world = match->world;
    FOR_EACH_HERO (seat) {
        const BotStatus status = bot_status(&match->memory, world, def->plan, seat);
        if (hero_in(def->heroes, seat) && plan_overlay_is_planning(match) &&
            status.target.kind != ACTOR_NONE &&
            orders_find_target(&def->plan->orders[seat], status.target) < 0) {
            const Orders own = bot_own_orders(&match->memory, seat);
            draw_choice(ui, def->view, kept_route(&intents->routes[seat], match, &own, seat),
                        status.target, seat);
        }
    }
}

void bot_intents_label(const BotIntents *intents, RoomLabels *labels)
{
    FOR_EACH_HERO (seat) {
        if (intents->reason_ticks[seat] >= REASON_TICKS) {
            room_label(labels, view_place_of(labels->view, actor_hero(seat)),
                       intents->reasons[seat].text, colour_of_hero(seat));
        }
    }
}
