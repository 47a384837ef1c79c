#include "net/party/invite.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

#define SCHEME INVITE_SCHEME "://"
#define UDP "/udp/"
#define OTHER "/or/"
#define PUNCH "/punch/"
#define REPLY "reply"
#define HEX "0123456789abcdefABCDEF"
/* No full stop or comma: a sentence may end right after an invite. */
#define UNESCAPED "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-"

static const char *const ROUTES[] = {SCHEME "join/", SCHEME "relay/"}; /* by `by_relay` */
static const char *const LINK_ROUTES[] = {"#join/", "#relay/"};

static void append_address(InviteText *shown, const char *label, Address address)
{
    text_append(shown->text, sizeof shown->text, label);
    text_append(shown->text, sizeof shown->text, address_text(address).text);
}

/* Where a link leads the installed game, unless it says otherwise. */
static Endpoint implied_endpoint(const Invite *invite)
{
    Endpoint endpoint = page_url_server(&invite->page);
    endpoint.port = invite->by_relay ? RELAY_PORT : endpoint.port;
    return endpoint;
}

InviteText invite_text(const Invite *invite)
{
    const bool is_link = invite->page.text[0] != '\0';
    const EndpointText place = endpoint_text(&invite->endpoint);
    InviteText shown;
    if (is_link) {
        text_format(shown.text, sizeof shown.text, "%s%s", invite->page.text,
                    LINK_ROUTES[invite->by_relay]);
    } else {
        text_format(shown.text, sizeof shown.text, "%s%s/", ROUTES[invite->by_relay], place.text);
    }
    for (const char *letter = invite->code.text; *letter != '\0'; letter++) {
        char piece[4] = {*letter};
        if (strchr(UNESCAPED, *letter) == NULL) {
            text_format(piece, sizeof piece, "%%%02X", (unsigned char)*letter);
        }
        text_append(shown.text, sizeof shown.text, piece);
    }
    const Endpoint implied = implied_endpoint(invite);
    if (is_link && strcmp(place.text, endpoint_text(&implied).text) != 0) {
        text_append(shown.text, sizeof shown.text, UDP);
        text_append(shown.text, sizeof shown.text, place.text);
    }
    for (int i = 0; i < invite->other_count; i++) {
        append_address(&shown, OTHER, invite->others[i]);
    }
    if (invite->punch.port != 0) {
        append_address(&shown, PUNCH, invite->punch);
    }
    return shown;
}

void invite_add(Invite *invite, Address address)
{
    Address first;
    bool is_new = address.port != 0 &&
                  !(endpoint_address(&invite->endpoint, &first) && address_same(first, address));
    for (int i = 0; i < invite->other_count; i++) {
        is_new = is_new && !address_same(invite->others[i], address);
    }
    if (is_new && invite->endpoint.host[0] == '\0') {
        invite->endpoint = address_endpoint(address);
    } else if (is_new && invite->other_count < INVITE_OTHERS) {
        invite->others[invite->other_count++] = address;
    }
}

/* What follows `start`, if the text begins so in any letter case; or NULL. */
static const char *after(const char *text, const char *start)
{
    const int length = (int)strlen(start);
    return text_same(phrase("%.*s", length, text).text, start) ? text + length : NULL;
}

/* Likewise after the first `word` anywhere in the text. */
static const char *after_first(const char *text, const char *word)
{
    const char *rest = NULL;
    for (; rest == NULL && *text != '\0'; text++) {
        rest = after(text, word);
    }
    return rest;
}

static bool parse_code(const char *text, JoinCode *code, Error *err)
{
    char plain[CODE_SIZE + 1] = "";
    const char *end = text + strspn(text, UNESCAPED "%");
    for (size_t length = 0; text < end && length < CODE_SIZE; length++) {
        if (*text != '%') {
            plain[length] = *text++;
        } else if (strspn(text + 1, HEX) >= 2) {
            plain[length] = (char)strtol((const char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 3;
        } else {
            return error_set(err, "the invite's code is damaged: copy the whole invite again");
        }
    }
    return code_parse(plain, code, err);
}

static bool parse_address(const char **text, Address *address, Error *err)
{
    const size_t ip_length = strspn(*text, "0123456789.");
    const size_t length =
        (*text)[ip_length] == ':' ? ip_length + 1 + strspn(*text + ip_length + 1, "0123456789") : 0;
    Endpoint endpoint;
    const bool parsed =
        endpoint_parse(phrase("%.*s", (int)length, *text).text, 0, &endpoint, err) &&
        endpoint_address(&endpoint, address);
    *text += length;
    return parsed || error_set(err, "the invite is cut short: copy the whole of it again");
}

static bool parse_addresses(const char *text, Invite *invite, Error *err)
{
    while (after(text, OTHER) != NULL) {
        Address address = {0};
        text += strlen(OTHER);
        if (!parse_address(&text, &address, err)) {
            return false;
        }
        invite_add(invite, address);
    }
    text = after(text, PUNCH);
    return text == NULL || parse_address(&text, &invite->punch, err);
}

static bool parse_route(const char *text, Invite *invite, Error *err)
{
    const char *slash = strchr(text, '/');
    if (slash == NULL) {
        return error_set(err, "the invite is cut short: copy the whole of it again");
    }
    EndpointText place;
    text_format(place.text, sizeof place.text, "%.*s", (int)(slash - text), text);
    const char *code = slash + 1;
    return endpoint_parse(place.text, invite->by_relay ? RELAY_PORT : GAME_PORT, &invite->endpoint,
                          err) &&
           parse_code(code, &invite->code, err) &&
           (invite->by_relay || parse_addresses(code + strspn(code, UNESCAPED "%"), invite, err));
}

/* Gives where its code begins, or NULL if the text has no link. */
static const char *find_link(const char *text, Invite *invite)
{
    for (text = after_first(text, "http"); text != NULL; text = after_first(text, "http")) {
        const char *start = text - strlen("http");
        text += strspn(text, PAGE_URL_LETTERS);
        PageUrl page;
        text_format(page.text, sizeof page.text, "%.*s", (int)(text - start), start);
        for (int route = 0; route < 2; route++) {
            const char *code = after(text, LINK_ROUTES[route]);
            if (code != NULL && page_url_parse(page.text, &invite->page, IGNORE_ERROR)) {
                invite->by_relay = route == 1;
                return code;
            }
        }
    }
    return NULL;
}

static bool parse_link(const char *code, Invite *invite, Error *err)
{
    const char *rest = code + strspn(code, UNESCAPED "%");
    invite->endpoint = implied_endpoint(invite);
    if (after(rest, UDP) != NULL) {
        const char *host = rest + strlen(UDP);
        rest = host + strspn(host, UNESCAPED "._");
        rest += *rest == ':' ? 1 + strspn(rest + 1, "0123456789") : 0;
        EndpointText place;
        text_format(place.text, sizeof place.text, "%.*s", (int)(rest - host), host);
        if (!endpoint_parse(place.text, 0, &invite->endpoint, err)) {
            invite->endpoint.port = 0;
        }
    }
    return parse_code(code, &invite->code, err) &&
           ((invite->code.text[0] != '\0' && invite->endpoint.port != 0) ||
            error_set(err, "the link is cut short: copy the whole of it again")) &&
           (invite->by_relay || parse_addresses(rest, invite, err));
}

bool invite_is_in(const char *text)
{
    return after_first(text, INVITE_SCHEME ":/") != NULL || find_link(text, &(Invite){0}) != NULL;
}

bool invite_parse(const char *text, Invite *invite, Error *err)
{
    *invite = (Invite){0};
    for (int route = 0; route < 2; route++) {
        const char *rest = after_first(text, ROUTES[route]);
        if (rest != NULL) {
            invite->by_relay = route == 1;
            return parse_route(rest, invite, err);
        }
    }
    const char *code = find_link(text, invite);
    if (code != NULL) {
        return parse_link(code, invite, err);
    }
    if (invite_is_in(text)) {
        return error_set(err, "the invite is cut short, or from a newer version of the game");
    }
    return endpoint_parse(text, GAME_PORT, &invite->endpoint, err);
}

/* The last group is a check, which only someone with the party's code can make. */
ReplyText reply_text(Address guest, const Secret *secret)
{
    const EndpointText address = address_text(guest);
    uint8_t check[crypto_generichash_BYTES_MIN];
    crypto_generichash(check, sizeof check, (const uint8_t *)address.text, strlen(address.text),
                       secret->key, KEY_BYTES);
    ReplyText reply;
    text_format(reply.text, sizeof reply.text, REPLY "-%04X-%04X-%04X-%02X%02X", guest.ip >> 16,
                guest.ip & 0xffff, (unsigned)guest.port, check[0], check[1]);
    return reply;
}

static bool read_groups(const char *text, uint32_t groups[4])
{
    for (int i = 0; i < 4; i++, text += strlen("-0000")) {
        if (*text != '-' || strspn(text + 1, HEX) != 4) {
            return false;
        }
        groups[i] = (uint32_t)strtoul(text + 1, NULL, 16);
    }
    return true;
}

bool reply_next(const char **text, const Secret *secret, Address *guest)
{
    for (const char *rest = after_first(*text, REPLY); rest != NULL;
         rest = after_first(rest, REPLY)) {
        uint32_t groups[4];
        if (read_groups(rest, groups)) {
            const Address address = {groups[0] << 16 | groups[1], (int)groups[2]};
            const bool is_sound = after(rest - strlen(REPLY), reply_text(address, secret).text);
            *guest = is_sound ? address : (Address){0};
            *text = rest;
            return true;
        }
    }
    return false;
}
