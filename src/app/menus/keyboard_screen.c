/* An on-screen keyboard, for typing with a gamepad. */
#include <SDL_clipboard.h>
#include <string.h>

#include "app/screens.h"
#include "base/text.h"
#include "gfx/text/graphemes.h"

typedef struct {
    Menu menu;
    Phrase title;
    char *text;
    size_t size;
    bool capitals;
} KeyboardScreen;

static void key_row(KeyboardScreen *screen, Ui *ui, const char *keys)
{
    ui_share_row(ui, (int)strlen(keys));
    for (; *keys != '\0'; keys++) {
        const char key[] = {*keys, '\0'};
        if (ui_button(ui, LABEL(key))) {
            text_append(screen->text, screen->size, key);
        }
    }
}

static void draw(App *app, void *self)
{
    static const char *const ROWS[2][4] = {
        {"1234567890", "abcdefghij", "klmnopqrst", "uvwxyz.-:/"},
        {"!?,'\"()+=_", "ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ@#&*"},
    };
    KeyboardScreen *screen = self;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &screen->menu, screen->title.text, 640);
    char shown[UI_TEXT_SIZE + 2];
    text_format(shown, sizeof shown, "%s_", screen->text);
    ui_paragraph(ui, shown, COLOUR_FLAME);
    for (int row = 0; row < COUNT_OF(ROWS[0]); row++) {
        key_row(screen, ui, ROWS[screen->capitals][row]);
    }
    ui_share_row(ui, 5);
    if (ui_button(ui, LABEL("Shift"))) {
        screen->capitals = !screen->capitals;
    }
    if (ui_button(ui, LABEL("Space"))) {
        text_append(screen->text, screen->size, " ");
    }
    if (ui_button(ui, LABEL("Erase")) || ui_take(ui, UI_ERASE)) {
        graphemes_drop_last(screen->text);
    }
    if (ui_button(ui, LABEL("Paste"))) {
        char *pasted = SDL_GetClipboardText();
        pasted[strcspn(pasted, "\r\n")] = '\0';
        graphemes_append(screen->text, screen->size, pasted);
        SDL_free(pasted);
    }
    app_end_page(app, self, "Done");
}

FieldResult keyboard_field(App *app, Label label, char *text, size_t size)
{
    static const ScreenType TYPE = {"keyboard", sizeof(KeyboardScreen), .draw = draw};
    const FieldResult result = ui_field(&app->ui, label, text, size);
    if (result == FIELD_NEEDS_KEYS) {
        *(KeyboardScreen *)app_push(app, &TYPE) =
            (KeyboardScreen){.title = phrase("%s", label.text), .text = text, .size = size};
    }
    return result;
}
