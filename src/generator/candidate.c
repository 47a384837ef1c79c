#include "generator/candidate.h"

#include "generator/furnish.h"
#include "generator/lanes.h"
#include "generator/walls.h"

enum {
    BUILDING_TRIES = 200,
    STEP_TICKS = 10,  /* for a hero to walk a tile */
    QUEUE_TICKS = 25, /* that each archer adds to the wait for the next shot */
};

/* The place in `percents` on which a roll of 100 falls, or `count` if it is past them all. */
static int roll_among(const int *percents, int count, Random *random)
{
    int index = 0;
    for (int roll = random_int(random, 0, 99); index < count && roll >= percents[index]; index++) {
        roll -= percents[index];
    }
    return index;
}

static bool never_misses(const Rules *rules, int kind)
{
    const EnemyProfile *profile = &rules->enemy_kinds[kind];
    return profile->weapon_count > 0 &&
           rules->weapons[profile->weapons[0]].delivery == DELIVERY_INSTANT;
}

/* An arrow cannot be dodged, so an archer's badge must leave time to walk to a sure shot at it,
 * after the archers before it. */
static void slow_the_archers(Draft *draft, const CandidateDef *def)
{
    const Rules *rules = def->rules;
    int archers = 0;
    for (int i = 0; i < draft->node_count; i++) {
        Node *node = &draft->nodes[i];
        if (node->kind == NODE_SENTRY || node->enemy == NOBODY ||
            !never_misses(rules, node->enemy)) {
            continue;
        }
        const int needed_ticks = def->tier->grace_ticks + QUEUE_TICKS * archers++ +
                                 STEP_TICKS * lanes_nearest_stand(draft, node->cell).steps;
        while (node->alert < ALERT_ASLEEP && rules->reaction_ticks[node->alert] < needed_ticks) {
            node->alert++;
        }
    }
}

/* Evenly, and never to an archer: a plan stands on each of those falling to one blow. */
static void share_armour(Draft *draft, const CandidateDef *def)
{
    Node *wearers[NODE_CAPACITY];
    int count = 0;
    for (Node *node = draft->nodes; node < draft->nodes + draft->node_count; node++) {
        if (node->enemy != NOBODY && !never_misses(def->rules, node->enemy)) {
            wearers[count++] = node;
        }
    }
    for (int i = 0; i < count; i++) {
        wearers[i]->armour = int_min((def->armour + i) / count, ARMOUR_LIMIT);
    }
}

static void place_enemies(Draft *draft, const CandidateDef *def, Random *random)
{
    Random seeds = {def->garrison_seed};
    Random dice[NODE_KIND_COUNT];
    for (int kind = 0; kind < NODE_KIND_COUNT; kind++) {
        dice[kind].state = random_bits(&seeds);
    }
    for (Node *node = draft->nodes; node < draft->nodes + draft->node_count; node++) {
        const Chances *chances = &def->encounter->chances[node->kind];
        const int index = roll_among(chances->percents, chances->count, &dice[node->kind]);
        draft->counts.nodes[node->kind]++;
        if (index < chances->count) {
            draft->counts.spawns[node->kind][index]++;
            node->enemy = chances->kinds[index];
        }
        node->alert = node->kind == NODE_SENTRY
                          ? ALERT_READY
                          : (AlertLevel)roll_among(def->tier->alert_percents, ALERT_NEVER, random);
    }
}

bool candidate_draw(Draft *draft, const CandidateDef *def, Random *random)
{
    const Tier *tier = def->tier;
    const WallsDef walls = {tier, def->encounter->fittings,
                            .perches_a_sentry = tier->nodes[NODE_SENTRY] > 0 &&
                                                tier->nodes[NODE_PERCH] > 0 &&
                                                random_int(random, 0, 99) < tier->perched_percent};
    int tries = 0;
    while (!walls_build(draft, &walls, random)) {
        if (++tries == BUILDING_TRIES) {
            return false;
        }
    }
    furnish_hall(draft, random);
    if (def->encounter->place == PLACE_BANK) {
        furnish_with_gold(draft, random);
    }
    walls_enclose(draft);
    place_enemies(draft, def, random);
    slow_the_archers(draft, def);
    share_armour(draft, def);
    return true;
}

Draw candidate_drawn_shot(const Draft *draft)
{
    const DrawnShot *shot = &draft->drawn_shot;
    if (shot->node == NOBODY || draft->nodes[shot->node].enemy == NOBODY) {
        return (Draw){.archer = -1};
    }
    const Cell origin = draft_outline(draft).low;
    Draw draw = {.threshold = cell_centre(cell_step(shot->threshold, origin, -1)),
                 .stand = cell_centre(cell_step(shot->stand, origin, -1))};
    for (int i = 0; i < shot->node; i++) {
        draw.archer += draft->nodes[i].enemy != NOBODY;
    }
    return draw;
}
