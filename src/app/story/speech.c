#include "app/story/speech.h"

#include "render/hero_colour.h"
#include "ui/phrases.h"

enum { PADDING = 9, CORNER_RADIUS = 10, ROW_TEXT_SIZE = 16, ROW_PORTRAIT_SIZE = 30, ROW_GAP = 8 };

#define NAME_SHARE 0.8 /* of the text's size */
#define COLOUR_KING 0xff8fa3ffU

static const char *name_of(Speaker speaker)
{
    if (speaker == SPEAKER_NARRATOR) {
        return "";
    }
    return speaker == SPEAKER_KING ? "King Florian" : HERO_GIVEN_NAMES[speaker];
}

static Colour colour_of(Speaker speaker)
{
    if (speaker == SPEAKER_NARRATOR) {
        return COLOUR_SLATE;
    }
    return speaker == SPEAKER_KING ? COLOUR_KING : colour_of_hero((HeroClass)speaker);
}

void speech_draw_portrait(Ui *ui, const StoryLine *line, Vec2 centre, double height_pixels)
{
    if (line->speaker != SPEAKER_NARRATOR) {
        const Phrase sprite = line->speaker == SPEAKER_KING
                                  ? phrase("portrait_king_%s", KING_FACE_NAMES[line->face])
                                  : phrase("portrait_%s", HERO_NAMES[line->speaker]);
        canvas_sprite(ui->canvas, (SpriteDraw){sprite.text, centre, .height = height_pixels});
    }
}

/* In pixels. */
typedef struct {
    TextStyle text_style;
    Vec2 text_size;
    double portrait, indent, name_height;
} CardLayout;

static CardLayout lay_out_card(Ui *ui, const StoryLine *line, SpeechStyle style)
{
    const double padding = PADDING * ui->unit;
    const bool is_spoken = line->speaker != SPEAKER_NARRATOR;
    CardLayout layout = {ui_style(ui, FONT_REGULAR, style.text_size, COLOUR_PARCHMENT),
                         .portrait = is_spoken ? style.portrait_size * ui->unit : 0};
    layout.indent = layout.portrait > 0 ? layout.portrait + 2 * padding : 1.5 * padding;
    layout.name_height = is_spoken ? 1.25 * NAME_SHARE * layout.text_style.size : 0;
    layout.text_style.wrap_width = style.width * ui->unit - layout.indent - 1.5 * padding;
    layout.text_size = canvas_text_size(ui->canvas, line->text, layout.text_style);
    return layout;
}

static TextStyle name_style(const Ui *ui, const StoryLine *line, double size)
{
    return ui_style(ui, FONT_BLACK, size, colour_of(line->speaker));
}

Vec2 speech_card_size(Ui *ui, const StoryLine *line, SpeechStyle style)
{
    const double padding = PADDING * ui->unit;
    const CardLayout layout = lay_out_card(ui, line, style);
    const Vec2 name = canvas_text_size(ui->canvas, name_of(line->speaker),
                                       name_style(ui, line, NAME_SHARE * style.text_size));
    return vec2(layout.indent + real_max(layout.text_size.x, name.x) + 1.5 * padding,
                real_max(layout.name_height + layout.text_size.y, layout.portrait) + 1.5 * padding);
}

void speech_draw_card(Ui *ui, const StoryLine *line, Rect card, SpeechStyle style)
{
    const double unit = ui->unit;
    const CardLayout layout = lay_out_card(ui, line, style);
    const double middle = rect_centre(card).y;
    const double left = card.x + layout.indent;
    const double top = middle - (layout.name_height + layout.text_size.y) / 2;
    canvas_round_rect(ui->canvas, card, CORNER_RADIUS * unit, colour_fade(COLOUR_INK, 0.94));
    canvas_frame(ui->canvas, card, CORNER_RADIUS * unit,
                 (Stroke){2 * unit, colour_of(line->speaker)});
    if (layout.portrait > 0) {
        speech_draw_portrait(ui, line, vec2(card.x + layout.indent / 2, middle), layout.portrait);
    }
    canvas_text(ui->canvas, name_of(line->speaker), vec2(left, top + 0.6 * layout.name_height),
                name_style(ui, line, NAME_SHARE * style.text_size));
    canvas_text(ui->canvas, line->text,
                vec2(left, top + layout.name_height + 0.68 * layout.text_style.size),
                layout.text_style);
}

Rect speech_draw_row(Ui *ui, const StoryLine *line, Vec2 centre)
{
    const double portrait = ROW_PORTRAIT_SIZE * ui->unit;
    const double gap = ROW_GAP * ui->unit;
    const TextStyle named = name_style(ui, line, ROW_TEXT_SIZE);
    const double indent =
        portrait + 2 * gap + canvas_text_size(ui->canvas, name_of(line->speaker), named).x;
    TextStyle spoken = ui_style(ui, FONT_REGULAR, ROW_TEXT_SIZE, COLOUR_PARCHMENT);
    const double wanted = real_max(canvas_text_size(ui->canvas, line->text, spoken).x, 1);
    const double width = real_min(wanted, ui->screen.w - indent - 2 * gap);
    const Rect row = rect_around(centre, indent + width, portrait);
    spoken.size *= width / wanted;
    speech_draw_portrait(ui, line, vec2(row.x + portrait / 2, centre.y), portrait);
    canvas_text(ui->canvas, name_of(line->speaker), vec2(row.x + portrait + gap, centre.y), named);
    canvas_text(ui->canvas, line->text, vec2(row.x + indent, centre.y), spoken);
    return row;
}

void speech_play_voice(Audio *audio, const StoryLine *line)
{
    if (line->speaker != SPEAKER_NARRATOR) {
        audio_play(audio, line->speaker == SPEAKER_KING ? UI_SOUND_VOICE_KING
                                                        : cue_voice_of((HeroClass)line->speaker));
    }
}
