#include "sim/claim.h"

#include "base/memory.h"
#include "sim/combat/damage.h"
#include "sim/signals.h"

void claim_list_add(ClaimList *list, const Claim *claim)
{
    APPEND(list->items, list->count, list->capacity) = *claim;
}

static void actor_wire(Wire *wire, Actor *actor)
{
    int code = actor->index * ACTOR_KIND_COUNT + (int)actor->kind;
    wire_int(wire, &code, 0, PROP_CAPACITY * ACTOR_KIND_COUNT - 1);
    *actor = (Actor){(ActorKind)(code % ACTOR_KIND_COUNT), code / ACTOR_KIND_COUNT};
}

/* Two bytes cover the largest room, and half as much again on each side. */
static void coordinate_wire(Wire *wire, double *coordinate)
{
    enum { STEPS = 128, LOW = -ROOM_SIDE_LIMIT / 2 * STEPS, HIGH = LOW + 0xffff };
    int steps = real_round(real_clamp(*coordinate * STEPS, LOW, HIGH));
    wire_int(wire, &steps, LOW, HIGH);
    *coordinate = (double)steps / STEPS;
}

void point_wire(Wire *wire, Vec2 *point)
{
    coordinate_wire(wire, &point->x);
    coordinate_wire(wire, &point->y);
}

static bool is_of_an_attack(const Claim *claim)
{
    return claim->kind == CLAIM_HIT || claim->kind == CLAIM_KILL;
}

void claim_wire(Wire *wire, Claim *claim)
{
    enum { SEATS = SEAT_HOST + 1, OLDEST = 0xffff };
    int code = (int)claim->kind * SEATS + (int)claim->stamp.seat;
    wire_int(wire, &code, 0, CLAIM_KIND_COUNT * SEATS - 1);
    claim->kind = (ClaimKind)(code / SEATS);
    claim->stamp.seat = (HeroClass)(code % SEATS);
    if (is_of_an_attack(claim) || claim->kind == CLAIM_MARK) {
        wire_int(wire, &claim->enemy, 0, ENEMY_CAPACITY - 1);
    }
    if (is_of_an_attack(claim) || claim->kind == CLAIM_SPOT) {
        point_wire(wire, &claim->at);
    }
    if (is_of_an_attack(claim)) {
        int age = int_clamp(claim->stamp.tick - claim->attack.tick, 0, OLDEST);
        wire_int(wire, &age, 0, OLDEST);
        claim->attack.tick = claim->stamp.tick - age;
        actor_wire(wire, &claim->attack.owner);
        wire_int(wire, &claim->weapon, 0, WEAPON_CAPACITY - 1);
    }
    if (claim->kind == CLAIM_COUNTDOWN) {
        wire_int(wire, &claim->ticks, 1, UINT16_MAX);
    }
}

Claim claim_rounded(Claim claim)
{
    uint8_t bytes[CLAIM_WIRE_LIMIT];
    claim_wire(&(Wire){.out = bytes, .size = sizeof bytes}, &claim);
    return claim;
}

/* A seat speaks of its own hero's attacks and of a sapper's that reached it, and the host of any.
 */
static bool attack_fits(const World *world, const Claim *claim)
{
    const Actor owner = claim->attack.owner;
    const bool is_own = actor_same(owner, actor_hero(claim->stamp.seat));
    const bool may_kill =
        claim->stamp.seat == SEAT_HOST || actor_same(owner, actor_enemy(claim->enemy));
    return (is_own || (claim->kind == CLAIM_KILL && may_kill)) &&
           (owner.kind == ACTOR_NONE ? claim->stamp.seat == SEAT_HOST : world_has(world, owner)) &&
           claim->weapon < world->rules->weapon_count && claim->enemy < world->enemy_count &&
           enemy_is_alive(&world->enemies[claim->enemy]);
}

static bool fits(const World *world, const Claim *claim)
{
    if (is_of_an_attack(claim)) {
        return attack_fits(world, claim);
    }
    return world_has(world, actor_hero(claim->stamp.seat)) &&
           (claim->kind != CLAIM_MARK || claim->enemy < world->enemy_count);
}

static ClaimPhase phase_of(const World *world, const Claim *claim)
{
    if (!is_of_an_attack(claim)) {
        return CLAIMS_FIRST;
    }
    const bool is_a_blow = claim->attack.owner.kind == ACTOR_HERO &&
                           claim->attack.tick == world->tick &&
                           weapon_is_melee(&world->rules->weapons[claim->weapon]);
    return is_a_blow ? CLAIMS_AFTER_BLOWS : CLAIMS_LAST;
}

void claims_apply(World *world, const Claim *claims, int count, ClaimPhase phase)
{
    for (int i = 0; i < count; i++) {
        const Claim *claim = &claims[i];
        if (fits(world, claim) && phase_of(world, claim) == phase) {
            (is_of_an_attack(claim) ? damage_apply_claim : signal_apply_claim)(world, claim);
        }
    }
}
