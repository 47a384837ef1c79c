/* The drawing layer: sprites, text and smooth-edged shapes on any SDL_Renderer.
 *
 * Positions and sizes are in the renderer's own pixels, y down. Angles are in radians, clockwise
 * from east. Sprites and text are rasterised at the size asked for and kept while in use, so
 * animate them with `zoom`, which only stretches, and not with their size. */
#ifndef GFX_CANVAS_H
#define GFX_CANVAS_H

#include <SDL_render.h>

#include "base/error.h"
#include "base/vec2.h"
#include "gfx/palette.h"

typedef struct {
    double x, y, w, h;
} Rect;

static inline Vec2 rect_centre(Rect rect)
{
    return vec2(rect.x + rect.w / 2, rect.y + rect.h / 2);
}

static inline Rect rect_around(Vec2 centre, double w, double h)
{
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

/* Moves each side outwards by `margin`, which may be negative. */
static inline Rect rect_grow(Rect rect, double margin)
{
    return rect_around(rect_centre(rect), rect.w + 2 * margin, rect.h + 2 * margin);
}

/* What two rectangles share. If that is nothing, it has a negative side. */
static inline Rect rect_overlap(Rect a, Rect b)
{
    const double x = fmax(a.x, b.x);
    const double y = fmax(a.y, b.y);
    return (Rect){x, y, fmin(a.x + a.w, b.x + b.w) - x, fmin(a.y + a.h, b.y + b.h) - y};
}

static inline bool rect_holds(Rect rect, Vec2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

typedef struct Canvas Canvas;

/* Borrows `renderer`, which must outlive the canvas. `data_folder` holds assets/ and fonts/.
 * On failure both return NULL and say why in `err`. */
Canvas *canvas_create(SDL_Renderer *renderer, const char *data_folder, Error *err);
/* Draws into memory, and needs neither a display nor SDL_Init. */
Canvas *canvas_create_offscreen(int width, int height, const char *data_folder, Error *err);
void canvas_destroy(Canvas *canvas); /* Accepts NULL. */

/* Starts a frame: notices a new size, and drops what has long gone unused. Does not clear. */
void canvas_begin(Canvas *canvas);
/* Drops every kept texture. Call it on SDL_RENDER_TARGETS_RESET and SDL_RENDER_DEVICE_RESET. */
void canvas_forget(Canvas *canvas);
/* Between these two, drawing only makes and keeps the pictures that it needs: at most so many new
 * sprites and layers. It may spoil the top left pixel. The second returns whether none is missing.
 */
void canvas_begin_unseen(Canvas *canvas, int picture_limit);
bool canvas_end_unseen(Canvas *canvas);
/* The whole canvas, as of canvas_begin. */
Rect canvas_bounds(const Canvas *canvas);
/* Confines drawing to `rect`; give canvas_bounds to lift that. */
void canvas_clip(Canvas *canvas, Rect rect);
/* Writes what has been drawn. On a window, call it before presenting. */
bool canvas_save_png(Canvas *canvas, const char *path, Error *err);

/* Sprites are the files assets/sprites/<name>.svg. */

typedef struct {
    const char *name;
    Vec2 at;        /* where the SVG's (0, 0) goes: a figure's feet, an icon's centre */
    double height;  /* of the whole SVG; or leave it 0 and give... */
    double scale;   /* ...the pixels to one SVG unit */
    double zoom;    /* 0 means 1 */
    double radians; /* about `at`, after flipping */
    bool flip_x, flip_y;
    bool additive; /* drawn as light */
    Colour tint;   /* multiplies colour and alpha; 0 means white */
    Vec2 stretch;  /* a further zoom along each of its own axes; each 0 means 1 */
} SpriteDraw;

/* A sprite that is missing or unreadable is drawn as nothing. */
void canvas_sprite(Canvas *canvas, SpriteDraw draw);
bool canvas_has_sprite(Canvas *canvas, const char *name);
/* Fills `rect` with the middle of an opaque sprite, in proportion. For backdrops. */
void canvas_cover(Canvas *canvas, const char *name, Rect rect);

/* A backdrop that is being rasterised on another thread, which can begin before SDL has started. */
typedef struct Preload Preload;
Preload *preload_start(const char *data_folder, const char *name, int width, int height);
/* Waits for it and frees it. A canvas that has drawn nothing yet keeps the picture for
 * canvas_cover. Either may be NULL. */
void preload_finish(Preload *preload, Canvas *canvas);

typedef enum { FONT_REGULAR, FONT_BOLD, FONT_BLACK, FONT_COUNT } Font;
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;
typedef enum { EDGE_NONE, EDGE_SHADOW, EDGE_OUTLINE } TextEdge;

typedef struct {
    Font font;
    double size;   /* the em; a line is about 1.4 times as high */
    Colour colour; /* 0 means parchment */
    Align align;
    TextEdge edge;
    double wrap_width; /* 0 breaks lines only at \n */
    double zoom;       /* 0 means 1 */
} TextStyle;

/* Draws UTF-8 in any script. `at.x` is the left, centre or right of the text, as its style aligns
 * it; `at.y` is the middle of the first line's capitals, so a label centres on its button's centre.
 * A paragraph runs the way its first letter does: see phrase_isolated for a name in a sentence. */
void canvas_text(Canvas *canvas, const char *text, Vec2 at, TextStyle style);
/* The width and height of all its lines. Empty text has no width, and one line's height. */
Vec2 canvas_text_size(Canvas *canvas, const char *text, TextStyle style);
/* How far from the left of one line the caret is, when it follows the first `offset` bytes. */
double canvas_text_caret(Canvas *canvas, const char *text, size_t offset, TextStyle style);

typedef struct {
    double width;
    Colour colour;
} Stroke;

typedef struct {
    Vec2 centre;
    double radius;
    double start, sweep; /* radians; a sweep of a whole turn or more closes it */
} Arc;

void canvas_rect(Canvas *canvas, Rect rect, Colour colour);
void canvas_round_rect(Canvas *canvas, Rect rect, double radius, Colour colour);
/* The stroke lies inside `rect`. */
void canvas_frame(Canvas *canvas, Rect rect, double radius, Stroke stroke);
/* The game's dark plate with a drop shadow and a thin `border`, for menus and the HUD. */
void canvas_panel(Canvas *canvas, Rect rect, double radius, Stroke border);
/* From `top` to `bottom`. */
void canvas_gradient(Canvas *canvas, Rect rect, Colour top, Colour bottom);

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, Stroke stroke);
/* Raising `phase` by 1 marches the dashes one place towards `to`. */
void canvas_dashed_line(Canvas *canvas, Vec2 from, Vec2 to, Stroke stroke, double phase);
/* A streak that widens from a point at `from` to the stroke's width at `to`. */
void canvas_streak(Canvas *canvas, Vec2 from, Vec2 to, Stroke stroke);
void canvas_triangle(Canvas *canvas, Vec2 a, Vec2 b, Vec2 c, Colour colour);

void canvas_disc(Canvas *canvas, Vec2 centre, double radius, Colour colour);
void canvas_ring(Canvas *canvas, Vec2 centre, double radius, Stroke stroke);
void canvas_arc(Canvas *canvas, Arc arc, Stroke stroke);
void canvas_pie(Canvas *canvas, Arc arc, Colour colour);
/* Adds light that fades to nothing at `radius`. */
void canvas_glow(Canvas *canvas, Vec2 centre, double radius, Colour colour);

#endif
