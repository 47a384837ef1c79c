#include "app/play/game_choice.h"

#include "app/play/expedition_pages.h"
#include "app/play/play_screen.h"

void game_choice_course(const App *app, const GameChoice *choice, Course *course)
{
    if (choice->mode == MODE_SPEEDRUN && choice->scope == SCOPE_CASTLE) {
        course_of_castle(course, &app->campaign);
    } else if (choice->mode == MODE_SET || choice->scope == SCOPE_SET) {
        course_of_set(course, choice->set);
    } else {
        course_of_room(course, choice->set, choice->room);
    }
}

static bool start_course(App *app, PlayScreen *screen, const GameChoice *choice)
{
    const bool is_foreign = choice->mode == MODE_PRACTICE && choice->replay != NULL;
    const bool is_training = choice->mode == MODE_SET && app->campaign.first_set > 0 &&
                             choice->set == app->campaign.sets[0];
    Course course;
    game_choice_course(app, choice, &course);
    return game_start(screen->game,
                      (AttemptDef){is_foreign ? choice->replay->book : app->book, &course,
                                   choice->mode, .nested = choice->nested,
                                   .run.room_checkpoints = is_training, .party = ALL_HEROES,
                                   .idle_bots = is_training, choice->ghost, choice->known_plan,
                                   choice->in_place});
}

void play_screen_switch(App *app, PlayScreen *screen, const GameChoice *choice)
{
    if (!choice->nested) {
        screen->race.rival = choice->mode == MODE_SPEEDRUN ? choice->replay : NULL;
    }
    if (choice->mode == MODE_PRACTICE) {
        practice_tools_open(app, screen, choice);
    }
    const bool started = choice->mode == MODE_EXPEDITION
                             ? game_set_out(screen->game, &choice->expedition)
                             : start_course(app, screen, choice);
    if (started && choice->resume != NULL) {
        practice_resume(screen->game, choice->resume);
    }
    if (started) {
        app_close_above(app, screen);
        play_screen_follow(app, screen);
    }
}

static void suggest(App *app, const GameChoice *choice)
{
    Phrase what = phrase_of_expedition(choice->expedition.kind, choice->expedition.seed);
    if (choice->mode != MODE_EXPEDITION) {
        Course course;
        game_choice_course(app, choice, &course);
        what = phrase("%s%s",
                      choice->mode == MODE_SPEEDRUN   ? "a speedrun of "
                      : choice->mode == MODE_PRACTICE ? "practice in "
                                                      : "",
                      phrase_isolated(course.name).text);
    }
    party_say(net_driver_party(app->play->party.net), phrase("How about %s?", what.text).text);
    app_close_above(app, app->play);
}

void play_start(App *app, const GameChoice *choice)
{
    if (!play_is_online(app) && !choice->nested) {
        play_screen_open(app, local_driver_create(app->seconds));
    }
    if (game_leads(app->play->game)) {
        play_screen_switch(app, app->play, choice);
    } else {
        suggest(app, choice);
    }
}

void play_start_set(App *app, const RoomSet *set)
{
    play_start(app, &(GameChoice){MODE_SET, .set = set});
}

bool play_is_online(const App *app)
{
    return app->play != NULL && app->play->party.net != NULL;
}

bool play_can_wait(const App *app)
{
    const Game *game = app->play != NULL ? app->play->game : NULL;
    return game == NULL ||
           (!game_is_online(game) && (game->mode != &EXPEDITION_MODE || game_is_over(game)));
}

bool play_is_solo(const App *app)
{
    return app->locals.count == 1 && !play_is_online(app);
}

int play_player_count(const App *app)
{
    return play_is_online(app) ? hero_set_size(play_screen_humans(app, app->play))
                               : app->locals.count;
}

Crew play_crew(const App *app)
{
    return crew_of(play_player_count(app));
}
