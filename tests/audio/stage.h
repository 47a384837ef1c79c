/* A scripted attempt under the game's own rules, for the audio tests to listen to. */
#ifndef AUDIO_STAGE_H
#define AUDIO_STAGE_H

#include "base/file.h"
#include "content/room_file.h"
#include "content/rules_file.h"
#include "content/script.h"
#include "sim/world.h"
#include "support/check.h"
#include "support/room.h"

typedef struct {
    Rulebook *book;
    Room *room;
    Script script;
    World *world;
} Stage;

static inline void stage_clear(Stage *stage)
{
    world_destroy(stage->world);
    script_free(&stage->script);
    room_destroy(stage->room);
}

/* Loads "<stem>.json" and "<stem>.script.json", from the top of the source. */
static inline void stage_load(Stage *stage, const char *stem)
{
    Error err;
    const Rules *rules = &stage->book->rules;
    stage->room = room_load(path_format(SOURCE_DIR "/%s.json", stem).text, rules, NULL, &err);
    assert_non_null(stage->room);
    const Path script = path_format(SOURCE_DIR "/%s.script.json", stem);
    assert_true(script_load(&stage->script, script.text, NULL, &err));
    stage->world = world_create(&(WorldDef){rules, stage->room, .party = stage->script.party});
}

static inline void stage_change(Stage *stage, const char *stem)
{
    stage_clear(stage);
    stage_load(stage, stem);
}

/* The Mage walks through a door on the left, and a fireball kills six on the right. */
static inline int stage_set_up(void **state)
{
    static Stage stage;
    Error err;
    stage.book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    assert_non_null(stage.book);
    stage_load(&stage, "tests/audio/six");
    *state = &stage;
    return 0;
}

static inline int stage_tear_down(void **state)
{
    Stage *stage = *state;
    stage_clear(stage);
    rulebook_destroy(stage->book);
    return 0;
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, stage_set_up, stage_tear_down)

/* Steps the script's next tick. Returns false once the room is decided. */
static inline bool stage_step(Stage *stage)
{
    if (stage->world->outcome != OUTCOME_RUNNING) {
        return false;
    }
    assert_true(stage->world->tick < 60 * TICKS_PER_SECOND);
    script_step(&stage->script, stage->world);
    return true;
}

/* Makes this the only event of the last step. */
static inline void stage_event(Stage *stage, Event event)
{
    stage->world->events.count = 0;
    event_list_add(&stage->world->events, &event);
}

#endif
