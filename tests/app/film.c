/* Films the whole game while bots play a room's known plan: the plan, the count, the breach and
 * what follows. It turns the clock itself, so a busy machine gives the same frames. They go to
 * standard output, as raw 1280x720 bgr0. scripts/readme-picture runs it. */
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/play/play_screen.h"
#include "app/screens.h"
#include "base/memory.h"
#include "bot/plan_file.h"
#include "game/bot_play.h"
#include "physics/physics.h"

enum {
    PLAN_TICKS = TICKS_PER_SECOND,
    AFTERMATH_TICKS = 4 * TICKS_PER_SECOND,
    LONGEST_TICKS = 120 * TICKS_PER_SECOND,
    FRAME_BYTES = 4 * WINDOW_WIDTH * WINDOW_HEIGHT,
};

typedef struct {
    App *app;
    int ticks_a_frame;
    uint8_t *pixels;
} Film;

static bool shoot_frame(const Film *film)
{
    app_frame(film->app, (double)film->ticks_a_frame / TICKS_PER_SECOND);
    return SDL_RenderReadPixels(film->app->window.renderer, NULL, SDL_PIXELFORMAT_XRGB8888,
                                film->pixels, 4 * WINDOW_WIDTH) == 0 &&
           fwrite(film->pixels, FRAME_BYTES, 1, stdout) == 1;
}

static bool shoot(const Film *film, int ticks)
{
    bool is_written = true;
    for (; ticks > 0 && is_written; ticks -= film->ticks_a_frame) {
        is_written = shoot_frame(film);
    }
    return is_written;
}

/* As a player's count that has been held back until now. */
static void count_if_due(Game *game)
{
    const Match *match = game->play.match;
    if (game->held_count.due_tick == 0 && bot_play_count_is_due(match, ALL_HEROES)) {
        game->held_count = (HeldCount){.due_tick = match->world->tick + 1, .caller = HERO_WARRIOR};
    }
}

static bool shoot_breach(const Film *film, const Plan *plan, Error *err)
{
    Game *game = film->app->play->game;
    const Match *match = game->play.match;
    *match_plan(game->play.match) = *plan;
    film->app->locals.players[0].unplugged = true;
    film->app->devices.pointer = vec2(-WINDOW_WIDTH, 0);
    while (!bot_play_count_is_due(match, ALL_HEROES)) {
        app_frame(film->app, 0.25);
    }
    bool is_written = shoot(film, PLAN_TICKS);
    while (is_written && match->world->outcome == OUTCOME_RUNNING &&
           match->world->tick < LONGEST_TICKS) {
        count_if_due(game);
        is_written = shoot_frame(film);
    }
    if (match->world->outcome != OUTCOME_CLEARED) {
        return error_set(err, "the plan did not clear the room");
    }
    return shoot(film, AFTERMATH_TICKS) || error_set(err, "cannot write the frames");
}

static bool film_room(const Film *film, const char *path, Error *err)
{
    KnownPlans known;
    RoomSet *set = room_set_load(path, &film->app->book->rules, NULL, err);
    const bool is_ready = set != NULL && known_plans_load(&known, known_plans_path(path).text,
                                                          set->rooms[0], NULL, err);
    if (is_ready) {
        /* A shaken frame shares no pixel with the last, and a GIF would be three times the size. */
        film->app->profile.settings.shake = false;
        title_screen_open(film->app);
        play_start_set(film->app, set);
        app_frame(film->app, 0);
    }
    room_set_destroy(set);
    return is_ready && shoot_breach(film, &known.plans[0].plan, err);
}

int main(int argc, char **argv)
{
    Error err = {"usage: film ROOM TICKS_A_FRAME"};
    const int ticks_a_frame = argc == 3 ? (int)strtol(argv[2], NULL, 10) : 0;
    physics_silence_banner();
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    SDL_SetHint(SDL_HINT_AUDIODRIVER, "dummy");
    const Film film = {ticks_a_frame > 0 ? app_create(DATA_DIR, &err) : NULL, ticks_a_frame,
                       NEW(uint8_t, FRAME_BYTES)};
    const bool is_filmed = film.app != NULL && film_room(&film, argv[1], &err);
    if (!is_filmed) {
        fprintf(stderr, "film: %s\n", err.text);
    }
    app_destroy(film.app);
    free(film.pixels);
    return is_filmed ? EXIT_SUCCESS : EXIT_FAILURE;
}
