#include "bot/bot.h"

#include "base/random.h"
#include "bot/consumable.h"
#include "bot/dodge.h"
#include "bot/fight.h"
#include "bot/staging.h"
#include "sim/level/actor_grid.h"

/* A door opened this little before GO is only someone's haste, and does not move the cue. */
enum { HASTE_TICKS = 12 };

/* One hero's own dice: the first for its start, and then one for each attack. */
static Random dice_of(const Turn *turn, int draw)
{
    Random seed = {turn->memory->sloppiness.seed};
    return (Random){random_bits(&seed) + (uint64_t)(draw * HERO_COUNT + (int)turn->seat)};
}

/* A swing at the air starts the breach clock too, but is no reason to charge. */
static bool room_is_disturbed(const Turn *turn)
{
    const World *world = turn->world;
    const Survey *survey = turn->bots->survey;
    for (int i = 0; i < world->enemy_count; i++) {
        if (world->enemies[i].state != ENEMY_IDLE) {
            return true;
        }
    }
    for (int i = 0; i < world->prop_count; i++) {
        if (world->props[i].state != PROP_WHOLE) {
            return true;
        }
    }
    for (int i = 0; i < survey->door_count; i++) {
        if (world_tile(world, survey->doors[i]) != TILE_DOOR) {
            return true;
        }
    }
    return false;
}

static void listen_for_go(const Turn *turn)
{
    const World *world = turn->world;
    int *go_tick = &turn->memory->go_tick;
    if (*go_tick != 0 && *go_tick < turn->tick) {
        return;
    }
    *go_tick = world->go_tick != 0 ? world->go_tick : *go_tick;
    if (world->breach_tick != 0 && (*go_tick == 0 || *go_tick > turn->tick + HASTE_TICKS) &&
        room_is_disturbed(turn)) {
        *go_tick = world->tick;
    }
}

static bool has_set_off(const Turn *turn)
{
    const BotMemory *memory = turn->memory;
    if (turn->mind->start_tick == 0 && memory->go_tick != 0) {
        Random dice = dice_of(turn, 0);
        const int slip = memory->sloppiness.start_ticks;
        const int delay =
            turn->plan->orders[turn->seat].delay_ticks + random_int(&dice, -slip, slip);
        turn->mind->start_tick = turn->tick >= memory->go_tick + delay ? turn->tick : 0;
    }
    return turn->mind->start_tick != 0;
}

static Intent wait_for_go(Turn *turn)
{
    const Intent defence = turn->world->breach_tick != 0 ? fight_back(turn) : (Intent){0};
    return defence.buttons != 0 ? defence : staging_intent(turn);
}

static Intent intent_of(Turn *turn)
{
    if (turn->world->outcome != OUTCOME_RUNNING) {
        return (Intent){0};
    }
    if (turn->hero->life != LIFE_ALIVE) {
        return turn->hero->life == LIFE_DEAD ? fight_haunt(turn) : (Intent){0};
    }
    listen_for_go(turn);
    const Intent intent = has_set_off(turn) ? fight_intent(turn) : wait_for_go(turn);
    /* A blade has to stay where its blow was judged from. */
    if (intent.buttons != 0 && !weapon_is_ranged(turn->weapon)) {
        return intent;
    }
    const Intent dodge = footwork_dodge(turn, intent);
    if (!vec2_within(dodge.step, intent.step, 0) && !vec2_is_zero(dodge.step)) {
        turn->mind->trail.stale_tick = 0;
    }
    return dodge;
}

static Vec2 shaken_aim(const Turn *turn, Vec2 aim)
{
    const double spread = turn->memory->sloppiness.aim_degrees;
    if (spread == 0) {
        return aim;
    }
    Random dice = dice_of(turn, ++turn->mind->attacks);
    const Vec2 twist = vec2_from_degrees(random_real(&dice, -spread, spread));
    return vec2_add(turn->hero->at, vec2_rotate(vec2_sub(aim, turn->hero->at), twist));
}

static void take_stock(const Turn *turn)
{
    Mind *mind = turn->mind;
    /* A player has steered this hero since, so it may be anywhere. */
    if (mind->tick != turn->world->tick) {
        mind->in_place = false;
        mind->trail.stale_tick = 0;
    }
    mind->tick = turn->tick;
    const bool stuck = mind->walking && turn->tick > turn->hero->free_tick &&
                       vec2_length(turn->hero->velocity) < CRAWL * turn->stride;
    mind->stuck_ticks = stuck ? mind->stuck_ticks + 1 : 0;
}

Command bot_command(Bots *bots, BotMemory *memory, const World *world, const Plan *plan,
                    HeroClass seat)
{
    Turn turn = {.bots = bots, .memory = memory, .plan = plan};
    actor_grid_fill(world);
    turn_begin(&turn, world, seat);
    take_stock(&turn);
    const Intent intent = intent_of(&turn);
    Command command = {.buttons = intent.buttons | pouch_buttons(&turn, &intent)};
    turn.mind->walking = !vec2_is_zero(intent.step);
    if (turn.mind->walking) {
        command_set_move(&command, vec2_scale(intent.step, 1 / turn.stride));
    }
    if (!vec2_is_zero(intent.aim)) {
        command_set_aim(&command, intent.buttons != 0 ? shaken_aim(&turn, intent.aim) : intent.aim);
    }
    actor_grid_clear(world);
    return command;
}

bool bots_in_place(const BotMemory *memory, const World *world, HeroSet seats)
{
    FOR_EACH_HERO (seat) {
        if (hero_in(seats, seat) && world->heroes[seat].life == LIFE_ALIVE &&
            !memory->minds[seat].in_place) {
            return false;
        }
    }
    return true;
}

bool bots_have_orders_left(const BotMemory *memory, const World *world, HeroSet seats)
{
    FOR_EACH_HERO (seat) {
        if (hero_in(seats, seat) && world->heroes[seat].life == LIFE_ALIVE &&
            !memory->minds[seat].out_of_orders) {
            return true;
        }
    }
    return false;
}
