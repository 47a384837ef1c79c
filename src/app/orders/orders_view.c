#include "app/orders/orders_view.h"

#include "app/orders/order_strip.h"
#include "app/story/telling.h"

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
    const bool is_planning = match_is_planning(match);
    /* The buttons are needed for fighting. */
    if (world->tick == world->go_tick || (orders->was_planning && !is_planning)) {
        put_down_heroes(app);
    }
    orders->was_planning = is_planning;
    bot_intents_observe(&orders->intents, match,
                        app->profile.settings.story ? app_story(app) : NULL);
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

static PlanOverlayDef overlay_def(const OrdersPicture *picture)
{
    const Match *match = picture->match;
    const LocalPlayers *locals = &picture->app->locals;
    return (PlanOverlayDef){match,
                            picture->view,
                            &match->plans[match->run.room],
                            picture->heroes,
                            local_players_picked(locals),
                            local_players_steered(locals)};
}

void orders_view_draw_marks(void *picture, const Painter *painter)
{
    const OrdersPicture *own = picture;
    const PlanOverlayDef def = overlay_def(own);
    (void)painter;
    bot_intents_draw(&own->orders->intents, &own->app->ui, &def);
    plan_overlay_draw(&own->orders->overlay, &own->app->ui, &def);
}

void orders_view_draw_labels(const OrdersPicture *picture)
{
    OrdersView *orders = picture->orders;
    const PlanOverlayDef def = overlay_def(picture);
    RoomLabels *labels = &orders->labels;
    *labels = (RoomLabels){&picture->app->ui, def.view, def.match->world, .plan = def.plan};
    order_notes_draw(&orders->notes, labels, &orders->overlay, &def);
    FOR_EACH_HERO (hero) {
        if (hero_in(def.steered & def.heroes, hero)) {
            own_part_draw(&orders->parts[hero], labels, def.match, hero);
        }
    }
    bot_intents_label(&orders->intents, labels, def.steered);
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
