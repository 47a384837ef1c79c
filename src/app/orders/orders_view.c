#include "app/orders/orders_view.h"

#include "app/orders/order_strip.h"

static void put_down_heroes(App *app)
{
    for (int i = 0; i < app->locals.count; i++) {
        player_pick(&app->locals.players[i], NO_HERO);
    }
}

void orders_view_enter(OrdersView *orders, App *app, bool same_room)
{
    orders->overlay = (PlanOverlay){0};
    orders->notes = (OrderNotes){0};
    orders->intents = (BotIntents){0};
    for (int i = 0; i < HERO_COUNT; i++) {
        orders->parts[i] = (OwnPart){0};
        orders->histories[i].count = same_room ? orders->histories[i].count : 0;
    }
    if (!same_room) {
        put_down_heroes(app);
    }
}

HeroSet orders_view_observe(OrdersView *orders, App *app, const Match *match)
{
    const World *world = match->world;
    const bool is_breaching = world_is_breaching(world);
    /* The buttons are needed for fighting. */
    if (world->tick == world->go_tick || is_breaching != orders->was_breaching) {
        put_down_heroes(app);
    }
    orders->was_breaching = is_breaching;
    bot_intents_observe(&orders->intents, match);
    HeroSet cued = 0;
    FOR_EACH_HERO (hero) {
        if (own_part_observe(&orders->parts[hero], match, hero) &&
            hero_in(local_players_steered(&app->locals), hero)) {
            cued |= hero_bit(hero);
            app_log(app, "cue %s", HERO_NAMES[hero]);
        }
    }
    if (cued != 0) {
        audio_play(app->audio, UI_SOUND_YOUR_CUE);
    }
    return cued;
}

void orders_view_draw(OrdersView *orders, App *app, const Match *match, const View *view,
                      HeroSet heroes)
{
    const PlanOverlayDef def = {match,
                                view,
                                &match->plans[match->run.room],
                                heroes,
                                local_players_picked(&app->locals),
                                local_players_steered(&app->locals)};
    RoomLabels *labels = &orders->labels;
    *labels = (RoomLabels){&app->ui, view, .world = match->world};
    bot_intents_draw(&orders->intents, &app->ui, &def);
    plan_overlay_draw(&orders->overlay, &app->ui, &def);
    order_notes_draw(&orders->notes, labels, &orders->overlay, &def);
    FOR_EACH_HERO (hero) {
        if (hero_in(def.steered & heroes, hero)) {
            own_part_draw(&orders->parts[hero], labels, match, hero);
        }
    }
    bot_intents_label(&orders->intents, labels);
}

void orders_view_draw_strips(const OrdersView *orders, App *app, const Match *match)
{
    for (int i = 0; i < app->locals.count; i++) {
        const Player *player = &app->locals.players[i];
        if (player->picked != NO_HERO) {
            order_strip_draw(app, player, match, orders->notes.faults[player->picked]);
        }
    }
}
