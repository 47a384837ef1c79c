/* Rooms, sets and heroes are chosen from their cards. With SCREENSHOTS set to a folder, a picture
 * of each menu in each shape of window is left there. */
#include "app/custom_rooms/custom_rooms.h"
#include "app/custom_rooms/room_list.h"
#include "app/menus/set_standing.h"
#include "app/online/next_set.h"
#include "app/online/party_people.h"
#include "app/rig.h"
#include "net/transport/memory_net.h"

#define LONG_ROOM_NAME "The Second-Best Guardroom Behind the Old Buttery Stair"
#define LONG_PLAYER_NAME "Wilhelmina Featherstone"

typedef struct {
    Rig *rig;
    MemoryNet *net;
    NetDriver *driver;
    Game *game;
} Guest;

static void run_guest(void *self)
{
    const Guest *guest = self;
    game_update(guest->game, guest->rig->app->seconds);
    game_flush(guest->game);
}

static void given_a_guest(Guest *guest, Rig *rig)
{
    static const Address HOME = {0xc0a80102, GAME_PORT};
    static const Address AWAY = {0xc0a80103, GAME_PORT};
    *guest = (Guest){rig, .net = memory_net_create()};
    const SessionDef ours = {.hosts = true,
                             .transport = memory_net_plug(guest->net, HOME, PARTY_CONNS)};
    const SessionDef theirs = {.invite.endpoint = address_endpoint(HOME),
                               .request = {LONG_PLAYER_NAME, .players = 1, .wishes = {HERO_MAGE}},
                               .transport = memory_net_plug(guest->net, AWAY, PARTY_CONNS)};
    assert_true(party_link_open(rig->app, &ours, NULL, IGNORE_ERROR));
    guest->driver = net_driver_create(&theirs, rig->app->seconds, IGNORE_ERROR);
    guest->game = game_create(&(GameDef){.driver = net_driver_base(guest->driver)});
    rig->after_frame = run_guest;
    rig->context = guest;
    rig_wait(rig, 120);
    assert_int_equal(net_driver_phase(guest->driver), ONLINE_LOBBY);
}

static void part(Guest *guest)
{
    guest->rig->after_frame = NULL;
    game_destroy(guest->game);
    app_close(guest->rig->app, guest->rig->app->play);
    rig_wait(guest->rig, 1);
    memory_net_destroy(guest->net);
}

static void given_progress(Rig *rig)
{
    for (int place = 0; place < 4; place++) {
        progress_finish(&rig->app->profile.progress, rig->app->campaign.sets[place]->id,
                        int_min(4 - place, STAR_COUNT), false);
    }
}

static void given_a_best(Rig *rig, const Course *course, int ticks)
{
    Record record = {settings_category(rig->app, course, CREW_SOLO), .attempts = 9, .finishes = 2,
                     course->room_count};
    for (int room = 0; room < course->room_count; room++) {
        record.splits[room] = ticks * (room + 1) / course->room_count;
    }
    const Path folder = profile_path(&rig->app->profile, RECORDS_FOLDER);
    assert_true(folder_make(folder.text, IGNORE_ERROR));
    assert_true(record_save(&record, category_path(&record.category, folder.text, ".json").text,
                            IGNORE_ERROR));
}

static void given_own_rooms(Rig *rig)
{
    static const char ROOM[] =
        "{\"format\": 1, \"name\": \"" LONG_ROOM_NAME "\", \"theme\": \"chapel\","
        " \"tiles\": [\"#########\", \"#...#...#\", \"#...D...E\", \"#########\"], \"starts\":"
        " {\"mage\": [1.5, 1.5], \"hunter\": [2.5, 1.5], \"warrior\": [2.5, 2.5],"
        " \"rogue\": [1.5, 2.5]}, \"enemies\": [{\"kind\": \"archer\", \"at\": [6.5, 1.5]}]}";
    custom_rooms_prepare(rig->app);
    const Path folder = custom_rooms_folder(rig->app);
    assert_true(
        file_write(path_join(folder.text, "a.json").text, ROOM, strlen(ROOM), IGNORE_ERROR));
    assert_true(file_write(path_join(folder.text, "broken.json").text, "{", 1, IGNORE_ERROR));
}

/* Until the menu would sleep. */
static void await_pictures(Rig *rig)
{
    int frames = 0;
    do {
        rig_wait(rig, 1);
        assert_true(frames++ < 2000);
    } while (rig->app->rest_seconds == 0);
}

/* And so scrolls if its rows are too many. */
static bool is_page(const Rig *rig)
{
    return strcmp(rig_screen(rig), "title") != 0 && strcmp(rig_screen(rig), "map") != 0;
}

static void then_it_fits(Rig *rig, const char *name)
{
    const Ui *ui = &rig->app->ui;
    rig_wait(rig, 1);
    if (getenv("SCREENSHOTS") != NULL) {
        await_pictures(rig);
        const Path path = path_format("%s/%s-%.0fx%.0f.png", getenv("SCREENSHOTS"), name,
                                      ui->screen.w, ui->screen.h);
        assert_true(canvas_save_png(ui->canvas, path.text, IGNORE_ERROR));
    }
    int faults = ui->texts_cut;
    for (int i = 0; i < ui->count; i++) {
        const Rect shown = rect_overlap(ui->rects[i], ui->screen);
        faults += shown.w < ui->rects[i].w - 1 || shown.h < ui->rects[i].h - 1;
        for (int other = 0; other < i; other++) {
            const Rect shared = rect_overlap(ui->rects[i], ui->rects[other]);
            faults += shared.w > 1 && shared.h > 1;
        }
    }
    faults += is_page(rig) && ui->menu->height > ui->column.h + 1;
    if (faults > 0) {
        fail_msg("the %s at %.0fx%.0f has %d faults, %d of them in texts", name, ui->screen.w,
                 ui->screen.h, faults, ui->texts_cut);
    }
}

/* Skips the walk to the widget, as each step of it is a large frame. */
static void press(Rig *rig, int widget)
{
    rig->app->ui.menu->focus = widget;
    rig_tap_key(rig, SDL_SCANCODE_RETURN);
}

static void visit(Rig *rig, void (*open)(App *app), const char *name)
{
    app_close_above(rig->app, rig->app->screens[0].self);
    open(rig->app);
    then_it_fits(rig, name);
}

static void tour_menus(Rig *rig)
{
    enum { CHANGE_SET = 1, FULL_CASTLE = 4 };
    then_it_fits(rig, "title");
    visit(rig, map_screen_open, "map");
    visit(rig, expedition_menu_open, "expedition");
    visit(rig, room_list_open, "your-rooms");
    visit(rig, speedrun_menu_open, "speedrun");
    press(rig, FULL_CASTLE);
    then_it_fits(rig, "castle");
    visit(rig, practice_menu_open, "practice");
    press(rig, CHANGE_SET);
    then_it_fits(rig, "picker");
    press(rig, 0);
    then_it_fits(rig, "yard");
    press(rig, CHANGE_SET);
    press(rig, rig->app->campaign.count);
    press(rig, 0);
    then_it_fits(rig, "own-room");
    app_close_above(rig->app, rig->app->screens[0].self);
    Guest guest;
    given_a_guest(&guest, rig);
    party_say(net_driver_party(guest.driver), "the far archer is mine");
    party_set_ready(net_driver_party(guest.driver), true);
    rig_wait(rig, 30);
    then_it_fits(rig, "lobby");
    press(rig, CHANGE_SET);
    press(rig, rig->app->campaign.count);
    press(rig, 0);
    then_it_fits(rig, "own-lobby");
    speedrun_menu_open(rig->app);
    then_it_fits(rig, "party-speedrun");
    party_people_open(rig->app, rig->app->play);
    then_it_fits(rig, "party");
    part(&guest);
}

static void nothing_is_cut_or_overlaps_in_a_window_of_any_shape(void **state)
{
    static const SDL_Point SHAPES[] = {{1024, 600}, {1280, 720},  {1280, 800},
                                       {960, 1080}, {1080, 1920}, {2560, 1080}};
    Rig *rig = *state;
    Course course;
    given_progress(rig);
    given_own_rooms(rig);
    course_of_set(&course, rig->app->campaign.sets[1]);
    given_a_best(rig, &course, 4321);
    course_of_room(&course, rig->app->campaign.sets[1], 1);
    given_a_best(rig, &course, 777);
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        /* Only the shape decides a layout, and the fewer pixels, the quicker. */
        const int thirds = getenv("SCREENSHOTS") == NULL && SHAPES[i].y > 600 ? 2 : 3;
        SDL_SetWindowSize(rig->app->window.handle, SHAPES[i].x * thirds / 3,
                          SHAPES[i].y * thirds / 3);
        tour_menus(rig);
    }
}

static Rect middle_of_widget(const Rig *rig, int widget)
{
    return rect_around(rect_centre(rig->app->ui.rects[widget]), 40, 20);
}

static void pictures_come_over_several_frames_and_then_the_menu_sleeps(void **state)
{
    enum { FIRST_ROOM = 5, LAST_ROOM = 7 };
    Rig *rig = *state;
    speedrun_menu_open(rig->app);
    rig_wait(rig, 1);
    const uint64_t blank = rig_picture(rig, middle_of_widget(rig, LAST_ROOM));
    assert_int_equal(rig_picture(rig, middle_of_widget(rig, FIRST_ROOM)), blank);
    await_pictures(rig);
    const uint64_t last = rig_picture(rig, middle_of_widget(rig, LAST_ROOM));
    assert_int_not_equal(last, blank);
    assert_int_not_equal(rig_picture(rig, middle_of_widget(rig, FIRST_ROOM)), last);
    rig->app->ui.count = -1;
    rig_wait(rig, 60);
    assert_int_equal(rig->app->ui.count, -1);
    assert_true(rig->app->rest_seconds >= 0.5);

    rig_back(rig);
    speedrun_menu_open(rig->app);
    rig_wait(rig, 1);
    assert_int_equal(rig_picture(rig, middle_of_widget(rig, LAST_ROOM)), last);
}

static void a_pad_picks_an_open_set_a_reached_room_and_a_hero(void **state)
{
    Rig *rig = *state;
    const RoomSet *barracks = rig->app->campaign.sets[2];
    progress_reach(&rig->app->profile.progress, barracks->id, 1);
    rig_plug(rig, rig->hands = 0);
    rig_choose(rig, "Practice");
    rig_choose(rig, "Change set");
    rig_choose(rig, "Kitchens");
    assert_string_equal(rig_screen(rig), "set picker");
    rig_choose(rig, "Barracks");
    rig_choose(rig, barracks->rooms[1]->name);
    rig_choose(rig, barracks->rooms[2]->name);
    rig_choose(rig, "Hunter");
    rig_choose(rig, barracks->rooms[1]->name);
    assert_string_equal(rig_screen(rig), "practice");
    assert_string_equal(rig_world(rig)->room->name, barracks->rooms[1]->name);
    assert_int_equal(rig->app->locals.players[0].hero, HERO_HUNTER);
}

static void a_couch_swaps_heroes_and_runs_a_room_of_its_own(void **state)
{
    Rig *rig = *state;
    LocalPlayers *locals = &rig->app->locals;
    given_own_rooms(rig);
    rig_plug(rig, rig->hands = 0);
    locals->players[locals->count++] = (Player){KEYBOARD + 1, .hero = HERO_ROGUE, NO_HERO};
    rig_choose(rig, "Speedrun");
    rig_choose(rig, "Warrior");
    rig_choose(rig, "Change set");
    rig_choose(rig, "Your rooms");
    rig_choose(rig, "The Second-Best");
    rig_choose(rig, "Start");
    assert_string_equal(rig_screen(rig), "speedrun");
    assert_string_equal(rig_world(rig)->room->name, LONG_ROOM_NAME);
    assert_int_equal(locals->players[0].hero, HERO_ROGUE);
    assert_int_equal(locals->players[1].hero, HERO_WARRIOR);
}

/* One window cannot be both, so it hands the party over and looks as a guest. */
static NextSet pick_and_look_as_a_guest(Rig *rig, const char *label, const char *own_label)
{
    Guest guest;
    given_a_guest(&guest, rig);
    PartyLink *link = &rig->app->play->party;
    rig_choose(rig, "Change set");
    rig_choose(rig, label);
    if (own_label != NULL) {
        rig_choose(rig, own_label);
    }
    party_hand_over(party_link_party(link), party_me(net_driver_party(guest.driver)));
    rig_wait(rig, 240);
    assert_string_equal(rig_screen(rig), "lobby");
    assert_false(net_driver_hosts(link->net));
    const NextSet next = next_set_of(rig->app, link);
    part(&guest);
    return next;
}

static void a_guest_sees_the_set_that_the_host_has_picked(void **state)
{
    Rig *rig = *state;
    given_progress(rig);
    given_own_rooms(rig);
    assert_ptr_equal(pick_and_look_as_a_guest(rig, "Barracks", NULL).set,
                     rig->app->campaign.sets[2]);
    const NextSet own = pick_and_look_as_a_guest(rig, "Your rooms", "The Second-Best");
    assert_null(own.set);
    assert_string_equal(own.name.text, LONG_ROOM_NAME);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(nothing_is_cut_or_overlaps_in_a_window_of_any_shape),
        ON_THE_RIG(pictures_come_over_several_frames_and_then_the_menu_sleeps),
        ON_THE_RIG(a_pad_picks_an_open_set_a_reached_room_and_a_hero),
        ON_THE_RIG(a_couch_swaps_heroes_and_runs_a_room_of_its_own),
        ON_THE_RIG(a_guest_sees_the_set_that_the_host_has_picked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
