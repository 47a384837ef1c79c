/* Plays seeded random commands in every room of tests/rooms and assets/bench, after the room's own
 * script if it has one, and prints a hash of every tick's hash. With --restoring it also checks
 * that a snapshot of any tick, restored into another world with another past, steps to the same
 * hash. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/random.h"
#include "base/text.h"
#include "content/room_file.h"
#include "content/rules_file.h"
#include "content/script.h"
#include "physics/physics.h"
#include "sim/snapshot.h"
#include "support/room.h"

enum { SEEDS = 12, TICKS = 600 };

static Vec2 target_in(const World *world, Random *random)
{
    return world->enemy_count > 0 ? world->enemies[random_int(random, 0, world->enemy_count - 1)].at
                                  : vec2(world->room->width / 2.0, world->room->height / 2.0);
}

static void flail(TickInput *input, const World *world, Random *random)
{
    FOR_EACH_HERO (seat) {
        Command *command = &input->commands[seat];
        if (random_chance(random, 0.08)) {
            const Vec2 target = target_in(world, random);
            const Vec2 swerve = vec2_from_degrees(random_real(random, -80, 80));
            command_set_move(command,
                             vec2_rotate(vec2_towards(world->heroes[seat].at, target), swerve));
            command_set_aim(command, vec2_add(target, swerve));
            command->buttons = (Buttons)random_int(random, 0, (1 << BUTTON_COUNT) - 1);
        }
    }
}

/* Restores the tick before into `twin`, after giving it a step that never happened. */
static bool twin_agrees(World *twin, const Snapshot *before, const TickInput *input, uint64_t hash)
{
    world_step(twin, input);
    snapshot_restore(before, twin);
    world_step(twin, input);
    return world_hash(twin) == hash;
}

static bool play(const WorldDef *def, const Script *script, Random random, bool restoring,
                 Hash *history)
{
    World *world = world_create(def);
    World *twin = world_create(def);
    Snapshot before = {0};
    TickInput input = {0};
    bool agrees = true;
    while (world->tick < TICKS && agrees) {
        flail(&input, world, &random);
        FOR_EACH_HERO (seat) {
            if (script->party != 0) {
                input.commands[seat] = track_command(&script->tracks[seat], world->tick + 1);
            }
        }
        snapshot_take(&before, world);
        world_step(world, &input);
        const uint64_t hash = world_hash(world);
        hash_int(history, (int64_t)hash);
        agrees = !restoring || twin_agrees(twin, &before, &input, hash);
    }
    if (!agrees) {
        printf("%s: a restored world differs at tick %d\n", def->room->name, world->tick);
    }
    snapshot_free(&before);
    world_destroy(twin);
    world_destroy(world);
    return agrees;
}

static bool play_room(const char *path, const Rules *rules, bool restoring, Error *err)
{
    Room *room = room_load(path, rules, NULL, err);
    const WorldDef def = {.rules = rules, .room = room, .party = ALL_HEROES};
    Hash history = hash_start();
    bool ok = room != NULL;
    Path script_path;
    Script script;
    text_format(script_path.text, sizeof script_path.text, "%.*s.script.json",
                (int)(strlen(path) - strlen(".json")), path);
    if (ok && script_load(&script, script_path.text, NULL, &(Error){""})) {
        ok = play(&def, &script, (Random){0}, restoring, &history);
        script_free(&script);
    }
    for (uint64_t seed = 0; seed < SEEDS && ok; seed++) {
        ok = play(&def, &(Script){0}, (Random){seed}, restoring, &history);
    }
    printf("%016" PRIx64 " %s\n", history.value, path_name(path));
    room_destroy(room);
    return ok;
}

static bool play_folder(const char *path, const Rules *rules, bool restoring, Error *err)
{
    Listing listing;
    bool ok = folder_list(path, &listing, err);
    for (int i = 0; i < listing.count && ok; i++) {
        const char *file = listing.paths[i].text;
        if (text_ends_with(file, ".json") && !text_ends_with(file, ".script.json")) {
            ok = play_room(file, rules, restoring, err);
        }
    }
    listing_free(&listing);
    return ok;
}

int main(int argc, char **argv)
{
    const char *root = argv[argc - 1];
    const bool restoring = argc > 2;
    Error err = {""};
    physics_silence_banner();
    Rulebook *book = rulebook_load(path_join(root, "assets/data").text, NULL, &err);
    const bool ok =
        book != NULL &&
        play_folder(path_join(root, "tests/rooms").text, &book->rules, restoring, &err) &&
        play_folder(path_join(root, "assets/bench").text, &book->rules, restoring, &err);
    fputs(err.text, stderr);
    rulebook_destroy(book);
    return ok ? 0 : 1;
}
