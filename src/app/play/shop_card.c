#include "app/play/shop_card.h"

#include "app/play/hud.h"
#include "render/actors/item_icons.h"
#include "sim/loot/gear.h"
#include "sim/loot/offer.h"

enum { WIDTH = 320, PADDING = 12, HEAD_HEIGHT = 62, ROW_HEIGHT = 24 };

static TextStyle text_style(const Ui *ui)
{
    TextStyle style = ui_style(ui, FONT_REGULAR, 15.5, COLOUR_PARCHMENT);
    style.wrap_width = (WIDTH - 2 * PADDING) * ui->unit;
    return style;
}

static void draw_head(Ui *ui, const Item *item, Rect card)
{
    const double unit = ui->unit;
    const Vec2 icon = {card.x + (PADDING + 22) * unit, card.y + 32 * unit};
    const double left = icon.x + 32 * unit;
    canvas_disc(ui->canvas, icon, 23 * unit, colour_mix(COLOUR_SLATE, COLOUR_STONE, 0.3));
    item_draw_icon(ui->canvas, item, (SpriteDraw){.at = icon, .height = 44 * unit});
    ui_fitted_text(ui, item->title, vec2(left, icon.y - 9 * unit),
                   ui_style(ui, FONT_BLACK, 20, COLOUR_GOLD),
                   card.x + card.w - PADDING * unit - left);
    canvas_text(ui->canvas, item_kind_title(item->kind), vec2(left, icon.y + 13 * unit),
                ui_style(ui, FONT_BOLD, 13, COLOUR_MIST));
}

static void draw_recipient(Ui *ui, const World *world, HeroClass seat, Vec2 left)
{
    const bool fallen = world->heroes[seat].life == LIFE_DEAD;
    canvas_sprite(ui->canvas,
                  (SpriteDraw){phrase("emblem_%s", HERO_NAMES[seat]).text,
                               vec2(left.x + 10 * ui->unit, left.y), .height = 20 * ui->unit});
    canvas_text(ui->canvas,
                phrase("For the %s%s", HERO_TITLES[seat], fallen ? ", who has fallen" : "").text,
                vec2(left.x + 27 * ui->unit, left.y),
                ui_style(ui, FONT_BOLD, 15, colour_of_hero(seat)));
}

static void draw_replaced(Ui *ui, const Item *item, Vec2 left)
{
    item_draw_icon(ui->canvas, item,
                   (SpriteDraw){.at = {left.x + 10 * ui->unit, left.y}, .height = 22 * ui->unit});
    ui_fitted_text(ui, phrase("Replaces %s", item->title).text,
                   vec2(left.x + 27 * ui->unit, left.y), ui_style(ui, FONT_BOLD, 15, COLOUR_EMBER),
                   (WIDTH - 2 * PADDING - 27) * ui->unit);
}

/* The `buyer` is NULL if nobody stands at it. */
static void draw_terms(App *app, const World *world, const Offer *offer, const Player *buyer,
                       Vec2 left)
{
    Ui *ui = &app->ui;
    Phrase terms = offer->price > 0 ? phrase("Buy for %d gold", offer->price) : phrase("Take it");
    Colour colour = COLOUR_ALARM;
    if (offer->refusal == REFUSAL_TOO_DEAR) {
        terms = phrase("%d gold: you are %d short", offer->price, offer->price - purse_gold(world));
    } else if (offer->refusal != REFUSAL_NONE) {
        terms = phrase("Already carried");
    } else if (buyer == NULL) {
        terms = offer->price > 0 ? phrase("%d gold: walk up to buy it", offer->price)
                                 : phrase("Walk up to take it");
        colour = COLOUR_FLAME;
    } else {
        left.x += ui_keycap(ui, app_key_name(app, buyer->device, ACTION_ATTACK).text, left) +
                  8 * ui->unit;
        colour = COLOUR_FLAME;
    }
    canvas_text(ui->canvas, terms.text, left, ui_style(ui, FONT_BLACK, 16, colour));
}

/* On the side of the item that has more room, clear of whoever stands at it. */
static Rect place_card(const Ui *ui, const View *view, const World *world, Vec2 at, double height)
{
    const Rect frame = rect_grow(hud_frame_for(ui, world), -4 * ui->unit);
    const double width = WIDTH * ui->unit;
    const Vec2 shop_item = view_to_pixel(view, at);
    const double tile = view_tile_pixels(view);
    const double top = shop_item.y <= rect_centre(frame).y ? shop_item.y + 1.5 * tile
                                                           : shop_item.y - 2.3 * tile - height;
    return (Rect){real_max(real_min(shop_item.x - width / 2, frame.x + frame.w - width), frame.x),
                  real_max(real_min(top, frame.y + frame.h - height), frame.y), width, height};
}

void shop_card_draw(App *app, const View *view, const World *world, const Player *player,
                    int shop_item)
{
    Ui *ui = &app->ui;
    const double unit = ui->unit;
    const Offer offer = offer_for(world, player->hero, shop_item);
    const Item *item = item_of(world, offer.item);
    const bool replaces = offer.replaces != NO_ITEM && offer.refusal != REFUSAL_OWNED;
    const double head =
        HEAD_HEIGHT * unit + canvas_text_size(ui->canvas, item->text, text_style(ui)).y;
    const Rect card = place_card(ui, view, world, world->room->shop.items[shop_item].at,
                                 head + ((2 + replaces) * ROW_HEIGHT + 20) * unit);
    canvas_panel(ui->canvas, card, 10 * unit, (Stroke){2 * unit, colour_of_hero(player->hero)});
    draw_head(ui, item, card);
    Vec2 left = {card.x + PADDING * unit, card.y + (HEAD_HEIGHT + 9) * unit};
    canvas_text(ui->canvas, item->text, left, text_style(ui));
    left.y = card.y + head + 14 * unit;
    draw_recipient(ui, world, offer.recipient, left);
    if (replaces) {
        left.y += ROW_HEIGHT * unit;
        draw_replaced(ui, item_of(world, offer.replaces), left);
    }
    left.y += (ROW_HEIGHT + 4) * unit;
    const bool is_at_hand = offer_shop_item_at(world, player->hero) == shop_item;
    draw_terms(app, world, &offer, is_at_hand ? player : NULL, left);
}

void shop_cards_draw(App *app, const View *view, const World *world)
{
    bool shown[SHOP_ITEM_CAPACITY] = {false};
    for (int i = 0; i < app->locals.count; i++) {
        const Player *player = &app->locals.players[i];
        const int shop_item =
            player->hero != NO_HERO ? offer_shop_item_at(world, player->hero) : NO_SHOP_ITEM;
        if (shop_item != NO_SHOP_ITEM && !shown[shop_item]) {
            shown[shop_item] = true;
            shop_card_draw(app, view, world, player, shop_item);
        }
    }
}
