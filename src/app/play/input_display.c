#include "app/play/input_display.h"

#include "base/maths.h"
#include "render/hero_colour.h"
#include "ui/phrases.h"

void input_display_draw(Ui *ui, Vec2 left, HeroClass hero, const Command *command)
{
    static const char *const LAMPS[] = {[BUTTON_ATTACK] = "Hit",
                                        [BUTTON_HEAVY] = "Heavy",
                                        [BUTTON_GUARD] = "Parry",
                                        [BUTTON_PING] = "Ping"};
    const double unit = ui->unit;
    const Colour colour = colour_of_hero(hero);
    canvas_sprite(ui->canvas, (SpriteDraw){phrase("emblem_%s", HERO_NAMES[hero]).text,
                                           vec2(left.x + 10 * unit, left.y), .height = 20 * unit});

    const Vec2 hub = vec2(left.x + 39 * unit, left.y);
    const Vec2 knob = vec2_along(hub, vec2_clamp(command_move(command), 1), 9 * unit);
    canvas_disc(ui->canvas, hub, 14 * unit, COLOUR_INK);
    canvas_ring(ui->canvas, hub, 14 * unit, (Stroke){1.5 * unit, COLOUR_SLATE});
    canvas_disc(ui->canvas, knob, 5.5 * unit, vec2_within(hub, knob, 0) ? COLOUR_STONE : colour);

    for (int button = 0; button < COUNT_OF(LAMPS); button++) {
        const bool lit = button_in(command->buttons, (Button)button);
        const Rect lamp = {left.x + (59 + 40 * button) * unit, left.y - 11 * unit, 38 * unit,
                           22 * unit};
        TextStyle style = ui_style(ui, FONT_BOLD, 11, lit ? COLOUR_INK : COLOUR_STONE);
        style.align = ALIGN_CENTRE;
        canvas_round_rect(ui->canvas, lamp, 5 * unit, lit ? colour : COLOUR_INK);
        canvas_text(ui->canvas, LAMPS[button], rect_centre(lamp), style);
    }
}
