// The pictures on a screen's items. Each stands still, but for the one with the focus, in which
// the computer plays.
#pragma once

#include "app/shell/shell.h"
#include "app/showcase.h"

// The board on which a picture shows rules that have no level: small, so that its cells are large.
enum { PICTURE_WIDTH = 11, PICTURE_HEIGHT = 8 };

// What a picture is of. With neither rules nor a scene it is blank, as while a level loads.
typedef struct {
    const Rules *rules;  // need not be settled; NULL if there is nothing to play
    uint64_t level_hash; // of their level, if it is known: working it out takes a while
    bool is_staged;      // at rest it shows `scene` of showcase.h, and not the rules
    int scene;
    const Look *look;     // NULL for the one that the player would get
    const Outfit *outfit; // likewise
} Subject;

// Gives a picture to the item that was declared last.
void gallery_show(App *app, Ui *ui, Subject subject);
