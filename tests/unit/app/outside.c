#include "outside.h"

#include "unit.h"

#include "engine/hash.h"
#include "formats/level_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Outside *outside_create(void) {
    Outside *outside = allocate(1, sizeof *outside);
    outside->settings = settings_default();
    outside->leader = (Leader){.id = 1, .rank = 1, .points = 99, .name = "Top"};
    assert_true(database_open(&outside->database, ":memory:", &games_schema, 0));
    return outside;
}

static void empty(Folder *folder) {
    for (int i = 0; i < folder->count; i++) {
        free(folder->keys[i]);
        free(folder->texts[i]);
    }
}

void outside_destroy(Outside *outside) {
    database_close(&outside->database);
    empty(&outside->notes);
    empty(&outside->levels);
    empty(&outside->files);
    empty(&outside->submitted);
    free(outside->memory);
    free(outside);
}

static int index_of(const Folder *folder, const char *key) {
    int i = 0;
    while (i < folder->count && strcmp(folder->keys[i], key) != 0)
        i++;
    return i;
}

const char *folder_text(const Folder *folder, const char *key) {
    int i = index_of(folder, key);
    return i < folder->count ? folder->texts[i] : NULL;
}

void folder_put(Folder *folder, const char *key, const char *text) {
    int i = index_of(folder, key);
    assert_true(i < MAX_FILES);
    char *new_key = text ? text_copy(key) : NULL, *new_text = text_copy(text);
    if (i < folder->count) {
        free(folder->keys[i]);
        free(folder->texts[i]);
        folder->count--;
        folder->keys[i] = folder->keys[folder->count];
        folder->texts[i] = folder->texts[folder->count];
    }
    if (text) {
        folder->keys[folder->count] = new_key;
        folder->texts[folder->count++] = new_text;
    }
}

int folder_count(const Folder *folder, const char *prefix) {
    int count = 0;
    for (int i = 0; i < folder->count; i++)
        count += strncmp(folder->keys[i], prefix, strlen(prefix)) == 0;
    return count;
}

int stored_count(Outside *outside) {
    return (int)database_run(&outside->database, "SELECT count(*) FROM scores", NO_VALUES);
}

Score stored_score(Outside *outside, int index) {
    ScoreQuery query = {FIND_RECENT, .offset = stored_count(outside) - 1 - index, .limit = 1};
    assert_true(query.offset >= 0);
    int count;
    Score *found = games_find(&outside->database, &query, &count), score = found[0];
    free(found);
    return score;
}

static void write_file(Folder *folder, const char *key, const Request *request, Reply *reply) {
    const char *stored = folder_text(folder, key), *expected = request->expected;
    reply->failed = reply->taken =
        !request->overwrites &&
        (stored && expected ? strcmp(stored, expected) != 0 : stored != expected);
    if (!reply->taken)
        folder_put(folder, key, request->text);
}

static void list_notes(Outside *outside, Reply *reply) {
    Note *notes = outside->memory = allocate(MAX_FILES, sizeof *notes);
    for (int i = 0; i < outside->notes.count; i++)
        notes[i] = (Note){outside->notes.keys[i], outside->notes.texts[i], 1700000000};
    *reply = (Reply){.notes = notes, .count = outside->notes.count};
}

static bool read_level(const Outside *outside, const char *key, Level *level, Error *error) {
    const char *text = folder_text(&outside->levels, key);
    return text ? level_read(level, text, strlen(text), NULL, error) : fail(error, "it is gone");
}

static void list_levels(Outside *outside, Reply *reply) {
    static Level level;
    LevelEntry *entries = outside->memory = allocate(MAX_FILES, sizeof *entries);
    for (int i = 0; i < outside->levels.count; i++) {
        assert_true(read_level(outside, outside->levels.keys[i], &level, &reply->message));
        entries[i] = (LevelEntry){.hash = level_hash(&level), .editable = true};
        text_clean(entries[i].group, sizeof entries[i].group, tr("Your levels"));
        text_clean(entries[i].name, sizeof entries[i].name, level.name);
        text_clean(entries[i].key, sizeof entries[i].key, outside->levels.keys[i]);
    }
    *reply = (Reply){.levels = entries, .count = outside->levels.count};
}

static void save_level(Outside *outside, const Request *request, Reply *reply) {
    char *key =
        request->key ? text_copy(request->key) : text_format("%d.txt", ++outside->levels_made);
    reply->text = outside->memory = key;
    if (folder_text(&outside->levels, key))
        write_file(&outside->levels, key, request, reply);
    else
        folder_put(&outside->levels, key, request->text);
}

static void serve_files(Outside *outside, const Request *request, Reply *reply) {
    switch (request->kind) {
    case REQUEST_SAVE_SETTING:
        assert_true(setting_read(&outside->settings, request->key, request->text, &reply->message));
        break;
    case REQUEST_LOAD_SETTINGS:
        reply->settings = &outside->settings;
        break;
    case REQUEST_LIST_NOTES:
        list_notes(outside, reply);
        break;
    case REQUEST_WRITE_NOTE:
        write_file(&outside->notes, request->key, request, reply);
        break;
    case REQUEST_LIST_LEVELS:
        list_levels(outside, reply);
        break;
    case REQUEST_LOAD_LEVEL:
        reply->level = outside->memory = allocate(1, sizeof(Level));
        reply->failed = !read_level(outside, request->key, outside->memory, &reply->message);
        break;
    case REQUEST_SAVE_LEVEL:
        save_level(outside, request, reply);
        break;
    case REQUEST_SECRET:
        if (request->text || !outside->secret[0])
            text_clean(outside->secret, SECRET_SIZE,
                       request->text ? request->text : "0123456789abcdef01234567");
        reply->text = outside->secret;
        break;
    case REQUEST_DELETE_LEVEL:
        folder_put(&outside->levels, request->key, NULL);
        break;
    case REQUEST_SAVE_FILE:
        folder_put(&outside->files, "1", request->text);
        reply->text = "1";
        break;
    case REQUEST_SAVE_GIF:
        reply->text = "2";
        break;
    case REQUEST_COPY:
        text_clean(outside->clipboard, sizeof outside->clipboard, request->text);
        reply->text = "Copied";
        break;
    case REQUEST_SHARE:
        reply->text = "Link copied";
        break;
    default:
        break;
    }
}

static void serve_scores(Outside *outside, const Request *request, Reply *reply) {
    Database *db = &outside->database;
    switch (request->kind) {
    case REQUEST_FIND_SCORES:
        reply->scores = outside->memory = games_find(db, &request->query, &reply->count);
        break;
    case REQUEST_LOAD_REPLAY:
        reply->text = outside->memory = games_replay(db, request->id);
        if (!reply->text)
            reply->failed = !fail(&reply->message, "it is gone");
        break;
    case REQUEST_SAVE_SCORE:
        games_add(db, &request->score, request->text);
        break;
    case REQUEST_MARK_SCORE:
        reply->failed = !games_mark(db, request->id, request->score.send_to, request->name);
        break;
    case REQUEST_NAME_SCORES:
        games_name(db, request->name);
        break;
    default:
        games_remove(db, request->id);
    }
    assert_int_equal(db->fault, FAULT_NONE);
}

// Like the real one, it takes the same game twice as once.
static void serve_network(Outside *outside, const Request *request, Reply *reply) {
    if (request->kind == REQUEST_FETCH_QR) {
        reply->text = outside->qr;
        return;
    }
    if (request->kind == REQUEST_SUBMIT && outside->server_refuses) {
        *reply = (Reply){.failed = true, .message = {"someone holds the name"}};
        return;
    }
    if (request->kind == REQUEST_LOAD_TABLES) {
        reply->text = "12 mode=rush&size=30x30&speed=130&foods=1&twist=faster&player=human \n";
        return;
    }
    if (request->kind == REQUEST_SUBMIT) {
        char key[20];
        snprintf(key, sizeof key, "%" PRIx64, hash_text(request->text));
        folder_put(&outside->submitted, key, request->text);
        outside->submissions++;
        text_clean(outside->submitted_as, NAME_SIZE, request->name);
    }
    *reply = (Reply){.rank = 2,
                     .leaders = &outside->leader,
                     .count = 1,
                     .text = outside->submitted.count ? outside->submitted.texts[0] : ""};
}

Reply outside_serve(Outside *outside, const Request *request) {
    Reply reply = {0};
    RequestKind kind = request->kind;
    free(outside->memory);
    outside->memory = NULL;
    bool fails = request_uses_network(kind)
                     ? outside->server_is_down
                     : (outside->disk_fails && request_writes(kind)) ||
                           (outside->database_fails && request_uses_scores(kind));
    // There are no rooms here: see party.h.
    if (fails || request_uses_socket(kind) || kind == REQUEST_HOST) {
        reply.failed = reply.may_retry = !fail(&reply.message, "it is broken");
        return reply;
    }
    if (request_uses_network(kind))
        serve_network(outside, request, &reply);
    else
        (request_uses_scores(kind) ? serve_scores : serve_files)(outside, request, &reply);
    return reply;
}
