#include "solver/propose.h"

#include "bot/keg.h"
#include "solver/second_beat.h"

#define EVERY_ENEMY (~(EnemySet)0)

enum { ASSIGNED_LIMIT = 64, LONGEST_AMBUSH_TICKS = 3 * TICKS_PER_SECOND };
enum { LONGEST_WATCH_TICKS = 6 * TICKS_PER_SECOND }; /* for a sentry to move on */

static const HeroProfile *profile_of(const RoomInfo *info, HeroClass seat)
{
    return &info->problem.rules->heroes[seat];
}

static const Weapon *weapon_of(const RoomInfo *info, HeroClass seat)
{
    return &info->problem.rules->weapons[profile_of(info, seat)->weapon];
}

int propose_safe_gap(Random *random)
{
    return PLAN_NOTCH_TICKS * random_int(random, 2, 3);
}

HeroClass propose_hero(const RoomInfo *info, Random *random)
{
    HeroClass seat = (HeroClass)random_int(random, 0, HERO_COUNT - 1);
    while (!hero_in(info->problem.party, seat)) {
        seat = (HeroClass)random_int(random, 0, HERO_COUNT - 1);
    }
    return seat;
}

HeroClass propose_killer(const RoomInfo *info, int enemy, Random *random)
{
    HeroClass seat = propose_hero(info, random);
    for (int tries = 0; tries < 8 && !room_info_can_take(info, seat, enemy); tries++) {
        seat = propose_hero(info, random);
    }
    return seat;
}

static bool place_of(const RoomInfo *info, const PlanStep *step, Vec2 *point)
{
    if (step->kind == PLAN_WAYPOINT) {
        *point = step->at;
    } else if (step->kind == PLAN_TARGET) {
        *point = world_shape_of(info->world, step->target).centre;
    }
    return step->kind == PLAN_WAYPOINT || step->kind == PLAN_TARGET;
}

Vec2 propose_whereabouts(const RoomInfo *info, const Orders *orders, HeroClass seat, int place)
{
    const bool walks_up = weapon_of(info, seat)->delivery == DELIVERY_SWEEP;
    Vec2 point = orders->has_spot ? orders->spot : info->problem.room->starts[seat];
    for (int i = 0; i < place; i++) {
        if (walks_up || orders->steps[i].kind == PLAN_WAYPOINT) {
            place_of(info, &orders->steps[i], &point);
        }
    }
    return point;
}

static Vec2 spot_beside(const RoomInfo *info, Vec2 victim, Random *random)
{
    Vec2 spot = victim;
    for (int tries = 0; tries < 8; tries++) {
        const Vec2 direction = vec2_from_degrees(45.0 * random_int(random, 0, 7));
        spot = vec2_along(victim, direction, random_real(random, 0.9, 1.35));
        if (survey_at(info->survey, spot)->reachable) {
            break;
        }
    }
    return room_confine(info->problem.room, spot, 0);
}

Vec2 propose_spot(const RoomInfo *info, const Orders *orders, HeroClass seat, Random *random)
{
    Vec2 goal = places_any(&info->floor, random);
    const bool has_goal = orders->step_count > 0 && place_of(info, &orders->steps[0], &goal);
    if (profile_of(info, seat)->stealth && has_goal) {
        return plan_point(spot_beside(info, goal, random));
    }
    const Vec2 threshold = places_near(&info->thresholds, goal, random_int(random, 1, 4), random);
    return random_chance(random, 0.7) ? threshold : places_near(&info->safe, threshold, 12, random);
}

static void add_step(Orders *orders, int *place, PlanStep step)
{
    *place += orders_insert(orders, *place, step);
}

void propose_trick(const RoomInfo *info, Orders *orders, HeroClass seat, int place, Random *random)
{
    const HeroProfile *profile = profile_of(info, seat);
    Vec2 here = propose_whereabouts(info, orders, seat, place);
    if (random_chance(random, place == 0 ? 0.8 : 0.2)) {
        here = places_near(&info->floor, here, info->floor.count / 6 + 1, random);
        add_step(orders, &place, (PlanStep){PLAN_WAYPOINT, .at = here});
    }
    if (random_chance(random, 0.7)) {
        const int tries = random_int(random, 1, info->cover.count / 2 + 1);
        const Vec2 cover = places_near(&info->cover, here, tries, random);
        add_step(orders, &place, (PlanStep){PLAN_WAYPOINT, .at = cover});
    }
    if ((profile->shield || profile->stealth) && place > 0 && random_chance(random, 0.6)) {
        add_step(orders, &place, (PlanStep){.kind = PLAN_RECOVER});
    } else if (random_chance(random, 0.7)) {
        const int ticks = random_int(random, 1, LONGEST_AMBUSH_TICKS);
        add_step(orders, &place, (PlanStep){PLAN_WAIT, .ticks = ticks});
    }
}

static void forget_everywhere(Plan *plan, Actor target)
{
    FOR_EACH_HERO (seat) {
        if (orders_find_target(&plan->orders[seat], target) >= 0) {
            orders_toggle_target(&plan->orders[seat], target);
        }
    }
}

static void leave_to_keg(const RoomInfo *info, Plan *plan, int keg)
{
    const Chain chain = keg_chain(info->world, keg);
    for (int i = 0; i < info->world->enemy_count; i++) {
        const Shape body = world_shape_of(info->world, actor_enemy(i));
        if (keg_chain_reaches(info->world, &chain, &body)) {
            forget_everywhere(plan, actor_enemy(i));
        }
    }
}

/* A pillar falls away from the blast, so the shot has to come from the far side of the victim. */
static Vec2 place_to_topple_from(const RoomInfo *info, Plan *plan, const Prop *pillar,
                                 Random *random)
{
    const World *world = info->world;
    const double height = prop_profile(world, pillar)->height;
    for (int tries = 0; tries < 2 * world->enemy_count; tries++) {
        const int victim = random_int(random, 0, world->enemy_count - 1);
        if (vec2_within(world->enemies[victim].at, pillar->at, height + 0.5)) {
            const Vec2 away = vec2_towards(world->enemies[victim].at, pillar->at);
            forget_everywhere(plan, actor_enemy(victim));
            return vec2_along(pillar->at, away, random_real(random, 1.5, 7));
        }
    }
    return places_any(&info->floor, random);
}

void propose_use_of_prop(const RoomInfo *info, Plan *plan, int prop, Random *random)
{
    const Prop *device = &info->world->props[prop];
    const PropProfile *profile = prop_profile(info->world, device);
    HeroClass seat = propose_hero(info, random);
    for (int tries = 0; tries < 8 && !room_info_can_work(info, seat, prop); tries++) {
        seat = propose_hero(info, random);
    }
    Orders *orders = &plan->orders[seat];
    forget_everywhere(plan, actor_prop(prop));
    if (profile->material == MATERIAL_POWDER) {
        leave_to_keg(info, plan, prop);
    }
    const bool is_aimed = profile->height > 0 && random_chance(random, 0.7);
    const Vec2 from = is_aimed ? place_to_topple_from(info, plan, device, random) : device->at;
    int place = random_chance(random, 0.6) ? 0 : random_int(random, 0, orders->step_count);
    const bool comes_first = place == 0;
    if (is_aimed) {
        add_step(
            orders, &place,
            (PlanStep){PLAN_WAYPOINT, .at = plan_point(room_confine(info->problem.room, from, 0))});
    }
    add_step(orders, &place, (PlanStep){PLAN_TARGET, .target = actor_prop(prop)});
    for (int i = random_int(random, 0, profile->balls); i > 0 && info->threat_count > 0; i--) {
        const Actor enemy =
            actor_enemy(info->threats[random_int(random, 0, info->threat_count - 1)]);
        forget_everywhere(plan, enemy);
        place = orders_find_target(orders, actor_prop(prop)) + 1;
        add_step(orders, &place, (PlanStep){PLAN_TARGET, .target = enemy});
    }
    if (comes_first) {
        orders->has_spot = true;
        orders->spot = propose_spot(info, orders, seat, random);
    }
}

void propose_align_delays(const RoomInfo *info, Plan *plan)
{
    /* Among sentries it matters when the first hero goes. */
    int earliest = info->round_ticks > 0 ? 0 : PLAN_TICK_LIMIT;
    FOR_EACH_HERO (seat) {
        if (hero_in(info->problem.party, seat) && plan->orders[seat].cue.kind == CUE_GO) {
            earliest = int_min(earliest, plan->orders[seat].delay_ticks);
        }
    }
    FOR_EACH_HERO (seat) {
        orders_shift_delay(&plan->orders[seat],
                           plan->orders[seat].cue.kind == CUE_GO ? -earliest : 0);
    }
}

/* The lower, the sooner the enemy must be dealt with. */
static int priority_of(const RoomInfo *info, int index, Random *random)
{
    const World *world = info->world;
    const Enemy *enemy = &world->enemies[index];
    const int distance = (int)vec2_distance(enemy->at, world->room->starts[HERO_WARRIOR]);
    return int_min(enemy_reaction_left(world, enemy), 200) + 4 * distance +
           (room_info_is_threat(info, index) ? 0 : 120) + random_int(random, 0, 80);
}

/* How ill the job suits the hero, with what it has been given already. */
static int cost_of(const RoomInfo *info, const Orders *orders, HeroClass seat, int index)
{
    const World *world = info->world;
    const Enemy *enemy = &world->enemies[index];
    const Weapon *weapon = weapon_of(info, seat);
    const bool is_archer = enemy_bow_slot(world, enemy) >= 0;
    int burden = orders->step_count * weapon->cooldown_ticks;
    for (int i = 0; i < orders->step_count && weapon->burst != NO_WEAPON; i++) {
        const Vec2 other = world->enemies[orders->steps[i].target.index].at;
        burden =
            vec2_within(other, enemy->at, world->rules->weapons[weapon->burst].reach) ? 0 : burden;
    }
    if (profile_of(info, seat)->stealth && orders->step_count == 0) {
        return is_archer ? -30 : 0;
    }
    const Vec2 from = propose_whereabouts(info, orders, seat, orders->step_count);
    const double speed =
        weapon->delivery == DELIVERY_SHOT ? weapon->speed : profile_of(info, seat)->speed;
    return burden + (int)(vec2_distance(from, enemy->at) * TICKS_PER_SECOND / speed) / 2;
}

static void assign(const RoomInfo *info, Plan *plan, int enemy, Random *random)
{
    HeroClass best = propose_killer(info, enemy, random);
    for (int tries = random_int(random, 0, 5); tries > 0; tries--) {
        const HeroClass other = propose_killer(info, enemy, random);
        if (cost_of(info, &plan->orders[other], other, enemy) <
            cost_of(info, &plan->orders[best], best, enemy)) {
            best = other;
        }
    }
    orders_toggle_target(&plan->orders[best], actor_enemy(enemy));
}

static void share_out_enemies(const RoomInfo *info, EnemySet enemies, Plan *plan, Random *random)
{
    const int count = int_min(info->world->enemy_count, ASSIGNED_LIMIT);
    /* Whoever a first beat leaves standing would be met by a party that is regrouping. */
    const bool threats_only = enemies == EVERY_ENEMY && random_chance(random, 0.4);
    int leisure[ASSIGNED_LIMIT];
    int order[ASSIGNED_LIMIT];
    for (int i = 0; i < count; i++) {
        leisure[i] = priority_of(info, i, random);
        int place = i;
        for (; place > 0 && leisure[order[place - 1]] > leisure[i]; place--) {
            order[place] = order[place - 1];
        }
        order[place] = i;
    }
    for (int i = 0; i < count; i++) {
        if ((enemies & enemy_bit(order[i])) != 0 &&
            (!threats_only || room_info_is_threat(info, order[i]))) {
            assign(info, plan, order[i], random);
        }
    }
}

/* A shield with nobody to take can still go in and draw the arrows. */
static void give_bait_a_target(const RoomInfo *info, EnemySet enemies, Orders *orders,
                               Random *random)
{
    if (info->threat_count > 0 && (orders->step_count == 0 || random_chance(random, 0.3))) {
        const int enemy = info->threats[random_int(random, 0, info->threat_count - 1)];
        if ((enemies & enemy_bit(enemy)) != 0 &&
            orders_find_target(orders, actor_enemy(enemy)) < 0) {
            orders_insert(orders, 0, (PlanStep){PLAN_TARGET, .target = actor_enemy(enemy)});
        }
    }
}

/* The ready archer who would see the hidden hero make its first kill, or -1. */
static int witness_of(const RoomInfo *info, const Orders *orders)
{
    const World *world = info->world;
    if (orders->step_count == 0) {
        return -1;
    }
    const int victim = orders->steps[0].target.index;
    const EnemySet watchers = survey_at(info->survey, world->enemies[victim].at)->seen_shut;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (i != victim && (watchers & enemy_bit(i)) != 0 && enemy_bow_slot(world, enemy) >= 0 &&
            enemy_reaction_left(world, enemy) == 0) {
            return i;
        }
    }
    return -1;
}

static void make_patient(const RoomInfo *info, Orders *orders, HeroClass seat, Random *random)
{
    const HeroProfile *profile = profile_of(info, seat);
    const bool recovers = (profile->stealth || profile->shield) && random_chance(random, 0.5);
    for (int place = orders->step_count - 1; place >= 0; place--) {
        if (recovers && place > 0) {
            orders_insert(orders, place, (PlanStep){.kind = PLAN_RECOVER});
        } else if (!recovers && random_chance(random, 0.4)) {
            propose_trick(info, orders, seat, place, random);
        }
    }
}

/* It belongs to the beat of the enemy who stands nearest. */
static bool is_among(const RoomInfo *info, int prop, EnemySet enemies)
{
    const World *world = info->world;
    const Vec2 at = world->props[prop].at;
    int nearest = 0;
    for (int i = 1; i < world->enemy_count; i++) {
        if (vec2_distance(at, world->enemies[i].at) <
            vec2_distance(at, world->enemies[nearest].at)) {
            nearest = i;
        }
    }
    return (enemies & enemy_bit(nearest)) != 0;
}

Plan propose_beat(const RoomInfo *info, EnemySet enemies, Random *random)
{
    Plan plan = {0};
    share_out_enemies(info, enemies, &plan, random);
    const bool patient = random_chance(random, 0.5 / hero_set_size(info->problem.party));
    const bool together = random_chance(random, 0.3);
    const Vec2 meeting = places_any(&info->thresholds, random);
    const bool spaced = random_chance(random, 0.5);
    const bool stab_comes_first = random_chance(random, 0.5);
    const int shield_ticks = stab_comes_first ? propose_safe_gap(random) : 0;
    FOR_EACH_HERO (seat) {
        const HeroProfile *profile = profile_of(info, seat);
        Orders *orders = &plan.orders[seat];
        if (!hero_in(info->problem.party, seat)) {
            continue;
        }
        if (profile->shield) {
            give_bait_a_target(info, enemies, orders, random);
        }
        const Vec2 own = propose_spot(info, orders, seat, random);
        orders_add_point(orders, together && !profile->stealth ? meeting : own);
        const int gap = spaced ? propose_safe_gap(random) : random_int(random, 0, 20);
        if (!(profile->stealth && stab_comes_first)) {
            orders->delay_ticks = shield_ticks + (profile->shield ? 0 : gap);
        }
        const int witness = profile->stealth ? witness_of(info, orders) : -1;
        if (witness >= 0 && hero_set_size(info->problem.party) > 1 && random_chance(random, 0.5)) {
            orders_insert(orders, 0,
                          (PlanStep){PLAN_CUE, .cue = {CUE_ENEMY_FALLS, actor_enemy(witness)}});
        }
        if (patient) {
            make_patient(info, orders, seat, random);
        }
    }
    for (int i = 0; i < info->device_count; i++) {
        if (random_chance(random, real_min(0.6, 1.5 / info->device_count)) &&
            is_among(info, info->devices[i], enemies)) {
            propose_use_of_prop(info, &plan, info->devices[i], random);
        }
    }
    propose_align_delays(info, &plan);
    if (info->round_ticks > 0 && random_chance(random, 0.7)) {
        const int wait = random_int(random, 0, int_min(info->round_ticks, LONGEST_WATCH_TICKS));
        FOR_EACH_HERO_IN (seat, info->problem.party) {
            orders_shift_delay(&plan.orders[seat], wait);
        }
    }
    return plan;
}

Plan propose_plan(const RoomInfo *info, Random *random)
{
    if (info->wing_count == 0 || random_chance(random, 0.65)) {
        return propose_beat(info, EVERY_ENEMY, random);
    }
    const Wing *wing = &info->wings[random_int(random, 0, info->wing_count - 1)];
    RoomInfo rest = *info;
    rest.thresholds = wing->first_thresholds;
    Plan plan = propose_beat(&rest, ~wing->later, random);
    second_beat_propose(info, wing, &plan, random);
    return plan;
}
