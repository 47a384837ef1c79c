#include "game/room_layout.h"

#include <string.h>

#include "base/hash.h"
#include "content/json.h"

static const struct {
    uint64_t names, layout;
} FORMAT_1_ROOMS[] = {
    {0xcf73a59155097110, 0x6cda38595c1e76dc}, /* The Drawbridge */
    {0x0037b24c49c66cf6, 0x8621b5c9ed2de44e}, /* The Murder Hole */
    {0x29829b7d0ed05fb1, 0xefe6ff3231febb32}, /* The Inner Ward */
    {0x446d19b948e2fe9a, 0xf0c2854c4e076020}, /* Lights Out */
    {0x50d1a2364b69e791, 0xb9fd94b09b13909a}, /* The Dice Game */
    {0x60d4e49a04656b27, 0x765dc93e3022f708}, /* The Night Watch */
    {0xbcb8705d4d8ab961, 0x13c165d8d8590851}, /* The Larder */
    {0x45a2514c7af4e07e, 0x31980aa0d256fc22}, /* The Ovens */
    {0x9a0b5a2f6df19279, 0x55e2c8242e962351}, /* Behind the Flour */
    {0xb223fc6342735415, 0xd20d7d6e963fe485}, /* The Ice House */
    {0x38a0e05210e23cd3, 0x258889e8ef4cb849}, /* The Looking Glass */
    {0xcd04acd8b32d700b, 0x9159dbb68ee8ed5f}, /* Thin Ice */
    {0x6b53491887777f5a, 0x208c6e43f9e1c1b2}, /* The Powder Train */
    {0x96a3d13b196bc928, 0x239ac306eb6ec1c8}, /* The Sappers' Mess */
    {0xc4a45246fb43f26c, 0x4f466455b54ab98a}, /* Backdraught */
    {0xa1ee48a3615a4c2e, 0x31324e3b803da6cc}, /* The Hall of Plate */
    {0x56ffeba70a6fddbe, 0x41698ce08a0c720d}, /* The Proving Range */
    {0x33b1e58d68b6c374, 0x1f0ddf03ed0dac37}, /* Loose Cannon */
    {0xc6a0d15b15d986e6, 0xb4b9ad05634c042e}, /* The Turnkey */
    {0x6fc0b44ae8e1ed4f, 0xa2f0ae323b95188f}, /* The Oubliette */
    {0xcdb8c530717c42fd, 0xd080aa028f0c87c0}, /* The Bone Pen */
    {0x06df153377425d08, 0xaa453da04ca6fdf8}, /* The Nave */
    {0x58725be9330c08b8, 0xbc874e5d7823d24e}, /* The High Altar */
    {0x8200f61dd086b430, 0xb53128a8ec4920d3}, /* The Ambulatory */
    {0xeb8f68ad7fb5545c, 0xe4af13bf36718fc5}, /* The Long Aisles */
    {0xb2d181627a8406ca, 0x5401c67b0556f81f}, /* The Reading Room */
    {0x3663e72a35771a5a, 0xed4c5fbcf83b5f18}, /* The Forbidden Shelf */
    {0x1708b578a1500485, 0x1ed6bb7b9ef110b8}, /* The Guard of Honour */
    {0x07ff1bf87fac15a4, 0xa41dc572f9e2a585}, /* The Causeway */
    {0xd79ddffde01eccc9, 0x103893fd3a8829ab}, /* The King */
};

uint64_t layout_of(const Source *room)
{
    static const char *const KEYS[] = {"tiles", "starts", "enemies", "props"};
    cJSON *root = cJSON_ParseWithLength(room->text, room->size);
    Hash hash = hash_start();
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        char *text = cJSON_PrintUnformatted(cJSON_GetObjectItem(root, KEYS[i]));
        hash_bytes(&hash, text, text != NULL ? strlen(text) : 0);
        cJSON_free(text);
    }
    cJSON_Delete(root);
    return hash.value;
}

uint64_t layout_of_format_1(uint64_t names_hash)
{
    for (int i = 0; i < COUNT_OF(FORMAT_1_ROOMS); i++) {
        if (FORMAT_1_ROOMS[i].names == names_hash) {
            return FORMAT_1_ROOMS[i].layout;
        }
    }
    return 0;
}
