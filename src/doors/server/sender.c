#include "server/sender.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

_Static_assert(SENDER_SIZE == BASE16_ENCODE_LENGTH(SHA256_DIGEST_SIZE) + 1, "a proof is a hash");

void name_key(char out[NAME_KEY_SIZE], const char *name) {
    Text seen = {0};
    text_append(&seen, "", 0);
    bool has_gap = false;
    for (int32_t code; (code = utf8_next(&name)) != 0;) {
        has_gap |= is_blank_code(code) && seen.length > 0;
        if (is_blank_code(code) || is_hidden_code(code))
            continue;
        char bytes[5];
        utf8_put(bytes, code == UTF8_BROKEN ? '?' : code);
        text_add(&seen, "%s%s", has_gap ? " " : "", bytes);
        has_gap = false;
    }
    char *normal = (char *)utf8proc_NFKC((const utf8proc_uint8_t *)seen.chars);
    if (!normal)
        memory_exhausted();
    text_clean(out, NAME_KEY_SIZE, normal);
    free(normal);
    free(seen.chars);
}

// The game's secrets are random, so a slow or salted hash would add nothing.
bool secret_proof(char out[SENDER_SIZE], const char *secret, Error *error) {
    size_t size = secret ? strlen(secret) : 0;
    if (size < MIN_SECRET_BYTES || size > MAX_SECRET_BYTES)
        return fail(error, "a secret is text of %d to %d bytes", MIN_SECRET_BYTES,
                    MAX_SECRET_BYTES);
    struct sha256_ctx hash;
    uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_init(&hash);
    sha256_update(&hash, size, (const uint8_t *)secret);
    sha256_digest(&hash, sizeof digest, digest);
    base16_encode_update(out, sizeof digest, digest);
    out[SENDER_SIZE - 1] = '\0';
    return true;
}
