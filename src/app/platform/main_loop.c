/* Runs frames by the clock, and sleeps between them. */
#include <SDL.h>

#include "app/app.h"
#include "base/wall_clock.h"
#include "game/drivers/keep_alive.h"

void app_run(App *app)
{
    double last = wall_seconds();
    double due = last;
    while (!app->quitting && app->screen_count > 0) {
        const double now = wall_seconds();
        app_frame(app, now - last);
        last = now;
        const bool warming = app->mood.pace != PACE_BREACH && audio_warm(app->audio);

        /* Counting from when the frame was due keeps the rate exact though sleeps are not. */
        const double frame = window_frame_seconds(&app->window, &app->profile.settings);
        due = real_max(due + frame, now + frame / 2);
        SDL_Delay((Uint32)(real_max(due - wall_seconds(), 0) * 1000));
        if (app->rest_seconds > frame && !warming) {
            keep_alive_begin(app->keep_alive, app->seconds + wall_seconds() - now);
            SDL_WaitEventTimeout(NULL, (int)((app->rest_seconds - frame) * 1000));
            keep_alive_end(app->keep_alive);
        }
    }
}
