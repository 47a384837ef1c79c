#include "app/play/practice_tools.h"
#include "app/screens.h"

typedef struct {
    Menu menu;
    GameChoice choice;
} PracticeMenu;

bool practice_option_rows(App *app, GameChoice *choice)
{
    static const char *const PLANS[] = {"Your plan", "The known plan"};
    Ui *ui = &app->ui;
    int role = (int)choice->role;
    int plan = choice->known_plan;
    bool changed =
        play_is_solo(app) && ui_choice(ui, LABEL("Play as"), &role, HERO_TITLES, HERO_COUNT);
    changed |= ui_choice(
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
    choice->role = (HeroClass)role;
    choice->known_plan = plan != 0;
    return changed;
}

/* Of the sets that are open, the first room; and any other that the party has stood in. */
static int rooms_reached(const App *app, int place)
{
    const RoomSet *set = app->campaign.sets[place];
    const Progress *progress = &app->profile.progress;
    if (progress_stars(progress, set->id) > 0) {
        return set->count;
    }
    return int_clamp(progress_of(progress, set->id).rooms_reached,
                     progress_is_open(progress, &app->campaign, place), set->count);
}

bool room_choice_row(Ui *ui, Label label, const RoomSet *set, int *room, int count)
{
    const char *names[SET_ROOM_CAPACITY] = {""};
    for (int i = 0; i < set->count; i++) {
        names[i] = set->rooms[i]->name;
    }
    return ui_choice(ui, label, room, names, count);
}

static void room_rows(App *app, GameChoice *choice)
{
    const char *names[CAMPAIGN_CAPACITY] = {""};
    int places[CAMPAIGN_CAPACITY] = {0};
    int count = 0;
    int index = 0;
    for (int place = app->campaign.first_set; place < app->campaign.count; place++) {
        if (rooms_reached(app, place) > 0) {
            index = app->campaign.sets[place] == choice->set ? count : index;
            names[count] = app->campaign.sets[place]->name;
            places[count++] = place;
        }
    }
    if (ui_choice(&app->ui, LABEL("Set"), &index, names, count)) {
        choice->room = 0;
    }
    choice->set = app->campaign.sets[places[index]];
    room_choice_row(&app->ui, LABEL("Room", .help = "Any room that you have reached."), choice->set,
                    &choice->room, rooms_reached(app, places[index]));
}

static void draw(App *app, void *self)
{
    PracticeMenu *screen = self;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &screen->menu, "Practice", 620);
    const bool starts = ui_button(ui, LABEL("Start"));
    room_rows(app, &screen->choice);
    practice_option_rows(app, &screen->choice);
    app_end_page(app, self, "Back");
    if (starts) {
        play_start(app, &screen->choice);
    }
}

static void open_menu(App *app, bool nested)
{
    static const ScreenType TYPE = {"practice menu", sizeof(PracticeMenu), .draw = draw};
    const int next = progress_next(&app->profile.progress, &app->campaign);
    *(PracticeMenu *)app_push(app, &TYPE) = (PracticeMenu){
        .choice = {MODE_PRACTICE, .set = app->campaign.sets[next],
                   .role = (HeroClass)app->profile.settings.hero, .in_place = true,
                   .nested = nested},
    };
}

void practice_menu_open(App *app)
{
    open_menu(app, false);
}

void practice_menu_open_nested(App *app)
{
    open_menu(app, true);
}
