/* A room as designed, before anyone enters it. Kinds index the Rules that it was read with. */
#ifndef SIM_ROOM_H
#define SIM_ROOM_H

#include <stdint.h>

#include "physics/grid.h"
#include "sim/rules.h"

enum {
    ROOM_SIDE_LIMIT = 256,
    ROOM_NAME_SIZE = 128,
    ROOM_HINT_SIZE = 256,
    ROUND_CAPACITY = 12,
    ARMOUR_LIMIT = 1000 * 1000,
    ROOM_COIN_CAPACITY = 128,
    SHOP_ITEM_CAPACITY = 16,
    NO_SHOP_ITEM = -1,
    GATE_CAPACITY = 6,
    GATE_FOE_CAPACITY = 4,
    GATE_RATING_LIMIT = 3,
    GATE_TITLE_SIZE = 64,
};

typedef enum {
    TILE_NOTHING,
    TILE_WALL,
    TILE_FLOOR,
    TILE_MOAT,
    TILE_DOOR,
    TILE_EXIT,
    TILE_SPIKES,
    TILE_FIRE,
    TILE_PORTCULLIS,
    TILE_OPEN_DOOR,       /* only in a world */
    TILE_OPEN_EXIT,       /* likewise */
    TILE_OPEN_PORTCULLIS, /* likewise */
    TILE_COUNT,
} Tile;

#define TILE_BIT(tile) ((CellKinds)1 << (tile))
/* These stop sight and shots. */
#define TILES_OPAQUE (TILE_BIT(TILE_WALL) | TILE_BIT(TILE_DOOR) | TILE_BIT(TILE_EXIT))
/* A door is not among these: whoever walks into one opens it, or slips through. */
#define TILES_UNWALKABLE                                                                        \
    (TILE_BIT(TILE_NOTHING) | TILE_BIT(TILE_WALL) | TILE_BIT(TILE_MOAT) | TILE_BIT(TILE_EXIT) | \
     TILE_BIT(TILE_PORTCULLIS))
/* These can be walked on, at a price. */
#define TILES_HAZARDOUS (TILE_BIT(TILE_SPIKES) | TILE_BIT(TILE_FIRE))

/* The way that a sentry walks: from its post straight to each stop in turn, and back. */
typedef struct {
    int stop_count; /* 0 for one who stays at its post */
    Vec2 stops[ROUND_CAPACITY];
    double pace;     /* tiles a second */
    int pause_ticks; /* at each stop, and back at its post */
} Round;

typedef struct {
    int kind;
    Vec2 at;
    AlertLevel alert;
    Round round;
    Actor bell; /* that it rings, or nobody */
    int armour; /* health beyond its kind's */
    int phase;  /* of the boss whose retinue it is in, counted from 1; 0 if it is in none */
} EnemySpawn;

typedef struct {
    int kind;
    Vec2 at;
    Vec2 opens; /* a point in a lever's portcullis; zero for all of them */
} PropSpawn;

typedef struct {
    Vec2 at;
    int gold;
} CoinSpawn;

typedef struct {
    int item;
    Vec2 at;
    int price; /* 0 for a gift */
} ShopItem;

typedef struct {
    int item_count;
    ShopItem items[SHOP_ITEM_CAPACITY];
    bool has_keeper;
    Vec2 keeper;   /* who is in nobody's way */
    bool is_mimic; /* for the rules alone: nothing that a player sees or hears may depend on it */
} Shop;

typedef enum { GATE_DOOR, GATE_CHEST, GATE_LIFT, GATE_LOOK_COUNT } GateLook;

/* A way out that the party votes for; see gate.h. */
typedef struct {
    Vec2 at;
    int price;
    int pass; /* the item that opens it, or NO_ITEM */
    bool shut;
    /* The rest is its sign, which no rule reads. */
    GateLook look;
    char title[GATE_TITLE_SIZE], danger[ROOM_HINT_SIZE], reward[GATE_TITLE_SIZE];
    int rating;
    int foe_count;
    int foes[GATE_FOE_CAPACITY]; /* enemy kinds */
    int item;                    /* shown with the reward, or NO_ITEM */
} Gate;

typedef struct {
    char name[ROOM_NAME_SIZE];
    char hint[ROOM_HINT_SIZE]; /* a line shown while planning; may be empty */
    char theme[NAME_SIZE];     /* how it is drawn; may be empty */
    int seed;                  /* orders the moves of bosses */
    int width, height;
    uint8_t *tiles; /* a Tile for each, row by row */
    Vec2 starts[HERO_COUNT];
    int enemy_count, prop_count;
    EnemySpawn *enemies;
    PropSpawn *props;
    int gate_count; /* a room that has any is never cleared */
    Gate gates[GATE_CAPACITY];

    bool permadeath;    /* as in an expedition: there is no vote to restart it */
    bool has_inventory; /* turns on gold and gear; without it the rest is zero */
    Inventory inventory;
    int bounty_percent; /* of what enemies usually drop */
    int coin_count;
    CoinSpawn coins[ROOM_COIN_CAPACITY];
    Shop shop;
} Room;

/* The most enemies that a world of this room can come to have: a Mimic joins the end of the list
 * only when it wakes. */
static inline int room_enemy_limit(const Room *room)
{
    return room->enemy_count + room->shop.is_mimic;
}

/* Frees the room and its three arrays. Accepts NULL. */
void room_destroy(Room *room);

static inline bool room_holds(const Room *room, Cell cell)
{
    return cell.column >= 0 && cell.column < room->width && cell.row >= 0 &&
           cell.row < room->height;
}

/* The place of a cell, which the room must hold, in a row-by-row array. */
static inline int room_index(const Room *room, Cell cell)
{
    return cell.row * room->width + cell.column;
}

static inline Cell room_cell(const Room *room, int index)
{
    return (Cell){index % room->width, index / room->width};
}

static inline Tile room_tile(const Room *room, Cell cell)
{
    return room_holds(room, cell) ? (Tile)room->tiles[room_index(room, cell)] : TILE_NOTHING;
}

/* The nearest point to `point` that is `margin` inside the room's rectangle. */
Vec2 room_confine(const Room *room, Vec2 point, double margin);

#endif
