/* A siege that never ends: four heroes run and fight among hundreds, and nothing dies or breaks, so
 * that every tick is timed with the whole garrison active and all the props in the room. */
#include "base/memory.h"
#include "base/random.h"
#include "cli/bench/bench.h"
#include "sim/actors/alert.h"

enum { SIDE = 64, HALL = 21, ENEMIES = 500, PROPS = 200, TICKS = 20 * TICKS_PER_SECOND, RUNS = 3 };

static void make_everything_last(Rules *rules)
{
    rules->shield_safe_ticks = TICKS;
    FOR_EACH_HERO (seat) {
        rules->heroes[seat].shield = true;
        rules->heroes[seat].stealth = false;
    }
    for (int i = 0; i < KIND_CAPACITY; i++) {
        rules->enemy_kinds[i].health = 1000;
        rules->prop_kinds[i].health = 1000;
    }
}

/* Nine halls, with two doorways in each wall between them. */
static Tile tile_at(Cell cell)
{
    if (cell.column % (SIDE - 1) == 0 || cell.row % (SIDE - 1) == 0) {
        return TILE_WALL;
    }
    const int across = cell.column % HALL;
    const int down = cell.row % HALL;
    if (across != 0 && down != 0) {
        return TILE_FLOOR;
    }
    return across + down == 5 || across + down == 16 ? TILE_FLOOR : TILE_WALL;
}

static Vec2 take_place(const Room *room, bool *taken, Random *random)
{
    int index = 0;
    while (room->tiles[index] != TILE_FLOOR || taken[index]) {
        index = random_int(random, 0, SIDE * SIDE - 1);
    }
    taken[index] = true;
    return cell_centre(room_cell(room, index));
}

static bool can_last(const Rules *rules, const EnemyProfile *profile)
{
    return profile->weapon_count > 0 && rules->weapons[profile->weapons[0]].charge_speed == 0;
}

static Room *build_castle(const Rules *rules, int enemy_count)
{
    Random random = {1};
    bool taken[SIDE * SIDE] = {0};
    Room *room = NEW(Room, 1);
    *room = (Room){.width = SIDE,
                   .height = SIDE,
                   .tiles = NEW(uint8_t, SIDE * SIDE),
                   .enemies = NEW(EnemySpawn, enemy_count),
                   .props = NEW(PropSpawn, PROPS)};
    for (int i = 0; i < SIDE * SIDE; i++) {
        room->tiles[i] = (uint8_t)tile_at(room_cell(room, i));
    }
    FOR_EACH_HERO (seat) {
        room->starts[seat] = vec2(30.5 + (int)seat, 31.5);
        taken[room_index(room, cell_at(room->starts[seat]))] = true;
    }
    for (int kind = 0; room->prop_count < PROPS; kind = (kind + 1) % rules->prop_kind_count) {
        if (rules->prop_kinds[kind].material != MATERIAL_POWDER) {
            room->props[room->prop_count++] =
                (PropSpawn){kind, .at = take_place(room, taken, &random)};
        }
    }
    for (int kind = 0; room->enemy_count < enemy_count;
         kind = (kind + 1) % rules->gear.first_enemy_kind) {
        if (can_last(rules, &rules->enemy_kinds[kind])) {
            room->enemies[room->enemy_count++] =
                (EnemySpawn){kind, take_place(room, taken, &random), .alert = ALERT_READY};
        }
    }
    return room;
}

static void rouse(World *world)
{
    world_step(world, &(TickInput){0});
    for (int i = 0; i < world->enemy_count; i++) {
        alert_raise(world, i, (Actor){0});
    }
}

static void run_and_fight(TickInput *input, const World *world)
{
    FOR_EACH_HERO (seat) {
        const Vec2 dir = vec2_from_degrees(90.0 * (int)seat + 1.5 * world->tick);
        Command *command = &input->commands[seat];
        command_set_move(command, dir);
        command_set_aim(command, vec2_along(world->heroes[seat].at, dir, 4));
        command->buttons = world->tick % 2 == 0 ? button_bit(BUTTON_ATTACK) : 0;
    }
}

/* The best of a few runs, which are all the same but for what else the machine was doing. */
static double milliseconds_a_tick(const Rules *rules, int enemy_count)
{
    Room *room = build_castle(rules, enemy_count);
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        World *world = world_create(&(WorldDef){rules, room, .party = ALL_HEROES});
        TickInput input = {0};
        const double start = bench_cpu_seconds();
        rouse(world);
        while (world->tick < TICKS) {
            run_and_fight(&input, world);
            world_step(world, &input);
        }
        best = real_min(best, (bench_cpu_seconds() - start) * 1000 / TICKS);
        world_destroy(world);
    }
    room_destroy(room);
    return best;
}

bool bench_garrison(Bench *bench, Error *err)
{
    (void)err;
    Rules *rules = NEW(Rules, 1);
    *rules = bench->mess_hall.book->rules;
    make_everything_last(rules);
    const double many = milliseconds_a_tick(rules, ENEMIES);
    const double few = milliseconds_a_tick(rules, ENEMIES / 10);
    free(rules);
    bench_report(bench, "tick_with_500_enemies_200_props", many, "ms", AT_MOST(2));
    bench_report(bench, "cost_of_ten_times_the_enemies", many / few, "times", AT_MOST(15));
    return true;
}
