#include "net/transport/page_url.h"

#include <string.h>

#include "base/text.h"

enum { HTTP_PORT = 80, HTTPS_PORT = 443 };

/* Gives what follows the server, or NULL. */
static const char *split(const char *text, bool *is_secure, Endpoint *server, Error *err)
{
    *is_secure = text_same(phrase("%.8s", text).text, "https://");
    if (!*is_secure && !text_same(phrase("%.7s", text).text, "http://")) {
        error_set(err, "a page's address begins with https:// or http://");
        return NULL;
    }
    text = strchr(text, '/') + 2;
    const size_t length = strcspn(text, "/");
    EndpointText place;
    text_format(place.text, sizeof place.text, "%.*s", (int)length, text);
    return endpoint_parse(place.text, *is_secure ? HTTPS_PORT : HTTP_PORT, server, err)
               ? text + length
               : NULL;
}

bool page_url_parse(const char *text, PageUrl *url, Error *err)
{
    bool is_secure = false;
    const char *path = split(text, &is_secure, &(Endpoint){0}, err);
    if (path == NULL) {
        return false;
    }
    if (text[strspn(text, PAGE_URL_LETTERS)] != '\0') {
        return error_set(err, "a page's address has only a server and a path, with no space");
    }
    const bool is_whole = text_ends_with(path, "/") || text_ends_with(path, ".html");
    return text_format(url->text, PAGE_URL_LIMIT, "http%s%s%s", is_secure ? "s" : "",
                       strchr(text, ':'), is_whole ? "" : "/") ||
           error_set(err, "the page's address is too long");
}

PageUrl page_url_at(const Endpoint *server)
{
    PageUrl url;
    text_format(url.text, sizeof url.text, "http://%s/",
                server->port == HTTP_PORT ? server->host : endpoint_text(server).text);
    return url;
}

Endpoint page_url_server(const PageUrl *url)
{
    Endpoint server = {0};
    split(url->text, &(bool){false}, &server, IGNORE_ERROR);
    return server;
}

PageUrl page_url_socket(const PageUrl *url)
{
    const char *rest = url->text + strlen("http");
    PageUrl socket;
    text_format(socket.text, sizeof socket.text, "ws%.*s/" PAGE_SOCKET_NAME,
                (int)(strrchr(rest, '/') - rest), rest);
    return socket;
}
