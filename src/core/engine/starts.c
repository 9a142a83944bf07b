#include "engine/starts.h"

#include "base/memory.h"
#include "engine/random.h"

#include <stdlib.h>

// The top left place of a versus game. The other three are its mirror images.
static Point first_place(const Rules *rules) {
    int length = mode_get(rules->mode)->length;
    return (Point){MAX(length - 1, (rules->width - 1) / 4), (rules->height - 1) / 4};
}

bool starts_fit(const Rules *rules) {
    if (rules->snakes == 1)
        return true;
    // Each head needs two clear cells ahead. From three snakes up, two share a row.
    int taken = first_place(rules).x + 1;
    return taken * (rules->snakes > 2 ? 2 : 1) + 2 <= rules->width;
}

static Start versus_start(const Rules *rules, uint32_t seed, int snake) {
    // Three of four places are not alike, so the seed deals them out.
    int shift =
        rules->snakes == 3 ? (int)random_below(random_key(seed, STREAM_PLACES, 0), 0, 3) : 0;
    int place = (snake + shift) % rules->snakes;
    bool right = place % 2 == 1, bottom = place == 1 || place == 2;
    Point at = first_place(rules);
    return (Start){
        {right ? rules->width - 1 - at.x : at.x, bottom ? rules->height - 1 - at.y : at.y},
        right ? DIR_LEFT : DIR_RIGHT};
}

static Start solo_start(const Rules *rules) {
    const Mode *mode = mode_get(rules->mode);
    if (rules->has_level)
        return rules->level.starts[0];
    Start start = rules->width == mode->width && rules->height == mode->height
                      ? mode->start
                      : (Start){{rules->width / 2, rules->height / 2}, DIR_RIGHT};
    // Near the middle row, a twin would lie on the snake, or in the way of its first turn.
    if (abs(2 * start.at.y - (rules->height - 1)) <= 2 && twists_any(rules->twists, TRAIT_TWIN))
        start.at.y = (rules->height - 1) / 4;
    return start;
}

Start start_of(const Rules *rules, uint32_t seed, int body) {
    if (rules->snakes > 1)
        return rules->has_level ? rules->level.starts[body] : versus_start(rules, seed, body);
    Start start = solo_start(rules);
    if (body == 0)
        return start;
    return (Start){{rules->width - 1 - start.at.x, rules->height - 1 - start.at.y},
                   opposite(start.heading)};
}
