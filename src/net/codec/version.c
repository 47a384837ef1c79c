#include "net/codec/version.h"

#include <string.h>

#include "net/codec/typed_text.h"

Version version_current(void)
{
    return (Version){PROTOCOL_VERSION, NET_RELEASE};
}

bool version_same(const Version *a, const Version *b)
{
    return a->protocol == b->protocol && strcmp(a->release, b->release) == 0;
}

void version_wire(Wire *wire, Version *version)
{
    char magic[] = "KBRC";
    wire_bytes(wire, magic, strlen(magic));
    wire->failed = wire->failed || strcmp(magic, "KBRC") != 0;
    wire_int(wire, &version->protocol, 0, 0xffff);
    typed_text_wire(wire, version->release, sizeof version->release);
}
