#include "app/menus/backdrop.h"

#include "base/maths.h"
#include "base/text.h"
#include "render/painter.h"

enum { WINGS_TO_HEIGHT = 3, STARS_TO_PICTURE = 110 };

Rect backdrop_place(Rect screen)
{
    const double width = real_min(screen.w, round(screen.h * 16 / 9));
    const double height = real_min(screen.h, round(screen.w * 9 / 16));
    return (Rect){floor((screen.w - width) / 2), screen.h - height, width, height};
}

static void draw_sky(Canvas *canvas, Rect picture, Colour sky)
{
    canvas_rect(canvas, (Rect){picture.x, 0, picture.w, picture.y}, sky);
    for (int i = 0; i < STARS_TO_PICTURE * picture.y / picture.h; i++) {
        const Vec2 at = {picture.w * noise_at(i, 0, 1), picture.y * noise_at(i, 0, 2)};
        canvas_disc(canvas, at, picture.h / 540,
                    colour_fade(COLOUR_PARCHMENT, 0.15 + 0.6 * noise_at(i, 0, 3)));
    }
}

/* A wing's origin is at its top, on the side that meets the picture. Every second one is mirrored,
 * so that they join up however many it takes. Each reaches a pixel under its neighbour. */
static void draw_wings(Canvas *canvas, const char *name, Rect picture)
{
    const double width = floor(picture.h / WINGS_TO_HEIGHT) - 1;
    for (int i = (int)ceil((picture.x + 1) / width) - 1; i >= 0; i--) {
        const bool is_mirrored = i % 2 == 1;
        const double out = (i + is_mirrored) * width - 1;
        canvas_sprite(canvas, (SpriteDraw){phrase("%s_west", name).text, vec2(picture.x - out, 0),
                                           .height = picture.h, .flip_x = is_mirrored});
        canvas_sprite(canvas, (SpriteDraw){phrase("%s_east", name).text,
                                           vec2(picture.x + picture.w + out, 0),
                                           .height = picture.h, .flip_x = is_mirrored});
    }
}

void backdrop_draw(Canvas *canvas, const char *name, Colour sky)
{
    const Rect screen = canvas_bounds(canvas);
    const Rect picture = backdrop_place(screen);
    if (picture.w < screen.w) {
        canvas_rect(canvas, screen, sky);
        draw_wings(canvas, name, picture);
    } else if (picture.h < screen.h) {
        draw_sky(canvas, picture, sky);
    }
    canvas_cover(canvas, name, picture);
}
