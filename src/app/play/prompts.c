#include "app/play/hud.h"
#include "game/skip.h"
#include "sim/actors/boss.h"
#include "sim/loot/gear.h"
#include "sim/loot/offer.h"
#include "sim/signals.h"

#define GATE_READING_RANGE 4.5
#define GATE_CLOSE_RANGE 2.0

const Player *hud_reader(const App *app)
{
    return &app->locals
                .players[int_max(local_players_holder(&app->locals, app->devices.latest), 0)];
}

void prompts_add(Prompts *prompts, Action action, const char *text)
{
    if (prompts->count < PROMPT_CAPACITY) {
        prompts->items[prompts->count++] = (Prompt){action, phrase("%s", text), .urgent = false};
    }
}

void prompts_add_reset(Prompts *prompts, const Match *match, HeroSet humans, bool urgent)
{
    const World *world = match->world;
    const int votes = hero_set_size(world->votes & humans);
    const int needed = signal_votes_needed(world->rules, hero_set_size(humans));
    const char *what = match->run.room_checkpoints || match->def.set->count == 1 ? "room" : "set";
    prompts_add(prompts, ACTION_RESET,
                needed > 1 ? phrase("Vote to restart the %s (%d of %d)", what, votes, needed).text
                           : phrase("Restart the %s", what).text);
    prompts->items[prompts->count - 1].urgent = urgent || votes > 0;
}

static void add_weapons(Prompts *prompts, const World *world, HeroClass hero)
{
    prompts_add(prompts, ACTION_ATTACK, "Attack");
    if (hero != NO_HERO && gear_heavy_weapon(world, hero) != NO_WEAPON) {
        prompts_add(prompts, ACTION_HEAVY, "Heavy blow");
    }
    if (hero != NO_HERO && world->rules->heroes[hero].parries) {
        prompts_add(prompts, ACTION_GUARD, "Parry");
    }
}

static void add_gear(Prompts *prompts, const World *world, HeroClass hero)
{
    const HeroGear *gear = gear_of(world, hero);
    const int spare = gear->loadout.weapons[(gear->hand + 1) % WEAPON_SLOTS];
    if (spare != NO_ITEM) {
        prompts_add(prompts, ACTION_SWAP_WEAPON,
                    phrase("Swap to %s", item_of(world, spare)->title).text);
    }
    if (gear->loadout.consumable != NO_ITEM) {
        prompts_add(prompts, ACTION_USE, item_of(world, gear->loadout.consumable)->title);
    }
}

/* A gift, prize or pass that still lies on its stand, or NO_ITEM. */
static int free_item(const World *world, HeroClass hero)
{
    const Shop *shop = &world->room->shop;
    for (int i = 0; i < shop->item_count && hero != NO_HERO; i++) {
        const ShopItem *shop_item = &shop->items[i];
        if (shop_item->price == 0 && world->loot.shop_items[i] == SHOP_ITEM_ON_SALE &&
            (item_of(world, shop_item->item)->kind == ITEM_PASS ||
             offer_for(world, hero, i).refusal == REFUSAL_NONE)) {
            return shop_item->item;
        }
    }
    return NO_ITEM;
}

/* A placard has room only for the name of its gift, so walking up to it says what that does. What
 * is free in this room comes first, as it is easily walked past. */
static Phrase landing_words(const World *world, HeroClass hero)
{
    int gift = NO_ITEM;
    const int waiting = free_item(world, hero);
    double range = waiting != NO_ITEM ? GATE_CLOSE_RANGE : GATE_READING_RANGE;
    for (int i = 0; i < world->room->gate_count && hero != NO_HERO; i++) {
        const Gate *gate = &world->room->gates[i];
        if (vec2_within(world->heroes[hero].at, gate->at, range)) {
            range = vec2_distance(world->heroes[hero].at, gate->at);
            gift = gate->item;
        }
    }
    if (gift != NO_ITEM) {
        return phrase("%s: %s", item_of(world, gift)->title, item_of(world, gift)->text);
    }
    return waiting != NO_ITEM ? phrase("Yours for the taking: %s", item_of(world, waiting)->title)
                              : phrase("Stand on a mat to vote for its way");
}

Prompts prompts_for_set(const App *app, const Match *match, HeroSet humans)
{
    const World *world = match->world;
    const HeroClass hero = hud_reader(app)->hero;
    const HeroSet living_bots = world_heroes_with(world, LIFE_ALIVE) & ~humans;
    Prompts prompts = {0};
    if (world->outcome == OUTCOME_CLEARED) {
        prompts.lead = phrase("Cleared in %s s.%s", phrase_of_time(world_breach_ticks(world)).text,
                              skip_may_leave(world) ? "" : " On to the exit!");
        if (skip_may_leave(world)) {
            prompts_add(&prompts, ACTION_COUNTDOWN, "Leave the room");
            prompts.items[0].urgent = true;
        }
    } else if (prompts_for_orders(&prompts, app, match)) {
        return prompts;
    } else if (world->room->gate_count > 0 && world->enemies_left == 0) {
        prompts.lead = landing_words(world, hero);
    } else if ((world->breach_tick == 0 || match_is_planning(match) ||
                boss_rested_ticks(world) > 0) &&
               world->room->gate_count == 0) {
        prompts_add(&prompts, ACTION_PING,
                    hud_reader(app)->device == KEYBOARD ? "Ping" : "Hold to aim a ping");
        prompts_add(&prompts, ACTION_PICK,
                    hud_reader(app)->device == KEYBOARD ? "Give orders (or click a hero)"
                                                        : "Give orders");
        prompts_add(&prompts, ACTION_COUNTDOWN, "3-2-1-GO");
        prompts_add(&prompts, ACTION_SIGHT, "Sight");
    } else if (hero != NO_HERO && world->heroes[hero].life == LIFE_DEAD) {
        prompts.lead = phrase("You are a ghost: your touch stuns");
    } else {
        add_weapons(&prompts, world, hero);
    }
    if (hero != NO_HERO && world->heroes[hero].life == LIFE_ALIVE) {
        add_gear(&prompts, world, hero);
    }
    if (living_bots != 0 && world->outcome == OUTCOME_RUNNING) {
        prompts_add(&prompts, ACTION_SWAP, "Swap hero");
    }
    if (!world->room->permadeath) {
        prompts_add_reset(&prompts, match, humans, world_heroes_with(world, LIFE_DEAD) != 0);
    }
    return prompts;
}

/* Returns where the line ends. Measures only, unless `draws`. */
static double lay_out_prompts(App *app, const Prompts *prompts, Vec2 at, bool draws)
{
    Ui *ui = &app->ui;
    const double gap = 20 * ui->unit;
    const TextStyle lead = ui_style(ui, FONT_BLACK, 16, COLOUR_GOLD);
    if (prompts->lead.text[0] != '\0') {
        canvas_text(ui->canvas, draws ? prompts->lead.text : "", at, lead);
        at.x += canvas_text_size(ui->canvas, prompts->lead.text, lead).x + gap;
    }
    for (int i = 0; i < prompts->count; i++) {
        const Prompt *prompt = &prompts->items[i];
        const Phrase key = app_key_name(app, hud_reader(app)->device, prompt->action);
        const TextStyle style =
            ui_style(ui, FONT_BOLD, 15, prompt->urgent ? COLOUR_EMBER : COLOUR_MIST);
        if (key.text[0] != '\0') {
            at.x += (draws ? ui_keycap(ui, key.text, at) : ui_keycap_width(ui, key.text)) +
                    6 * ui->unit;
            canvas_text(ui->canvas, draws ? prompt->text.text : "", at, style);
            at.x += canvas_text_size(ui->canvas, prompt->text.text, style).x + gap;
        }
    }
    return at.x - gap;
}

void prompts_draw(App *app, const Prompts *prompts, Vec2 centre)
{
    Ui *ui = &app->ui;
    const double unit = ui->unit;
    /* A line that is too long for the window is set smaller. */
    ui->unit *= real_min(
        0.98 * ui->screen.w / real_max(lay_out_prompts(app, prompts, vec2(0, 0), false), 1), 1);
    const double width = lay_out_prompts(app, prompts, vec2(0, 0), false);
    lay_out_prompts(app, prompts, vec2(centre.x - width / 2, centre.y), true);
    ui->unit = unit;
}
