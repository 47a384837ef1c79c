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

Mix_Chunk *bank_sound(Bank *bank, const char *name)
{
    Path wanted;
    text_format(wanted.text, sizeof wanted.text, "%s.ogg", name);
    for (int i = 0; i < bank->files.count; i++) {
        const char *path = bank->files.paths[i].text;
        if (text_same(path_name(path), wanted.text)) {
            if (bank->chunks[i] == NULL) {
                bank->chunks[i] = Mix_LoadWAV(path);
            }
            return bank->chunks[i];
        }
    }
    return NULL;
}
