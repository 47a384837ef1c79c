#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "net/web/server/server_internal.h"

typedef struct {
    const char *name, *value;
} Header;

/* Empty if it is missing, or too long. */
static Phrase header_of(const Visitor *visitor, enum lws_token_indexes token)
{
    Phrase value = {""};
    const bool is_read = lws_hdr_copy(visitor->wsi, value.text, sizeof value.text, token) > 0;
    return is_read ? value : (Phrase){""};
}

static bool send_head(const Visitor *visitor, unsigned status, const Header *headers, int count)
{
    uint8_t bytes[LWS_PRE + 1024];
    uint8_t *at = bytes + LWS_PRE;
    uint8_t *const end = bytes + sizeof bytes;
    struct lws *wsi = visitor->wsi;
    bool fits = lws_add_http_header_status(wsi, status, &at, end) == 0;
    for (const Header *header = headers; header < headers + count && fits; header++) {
        fits = lws_add_http_header_by_name(wsi, (const uint8_t *)header->name,
                                           (const uint8_t *)header->value,
                                           (int)strlen(header->value), &at, end) == 0;
    }
    return fits && lws_finalize_write_http_header(wsi, bytes + LWS_PRE, &at, end) == 0;
}

static bool refuse(const Visitor *visitor, unsigned status)
{
    static const Header HEADERS[] = {{"content-length:", "0"}, {"connection:", "close"}};
    send_head(visitor, status, HEADERS, COUNT_OF(HEADERS));
    return false;
}

bool download_on_request(WebServer *server, Visitor *visitor, const char *path)
{
    const bool wants_body = lws_hdr_total_length(visitor->wsi, WSI_TOKEN_GET_URI) > 0;
    if (!wants_body && lws_hdr_total_length(visitor->wsi, WSI_TOKEN_HEAD_URI) == 0) {
        return refuse(visitor, HTTP_STATUS_METHOD_NOT_ALLOWED);
    }
    SiteFile *file = &visitor->file;
    if (!site_find(server->site, path, file)) {
        return refuse(visitor, HTTP_STATUS_NOT_FOUND);
    }
    const Phrase tag = phrase("\"%" PRIx64 "\"", file->tag);
    const Phrase length = phrase("%" PRId64, file->size);
    const bool is_cached =
        strstr(header_of(visitor, WSI_TOKEN_HTTP_IF_NONE_MATCH).text, tag.text) != NULL;
    const Header headers[] = {
        {"content-type:", file->type},
        {"content-length:", length.text},
        {"etag:", tag.text},
        {"cache-control:", "no-cache"}, /* The next host at this address may have another release.
                                         */
        {"x-content-type-options:", "nosniff"},
        {"connection:", "close"},
    };
    if (!send_head(visitor, is_cached ? HTTP_STATUS_NOT_MODIFIED : HTTP_STATUS_OK, headers,
                   COUNT_OF(headers)) ||
        is_cached || !wants_body) {
        return false;
    }
    visitor->stage = VISITOR_FETCHING;
    lws_set_timeout(visitor->wsi, NO_PENDING_TIMEOUT, 0); /* A slow line may take its time. */
    lws_callback_on_writable(visitor->wsi);
    return true;
}

bool download_on_writable(WebServer *server, Visitor *visitor)
{
    const int64_t left = visitor->file.size - visitor->sent;
    if (visitor->stage != VISITOR_FETCHING || left == 0) {
        return visitor->stage != VISITOR_FETCHING;
    }
    const size_t size = left < CHUNK_BYTES ? (size_t)left : CHUNK_BYTES;
    if (!bucket_allows(&visitor_quota(server, visitor)->bytes, (double)size, server->now)) {
        visitor->is_throttled = true;
        visitor->active_at = server->now;
        return true;
    }
    uint8_t bytes[LWS_PRE + CHUNK_BYTES];
    if (!site_read(server->site, &visitor->file, visitor->sent, bytes + LWS_PRE, size) ||
        lws_write(visitor->wsi, bytes + LWS_PRE, size, LWS_WRITE_HTTP) < 0) {
        return false;
    }
    visitor->sent += (int64_t)size;
    visitor->active_at = server->now;
    lws_callback_on_writable(
        visitor->wsi); /* After the last piece too, to hang up once it is out. */
    return true;
}

void download_update(WebServer *server, Visitor *visitor)
{
    if (visitor->is_throttled &&
        bucket_level(&visitor_quota(server, visitor)->bytes, server->now) >= CHUNK_BYTES) {
        visitor->is_throttled = false;
        lws_callback_on_writable(visitor->wsi);
    }
}
