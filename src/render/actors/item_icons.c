#include "render/actors/item_icons.h"

#include "base/maths.h"
#include "render/hero_colour.h"
#include "render/painter.h"

/* In the sides of a slot. */
#define SLOT_GAP 0.08
#define GROUP_GAP 0.36
#define ROW_LENGTH (6 + 3 * SLOT_GAP + 2 * GROUP_GAP)

static const struct {
    const char *title, *stand_in;
} KINDS[ITEM_KIND_COUNT] = {
    [ITEM_MELEE] = {"Melee weapon", "item_sword"},
    [ITEM_RANGED] = {"Ranged weapon", "item_bow"},
    [ITEM_CHARM] = {"Charm", "item_tithe_ring"},
    [ITEM_SHIELD] = {"Consumable shield", "item_spare_shield"},
    [ITEM_SKILL] = {"Consumable skill", "item_smoke_bomb"},
    [ITEM_HEALING] = {"Consumable healing", "item_draught"},
    [ITEM_PASS] = {"Pass", "item_red_pass"},
};

void item_draw_icon(Canvas *canvas, const Item *item, SpriteDraw draw)
{
    const Phrase own = phrase("item_%s", item->name);
    draw.name = canvas_has_sprite(canvas, own.text) ? own.text : KINDS[item->kind].stand_in;
    canvas_sprite(canvas, draw);
}

const char *item_kind_title(ItemKind kind)
{
    return KINDS[kind].title;
}

typedef struct {
    int item;
    double rounding; /* of its corners: each group has a shape of its own */
    bool wielded;
} Slot;

static void draw_slot(Canvas *canvas, const LoadoutDef *def, Slot slot, Rect place)
{
    const double radius = slot.rounding * place.h;
    if (slot.item == NO_ITEM) {
        canvas_round_rect(canvas, rect_grow(place, -0.08 * place.h), 0.84 * radius, COLOUR_INK);
        return;
    }
    const bool lit = (def->lit & item_bit(slot.item)) != 0 && !def->dimmed;
    const Colour colour = def->dimmed ? COLOUR_STONE : colour_of_hero(def->hero);
    const Colour ground = colour_mix(COLOUR_SLATE, slot.wielded ? colour : COLOUR_STONE, 0.3);
    canvas_round_rect(canvas, place, radius, lit ? COLOUR_GOLD : ground);
    if (slot.wielded) {
        canvas_frame(canvas, rect_grow(place, 0.04 * place.h), radius,
                     (Stroke){0.08 * place.h, colour});
    }
    item_draw_icon(canvas, &def->rules->gear.items[slot.item],
                   (SpriteDraw){.at = rect_centre(place),
                                .height = 0.92 * place.h,
                                .tint = def->dimmed ? COLOUR_MIST : COLOUR_WHITE});
}

void loadout_draw(Canvas *canvas, const LoadoutDef *def, Rect rect)
{
    const Loadout *loadout = def->loadout;
    const double side = floor(real_min(rect.h, rect.w / ROW_LENGTH));
    Rect place = rect_around(rect_centre(rect), side * ROW_LENGTH, side);
    place.w = side;
    for (int i = 0; i < WEAPON_SLOTS; i++) {
        const bool implied = i == 0 && loadout->weapons[i] == NO_ITEM;
        const int item = implied ? def->rules->gear.class_weapons[def->hero] : loadout->weapons[i];
        draw_slot(canvas, def, (Slot){item, 0.12, .wielded = i == def->hand}, place);
        place.x += side * (1 + (i + 1 < WEAPON_SLOTS ? SLOT_GAP : GROUP_GAP));
    }
    for (int i = 0; i < CHARM_SLOTS; i++) {
        draw_slot(canvas, def, (Slot){loadout->charms[i], .rounding = 0.5}, place);
        place.x += side * (1 + (i + 1 < CHARM_SLOTS ? SLOT_GAP : GROUP_GAP));
    }
    draw_slot(canvas, def, (Slot){loadout->consumable, .rounding = 0.28}, place);
}
