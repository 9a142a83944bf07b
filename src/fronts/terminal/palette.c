#include "terminal/palette.h"

#include "base/memory.h"
#include "terminal/sheet.h"

#include <limits.h>

enum { FIRST_CUBE = 16, FIRST_GREY = 232 };

static int channel(Rgb rgb, int i) {
    return (int)(rgb >> (16 - 8 * i) & 0xff);
}

Rgb palette_mix(Rgb from, Rgb to, int percent) {
    if (from == RGB_DEFAULT || to == RGB_DEFAULT)
        return from;
    Rgb mixed = 0;
    for (int i = 0; i < 3; i++) {
        int value = channel(from, i) + (channel(to, i) - channel(from, i)) * percent / 100;
        mixed = mixed << 8 | (Rgb)CLAMP(value, 0, 255);
    }
    return mixed;
}

// Of xterm's colours, the first sixteen are left alone: themes change them.
static Rgb xterm_colour(int index) {
    static const Rgb levels[] = {0, 95, 135, 175, 215, 255};
    if (index >= FIRST_GREY)
        return (Rgb)(8 + 10 * (index - FIRST_GREY)) * 0x010101;
    int n = index - FIRST_CUBE;
    return levels[n / 36] << 16 | levels[n / 6 % 6] << 8 | levels[n % 6];
}

// A change of hue counts as well, or every muted colour would turn grey.
static int distance_between(Rgb a, Rgb b) {
    int distance = 0;
    for (int i = 0; i < 3; i++) {
        int shade = channel(a, i) - channel(b, i);
        int hue = shade - (channel(a, (i + 1) % 3) - channel(b, (i + 1) % 3));
        distance += shade * shade + hue * hue / 2;
    }
    return distance;
}

// One of the eight corners of the cube's cell in which a colour lies.
static int corner_around(Rgb rgb, int corner) {
    int n = 0;
    for (int i = 0; i < 3; i++)
        n = 6 * n + CLAMP((channel(rgb, i) - 55) / 40, 0, 4) + (corner >> i & 1);
    return FIRST_CUBE + n;
}

static int nearest(Rgb rgb) {
    int best = 0, best_distance = INT_MAX;
    for (int n = 0; n < 8 + 256 - FIRST_GREY; n++) {
        int index = n < 8 ? corner_around(rgb, n) : FIRST_GREY + n - 8;
        int distance = distance_between(xterm_colour(index), rgb);
        if (distance < best_distance) {
            best = index;
            best_distance = distance;
        }
    }
    return best;
}

int palette_index(Rgb rgb, int colours) {
    // A frame has few colours and asks for them again and again.
    static struct {
        Rgb rgb;
        int index;
    } known[61];
    if (rgb == RGB_DEFAULT || colours == 0)
        return -1;
    if (colours == 8)
        return (channel(rgb, 0) > 127) | (channel(rgb, 1) > 127) << 1 |
               (channel(rgb, 2) > 127) << 2;
    size_t slot = rgb % COUNT_OF(known);
    if (known[slot].index == 0 || known[slot].rgb != rgb) {
        known[slot].rgb = rgb;
        known[slot].index = nearest(rgb);
    }
    return known[slot].index;
}

static void set_ground(Look *look, Rgb ground, Rgb ink) {
    look->page = look->field = look->field_alt = ground;
    look->text = look->faint = look->grid = look->wall = ink;
}

Look palette_adapt(const Look *look, int colours) {
    Look fitted = *look;
    if (colours == 0 || look->style->is_lettered) {
        set_ground(&fitted, RGB_DEFAULT, RGB_DEFAULT);
        fitted.accent = fitted.alert = fitted.head = RGB_DEFAULT;
        fitted.food = fitted.poison = fitted.bonus = fitted.warp = RGB_DEFAULT;
        for (int i = 0; i < MAX_SNAKES; i++)
            fitted.snakes[i] = RGB_DEFAULT;
    } else if (colours == 8) {
        // Eight colours cannot tell the looks' shades apart, so all get the same.
        set_ground(&fitted, 0x000000, 0xffffff);
        fitted.accent = fitted.head = fitted.bonus = 0xffff00;
        fitted.alert = fitted.food = 0xff0000;
        fitted.poison = fitted.snakes[2] = 0xff00ff;
        fitted.warp = fitted.snakes[1] = 0x00ffff;
        fitted.snakes[0] = 0x00ff00;
        fitted.grid = fitted.snakes[3] = 0x0000ff;
    }
    return fitted;
}
