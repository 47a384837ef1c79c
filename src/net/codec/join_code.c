#include "net/codec/join_code.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "net/codec/typed_text.h"

enum { SYMBOL_COUNT = 16, GROUP_LENGTH = 4, STRETCH_PASSES = 1, STRETCH_BYTES = 8 << 20 };

static const char ALPHABET[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; /* Crockford's base 32 */

/* libsodium fails only without memory or randomness, and nothing is safe then. */
static void must(bool succeeded)
{
    if (!succeeded) {
        abort();
    }
}

void secret_bytes(void *bytes, size_t count)
{
    must(sodium_init() >= 0);
    randombytes_buf(bytes, count);
}

static JoinCode grouped(const char symbols[SYMBOL_COUNT])
{
    JoinCode code = {""};
    char *end = code.text;
    for (int i = 0; i < SYMBOL_COUNT; i++) {
        if (i > 0 && i % GROUP_LENGTH == 0) {
            *end++ = '-';
        }
        *end++ = symbols[i];
    }
    return code;
}

JoinCode code_generate(void)
{
    char symbols[SYMBOL_COUNT];
    secret_bytes(symbols, sizeof symbols);
    for (int i = 0; i < SYMBOL_COUNT; i++) {
        symbols[i] = ALPHABET[(unsigned char)symbols[i] % strlen(ALPHABET)];
    }
    return grouped(symbols);
}

/* The symbol that a typed character stands for, or 0. */
static char symbol_for(char typed)
{
    static const char spellings[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZabcdefghjkmnpqrstvwxyzOoIiLl";
    static const char meanings[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZABCDEFGHJKMNPQRSTVWXYZ001111";
    return meanings[strcspn(spellings, (const char[]){typed, '\0'})];
}

static void respell_if_generated(JoinCode *code)
{
    char symbols[SYMBOL_COUNT];
    int count = 0;
    for (const char *typed = code->text; *typed != '\0'; typed++) {
        if ((*typed == '-' || *typed == ' ') && count % GROUP_LENGTH == 0) {
            continue;
        }
        if (count == SYMBOL_COUNT || symbol_for(*typed) == '\0') {
            return;
        }
        symbols[count++] = symbol_for(*typed);
    }
    if (count == SYMBOL_COUNT) {
        *code = grouped(symbols);
    }
}

bool code_parse(const char *text, JoinCode *code, Error *err)
{
    if (!typed_text_tidy(code->text, sizeof code->text, text != NULL ? text : "")) {
        return error_set(err, "the code is too long: it may have %d bytes", CODE_SIZE - 1);
    }
    respell_if_generated(code);
    return true;
}

Secret code_secret(const JoinCode *code)
{
    /* Friends share nothing but the code, so the salt can only be a constant. */
    static const unsigned char salt[crypto_pwhash_SALTBYTES + 1] = "kingsbreach.code";
    uint8_t root[crypto_kdf_KEYBYTES];
    must(sodium_init() >= 0);
    must(crypto_pwhash(root, sizeof root, code->text, strlen(code->text), salt, STRETCH_PASSES,
                       STRETCH_BYTES, crypto_pwhash_ALG_ARGON2ID13) == 0);

    Secret secret = {.has_code = code->text[0] != '\0'};
    crypto_kdf_derive_from_key(secret.key, sizeof secret.key, 1, "sealing.", root);
    crypto_kdf_derive_from_key(secret.relay_id.bytes, RELAY_ID_BYTES, 2, "relay.id", root);
    return secret;
}
