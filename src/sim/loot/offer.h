/* What a hero would get, and pay, for the shop item at which it stands. */
#ifndef SIM_LOOT_OFFER_H
#define SIM_LOOT_OFFER_H

#include "sim/loot/hooks.h"

/* Why nothing came of a purchase or an item. Replays store these numbers. */
typedef enum {
    REFUSAL_NONE,
    REFUSAL_TOO_DEAR,
    REFUSAL_SOLD,    /* it is no longer on sale */
    REFUSAL_OWNED,   /* its class's hero already has that weapon */
    REFUSAL_USELESS, /* a consumable would do nothing now */
    REFUSAL_DOOMED,  /* a death could not be bought off after all */
    REFUSAL_COUNT,
} Refusal;

typedef struct {
    int item;
    int price; /* after the party's best discount */
    HeroClass recipient;
    int slot;     /* among the recipient's weapons or charms */
    int replaces; /* the item that would make way, or NO_ITEM */
    Refusal refusal;
} Offer;

/* The shop item that a press of this hero's attack would buy, or NO_SHOP_ITEM. A ghost may buy too;
 * nobody may while an enemy is awake, or has only just died. Passes are not among these. */
int offer_shop_item_at(const World *world, HeroClass seat);

Offer offer_for(const World *world, HeroClass buyer, int shop_item);

#endif
