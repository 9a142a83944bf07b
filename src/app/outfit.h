// The player's own choice of colour, pattern and food, which is laid over any look.
#pragma once

#include "app/look.h"

typedef enum { OUTFIT_COLOUR, OUTFIT_PATTERN, OUTFIT_FOOD, OUTFIT_PARTS } OutfitPart;
enum { OUTFIT_COLOURS = 8, OUTFIT_PATTERNS = MAX_SNAKES };

// Each choice is 0 for what the look has.
typedef struct {
    int of[OUTFIT_PARTS];
} Outfit;

int outfit_choice_count(OutfitPart part);

// For files. Its translation is the label.
const char *outfit_choice_name(OutfitPart part, int choice);

// A look of one colour keeps to it. In versus only the food changes, since colour and pattern
// say whose snake is whose.
Look outfit_dress(Outfit outfit, const Look *look, bool is_versus);
