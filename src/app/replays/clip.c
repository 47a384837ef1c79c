#include "app/replays/clip.h"

#include <SDL.h>

#include "base/memory.h"
#include "base/subprocess.h"
#include "base/text.h"

/* The path goes by way of the environment, so that the shell never reads it as a command. */
#define PATH_VARIABLE "KINGSBREACH_CLIP"
#define QUOTED_PATH "\"file:" SHELL_VARIABLE(PATH_VARIABLE) "\""

const char *const CLIP_ENDINGS[CLIP_KIND_COUNT] = {".mp4", ".gif"};

static const struct {
    int width, height, ticks_a_frame;
    const char *options;
} FORMATS[CLIP_KIND_COUNT] = {
    [CLIP_VIDEO] = {1280, 720, 1, "-pix_fmt yuv420p -preset veryfast -crf 20 -movflags +faststart"},
    [CLIP_GIF] = {640, 360, 3, "-vf \"split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none\""},
};

struct Clip {
    ClipKind kind;
    TickRange range;
    Path path;
    ReplayView replay_view;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Canvas *canvas;
    Subprocess ffmpeg;
    bool complete;
};

static Subprocess start_ffmpeg(const Clip *clip)
{
    char command[512];
    text_format(command, sizeof command,
                "ffmpeg -loglevel error -y -f rawvideo -pix_fmt bgr0 -s %dx%d -r %d -i - %s %s",
                clip->surface->w, clip->surface->h,
                TICKS_PER_SECOND / FORMATS[clip->kind].ticks_a_frame, FORMATS[clip->kind].options,
                QUOTED_PATH);
    SDL_setenv(PATH_VARIABLE, clip->path.text, true);
    return subprocess_start(command);
}

static void destroy(Clip *clip)
{
    replay_view_close(&clip->replay_view);
    canvas_destroy(clip->canvas);
    SDL_DestroyRenderer(clip->renderer);
    SDL_FreeSurface(clip->surface);
    free(clip);
}

Clip *clip_start(const ClipDef *def, Error *err)
{
    Clip *clip = NEW(Clip, 1);
    clip->kind = def->kind;
    clip->range = def->range;
    text_copy(clip->path.text, sizeof clip->path.text, def->path);
    replay_view_open(&clip->replay_view, def->replay);
    replay_view_seek(&clip->replay_view, def->range.first);
    clip->surface = SDL_CreateRGBSurfaceWithFormat(
        0, FORMATS[def->kind].width, FORMATS[def->kind].height, 32, SDL_PIXELFORMAT_XRGB8888);
    clip->renderer = SDL_CreateSoftwareRenderer(clip->surface);
    error_set(err, "Cannot start the clip: %s", SDL_GetError());
    if (clip->renderer != NULL) {
        clip->canvas = canvas_create(clip->renderer, def->data_folder, err);
    }
    if (clip->canvas != NULL) {
        clip->ffmpeg = start_ffmpeg(clip);
    }
    if (clip->ffmpeg.input == NULL) {
        destroy(clip);
        return NULL;
    }
    return clip;
}

static void draw_frame(Clip *clip)
{
    const World *world = playback_world(clip->replay_view.playback);
    canvas_begin(clip->canvas);
    const Rect frame = canvas_bounds(clip->canvas);
    view_draw(clip->replay_view.view, clip->canvas, world, &(ViewDef){frame, .fraction = 1});

    const double size = frame.h / 22;
    TextStyle style = {FONT_BLACK, size, .edge = EDGE_OUTLINE};
    canvas_text(clip->canvas, world->room->name, vec2(size, size), style);
    style.align = ALIGN_RIGHT;
    style.colour = COLOUR_GOLD;
    canvas_text(clip->canvas, phrase_of_time(world_breach_ticks(world)).text,
                vec2(frame.w - size, size), style);
    SDL_RenderFlush(clip->renderer);
}

bool clip_continue(Clip *clip)
{
    draw_frame(clip);
    const size_t size = (size_t)clip->surface->pitch * (size_t)clip->surface->h;
    if (fwrite(clip->surface->pixels, 1, size, clip->ffmpeg.input) != size) {
        return false;
    }
    clip->complete = playback_position(clip->replay_view.playback) >= clip->range.last;
    for (int i = 0; i < FORMATS[clip->kind].ticks_a_frame; i++) {
        if (playback_position(clip->replay_view.playback) < clip->range.last) {
            replay_view_step(&clip->replay_view, NULL);
        }
    }
    return !clip->complete;
}

double clip_progress(const Clip *clip)
{
    const int done = playback_position(clip->replay_view.playback) - clip->range.first;
    return (double)done / int_max(clip->range.last - clip->range.first, 1);
}

bool clip_finish(Clip *clip, Error *err)
{
    const bool saved = subprocess_finish(clip->ffmpeg) && clip->complete;
    if (!saved) {
        remove(clip->path.text);
        error_set(err, "%s was not written. Clips need ffmpeg on the PATH, and room on the disk.",
                  clip->path.text);
    }
    destroy(clip);
    return saved;
}
