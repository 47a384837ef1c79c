#include "expedition/rolls.h"

#include <string.h>

#include "base/hash.h"
#include "base/text.h"

typedef enum {
    DRAW_ROOMS,
    DRAW_CHEST,
    DRAW_FLOOR,
    DRAW_MIMIC,
    DRAW_COURSE,
    DRAW_STOCK,
    DRAW_ROOM_SEED,
    DRAW_LAYOUT,
} Draw;

#define KIND_BIT(kind) (1U << (kind))
#define WEAPON_KINDS (KIND_BIT(ITEM_MELEE) | KIND_BIT(ITEM_RANGED))

static Random random_for(const ExpeditionRun *run, Draw draw, int detail)
{
    Hash hash = hash_start();
    hash_int(&hash, (int64_t)run->seed);
    hash_int(&hash, run->depth);
    hash_int(&hash, draw);
    hash_int(&hash, detail);
    return (Random){hash.value};
}

static int place_of(const Destination *dest)
{
    return (int)dest->stage * FLOOR_COUNT + (int)dest->floor;
}

/* One that shops stock, of those kinds, and not among `*drawn`, to which it is added; or NO_ITEM.
 */
static int draw_item(const Rules *rules, unsigned kinds, ItemSet *drawn, Random *random)
{
    int items[ITEM_CAPACITY] = {NO_ITEM};
    int count = 0;
    for (int item = FIRST_ITEM; item < rules->gear.item_count; item++) {
        const Item *candidate = &rules->gear.items[item];
        if (candidate->price > 0 && (kinds & KIND_BIT(candidate->kind)) != 0 &&
            (*drawn & item_bit(item)) == 0) {
            items[count++] = item;
        }
    }
    const int item = items[random_int(random, 0, int_max(count - 1, 0))];
    *drawn |= item_bit(item);
    return item;
}

/* Each of a crossroads' rooms may hold a gift, but only one a purse or a shop. */
static Reward draw_reward(int weights[REWARD_NONE], Random *random)
{
    const int reward = random_weighted(random, weights, REWARD_NONE);
    if (reward < 0) {
        return REWARD_NONE;
    }
    weights[reward] = reward == REWARD_GIFT ? weights[reward] : 0;
    return (Reward)reward;
}

Destinations roll_rooms(const ExpeditionRun *run, const ExpeditionTables *tables)
{
    const int depth = run->depth + 1;
    Random random = random_for(run, DRAW_ROOMS, 0);
    const int wanted = random_int(&random, 1, 100) <= tables->odds.three_ways_percent ? 3 : 2;
    const Encounter *picked[GATE_CAPACITY];
    const PickDef pick = {random_bits(&random), depth, PLACE_CASTLE, wanted};
    Destinations dests = {.count = encounters_pick(tables->encounters, pick, picked)};

    int weights[REWARD_NONE];
    memcpy(weights, tables->odds.reward_weights, sizeof weights);
    /* A wing ends in a shop anyway. */
    weights[REWARD_SHOP] = depth % WING_ROOMS == 0 ? 0 : weights[REWARD_SHOP];
    ItemSet drawn = 0;
    for (int i = 0; i < dests.count; i++) {
        Destination *dest = &dests.items[i];
        *dest = (Destination){STAGE_ROOM, .reward = draw_reward(weights, &random)};
        text_copy(dest->encounter, sizeof dest->encounter, picked[i]->name);
        if (dest->reward == REWARD_GIFT) {
            dest->gift =
                draw_item(tables->rules, WEAPON_KINDS | KIND_BIT(ITEM_CHARM), &drawn, &random);
            dest->reward = dest->gift != NO_ITEM ? REWARD_GIFT : REWARD_NONE;
        }
    }
    return dests;
}

bool roll_has_chest(const ExpeditionRun *run, const Odds *odds)
{
    const int passed = int_min(run->depth - run->bank_depth, odds->bank_chance_count - 1);
    Random random = random_for(run, DRAW_CHEST, 0);
    return random_int(&random, 1, 100) <= odds->bank_chances_percent[passed];
}

Destination roll_floor(const ExpeditionRun *run, const ExpeditionTables *tables, Floor floor)
{
    static const Floor GUARDED[] = {FLOOR_RED, FLOOR_BLUE, FLOOR_GOLD};
    Random random = random_for(run, DRAW_FLOOR, 0);
    const Encounter *picked[COUNT_OF(GUARDED)];
    const PickDef pick = {random_bits(&random), run->depth, PLACE_BANK, COUNT_OF(GUARDED)};
    const int count = encounters_pick(tables->encounters, pick, picked);
    Destination dest = {STAGE_FLOOR, floor, .reward = REWARD_NONE};
    for (int i = 0; i < COUNT_OF(GUARDED); i++) {
        if (GUARDED[i] == floor) {
            text_copy(dest.encounter, sizeof dest.encounter, picked[i % count]->name);
        }
    }
    return dest;
}

Floor roll_mimic_floor(const ExpeditionRun *run)
{
    static const Floor SHOPS[] = {FLOOR_RED, FLOOR_BLUE, FLOOR_GOLD};
    Random random = random_for(run, DRAW_MIMIC, 0);
    return SHOPS[random_int(&random, 0, COUNT_OF(SHOPS) - 1)];
}

HallName roll_course(const ExpeditionRun *run)
{
    Random random = random_for(run, DRAW_COURSE, 0);
    return (HallName)(HALL_COURSE + random_int(&random, 0, COURSE_COUNT - 1));
}

static Shop draw_stock(const ExpeditionRun *run, const Rules *rules, const unsigned *kinds,
                       int count)
{
    Random random = random_for(run, DRAW_STOCK, place_of(&run->here));
    Shop shop = {0};
    ItemSet drawn = 0;
    for (int i = 0; i < count; i++) {
        const int item = draw_item(rules, kinds[i], &drawn, &random);
        if (item != NO_ITEM) {
            shop.items[shop.item_count++].item = item;
        }
    }
    return shop;
}

Shop roll_stock(const ExpeditionRun *run, const ExpeditionTables *tables)
{
    static const unsigned KINDS[] = {
        KIND_BIT(ITEM_MELEE),   KIND_BIT(ITEM_RANGED), KIND_BIT(ITEM_SHIELD), KIND_BIT(ITEM_SKILL),
        KIND_BIT(ITEM_HEALING), KIND_BIT(ITEM_CHARM),  KIND_BIT(ITEM_CHARM)};
    Shop shop = draw_stock(run, tables->rules, KINDS, COUNT_OF(KINDS));
    const double markup = 1 + (double)tables->odds.price_rise_percent * run->depth / 100;
    for (int i = 0; i < shop.item_count; i++) {
        ShopItem *shop_item = &shop.items[i];
        const int price = tables->rules->gear.items[shop_item->item].price;
        shop_item->price = real_round(real_min(price * markup, PRICE_LIMIT));
    }
    return shop;
}

Shop roll_prizes(const ExpeditionRun *run, const Rules *rules)
{
    static const unsigned KINDS[] = {WEAPON_KINDS, KIND_BIT(ITEM_CHARM)};
    return draw_stock(run, rules, KINDS, COUNT_OF(KINDS));
}

int roll_room_seed(const ExpeditionRun *run)
{
    Random random = random_for(run, DRAW_ROOM_SEED, place_of(&run->here));
    return (int)(random_bits(&random) % INT32_MAX);
}

RoomRequest roll_room_request(const ExpeditionRun *run, const ExpeditionTables *tables)
{
    const Destination *here = &run->here;
    Hash seed = {random_for(run, DRAW_LAYOUT, place_of(here)).state};
    hash_bytes(&seed, here->encounter, strlen(here->encounter));
    RoomRequest request = {seed.value, run->depth,
                           encounters_find(tables->encounters, here->encounter)};
    /* The run was begun with other tables than these. */
    if (request.encounter == NULL) {
        const Place place = expedition_run_is_in_bank(run) ? PLACE_BANK : PLACE_CASTLE;
        encounters_pick(tables->encounters, (PickDef){seed.value, run->depth, place, 1},
                        &request.encounter);
    }
    return request;
}
