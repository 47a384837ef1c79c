#include "game/playthrough.h"

#include <stdio.h>

#include "base/memory.h"
#include "base/text.h"
#include "game/verify/verification.h"

static void open_expedition(Playthrough *playthrough)
{
    Error err = {""};
    Warnings warnings = {0};
    const ExpeditionDef def = {playthrough->book, SOURCE_DIR, playthrough->folder.text, "Tester"};
    playthrough->party.expedition = playthrough->expedition =
        expedition_create(&def, &warnings, &err);
    assert_string_equal(err.text, "");
    assert_string_equal(warnings.items[0].text, "");
}

int playthrough_set_up(void **state)
{
    Playthrough *playthrough = NEW(Playthrough, 1);
    Error err;
    playthrough->book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    text_copy(playthrough->folder.text, sizeof playthrough->folder.text, "trek-XXXXXX");
    assert_non_null(mkdtemp(playthrough->folder.text));
    open_expedition(playthrough);
    *state = playthrough;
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

int playthrough_tear_down(void **state)
{
    Playthrough *playthrough = *state;
    autopilot_free(&playthrough->party);
    expedition_destroy(playthrough->expedition);
    rulebook_destroy(playthrough->book);
    remove_files_in(path_join(playthrough->folder.text, EXPEDITIONS_FOLDER).text);
    remove_files_in(path_join(playthrough->folder.text, "replays").text);
    remove_files_in(path_join(playthrough->folder.text, "assets/data").text);
    remove_files_in(path_join(playthrough->folder.text, "assets").text);
    remove_files_in(playthrough->folder.text);
    remove(playthrough->folder.text);
    free(playthrough);
    return 0;
}

void playthrough_relaunch(Playthrough *playthrough)
{
    autopilot_free(&playthrough->party);
    expedition_destroy(playthrough->expedition);
    open_expedition(playthrough);
}

void playthrough_begin(Playthrough *playthrough, ExpeditionKind kind, uint64_t seed)
{
    const ExpeditionRun run =
        expedition_run_begin(playthrough->expedition->tables, kind, seed, 1800000000);
    expedition_begin(playthrough->expedition, &run);
}

Path playthrough_save_file(const Playthrough *playthrough)
{
    Listing files;
    folder_list(path_join(playthrough->folder.text, EXPEDITIONS_FOLDER).text, &files, &(Error){""});
    assert_in_range(files.count, 0, 1);
    const Path path = files.count > 0 ? files.paths[0] : (Path){""};
    listing_free(&files);
    return path;
}

cJSON *playthrough_verify(const char *replay)
{
    Error err;
    Replay *read = replay_load(replay, &err);
    Verification *result = read != NULL ? verify_replay(read, &err) : NULL;
    if (result == NULL || !verification_compare(result, SOURCE_DIR, 1, &err)) {
        fail_msg("%s", err.text);
    }
    cJSON *report = verification_to_json(result);
    cJSON *expedition = cJSON_DetachItemFromObject(report, "expedition");
    cJSON_Delete(report);
    verification_destroy(result);
    replay_destroy(read);
    return expedition;
}
