/* Items and what a hero carries, in pixels: for the HUD and the menus alike. An item's icon is the
 * sprite item_<name>. */
#ifndef RENDER_ACTORS_ITEM_ICONS_H
#define RENDER_ACTORS_ITEM_ICONS_H

#include "gfx/canvas.h"
#include "sim/rules.h"

/* Draws `draw` with the item's icon for its name. An item that nobody has drawn yet borrows the
 * icon of another of its kind. */
void item_draw_icon(Canvas *canvas, const Item *item, SpriteDraw draw);

/* "Charm", "Ranged weapon" */
const char *item_kind_title(ItemKind kind);

typedef struct {
    const Rules *rules;
    const Loadout *loadout;
    HeroClass hero;
    int hand;    /* which of its weapons is marked as wielded */
    ItemSet lit; /* those that are marked as at work */
    bool dimmed;
} LoadoutDef;

/* Two weapons, three charms and the consumable in a row, as large as fits in the middle of `rect`.
 * The row is about seven times as wide as it is high. */
void loadout_draw(Canvas *canvas, const LoadoutDef *def, Rect rect);

#endif
