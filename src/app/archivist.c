#include "app/archivist.h"

#include <time.h>

#include "base/memory.h"
#include "base/wall_clock.h"

struct Archivist {
    App *app;
    ArchivistDef def;
    LiveSplit *link;
    Speedrun *run;
    bool paused, told_trouble, told_best;
};

Category archivist_category(const App *app, const Course *course, Crew crew)
{
    const Settings *settings = &app->profile.settings;
    Category category = category_of(course, app->book);
    category.crew = crew;
    category.game_speed = crew == CREW_TAKES ? 100 : settings->game_speed;
    category.room_checkpoints = course->scope != SCOPE_ROOM && settings->room_checkpoints;
    return category;
}

LiveSplit *archivist_call_livesplit(App *app)
{
    const Settings *settings = &app->profile.settings;
    const char *address = settings->livesplit_server;
    Endpoint server;
    Error err;
    if (!settings->livesplit) {
        return NULL;
    }
    if (!endpoint_parse(address[0] != '\0' ? address : "127.0.0.1", LIVESPLIT_PORT, &server,
                        &err)) {
        error_wrap(&err, "LiveSplit's address");
        notices_warn(&app->notices, err.text);
        return NULL;
    }
    return livesplit_create(&server);
}

Archivist *archivist_create(App *app, ArchivistDef def)
{
    Archivist *archivist = NEW(Archivist, 1);
    archivist->app = app;
    archivist->def = def;
    archivist->link = def.course != NULL || def.online ? archivist_call_livesplit(app) : NULL;
    return archivist;
}

void archivist_destroy(Archivist *archivist)
{
    archivist_end_run(archivist);
    livesplit_destroy(archivist->link);
    free(archivist);
}

static void tell_news(Archivist *archivist)
{
    App *app = archivist->app;
    const Speedrun *run = archivist->run;
    if (run->trouble.text[0] != '\0' && !archivist->told_trouble) {
        archivist->told_trouble = true;
        notices_warn(&app->notices, run->trouble.text);
    }
    if (run->is_best && !archivist->told_best) {
        archivist->told_best = true;
        app_log(app, "record %s %d", run->course.id, run->watch.ticks);
        const bool is_news =
            record_best_ticks(&run->before) != 0 || archivist->def.practice != NULL;
        if (is_news && archivist->def.course == NULL) {
            notices_add(&app->notices,
                        phrase("New best run time: %s", phrase_of_time(run->watch.ticks).text).text,
                        COLOUR_GOLD);
        }
    }
}

void archivist_end_run(Archivist *archivist)
{
    if (archivist->run != NULL) {
        speedrun_end(archivist->run);
        tell_news(archivist);
        speedrun_destroy(archivist->run);
        archivist->run = NULL;
    }
}

static void start_run(Archivist *archivist, const Match *match, const TickInput *input)
{
    const App *app = archivist->app;
    const ArchivistDef *kind = &archivist->def;
    Course *course = NEW(Course, 1);
    if (kind->course != NULL) {
        *course = *kind->course;
    } else if (kind->practice != NULL) {
        course_of_room(course, match->def.set, match->run.room);
    } else {
        course_of_set(course, match->def.set);
    }
    const bool has_takes = kind->practice != NULL && practice_replayed(kind->practice) != 0;
    SpeedrunDef def = {
        .book = match->def.book,
        .course = course,
        .category = category_of(course, match->def.book),
        .unranked = match->def.idle_bots || (kind->practice != NULL && !has_takes),
        .folder = app->profile.folder.text,
        .player = app->profile.settings.name,
        .date = time(NULL),
    };
    def.category.crew = has_takes ? CREW_TAKES : crew_of(hero_set_size(input->humans));
    def.category.room_checkpoints = match->run.room_checkpoints;
    if (kind->practice == NULL && !kind->online) {
        def.category.game_speed = app->profile.settings.game_speed;
    }
    archivist_end_run(archivist);
    archivist->run = speedrun_create(&def);
    archivist->run->link = def.unranked ? NULL : archivist->link;
    archivist->told_trouble = archivist->told_best = false;
    free(course);
}

static bool has_new_assist(const Archivist *archivist)
{
    const Speedrun *run = archivist->run;
    if (archivist->def.practice != NULL) {
        return practice_is_assisted(archivist->def.practice);
    }
    return !archivist->def.online &&
           archivist->app->profile.settings.game_speed != run->record.category.game_speed;
}

static void stepped(void *self, const Match *match, const TickInput *input)
{
    Archivist *archivist = self;
    if (archivist->def.expedition != NULL) {
        expedition_note(archivist->def.expedition, match, input);
    }
    if (match->def.one_attempt) {
        archivist_end_run(archivist);
        return;
    }
    const bool is_fresh = match->run.earlier_ticks == 0 || match->attempts == 1;
    if (match->world->tick == 1 &&
        (archivist->run == NULL ||
         (archivist->def.course == NULL && (is_fresh || archivist->run->watch.finished)))) {
        start_run(archivist, match, input);
    }
    if (archivist->run == NULL) {
        return;
    }
    if (!archivist->run->unranked && has_new_assist(archivist)) {
        speedrun_remark(archivist->run, REMARK_ASSISTED);
    }
    speedrun_note(archivist->run, match, input);
    tell_news(archivist);
}

MatchWatcher archivist_watcher(Archivist *archivist)
{
    return (MatchWatcher){stepped, archivist};
}

void archivist_update(Archivist *archivist, bool paused)
{
    Speedrun *run = archivist->run;
    if (run != NULL && paused && run->watch.finished) {
        speedrun_end(run);
        tell_news(archivist);
    } else if (run != NULL && paused && !archivist->paused) {
        speedrun_remark(run, REMARK_PAUSED);
    }
    archivist->paused = paused;
    if (archivist->link != NULL) {
        livesplit_update(archivist->link, wall_seconds());
    }
}

const Speedrun *archivist_run(const Archivist *archivist)
{
    return archivist->run;
}
