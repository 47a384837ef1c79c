#include "app/story/telling.h"

#include "app/play/play_screen.h"

const Story *app_story(App *app)
{
    if (!app->has_read_story) {
        Error err;
        Warnings warnings = {0};
        app->has_read_story = true;
        app->story = story_load(path_join(app->data_folder.text, "assets/story/story.json").text,
                                &warnings, &err);
        if (app->story == NULL || warnings.count > 0) {
            toasts_warn(&app->toasts, app->story == NULL ? err.text : warnings.items[0].text);
        }
    }
    return app->story;
}

const StoryScene *scene_untold(App *app, const char *name)
{
    return app->profile.settings.story && !progress_has_seen(&app->profile.progress, name)
               ? story_scene(app_story(app), name)
               : NULL;
}

void scene_mark_told(App *app, const StoryScene *scene, bool is_busy)
{
    if (!progress_see(&app->profile.progress, scene->name)) {
        return;
    }
    if (is_busy) {
        profile_save_progress_later(&app->profile);
    } else {
        profile_save_progress(&app->profile);
    }
}

const char *story_chapter(const App *app, const PlayScreen *screen)
{
    const Game *game = screen->game;
    if (game->mode == &EXPEDITION_MODE) {
        return game->expedition != NULL ? "expedition" : NULL;
    }
    const int place = game->play.match != NULL ? play_screen_place(app, screen) : -1;
    return place >= 0 ? app->campaign.sets[place]->id : NULL;
}
