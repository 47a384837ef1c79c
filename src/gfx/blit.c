#include "gfx/blit.h"

#include <string.h>

#include "base/maths.h"

/* A prepared picture has premultiplied alpha, and a clear margin for samples at its edge. */
enum { MARGIN = 2, LANES = 4, SPAN_LIMIT = 256, FIXED_ONE = 1 << 16 };

typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef uint16_t Channels __attribute__((vector_size(16))); /* every other one of four pixels' */
typedef uint8_t Bytes __attribute__((vector_size(16)));

/* Factors for each channel, in 256ths. */
typedef struct {
    Channels red_blue, alpha_green;
} Gain;

static Uint32 *pixel_at(const SDL_Surface *surface, int x, int y)
{
    return (Uint32 *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4) + x;
}

static inline Gain channels_of(Pixels pixels)
{
    return (Gain){(Channels)pixels & 0xff, (Channels)pixels >> 8};
}

static inline Gain gain_of(Pixels pixels)
{
    const Gain gain = channels_of(pixels);
    return (Gain){gain.red_blue + (gain.red_blue >> 7), gain.alpha_green + (gain.alpha_green >> 7)};
}

static inline Pixels scaled(Pixels pixels, Gain gain)
{
    const Gain own = channels_of(pixels);
    return (Pixels)(own.red_blue * gain.red_blue >> 8 |
                    (own.alpha_green * gain.alpha_green & 0xff00));
}

/* `shares` are in 256ths of the way. */
static inline Pixels mixed(Pixels from, Pixels to, Pixels shares)
{
    const Channels share = (Channels)(shares | shares << 16);
    const Gain a = channels_of(from);
    const Gain b = channels_of(to);
    return (Pixels)((a.red_blue * (256 - share) + b.red_blue * share) >> 8 |
                    ((a.alpha_green * (256 - share) + b.alpha_green * share) & 0xff00));
}

static inline Pixels blended(Pixels above, Pixels below, BlitMode mode)
{
    if (mode == BLIT_MULTIPLY) {
        return scaled(below, gain_of(above));
    }
    if (mode == BLIT_ADD) {
        const Bytes sum = (Bytes)above + (Bytes)below;
        return (Pixels)(sum | (Bytes)(sum < (Bytes)below));
    }
    const Pixels clear = 256 - (above >> 24);
    const Channels share = (Channels)(clear | clear << 16);
    return above + scaled(below, (Gain){share, share});
}

static inline Pixels premultiplied(Pixels argb)
{
    const Pixels alpha = argb >> 24;
    return scaled(argb | 0xff000000U, gain_of(alpha << 24 | alpha << 16 | alpha << 8 | alpha));
}

static Pixels pixels_of(Colour colour)
{
    return premultiplied((Pixels){0} + (colour >> 8 | colour << 24));
}

static inline Pixels load(const Uint32 *from)
{
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline void store(Uint32 *to, Pixels pixels)
{
    memcpy(to, &pixels, sizeof pixels);
}

SDL_Surface *blit_prepare(const SDL_Surface *surface)
{
    SDL_Surface *prepared = SDL_CreateRGBSurfaceWithFormat(
        0, surface->w + 2 * MARGIN, surface->h + 2 * MARGIN, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; prepared != NULL && y < surface->h; y++) {
        Uint32 *row = pixel_at(prepared, MARGIN, MARGIN + y);
        memcpy(row, pixel_at(surface, 0, y), (size_t)surface->w * sizeof *row);
        /* The last few spill into the margin, which stays clear. */
        for (int x = 0; x < surface->w; x += LANES) {
            store(row + x, premultiplied(load(row + x)));
        }
    }
    return prepared;
}

static inline void fill_rect(const BlitTarget *target, SDL_Rect rect, Pixels paint)
{
    const SDL_Rect clip = target->clip;
    const int right = int_min(rect.x + rect.w, clip.x + clip.w);
    for (int y = int_max(rect.y, clip.y); y < int_min(rect.y + rect.h, clip.y + clip.h); y++) {
        Uint32 *row = pixel_at(target->surface, 0, y);
        int x = int_max(rect.x, clip.x);
        for (; x + LANES <= right; x += LANES) {
            store(row + x, blended(paint, load(row + x), BLIT_OVER));
        }
        for (; x < right; x++) {
            row[x] = blended(paint, (Pixels){row[x]}, BLIT_OVER)[0];
        }
    }
}

void blit_fill(const BlitTarget *target, const SDL_Rect *rects, int count, Colour colour)
{
    const Pixels paint = pixels_of(colour);
    for (int i = 0; i < count; i++) {
        fill_rect(target, rects[i], paint);
    }
}

void blit_copy(const BlitTarget *target, const SDL_Surface *surface, SDL_Point corner)
{
    SDL_Rect shown;
    if (SDL_IntersectRect(&(SDL_Rect){corner.x, corner.y, surface->w, surface->h}, &target->clip,
                          &shown)) {
        for (int y = shown.y; y < shown.y + shown.h; y++) {
            memcpy(pixel_at(target->surface, shown.x, y),
                   pixel_at(surface, shown.x - corner.x, y - corner.y),
                   (size_t)shown.w * sizeof(Uint32));
        }
    }
}

static void blend_span(Uint32 *to, const Uint32 *from, int count, Gain tint, BlitMode mode)
{
    int i = 0;
    /* By far the commonest. */
    if (mode == BLIT_OVER && (tint.red_blue[0] & tint.red_blue[1] & tint.alpha_green[0]) == 256) {
        for (; i + LANES <= count; i += LANES) {
            store(to + i, blended(load(from + i), load(to + i), BLIT_OVER));
        }
    }
    for (; i + LANES <= count; i += LANES) {
        store(to + i, blended(scaled(load(from + i), tint), load(to + i), mode));
    }
    for (; i < count; i++) {
        to[i] = blended(scaled((Pixels){from[i]}, tint), (Pixels){to[i]}, mode)[0];
    }
}

/* Samples along a line that stays within the picture. */
static void sample_span(Uint32 *to, const SDL_Surface *picture, Vec2 start, Vec2 step, int count)
{
    const ptrdiff_t below = picture->pitch / 4;
    const Pixels lanes = {0, 1, 2, 3};
    const Uint32 step_x = (Uint32)real_round(step.x * FIXED_ONE);
    const Uint32 step_y = (Uint32)real_round(step.y * FIXED_ONE);
    Pixels x = (Uint32)((start.x + MARGIN) * FIXED_ONE) + lanes * step_x;
    Pixels y = (Uint32)((start.y + MARGIN) * FIXED_ONE) + lanes * step_y;
    for (int i = 0; i < count; i += LANES, x += LANES * step_x, y += LANES * step_y) {
        const Pixels is_wanted = (Pixels)(lanes < (Uint32)(count - i));
        const Pixels places = ((y >> 16) * (Uint32)below + (x >> 16)) & is_wanted;
        const Uint32 *first = picture->pixels;
        const Uint32 *a = first + places[0];
        const Uint32 *b = first + places[1];
        const Uint32 *c = first + places[2];
        const Uint32 *d = first + places[3];
        const Pixels left = mixed((Pixels){a[0], b[0], c[0], d[0]},
                                  (Pixels){a[below], b[below], c[below], d[below]}, y >> 8 & 0xff);
        const Pixels right =
            mixed((Pixels){a[1], b[1], c[1], d[1]},
                  (Pixels){a[below + 1], b[below + 1], c[below + 1], d[below + 1]}, y >> 8 & 0xff);
        store(to + i, mixed(left, right, x >> 8 & 0xff));
    }
}

/* The same along one row of the picture, counted from its margin. */
static void stretch_row(Uint32 *to, const Uint32 *row, double start, double step, int count)
{
    const Pixels lanes = {0, 1, 2, 3};
    const Uint32 stride = (Uint32)real_round(step * FIXED_ONE);
    Pixels x = (Uint32)((start + MARGIN) * FIXED_ONE) + lanes * stride;
    for (int i = 0; i < count; i += LANES, x += LANES * stride) {
        const Pixels at = x >> 16 & (Pixels)(lanes < (Uint32)(count - i));
        store(to + i,
              mixed((Pixels){row[at[0]], row[at[1]], row[at[2]], row[at[3]]},
                    (Pixels){row[at[0] + 1], row[at[1] + 1], row[at[2] + 1], row[at[3] + 1]},
                    x >> 8 & 0xff));
    }
}

typedef struct {
    double first, last;
} Steps;

/* Keeps the steps at which a coordinate is within a pixel of a side of that length. */
static inline Steps steps_within(Steps steps, double start, double step, int length)
{
    if (fabs(step) < 1e-9) {
        return start > -1 && start < length ? steps : (Steps){0, -1};
    }
    const double one_end = (-1 - start) / step;
    const double other_end = (length - start) / step;
    return (Steps){real_max(steps.first, real_min(one_end, other_end)),
                   real_min(steps.last, real_max(one_end, other_end))};
}

/* Upright, a row of the picture is stretched once for all the rows of `area` that it shows in. */
static void draw_upright_strip(const BlitTarget *target, const Blit *blit, SDL_Rect area, Gain tint)
{
    Uint32 stretched[2][SPAN_LIMIT]; /* an even row and an odd one */
    int rows[2] = {-1, -1};
    const double start = (area.x + 0.5 - blit->corner.x) / blit->across.x - 0.5;
    for (int y = area.y; y < area.y + area.h; y++) {
        const int place = (int)(((y + 0.5 - blit->corner.y) / blit->down.y - 0.5 + MARGIN) * 256);
        const int upper = place >> 8;
        for (int row = upper; row <= upper + 1; row++) {
            if (rows[row % 2] != row) {
                rows[row % 2] = row;
                stretch_row(stretched[row % 2], pixel_at(blit->picture, 0, row), start,
                            1 / blit->across.x, area.w);
            }
        }
        Uint32 span[SPAN_LIMIT];
        for (int i = 0; i < area.w; i += LANES) {
            store(span + i,
                  mixed(load(stretched[upper % 2] + i), load(stretched[1 - upper % 2] + i),
                        (Pixels){0} + (Uint32)(place & 0xff)));
        }
        blend_span(pixel_at(target->surface, area.x, y), span, area.w, tint, blit->mode);
    }
}

static void draw_upright(const BlitTarget *target, const Blit *blit, SDL_Point size, Gain tint)
{
    const SDL_Rect clip = target->clip;
    const Steps columns =
        steps_within((Steps){clip.x, clip.x + clip.w - 1},
                     (0.5 - blit->corner.x) / blit->across.x - 0.5, 1 / blit->across.x, size.x);
    const Steps rows =
        steps_within((Steps){clip.y, clip.y + clip.h - 1},
                     (0.5 - blit->corner.y) / blit->down.y - 0.5, 1 / blit->down.y, size.y);
    if (columns.first > columns.last || rows.first > rows.last) {
        return;
    }
    const int top = (int)ceil(rows.first);
    for (int x = (int)ceil(columns.first); x <= columns.last; x += SPAN_LIMIT) {
        const SDL_Rect strip = {x, top, int_min((int)columns.last + 1 - x, SPAN_LIMIT),
                                (int)rows.last + 1 - top};
        draw_upright_strip(target, blit, strip, tint);
    }
}

static void draw_turned(const BlitTarget *target, const Blit *blit, SDL_Point size, Gain tint)
{
    const double area = vec2_cross(blit->across, blit->down);
    const Vec2 step_x = vec2_scale(vec2(blit->down.y, -blit->across.y), 1 / area);
    const Vec2 step_y = vec2_scale(vec2(-blit->down.x, blit->across.x), 1 / area);
    const double middle = blit->corner.y + (blit->across.y * size.x + blit->down.y * size.y) / 2;
    const double reach =
        (fabs(blit->across.y) * (size.x + 1) + fabs(blit->down.y) * (size.y + 1)) / 2;
    const SDL_Rect clip = target->clip;
    const double bottom = real_min(middle + reach, clip.y + clip.h);
    for (int y = (int)real_clamp(middle - reach, clip.y, clip.y + clip.h); y < bottom; y++) {
        /* The place in the picture of this row's pixel 0, from centre to centre. */
        const Vec2 start = vec2_along(vec2_along(vec2(-0.5, -0.5), step_x, 0.5 - blit->corner.x),
                                      step_y, y + 0.5 - blit->corner.y);
        Steps steps = {clip.x, clip.x + clip.w - 1};
        steps = steps_within(steps, start.x, step_x.x, size.x);
        steps = steps_within(steps, start.y, step_x.y, size.y);
        if (steps.first > steps.last) {
            continue;
        }
        for (int x = -real_floor(-steps.first); x <= steps.last; x += SPAN_LIMIT) {
            Uint32 span[SPAN_LIMIT];
            const int count = int_min((int)steps.last + 1 - x, SPAN_LIMIT);
            sample_span(span, blit->picture, vec2_along(start, step_x, x), step_x, count);
            blend_span(pixel_at(target->surface, x, y), span, count, tint, blit->mode);
        }
    }
}

static void draw_unstretched(const BlitTarget *target, const Blit *blit, SDL_Rect place, Gain tint)
{
    SDL_Rect shown;
    if (!SDL_IntersectRect(&place, &target->clip, &shown)) {
        return;
    }
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        const Uint32 *row = pixel_at(blit->picture, MARGIN, MARGIN + y - place.y);
        Uint32 mirrored[SPAN_LIMIT];
        for (int i = 0; blit->across.x < 0 && i < place.w; i += LANES) {
            const Pixels four = load(row + place.w - LANES - i);
            store(mirrored + i, (Pixels){four[3], four[2], four[1], four[0]});
        }
        blend_span(pixel_at(target->surface, shown.x, y),
                   (blit->across.x < 0 ? mirrored : row) + shown.x - place.x, shown.w, tint,
                   blit->mode);
    }
}

void blit_picture(const BlitTarget *target, const Blit *blit)
{
    const SDL_Point size = {blit->picture->w - 2 * MARGIN, blit->picture->h - 2 * MARGIN};
    const SDL_Point corner = {real_round(blit->corner.x), real_round(blit->corner.y)};
    const Gain tint = gain_of(pixels_of(blit->tint));
    const bool is_mirrored = blit->across.x == -1 && size.x <= SPAN_LIMIT;
    if (blit->across.y != 0 || blit->down.x != 0) {
        draw_turned(target, blit, size, tint);
    } else if ((blit->across.x == 1 || is_mirrored) && blit->down.y == 1 &&
               blit->corner.x == corner.x && blit->corner.y == corner.y) {
        const SDL_Rect place = {corner.x - (is_mirrored ? size.x : 0), corner.y, size.x, size.y};
        draw_unstretched(target, blit, place, tint);
    } else {
        draw_upright(target, blit, size, tint);
    }
}
