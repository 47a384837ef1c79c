/* A room's first frame needs over 50 new pictures. Painted ahead, it needs only words and icons. */
#include "app/rig.h"
#include "gfx/canvas_internal.h"

enum { FEW_PICTURES = 3 };
enum { STAY_FRAMES = 200 }; /* longer than unused scenery is kept */

static void when_staying(Rig *rig)
{
    for (int i = 0; i < STAY_FRAMES; i++) {
        rig_wait(rig, 1);
    }
}

static int pictures_made_on_leaving(Rig *rig, Departure departure)
{
    const Canvas *canvas = rig->app->ui.canvas;
    const int scene = rig_game(rig)->scene;
    rig_match(rig)->world->departure = departure;
    int made = 0;
    for (int i = 0; i < TICKS_PER_SECOND && rig_game(rig)->scene == scene; i++) {
        const int64_t before = canvas->pictures_asked;
        rig_wait(rig, 1);
        made = (int)(canvas->pictures_asked - before);
    }
    assert_int_not_equal(rig_game(rig)->scene, scene);
    return made;
}

static void a_sets_next_room_is_ready_and_so_is_its_first(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "gatehouse", HERO_WARRIOR);
    when_staying(rig);
    assert_in_range(pictures_made_on_leaving(rig, DEPARTURE_EXIT), 0, FEW_PICTURES);
    assert_int_equal(rig_match(rig)->run.room, 1);
    when_staying(rig);
    assert_in_range(pictures_made_on_leaving(rig, DEPARTURE_RESET), 0, FEW_PICTURES);
    assert_int_equal(rig_match(rig)->run.room, 0);
}

static void an_expeditions_next_room_is_ready_once_it_is_generated(void **state)
{
    Rig *rig = *state;
    play_start(rig->app,
               &(GameChoice){MODE_EXPEDITION, .expedition = {EXPEDITION_CASTLE, .seed = 1}});
    for (int waits = 0; rig->app->play->next_rooms.rooms[0].world == NULL; waits++) {
        assert_true(waits < 10000);
        SDL_Delay(20);
        rig_wait(rig, 1);
    }
    when_staying(rig);
    assert_in_range(pictures_made_on_leaving(rig, DEPARTURE_EXIT), 0, FEW_PICTURES);
    assert_int_equal(rig_game(rig)->expedition->run.here.stage, STAGE_ROOM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(a_sets_next_room_is_ready_and_so_is_its_first),
        ON_THE_RIG(an_expeditions_next_room_is_ready_once_it_is_generated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
