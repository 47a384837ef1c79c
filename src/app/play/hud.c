#include "app/play/hud.h"

#include "app/guidance/hint_words.h"
#include "base/text.h"
#include "render/actors/item_icons.h"
#include "render/hero_colour.h"
#include "sim/loot/gear.h"
#include "ui/advice.h"
#include "ui/plan_words.h"

enum { TOP_HEIGHT = 48, PROMPT_HEIGHT = 30, CARD_HEIGHT = 46, CARD_WIDTH = 236, MARGIN = 6 };
enum { LOADOUT_HEIGHT = 32 };

Rect hud_room_frame(const Ui *ui)
{
    const double bars = (TOP_HEIGHT + PROMPT_HEIGHT + CARD_HEIGHT + MARGIN) * ui->unit;
    return (Rect){0, round(TOP_HEIGHT * ui->unit), ui->screen.w, round(ui->screen.h - bars)};
}

static double loadout_height(const Ui *ui, const World *world)
{
    return world->room->has_inventory ? round(LOADOUT_HEIGHT * ui->unit) : 0;
}

Rect hud_frame_for(const Ui *ui, const World *world)
{
    Rect frame = hud_room_frame(ui);
    frame.h -= loadout_height(ui, world);
    return frame;
}

Rect hud_card_rect(const Ui *ui, const World *world, HeroClass seat)
{
    const Rect room = hud_frame_for(ui, world);
    const double left = ((int)seat - 2) * (CARD_WIDTH + MARGIN) + MARGIN / 2.0;
    return (Rect){room.w / 2 + left * ui->unit, room.y + room.h + PROMPT_HEIGHT * ui->unit,
                  CARD_WIDTH * ui->unit, CARD_HEIGHT * ui->unit + loadout_height(ui, world)};
}

static void draw_hint(App *app, const HudDef *def)
{
    Ui *ui = &app->ui;
    char text[2 * ROOM_HINT_SIZE];
    const char *hint = def->advice[0] != '\0' ? def->advice : advice_for(def->match->world);
    hint_in_words(app, def, hint, text, sizeof text);
    TextStyle style = ui_style(ui, FONT_REGULAR, 15.5, COLOUR_FLAME);
    style.align = ALIGN_CENTRE;
    style.wrap_width = ui->screen.w - 450 * ui->unit;
    /* The bar has room for two lines. */
    while (canvas_text_size(ui->canvas, text, style).y > TOP_HEIGHT * ui->unit &&
           style.size > 9 * ui->unit) {
        style.size -= ui->unit;
    }
    const double extra = canvas_text_size(ui->canvas, text, style).y - 1.4 * style.size;
    canvas_text(ui->canvas, text,
                vec2(ui->screen.w / 2, real_max(TOP_HEIGHT * ui->unit - extra, 24 * ui->unit) / 2),
                style);
}

void hud_draw_figure(Ui *ui, const char *name, const char *value, double inset, Colour colour)
{
    TextStyle style = ui_style(ui, FONT_BOLD, 12, COLOUR_MIST);
    style.align = ALIGN_RIGHT;
    canvas_text(ui->canvas, name, vec2(ui->screen.w - inset * ui->unit, 12 * ui->unit), style);
    style = ui_style(ui, FONT_BLACK, 21, colour);
    style.align = ALIGN_RIGHT;
    canvas_text(ui->canvas, value, vec2(ui->screen.w - inset * ui->unit, 32 * ui->unit), style);
}

static void draw_top(App *app, const HudDef *def)
{
    Ui *ui = &app->ui;
    const Match *match = def->match;
    const World *world = match->world;
    const double unit = ui->unit;
    const bool in_set = def->mode.text[0] == '\0';
    const RoomSet *set = match->def.set;
    Phrase place = def->mode;
    if (in_set) {
        place = world->room->has_inventory && set->count == 1
                    ? phrase("%s", set->name)
                    : phrase("%s · %d of %d", phrase_isolated(set->name).text, match->run.room + 1,
                             set->count);
    }
    ui_fitted_text(ui, place.text, vec2(14 * unit, 12 * unit),
                   ui_style(ui, FONT_BOLD, 12, COLOUR_MIST), 204 * unit);
    ui_fitted_text(ui, world->room->name, vec2(14 * unit, 32 * unit),
                   ui_style(ui, FONT_BLACK, 20, COLOUR_PARCHMENT), 204 * unit);
    draw_hint(app, def);

    if (world->room->gate_count > 0) {
        return;
    }
    const Colour breach = world->outcome == OUTCOME_CLEARED ? COLOUR_SUCCESS : COLOUR_GOLD;
    hud_draw_figure(ui, "Breach", phrase_of_time(world_breach_ticks(world)).text, in_set ? 124 : 14,
                    world->breach_tick == 0 ? COLOUR_STONE : breach);
    if (in_set) {
        hud_draw_figure(ui, "Run", phrase_of_time(match_run_ticks(match)).text, 14,
                        COLOUR_PARCHMENT);
    }
}

static Phrase planning_status_of(const Match *match, HeroClass bot)
{
    if (orders_are_empty(&match->plans[match->run.room].orders[bot])) {
        return phrase(match->def.idle_bots ? "No orders" : "Own choice");
    }
    return phrase(bots_in_place(&match->memory, match->world, hero_bit(bot)) ? "In place"
                                                                             : "On the way");
}

static Phrase status_of(const Match *match, HeroClass seat, bool is_bot)
{
    const World *world = match->world;
    const Hero *hero = &world->heroes[seat];
    const HeroProfile *profile = &world->rules->heroes[seat];
    const Orders *orders = &match->plans[match->run.room].orders[seat];
    if (hero->life != LIFE_ALIVE || hero_is_struck(hero)) {
        return phrase(hero_is_struck(hero) ? "Struck!" : "Fallen");
    }
    if (world->tick < gear_of(world, seat)->daze_tick) {
        return phrase("Stunned");
    }
    if (world->room->gate_count > 0 && world->enemies_left == 0) {
        return phrase("%s", "");
    }
    const Phrase start = start_in_brief(world, orders);
    if (start.text[0] != '\0' && match_is_planning(match)) {
        return start;
    }
    if (is_bot && match_is_planning(match)) {
        return planning_status_of(match, seat);
    }
    if (profile->shield || hero->shielded) {
        return phrase(hero->shielded ? "Shield up" : "No shield");
    }
    if (profile->stealth || hero->hidden) {
        return phrase(hero->hidden ? "Hidden" : "Revealed");
    }
    return phrase(world->tick < hero->ready_tick ? "Reloading" : "Ready");
}

Phrase hud_player_of(const App *app, const HudDef *def, HeroClass seat)
{
    const int place = local_players_steerer(&app->locals, seat);
    if (place < 0) {
        return def->players[seat];
    }
    return app->locals.count > 1 ? phrase("Player %d", place + 1) : phrase("You");
}

static void draw_holder(App *app, const HudDef *def, HeroClass seat, Vec2 left)
{
    Ui *ui = &app->ui;
    const int place = local_players_steerer(&app->locals, seat);
    const Phrase name = hud_player_of(app, def, seat);
    const char *icon = name.text[0] == '\0' ? "bot" : NULL;
    if (place >= 0) {
        icon = app->locals.players[place].device == KEYBOARD ? "keyboard" : "gamepad";
    }
    if (icon != NULL) {
        canvas_sprite(ui->canvas, (SpriteDraw){icon, vec2(left.x + 9 * ui->unit, left.y),
                                               .height = 18 * ui->unit});
        left.x += 23 * ui->unit;
    }
    ui_fitted_text(ui, name.text[0] != '\0' ? name.text : "Bot", left,
                   ui_style(ui, FONT_BOLD, 14, place >= 0 ? COLOUR_PARCHMENT : COLOUR_MIST),
                   (icon != NULL ? 66 : 92) * ui->unit);
}

/* Those whose bonus hangs on a condition that now holds. */
static ItemSet items_at_work(const World *world, HeroClass seat)
{
    int items[GEAR_ACTIVE_CAPACITY];
    ItemSet set = 0;
    for (int i = gear_active_items(world, seat, items) - 1; i >= 0; i--) {
        const Item *item = item_of(world, items[i]);
        for (int k = 0; k < item->effect_count; k++) {
            const Effect *effect = &item->effects[k];
            if (effect->on == TRIGGER_NONE && effect->condition != CONDITION_ALWAYS &&
                gear_effect_amount(world, seat, effect, NULL) > 0) {
                set |= item_bit(items[i]);
            }
        }
    }
    return set;
}

static void draw_loadout(Ui *ui, const World *world, HeroClass seat, Rect card)
{
    const HeroGear *gear = gear_of(world, seat);
    const LoadoutDef def = {world->rules,
                            &gear->loadout,
                            seat,
                            gear->hand,
                            items_at_work(world, seat),
                            .dimmed = world->heroes[seat].life == LIFE_DEAD};
    loadout_draw(ui->canvas, &def,
                 (Rect){card.x, card.y + (CARD_HEIGHT - 1) * ui->unit, card.w, 28 * ui->unit});
}

static void draw_card(App *app, const HudDef *def, HeroClass seat, Rect card)
{
    Ui *ui = &app->ui;
    const double unit = ui->unit;
    const bool fallen = def->match->world->heroes[seat].life == LIFE_DEAD;
    const bool steered = local_players_steerer(&app->locals, seat) >= 0;
    const Colour colour = fallen ? COLOUR_STONE : colour_of_hero(seat);
    const OrderPart under = hud_reader(app)->editor.under;
    const bool pointed = under.kind == PART_HERO && under.who.index == (int)seat;
    canvas_round_rect(ui->canvas, card, 8 * unit,
                      colour_mix(COLOUR_PANEL, colour, pointed ? 0.3 : 0));
    canvas_frame(ui->canvas, card, 8 * unit,
                 (Stroke){2 * unit, steered || pointed ? colour : COLOUR_SLATE});

    const Vec2 face = vec2(card.x + 26 * unit, card.y + CARD_HEIGHT * unit / 2);
    canvas_sprite(ui->canvas,
                  (SpriteDraw){fallen ? "skull" : phrase("portrait_%s", HERO_NAMES[seat]).text,
                               face, .height = (fallen ? 28 : 40) * unit});
    canvas_text(ui->canvas, HERO_TITLES[seat], vec2(card.x + 52 * unit, card.y + 14 * unit),
                ui_style(ui, FONT_BLACK, 17, colour));
    draw_holder(app, def, seat, vec2(card.x + 52 * unit, card.y + 33 * unit));

    const double right = card.x + card.w - 10 * unit;
    TextStyle style = ui_style(ui, FONT_REGULAR, 14, fallen ? COLOUR_DANGER : COLOUR_MIST);
    style.align = ALIGN_RIGHT;
    const bool is_bot = !steered && def->players[seat].text[0] == '\0';
    const bool is_idle = hero_in(def->idle, seat) && !is_bot;
    style.colour = is_idle ? COLOUR_GOLD : style.colour;
    ui_fitted_text(ui, is_idle ? "Idle" : status_of(def->match, seat, is_bot).text,
                   vec2(right, card.y + 33 * unit), style,
                   (is_bot || (steered && app->locals.count == 1) ? 122 : 84) * unit);
    const Phrase key =
        app_key_name(app, hud_reader(app)->device, (Action)(ACTION_PICK_MAGE + seat));
    const bool shows_key = key.text[0] != '\0' && !hud_shows_a_fight(def->match);
    const double key_width = shows_key ? ui_keycap_width(ui, key.text) : 0;
    const bool fits_emblem = key_width < 70 * unit;
    if (fits_emblem) {
        canvas_sprite(ui->canvas, (SpriteDraw){phrase("emblem_%s", HERO_NAMES[seat]).text,
                                               vec2(right - 9 * unit, card.y + 14 * unit),
                                               .height = 20 * unit});
    }
    if (shows_key) {
        ui_keycap(ui, key.text,
                  vec2(right - (fits_emblem ? 26 : -4) * unit - key_width, card.y + 14 * unit));
    }
    if (def->match->world->room->has_inventory) {
        draw_loadout(ui, def->match->world, seat, card);
    }
}

void hud_draw(App *app, const HudDef *def)
{
    Ui *ui = &app->ui;
    const double unit = ui->unit;
    const Rect room = hud_frame_for(ui, def->match->world);
    const double bottom = room.y + room.h;
    canvas_rect(ui->canvas, (Rect){0, 0, room.w, room.y}, COLOUR_NIGHT);
    canvas_rect(ui->canvas, (Rect){0, bottom, room.w, ui->screen.h - bottom}, COLOUR_NIGHT);
    draw_top(app, def);

    if (def->strips <= STRIPS_UNDER_PROMPTS) {
        prompts_draw(app, &def->prompts, vec2(room.w / 2, bottom + PROMPT_HEIGHT * unit / 2));
    }
    FOR_EACH_HERO (seat) {
        if (def->strips == 0 && hero_in(def->match->def.party, seat)) {
            draw_card(app, def, seat, hud_card_rect(ui, def->match->world, seat));
        }
    }
}
