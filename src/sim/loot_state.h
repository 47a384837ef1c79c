/* The state of gold and gear, in a room with an inventory. Plain data, as in state.h. */
#ifndef SIM_LOOT_STATE_H
#define SIM_LOOT_STATE_H

#include "sim/room.h"

enum {
    PILE_COINS = 5, /* the most that an enemy drops, which it does once */
    COIN_CAPACITY = ROOM_COIN_CAPACITY + PILE_COINS * ENEMY_CAPACITY,
};

typedef struct {
    int gold; /* 0 once it is taken; a later coin may then have its place in the list */
    Vec2 at;
    Vec2 from; /* where it was dropped */
    int tick;  /* and when; 0 if the room began with it */
} Coin;

typedef enum { SHOP_ITEM_ON_SALE, SHOP_ITEM_SOLD, SHOP_ITEM_EATEN } ShopItemState;

/* What a hero carries, and what gear and the Bank's enemies have done to it. */
typedef struct {
    Loadout loadout;
    int hand;                   /* which of its weapons it wields */
    int drawn_tick;             /* when it took that one */
    int pickup_tick, kill_tick; /* of its latest; 0 if none */
    int streak;                 /* kills, each soon after the last */
    int cloak_tick;             /* when smoke stops hiding it; 0 if none does */
    int daze_tick;              /* the first after it was last stunned */
    int pull_tick;              /* the first on which no hook drags it */
    Vec2 pull_to;
    int revived_tick;             /* 0 if it was not */
    uint8_t times[ITEM_CAPACITY]; /* that each item has worked in this room */
    /* Only hashed: its own seat after a swap, or SEAT_HOST after a sale; and the last death blow
     * that a charm was to buy off. */
    HeroClass drawn_by;
    int buyoff_tick;
} HeroGear;

typedef struct {
    int gold;          /* in the purse */
    int minted, spent; /* in this room: all that came into being, and all that was paid out */
    ItemSet passes;
    HeroGear gear[HERO_COUNT];
    ShopItemState shop_items[SHOP_ITEM_CAPACITY];
    int meal;        /* the shop item that the Mimic ate, or NO_SHOP_ITEM while none has woken */
    HeroClass buyer; /* who paid for that */
    int coin_count;
    Coin coins[COIN_CAPACITY];
} LootState;

#endif
