// What the app and the scene put out, as JSON for the page. The types in
// site/game.js name the same fields. Each replaces the text in `json`, and returns it.
#pragma once

#include "app/request.h"
#include "scene/scene.h"

// All but the board, which the scene draws.
const char *describe_view(Text *json, const View *view);

// The shapes and their text stay where they are, and are given by address.
const char *describe_frame(Text *json, const Frame *frame);

const char *describe_request(Text *json, const Request *request);
