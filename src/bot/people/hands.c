#include "bot/people/hands.h"

#include "bot/people/aim_assist.h"
#include "bot/people/slips.h"
#include "bot/threat.h"

enum { KEY_DIRECTIONS = 8, LAPSE_TICKS = 6 }; /* a chance that is shut for longer is a new one */

/* To within a hundredth, for 1 or more, and the same on every machine. */
static double log_two(double value)
{
    int whole = 0;
    while (value >= 2) {
        value /= 2;
        whole++;
    }
    return whole + (value - 1) * (1.346 - 0.346 * (value - 1));
}

/* A shot is pointed at a body. A blade need only be turned until its arc covers that. */
static double widths_to(const BotContext *ctx, Actor target)
{
    const Vec2 from = ctx->state->hands.mark_at;
    const Shape body = world_shape_of(ctx->world, target);
    if (weapon_is_ranged(ctx->weapon)) {
        return vec2_distance(from, body.centre) / (2 * shape_bound(&body));
    }
    const Vec2 at = ctx->hero->at;
    const double turn = vec2_distance(vec2_towards(at, from), vec2_towards(at, body.centre));
    return turn / (2 * real_max(ctx->weapon->arc_degrees, 1) * PI / 180);
}

static int aiming_ticks(const BotContext *ctx, Actor target)
{
    const Person *person = &ctx->memory->sloppiness.person;
    return slip_ticks_of_ms(person->aim_ms +
                            person->aim_ms_per_bit * log_two(1 + widths_to(ctx, target)));
}

/* The first target is aimed at beforehand, and one that is next in the orders since the last. */
static void follow_target(const BotContext *ctx)
{
    PersonHands *hands = &ctx->state->hands;
    const Actor target = ctx->state->target;
    if (!world_has(ctx->world, target)) {
        return;
    }
    if (!actor_same(target, hands->mark)) {
        const int since = ctx->state->out_of_orders ? ctx->tick : ctx->hero->attack_tick;
        const bool is_first = ctx->state->attacks == 0 &&
                              (hands->mark.kind == ACTOR_NONE || !ctx->state->out_of_orders);
        hands->aimed_tick = is_first ? 0 : since + aiming_ticks(ctx, target);
        hands->mark = target;
    }
    hands->mark_at = actor_at(ctx->world, target);
}

/* A blow on setting off has had its error already, and a button may be held through a reload. */
static int lateness_ticks(const BotContext *ctx)
{
    const bool is_timed = ctx->tick == ctx->state->start_tick ||
                          (ctx->weapon->repeats && ctx->tick == ctx->hero->ready_tick);
    return is_timed ? 0 : slip_strike_ticks(ctx);
}

bool hands_take_chance(const BotContext *ctx, Actor target)
{
    if (!ctx->memory->sloppiness.is_person) {
        return true;
    }
    PersonHands *hands = &ctx->state->hands;
    follow_target(ctx);
    const bool is_marked = actor_same(target, hands->mark);
    Chance *chance = is_marked ? &hands->sought : &hands->sudden;
    if (!actor_same(chance->target, target) || ctx->tick > chance->open_tick + LAPSE_TICKS) {
        /* Cover that is in the way was seen long before. */
        const bool is_foreseen = is_marked || target.kind == ACTOR_PROP;
        const int ticks = is_foreseen ? 0 : aiming_ticks(ctx, target);
        chance->target = target;
        chance->due_tick = ctx->tick + int_max(ticks, lateness_ticks(ctx));
    }
    chance->open_tick = ctx->tick;
    return ctx->tick >= chance->due_tick && (!is_marked || ctx->tick >= hands->aimed_tick);
}

static Vec2 aim_of_attack(const BotContext *ctx, Vec2 aim)
{
    const Vec2 at = ctx->hero->at;
    const double degrees = slip_aim_degrees(ctx);
    if (degrees != 0) {
        aim = vec2_add(at, vec2_rotate(vec2_sub(aim, at), vec2_from_degrees(degrees)));
    }
    return ctx->memory->sloppiness.person.has_assist
               ? aim_assist(ctx->true_world, ctx->seat, vec2_towards(at, aim))
               : aim;
}

/* Fire and spikes are no surprise, so nobody holds a key down into them. */
static bool is_safe_heading(const BotContext *ctx, Vec2 heading)
{
    return floor_danger(ctx, vec2_scale(heading, ctx->stride), 0) == 0;
}

static Vec2 nearest_key_heading(const BotContext *ctx, Vec2 wanted)
{
    static const Vec2 KEYS[KEY_DIRECTIONS] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                              {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    Vec2 best = wanted;
    double most = -INFINITY;
    for (int i = 0; i < KEY_DIRECTIONS; i++) {
        const Vec2 heading = vec2_unit(KEYS[i]);
        const double alignment = vec2_dot(heading, wanted);
        if (alignment > 0.5) {
            const double merit = alignment + is_safe_heading(ctx, heading);
            best = merit > most ? heading : best;
            most = real_max(most, merit);
        }
    }
    return best;
}

static Vec2 step_of(const BotContext *ctx, Vec2 wanted)
{
    const Person *person = &ctx->memory->sloppiness.person;
    PersonHands *hands = &ctx->state->hands;
    if (person->hold_ticks == 0 && !person->has_keys) {
        return wanted;
    }
    const bool is_held = !vec2_is_zero(hands->heading) &&
                         ctx->tick < hands->heading_tick + person->hold_ticks &&
                         is_safe_heading(ctx, hands->heading);
    if (!is_held) {
        Vec2 heading = vec2(0, 0);
        if (vec2_length(wanted) >= CRAWL * ctx->stride) {
            heading = vec2_unit(wanted);
            heading = person->has_keys ? nearest_key_heading(ctx, heading) : heading;
        }
        if (vec2_dot(heading, hands->heading) < 0.99) {
            hands->heading_tick = ctx->tick;
        }
        hands->heading = heading;
    }
    return vec2_scale(hands->heading, ctx->stride);
}

Intent hands_carry_out(const BotContext *ctx, Intent intent)
{
    PersonHands *hands = &ctx->state->hands;
    follow_target(ctx);
    if ((intent.buttons & (button_bit(BUTTON_ATTACK) | button_bit(BUTTON_HEAVY))) != 0) {
        const bool was_sudden = hands->sudden.open_tick == ctx->tick;
        hands->mark = was_sudden ? hands->sudden.target : hands->mark;
        hands->mark_at = intent.aim;
        hands->sought = hands->sudden = (Chance){0};
        intent.aim = aim_of_attack(ctx, intent.aim);
        ctx->state->attacks++;
    }
    /* There is all the time in the world to take one's place. */
    if (ctx->state->start_tick != 0 || ctx->state->activity == ACTIVITY_DODGING) {
        intent.step = step_of(ctx, intent.step);
    }
    return intent;
}

double hands_arrival_range(const BotContext *ctx, double bot_range)
{
    return real_max(bot_range, ctx->memory->sloppiness.person.hold_ticks * ctx->stride / 2);
}
