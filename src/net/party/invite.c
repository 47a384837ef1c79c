#include "net/party/invite.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

#define SCHEME "kingsbreach://"
/* No full stop or comma: a sentence may end right after an invite. */
#define UNESCAPED "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-"

static const char *const ROUTES[] = {SCHEME "join/", SCHEME "relay/"}; /* by `by_relay` */

InviteText invite_text(const Invite *invite)
{
    InviteText shown;
    text_format(shown.text, sizeof shown.text, "%s%s/", ROUTES[invite->by_relay],
                endpoint_text(&invite->endpoint).text);
    for (const char *letter = invite->code.text; *letter != '\0'; letter++) {
        char piece[4] = {*letter};
        if (strchr(UNESCAPED, *letter) == NULL) {
            text_format(piece, sizeof piece, "%%%02X", (unsigned char)*letter);
        }
        text_append(shown.text, sizeof shown.text, piece);
    }
    return shown;
}

static bool parse_code(const char *text, JoinCode *code, Error *err)
{
    char plain[CODE_SIZE + 1] = "";
    const char *end = text + strspn(text, UNESCAPED "%");
    for (size_t length = 0; text < end && length < CODE_SIZE; length++) {
        if (*text != '%') {
            plain[length] = *text++;
        } else if (strspn(text + 1, "0123456789abcdefABCDEF") >= 2) {
            plain[length] = (char)strtol((const char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 3;
        } else {
            return error_set(err, "the invite's code is damaged: copy the whole invite again");
        }
    }
    return code_parse(plain, code, err);
}

static bool parse_route(const char *text, Invite *invite, Error *err)
{
    const char *slash = strchr(text, '/');
    if (slash == NULL) {
        return error_set(err, "the invite is cut short: copy the whole of it again");
    }
    EndpointText place;
    text_format(place.text, sizeof place.text, "%.*s", (int)(slash - text), text);
    return endpoint_parse(place.text, invite->by_relay ? RELAY_PORT : GAME_PORT, &invite->endpoint,
                          err) &&
           parse_code(slash + 1, &invite->code, err);
}

bool invite_parse(const char *text, Invite *invite, Error *err)
{
    *invite = (Invite){0};
    for (int route = 0; route < 2; route++) {
        const char *start = strstr(text, ROUTES[route]);
        if (start != NULL) {
            invite->by_relay = route == 1;
            return parse_route(start + strlen(ROUTES[route]), invite, err);
        }
    }
    if (strstr(text, SCHEME) != NULL) {
        return error_set(err, "the invite is cut short, or from a newer version of the game");
    }
    return endpoint_parse(text, GAME_PORT, &invite->endpoint, err);
}
