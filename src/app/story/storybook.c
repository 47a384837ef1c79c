#include "app/story/storybook.h"

#include "app/play/play_screen.h"
#include "app/screens.h"
#include "app/story/speech.h"
#include "app/story/telling.h"

enum { PAGE_WIDTH = 1280, PAGE_HEIGHT = 720 };
enum { MARGIN = 16, CARD_GAP = 12, WIDEST_CARD = 940, BUTTONS_WIDTH = 260, DOT_SPACING = 20 };

#define FADE_SECONDS 0.3
#define LINE_SECONDS 0.9 /* from one line of a page to the next */

typedef struct {
    Menu menu;
    const StoryScene *scene;
    int first, shown; /* the page's first line, and how many of its lines have been spoken */
    double seconds;   /* on this page */
    bool then_credits;
    PlayScreen *lobby; /* whose lobby it covers; or NULL */
} Storybook;

static bool has_guests(const PlayScreen *screen)
{
    const Party *party = party_link_party(&screen->party);
    bool found = false;
    for (int member = 0; party != NULL && member < MEMBER_CAPACITY; member++) {
        found = found || roster_has_guest(party_roster(party), member);
    }
    return found;
}

static bool keeps_guests_waiting(const PlayScreen *screen)
{
    return net_driver_hosts(screen->party.net) && has_guests(screen);
}

/* A guest who reads counts as ready, so that the host starts when it likes. */
static void set_reader_ready(const PlayScreen *lobby, bool ready)
{
    Party *party = lobby != NULL ? party_link_party(&lobby->party) : NULL;
    if (party != NULL && !net_driver_hosts(lobby->party.net)) {
        party_set_ready(party, ready);
    }
}

static void advance(App *app, void *self, double seconds)
{
    Storybook *book = self;
    const int length = story_page_length(book->scene, book->first);
    if (book->lobby != NULL && keeps_guests_waiting(book->lobby)) {
        app_close(app, book);
        return;
    }
    if (book->seconds < FADE_SECONDS || book->shown < length) {
        app_animate(app);
    }
    book->seconds += seconds;
    if (book->shown < length && book->seconds >= book->shown * LINE_SECONDS) {
        speech_play_voice(app->audio, &book->scene->lines[book->first + book->shown++]);
    }
}

static void advance_ending(App *app, void *self, double seconds)
{
    app->mood = mood_calm(MUSIC_ENDING);
    advance(app, self, seconds);
}

/* A picture is never cropped, and the words keep to it whatever the interface scale. */
static Rect fit_page(Ui *ui)
{
    ui->unit = real_min(ui->screen.w / PAGE_WIDTH, ui->screen.h / PAGE_HEIGHT);
    return rect_around(rect_centre(ui->screen), PAGE_WIDTH * ui->unit, PAGE_HEIGHT * ui->unit);
}

static void backdrop(App *app, void *self)
{
    const Storybook *book = self;
    Ui *ui = &app->ui;
    canvas_rect(ui->canvas, ui->screen, COLOUR_NIGHT);
    canvas_cover(ui->canvas, book->scene->lines[book->first].picture, fit_page(ui));
    if (book->seconds < FADE_SECONDS) {
        canvas_rect(ui->canvas, ui->screen,
                    colour_fade(COLOUR_NIGHT, 1 - book->seconds / FADE_SECONDS));
    }
}

/* Side by side, standing on `bottom`. The cards of lines yet to come keep their places. */
static void draw_lines(Ui *ui, const Storybook *book, double bottom)
{
    static const SpeechStyle STYLES[STORY_PAGE_LINES] = {
        {0, 25, 96}, {0, 22, 84}, {0, 20, 68}, {0, 18, 56}};
    const StoryLine *lines = &book->scene->lines[book->first];
    const int count = story_page_length(book->scene, book->first);
    const double gap = CARD_GAP * ui->unit;
    SpeechStyle style = STYLES[count - 1];
    style.width = real_min((PAGE_WIDTH - 2.0 * MARGIN + CARD_GAP) / count - CARD_GAP, WIDEST_CARD);
    double widths[STORY_PAGE_LINES];
    Vec2 all = {-gap, 0};
    for (int i = 0; i < count; i++) {
        const Vec2 size = speech_card_size(ui, &lines[i], style);
        widths[i] = count == STORY_PAGE_LINES ? style.width * ui->unit : size.x;
        all = vec2(all.x + widths[i] + gap, real_max(all.y, size.y));
    }
    double left = (ui->screen.w - all.x) / 2;
    for (int i = 0; i < count && i < book->shown; i++) {
        speech_draw_card(ui, &lines[i], (Rect){left, bottom - all.y, widths[i], all.y}, style);
        left += widths[i] + gap;
    }
}

static void draw_page_dots(Ui *ui, const Storybook *book, Vec2 at)
{
    const StoryScene *scene = book->scene;
    for (int first = 0; first < scene->line_count; first += story_page_length(scene, first)) {
        canvas_disc(ui->canvas, at, 7 * ui->unit, COLOUR_INK);
        canvas_disc(ui->canvas, at, 5 * ui->unit,
                    first == book->first ? COLOUR_GOLD : COLOUR_STONE);
        at.x += DOT_SPACING * ui->unit;
    }
}

static void finish(App *app, Storybook *book)
{
    scene_mark_told(app, book->scene, false);
    set_reader_ready(book->lobby, false);
    app_close(app, book);
    if (book->then_credits) {
        credits_screen_open(app);
    }
}

static void draw(App *app, void *self)
{
    Storybook *book = self;
    Ui *ui = &app->ui;
    const Rect page = fit_page(ui);
    const double unit = ui->unit;
    const Rect buttons = {page.x + page.w - (BUTTONS_WIDTH + MARGIN) * unit,
                          page.y + page.h - (UI_ROW_HEIGHT + CARD_GAP) * unit, BUTTONS_WIDTH * unit,
                          UI_ROW_HEIGHT * unit};
    const int next = book->first + story_page_length(book->scene, book->first);
    const bool is_last = next == book->scene->line_count;
    draw_lines(ui, book, buttons.y - CARD_GAP * unit);
    draw_page_dots(ui, book, vec2(page.x + 2 * MARGIN * unit, rect_centre(buttons).y));

    ui_begin_menu(ui, &book->menu, buttons);
    ui_share_row(ui, is_last ? 1 : 2);
    bool turns = ui_button(ui, LABEL(is_last ? "Done" : "Next"));
    const bool skips = is_last ? ui_backed(ui) : ui_back_button(ui, "Skip");
    turns = turns || ui_take(ui, UI_CLICK);
    ui_end_menu(ui);
    if (skips || (turns && is_last)) {
        finish(app, book);
    } else if (turns) {
        book->first = next;
        book->shown = 0;
        book->seconds = 0;
        app_animate(app);
    }
}

/* NULL if the story has no such scene. */
static Storybook *open_book(App *app, const ScreenType *type)
{
    const StoryScene *scene = story_scene(app_story(app), type->name);
    if (scene == NULL) {
        return NULL;
    }
    Storybook *book = app_push(app, type);
    book->scene = scene;
    return book;
}

static const ScreenType PROLOGUE = {SCENE_PROLOGUE, sizeof(Storybook), advance, backdrop,
                                    .draw = draw};
static const ScreenType ENDING = {SCENE_ENDING, sizeof(Storybook), advance_ending, backdrop,
                                  .draw = draw};

void storybook_open_prologue(App *app)
{
    open_book(app, &PROLOGUE);
}

void storybook_open_ending(App *app, bool then_credits)
{
    Storybook *book = open_book(app, &ENDING);
    if (book != NULL) {
        book->then_credits = then_credits;
    } else if (then_credits) {
        credits_screen_open(app);
    }
}

static bool is_in_the_castle(const App *app, const Game *game)
{
    return game->mode == &EXPEDITION_MODE ||
           campaign_find(&app->campaign, game->play.match->def.set->id) >= 0;
}

void storybook_offer_prologue(App *app, PlayScreen *screen)
{
    const Game *game = screen->game;
    const bool is_online = game_is_online(game);
    if (screen->has_offered_prologue ||
        (is_online ? screen->page != PAGE_LOBBY : game->mode == NULL)) {
        return;
    }
    screen->has_offered_prologue = true;
    if ((is_online ? !keeps_guests_waiting(screen) : is_in_the_castle(app, game)) &&
        scene_untold(app, SCENE_PROLOGUE) != NULL) {
        Storybook *book = open_book(app, &PROLOGUE);
        book->lobby = is_online ? screen : NULL;
        set_reader_ready(book->lobby, true);
    }
}
