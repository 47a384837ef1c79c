#include "app/menus/set_standing.h"

#include "game/game.h"
#include "render/theme.h"

int set_place(const App *app, const RoomSet *set)
{
    const int place = campaign_find(&app->campaign, set->id);
    return place >= 0 && app->campaign.sets[place] == set ? place : -1;
}

bool set_has_stars(const App *app, const RoomSet *set)
{
    return set_place(app, set) >= app->campaign.first_set;
}

bool set_is_open(const App *app, const RoomSet *set)
{
    const int place = set_place(app, set);
    return place < 0 || progress_is_open(&app->profile.progress, &app->campaign, place);
}

int set_rooms_reached(const App *app, const RoomSet *set)
{
    const Progress *progress = &app->profile.progress;
    if (!set_has_stars(app, set) || progress_stars(progress, set->id) > 0) {
        return set->count;
    }
    return int_clamp(progress_of(progress, set->id).rooms_reached, set_is_open(app, set),
                     set->count);
}

Phrase set_unlock_words(const App *app, int place)
{
    const Campaign *campaign = &app->campaign;
    return campaign_is_master(campaign, place)
               ? phrase("Earn %d stars", campaign_stars_to_open(campaign, place))
               : phrase("Clear the %s", campaign->sets[place - 1]->name);
}

Category settings_category(const App *app, const Course *course, Crew crew)
{
    const Settings *settings = &app->profile.settings;
    Category category = category_of(course, app->book);
    category.crew = crew;
    category.game_speed = crew == CREW_TAKES ? 100 : settings->game_speed;
    category.room_checkpoints = course->scope != SCOPE_ROOM && settings->room_checkpoints;
    return category;
}

int course_best_ticks(const App *app, const Course *course, Crew crew)
{
    const Category category = settings_category(app, course, crew);
    Record record;
    record_find(&record, &category, course->room_count,
                profile_path(&app->profile, RECORDS_FOLDER).text, IGNORE_ERROR);
    return record_best_ticks(&record);
}

int set_best_ticks(const App *app, const RoomSet *set, Crew crew)
{
    Course course;
    course_of_set(&course, set);
    return course_best_ticks(app, &course, crew);
}

Phrase set_emblem(const App *app, const RoomSet *set)
{
    static const char *const MASTERS[] = {"battlements", "undercroft", "belfry", "treasury",
                                          "keep"};
    const int master = set_place(app, set) - campaign_first_master(&app->campaign);
    return phrase("station_%s", master >= 0 && master < COUNT_OF(MASTERS)
                                    ? MASTERS[master]
                                    : theme_find(set->rooms[0]->theme)->name);
}
