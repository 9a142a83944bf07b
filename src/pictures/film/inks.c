#include "film/inks.h"

#include "base/memory.h"

#include <stdlib.h>

// Colours that agree in the top six bits of each byte count as one.
enum { BIN_COUNT = 1 << 18 };

typedef struct {
    uint32_t count;
    uint32_t colour, lead; // the commonest, by Boyer and Moore's majority vote
} Bin;

struct Inks {
    Bin bins[BIN_COUNT];
    uint32_t colours[INK_COUNT];
    uint8_t nearest[BIN_COUNT]; // INK_NONE until it is first asked for
};

Inks *inks_create(void) {
    return allocate(1, sizeof(Inks));
}

void inks_destroy(Inks *inks) {
    free(inks);
}

static uint32_t bin_of(uint32_t pixel) {
    return (pixel >> 6 & 0x3F000) | (pixel >> 4 & 0xFC0) | (pixel >> 2 & 0x3F);
}

static uint32_t squared_distance(uint32_t a, uint32_t b) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int gap = (int)(a >> shift & 255) - (int)(b >> shift & 255);
        sum += gap * gap;
    }
    return (uint32_t)sum;
}

void inks_sample(Inks *inks, const uint32_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Bin *bin = &inks->bins[bin_of(pixels[i])];
        bin->count++;
        if (bin->lead == 0)
            bin->colour = pixels[i] & 0xFFFFFF;
        bin->lead += bin->colour == (pixels[i] & 0xFFFFFF) ? 1 : UINT32_MAX;
    }
}

// Each ink goes where the error is still greatest: many pixels, far from any ink so far.
const uint32_t *inks_choose(Inks *inks) {
    Bin *bins = inks->bins;
    size_t used = 0;
    for (size_t i = 0; i < BIN_COUNT; i++)
        if (bins[i].count)
            bins[used++] = (Bin){bins[i].count, bins[i].colour, .lead = 1 << 20};
    for (int ink = 1; ink < INK_COUNT; ink++) {
        const Bin *worst = bins;
        for (const Bin *bin = bins; bin < bins + used; bin++)
            if ((uint64_t)bin->count * bin->lead > (uint64_t)worst->count * worst->lead)
                worst = bin;
        inks->colours[ink] = worst->colour;
        // From here on, `lead` is the squared distance to the nearest ink.
        for (Bin *bin = bins; bin < bins + used; bin++)
            bin->lead = MIN(bin->lead, squared_distance(bin->colour, inks->colours[ink]));
    }
    return inks->colours;
}

uint8_t inks_nearest(Inks *inks, uint32_t pixel) {
    uint8_t *nearest = &inks->nearest[bin_of(pixel)];
    if (*nearest != INK_NONE)
        return *nearest;
    *nearest = 1;
    for (int ink = 2; ink < INK_COUNT; ink++)
        if (squared_distance(pixel, inks->colours[ink]) <
            squared_distance(pixel, inks->colours[*nearest]))
            *nearest = (uint8_t)ink;
    return *nearest;
}
