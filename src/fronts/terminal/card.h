// The framed card of a dialog or a result.
#pragma once

#include "terminal/layout.h"

typedef struct {
    const char *title, *subtitle; // "" for what is said elsewhere
} Card;

// The width that it would like, and the least that breaks none of its words.
int card_best_width(Sheet *sheet, const View *view, Card card);
int card_least_width(const View *view, Card card);

// The height that it needs, with a trophy only if that keeps it within `most`.
int card_height(Sheet *sheet, const View *view, Card card, int width, int most);

void card_draw(TextDisplay *display, const View *view, Card card, Rect box);
