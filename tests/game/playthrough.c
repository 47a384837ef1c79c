#include "game/playthrough.h"

#include <stdio.h>

#include "base/memory.h"
#include "base/text.h"
#include "game/verify/verification.h"

static void open_expedition(Trek *trek)
{
    Error err = {""};
    Warnings warnings = {0};
    const ExpeditionDef def = {trek->book, SOURCE_DIR, trek->folder.text, "Tester"};
    trek->party.expedition = trek->expedition = expedition_create(&def, &warnings, &err);
    assert_string_equal(err.text, "");
    assert_string_equal(warnings.items[0].text, "");
}

int trek_set_up(void **state)
{
    Trek *trek = NEW(Trek, 1);
    Error err;
    trek->book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    text_copy(trek->folder.text, sizeof trek->folder.text, "trek-XXXXXX");
    assert_non_null(mkdtemp(trek->folder.text));
    open_expedition(trek);
    *state = trek;
    return 0;
}

static void remove_files_in(const char *folder)
{
    Listing files;
    folder_list(folder, &files, &(Error){""});
    for (int i = 0; i < files.count; i++) {
        remove(files.paths[i].text);
    }
    remove(path_join(folder, ".lock").text);
    listing_free(&files);
}

int trek_tear_down(void **state)
{
    Trek *trek = *state;
    wayfarer_free(&trek->party);
    expedition_destroy(trek->expedition);
    rulebook_destroy(trek->book);
    remove_files_in(path_join(trek->folder.text, EXPEDITIONS_FOLDER).text);
    remove_files_in(path_join(trek->folder.text, "replays").text);
    remove_files_in(trek->folder.text);
    remove(trek->folder.text);
    free(trek);
    return 0;
}

void trek_relaunch(Trek *trek)
{
    wayfarer_free(&trek->party);
    expedition_destroy(trek->expedition);
    open_expedition(trek);
}

void trek_begin(Trek *trek, Venture venture, uint64_t seed)
{
    const Journey journey = journey_begin(trek->expedition->almanac, venture, seed, 1800000000);
    expedition_begin(trek->expedition, &journey);
}

Path trek_bookmark(const Trek *trek)
{
    Listing files;
    folder_list(path_join(trek->folder.text, EXPEDITIONS_FOLDER).text, &files, &(Error){""});
    assert_in_range(files.count, 0, 1);
    const Path path = files.count > 0 ? files.paths[0] : (Path){""};
    listing_free(&files);
    return path;
}

cJSON *trek_verify(const char *replay)
{
    Error err;
    Replay *read = replay_load(replay, &err);
    Verdict *verdict = read != NULL ? verdict_reach(read, &err) : NULL;
    if (verdict == NULL || !verdict_compare(verdict, SOURCE_DIR, 1, &err)) {
        fail_msg("%s", err.text);
    }
    cJSON *report = verdict_to_json(verdict);
    cJSON *expedition = cJSON_DetachItemFromObject(report, "expedition");
    cJSON_Delete(report);
    verdict_destroy(verdict);
    replay_destroy(read);
    return expedition;
}
