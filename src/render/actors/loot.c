#include "render/actors/loot.h"

#include <string.h>

#include "render/actors/item_icons.h"
#include "sim/actors/alert.h"
#include "sim/loot/gear.h"
#include "sim/loot/offer.h"

enum { STACK_GOLD = 5, HEAP_GOLD = 15 };

#define OUT_OF_REACH 0x8a84a0ffU

void loot_draw_item(const Scene *scene, int item, SpriteDraw draw)
{
    draw.at = paint_pixel(&scene->painter, draw.at);
    draw.scale *= scene->painter.camera.tile / SPRITE_UNITS;
    item_draw_icon(scene->painter.canvas, item_of(scene->world, item), draw);
}

static void draw_coin(const Scene *scene, const Coin *coin, int index)
{
    const Painter *painter = &scene->painter;
    const int ticks = scene->world->rules->gear.settle_ticks;
    const double flown = coin->tick == 0 ? 1 : scene_progress(scene, coin->tick + ticks, ticks);
    const Vec2 ground = flown < 1 ? vec2_lerp(coin->from, coin->at, flown) : coin->at;
    Vec2 at = raised(ground, 0.9 * sin(PI * flown));
    const char *name = coin->gold >= HEAP_GOLD ? "coin_heap" : "coins";
    if (coin->gold < STACK_GOLD) {
        name = "coin";
        at = raised(at, 0.04 * paint_wave(painter, 0.8, index * 0.37));
        paint_sprite(painter,
                     (SpriteDraw){.name = "shadow", .at = raised(ground, -0.2), .scale = 0.36});
    }
    paint_sprite(painter, (SpriteDraw){.name = name, .at = at});
    const double twinkle = 20 * (paint_wave(painter, 0.35, noise_at(index, 0, 0)) - 0.95);
    if (twinkle > 0.05) {
        paint_sprite(painter, (SpriteDraw){.name = "spark",
                                           .at = vec2_add(at, vec2(0.12, -0.14)),
                                           .zoom = 0.45 * twinkle});
    }
}

/* Nothing is sold during a fight, so the shop items sink out of its way. A pass can still be
 * taken. */
static bool is_sunk(const World *world, const ShopItem *shop_item)
{
    return item_of(world, shop_item->item)->kind != ITEM_PASS && alert_is_up(world);
}

void loot_draw_ground(const Scene *scene)
{
    const World *world = scene->world;
    if (!world->room->has_inventory) {
        return;
    }
    for (int i = 0; i < world->loot.coin_count; i++) {
        const Coin *coin = &world->loot.coins[i];
        if (coin->gold > 0 && paint_shows(&scene->painter, coin->at, 2)) {
            draw_coin(scene, coin, i);
        }
    }
    for (int i = 0; i < world->room->shop.item_count; i++) {
        const ShopItem *shop_item = &world->room->shop.items[i];
        if (is_sunk(world, shop_item)) {
            paint_sprite(&scene->painter,
                         (SpriteDraw){.name = "pedestal_sunk", .at = shop_item->at});
        }
    }
    FOR_EACH_HERO (seat) {
        const int shop_item = offer_shop_item_at(world, seat);
        if (shop_item != NO_SHOP_ITEM) {
            const Vec2 at = raised(world->room->shop.items[shop_item].at, -0.15);
            paint_disc(&scene->painter, at, 0.7, colour_fade(colour_of_hero(seat), 0.2));
            paint_ring(&scene->painter, at, 0.7, (Stroke){0.06, colour_of_hero(seat)});
        }
    }
}

/* It is the same whoever asks. */
static int price_of(const World *world, int shop_item)
{
    return offer_for(world, HERO_MAGE, shop_item).price;
}

static void draw_shop_item(const Scene *scene, int index)
{
    const World *world = scene->world;
    const Painter *painter = &scene->painter;
    const ShopItem *shop_item = &world->room->shop.items[index];
    paint_sprite(painter, (SpriteDraw){.name = "pedestal", .at = shop_item->at});
    if (world->loot.shop_items[index] != SHOP_ITEM_ON_SALE) {
        return;
    }
    if (item_of(world, shop_item->item)->kind != ITEM_PASS) {
        loot_draw_price(scene, price_of(world, index), raised(shop_item->at, -0.5), 0.54);
    }
    const bool affordable = price_of(world, index) <= purse_gold(world);
    const double bob = affordable ? 0.06 + 0.05 * paint_wave(painter, 0.5, index * 0.29) : 0;
    const Vec2 at = raised(shop_item->at, 0.92 + bob);
    if (affordable) {
        paint_glow(painter, at, 1, colour_fade(COLOUR_FLAME, shop_item->price == 0 ? 0.6 : 0.3));
    }
    loot_draw_item(
        scene, shop_item->item,
        (SpriteDraw){.at = at, .scale = 1.12, .tint = affordable ? COLOUR_WHITE : OUT_OF_REACH});
}

void loot_draw_between(const Scene *scene, double north, double south)
{
    const Shop *shop = &scene->world->room->shop;
    if (shop->has_keeper && scene->world->loot.meal == NO_SHOP_ITEM && shop->keeper.y > north &&
        shop->keeper.y <= south) {
        paint_sprite(&scene->painter, (SpriteDraw){.name = "keeper", .at = feet_of(shop->keeper)});
    }
    for (int i = 0; i < shop->item_count; i++) {
        const ShopItem *shop_item = &shop->items[i];
        if (shop_item->at.y > north && shop_item->at.y <= south &&
            !is_sunk(scene->world, shop_item)) {
            draw_shop_item(scene, i);
        }
    }
}

void loot_draw_price(const Scene *scene, int price, Vec2 centre, double height)
{
    Canvas *canvas = scene->painter.canvas;
    const double side = height * scene->painter.camera.tile;
    const bool affordable = price <= purse_gold(scene->world);
    const Phrase words = price > 0 ? phrase("%d", price) : phrase("Free");
    const TextStyle style = {FONT_BLACK, 0.76 * side,
                             .colour = affordable ? COLOUR_FLAME : COLOUR_MIST};
    const double indent = (price > 0 ? 1 : 0.35) * side;
    const double width = indent + canvas_text_size(canvas, words.text, style).x + 0.35 * side;
    const Rect plate = rect_around(paint_pixel(&scene->painter, centre), width, side);
    const double middle = rect_centre(plate).y;
    canvas_round_rect(canvas, plate, side / 2, colour_fade(COLOUR_INK, 0.9));
    if (price > 0) {
        canvas_sprite(canvas,
                      (SpriteDraw){"coin", vec2(plate.x + side / 2, middle), .height = 0.9 * side,
                                   .tint = affordable ? COLOUR_WHITE : OUT_OF_REACH});
    }
    canvas_text(canvas, words.text, vec2(plate.x + indent, middle), style);
}

void loot_draw_purse(const Scene *scene)
{
    const World *world = scene->world;
    if (!world->room->has_inventory) {
        return;
    }
    Canvas *canvas = scene->painter.canvas;
    const Rect frame = scene->painter.camera.frame;
    const double side = round(frame.h / 17);
    const int shown = scene->history->gold;
    const int to_come = purse_gold(world) - shown;
    const Colour counting = to_come > 0 ? COLOUR_SUCCESS : COLOUR_ALARM;
    const TextStyle style = {FONT_BLACK, 0.7 * side,
                             .colour = to_come == 0 ? COLOUR_FLAME : counting};
    const Phrase words = phrase("%d", shown);
    /* By its digits and not its glyphs, so that the plate is still while it counts. */
    const double width = (1.5 + 0.42 * (double)strlen(words.text)) * side;
    const Rect plate = {frame.x + 0.35 * side, frame.y + 0.2 * side, width, side};
    const double middle = rect_centre(plate).y;
    canvas_panel(canvas, plate, side / 2, (Stroke){side / 20, COLOUR_SLATE});
    canvas_sprite(canvas, (SpriteDraw){"purse", vec2(plate.x + 0.5 * side, middle),
                                       .height = 1.1 * side, .zoom = to_come != 0 ? 1.15 : 1});
    canvas_text(canvas, words.text, vec2(plate.x + 1.15 * side, middle), style);
    Vec2 at = {plate.x + 0.5 * side, middle};
    for (int item = FIRST_ITEM; item < world->rules->gear.item_count; item++) {
        if ((world->loot.passes & item_bit(item)) != 0) {
            at.y += 1.1 * side;
            item_draw_icon(canvas, item_of(world, item), (SpriteDraw){.at = at, .height = side});
        }
    }
}
