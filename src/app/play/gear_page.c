/* A hero at a time: each thing that it carries, and what that does. */
#include "app/menus/hero_cards.h"
#include "app/play/expedition_pages.h"
#include "app/play/hud.h"
#include "render/actors/item_icons.h"
#include "sim/loot/gear.h"

typedef struct {
    Menu menu;
    const Game *game;
    HeroClass hero;
} GearPage;

static void item_row(Ui *ui, const World *world, int index, const char *slot)
{
    const double unit = ui->unit;
    const Rect row = ui_row(ui, 46);
    const double left = row.x + 56 * unit;
    canvas_round_rect(ui->canvas, row, 6 * unit, colour_fade(COLOUR_INK, 0.7));
    if (index == NO_ITEM) {
        canvas_text(ui->canvas, slot, vec2(left, rect_centre(row).y),
                    ui_style(ui, FONT_REGULAR, 15, COLOUR_STONE));
        return;
    }
    const Item *item = item_of(world, index);
    item_draw_icon(
        ui->canvas, item,
        (SpriteDraw){.at = vec2(row.x + 28 * unit, rect_centre(row).y), .height = 36 * unit});
    canvas_text(ui->canvas, item->title, vec2(left, row.y + 14 * unit),
                ui_style(ui, FONT_BOLD, 17, COLOUR_PARCHMENT));
    ui_fitted_text(ui, item->text, vec2(left, row.y + 33 * unit),
                   ui_style(ui, FONT_REGULAR, 15, COLOUR_MIST), row.w - 64 * unit);
}

static void draw(App *app, void *self)
{
    GearPage *page = self;
    Ui *ui = &app->ui;
    const World *world = page->game->play.match->world;
    ui_begin_page(ui, &page->menu, "Gear", 680);
    hero_choice(ui, &page->hero, HERO_CARDS_BRIEF);
    const Loadout *loadout = &gear_of(world, page->hero)->loadout;
    for (int slot = 0; slot < WEAPON_SLOTS; slot++) {
        item_row(ui, world, loadout->weapons[slot], "No second weapon");
    }
    for (int slot = 0; slot < CHARM_SLOTS; slot++) {
        item_row(ui, world, loadout->charms[slot], "No charm");
    }
    item_row(ui, world, loadout->consumable, "No consumable");
    if (ui_back_button(ui, "Back")) {
        app_close(app, self);
    }
    ui_end_page(ui);
}

void gear_page_open(App *app, const Game *game)
{
    static const ScreenType TYPE = {"gear", sizeof(GearPage), .draw = draw};
    const HeroClass hero = hud_reader(app)->hero;
    *(GearPage *)app_push(app, &TYPE) =
        (GearPage){.game = game, .hero = hero != NO_HERO ? hero : HERO_MAGE};
}
