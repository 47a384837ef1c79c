/* A script that loads can be played, and is the same once saved. And its text is JSON if and only
 * if cJSON, given all of it at once, says so. */
#include "content/json.h"
#include "fuzz/fuzz.h"

enum { TICKS = 12, SHALLOW = CJSON_NESTING_LIMIT - 2 };

static void compare_with_cjson(const uint8_t *bytes, size_t size)
{
    Source source = source_from("", (const char *)bytes, size);
    JsonCursor cursor = syntax_cursor(&source);
    cJSON *ours = syntax_parse(&cursor, true);
    cJSON *theirs = cJSON_ParseWithLengthOpts(source.text, size + 1, NULL, true);
    int brackets = 0;
    for (size_t i = 0; i < size; i++) {
        brackets += bytes[i] == '[' || bytes[i] == '{';
    }
    assert(cJSON_IsObject(ours) == cJSON_IsObject(theirs) || brackets > SHALLOW);
    cJSON_Delete(ours);
    cJSON_Delete(theirs);
    source_free(&source);
}

static void save_and_compare(const Script *script, const char *path)
{
    Error err;
    Script again;
    const bool kept = script_save(script, path, &err) && script_load(&again, path, NULL, &err);
    assert(kept && again.party == script->party);
    FOR_EACH_HERO (seat) {
        const Track *track = &script->tracks[seat];
        assert(again.tracks[seat].count == track->count);
        for (int i = 0; i < track->count; i++) {
            const ScriptStep *step = &again.tracks[seat].steps[i];
            assert(step->last_tick == track->steps[i].last_tick);
            assert(command_same(&step->command, &track->steps[i].command));
        }
    }
    script_free(&again);
}

FUZZ_TARGET(bytes, size)
{
    compare_with_cjson(bytes, size);
    Error err = {""};
    Script script;
    const char *path = fuzz_file(bytes, size);
    if (fuzz_accepted(script_load(&script, path, &(Warnings){0}, &err), &err)) {
        fuzz_play(fuzz_room(), &script, TICKS);
        save_and_compare(&script, path);
    }
    script_free(&script);
    return 0;
}
