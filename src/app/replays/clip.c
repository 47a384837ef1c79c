#include "app/replays/clip.h"

#include <SDL.h>

#include "app/replays/clip_sound.h"
#include "base/memory.h"
#include "base/subprocess.h"
#include "base/text.h"

/* The path goes by way of the environment, so that the shell never reads it as a command. */
#define PATH_VARIABLE "KINGSBREACH_CLIP"
#define QUOTED_PATH "\"file:" SHELL_VARIABLE(PATH_VARIABLE) "\""
#define SOUND_ENDING ".sound"
#define SOUND_INPUT CLIP_SOUND_FORMAT " -i \"file:" SHELL_VARIABLE(PATH_VARIABLE) SOUND_ENDING "\""

/* Of the whole work, for the progress bar. */
static const double SOUND_SHARE = 0.05;

const char *const CLIP_ENDINGS[CLIP_KIND_COUNT] = {".mp4", ".gif"};

static const struct {
    int width, height, ticks_a_frame;
    const char *options;
} FORMATS[CLIP_KIND_COUNT] = {
    [CLIP_VIDEO] = {1280, 720, 1,
                    SOUND_INPUT " -c:a aac -b:a 192k -pix_fmt yuv420p -preset veryfast -crf 20"
                                " -movflags +faststart"},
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
    ClipSound sound;
    Subprocess ffmpeg;
    bool complete;
};

static bool start_ffmpeg(Clip *clip)
{
    char command[512];
    text_format(command, sizeof command,
                "ffmpeg -loglevel error -y -f rawvideo -pix_fmt bgr0 -s %dx%d -r %d -i - %s %s",
                clip->surface->w, clip->surface->h,
                TICKS_PER_SECOND / FORMATS[clip->kind].ticks_a_frame, FORMATS[clip->kind].options,
                QUOTED_PATH);
    SDL_setenv(PATH_VARIABLE, clip->path.text, true);
    clip->ffmpeg = subprocess_start(command);
    return clip->ffmpeg.input != NULL;
}

static void destroy(Clip *clip)
{
    clip_sound_close(&clip->sound);
    replay_view_close(&clip->replay_view);
    canvas_destroy(clip->canvas);
    SDL_DestroyRenderer(clip->renderer);
    SDL_FreeSurface(clip->surface);
    free(clip);
}

/* A video's ffmpeg is started later, once its sound is on the disk. */
static bool begin_work(Clip *clip, const char *data_folder, Error *err)
{
    const Path sound = path_format("%s" SOUND_ENDING, clip->path.text);
    return clip->kind == CLIP_VIDEO ? clip_sound_open(&clip->sound, sound.text, data_folder, err)
                                    : start_ffmpeg(clip);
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
    if (clip->canvas == NULL || !begin_work(clip, def->data_folder, err)) {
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

static bool continue_sound(Clip *clip)
{
    clip_sound_continue(&clip->sound, &clip->replay_view, clip->range.last);
    if (clip->sound.file != NULL) {
        return true;
    }
    /* A new view, since one that has seen later rooms would not show the same. */
    const Replay *replay = clip->replay_view.replay;
    replay_view_close(&clip->replay_view);
    replay_view_open(&clip->replay_view, replay);
    replay_view_seek(&clip->replay_view, clip->range.first);
    return clip->sound.is_whole && start_ffmpeg(clip);
}

static bool continue_picture(Clip *clip)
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

bool clip_continue(Clip *clip)
{
    return clip->sound.file != NULL ? continue_sound(clip) : continue_picture(clip);
}

double clip_progress(const Clip *clip)
{
    const int done = playback_position(clip->replay_view.playback) - clip->range.first;
    const double share = (double)done / int_max(clip->range.last - clip->range.first, 1);
    return clip->sound.file != NULL ? SOUND_SHARE * share : SOUND_SHARE + (1 - SOUND_SHARE) * share;
}

bool clip_finish(Clip *clip, Error *err)
{
    const bool saved =
        clip->ffmpeg.input != NULL && subprocess_finish(clip->ffmpeg) && clip->complete;
    if (!saved) {
        remove(clip->path.text);
        error_set(err, "%s was not written. Clips need ffmpeg on the PATH, and room on the disk.",
                  clip->path.text);
    }
    destroy(clip);
    return saved;
}
