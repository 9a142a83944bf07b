#include "scene/taps.h"

#include <math.h>

// tests/web/player.js repeats these.
#define DOUBLE_TAP_TIME MILLISECONDS(400)
enum { DOUBLE_TAP_REACH = 32 }; // points

bool tap_is_stray(Tap *last, const View *view, float x, float y, Time now) {
    bool is_second = now < last->until && fabsf(x - last->x) < DOUBLE_TAP_REACH &&
                     fabsf(y - last->y) < DOUBLE_TAP_REACH;
    // On a card, a button that has done its work goes, and the next takes its place.
    bool is_card = view->layout == LAYOUT_DIALOG || view->layout == LAYOUT_RESULT;
    if (is_second &&
        (view->page != last->page || (is_card && view->item_count != last->item_count)))
        return true;
    *last = (Tap){x, y, now + DOUBLE_TAP_TIME, view->page, view->item_count};
    return false;
}
