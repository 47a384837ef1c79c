/* Looking back at the last attempt from a menu. A party's game goes on meanwhile. */
#include "app/play/debrief_panel.h"
#include "app/play/play_screen.h"
#include "app/replays/replay_screens.h"

typedef struct {
    Menu menu;
    Debrief debrief;
} DebriefPage;

static void draw_debrief(App *app, void *self)
{
    DebriefPage *page = self;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &page->menu, "Debrief", 620);
    debrief_row(ui, &page->debrief);
    if (ui_back_button(ui, "Back")) {
        app_close(app, self);
    }
    ui_end_page(ui);
}

void review_row(App *app, PlayScreen *screen)
{
    static const ScreenType DEBRIEF = {"debrief", sizeof(DebriefPage), .draw = draw_debrief};
    Ui *ui = &app->ui;
    const Debrief *debrief = game_debrief(screen->game);
    Recorder *recorder = game_last_recording(screen->game);
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Debrief", "Who was seen when, and how early or late each kill was.",
                            .disabled = debrief == NULL)) &&
        debrief != NULL) {
        ((DebriefPage *)app_push(app, &DEBRIEF))->debrief = *debrief;
    }
    if (ui_button(ui, LABEL("Watch the last attempt", "The rest of the run is in the replay too.",
                            .disabled = recorder == NULL))) {
        viewer_screen_open_last_breach(app, recorder);
    }
}
