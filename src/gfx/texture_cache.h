/* Pictures by key, kept for as long as they are asked for now and then. */
#ifndef GFX_TEXTURE_CACHE_H
#define GFX_TEXTURE_CACHE_H

#include <SDL_render.h>

#include "base/hash.h"
#include "gfx/atlas.h"

typedef struct {
    SDL_Texture *texture; /* its own, or else... */
    SDL_Surface *mounted; /* ...its pixels, for the atlas or for blitting */
    AtlasSlot slot;
    int width, height; /* 0 remembers that it could not be made */
    Vec2 origin;       /* the pixel of it that is put where it is drawn */
    Vec2 joint;        /* of a part of a sprite */
} Picture;

typedef struct CacheEntry CacheEntry;

/* Start from zeroes. */
typedef struct {
    CacheEntry *entries; /* sorted by key */
    int count, capacity;
    int64_t frame;
} TextureCache;

/* What these two return lasts until the cache is next added to, aged or cleared. */
Picture *texture_cache_find(TextureCache *cache, Hash key); /* NULL if it is not there */
/* Takes over the picture's texture and pixels. The key must be new. */
Picture *texture_cache_add(TextureCache *cache, Hash key, Picture picture);
/* Destroys that picture, if it is there. */
void texture_cache_remove(TextureCache *cache, Hash key);
/* Counts a frame, and destroys what has gone unused for too many. */
void texture_cache_age(TextureCache *cache);
void texture_cache_clear(TextureCache *cache);

#endif
