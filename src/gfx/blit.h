/* Draws straight into memory, four pixels at a time, for when there is no GPU.
 *
 * SDL's software renderer is quick only at a plain copy. To tint, stretch, flip or turn a picture
 * it makes new surfaces and goes over them a channel at a time, at many times the cost. */
#ifndef GFX_BLIT_H
#define GFX_BLIT_H

#include <SDL_surface.h>

#include "base/vec2.h"
#include "gfx/palette.h"

typedef struct {
    SDL_Surface *surface; /* XRGB8888 */
    SDL_Rect clip;        /* within it */
} BlitTarget;

typedef enum { BLIT_OVER, BLIT_ADD, BLIT_MULTIPLY } BlitMode;

typedef struct {
    const SDL_Surface *picture; /* from blit_prepare */
    Vec2 corner;                /* where its top left corner goes */
    Vec2 across, down;          /* where a step of one pixel along its sides leads */
    Colour tint;
    BlitMode mode;
} Blit;

/* An ARGB8888 surface in the form that blit_picture takes, for the caller to free; or NULL. */
SDL_Surface *blit_prepare(const SDL_Surface *surface);

/* Whatever does not fall on whole pixels is sampled smoothly. */
void blit_picture(const BlitTarget *target, const Blit *blit);
/* Of another XRGB8888 surface. */
void blit_copy(const BlitTarget *target, const SDL_Surface *surface, SDL_Point corner);
void blit_fill(const BlitTarget *target, const SDL_Rect *rects, int count, Colour colour);

#endif
