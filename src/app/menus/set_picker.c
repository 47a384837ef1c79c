#include "app/menus/set_picker.h"

#include "app/custom_rooms/room_list.h"
#include "app/menus/set_standing.h"

typedef struct {
    Menu menu;
    SetPickerDef def;
    int best_ticks[CAMPAIGN_CAPACITY];
    Error help;
} SetPicker;

PictureCard set_card(const App *app, const RoomSet *set)
{
    return (PictureCard){set->name, .room = &set->sources[0], .is_close_up = true,
                         .has_stars = set_has_stars(app, set),
                         .stars = progress_stars(&app->profile.progress, set->id)};
}

static void take(App *app, void *self, PickedSet picked)
{
    const SetPicker *picker = self;
    app_close(app, picker);
    picker->def.take(app, picker->def.self, picked);
}

static void list_rooms(const RoomSet *set, Error *words)
{
    error_set(words, "%s", set->rooms[0]->name);
    for (int i = 1; i < set->count; i++) {
        text_append(words->text, sizeof words->text, phrase("  ·  %s", set->rooms[i]->name).text);
    }
}

static void set_button(App *app, SetPicker *picker, int place, Rect cell)
{
    const RoomSet *set = app->campaign.sets[place];
    PictureCard card = set_card(app, set);
    card.best_ticks = picker->best_ticks[place];
    card.is_chosen = set == picker->def.current;
    card.is_locked =
        picker->def.for_practice ? set_rooms_reached(app, set) == 0 : !set_is_open(app, set);
    const Phrase unlock = card.is_locked ? set_unlock_words(app, place) : (Phrase){""};
    card.notice = card.is_locked ? unlock.text : NULL;
    card.help = picker->help.text;
    if (picker->menu.focus == place) {
        list_rooms(set, &picker->help);
    }
    if (picture_card_button(app, cell, &card)) {
        take(app, picker, (PickedSet){.set = set});
    }
}

static void set_grid(App *app, SetPicker *picker, int first, int end, int columns)
{
    Ui *ui = &app->ui;
    const double height = ui_cell_width(ui, columns) * 0.64 + CARD_TITLE_HEIGHT;
    for (int place = first; place < end; place++) {
        set_button(app, picker, place,
                   ui_grid_cell(ui, place - first, end - first, columns, height));
    }
}

static void draw(App *app, void *self)
{
    SetPicker *picker = self;
    Ui *ui = &app->ui;
    const Campaign *campaign = &app->campaign;
    ui_begin_wide_page(ui, &picker->menu, "Choose a set");
    set_grid(app, picker, 0, campaign_first_master(campaign), ui_is_narrow(ui) ? 4 : 6);
    if (campaign->master_count > 0) {
        ui_heading(ui, phrase("Master sets  ·  your stars: %d",
                              progress_total_stars(&app->profile.progress, campaign))
                           .text);
        set_grid(app, picker, campaign_first_master(campaign), campaign->count,
                 ui_is_narrow(ui) ? 5 : 6);
    }
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Your rooms", .help = "Rooms and sets that you or a friend made."))) {
        room_list_pick(app, &(SetPickerDef){take, picker, .crew = picker->def.crew});
    }
    app_end_page(app, self, "Back");
}

void set_picker_open(App *app, const SetPickerDef *def)
{
    static const ScreenType TYPE = {"set picker", sizeof(SetPicker), .draw = draw};
    SetPicker *picker = app_push(app, &TYPE);
    const int current = set_place(app, def->current);
    picker->def = *def;
    picker->menu.focus = current >= 0 ? current : app->campaign.count;
    for (int place = 0; place < app->campaign.count; place++) {
        picker->best_ticks[place] = set_best_ticks(app, app->campaign.sets[place], def->crew);
    }
}
