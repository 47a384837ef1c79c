/* Textures by key, kept for as long as they are asked for now and then. */
#ifndef RENDER_TEXTURE_CACHE_H
#define RENDER_TEXTURE_CACHE_H

#include <SDL_render.h>

#include "base/hash.h"

typedef struct {
    SDL_Texture *texture; /* NULL remembers that it could not be made */
    int width, height;
    Vec2 origin; /* the pixel of it that is put where it is drawn */
} Picture;

typedef struct CacheEntry CacheEntry;

/* Start from zeroes. */
typedef struct {
    CacheEntry *entries; /* sorted by key */
    int count, capacity;
    int64_t frame;
} TextureCache;

bool texture_cache_find(TextureCache *cache, Hash key, Picture *picture);
/* Takes over the picture's texture. The key must be new. */
void texture_cache_add(TextureCache *cache, Hash key, Picture picture);
/* Counts a frame, and destroys what has gone unused for too many. */
void texture_cache_age(TextureCache *cache);
void texture_cache_clear(TextureCache *cache);

#endif
