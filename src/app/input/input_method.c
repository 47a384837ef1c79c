#include "app/input/input_method.h"

#include <SDL_keyboard.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

static bool is_composing(const Ui *ui)
{
    return ui->composition.text[0] != '\0';
}

/* The caret goes after the part that is being chosen. SDL counts that in characters, from -1 if it
 * does not know. */
static void compose(InputMethod *method, Ui *ui, const char *text, int start, int length)
{
    Composition *composition = &ui->composition;
    method->has_just_ended = method->has_just_ended || (is_composing(ui) && text[0] == '\0');
    text_copy(composition->text, sizeof composition->text, ui->typing ? text : "");
    composition->caret = 0;
    for (int i = 0; start < 0 || i < start + length; i++) {
        const size_t size = text_character(composition->text + composition->caret).size;
        if (size == 0) {
            break;
        }
        composition->caret += size;
    }
    if (is_composing(ui)) {
        method->abandoned[0] = '\0';
    }
}

static void end_composition(InputMethod *method, Ui *ui)
{
    compose(method, ui, "", 0, 0);
}

/* Ends it before the input method does, which may still hand it over: see take_leftover. */
static void abandon(InputMethod *method, Ui *ui)
{
    text_copy(method->abandoned, sizeof method->abandoned, ui->composition.text);
    end_composition(method, ui);
}

static void accept_as_shown(InputMethod *method, Ui *ui, MenuInput *menu)
{
    menu_input_type(menu, ui->composition.text, false);
    abandon(method, ui);
}

/* IBus ends a Korean syllable at a space or a stop, but SDL tells of that key first. */
static bool overtakes_composition(const Ui *ui, const char *text)
{
    return text_character(ui->composition.text).size > 1 && strlen(text) == 1 &&
           !SDL_isalpha(text[0]);
}

/* It comes in pieces; and if the input method was switched off, only once that is on again. */
static bool take_leftover(InputMethod *method, const char *text)
{
    const size_t length = strlen(text);
    const bool is_leftover = length > 0 && strncmp(method->abandoned, text, length) == 0;
    const char *rest = is_leftover ? method->abandoned + length : "";
    memmove(method->abandoned, rest, strlen(rest) + 1);
    return is_leftover;
}

bool input_method_handle(InputMethod *method, Ui *ui, MenuInput *menu, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_TEXTEDITING:
        compose(method, ui, event->edit.text, event->edit.start, event->edit.length);
        return true;
    case SDL_TEXTEDITING_EXT:
        compose(method, ui, event->editExt.text, event->editExt.start, event->editExt.length);
        SDL_free(event->editExt.text);
        return true;
    case SDL_TEXTINPUT:
        if (overtakes_composition(ui, event->text.text)) {
            accept_as_shown(method, ui, menu);
            return false;
        }
        end_composition(method, ui);
        return take_leftover(method, event->text.text);
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            end_composition(method, ui);
        }
        return false;
    case SDL_KEYDOWN:
        if (ui->typing) {
            method->abandoned[0] = '\0';
        }
        /* Some pass on the key that ended a composition, before its text or after. */
        return is_composing(ui) || method->has_just_ended;
    case SDL_MOUSEMOTION:
        /* On its way to a candidate, the pointer would take the focus from the field. */
        return is_composing(ui);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEWHEEL:
    case SDL_CONTROLLERBUTTONDOWN:
        /* These take what the field shows: a click on Send must send the last syllable too. */
        if (is_composing(ui)) {
            accept_as_shown(method, ui, menu);
            SDL_StopTextInput();
        }
        return false;
    default:
        return false;
    }
}

void input_method_follow_focus(InputMethod *method, Ui *ui, Vec2 pixels_per_point)
{
    const bool is_on = SDL_IsTextInputActive() == SDL_TRUE;
    /* Left on, it would open over the game at every letter key. */
    if (is_on && !ui->typing) {
        abandon(method, ui);
        SDL_StopTextInput();
    }
    method->has_just_ended = false;
    if (!ui->typing) {
        return;
    }
    const Rect field = ui->typing_area;
    SDL_Rect area = {
        real_round(field.x / pixels_per_point.x), real_round(field.y / pixels_per_point.y),
        real_round(field.w / pixels_per_point.x), real_round(field.h / pixels_per_point.y)};
    if (!is_on) {
        SDL_StartTextInput();
    }
    if (!is_on || !SDL_RectEquals(&area, &method->area)) {
        method->area = area;
        SDL_SetTextInputRect(&area);
    }
}
