/* Text as kept pictures. The folder text/ sets and paints it. */
#include "base/maths.h"
#include "gfx/canvas_internal.h"
#include "gfx/text/lettering.h"

#define CAPITAL_HEIGHT_EMS 0.68

/* What is kept of a text: each layer's picture, and one with no pixels that only has its size. */
enum { PART_SIZE = LETTERING_LAYERS };

static Hash key_of_text(const char *text, const TextStyle *style)
{
    const int16_t look[] = {(int16_t)(style->font << 8 | style->align << 4 | style->edge),
                            (int16_t)layout_em(style), (int16_t)real_round(style->wrap_width)};
    Hash key = hash_of_text(text);
    hash_bytes(&key, look, sizeof look);
    return key;
}

static Hash key_of_part(Hash key, int part)
{
    hash_bytes(&key, &(uint8_t){(uint8_t)part}, 1);
    return key;
}

static Picture *keep_layer(Canvas *canvas, Hash key, const Layout *layout, LetteringLayer layer,
                           const TextStyle *style)
{
    const Lettering lettering = lettering_paint(layout, layer, style);
    const Vec2 anchor = {real_round(layout->width * (int)style->align / 2.0),
                         real_round(layout->line.ascent - style->size * CAPITAL_HEIGHT_EMS / 2)};
    return canvas_keep(canvas, key, lettering.pixels,
                       vec2_sub(anchor, vec2(lettering.corner.x, lettering.corner.y)));
}

void canvas_text(Canvas *canvas, const char *text, Vec2 at, TextStyle style)
{
    const Colour colour = style.colour != 0 ? style.colour : COLOUR_PARCHMENT;
    const Colour tints[LETTERING_LAYERS] = {
        [LETTERING_PLAIN] = colour, [LETTERING_COLOURED] = colour | 0xffffff00U};
    const Hash text_key = key_of_text(text, &style);
    Layout layout = {0};
    for (LetteringLayer layer = 0; layer < LETTERING_LAYERS; layer++) {
        const Hash key = key_of_part(text_key, (int)layer);
        Picture *picture = texture_cache_find(&canvas->cache, key);
        if (picture == NULL) {
            layout = layout.line_count > 0 ? layout : layout_text(canvas->fonts, text, &style);
            picture = keep_layer(canvas, key, &layout, layer, &style);
        }
        canvas_picture(canvas, picture,
                       &(SpriteDraw){.at = at, .zoom = style.zoom, .tint = tints[layer]});
    }
    layout_free(&layout);
}

Vec2 canvas_text_size(Canvas *canvas, const char *text, TextStyle style)
{
    const Hash key = key_of_part(key_of_text(text, &style), PART_SIZE);
    const Picture *size = texture_cache_find(&canvas->cache, key);
    if (size == NULL) {
        Layout layout = layout_text(canvas->fonts, text, &style);
        size = texture_cache_add(
            &canvas->cache, key,
            (Picture){.width = layout.width, .height = layout.line_count * layout.line.height});
        layout_free(&layout);
    }
    return vec2(size->width, size->height);
}

double canvas_text_caret(Canvas *canvas, const char *text, size_t offset, TextStyle style)
{
    Layout layout = layout_text(canvas->fonts, text, &style);
    const double x = layout_caret(&layout, text + offset);
    layout_free(&layout);
    return x;
}
