// Draws a replay as an animated GIF, with the window's painter but no window.
#pragma once

#include "app/outfit.h"
#include "formats/replay.h"

// Fills a zeroed `file`, which needs freeing either way. `look` may be LOOK_OF_MODE.
bool gif_draw(Text *file, const Replay *replay, LookId look, Outfit outfit, Error *error);
