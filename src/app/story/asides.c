#include "app/story/asides.h"

#include "app/play/play_screen.h"
#include "app/story/speech.h"
#include "app/story/telling.h"

enum { PAGE_MARGIN = 40, SCREEN_MARGIN = 10, WIDEST_CARD = 300, KING_SIZE = 230, HERO_SIZE = 130 };
enum { STEP_DOWN = 110 }; /* of an answer from what it answers */

const StoryScene *asides_take(App *app, const PlayScreen *screen)
{
    const Game *game = screen->game;
    const char *chapter = game->play.has_stepped ? story_chapter(app, screen) : NULL;
    if (chapter == NULL) {
        return NULL;
    }
    const bool is_lost =
        game->mode == &EXPEDITION_MODE && game->expedition->run.here.stage != STAGE_WON;
    const StoryScene *scene =
        scene_untold(app, phrase("%s/%s", chapter, is_lost ? "lost" : "cleared").text);
    if (scene != NULL) {
        scene_mark_told(app, scene, false);
    }
    return scene;
}

void asides_draw(Ui *ui, const StoryScene *scene, Rect column)
{
    const double unit = ui->unit;
    const double width = real_min(column.x / unit - PAGE_MARGIN - SCREEN_MARGIN, WIDEST_CARD);
    const SpeechStyle style = {width, .text_size = width < WIDEST_CARD * 0.7 ? 15 : 20};
    const double offset = column.w / 2 + (PAGE_MARGIN + width / 2) * unit;
    const double top = ui->screen.h / 2 - KING_SIZE * unit;
    double tops[2] = {top, top + STEP_DOWN * unit};
    for (int i = 0; scene != NULL && i < scene->line_count; i++) {
        const StoryLine *line = &scene->lines[i];
        const int side = i % 2;
        const double x = rect_centre(column).x + (side == 0 ? -offset : offset);
        const double portrait =
            real_min(line->speaker == SPEAKER_KING ? KING_SIZE : HERO_SIZE, width) * unit;
        const Vec2 size = speech_card_size(ui, line, style);
        const Rect card = {x - size.x / 2, tops[side] + portrait + 4 * unit, size.x, size.y};
        speech_draw_portrait(ui, line, vec2(x, tops[side] + portrait / 2), portrait);
        speech_draw_card(ui, line, card, style);
        tops[side] = card.y + card.h + SCREEN_MARGIN * unit;
    }
}
