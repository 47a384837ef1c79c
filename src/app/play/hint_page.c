/* Has the solver plan the room for those who are left, with the gear that they have. */
#include <SDL_cpuinfo.h>

#include "app/play/expedition_pages.h"
#include "solver/solver_job.h"

enum { HINT_ROLLOUTS = 600 };
#define POLL_SECONDS 0.1

typedef struct {
    Menu menu;
    Game *game;
    int step; /* of the run when it was asked */
    SolverJob *job;
    double share;
} HintPage;

static void take_hint(App *app, Game *game, const Findings *findings)
{
    if (!findings->team.solved) {
        toasts_add(&app->toasts, "The solver found no plan. You are on your own.", COLOUR_EMBER);
        return;
    }
    const KnownPlan *best = &findings->known.plans[0];
    const int percent = best->people.percents[SKILL_PRACTISED];
    *match_plan(game->play.match) = best->plan;
    game_flag(game, REPLAY_ASSISTED);
    app_log(app, "counsel %d", percent);
    toasts_add(&app->toasts,
               best->deaths > 0
                   ? "The orders are given, but someone will fall"
                   : phrase("The orders are given: nobody falls in %d of 100 tries", percent).text,
               COLOUR_GOLD);
}

static void advance(App *app, void *self, double seconds)
{
    HintPage *page = self;
    const Findings findings = solver_job_findings(page->job);
    (void)seconds;
    page->share = findings.share;
    app->needs_redraw = true;
    app->rest_seconds = real_min(app->rest_seconds, POLL_SECONDS);
    if (page->step != page->game->expedition->run.step) {
        app_close(app, self);
    } else if (findings.team_done) {
        take_hint(app, page->game, &findings);
        app_close(app, self);
    }
}

static void draw(App *app, void *self)
{
    HintPage *page = self;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &page->menu, "Planning", 480);
    ui_paragraph(ui,
                 page->share < 1 ? phrase("Trying plans: %d %%", real_floor(page->share * 100)).text
                                 : "Rehearsing the best of them",
                 COLOUR_PARCHMENT);
    if (ui_back_button(ui, "Cancel")) {
        app_close(app, self);
    }
    ui_end_page(ui);
}

static void close_page(App *app, void *self)
{
    (void)app;
    solver_job_cancel(((HintPage *)self)->job);
}

void hint_page_open(App *app, Game *game)
{
    static const ScreenType TYPE = {"counsel", sizeof(HintPage), advance, .draw = draw,
                                    .close = close_page};
    const Match *match = game->play.match;
    const SolverJobDef def = {match->world->rules, &match->def.set->sources[match->run.room],
                              SDL_GetCPUCount() - 1, HINT_ROLLOUTS, .fallen = match->run.fallen};
    Error err;
    SolverJob *job = solver_job_start(&def, &err);
    if (job == NULL) {
        toasts_warn(&app->toasts, err.text);
        return;
    }
    *(HintPage *)app_push(app, &TYPE) =
        (HintPage){.game = game, .step = game->expedition->run.step, .job = job};
}
