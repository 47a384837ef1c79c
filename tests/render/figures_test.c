#include "gfx/sheet.h"

#include "base/random.h"
#include "content/room_file.h"
#include "content/rules_file.h"
#include "gfx/canvas_part.h"
#include "render/actors/characters.h"

/* About the tile of a campaign room at 1280x720. */
enum { TILE_PIXELS = 40, SIDE = 4 * TILE_PIXELS, PIXELS = SIDE * SIDE };

#define BACKDROP 0x00ff00ffU
#define POST vec2(4.5, 3.5)

/* One enemy at its post in a hall with a moat and a one-tile passage. The party is behind a door.
 */
typedef struct {
    Rulebook *book;
    Canvas *canvas;
    MotionHistory history;
    Room *room;
    World *world;
} Studio;

/* The grey of each pixel that was drawn, and -1 for the rest. */
typedef struct {
    int greys[PIXELS];
} Photo;

static int set_up(void **state)
{
    Error err;
    Studio *studio = test_calloc(1, sizeof(Studio));
    studio->book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    assert_non_null(studio->book);
    studio->canvas = sheet_create(SIDE, SIDE);
    *state = studio;
    return 0;
}

static int tear_down(void **state)
{
    Studio *studio = *state;
    world_destroy(studio->world);
    room_destroy(studio->room);
    canvas_destroy(studio->canvas);
    rulebook_destroy(studio->book);
    test_free(studio);
    return 0;
}

static Enemy *given(Studio *studio, const char *kind, AlertLevel alert)
{
    char text[1024];
    text_format(text, sizeof text,
                "{\"format\": 1, \"tiles\": [\"#############\", \"#.......~.#.#\","
                "\"#.......#.#.#\", \"#.........D.E\", \"#.......#.#.#\", \"#..#....#.#.#\","
                "\"#############\"], \"starts\": {\"mage\": [11.5, 1.5], \"hunter\": [11.5, 2.5],"
                "\"warrior\": [11.5, 3.5], \"rogue\": [11.5, 4.5]},"
                "\"enemies\": [{\"kind\": \"%s\", \"at\": [4.5, 3.5], \"alert\": \"%s\"}]}",
                kind, ALERT_NAMES[alert]);
    Error err;
    Source source = source_from("studio", text, strlen(text));
    Room *room = room_parse(&source, &studio->book->rules, NULL, &err);
    source_free(&source);
    assert_non_null(room);
    world_destroy(studio->world);
    room_destroy(studio->room);
    studio->room = room;
    studio->world =
        world_create(&(WorldDef){.rules = &studio->book->rules, .room = room, .party = ALL_HEROES});
    studio->history = (MotionHistory){0};
    history_start(&studio->history, studio->world);
    return &studio->world->enemies[0];
}

/* Nothing moves but the clock, so the test's own changes to the world stand. */
static void when_ticks_pass(Studio *studio, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        studio->world->tick++;
        history_follow(&studio->history, studio->world);
    }
}

static Scene blank_scene(Studio *studio, const char *theme)
{
    const Rect frame = canvas_bounds(studio->canvas);
    canvas_rect(studio->canvas, frame, BACKDROP);
    const Camera camera = {frame, vec2_along(rect_centre(frame), raised(POST, 0.5), -TILE_PIXELS),
                           TILE_PIXELS};
    return (Scene){.painter = {.canvas = studio->canvas, .camera = camera},
                   .world = studio->world,
                   .theme = theme_find(theme),
                   .history = &studio->history};
}

static void develop(const Studio *studio, Photo *photo)
{
    for (int i = 0; i < PIXELS; i++) {
        const Colour colour = sheet_pixel(studio->canvas, i % SIDE, i / SIDE);
        const SDL_Color c = colour_to_sdl(colour);
        const bool is_backdrop = c.g > 128 + c.r && c.g > 128 + c.b;
        photo->greys[i] = is_backdrop ? -1 : (21 * c.r + 72 * c.g + 7 * c.b) / 100;
    }
}

static void shoot(Studio *studio, const char *theme, Photo *photo)
{
    const Scene scene = blank_scene(studio, theme);
    character_draw_enemy(&scene, 0);
    develop(studio, photo);
}

/* The share of what either covers that only one covers, or that differs plainly in grey. */
static double unlikeness(const Photo *a, const Photo *b, bool by_outline_alone)
{
    int covered = 0;
    int unlike = 0;
    for (int i = 0; i < PIXELS; i++) {
        covered += a->greys[i] >= 0 || b->greys[i] >= 0;
        unlike += (a->greys[i] >= 0) != (b->greys[i] >= 0) ||
                  (!by_outline_alone && abs(a->greys[i] - b->greys[i]) > 40);
    }
    return (double)unlike / covered;
}

static double mean_grey(const Photo *photo)
{
    double sum = 0;
    int covered = 0;
    for (int i = 0; i < PIXELS; i++) {
        sum += int_max(photo->greys[i], 0);
        covered += photo->greys[i] >= 0;
    }
    return sum / covered;
}

static void a_part_is_drawn_alone_with_its_joint_where_it_is_put(void **state)
{
    Studio *studio = *state;
    const Vec2 neck = canvas_joint(studio->canvas, "swordsman#head");
    assert_true(neck.y < 0);
    assert_false(canvas_has_sprite(studio->canvas, "swordsman#tail"));
    assert_false(canvas_has_sprite(studio->canvas, "nobody#head"));
    const Vec2 feet = {80, 120};
    sheet_wipe(studio->canvas);
    canvas_sprite(studio->canvas, (SpriteDraw){"swordsman", feet, .scale = 1});
    const double whole = sheet_ink(studio->canvas);
    const Colour brow = sheet_pixel(studio->canvas, 85, 55);
    sheet_wipe(studio->canvas);
    canvas_sprite(studio->canvas, (SpriteDraw){"swordsman#hat", vec2_add(feet, neck), .scale = 1});
    assert_int_not_equal(brow, BLACK);
    assert_int_equal(sheet_pixel(studio->canvas, 85, 55), brow);
    assert_true(sheet_ink(studio->canvas) < whole * 0.7);
}

static void every_hero_and_every_armed_kind_is_jointed(void **state)
{
    Studio *studio = *state;
    const Rules *rules = &studio->book->rules;
    FOR_EACH_HERO (seat) {
        assert_true(rig_find(studio->canvas, HERO_NAMES[seat]).is_jointed);
    }
    for (int i = 0; i < rules->enemy_kind_count; i++) {
        const EnemyProfile *kind = &rules->enemy_kinds[i];
        assert_int_equal(rig_find(studio->canvas, kind->name).is_jointed,
                         kind->weapon_count > 0 || kind->phase_count > 0);
    }
}

static void no_two_kinds_look_alike_in_outline_or_in_grey(void **state)
{
    Studio *studio = *state;
    const Rules *rules = &studio->book->rules;
    Photo *photos = test_calloc((size_t)rules->enemy_kind_count, sizeof(Photo));
    for (int i = 0; i < rules->enemy_kind_count; i++) {
        const char *name = rules->enemy_kinds[i].name;
        given(studio, name, ALERT_READY);
        shoot(studio, "gatehouse", &photos[i]);
        for (int j = 0; j < i; j++) {
            const char *other = rules->enemy_kinds[j].name;
            const double outline = unlikeness(&photos[i], &photos[j], true);
            const double grey = unlikeness(&photos[i], &photos[j], false);
            if (outline < 0.3 || grey < 0.5) {
                fail_msg("%s and %s differ by %.2f in outline and %.2f in grey", name, other,
                         outline, grey);
            }
        }
    }
    test_free(photos);
}

static void an_archer_is_far_lighter_than_a_crossbowman_in_any_theme(void **state)
{
    Studio *studio = *state;
    Photo archer;
    Photo crossbowman;
    for (const Theme *theme = THEMES; theme < THEMES + THEME_COUNT; theme++) {
        given(studio, "archer", ALERT_READY);
        shoot(studio, theme->name, &archer);
        given(studio, "crossbowman", ALERT_READY);
        shoot(studio, theme->name, &crossbowman);
        assert_true(mean_grey(&archer) > 1.5 * mean_grey(&crossbowman));
        assert_true(unlikeness(&archer, &crossbowman, true) > 0.4);
    }
}

static void each_badge_has_its_own_posture_and_all_end_up_ready(void **state)
{
    Studio *studio = *state;
    Photo *idle = test_calloc(ALERT_NEVER, sizeof(Photo));
    Photo roused;
    for (AlertLevel alert = ALERT_READY; alert < ALERT_NEVER; alert++) {
        Enemy *enemy = given(studio, "swordsman", alert);
        shoot(studio, "barracks", &idle[alert]);
        for (AlertLevel other = ALERT_READY; other < alert; other++) {
            assert_true(unlikeness(&idle[alert], &idle[other], true) > 0.2);
        }
        enemy->state = ENEMY_ALERTED;
        enemy->alert_tick = 1;
        when_ticks_pass(studio, studio->book->rules.reaction_ticks[alert] + 6);
        shoot(studio, "barracks", &roused);
        assert_near(unlikeness(&roused, &idle[ALERT_READY], false), 0, 0);
    }
    test_free(idle);
}

static void a_bed_stays_when_its_sleeper_has_left(void **state)
{
    Studio *studio = *state;
    for (const Theme *theme = THEMES; theme < THEMES + THEME_COUNT; theme++) {
        Enemy *enemy = given(studio, "swordsman", ALERT_ASLEEP);
        enemy->state = ENEMY_CHASE;
        enemy->alert_tick = 1;
        enemy->at = vec2(9.5, 3.5);
        when_ticks_pass(studio, 10);
        const Scene scene = blank_scene(studio, theme->name);
        characters_draw_ground(&scene);
        assert_int_not_equal(sheet_pixel(studio->canvas, SIDE / 2, (SIDE + TILE_PIXELS) / 2),
                             BACKDROP);
    }
}

static HitInfo blow(const Studio *studio, const char *weapon, Vec2 at, Vec2 way)
{
    HitInfo hit = {studio->world->tick + 1, .attack = {actor_hero(HERO_MAGE), 1},
                   .from = vec2_sub(at, way), .at = at};
    while (!text_same(studio->book->rules.weapons[hit.weapon].name, weapon)) {
        hit.weapon++;
    }
    return hit;
}

static void a_body_flies_along_the_blow_and_further_from_a_blast(void **state)
{
    Studio *studio = *state;
    given(studio, "swordsman", ALERT_READY);
    const HitInfo arrow = blow(studio, "bow", POST, vec2(1, 0));
    const HitInfo blast = blow(studio, "blast", POST, vec2(1, 0));
    const Fall shot = fall_plan(studio->world, actor_enemy(0), &arrow);
    const Fall blown = fall_plan(studio->world, actor_enemy(0), &blast);
    assert_true(shot.to.x > POST.x + 0.5);
    assert_true(blown.to.x > shot.to.x + 1);
    assert_near(blown.to.y, POST.y, 1e-9);
}

static void no_body_and_nothing_that_it_drops_lands_in_a_wall_or_a_moat(void **state)
{
    Studio *studio = *state;
    given(studio, "swordsman", ALERT_READY);
    const World *world = studio->world;
    Random random = {7};
    for (int round = 0; round < 2000; round++) {
        Cell cell = {random_int(&random, 1, 9), 0};
        cell.row = random_int(&random, 1, 5);
        if (world_tile(world, cell) != TILE_FLOOR) {
            continue;
        }
        const Vec2 way = vec2_from_degrees(random_real(&random, 0, 360));
        const HitInfo hit = blow(studio, round % 2 == 0 ? "blast" : "bow",
                                 vec2_along(cell_centre(cell), way, 0.1), way);
        const Fall fall = fall_plan(world, actor_enemy(0), &hit);
        const double reach = fall_reach(0.4) - 0.01;
        const Vec2 points[] = {vec2_along(fall.to, fall.lie, reach),
                               vec2_along(fall.to, fall.lie, -reach), fall.hat_to, fall.weapon_to};
        for (int i = 0; i < COUNT_OF(points); i++) {
            assert_int_equal(world_tile(world, cell_at(points[i])), TILE_FLOOR);
        }
    }
}

static void a_death_that_is_learnt_late_is_shown_whole_and_can_be_taken_back(void **state)
{
    Studio *studio = *state;
    Enemy *enemy = given(studio, "swordsman", ALERT_READY);
    const Body *body = body_of(&studio->history, actor_enemy(0));
    enemy->death = blow(studio, "bow", POST, vec2(1, 0));
    when_ticks_pass(studio, 20);
    enemy->state = ENEMY_DEAD;
    when_ticks_pass(studio, 1);
    assert_true(body->is_dead);
    assert_int_equal(body->dead_ticks, 0);

    history_start(&studio->history, studio->world);
    assert_true(body->dead_ticks >= 20);

    enemy->state = ENEMY_READY;
    when_ticks_pass(studio, 1);
    assert_false(body->is_dead);
}

static void each_phase_changes_the_kings_looks(void **state)
{
    Studio *studio = *state;
    Enemy *king = given(studio, "king", ALERT_GUARD);
    Photo before;
    Photo after;
    shoot(studio, "throne", &before);
    for (king->boss.phase = 1; king->boss.phase < enemy_profile(studio->world, king)->phase_count;
         king->boss.phase++) {
        shoot(studio, "throne", &after);
        assert_true(unlikeness(&before, &after, false) > 0.15);
        before = after;
    }
}

static void the_kings_entrance_yields_to_a_breach_and_is_not_repeated(void **state)
{
    Studio *studio = *state;
    given(studio, "king", ALERT_GUARD);
    Photo usual;
    Photo now;
    shoot(studio, "throne", &usual);
    when_ticks_pass(studio, TICKS_PER_SECOND);
    shoot(studio, "throne", &now);
    assert_true(unlikeness(&usual, &now, false) > 0.5);

    studio->world->breach_tick = studio->world->tick;
    shoot(studio, "throne", &now);
    assert_near(unlikeness(&usual, &now, false), 0, 0);

    studio->world->breach_tick = 0;
    history_start(&studio->history, studio->world);
    shoot(studio, "throne", &now);
    assert_near(unlikeness(&usual, &now, false), 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_part_is_drawn_alone_with_its_joint_where_it_is_put),
        cmocka_unit_test(every_hero_and_every_armed_kind_is_jointed),
        cmocka_unit_test(no_two_kinds_look_alike_in_outline_or_in_grey),
        cmocka_unit_test(an_archer_is_far_lighter_than_a_crossbowman_in_any_theme),
        cmocka_unit_test(each_badge_has_its_own_posture_and_all_end_up_ready),
        cmocka_unit_test(a_bed_stays_when_its_sleeper_has_left),
        cmocka_unit_test(a_body_flies_along_the_blow_and_further_from_a_blast),
        cmocka_unit_test(no_body_and_nothing_that_it_drops_lands_in_a_wall_or_a_moat),
        cmocka_unit_test(a_death_that_is_learnt_late_is_shown_whole_and_can_be_taken_back),
        cmocka_unit_test(each_phase_changes_the_kings_looks),
        cmocka_unit_test(the_kings_entrance_yields_to_a_breach_and_is_not_repeated),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
