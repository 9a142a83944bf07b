#include "host/secret_file.h"

#include "formats/encoding.h"
#include "formats/envelope.h"
#include "os/files.h"
#include "os/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FILE_NAME "secret.txt"

enum { VERSION = 1, MAX_FILE_BYTES = 4096 };

static bool write_secret(const char *path, const char *secret, Error *error) {
    Text lines = envelope_begin("secret", VERSION);
    envelope_add_text(&lines, "secret", secret);
    char *text = envelope_end(&lines);
    bool written = file_write_private(path, text, strlen(text), error);
    free(text);
    return written;
}

static bool parse(const Text *bytes, char secret[SECRET_SIZE], Error *error) {
    Text text = {0};
    text_decode(&text, bytes->chars, bytes->length);
    Envelope envelope;
    bool sound = (envelope_is(text.chars, "secret") || fail(error, "it is another kind of file")) &&
                 envelope_open(&envelope, text.chars, VERSION, error);
    if (sound) {
        sound = parse_secret(envelope_text(&envelope, "secret"), secret, error);
        envelope_close(&envelope);
    }
    free(text.chars);
    return sound;
}

static SecretState make_secret(const char *path, char secret[SECRET_SIZE], Error *error) {
    uint8_t bytes[SECRET_DIGITS / 2];
    system_random(bytes, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(secret + 2 * i, 3, "%02x", bytes[i]);
    return write_secret(path, secret, error) ? SECRET_KEPT : SECRET_NOT_KEPT;
}

// A file that cannot be read is never written over: it may still hold a name.
static SecretState find(const char *path, char secret[SECRET_SIZE], Error *error) {
    Text bytes = {0};
    if (!file_is_missing(path) && !file_read(path, MAX_FILE_BYTES, &bytes, error))
        return SECRET_UNREADABLE;
    SecretState state = bytes.length == 0              ? make_secret(path, secret, error)
                        : parse(&bytes, secret, error) ? SECRET_KEPT
                                                       : SECRET_UNREADABLE;
    if (state == SECRET_UNREADABLE)
        fail(error, "your secret cannot be read: %s; mend or remove %.300s", error->text, path);
    free(bytes.chars);
    return state;
}

SecretState secret_file_find(char secret[SECRET_SIZE], Error *error) {
    Path path;
    if (!data_path(&path, FILE_NAME, error) || !make_folders_for(path.text, error))
        return SECRET_NOT_KEPT;
    // So that two copies cannot each make one.
    int lock = lock_folder_of(path.text);
    SecretState state = find(path.text, secret, error);
    unlock_folder(lock);
    return state;
}

bool secret_file_replace(const char *secret, Error *error) {
    Path path;
    return data_path(&path, FILE_NAME, error) && make_folders_for(path.text, error) &&
           write_secret(path.text, secret, error);
}
