#include "web/describe.h"

#include "base/languages.h"
#include "base/memory.h"
#include "web/json.h"
#include "web/score_text.h"

#include <assert.h>
#include <stdlib.h>

static const char *const layouts[] = {
    [LAYOUT_TITLE] = "title",   [LAYOUT_MENU] = "menu",     [LAYOUT_BOARD] = "board",
    [LAYOUT_DIALOG] = "dialog", [LAYOUT_RESULT] = "result", [LAYOUT_MAP] = "map",
    [LAYOUT_FINALE] = "finale",
};

static const char *const title_places[] = {
    [TITLE_ON_CARD] = "card",
    [TITLE_IN_SCORE] = "score",
    [TITLE_ON_FIELD] = "field",
    [TITLE_BELOW] = "below",
};

static const char *const item_kinds[] = {
    [ITEM_BUTTON] = "button", [ITEM_CHOICE] = "choice", [ITEM_TOGGLE] = "toggle",
    [ITEM_FIELD] = "field",   [ITEM_TEXT] = "text",     [ITEM_HEADING] = "heading",
    [ITEM_ROW] = "row",       [ITEM_CHART] = "chart",   [ITEM_DAY] = "day",
};

// Only a command line can ask for a recording or seat a bot, and a page cannot host.
static const char *const request_kinds[] = {
    [REQUEST_SAVE_SETTING] = "saveSetting",
    [REQUEST_LOAD_SETTINGS] = "loadSettings",
    [REQUEST_LIST_NOTES] = "listNotes",
    [REQUEST_WRITE_NOTE] = "writeNote",
    [REQUEST_DELETE_LEVEL] = "deleteLevel",
    [REQUEST_FIND_SCORES] = "findScores",
    [REQUEST_LOAD_REPLAY] = "loadReplay",
    [REQUEST_SAVE_SCORE] = "saveScore",
    [REQUEST_MARK_SCORE] = "markScore",
    [REQUEST_NAME_SCORES] = "nameScores",
    [REQUEST_DELETE_SCORE] = "deleteScore",
    [REQUEST_LIST_LEVELS] = "listLevels",
    [REQUEST_LOAD_LEVEL] = "loadLevel",
    [REQUEST_SAVE_LEVEL] = "saveLevel",
    [REQUEST_LOAD_LEADERS] = "loadLeaders",
    [REQUEST_FETCH_REPLAY] = "fetchReplay",
    [REQUEST_LOAD_TABLES] = "loadTables",
    [REQUEST_REMOVE_ENTRY] = "removeEntry",
    [REQUEST_SECRET] = "secret",
    [REQUEST_FETCH_QR] = "fetchQr",
    [REQUEST_SUBMIT] = "submit",
    [REQUEST_CONNECT] = "connect",
    [REQUEST_RECEIVE] = "receive",
    [REQUEST_SEND] = "send",
    [REQUEST_DISCONNECT] = "disconnect",
    [REQUEST_KEEP_SEAT] = "keepSeat",
    [REQUEST_FIND_SEAT] = "findSeat",
    [REQUEST_SHARE] = "share",
    [REQUEST_COPY] = "copy",
    [REQUEST_LOAD_WORDS] = "loadWords",
    [REQUEST_SAVE_FILE] = "saveFile",
    [REQUEST_READ_FILE] = "readFile",
    [REQUEST_SAVE_GIF] = "saveGif",
};

static void begin(Text *json) {
    json->length = 0;
    json_open(json, NULL, '{');
}

static const char *end(Text *json) {
    json_close(json, '}');
    return json->chars;
}

static void add_look(Text *json, const Look *look) {

    json_flag(json, "rounded", look->style->is_soft);
    json_flag(json, "mono", look->style->is_monospaced);
    json_open(json, "colours", '{');
    json_integer(json, "page", look->page);
    json_integer(json, "text", look->text);
    json_integer(json, "faint", look->faint);
    json_integer(json, "accent", look->accent);
    json_close(json, '}');
}

static void add_items(Text *json, const View *view) {
    json_open(json, "items", '[');
    for (const ViewItem *item = view->items; item < view->items + view->item_count; item++) {
        json_open(json, NULL, '{');
        json_string(json, "kind", item_kinds[item->kind]);
        json_string(json, "label", item->label);
        json_string(json, "value", item->value);
        json_string(json, "help", item->help);
        json_flag(json, "on", item->on);
        json_integer(json, "medal", item->medal);
        json_flag(json, "focusable", item->focusable);
        json_string(json, "action", item->action ? item->action : "");
        if (item->picture.view) {
            json_integer(json, "picture", item->picture.serial);
            json_flag(json, "live", item->picture.view->board.moving);
        }
        json_open(json, "cells", '[');
        for (int i = 0; i < item->cell_count; i++)
            json_string(json, NULL, item->cells[i]);
        json_close(json, ']');
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "chart", '[');
    for (int i = 0; i < view->chart_length; i++)
        json_integer(json, NULL, view->chart[i]);
    json_close(json, ']');
}

static void add_hints(Text *json, const View *view) {
    json_open(json, "hints", '[');
    for (const Hint *hint = view->hints; hint < view->hints + view->hint_count; hint++) {
        json_open(json, NULL, '{');
        json_integer(json, "key", hint->key);
        json_string(json, "name", hint->key_name);
        json_string(json, "label", hint->label);
        json_close(json, '}');
    }
    json_close(json, ']');
}

// The words that the scene paints, for those who cannot see them.
static void add_board_words(Text *json, const View *view) {
    json_string(json, "score", view->score_line);
    json_string(json, "status", view->status);
    json_string(json, "aim", view->aim ? view->aim : "");
    json_open(json, "stats", '[');
    if (view->easel) {
        json_string(json, NULL, view->easel->name);
        json_string(json, NULL, view->easel->place);
    }
    for (int i = 0; i < view->stat_count; i++) {
        // The page would be rewritten in every frame, and a screen reader would never stop.
        if (view->stats[i].kind == STAT_CLOCK && view->board.moving)
            continue;
        json_string(json, NULL, view->stats[i].label);
        json_string(json, NULL, view->stats[i].value);
    }
    json_close(json, ']');
}

static void add_game(Text *json, const View *view) {
    const Game *game = view->board.game;

    int count = !game || view->layout != LAYOUT_RESULT ? 0
                : view_is_match(view)                  ? game->snake_count
                                                       : 1;
    json_open(json, "tally", '[');
    if (view->final_time)
        json_string(json, NULL, view->final_time);
    for (int i = 0; i < count && !view->final_time; i++)
        json_integer(json, NULL, count == 1 ? game->snakes[0].score : view->board.wins[i]);
    json_close(json, ']');
    json_flag(json, "endsMatch", view->ending.ends_match);
}

// With the names of its buttons, by Direction.
static void add_touch(Text *json, TouchSteering touch) {
    static const char *const labels[2][DIR_NONE] = {
        {N_("Up"), N_("Right"), N_("Down"), N_("Left")},
        {N_("Straight on"), N_("Turn right"), N_("Down"), N_("Turn left")}};
    json_string(json, "touch", touch_name(touch));
    json_open(json, "arrows", '[');
    for (Direction d = 0; d < DIR_NONE && touch != TOUCH_SWIPE; d++)
        json_string(json, NULL, tr(labels[touch == TOUCH_HALVES][d]));
    json_close(json, ']');
}

static void add_palette(Text *json, const Easel *easel) {
    json_open(json, "palette", '[');
    for (int i = 0; easel && i < easel->button_count; i++) {
        const PaletteButton *button = &easel->buttons[i];
        json_open(json, NULL, '{');
        json_string(json, "label", button->label);
        json_string(json, "help", button->help);
        json_string(json, "key", button->key_name);
        if (button->tray != TRAY_ACTIONS)
            json_flag(json, "on", button->on);
        json_flag(json, "idle", button->is_idle);
        json_close(json, '}');
    }
    json_close(json, ']');
}

const char *describe_view(Text *json, const View *view) {
    begin(json);
    json_string(json, "language", languages[language_chosen()].code);
    json_string(json, "layout", layouts[view->layout]);
    json_integer(json, "page", view->page);
    json_integer(json, "depth", view->depth);
    json_flag(json, "still", view->reduced_motion);
    json_integer(json, "volume", view->volume);
    json_integer(json, "tune", view->music.world);
    json_integer(json, "musicVolume", view->music.volume);
    json_integer(json, "medal", view->medal);
    json_string(json, "title", view->title);
    json_string(json, "subtitle", view->subtitle);
    json_string(json, "notice", view->notice);
    json_string(json, "qr", view->qr.side ? view->qr.rows : "");
    json_integer(json, "focus", view->focus);
    json_flag(json, "typing", view->typing);
    json_flag(json, "drawing", view->board.cursor != CELL_NONE);
    json_flag(json, "newBest", view->new_best);
    json_string(json, "titlePlace", title_places[view->ending.title_place]);
    add_look(json, view->look);
    add_items(json, view);
    add_hints(json, view);
    add_touch(json, (TouchSteering)view->touch);
    json_flag(json, "moving", view->board.moving);
    add_palette(json, view->easel);
    add_board_words(json, view);
    add_game(json, view);
    return end(json);
}

// Of the items that even a bare scene draws.
static void add_places(Text *json, const Frame *frame) {
    json_open(json, "places", '[');
    for (const Target *target = frame->targets; target < frame->targets + frame->target_count;
         target++) {
        if (target->input.kind != INPUT_CHOOSE)
            continue;
        const float numbers[] = {(float)target->input.index, target->box.x, target->box.y,
                                 target->box.width, target->box.height};
        json_open(json, NULL, '[');
        for (int i = 0; i < COUNT_OF(numbers); i++)
            json_integer(json, NULL, (int64_t)numbers[i]);
        json_close(json, ']');
    }
    json_close(json, ']');
}

const char *describe_frame(Text *json, const Frame *frame) {
    begin(json);
    json_integer(json, "shapes", (int64_t)(uintptr_t)frame->shapes);
    json_integer(json, "shapeCount", frame->shape_count);
    json_integer(json, "text", (int64_t)(uintptr_t)frame->text);
    json_open(json, "sounds", '[');
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        if (frame->sounds & SOUND_BIT(sound))
            json_integer(json, NULL, sound);
    json_close(json, ']');
    json_open(json, "buttons", '[');
    for (const Target *it = frame->targets; it < frame->targets + frame->target_count; it++) {
        if (it->input.kind != INPUT_CHOOSE)
            continue;
        json_open(json, NULL, '[');
        const float numbers[] = {it->input.index, it->box.x, it->box.y, it->box.width,
                                 it->box.height};
        for (int i = 0; i < COUNT_OF(numbers); i++)
            json_integer(json, NULL, (int64_t)numbers[i]);
        json_close(json, ']');
    }
    json_close(json, ']');
    json_flag(json, "animating", frame->animating);
    add_places(json, frame);
    json_open(json, "menu", '{');
    json_integer(json, "left", (int64_t)frame->menu.x);
    json_integer(json, "top", (int64_t)frame->menu.y);
    json_integer(json, "width", (int64_t)frame->menu.width);
    json_integer(json, "height", (int64_t)frame->menu.height);
    json_close(json, '}');
    return end(json);
}

static void add_query(Text *json, const ScoreQuery *query) {
    static const char *const kinds[FIND_KIND_COUNT] = {
        [FIND_RECENT] = "recent",        [FIND_BEST] = "best",
        [FIND_LATEST] = "latest",        [FIND_TABLES] = "tables",
        [FIND_WON_LEVELS] = "wonLevels", [FIND_STREAK_DAYS] = "streakDays",
        [FIND_WAITING] = "waiting",      [FIND_UID] = "uid"};
    json_open(json, "query", '{');
    json_string(json, "kind", kinds[query->kind]);
    json_string(json, "table", query->table);
    json_integer(json, "value", query->value);
    json_integer(json, "offset", query->offset);
    json_integer(json, "limit", query->limit);
    json_close(json, '}');
}

const char *describe_request(Text *json, const Request *request) {
    assert((int)request->kind < COUNT_OF(request_kinds) && request_kinds[request->kind]);
    begin(json);
    json_string(json, "kind", request_kinds[request->kind]);
    json_string(json, "key", request->key ? request->key : "");
    json_string(json, "name", request->name ? request->name : "");
    json_string(json, "text", request->text ? request->text : "");
    json_string(json, "expected", request->expected ? request->expected : "");
    json_flag(json, "overwrites", request->overwrites);
    json_integer(json, "id", request->id);
    json_integer(json, "sendTo", request->score.send_to);
    add_query(json, &request->query);
    char *score = score_to_text(&request->score);
    json_string(json, "score", score);
    free(score);
    return end(json);
}
