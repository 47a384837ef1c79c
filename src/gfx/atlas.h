/* One texture that small pictures are drawn from, since a graphics driver charges for each change
 * of texture and next to nothing for each quad. When it is full it starts again from empty, and
 * the pictures that are still in use come back as they are drawn. */
#ifndef GFX_ATLAS_H
#define GFX_ATLAS_H

#include <SDL_render.h>

enum { ATLAS_SHELF_KINDS = 32 };

/* A zeroed one takes no picture. */
typedef struct {
    SDL_Texture *texture;
    int side;
    int edition;                          /* rises each time that it starts again */
    SDL_Point shelves[ATLAS_SHELF_KINDS]; /* for each height, where the next picture goes */
    int used_height;
} Atlas;

/* Where a picture is in an atlas. Starts zeroed. */
typedef struct {
    int edition;
    SDL_Point corner;
} AtlasSlot;

/* Sized for a screen of that height. Zeroed if the renderer cannot make it. */
Atlas atlas_create(SDL_Renderer *renderer, int screen_height);
void atlas_free(Atlas *atlas);

/* Returns an ARGB8888 `surface` in the form that atlas_place takes, for the caller to free; or NULL
 * if it is not for this atlas. */
SDL_Surface *atlas_mount(const Atlas *atlas, const SDL_Surface *surface);
/* Puts the picture in unless it is still there. `slot` is then good until the next call. */
void atlas_place(Atlas *atlas, const SDL_Surface *mounted, AtlasSlot *slot);

/* Sets the texture to blend, and returns a white point of it, for drawing plain colours. */
SDL_FPoint atlas_use_white(const Atlas *atlas);
/* Blends plain rectangles, without leaving the atlas's texture. */
void atlas_fill_rects(const Atlas *atlas, SDL_Renderer *renderer, const SDL_Rect *rects, int count,
                      SDL_Color colour);

#endif
