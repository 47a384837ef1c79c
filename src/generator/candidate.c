#include "generator/candidate.h"

#include "generator/furnish.h"
#include "generator/masonry.h"

enum { BUILDING_TRIES = 200 };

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

/* An arrow cannot be dodged, so an archer's badge must leave the party time to get to it. */
static AlertLevel fair_alert(const Draft *draft, const Node *node, AlertLevel drawn)
{
    const double distance = draft_distance_to_door(draft, node->cell);
    if (node->kind == NODE_CHAMBER || distance > 11) {
        return ALERT_ASLEEP;
    }
    return distance > 6 && drawn < ALERT_UNAWARE ? ALERT_UNAWARE : drawn;
}

static void man(const Draft *draft, Node *node, const Brief *brief, Random *random)
{
    const Chances *chances = &brief->encounter->chances[node->kind];
    const int index = roll_among(chances->percents, chances->count, random);
    node->enemy = index < chances->count ? chances->kinds[index] : NOBODY;
    node->alert = (AlertLevel)roll_among(brief->tier->alert_percents, ALERT_NEVER, random);
    if (node->kind == NODE_SENTRY) {
        node->alert = ALERT_READY;
    } else if (node->enemy != NOBODY && never_misses(brief->rules, node->enemy)) {
        node->alert = fair_alert(draft, node, node->alert);
    }
}

bool candidate_draw(Draft *draft, const Brief *brief, Random *random)
{
    int tries = 0;
    while (!masonry_build(draft, brief->tier, brief->encounter->fittings, random)) {
        if (++tries == BUILDING_TRIES) {
            return false;
        }
    }
    furnish_hall(draft, random);
    if (brief->encounter->place == PLACE_BANK) {
        furnish_with_gold(draft, random);
    }
    masonry_enclose(draft);
    for (int i = 0; i < draft->node_count; i++) {
        man(draft, &draft->nodes[i], brief, random);
    }
    return true;
}
