#include "gfx/atlas.h"

#include <string.h>

#include "base/maths.h"

enum { SMALLEST_SIDE = 1024, LARGEST_SIDE = 4096, WHITE_SIDE = 2 };

static int shelf_step(const Atlas *atlas)
{
    return atlas->side / 4 / ATLAS_SHELF_KINDS;
}

/* The white corner, which plain rectangles are drawn from, is never given away. */
static void start_again(Atlas *atlas)
{
    atlas->edition++;
    atlas->used_height = WHITE_SIDE;
    for (int i = 0; i < ATLAS_SHELF_KINDS; i++) {
        atlas->shelves[i].x = atlas->side;
    }
}

Atlas atlas_create(SDL_Renderer *renderer, int screen_height)
{
    Atlas atlas = {.side = SMALLEST_SIDE};
    while (atlas.side < int_min(screen_height * 4 / 3, LARGEST_SIDE)) {
        atlas.side *= 2;
    }
    atlas.texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                      atlas.side, atlas.side);
    if (atlas.texture == NULL) {
        return (Atlas){0};
    }
    Uint32 white[WHITE_SIDE][WHITE_SIDE];
    memset(white, 0xff, sizeof white);
    SDL_UpdateTexture(atlas.texture, &(SDL_Rect){0, 0, WHITE_SIDE, WHITE_SIDE}, white,
                      sizeof white[0]);
    SDL_SetTextureScaleMode(atlas.texture, SDL_ScaleModeLinear);
    start_again(&atlas);
    return atlas;
}

void atlas_free(Atlas *atlas)
{
    if (atlas->texture != NULL) {
        SDL_DestroyTexture(atlas->texture);
    }
    *atlas = (Atlas){0};
}

static Uint32 *row_of(const SDL_Surface *surface, int y)
{
    return (Uint32 *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
}

/* Its edge is repeated all round, so that stretching or turning it shows nothing of a neighbour. */
SDL_Surface *atlas_mount(const Atlas *atlas, const SDL_Surface *surface)
{
    const int width = surface->w + 2;
    const int height = surface->h + 2;
    if (SDL_RectEmpty(&surface->clip_rect) || width > atlas->side || height > atlas->side / 4) {
        return NULL;
    }
    SDL_Surface *mounted =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; mounted != NULL && y < height; y++) {
        Uint32 *row = row_of(mounted, y);
        memcpy(row + 1, row_of(surface, int_clamp(y - 1, 0, surface->h - 1)),
               (size_t)surface->w * sizeof *row);
        row[0] = row[1];
        row[width - 1] = row[width - 2];
    }
    return mounted;
}

static SDL_Rect make_room(Atlas *atlas, int width, int height)
{
    const int kind = (height - 1) / shelf_step(atlas);
    SDL_Point *shelf = &atlas->shelves[kind];
    if (shelf->x + width > atlas->side) {
        const int shelf_height = (kind + 1) * shelf_step(atlas);
        if (atlas->used_height + shelf_height > atlas->side) {
            start_again(atlas);
        }
        *shelf = (SDL_Point){0, atlas->used_height};
        atlas->used_height += shelf_height;
    }
    shelf->x += width;
    return (SDL_Rect){shelf->x - width, shelf->y, width, height};
}

void atlas_place(Atlas *atlas, const SDL_Surface *mounted, AtlasSlot *slot)
{
    if (slot->edition != atlas->edition) {
        const SDL_Rect room = make_room(atlas, mounted->w, mounted->h);
        SDL_UpdateTexture(atlas->texture, &room, mounted->pixels, mounted->pitch);
        *slot = (AtlasSlot){atlas->edition, {room.x + 1, room.y + 1}};
    }
}

SDL_FPoint atlas_use_white(const Atlas *atlas)
{
    SDL_SetTextureBlendMode(atlas->texture, SDL_BLENDMODE_BLEND);
    return (SDL_FPoint){1.0F / (float)atlas->side, 1.0F / (float)atlas->side};
}

void atlas_fill_rects(const Atlas *atlas, SDL_Renderer *renderer, const SDL_Rect *rects, int count,
                      SDL_Color colour)
{
    enum { BATCH = 64, CORNERS = 6 };
    const SDL_FPoint white = atlas_use_white(atlas);
    for (int done = 0; done < count; done += BATCH) {
        SDL_FPoint corners[BATCH][CORNERS];
        const int batch = int_min(count - done, BATCH);
        for (int i = 0; i < batch; i++) {
            const SDL_Rect rect = rects[done + i];
            const SDL_FPoint low = {(float)rect.x, (float)rect.y};
            const SDL_FPoint high = {(float)(rect.x + rect.w), (float)(rect.y + rect.h)};
            corners[i][0] = corners[i][3] = low;
            corners[i][1] = (SDL_FPoint){high.x, low.y};
            corners[i][2] = corners[i][4] = high;
            corners[i][5] = (SDL_FPoint){low.x, high.y};
        }
        SDL_RenderGeometryRaw(renderer, atlas->texture, &corners[0][0].x, sizeof(SDL_FPoint),
                              &colour, 0, &white.x, 0, batch * CORNERS, NULL, 0, 0);
    }
}
