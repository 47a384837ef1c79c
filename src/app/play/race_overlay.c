#include "app/play/play_screen.h"
#include "app/play/splits_panel.h"
#include "game/race_ghost.h"

void race_overlay_close(RaceOverlay *race)
{
    replay_destroy(race->own);
    *race = (RaceOverlay){.rival = race->rival};
}

/* Each player of a party races a best of their own. */
static const Replay *find_ghost(RaceOverlay *race, const App *app, const Play *play)
{
    const Match *match = play->match;
    const Record *best = play->speedrun != NULL ? &play->speedrun->before : NULL;
    if (play->def.ghost == GHOST_SOLVER && race->room != match->world->room) {
        KnownPlans known;
        race_overlay_close(race);
        race->room = match->world->room;
        if (campaign_known_plans(match->def.set, match->run.room, &known)) {
            race->own = race_ghost_of_plan(match->def.book, match->def.set, match->run.room,
                                           &known.fastest.plan);
        }
    } else if (play->def.ghost == GHOST_BEST && best != NULL &&
               (!category_same(&best->category, &race->own_record.category) ||
                record_best_ticks(best) != record_best_ticks(&race->own_record))) {
        const Path folder = profile_path(&app->profile, RECORDS_FOLDER);
        race_overlay_close(race);
        race->own_record = *best;
        race->own = replay_load(category_path(&best->category, folder.text, REPLAY_ENDING).text,
                                &(Error){""});
    }
    return race->rival != NULL ? race->rival : race->own;
}

static void draw_ghost(const View *view, const Replay *ghost, const World *world, double fraction)
{
    const int number = race_ghost_attempt_in(ghost, world->room);
    const double tick = real_max(world->tick - 1 + fraction, 0);
    for (HeroClass seat = 0; seat < HERO_COUNT && number >= 0; seat++) {
        const ReplayAttempt *attempt = &ghost->attempts[number];
        Pose pose;
        if (tick <= attempt->end.tick && !hero_in(attempt->opening.fallen, seat) &&
            replay_hero_pose(ghost, number, seat, tick, &pose)) {
            view_draw_ghost(view, pose.at, pose.facing, seat);
        }
    }
}

void race_overlay_draw(App *app, PlayScreen *screen, GameViewDef view_def, HudDef *hud)
{
    Ui *ui = &app->ui;
    const Game *game = screen->game;
    const Match *match = game->play.match;
    const Speedrun *run = game->play.speedrun;
    const Replay *ghost = find_ghost(&screen->race, app, &game->play);
    const Rect frame = hud_room_frame(ui);
    view_def.right_margin = round(SPLITS_PANEL_WIDTH * ui->unit);
    game_view_draw(&screen->game_view, app, match, view_def);
    if (ghost != NULL) {
        draw_ghost(screen->game_view.view, ghost, match->world, view_def.fraction);
    }
    splits_panel_draw(
        ui, (Rect){frame.w - view_def.right_margin, frame.y, view_def.right_margin, frame.h}, run,
        game->input.commands, app->profile.settings.input_display ? game->seats : 0);

    Prompts *prompts = &hud->prompts;
    hud->mode = phrase("Speedrun · %s", phrase_isolated(match->def.set->name).text);
    if (run != NULL && run->watch.finished) {
        *prompts = (Prompts){.lead = phrase("Finished")};
        prompts_add(prompts, ACTION_RESET, "Run again");
    } else if (run != NULL && run->watch.next_room != 0 && game_leads(game) &&
               hud_reader(app)->picked == NO_HERO) {
        prompts_add(prompts, ACTION_NEW_RUN, "Reset the run");
    }
    for (int i = 0; i < prompts->count && run != NULL && run->watch.next_room == 0; i++) {
        if (prompts->items[i].action == ACTION_RESET && play_player_count(app) == 1) {
            prompts->items[i].text = phrase("Reset the run");
        }
    }
}
