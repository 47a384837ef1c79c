/* The game's version on the wire. Only equal versions play together, since every peer runs the
 * rules. */
#ifndef NET_CODEC_VERSION_H
#define NET_CODEC_VERSION_H

#include "base/wire.h"

enum { PROTOCOL_VERSION = 3 };

typedef struct {
    int protocol;
    char release[24];
} Version;

Version version_current(void);
bool version_same(const Version *a, const Version *b);

/* Starts every greeting and announcement, and keeps this form in all releases, so that any two
 * can tell their players what is wrong. Reading fails on what is not from this game. */
void version_wire(Wire *wire, Version *version);

#endif
