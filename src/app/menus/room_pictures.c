#include "app/menus/room_pictures.h"

#include "base/memory.h"
#include "base/wall_clock.h"
#include "gfx/canvas_snapshot.h"
#include "render/view.h"

enum { KEPT_CAPACITY = 64, SPRITES_A_STEP = 2 };
#define WORK_SECONDS 0.008 /* in a frame */
#define KEPT_SCREENS 0.7   /* the area of all the pictures that are kept */
#define OVERSAMPLING 2.0
#define CLOSE_UP_ZOOM 1.9

typedef struct {
    Hash key;
    double area;
    int seen; /* how many had been made when it was last drawn */
} Kept;

/* The picture that is being made. */
typedef struct {
    Hash key;
    int width, height;
    double zoom;
    Room *room; /* NULL if there is none */
    World *world;
    View *view;
} Job;

struct RoomPictures {
    Job job;
    Canvas *offscreen; /* only for as long as there is work */
    int made_count, kept_count;
    Kept kept[KEPT_CAPACITY];
};

RoomPictures *room_pictures_create(void)
{
    return NEW(RoomPictures, 1);
}

static void end_job(Job *job)
{
    view_destroy(job->view);
    world_destroy(job->world);
    room_destroy(job->room);
    *job = (Job){0};
}

void room_pictures_destroy(RoomPictures *pictures)
{
    if (pictures != NULL) {
        end_job(&pictures->job);
        canvas_destroy(pictures->offscreen);
        free(pictures);
    }
}

static void note_seen(RoomPictures *pictures, Hash key, double area)
{
    int i = 0;
    while (i < pictures->kept_count && pictures->kept[i].key.value != key.value) {
        i++;
    }
    if (i < KEPT_CAPACITY) {
        pictures->kept[i] = (Kept){key, area, pictures->made_count};
        pictures->kept_count = int_max(pictures->kept_count, i + 1);
    }
}

void room_picture_draw(App *app, RoomPicture picture, Rect place)
{
    RoomPictures *pictures = app->room_pictures;
    Job job = {hash_start(), real_round(place.w), real_round(place.h),
               .zoom = picture.is_close_up ? CLOSE_UP_ZOOM : 1};
    hash_bytes(&job.key, picture.room->text, picture.room->size);
    hash_vec2(&job.key, vec2(job.width, job.height));
    hash_real(&job.key, job.zoom);
    if (canvas_draw_snapshot(app->ui.canvas, job.key, vec2(place.x, place.y), picture.tint)) {
        note_seen(pictures, job.key, place.w * place.h);
    } else if (pictures->job.room == NULL) {
        job.room = room_parse(picture.room, &app->book->rules, NULL, IGNORE_ERROR);
        pictures->job = job;
    }
    if (pictures->job.room != NULL) {
        app->rest_seconds = 0;
    }
}

/* Drops those longest unseen, but none that is on the screen: it would only be made again. */
static void make_space(RoomPictures *pictures, Canvas *canvas)
{
    const Rect screen = canvas_bounds(canvas);
    while (pictures->kept_count > 0) {
        Kept *oldest = &pictures->kept[0];
        double area = 0;
        for (int i = 0; i < pictures->kept_count; i++) {
            area += pictures->kept[i].area;
            oldest = pictures->kept[i].seen < oldest->seen ? &pictures->kept[i] : oldest;
        }
        const bool is_full =
            area > KEPT_SCREENS * screen.w * screen.h || pictures->kept_count == KEPT_CAPACITY;
        if (!is_full || oldest->seen == pictures->made_count) {
            return;
        }
        canvas_drop_snapshot(canvas, oldest->key);
        *oldest = pictures->kept[--pictures->kept_count];
    }
}

/* Play needs the memory and the time. */
static void drop_all(RoomPictures *pictures, Canvas *canvas)
{
    end_job(&pictures->job);
    while (pictures->kept_count > 0) {
        canvas_drop_snapshot(canvas, pictures->kept[--pictures->kept_count].key);
    }
}

static Vec2 middle_of_garrison(const Room *room)
{
    Vec2 sum = {room->width / 2.0, room->height / 2.0};
    for (int i = 0; i < room->enemy_count; i++) {
        sum = vec2_add(sum, room->enemies[i].at);
    }
    return vec2_scale(sum, 1.0 / (room->enemy_count + 1));
}

static Rect part_to_keep(const Job *job, Rect frame)
{
    const double scale = real_min(frame.w / job->zoom / job->width, frame.h / job->height);
    const Vec2 size = {job->width * scale, job->height * scale};
    const Vec2 middle = view_to_pixel(job->view, middle_of_garrison(job->room));
    return (Rect){real_clamp(middle.x - size.x / 2, 0, frame.w - size.x),
                  real_clamp(middle.y - size.y / 2, 0, frame.h - size.y), size.x, size.y};
}

/* A close-up is cut from a frame of a room's usual shape, whatever its own. */
static Rect frame_for(const Job *job, Rect space)
{
    const double height = job->zoom > 1 ? job->width * space.h / space.w : job->height;
    const double scale =
        real_min(OVERSAMPLING * job->zoom, real_min(space.w / job->width, space.h / height));
    return (Rect){0, 0, floor(job->width * scale), floor(height * scale)};
}

/* Returns whether the picture is done, and then says where it is. */
static bool paint(Job *job, Canvas *offscreen, Snapshot *snapshot)
{
    const double until = wall_seconds() + WORK_SECONDS;
    const ViewDef def = {frame_for(job, canvas_bounds(offscreen)), .no_shake = true,
                         .no_flashes = true};
    bool has_sprites = false;
    do {
        canvas_begin_unseen(offscreen, SPRITES_A_STEP);
        view_draw(job->view, offscreen, job->world, &def);
        has_sprites = canvas_end_unseen(offscreen);
    } while (!has_sprites && wall_seconds() < until);
    if (has_sprites) {
        view_draw(job->view, offscreen, job->world, &def);
        snapshot->source = offscreen;
        snapshot->part = part_to_keep(job, def.frame);
    }
    return has_sprites;
}

static void begin_job(App *app, RoomPictures *pictures)
{
    Job *job = &pictures->job;
    job->world = world_create(
        &(WorldDef){.rules = &app->book->rules, .room = job->room, .party = ALL_HEROES});
    job->view = view_create();
    view_enter(job->view, job->world);
    if (pictures->offscreen == NULL) {
        const double unit = app->ui.unit;
        pictures->offscreen = canvas_create_offscreen(
            real_round(640 * unit), real_round(360 * unit), app->data_folder.text, IGNORE_ERROR);
    }
}

void room_pictures_advance(App *app)
{
    RoomPictures *pictures = app->room_pictures;
    Job *job = &pictures->job;
    if (!app_shows_menu(app)) {
        drop_all(pictures, app->ui.canvas);
    }
    if (job->room == NULL) {
        canvas_destroy(pictures->offscreen);
        pictures->offscreen = NULL;
        return;
    }
    if (job->world == NULL) {
        begin_job(app, pictures);
    }
    app->rest_seconds = 0;
    Snapshot snapshot = {job->key, .width = job->width, .height = job->height};
    if (pictures->offscreen != NULL && !paint(job, pictures->offscreen, &snapshot)) {
        return;
    }
    make_space(pictures, app->ui.canvas);
    canvas_keep_snapshot(app->ui.canvas, &snapshot);
    pictures->made_count++;
    if (pictures->offscreen != NULL) {
        canvas_forget(pictures->offscreen);
    }
    end_job(job);
    app->needs_redraw = true;
}
