#include "app/medal_signs.h"

#include "base/language.h"

static const struct {
    const char *label, *glyph, *letter;
    Rgb colour;
} signs[] = {
    [MEDAL_NONE] = {"", " ", " ", 0},
    [MEDAL_BRONZE] = {N_("Bronze"), "●", "B", 0xD98A4E},
    [MEDAL_SILVER] = {N_("Silver"), "◆", "S", 0xC5D0DE},
    [MEDAL_GOLD] = {N_("Gold"), "★", "G", 0xFFCB33},
};

const char *medal_label(Medal medal) {
    return medal ? tr(signs[medal].label) : "";
}

const char *medal_glyph(Medal medal, bool has_utf8) {
    return has_utf8 ? signs[medal].glyph : signs[medal].letter;
}

Rgb medal_colour(const Look *look, Medal medal) {
    return look_is_monochrome(look) || !medal ? look->text : signs[medal].colour;
}
