#include "app/play/next_rooms.h"

enum { PICTURES_A_FRAME = 1 };
enum { REFRESH_FRAMES = 60 }; /* well within the time that the canvas keeps what goes unused */

/* Way 0 is on through the exit, and way 1 is back after a wipe. */
static const Room *room_of_course(const Play *play, int way)
{
    const Run *run = &play->match->run;
    const RoomSet *set = play->match->def.set;
    const Course *course = &play->bundle->course;
    if (way > 0) {
        return way == 1 && run->room > 0 && !run->room_checkpoints ? set->rooms[0] : NULL;
    }
    if (run->room + 1 < set->count) {
        return set->rooms[run->room + 1];
    }
    return play->def.set + 1 < course->set_count ? course->sets[play->def.set + 1].rooms[0] : NULL;
}

static bool find_room(NextRoom *next, const Game *game, int way)
{
    const MatchDef *def = &game->play.match->def;
    WorldDef world = {.rules = &def->book->rules, .party = def->party};
    if (game->mode == &EXPEDITION_MODE && game->expedition != NULL) {
        next->set = expedition_peek(game->expedition, way);
        world.rules = game->expedition->tables->rules;
        world.room = next->set != NULL ? next->set->rooms[0] : NULL;
    } else if (game->mode == &SET_MODE || game->mode == &SPEEDRUN_MODE) {
        world.room = room_of_course(&game->play, way);
    }
    if (world.room != NULL) {
        next->world = world_create(&world);
        next->view = view_create();
        view_enter(next->view, next->world);
    }
    return world.room != NULL;
}

static void paint(NextRoom *next, Canvas *canvas, const GameView *game_view, int picture_limit)
{
    canvas_begin_unseen(canvas, picture_limit);
    ViewDef def = game_view->view_def;
    def.watcher = (Actor){0}; /* It is an enemy of the present room. */
    view_draw(next->view, canvas, next->world, &def);
    next->is_painted = canvas_end_unseen(canvas);
}

void next_rooms_paint(NextRooms *next, App *app, const Game *game, const GameView *game_view)
{
    if (next->scene != game->scene) {
        next_rooms_clear(next);
        next->scene = game->scene;
    }
    /* A scene's first frame has enough to do, and a fight must not stutter. */
    bool has_time = next->frames++ > 0 && !world_is_breaching(game->play.match->world);
    for (int way = 0; way < GATE_CAPACITY; way++) {
        NextRoom *room = &next->rooms[way];
        if (room->world == NULL) {
            has_time = has_time && !find_room(room, game, way);
        } else if (has_time && !room->is_painted) {
            paint(room, app->ui.canvas, game_view, PICTURES_A_FRAME);
            has_time = false;
        } else if (next->frames % REFRESH_FRAMES == way) {
            paint(room, app->ui.canvas, game_view, 0);
        }
    }
}

void next_rooms_clear(NextRooms *next)
{
    for (int way = 0; way < GATE_CAPACITY; way++) {
        view_destroy(next->rooms[way].view);
        world_destroy(next->rooms[way].world);
        room_set_destroy(next->rooms[way].set);
    }
    *next = (NextRooms){0};
}
