#include "app/menus/hero_cards.h"

#include "app/online/party_people.h"
#include "app/play/play_screen.h"
#include "ui/phrases.h"

enum {
    HEAD_HEIGHT = 70,
    BRIEF_HEIGHT = 58,
    NARROW_HEIGHT = 46,
    NARROW_WIDTH = 200,
    LINE_HEIGHT = 21,
    LINE_COUNT = 3
};

/* A weapon, a trick and a weakness, for a card. */
static const struct {
    const char *weapon_sprite;
    const char *lines[LINE_COUNT];
    const char *together;
} TRAITS[HERO_COUNT] = {
#define TRAIT(sprite, weapon, trick, weakness)                                 \
    {                                                                          \
        sprite, {weapon, trick, weakness}, weapon ". " trick ". " weakness "." \
    }
    [HERO_MAGE] = TRAIT("item_fireball", "A slow fireball that bursts",
                        "Kills a whole group at once", "Harms only those in sight"),
    [HERO_HUNTER] = TRAIT("item_bow", "A fast arrow, twice a second", "Kills from across the room",
                          "A ready archer shoots first"),
    [HERO_WARRIOR] = TRAIT("item_sword", "A wide sword, and a parry",
                           "A shield takes the first hit", "Reaches nobody from afar"),
    [HERO_ROGUE] = TRAIT("item_dagger", "A dagger, from close by", "Unseen, and slips past doors",
                         "A stab roots, and reveals"),
#undef TRAIT
};

static void draw_traits(Ui *ui, HeroClass hero, Rect card)
{
    const double unit = ui->unit;
    const char *const sprites[LINE_COUNT] = {TRAITS[hero].weapon_sprite, "star", "skull"};
    for (int i = 0; i < LINE_COUNT; i++) {
        const double y = card.y + (HEAD_HEIGHT + LINE_HEIGHT * (i + 0.5)) * unit;
        canvas_sprite(ui->canvas, (SpriteDraw){sprites[i], vec2(card.x + 22 * unit, y),
                                               .height = (i == 0 ? 21 : 16) * unit});
        ui_fitted_text(ui, TRAITS[hero].lines[i], vec2(card.x + 40 * unit, y),
                       ui_style(ui, FONT_REGULAR, 15, COLOUR_PARCHMENT), card.w - 48 * unit);
    }
}

/* Its lines are centred beside the portrait. A narrow one has the class on a line of its own. */
static void draw_head(Ui *ui, HeroClass hero, const HeroCard *card, Rect head)
{
    const double unit = ui->unit;
    const bool is_narrow = head.w < NARROW_WIDTH * unit;
    const double face = head.h - 12 * unit;
    const double left = head.x + face + 14 * unit;
    const double width = head.x + head.w - left - 6 * unit;
    const bool has_tick = card->is_ticked && !is_narrow;
    const char *holder = is_narrow ? HERO_TITLES[hero] : card->holder.text;
    const int more_lines = (holder[0] != '\0') + (card->state.text[0] != '\0');
    const double y = rect_centre(head).y - more_lines * 9 * unit;
    canvas_sprite(ui->canvas, (SpriteDraw){phrase("portrait_%s", HERO_NAMES[hero]).text,
                                           vec2(head.x + 7 * unit + face / 2, rect_centre(head).y),
                                           .height = face});
    const Phrase name = is_narrow ? phrase("%s", HERO_GIVEN_NAMES[hero])
                                  : phrase("%s the %s", HERO_GIVEN_NAMES[hero], HERO_TITLES[hero]);
    ui_fitted_text(ui, name.text, vec2(left, y), ui_style(ui, FONT_BLACK, 19, colour_of_hero(hero)),
                   width - (has_tick ? 30 * unit : 0));
    ui_fitted_text(ui, holder, vec2(left, y + 20 * unit),
                   ui_style(ui, FONT_BOLD, 15, card->is_ours ? COLOUR_FLAME : COLOUR_MIST), width);
    ui_fitted_text(ui, card->state.text, vec2(left, y + 37 * unit),
                   ui_style(ui, FONT_REGULAR, 14, card->stands_out ? COLOUR_GOLD : COLOUR_MIST),
                   width);
    if (has_tick) {
        ui_chosen_mark(ui, (Rect){head.x, y - 20 * unit, head.w, head.h});
    }
}

static bool card_button(Ui *ui, HeroClass hero, const HeroCard *card, Rect place, bool is_full)
{
    const double unit = ui->unit;
    const Touch touch =
        ui_widget(ui, place, HERO_TITLES[hero], is_full ? card->help : TRAITS[hero].together);
    ui_plate(ui, place, touch.focused);
    if (card->is_ours) {
        canvas_frame(ui->canvas, touch.focused ? rect_grow(place, -3 * unit) : place, 8 * unit,
                     (Stroke){2 * unit, COLOUR_SUCCESS});
    }
    draw_head(ui, hero, card,
              (Rect){place.x, place.y, place.w, is_full ? HEAD_HEIGHT * unit : place.h});
    if (is_full) {
        draw_traits(ui, hero, place);
    }
    return touch.used;
}

HeroClass hero_cards(Ui *ui, const HeroCard cards[HERO_COUNT], HeroCardSize size)
{
    const bool is_full = size == HERO_CARDS_FULL;
    const int columns = ui_is_narrow(ui) && ui_cell_width(ui, 1) > 700 ? 2 : HERO_COUNT;
    const double brief = ui_cell_width(ui, columns) < NARROW_WIDTH ? NARROW_HEIGHT : BRIEF_HEIGHT;
    double height = is_full ? HEAD_HEIGHT + LINE_COUNT * LINE_HEIGHT + 6 : brief;
    FOR_EACH_HERO (hero) {
        height = real_max(height, cards[hero].state.text[0] != '\0' ? HEAD_HEIGHT : 0);
    }
    HeroClass used = NO_HERO;
    FOR_EACH_HERO (hero) {
        const Rect place = ui_grid_cell(ui, (int)hero, HERO_COUNT, columns, height);
        used = card_button(ui, hero, &cards[hero], place, is_full) ? hero : used;
    }
    return used;
}

bool hero_choice(Ui *ui, HeroClass *hero, HeroCardSize size)
{
    HeroCard cards[HERO_COUNT] = {0};
    FOR_EACH_HERO (each) {
        cards[each].is_ours = cards[each].is_ticked = each == *hero;
        cards[each].holder = phrase("%s", size == HERO_CARDS_BRIEF ? TRAITS[each].lines[1] : "");
    }
    const HeroClass used = hero_cards(ui, cards, size);
    const bool changes = used != NO_HERO && used != *hero;
    *hero = changes ? used : *hero;
    return changes;
}

static void seat_couch(App *app, HeroCardSize size)
{
    LocalPlayers *locals = &app->locals;
    HeroCard cards[HERO_COUNT];
    FOR_EACH_HERO (hero) {
        const int place = local_players_steerer(locals, hero);
        cards[hero] = (HeroCard){place >= 0 ? phrase("Player %d", place + 1) : phrase("Bot"),
                                 .help = "Each player takes a hero with their own pad or keys.",
                                 .is_ours = place >= 0};
    }
    const HeroClass used = hero_cards(&app->ui, cards, size);
    if (used != NO_HERO) {
        Player *player =
            &locals->players[int_max(local_players_holder(locals, app->ui.event.device), 0)];
        const int other = local_players_steerer(locals, used);
        if (other >= 0) {
            locals->players[other].hero = player->hero;
        }
        player->hero = used;
    }
}

void hero_seating(App *app, HeroClass *lone_hero, HeroCardSize size)
{
    if (play_is_solo(app)) {
        hero_choice(&app->ui, lone_hero, size);
    } else if (!play_is_online(app)) {
        seat_couch(app, size);
    } else if (party_link_party(&app->play->party) != NULL) {
        party_hero_cards(app, party_link_party(&app->play->party), size);
    }
}
