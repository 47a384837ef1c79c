#include "app/input/keys.h"

#include "base/maths.h"

enum { LAST_LATIN_LETTER = 0x24f };

static bool is_of_another_script(SDL_Keycode meaning)
{
    return meaning > LAST_LATIN_LETTER && (meaning & SDLK_SCANCODE_MASK) == 0;
}

SDL_Scancode key_meant(const SDL_Keysym *key)
{
    static const SDL_Keysym CONTROLS[] = {{SDL_SCANCODE_ESCAPE, .sym = SDLK_ESCAPE},
                                          {SDL_SCANCODE_RETURN, .sym = SDLK_RETURN},
                                          {SDL_SCANCODE_BACKSPACE, .sym = SDLK_BACKSPACE},
                                          {SDL_SCANCODE_TAB, .sym = SDLK_TAB},
                                          {SDL_SCANCODE_DELETE, .sym = SDLK_DELETE}};
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        if (CONTROLS[i].sym == key->sym) {
            return CONTROLS[i].scancode;
        }
    }
    const SDL_Keycode meant = key->sym ^ SDLK_SCANCODE_MASK;
    return meant > 0 && meant < SDL_NUM_SCANCODES ? (SDL_Scancode)meant : key->scancode;
}

bool key_is_letter(const SDL_Keysym *key, char letter)
{
    return key->sym == letter ||
           (is_of_another_script(key->sym) && (int)key->scancode == SDL_SCANCODE_A + letter - 'a');
}

const char *key_label(SDL_Scancode key)
{
    const SDL_Keycode meaning = SDL_GetKeyFromScancode(key);
    /* The number row is known by its digits even where, as on AZERTY, they need Shift. */
    const bool is_digit = key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0;
    const bool types = meaning > SDLK_SPACE && (meaning & SDLK_SCANCODE_MASK) == 0;
    return types && !is_digit && !is_of_another_script(SDL_GetKeyFromScancode(SDL_SCANCODE_F))
               ? SDL_GetKeyName(meaning)
               : SDL_GetScancodeName(key);
}
