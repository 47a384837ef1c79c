#include "expedition/route_text.h"

#include "base/text.h"

const char *const EXPEDITION_TITLES[EXPEDITION_KIND_COUNT] = {"Expedition", "Daily", "Endless"};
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

static Gate room_sign(const ExpeditionTables *tables, const Destination *dest)
{
    static const char *const REWARDS[REWARD_COUNT] = {"", "Heavy purses", "A pedlar's shop", ""};
    const Encounter *encounter = encounters_find(tables->encounters, dest->encounter);
    Gate gate = sign(GATE_DOOR, encounter->title, "",
                     dest->gift != NO_ITEM ? tables->rules->gear.items[dest->gift].title
                                           : REWARDS[dest->reward]);
    gate.item = dest->gift;
    warn_of(&gate, encounter);
    return gate;
}

static Gate floor_sign(const ExpeditionRun *run, const ExpeditionTables *tables,
                       const Destination *dest)
{
    static const char *const REWARDS[FLOOR_COUNT] = {"The blue pass",
                                                     "The way out, and the green pass",
                                                     "A weapon and a charm", "The richest vault"};
    const Floor floor = dest->floor;
    if (expedition_run_has_entered(run, floor)) {
        Gate gate = sign(GATE_LIFT, FLOOR_TITLES[floor], "You have been there.", "");
        gate.shut = true;
        return gate;
    }
    Gate gate =
        sign(GATE_LIFT, FLOOR_TITLES[floor], "No guards, only spikes and fire.", REWARDS[floor]);
    gate.rating = 1;
    if (dest->encounter[0] != '\0') {
        warn_of(&gate, encounters_find(tables->encounters, dest->encounter));
    }
    gate.item = floor < FLOOR_GREEN ? tables->passes[floor + 1] : NO_ITEM;
    gate.pass = tables->passes[floor];
    gate.price = floor == FLOOR_GOLD ? tables->odds.gold_floor_price : 0;
    return gate;
}

Gate route_gate(const ExpeditionRun *run, const ExpeditionTables *tables, const Destination *dest)
{
    if (dest->stage == STAGE_ROOM) {
        return room_sign(tables, dest);
    }
    if (dest->stage == STAGE_FLOOR) {
        return floor_sign(run, tables, dest);
    }
    if (dest->stage == STAGE_LANDING) {
        return sign(run->here.stage == STAGE_LIFT ? GATE_LIFT : GATE_DOOR, "The way out",
                    "There is no coming back.", "The fallen return");
    }
    if (expedition_run_is_in_bank(run)) {
        return sign(GATE_LIFT, "The lift", "To the other floors. There is no coming back.", "");
    }
    Gate gate = dest->stage == STAGE_KING
                    ? sign(GATE_DOOR, "The King", "Spend what you have.",
                           run->kind == EXPEDITION_ENDLESS ? "The next castle" : "The crown")
                    : sign(GATE_CHEST, "The Bank", "Jump in, for harder rooms to the wing's end.",
                           "Far more gold");
    gate.rating = GATE_RATING_LIMIT;
    return gate;
}

void route_place_text(const ExpeditionRun *run, char *text, size_t size)
{
    const int depth = run->depth;
    const StageKind stage = run->here.stage;
    if (stage == STAGE_KING || stage == STAGE_WON) {
        text_copy(text, size, "The throne room");
    } else if (expedition_run_is_in_bank(run)) {
        text_format(text, size, "The Bank · %s",
                    stage == STAGE_LIFT ? "lobby" : FLOOR_TITLES[run->here.floor]);
    } else if (depth == 0) {
        text_copy(text, size, "The castle's foot");
    } else if (expedition_run_is_between_wings(run)) {
        text_format(text, size, "The end of wing %d", depth / WING_ROOMS);
    } else {
        text_format(text, size, "Wing %d · %s %d of %d", (depth - 1) / WING_ROOMS + 1,
                    stage == STAGE_LANDING ? "after room" : "room", (depth - 1) % WING_ROOMS + 1,
                    WING_ROOMS);
    }
}
