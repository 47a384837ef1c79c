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
    DRAW_WARES,
    DRAW_ROOM_SEED,
    DRAW_LAYOUT,
} Draw;

#define KIND_BIT(kind) (1U << (kind))
#define WEAPON_KINDS (KIND_BIT(ITEM_MELEE) | KIND_BIT(ITEM_RANGED))

static Random dice_for(const Journey *journey, Draw draw, int detail)
{
    Hash hash = hash_start();
    hash_int(&hash, (int64_t)journey->seed);
    hash_int(&hash, journey->depth);
    hash_int(&hash, draw);
    hash_int(&hash, detail);
    return (Random){hash.value};
}

static int place_of(const Way *way)
{
    return (int)way->stage * FLOOR_COUNT + (int)way->floor;
}

/* One that shops stock, of those kinds, and not among `*drawn`, to which it is added; or NO_ITEM.
 */
static int draw_item(const Rules *rules, unsigned kinds, ItemSet *drawn, Random *dice)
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
    const int item = items[random_int(dice, 0, int_max(count - 1, 0))];
    *drawn |= item_bit(item);
    return item;
}

/* Each of a crossroads' rooms may hold a gift, but only one a purse or a shop. */
static Reward draw_reward(int weights[REWARD_NONE], Random *dice)
{
    const int reward = random_weighted(dice, weights, REWARD_NONE);
    if (reward < 0) {
        return REWARD_NONE;
    }
    weights[reward] = reward == REWARD_GIFT ? weights[reward] : 0;
    return (Reward)reward;
}

Ways fortune_rooms(const Journey *journey, const Almanac *almanac)
{
    const int depth = journey->depth + 1;
    Random dice = dice_for(journey, DRAW_ROOMS, 0);
    const int wanted = random_int(&dice, 1, 100) <= almanac->odds.three_ways_percent ? 3 : 2;
    const Encounter *picked[GATE_CAPACITY];
    const PickDef pick = {random_bits(&dice), depth, PLACE_CASTLE, wanted};
    Ways ways = {.count = encounters_pick(almanac->encounters, pick, picked)};

    int weights[REWARD_NONE];
    memcpy(weights, almanac->odds.reward_weights, sizeof weights);
    /* A wing ends in a shop anyway. */
    weights[REWARD_SHOP] = depth % WING_ROOMS == 0 ? 0 : weights[REWARD_SHOP];
    ItemSet drawn = 0;
    for (int i = 0; i < ways.count; i++) {
        Way *way = &ways.items[i];
        *way = (Way){STAGE_ROOM, .reward = draw_reward(weights, &dice)};
        text_copy(way->encounter, sizeof way->encounter, picked[i]->name);
        if (way->reward == REWARD_GIFT) {
            way->gift =
                draw_item(almanac->rules, WEAPON_KINDS | KIND_BIT(ITEM_CHARM), &drawn, &dice);
            way->reward = way->gift != NO_ITEM ? REWARD_GIFT : REWARD_NONE;
        }
    }
    return ways;
}

bool fortune_has_chest(const Journey *journey, const Odds *odds)
{
    const int passed = int_min(journey->depth - journey->bank_depth, odds->bank_chance_count - 1);
    Random dice = dice_for(journey, DRAW_CHEST, 0);
    return random_int(&dice, 1, 100) <= odds->bank_chances_percent[passed];
}

Way fortune_floor(const Journey *journey, const Almanac *almanac, Floor floor)
{
    static const Floor GUARDED[] = {FLOOR_RED, FLOOR_BLUE, FLOOR_GOLD};
    Random dice = dice_for(journey, DRAW_FLOOR, 0);
    const Encounter *picked[COUNT_OF(GUARDED)];
    const PickDef pick = {random_bits(&dice), journey->depth, PLACE_BANK, COUNT_OF(GUARDED)};
    const int count = encounters_pick(almanac->encounters, pick, picked);
    Way way = {STAGE_FLOOR, floor, .reward = REWARD_NONE};
    for (int i = 0; i < COUNT_OF(GUARDED); i++) {
        if (GUARDED[i] == floor) {
            text_copy(way.encounter, sizeof way.encounter, picked[i % count]->name);
        }
    }
    return way;
}

Floor fortune_mimic_floor(const Journey *journey)
{
    static const Floor SHOPS[] = {FLOOR_RED, FLOOR_BLUE, FLOOR_GOLD};
    Random dice = dice_for(journey, DRAW_MIMIC, 0);
    return SHOPS[random_int(&dice, 0, COUNT_OF(SHOPS) - 1)];
}

HallName fortune_course(const Journey *journey)
{
    Random dice = dice_for(journey, DRAW_COURSE, 0);
    return (HallName)(HALL_COURSE + random_int(&dice, 0, COURSE_COUNT - 1));
}

static Market draw_wares(const Journey *journey, const Rules *rules, const unsigned *kinds,
                         int count)
{
    Random dice = dice_for(journey, DRAW_WARES, place_of(&journey->here));
    Market market = {0};
    ItemSet drawn = 0;
    for (int i = 0; i < count; i++) {
        const int item = draw_item(rules, kinds[i], &drawn, &dice);
        if (item != NO_ITEM) {
            market.wares[market.ware_count++].item = item;
        }
    }
    return market;
}

Market fortune_stock(const Journey *journey, const Almanac *almanac)
{
    static const unsigned KINDS[] = {
        KIND_BIT(ITEM_MELEE),   KIND_BIT(ITEM_RANGED), KIND_BIT(ITEM_SHIELD), KIND_BIT(ITEM_SKILL),
        KIND_BIT(ITEM_HEALING), KIND_BIT(ITEM_CHARM),  KIND_BIT(ITEM_CHARM)};
    Market market = draw_wares(journey, almanac->rules, KINDS, COUNT_OF(KINDS));
    const double markup = 1 + (double)almanac->odds.price_rise_percent * journey->depth / 100;
    for (int i = 0; i < market.ware_count; i++) {
        Ware *ware = &market.wares[i];
        const int price = almanac->rules->gear.items[ware->item].price;
        ware->price = real_round(real_min(price * markup, PRICE_LIMIT));
    }
    return market;
}

Market fortune_prizes(const Journey *journey, const Rules *rules)
{
    static const unsigned KINDS[] = {WEAPON_KINDS, KIND_BIT(ITEM_CHARM)};
    return draw_wares(journey, rules, KINDS, COUNT_OF(KINDS));
}

int fortune_room_seed(const Journey *journey)
{
    Random dice = dice_for(journey, DRAW_ROOM_SEED, place_of(&journey->here));
    return (int)(random_bits(&dice) % INT32_MAX);
}

RoomRequest fortune_room_request(const Journey *journey, const Almanac *almanac)
{
    const Way *here = &journey->here;
    Hash seed = {dice_for(journey, DRAW_LAYOUT, place_of(here)).state};
    hash_bytes(&seed, here->encounter, strlen(here->encounter));
    RoomRequest request = {seed.value, journey->depth,
                           encounters_find(almanac->encounters, here->encounter)};
    /* The run was begun with other tables than these. */
    if (request.encounter == NULL) {
        const Place place = journey_is_in_bank(journey) ? PLACE_BANK : PLACE_CASTLE;
        encounters_pick(almanac->encounters, (PickDef){seed.value, journey->depth, place, 1},
                        &request.encounter);
    }
    return request;
}
