#include "app/story/banter.h"

#include <SDL_mouse.h>
#include <string.h>

#include "app/play/play_screen.h"
#include "app/story/free_corner.h"
#include "app/story/speech.h"
#include "app/story/telling.h"
#include "sim/actors/boss.h"
#include "sim/loot/mimic.h"

#define LEAD_IN_SECONDS 0.4 /* in which the eye finds the room, or sees the King reel */
#define NOTICING_SECONDS 2.0
#define LETTERS_A_SECOND 16.0

static const SpeechStyle SHAPES[] = {
    {400, 18, 84}, {285, 17, 84}, {290, 16, 56}, {560, 16, 48}, {220, 15, 44}};
enum { SPOT_COUNT = CORNER_COUNT * COUNT_OF(SHAPES) };

static const char *landmark_of(const ExpeditionRun *run)
{
    if (run->here.stage == STAGE_LANDING) {
        return run->depth == 0 ? "start" : run->here.reward == REWARD_SHOP ? "shop" : "landing";
    }
    return run->here.stage == STAGE_LIFT ? "bank" : run->here.stage == STAGE_KING ? "king" : "room";
}

static bool has_a_fallen_boss(const World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_boss(world, &world->enemies[i]) && !enemy_is_alive(&world->enemies[i])) {
            return true;
        }
    }
    return false;
}

/* Between an expedition's rooms, its run is ahead of the world on show. */
static bool is_in_a_room(const Game *game)
{
    return game->mode != &EXPEDITION_MODE || game->expedition->phase == EXPEDITION_PLAYING;
}

/* By the settled world, since a line cannot be taken back with a prediction. */
static Phrase occasion_of(const Game *game, const char *chapter)
{
    const Match *match = game->play.match;
    const World *world = match->settled;
    const Enemy *boss = boss_find(world);
    if (has_a_fallen_boss(world)) {
        return phrase("%s/fall", chapter);
    }
    if (boss != NULL && world->breach_tick != 0) {
        return phrase("%s/phase %d", chapter, boss->boss.phase + 1);
    }
    if (game->mode != &EXPEDITION_MODE) {
        return phrase("%s/room %d", chapter, match->run.room + 1);
    }
    return phrase("%s/%s", chapter,
                  mimic_meal(world) != NO_ITEM ? "mimic" : landmark_of(&game->expedition->run));
}

static void begin_line(App *app, Banter *banter, int line)
{
    banter->line = line;
    banter->seconds = 0;
    banter->takes_row = false;
    banter->drawn = (Rect){0};
    if (line == banter->scene->line_count) {
        banter->scene = NULL;
    } else {
        app_log(app, "story %s, line %d", banter->scene->name, line + 1);
    }
}

static void begin_scene(App *app, Banter *banter, const StoryScene *scene, const World *world)
{
    banter->scene = scene;
    if (scene != NULL) {
        banter->spot = 0;
        banter->lead_in = LEAD_IN_SECONDS;
        scene_mark_told(app, scene, world_is_breaching(world));
        begin_line(app, banter, 0);
    }
}

static void follow_game(App *app, PlayScreen *screen)
{
    Banter *banter = &screen->banter;
    const Game *game = screen->game;
    const World *world = game->play.match->world;
    if (banter->scene != NULL && text_same(banter->scene->name, SCENE_SHORT_PROLOGUE)) {
        return;
    }
    const StoryScene *introduction = game_is_online(game) && scene_untold(app, SCENE_PROLOGUE)
                                         ? scene_untold(app, SCENE_SHORT_PROLOGUE)
                                         : NULL;
    const Phrase occasion = banter->chapter != NULL && is_in_a_room(game)
                                ? occasion_of(game, banter->chapter)
                                : (Phrase){""};
    if (introduction != NULL) {
        begin_scene(app, banter, introduction, world);
    } else if (strcmp(occasion.text, banter->occasion.text) != 0) {
        banter->occasion = occasion;
        begin_scene(app, banter, scene_untold(app, occasion.text), world);
    }
}

/* In a fight a click is a blow, wherever it lands. */
static bool take_click(App *app, const Banter *banter, const Match *match)
{
    const bool is_clicked = app->events.press.control == CONTROL_MOUSE + SDL_BUTTON_LEFT &&
                            rect_holds(banter->drawn, app->devices.pointer) &&
                            !hud_shows_a_fight(match);
    if (is_clicked) {
        Device *mouse = &app->devices.all[KEYBOARD];
        mouse->presses[ACTION_ATTACK] = 0;
        mouse->down[ACTION_ATTACK] = false;
    }
    return is_clicked;
}

static bool is_counting_or_pausing(const App *app)
{
    bool is_pressed = false;
    for (int i = 0; i < app->locals.count; i++) {
        const int *presses = app->devices.all[app->locals.players[i].device].presses;
        is_pressed = is_pressed || presses[ACTION_COUNTDOWN] > 0 || presses[ACTION_PAUSE] > 0;
    }
    return is_pressed;
}

void banter_advance(App *app, PlayScreen *screen, double seconds)
{
    Banter *banter = &screen->banter;
    const Game *game = screen->game;
    if (game->mode == NULL || game->play.match == NULL || !app->profile.settings.story) {
        banter->scene = NULL;
        return;
    }
    if (!app_is_on_top(app, screen)) {
        return;
    }
    banter->lead_in -= seconds;
    follow_game(app, screen);
    if (banter->scene == NULL || banter->drawn.w == 0) {
        return;
    }
    const StoryLine *line = &banter->scene->lines[banter->line];
    if (banter->seconds == 0) {
        speech_play_voice(app->audio, line);
    }
    banter->seconds += seconds;
    if (take_click(app, banter, game->play.match) || is_counting_or_pausing(app)) {
        banter->scene = NULL;
    } else if (banter->seconds > NOTICING_SECONDS + (double)strlen(line->text) / LETTERS_A_SECOND) {
        begin_line(app, banter, banter->line + 1);
    }
    banter->drawn = (Rect){0};
}

/* Returns false if the spot is not free. */
static bool draw_at_spot(App *app, PlayScreen *screen, int spot)
{
    Banter *banter = &screen->banter;
    const StoryLine *line = &banter->scene->lines[banter->line];
    const SpeechStyle shape = SHAPES[spot / CORNER_COUNT];
    const Corner corner = (Corner)(spot % CORNER_COUNT);
    const Rect card =
        corner_rect(&screen->game_view, &app->ui, corner, speech_card_size(&app->ui, line, shape));
    if (!corner_is_free(&screen->game_view, screen->game->play.match->world, corner, card)) {
        return false;
    }
    speech_draw_card(&app->ui, line, card, shape);
    banter->spot = spot;
    banter->drawn = card;
    return true;
}

/* The King's last words come after the slow motion of his fall, which would cut them short. */
static bool has_a_line_to_show(const App *app, const PlayScreen *screen)
{
    return screen->banter.scene != NULL && screen->banter.lead_in <= 0 &&
           app_is_on_top(app, screen) && !screen->shows_debrief &&
           !play_screen_owes_kill_cam(screen);
}

/* Whoever gives orders needs the prompts, so the line waits. */
bool banter_takes_row(const App *app, const PlayScreen *screen)
{
    return has_a_line_to_show(app, screen) && screen->banter.takes_row &&
           local_players_ordering(&app->locals) == 0;
}

void banter_draw(App *app, PlayScreen *screen)
{
    Banter *banter = &screen->banter;
    if (has_a_line_to_show(app, screen) && !banter->takes_row) {
        bool is_placed = draw_at_spot(app, screen, banter->spot);
        for (int spot = 0; spot < SPOT_COUNT && !is_placed; spot++) {
            is_placed = draw_at_spot(app, screen, spot);
        }
        banter->takes_row = !is_placed;
    }
}

void banter_draw_row(App *app, PlayScreen *screen)
{
    Banter *banter = &screen->banter;
    if (banter_takes_row(app, screen)) {
        const World *world = screen->game->play.match->world;
        const Rect room = hud_frame_for(&app->ui, world);
        const double cards = hud_card_rect(&app->ui, world, HERO_MAGE).y;
        banter->drawn = speech_draw_row(&app->ui, &banter->scene->lines[banter->line],
                                        vec2(room.w / 2, (room.y + room.h + cards) / 2));
    }
}
