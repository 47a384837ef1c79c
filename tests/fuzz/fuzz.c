#include "fuzz/fuzz.h"

#include <stdlib.h>

#include "content/room_file.h"
#include "physics/physics.h"
#include "support/room.h"

static const char *scratch_path(void)
{
    const char *path = getenv("FUZZ_FILE");
    return path != NULL ? path : "fuzzed.json";
}

const char *fuzz_file(const uint8_t *bytes, size_t size)
{
    const bool written = file_write(scratch_path(), bytes, size, &(Error){""});
    assert(written);
    return scratch_path();
}

bool fuzz_accepted(bool loaded, const Error *err)
{
    assert(loaded || strncmp(err->text, scratch_path(), strlen(scratch_path())) == 0);
    return loaded;
}

const Rules *fuzz_rules(void)
{
    static Rulebook *book; /* libFuzzer gives its target no state of its own */
    if (book == NULL) {
        physics_silence_banner();
        book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &(Error){""});
    }
    return &book->rules;
}

const Room *fuzz_room(void)
{
    static Room *room;
    if (room == NULL) {
        room = room_load(SOURCE_DIR "/tests/rooms/gatehouse/1-drawbridge.json", fuzz_rules(), NULL,
                         &(Error){""});
    }
    return room;
}

void fuzz_play(const Room *room, const Script *script, int ticks)
{
    World *world = world_create(&(WorldDef){fuzz_rules(), room, .party = ALL_HEROES});
    for (int i = 0; i < ticks; i++) {
        script_step(script, world);
    }
    world_hash(world);
    world_destroy(world);
}
