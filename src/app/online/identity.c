#include "app/online/identity.h"

#include "content/json.h"
#include "net/codec/join_code.h"

enum { IDENTITY_FORMAT = 1 };

Token identity_of(const Profile *profile)
{
    const Path path = profile_path(profile, "identity.json");
    JoinCode secret = code_generate();
    JsonFile file;
    const Json stored =
        json_get(json_load(&file, path.text, IDENTITY_FORMAT, NULL, IGNORE_ERROR), "identity");
    JoinCode read = secret;
    json_text(stored, read.text, sizeof read.text);
    if (json_close(&file)) {
        secret = read;
    } else if (path.text[0] != '\0' && !file_exists(path.text)) {
        cJSON *json = json_create(IDENTITY_FORMAT);
        cJSON_AddStringToObject(json, "identity", secret.text);
        json_save(json, path.text, IGNORE_ERROR);
    }
    return token_of_text(secret.text);
}
