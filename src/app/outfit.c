#include "app/outfit.h"

#include "base/language.h"

#include <stdlib.h>

typedef struct {
    const char *name;
    Rgb colour;
} Choice;

// No red, which is the food's in most looks.
static const Choice colours[OUTFIT_COLOURS] = {{N_("auto"), 0},          {N_("blue"), 0x3F7CF0},
                                               {N_("green"), 0x2FB457},  {N_("yellow"), 0xF8BE10},
                                               {N_("orange"), 0xF58426}, {N_("pink"), 0xF56FB2},
                                               {N_("violet"), 0x9562F0}, {N_("grey"), 0x8C96A8}};

static const Choice patterns[OUTFIT_PATTERNS] = {
    {N_("plain"), 0}, {N_("bands"), 0}, {N_("spots"), 0}, {N_("chevrons"), 0}};

static const Choice foods[FRUIT_COUNT] = {
    {N_("auto"), 0},         {N_("cherries"), 0xD81E45}, {N_("strawberry"), 0xF03A47},
    {N_("melon"), 0xF8566B}, {N_("carrot"), 0xF26B1D},   {N_("blueberries"), 0x4468DD}};

int outfit_choice_count(OutfitPart part) {
    return (int[]){OUTFIT_COLOURS, OUTFIT_PATTERNS, FRUIT_COUNT}[part];
}

const char *outfit_choice_name(OutfitPart part, int choice) {
    return (const Choice *[]){colours, patterns, foods}[part][choice].name;
}

// From 0 to 255.
static int lightness(Rgb colour) {
    return (int)(3 * (colour >> 16 & 255) + 6 * (colour >> 8 & 255) + (colour & 255)) / 10;
}

// An eighth of the way to black or to white. A yellow keeps its red as it darkens, and so turns
// to amber and not to mud.
static Rgb shaded(Rgb colour, bool darker) {
    Rgb red = colour >> 16, green = colour >> 8 & 255, blue = colour & 255;
    bool is_yellow = red > green && green > blue + 100;
    if (darker)
        return colour - (colour >> 3 & (is_yellow ? 0x001F1F : 0x1F1F1F));
    return colour + (~colour >> 3 & 0x1F1F1F);
}

static Rgb seen_on(Rgb field, Rgb colour) {
    enum { LEAST_CONTRAST = 48 };
    while (abs(lightness(colour) - lightness(field)) < LEAST_CONTRAST)
        colour = shaded(colour, lightness(field) >= 128);
    return colour;
}

Look outfit_dress(Outfit outfit, const Look *look, bool is_versus) {
    Look dressed = *look;
    dressed.pattern = is_versus ? 0 : outfit.of[OUTFIT_PATTERN];
    if (look_is_monochrome(look))
        return dressed;
    if (outfit.of[OUTFIT_COLOUR] && !is_versus) {
        dressed.snakes[0] = seen_on(look->field, colours[outfit.of[OUTFIT_COLOUR]].colour);
        dressed.head = shaded(dressed.snakes[0], lightness(look->field) >= 128);
    }
    dressed.fruit = (Fruit)outfit.of[OUTFIT_FOOD];
    if (dressed.fruit)
        dressed.food = seen_on(look->field, foods[dressed.fruit].colour);
    return dressed;
}
