#include "replay/pack.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

#include "base/memory.h"

Wire bytes_writer(Bytes *bytes, size_t most)
{
    RESERVE(bytes->data, bytes->capacity, bytes->size + (int)most + 1);
    return (Wire){.out = bytes->data + bytes->size, .size = most};
}

void bytes_keep(Bytes *bytes, const Wire *writer)
{
    assert(!writer->failed);
    bytes->size += (int)writer->used;
}

void bytes_append(Bytes *bytes, const void *data, size_t size)
{
    if (size > 0) {
        memcpy(bytes_writer(bytes, size).out, data, size);
        bytes->size += (int)size;
    }
}

void bytes_free(Bytes *bytes)
{
    free(bytes->data);
    *bytes = (Bytes){0};
}

Wire bytes_reader(const Bytes *bytes)
{
    return (Wire){.in = bytes->data, .size = (size_t)bytes->size};
}

void pack_number(Wire *wire, int *value, int max)
{
    uint64_t left = wire->out != NULL ? (uint32_t)*value : 0;
    uint64_t moved = 0;
    uint8_t byte = 0x80;
    for (unsigned place = 0; place < PACKED_NUMBER_LIMIT && byte >= 0x80; place++) {
        byte = (uint8_t)((left & 0x7f) | (left > 0x7f ? 0x80 : 0));
        wire_bytes(wire, &byte, 1);
        moved |= (uint64_t)(byte & 0x7f) << (7 * place);
        left >>= 7;
    }
    wire->failed = wire->failed || byte >= 0x80 || moved > (uint64_t)max;
    if (!wire->failed) {
        *value = (int)moved;
    }
}

void pack_bits(Wire *wire, uint64_t *bits)
{
    uint32_t low = (uint32_t)*bits;
    uint32_t high = (uint32_t)(*bits >> 32);
    wire_uint(wire, &low, UINT32_MAX);
    wire_uint(wire, &high, UINT32_MAX);
    *bits = (uint64_t)high << 32 | low;
}

/* Changes are numbered 0, -1, 1, -2, 2 and so on, so that small ones are short. */
static void pack_change(Wire *wire, int value, int *last)
{
    const int change = wire->out != NULL ? value - *last : 0;
    int code = change >= 0 ? 2 * change : -2 * change - 1;
    pack_number(wire, &code, INT_MAX);
    const int next = *last + (code % 2 == 0 ? code / 2 : -(code / 2) - 1);
    wire->failed = wire->failed || abs(next) > ROW_VALUE_LIMIT;
    if (!wire->failed) {
        *last = next;
    }
}

void pack_row(Wire *wire, int *row, int *last, int count)
{
    assert(count <= ROW_FIELD_LIMIT);
    int mask = 0;
    for (int i = 0; i < count && wire->out != NULL; i++) {
        mask |= (row[i] != last[i]) << i;
    }
    pack_number(wire, &mask, (int)((1U << count) - 1));
    for (int i = 0; i < count; i++) {
        if ((mask >> i & 1) != 0) {
            pack_change(wire, wire->out != NULL ? row[i] : 0, &last[i]);
        }
        row[i] = last[i];
    }
}

void pack_busy_row(Wire *wire, int *row, int *last, int count)
{
    for (int i = 0; i < count; i++) {
        pack_change(wire, wire->out != NULL ? row[i] : 0, &last[i]);
        row[i] = last[i];
    }
}

void bytes_add_number(Bytes *bytes, int value)
{
    Wire wire = bytes_writer(bytes, PACKED_NUMBER_LIMIT);
    pack_number(&wire, &value, INT_MAX);
    bytes_keep(bytes, &wire);
}

void bytes_add_span(Bytes *bytes, const void *data, size_t size)
{
    bytes_add_number(bytes, (int)size);
    bytes_append(bytes, data, size);
}

Wire unpack_span(Wire *wire)
{
    int size = 0;
    pack_number(wire, &size, INT_MAX);
    wire->failed = wire->failed || (size_t)size > wire->size - wire->used;
    if (wire->failed) {
        return (Wire){.in = (const uint8_t *)"", .failed = true};
    }
    const Wire span = {.in = wire->in + wire->used, .size = (size_t)size};
    wire->used += span.size;
    return span;
}

void unpack_text(Wire *wire, char *text, size_t size)
{
    const Wire span = unpack_span(wire);
    wire->failed = wire->failed || span.size >= size;
    const size_t length = wire->failed ? 0 : span.size;
    memcpy(text, span.in, length);
    text[length] = '\0';
}

void bytes_add_source(Bytes *bytes, const Source *source)
{
    const char *name = path_name(source->name);
    bytes_add_span(bytes, name, strlen(name));
    bytes_add_span(bytes, source->text, source->size);
}

Source unpack_source(Wire *wire)
{
    Path name;
    unpack_text(wire, name.text, sizeof name.text);
    const Wire text = unpack_span(wire);
    return source_from(path_name(name.text), (const char *)text.in, text.size);
}
