#include "app/play/celebration.h"

#include "render/scene.h"
#include "ui/phrases.h"

/* In seconds. The wait lets the last kill land and its slow motion begin, or a boss fall. */
#define WAIT 0.75
#define BOSS_WAIT 2.2
#define SHOWN 4.0
#define OPENING 0.28
#define CLOSING 0.22
#define STAGGER 0.11
#define LONGEST_STEP 0.1

enum { COLUMN_WIDTH = 184, COLUMN_HEIGHT = 120, TITLE_HEIGHT = 50, GAP = 8, CONFETTI = 56 };

typedef struct {
    App *app;
    Ui ui; /* with a unit at which the card fits */
    double age;
} Card;

static Phrase words_for(HeroClass seat, const Honour *honour)
{
    static const char *const USUAL[HERO_COUNT] = {[HERO_MAGE] = "Warmed the room",
                                                  [HERO_HUNTER] = "Shot straight",
                                                  [HERO_WARRIOR] = "Saw to it personally",
                                                  [HERO_ROGUE] = "Made no fuss"};
    static const char *const PLAIN[FEAT_COUNT] = {
        [FEAT_FELLED_THE_BOSS] = "Ended the reign",  [FEAT_BROKE_A_WARD] = "Broke a ward",
        [FEAT_TOOK_A_HIT] = "Took it on the shield", [FEAT_LAST_KILL] = "Had the last word",
        [FEAT_FIRST_KILL] = "Struck first",          [FEAT_UNNOTICED] = "Went unnoticed",
        [FEAT_WAS_THERE] = "Gave moral support"};
    switch (honour->feat) {
    case FEAT_KILLED:
        return phrase("%s", USUAL[seat]);
    case FEAT_MANY_AT_A_BLOW:
        return phrase("%d at one blow", honour->amount);
    case FEAT_LIT_POWDER:
        return phrase("Blew up %d", honour->amount);
    case FEAT_USED_THE_ROOM:
        return phrase("%d with the furniture", honour->amount);
    case FEAT_CLOSEST_CALL:
        return phrase("Had %s s to spare", phrase_of_time(honour->amount).text);
    default:
        return phrase("%s", PLAIN[honour->feat]);
    }
}

static double width_of(const Celebration *celebration)
{
    return int_max(hero_set_size(celebration->honours.heroes), 2) * (COLUMN_WIDTH + GAP) + GAP;
}

static double unit_for(const Celebration *celebration, const Ui *ui)
{
    return real_min(ui->unit, ui->screen.w / (width_of(celebration) + 2 * GAP));
}

static Rect place_of(const Celebration *celebration, const Ui *ui, const World *world, bool is_low)
{
    const double unit = unit_for(celebration, ui);
    const Rect frame = rect_grow(hud_frame_for(ui, world), -GAP * unit);
    const Vec2 size = {width_of(celebration) * unit, (TITLE_HEIGHT + COLUMN_HEIGHT + GAP) * unit};
    return (Rect){round(rect_centre(frame).x - size.x / 2),
                  round(is_low ? frame.y + frame.h - size.y : frame.y), size.x, size.y};
}

static int heroes_under(Rect place, const View *view, const World *world)
{
    int count = 0;
    FOR_EACH_HERO_IN (seat, world_heroes_with(world, LIFE_ALIVE)) {
        count += rect_holds(rect_grow(place, view_tile_pixels(view) / 2),
                            view_to_pixel(view, world->heroes[seat].at));
    }
    return count;
}

bool celebration_shows(const Celebration *celebration, const Match *match)
{
    /* A rewind is no step, and so goes unobserved. */
    return match->settled->outcome == OUTCOME_CLEARED && celebration->is_perfect &&
           celebration->age >= 0 && celebration->age < SHOWN;
}

static double age_now(const Celebration *celebration, const App *app)
{
    return celebration->age + real_min(app->seconds - celebration->last_seen, LONGEST_STEP);
}

void celebration_observe(Celebration *celebration, App *app, const Match *match, const View *view)
{
    const World *world = match->settled;
    if (world->outcome != OUTCOME_CLEARED) {
        *celebration = (Celebration){0};
        return;
    }
    if (!celebration->is_judged) {
        *celebration = (Celebration){true, breach_is_perfect(world), honours_of(world),
                                     .last_seen = app->seconds};
        celebration->age = celebration->honours.felled_a_boss ? -BOSS_WAIT : -WAIT;
        celebration->is_low =
            heroes_under(place_of(celebration, &app->ui, world, true), view, world) <
            heroes_under(place_of(celebration, &app->ui, world, false), view, world);
    }
    const bool showed = celebration_shows(celebration, match);
    celebration->age = age_now(celebration, app);
    celebration->last_seen = app->seconds;
    celebration->reserved = celebration->is_perfect && celebration->age < SHOWN
                                ? place_of(celebration, &app->ui, world, celebration->is_low)
                                : (Rect){0};
    if (celebration_shows(celebration, match) && !showed) {
        audio_play(app->audio, UI_SOUND_PERFECT);
        app_log(app, "perfect");
    }
    if (world->departure != DEPARTURE_NONE) {
        celebration_end(celebration, app);
    }
}

void celebration_end(Celebration *celebration, App *app)
{
    if (celebration->is_perfect && celebration->age < 1) {
        toasts_add_of_fight(&app->toasts,
                            phrase("A perfect breach, in %s s",
                                   phrase_of_time(celebration->honours.breach_ticks).text)
                                .text,
                            COLOUR_GOLD);
    }
    *celebration = (Celebration){.is_judged = true};
}

static Phrase byline_of(const App *app, const HudDef *hud, HeroClass seat)
{
    const bool has_a_name = hud->players[seat].text[0] != '\0' && app->locals.count == 1;
    const Phrase player = has_a_name ? hud->players[seat] : hud_player_of(app, hud, seat);
    return player.text[0] != '\0' ? player : phrase("the %s", HERO_TITLES[seat]);
}

static void draw_victims(Card *card, const Rules *rules, const Honour *honour, Vec2 foot,
                         double age)
{
    const double unit = card->ui.unit;
    const bool overflows = honour->kills > HONOUR_VICTIM_CAPACITY;
    const int places = int_min(honour->kills, HONOUR_VICTIM_CAPACITY);
    for (int i = 0; i < places && age > 0.07 * i; i++) {
        const Vec2 at = {foot.x + (i - (places - 1) / 2.0) * 33 * unit, foot.y};
        const double zoom = 1.5 - 0.5 * ease_out((age - 0.07 * i) / 0.15);
        if (overflows && i == places - 1) {
            canvas_text(card->ui.canvas, phrase("+%d", honour->kills - i).text,
                        raised(at, 12 * unit),
                        ui_centred(&card->ui, FONT_BLACK, 17, COLOUR_PARCHMENT));
        } else {
            canvas_sprite(card->ui.canvas, (SpriteDraw){rules->enemy_kinds[honour->victims[i]].name,
                                                        at, .scale = 0.43 * unit, .zoom = zoom});
        }
    }
}

static void draw_hero(Card *card, const HudDef *hud, HeroClass seat, const Honour *honour,
                      Rect column)
{
    Ui *ui = &card->ui;
    const double unit = ui->unit;
    const Colour colour = colour_of_hero(seat);
    const Rect foot = {column.x, column.y + column.h - 25 * unit, column.w, 25 * unit};
    canvas_round_rect(ui->canvas, column, 7 * unit, colour_mix(COLOUR_PANEL, colour, 0.2));
    canvas_round_rect(ui->canvas, foot, 7 * unit, colour);
    canvas_frame(ui->canvas, column, 7 * unit, (Stroke){2 * unit, colour});
    canvas_sprite(ui->canvas, (SpriteDraw){phrase("portrait_%s", HERO_NAMES[seat]).text,
                                           vec2(column.x + 29 * unit, column.y + 25 * unit),
                                           .height = 42 * unit});
    const double left = column.x + 56 * unit;
    canvas_text(ui->canvas, HERO_GIVEN_NAMES[seat], vec2(left, column.y + 17 * unit),
                ui_style(ui, FONT_BLACK, 20, colour));
    ui_fitted_text(ui, byline_of(card->app, hud, seat).text, vec2(left, column.y + 36 * unit),
                   ui_style(ui, FONT_BOLD, 14, COLOUR_PARCHMENT), column.w - 62 * unit);
    draw_victims(card, hud->match->world->rules, honour,
                 vec2(rect_centre(column).x, foot.y - 4 * unit),
                 card->age - OPENING - (int)seat * STAGGER);
    ui_fitted_text(ui, words_for(seat, honour).text, rect_centre(foot),
                   ui_centred(ui, FONT_BLACK, 15, COLOUR_INK), foot.w - 10 * unit);
}

static void draw_title(Card *card, const Honours *honours, Rect place)
{
    Ui *ui = &card->ui;
    const Vec2 middle = {rect_centre(place).x, place.y + TITLE_HEIGHT * ui->unit / 2};
    const Phrase title =
        phrase("Perfect breach  ·  %s s", phrase_of_time(honours->breach_ticks).text);
    TextStyle style = ui_centred(ui, FONT_BLACK, 29, COLOUR_GOLD);
    const double half = canvas_text_size(ui->canvas, title.text, style).x / 2;
    style.edge = EDGE_OUTLINE;
    style.zoom = 1.35 - 0.35 * ease_out(card->age / OPENING);
    canvas_text(ui->canvas, title.text, middle, style);
    const double inner = half + 16 * ui->unit;
    const double outer = real_max(place.w / 2 - 2 * GAP * ui->unit, inner);
    for (int side = -1; side <= 1; side += 2) {
        canvas_streak(ui->canvas, vec2(middle.x + side * outer, middle.y),
                      vec2(middle.x + side * inner, middle.y), (Stroke){5 * ui->unit, COLOUR_GOLD});
    }
}

/* From both ends of the card. */
static void draw_confetti(const Card *card, Rect place)
{
    for (int i = 0; i < CONFETTI; i++) {
        const double life = card->age / (1.3 + 0.9 * noise_at(i, 0, 1));
        const double side = i / HERO_COUNT % 2 == 0 ? -1 : 1;
        const Vec2 thrown = {side * (20 + 210 * noise_at(i, 0, 2)), 190 * noise_at(i, 0, 3) - 110};
        const Vec2 start = {rect_centre(place).x + side * place.w / 2, rect_centre(place).y};
        Vec2 offset = vec2_scale(thrown, ease_out(2 * life));
        offset.y += 120 * life * life;
        if (life < 1) {
            canvas_sprite(
                card->ui.canvas,
                (SpriteDraw){
                    "glint", vec2_along(start, offset, card->ui.unit), 18 * card->ui.unit,
                    .radians = i + 5 * life,
                    .tint = colour_fade(colour_of_hero((HeroClass)(i % HERO_COUNT)), 4 - 4 * life),
                    .stretch = {1, 0.3 + 0.7 * fabs(cos(i + 11 * life))}});
        }
    }
}

void celebration_draw(const Celebration *celebration, App *app, const HudDef *hud)
{
    if (!celebration_shows(celebration, hud->match) || app_shows_menu(app)) {
        return;
    }
    const World *world = hud->match->world;
    const Honours *honours = &celebration->honours;
    Card card = {app, app->ui, age_now(celebration, app)};
    const double unit = card.ui.unit = unit_for(celebration, &app->ui);
    const Rect frame = hud_frame_for(&app->ui, world);
    const bool is_low = celebration->is_low && !hud->has_low_panel;
    Rect place = place_of(celebration, &app->ui, world, is_low);
    const double in = ease_out(real_min(card.age / OPENING, (SHOWN - card.age) / CLOSING));
    place.y += round((is_low ? 1 : -1) * (1 - in) * (place.h + 2 * GAP * unit));

    canvas_clip(app->ui.canvas, frame);
    draw_confetti(&card, place);
    canvas_panel(app->ui.canvas, place, 12 * unit, (Stroke){3 * unit, COLOUR_GOLD});
    draw_title(&card, honours, place);
    double x = rect_centre(place).x -
               (hero_set_size(honours->heroes) * (COLUMN_WIDTH + GAP) - GAP) * unit / 2;
    FOR_EACH_HERO_IN (seat, honours->heroes) {
        draw_hero(
            &card, hud, seat, &honours->of[seat],
            (Rect){x, place.y + TITLE_HEIGHT * unit, COLUMN_WIDTH * unit, COLUMN_HEIGHT * unit});
        x += (COLUMN_WIDTH + GAP) * unit;
    }
    canvas_clip(app->ui.canvas, app->ui.screen);
}
