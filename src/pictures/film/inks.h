// The few colours of a GIF, chosen from pictures that have many. A colour is three bytes, in
// whichever order the pixels have them.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The first is no colour: it leaves a pixel as it was.
enum { INK_COUNT = 256, INK_NONE = 0 };

typedef struct Inks Inks;

Inks *inks_create(void);
void inks_destroy(Inks *inks);

// Show it some pictures, and then let it choose. Large flat areas keep their exact colour.
void inks_sample(Inks *inks, const uint32_t *pixels, size_t count);
const uint32_t *inks_choose(Inks *inks);

uint8_t inks_nearest(Inks *inks, uint32_t pixel);
