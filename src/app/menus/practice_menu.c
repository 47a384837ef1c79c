/* Which room to practise, as whom, and with what help. */
#include "app/menus/hero_cards.h"
#include "app/menus/set_panel.h"
#include "app/menus/set_standing.h"
#include "app/play/practice_tools.h"
#include "app/screens.h"

enum { ROOMS_HEIGHT = 320 };

typedef struct {
    Menu menu;
    GameChoice choice;
    RoomSet *own_set; /* the choice's, if it is the player's own */
    SetPanel panel;
} PracticeMenu;

static bool option_widgets(App *app, GameChoice *choice)
{
    static const char *const PLANS[] = {"Your plan", "Known plan"};
    Ui *ui = &app->ui;
    int plan = choice->known_plan;
    bool changed = ui_choice(
        ui, LABEL("Bots follow", .help = "With the known plan, you take one of its roles."), &plan,
        PLANS, COUNT_OF(PLANS));
    changed |=
        play_is_solo(app) &&
        ui_toggle(ui,
                  LABEL("Record takes", .help = "Swap hero to keep a take. It replays beside "
                                                "you, until all four are you."),
                  &choice->takes);
    changed |=
        !play_is_online(app) &&
        ui_toggle(ui, LABEL("Begin in place", .help = "Everyone begins at their waiting spot."),
                  &choice->in_place);
    choice->known_plan = plan != 0;
    return changed;
}

bool practice_option_rows(App *app, GameChoice *choice)
{
    const bool new_role =
        play_is_solo(app) && hero_choice(&app->ui, &choice->role, HERO_CARDS_BRIEF);
    return option_widgets(app, choice) || new_role;
}

static void take_set(App *app, void *self, PickedSet picked)
{
    (void)app;
    PracticeMenu *screen = self;
    room_set_destroy(screen->own_set);
    screen->own_set = picked.own;
    screen->choice.set = picked.set;
    screen->choice.room = 0;
}

static void show(App *app, void *self)
{
    PracticeMenu *screen = self;
    screen->panel = set_panel_read(app, screen->choice.set, play_crew(app));
}

static void draw(App *app, void *self)
{
    PracticeMenu *screen = self;
    GameChoice *choice = &screen->choice;
    Ui *ui = &app->ui;
    ui_begin_wide_page(ui, &screen->menu, "Practice");
    ui_share_row(ui, 3);
    bool starts =
        ui_main_button(ui, LABEL("Start", .help = choice->set->rooms[choice->room]->name));
    const SetBanner banner = set_panel_banner(app, &screen->panel);
    ui_span(ui, 2);
    if (set_banner_button(ui, &banner)) {
        set_picker_open(app, &(SetPickerDef){take_set, screen, choice->set, play_crew(app),
                                             .for_practice = true});
    }
    const int room = set_panel_room_buttons(app, &screen->panel, choice->room,
                                            set_rooms_reached(app, choice->set), ROOMS_HEIGHT);
    starts = starts || room == choice->room;
    choice->room = room != NO_ROOM ? room : choice->room;
    hero_seating(app, &choice->role, HERO_CARDS_FULL);
    const int options = 1 + play_is_solo(app) + !play_is_online(app);
    ui_share_row(ui, ui_is_narrow(ui) ? 1 : options + 1);
    option_widgets(app, choice);
    app_end_page(app, self, "Back");
    if (starts) {
        play_start(app, choice);
    }
}

static void close_screen(App *app, void *self)
{
    (void)app;
    room_set_destroy(((PracticeMenu *)self)->own_set);
}

static void open_menu(App *app, bool nested)
{
    static const ScreenType TYPE = {"practice menu", sizeof(PracticeMenu), .draw = draw,
                                    .close = close_screen, .show = show};
    const Campaign *campaign = &app->campaign;
    const int next = int_max(progress_next(&app->profile.progress, campaign), campaign->first_set);
    ((PracticeMenu *)app_push(app, &TYPE))->choice = (GameChoice){
        MODE_PRACTICE, .set = campaign->sets[next], .role = (HeroClass)app->profile.settings.hero,
        .in_place = true, .nested = nested};
}

void practice_menu_open(App *app)
{
    open_menu(app, false);
}

void practice_menu_open_nested(App *app)
{
    open_menu(app, true);
}
