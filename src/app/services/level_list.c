#include "app/services/level_list.h"

#include "engine/hash.h"
#include "formats/campaign.h"
#include "formats/level_file.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    LevelEntry *entries; // NULL until they are listed
    int count;
    uint32_t asked_in; // a visit
    int being_added;
} LevelList;

static void release(void *state) {
    LevelList *list = state;
    free(list->entries);
}

static LevelList *list_of(App *app) {
    static const Module module = {sizeof(LevelList), release};
    return app_state(app, &module);
}

static void take_list(App *app, const Request *request, const Reply *reply) {
    app_report_storage(app, request, reply);
    LevelList *list = list_of(app);
    list->being_added -= (int)request->context;
    if (reply->failed)
        return;
    free(list->entries);
    list->entries = allocate((size_t)reply->count, sizeof(LevelEntry));
    list->count = reply->count;
    for (int i = 0; i < reply->count; i++)
        list->entries[i] = reply->levels[i];
}

void level_list_changed(App *app) {
    app_request(app, (Request){.kind = REQUEST_LIST_LEVELS}, take_list);
}

const LevelEntry *level_list(App *app, int *count) {
    LevelList *list = list_of(app);
    if (list->asked_in != app_visit(app))
        level_list_changed(app);
    list->asked_in = app_visit(app);
    *count = list->count;
    return list->entries;
}

bool level_list_lacks(App *app, const Level *level) {
    uint64_t hash = level_hash(level);
    for (int i = 0; i < campaign_count(); i++)
        if (campaign_hash(i) == hash)
            return false;
    int count;
    const LevelEntry *entries = level_list(app, &count);
    for (int i = 0; i < count; i++)
        if (entries[i].hash == hash)
            return false;
    return entries && list_of(app)->being_added == 0;
}

static void take_added(App *app, const Request *request, const Reply *reply) {
    if (reply->failed)
        app_notify(app, tr("The level was not saved: %s"), reply->message.text);
    else
        app_notify(app, tr("%s is now among your levels"), request->name);
}

void level_list_add(App *app, const Level *level) {
    list_of(app)->being_added++;
    app_request(app,
                (Request){.kind = REQUEST_SAVE_LEVEL,
                          .name = text_copy(level->name),
                          .text = level_write(level)},
                take_added);
    app_request(app, (Request){.kind = REQUEST_LIST_LEVELS, .context = 1}, take_list);
}
