#include "gfx/texture_cache.h"

#include <string.h>

#include "base/memory.h"

/* Large pictures go first: they are what fills memory, and small ones are what effects reuse. */
enum { LARGE_PIXELS = 256 * 256, LARGE_KEPT_FRAMES = 120, SMALL_KEPT_FRAMES = 600 };
enum { SWEEP_FRAMES = 20 };

struct CacheEntry {
    uint64_t key;
    int64_t used_frame;
    Picture picture;
};

static int first_not_below(const TextureCache *cache, Hash key)
{
    int low = 0;
    int high = cache->count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (cache->entries[middle].key < key.value) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Picture *texture_cache_find(TextureCache *cache, Hash key)
{
    const int at = first_not_below(cache, key);
    if (at == cache->count || cache->entries[at].key != key.value) {
        return NULL;
    }
    cache->entries[at].used_frame = cache->frame;
    return &cache->entries[at].picture;
}

Picture *texture_cache_add(TextureCache *cache, Hash key, Picture picture)
{
    const int at = first_not_below(cache, key);
    RESERVE(cache->entries, cache->capacity, cache->count + 1);
    memmove(&cache->entries[at + 1], &cache->entries[at],
            (size_t)(cache->count - at) * sizeof(CacheEntry));
    cache->entries[at] = (CacheEntry){key.value, cache->frame, picture};
    cache->count++;
    return &cache->entries[at].picture;
}

static void picture_free(const Picture *picture)
{
    if (picture->texture != NULL) {
        SDL_DestroyTexture(picture->texture);
    }
    SDL_FreeSurface(picture->mounted);
}

void texture_cache_remove(TextureCache *cache, Hash key)
{
    const Picture *picture = texture_cache_find(cache, key);
    if (picture != NULL) {
        const int at = first_not_below(cache, key);
        picture_free(picture);
        cache->count--;
        memmove(&cache->entries[at], &cache->entries[at + 1],
                (size_t)(cache->count - at) * sizeof(CacheEntry));
    }
}

void texture_cache_age(TextureCache *cache)
{
    if (++cache->frame % SWEEP_FRAMES != 0) {
        return;
    }
    int kept = 0;
    for (int i = 0; i < cache->count; i++) {
        const CacheEntry entry = cache->entries[i];
        const bool large = entry.picture.width * entry.picture.height > LARGE_PIXELS;
        if (cache->frame - entry.used_frame <= (large ? LARGE_KEPT_FRAMES : SMALL_KEPT_FRAMES)) {
            cache->entries[kept++] = entry;
        } else {
            picture_free(&entry.picture);
        }
    }
    cache->count = kept;
}

void texture_cache_clear(TextureCache *cache)
{
    for (int i = 0; i < cache->count; i++) {
        picture_free(&cache->entries[i].picture);
    }
    free(cache->entries);
    *cache = (TextureCache){0};
}
