// The framed card of a dialog or a result.
#pragma once

#include "terminal/layout.h"

typedef struct {
    const char *title, *subtitle; // "" for what is said elsewhere
} TextCard;

// The width that it would like, and the least that breaks none of its words.
int card_best_width(Sheet *sheet, const View *view, TextCard card);
int card_least_width(const View *view, TextCard card);

// The height that it needs, with a trophy only if that keeps it within `most`.
int card_height(Sheet *sheet, const View *view, TextCard card, int width, int most);

void card_draw(TextDisplay *display, const View *view, TextCard card, Rect box);
