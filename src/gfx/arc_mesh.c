#include "gfx/arc_mesh.h"

#include "base/maths.h"
#include "gfx/canvas_internal.h"

/* A rib crosses the band in four points: clear, solid, solid and clear. */
enum { RIB_POINTS = 4, PIECE_LIMIT = 128, RIB_LIMIT = PIECE_LIMIT + 3 };

#define STRAY_PIXELS 0.1 /* of a straight piece from the true curve */

typedef struct {
    Vec2 centre;
    double radii[RIB_POINTS];
    SDL_Color solid;
    SDL_FPoint points[RIB_LIMIT * RIB_POINTS];
    SDL_Color colours[RIB_LIMIT * RIB_POINTS];
    int count;
} ArcMesh;

/* `shift` moves it along the band, in pixels. */
static void add_rib(ArcMesh *mesh, Vec2 dir, double shift, bool clear)
{
    const Vec2 foot = vec2_along(mesh->centre, vec2(-dir.y, dir.x), shift);
    for (int i = 0; i < RIB_POINTS; i++, mesh->count++) {
        const Vec2 point = vec2_along(foot, dir, mesh->radii[i]);
        mesh->points[mesh->count] = (SDL_FPoint){(float)point.x, (float)point.y};
        mesh->colours[mesh->count] = mesh->solid;
        if (clear || i == 0 || i == RIB_POINTS - 1) {
            mesh->colours[mesh->count].a = 0;
        }
    }
}

static void add_ribs(ArcMesh *mesh, Arc arc)
{
    const bool closed = fabs(arc.sweep) >= 2 * PI;
    const double sweep = real_min(fabs(arc.sweep), 2 * PI);
    const double longest_step = sqrt(8 * STRAY_PIXELS / mesh->radii[RIB_POINTS - 1]);
    const int pieces = (int)real_clamp(ceil(sweep / longest_step), 1, PIECE_LIMIT);
    const Vec2 step = vec2_from_radians(sweep / pieces);
    const double inset = closed ? 0 : real_min(0.5, sweep * arc.radius / 2);
    Vec2 dir = vec2_from_radians(arc.start + real_min(arc.sweep, 0));
    add_rib(mesh, dir, -inset, true);
    add_rib(mesh, dir, inset, false);
    for (int i = 1; i <= pieces; i++) {
        dir = vec2(dir.x * step.x - dir.y * step.y, dir.x * step.y + dir.y * step.x);
        add_rib(mesh, dir, i == pieces ? -inset : 0, false);
    }
    add_rib(mesh, dir, inset, true);
}

void arc_mesh_draw(Canvas *canvas, Arc arc, Stroke stroke)
{
    /* A line thinner than a pixel is drawn a pixel wide, and fainter. */
    const double half = real_max(stroke.width, 1) / 2;
    const double offsets[RIB_POINTS] = {-half - 0.5, -half + 0.5, half - 0.5, half + 0.5};
    ArcMesh mesh;
    mesh.centre = arc.centre;
    mesh.solid = colour_to_sdl(colour_fade(stroke.colour, stroke.width));
    mesh.count = 0;
    for (int i = 0; i < RIB_POINTS; i++) {
        mesh.radii[i] = real_max(arc.radius + offsets[i], 0);
    }
    add_ribs(&mesh, arc);

    static const int QUAD[] = {0, 1, RIB_POINTS, 1, RIB_POINTS, RIB_POINTS + 1};
    int indices[RIB_LIMIT * (RIB_POINTS - 1) * COUNT_OF(QUAD)];
    int count = 0;
    for (int first = 0; first < mesh.count - RIB_POINTS; first++) {
        for (int i = 0; i < COUNT_OF(QUAD) && first % RIB_POINTS != RIB_POINTS - 1; i++) {
            indices[count++] = first + QUAD[i];
        }
    }
    const SDL_FPoint white = atlas_use_white(&canvas->atlas);
    SDL_RenderGeometryRaw(canvas->renderer, canvas->atlas.texture, &mesh.points[0].x,
                          sizeof(SDL_FPoint), mesh.colours, sizeof(SDL_Color), &white.x, 0,
                          mesh.count, indices, count, sizeof(int));
}
