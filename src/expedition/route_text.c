#include "expedition/route_text.h"

#include "base/text.h"

const char *const VENTURE_TITLES[VENTURE_COUNT] = {"Expedition", "Daily", "Endless"};
static const char *const FLOOR_TITLES[FLOOR_COUNT] = {"Red floor", "Blue floor", "Green floor",
                                                      "Gold floor"};

static Gate sign(GateLook look, const char *title, const char *danger, const char *reward)
{
    Gate gate = {.look = look};
    text_copy(gate.title, sizeof gate.title, title);
    text_copy(gate.danger, sizeof gate.danger, danger);
    text_copy(gate.reward, sizeof gate.reward, reward);
    return gate;
}

static void warn_of(Gate *gate, const Encounter *encounter)
{
    int kinds[ENEMY_KIND_CAPACITY];
    text_copy(gate->danger, sizeof gate->danger, encounter->warning);
    gate->rating = encounter->danger;
    gate->foe_count = int_min(encounter_kinds(encounter, kinds), GATE_FOE_CAPACITY);
    for (int i = 0; i < gate->foe_count; i++) {
        gate->foes[i] = kinds[i];
    }
}

static Gate room_sign(const Almanac *almanac, const Way *way)
{
    static const char *const REWARDS[REWARD_COUNT] = {"", "Heavy purses", "A pedlar's shop", ""};
    const Encounter *encounter = encounters_find(almanac->encounters, way->encounter);
    Gate gate = sign(GATE_DOOR, encounter->title, "",
                     way->gift != NO_ITEM ? almanac->rules->gear.items[way->gift].title
                                          : REWARDS[way->reward]);
    gate.item = way->gift;
    warn_of(&gate, encounter);
    return gate;
}

static Gate floor_sign(const Journey *journey, const Almanac *almanac, const Way *way)
{
    static const char *const REWARDS[FLOOR_COUNT] = {"The blue pass",
                                                     "The way out, and the green pass",
                                                     "A weapon and a charm", "The richest vault"};
    const Floor floor = way->floor;
    if (journey_has_entered(journey, floor)) {
        Gate gate = sign(GATE_LIFT, FLOOR_TITLES[floor], "You have been there.", "");
        gate.shut = true;
        return gate;
    }
    Gate gate =
        sign(GATE_LIFT, FLOOR_TITLES[floor], "No guards, only spikes and fire.", REWARDS[floor]);
    gate.rating = 1;
    if (way->encounter[0] != '\0') {
        warn_of(&gate, encounters_find(almanac->encounters, way->encounter));
    }
    gate.item = floor < FLOOR_GREEN ? almanac->passes[floor + 1] : NO_ITEM;
    gate.pass = almanac->passes[floor];
    gate.price = floor == FLOOR_GOLD ? almanac->odds.gold_floor_price : 0;
    return gate;
}

Gate signpost_gate(const Journey *journey, const Almanac *almanac, const Way *way)
{
    if (way->stage == STAGE_ROOM) {
        return room_sign(almanac, way);
    }
    if (way->stage == STAGE_FLOOR) {
        return floor_sign(journey, almanac, way);
    }
    if (way->stage == STAGE_LANDING) {
        return sign(journey->here.stage == STAGE_LIFT ? GATE_LIFT : GATE_DOOR, "The way out",
                    "There is no coming back.", "The fallen return");
    }
    if (journey_is_in_bank(journey)) {
        return sign(GATE_LIFT, "The lift", "To the other floors. There is no coming back.", "");
    }
    Gate gate = way->stage == STAGE_KING
                    ? sign(GATE_DOOR, "The King", "Spend what you have.",
                           journey->venture == VENTURE_ENDLESS ? "The next castle" : "The crown")
                    : sign(GATE_CHEST, "The Bank", "Jump in, for harder rooms to the wing's end.",
                           "Far more gold");
    gate.rating = GATE_RATING_LIMIT;
    return gate;
}

void signpost_place(const Journey *journey, char *text, size_t size)
{
    const int depth = journey->depth;
    const StageKind stage = journey->here.stage;
    if (stage == STAGE_KING || stage == STAGE_WON) {
        text_copy(text, size, "The throne room");
    } else if (journey_is_in_bank(journey)) {
        text_format(text, size, "The Bank · %s",
                    stage == STAGE_LIFT ? "lobby" : FLOOR_TITLES[journey->here.floor]);
    } else if (depth == 0) {
        text_copy(text, size, "The castle's foot");
    } else if (journey_is_between_wings(journey)) {
        text_format(text, size, "The end of wing %d", depth / WING_ROOMS);
    } else {
        text_format(text, size, "Wing %d · %s %d of %d", (depth - 1) / WING_ROOMS + 1,
                    stage == STAGE_LANDING ? "after room" : "room", (depth - 1) % WING_ROOMS + 1,
                    WING_ROOMS);
    }
}
