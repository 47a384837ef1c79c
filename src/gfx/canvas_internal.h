/* What the files that make up the canvas share. */
#ifndef GFX_CANVAS_INTERNAL_H
#define GFX_CANVAS_INTERNAL_H

#include "base/file.h"
#include "gfx/blit.h"
#include "gfx/canvas.h"
#include "gfx/text/fonts.h"
#include "gfx/texture_cache.h"

struct Canvas {
    SDL_Renderer *renderer;
    SDL_Surface *surface;   /* only an offscreen canvas has one, and then owns its renderer */
    bool blits;             /* draws into the renderer's pixels itself, and makes no textures */
    SDL_Surface *layer;     /* or into this, while it is being painted */
    int64_t pictures_asked; /* sprites and layers, since it was made */
    bool is_unseen;
    int pictures_left; /* to be made while unseen; below 0 once one has been refused */
    Hash allowed_file; /* of the last sprite that was made while unseen */
    int width, height;
    Rect clip;
    SDL_Rect clip_pixels;
    Path data_folder;
    Fonts *fonts;
    TextureCache cache;
    Atlas atlas;
};

static inline SDL_Color colour_to_sdl(Colour colour)
{
    return (SDL_Color){(Uint8)(colour >> 24), (Uint8)(colour >> 16), (Uint8)(colour >> 8),
                       (Uint8)colour};
}

/* Rounds each side to the nearest pixel, so that rectangles that meet still meet. */
SDL_Rect rect_to_sdl(Rect rect);

/* For a canvas that blits. It lasts until the window is next touched. */
BlitTarget canvas_target(const Canvas *canvas);

/* Asks leave to make a sprite or a layer, which is refused only while drawing unseen. */
bool canvas_take_allowance(Canvas *canvas);

void canvas_fill_rects(Canvas *canvas, const SDL_Rect *rects, int count, Colour colour);
/* Turns an ARGB8888 `surface`, which it frees and which may be NULL, into a picture kept under
 * `key`. */
Picture *canvas_keep(Canvas *canvas, Hash key, SDL_Surface *surface, Vec2 origin);
/* For a canvas that does not blit. Returns the texture to draw the picture from, tinted and set to
 * blend, and moves `part` from the picture's pixels to the texture's. */
SDL_Texture *canvas_use_picture(Canvas *canvas, Picture *picture, SDL_Rect *part, Colour tint);
/* Draws part of a picture as it is, with its top left corner at `to`. */
void canvas_picture_part(Canvas *canvas, Picture *picture, SDL_Rect part, SDL_Point to,
                         Colour tint);
/* Draws a picture as `draw` says, but for its name and size. */
void canvas_picture(Canvas *canvas, Picture *picture, const SpriteDraw *draw);

#endif
