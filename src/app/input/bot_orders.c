#include "app/input/bot_orders.h"

enum { DELAY_STEP_TICKS = 6 };

static void pick(Player *player, Device *device, HeroSet bots)
{
    if (device_take(device, ACTION_PICK)) {
        /* Round the bots once, and then back to nobody. */
        const HeroSet among = bots != 0 ? bots : hero_bit(player->hero);
        const HeroClass next = hero_after(player->picked, among);
        player->picked = player->picked != NO_HERO && next <= player->picked ? NO_HERO : next;
    }
    FOR_EACH_HERO (hero) {
        if (device_take(device, (Action)(ACTION_PICK_MAGE + hero))) {
            player->picked = player->picked == hero ? NO_HERO : hero;
        }
    }
}

static void edit(Orders *orders, Device *device)
{
    if (device_take(device, ACTION_UNDO)) {
        orders_undo(orders);
    }
    if (device_take(device, ACTION_CLEAR)) {
        orders_clear(orders);
    }
    const int steps = device_take(device, ACTION_LATER) - device_take(device, ACTION_SOONER);
    orders_shift_delay(orders, steps * DELAY_STEP_TICKS);
}

void bot_orders_apply(App *app, Player *player, Match *match, HeroSet bots, Command *command)
{
    Device *device = &app->devices.all[player->device];
    const HeroClass picked_before = player->picked;
    pick(player, device, bots);
    if (player->picked != picked_before) {
        audio_play(app->audio, UI_SOUND_MOVE);
    }
    const bool pings = button_in(command->buttons, BUTTON_PING);
    const bool ping_is_fresh = pings && !player->ping_held;
    player->ping_held = pings;
    if (player->picked == NO_HERO) {
        edit(&(Orders){0}, device);
        return;
    }

    Orders *orders = &match_plan(match)->orders[player->picked];
    const Orders before = *orders;
    edit(orders, device);
    command->buttons &= ~button_bit(BUTTON_PING);
    const Vec2 point = room_confine(match->world->room, command_aim(command), 0.5);
    if (ping_is_fresh && !orders_ping(orders, match->world, point)) {
        toasts_add(&app->toasts, "That hero can remember no more orders", COLOUR_EMBER);
    }
    if (!orders_same(orders, &before)) {
        audio_play(app->audio, ping_is_fresh ? UI_SOUND_ACCEPT : UI_SOUND_BACK);
        app_log(app, "orders %s %d", HERO_NAMES[player->picked],
                orders->has_spot + orders->step_count);
    }
}
