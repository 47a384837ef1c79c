#include "bot/people/slips.h"

#include "base/random.h"
#include "bot/walk.h"

typedef enum {
    SLIP_SIGHT,
    SLIP_CUE,
    SLIP_WAIT,
    SLIP_PLACE,
    SLIP_STRIKE,
    SLIP_AIM,
    SLIP_COUNT
} Slip;

static const Person *person_of(const BotContext *ctx)
{
    return &ctx->memory->sloppiness.person;
}

static Random random_for(const BotContext *ctx, Slip slip, int number)
{
    Random seed = {ctx->memory->sloppiness.seed};
    const int place = ((number + 1) * SLIP_COUNT + (int)slip) * HERO_COUNT + (int)ctx->seat;
    return (Random){random_bits(&seed) + (uint64_t)place};
}

/* A sum of even draws, as the C library's logarithm differs between machines. */
static double normal(Random random, double deviation)
{
    enum { DRAWS = 3 };
    double sum = 0;
    for (int i = 0; i < DRAWS; i++) {
        sum += random_real(&random, -1, 1);
    }
    return sum * deviation;
}

int slip_ticks_of_ms(double ms)
{
    return real_round(ms * TICKS_PER_SECOND / 1000);
}

static int reaction_ticks(const Person *person, Random random)
{
    return slip_ticks_of_ms(person->reaction_ms + normal(random, person->reaction_error_ms));
}

int slip_reaction_ticks(const BotContext *ctx)
{
    return reaction_ticks(person_of(ctx), random_for(ctx, SLIP_SIGHT, ctx->state->attacks));
}

int slip_wait_ticks(const BotContext *ctx, int step, int ticks)
{
    return real_round(normal(random_for(ctx, SLIP_WAIT, step), person_of(ctx)->wait_error * ticks));
}

/* A count can be anticipated. Any other cue takes a reaction, which a delay may cover. */
int slip_cue_ticks(const BotContext *ctx, int step, bool is_counted, int delay_ticks)
{
    const Person *person = person_of(ctx);
    const Random random = random_for(ctx, SLIP_CUE, step);
    const int wait = slip_wait_ticks(ctx, step, delay_ticks);
    if (is_counted) {
        const int ticks = slip_ticks_of_ms(normal(random, person->go_error_ms)) + wait;
        return int_max(ticks, -delay_ticks - PERSON_EARLIEST_TICKS);
    }
    const int reaction = reaction_ticks(person, random);
    const int unsteadiness = reaction - slip_ticks_of_ms(person->reaction_ms);
    return int_max(reaction - delay_ticks, unsteadiness + wait);
}

Vec2 slip_place(const BotContext *ctx, int step, Vec2 point)
{
    if (person_of(ctx)->off_place == 0) {
        return point;
    }
    Random random = random_for(ctx, SLIP_PLACE, step);
    const Vec2 direction = vec2_from_degrees(random_real(&random, 0, 360));
    const Vec2 place =
        vec2_along(point, direction, random_real(&random, 0, person_of(ctx)->off_place));
    const Tile edge = world_tile(ctx->world, cell_at(vec2_along(place, direction, ctx->radius)));
    return (TILE_BIT(edge) & (TILES_BARRED | TILE_BIT(TILE_SPIKES))) != 0 ? point : place;
}

int slip_strike_ticks(const BotContext *ctx)
{
    const Random random = random_for(ctx, SLIP_STRIKE, ctx->state->attacks);
    return slip_ticks_of_ms(fabs(normal(random, person_of(ctx)->strike_error_ms)));
}

double slip_aim_degrees(const BotContext *ctx)
{
    return normal(random_for(ctx, SLIP_AIM, ctx->state->attacks),
                  person_of(ctx)->aim_error_degrees);
}
