#include "audio/bank.h"

#include "base/memory.h"
#include "base/text.h"

bool bank_open(Bank *bank, const char *folder, Error *err)
{
    *bank = (Bank){0};
    if (!folder_list(folder, &bank->files, err)) {
        return false;
    }
    bank->chunks = NEW(Mix_Chunk *, bank->files.count);
    return true;
}

void bank_close(Bank *bank)
{
    for (int i = 0; i < bank->files.count; i++) {
        Mix_FreeChunk(bank->chunks[i]);
    }
    free(bank->chunks);
    listing_free(&bank->files);
}

static Mix_Chunk *decoded(Bank *bank, int index)
{
    const char *path = bank->files.paths[index].text;
    if (bank->chunks[index] == NULL && text_ends_with(path, ".ogg")) {
        bank->chunks[index] = Mix_LoadWAV(path);
    }
    return bank->chunks[index];
}

Mix_Chunk *bank_sound(Bank *bank, const char *name)
{
    Path wanted;
    text_format(wanted.text, sizeof wanted.text, "%s.ogg", name);
    for (int i = 0; i < bank->files.count; i++) {
        if (text_same(path_name(bank->files.paths[i].text), wanted.text)) {
            return decoded(bank, i);
        }
    }
    return NULL;
}

void bank_warm(Bank *bank)
{
    if (bank->warmed < bank->files.count) {
        decoded(bank, bank->warmed++);
    }
}
