#include "app/scenery.h"

typedef struct {
    Rgb page, faint, field, field_alt, grid, wall, bloom, sky;
} WorldColours;

// clang-format off
static const WorldColours colours[WORLD_COUNT] = {
    {0x1F3323, 0xAFC7A4, 0xE7F3BE, 0xD9EAA8, 0xB5CB7C, 0x5B8A3C, 0xF59BB0, 0xBFE6EE},
    {0x0F2C48, 0xA2C6D8, 0xFDEBBB, 0xF6DDA0, 0xDDB96E, 0x3E93B5, 0xF2C3A0, 0xFFD3C8},
    {0x1A1216, 0xB8A09E, 0x33262B, 0x3C2D32, 0x5C464A, 0x86655C, 0x7FD8E8, 0x221820},
    {0x1E2B45, 0xA9BAD8, 0xF3F7FC, 0xE2EAF6, 0xB2C4E0, 0x657A9F, 0x3D8570, 0xF6CFD2},
    {0x0B0A22, 0xA09DD2, 0x1A1846, 0x232057, 0x433E88, 0x6A5FC0, 0xFFE9A8, 0x0E0C2E},
};

// For the `dark` look, in place of the bright ones.
static const WorldColours by_night[WORLD_COUNT] = {
    [WORLD_MEADOW] = {0x0B140F, 0x8FAE96, 0x18291F, 0x1F3327, 0x365440, 0x4A7550, 0xD9A0C0, 0x111C2C},
    [WORLD_SHORE] = {0x08141E, 0x8AAABD, 0x182733, 0x1F313F, 0x365064, 0x3C7896, 0xE89A7C, 0x141A30},
    [WORLD_PEAKS] = {0x0D1220, 0x929FBD, 0x212A3E, 0x29334B, 0x435173, 0x64749A, 0x58A890, 0x171C34},
};
// clang-format on

Look look_in_world(const Look *look, WorldId world) {
    if (!look->scenery)
        return *look;
    const Look *dark = look_get(LOOK_DARK);
    bool has_night = by_night[world].field, wants_night = look->field == dark->field;
    const WorldColours *own = has_night && wants_night ? &by_night[world] : &colours[world];
    // A dark floor needs the dark look's brighter pieces.
    Look dressed = has_night ? *look : *dark;
    dressed.name = look->name;
    dressed.accent = look->accent;
    dressed.page = own->page;
    dressed.faint = own->faint;
    dressed.field = own->field;
    dressed.field_alt = own->field_alt;
    dressed.grid = own->grid;
    dressed.wall = own->wall;
    dressed.bloom = own->bloom;
    dressed.sky = own->sky;
    dressed.scenery = scenery_of_world(world);
    return dressed;
}

int scenery_dice(Point at) {
    uint32_t hash = ((uint32_t)at.x * 0x9E3779B1U ^ (uint32_t)at.y * 0x85EBCA6BU) + 0x27D4EB2FU;
    return (int)((hash ^ hash >> 15) * 0x2C1B3C6DU >> 26);
}

int scenery_ornament(Scenery scenery, Point at) {
    if (scenery == SCENERY_COURTYARD)
        return at.x % 2 || at.y % 2 || (at.x + at.y) % 4 ? -1 : at.x / 2 % 2;
    // One in each block of four by three, so that they neither clump nor line up.
    int dice = scenery_dice((Point){at.x / 4, at.y / 3});
    bool is_here = at.x % 4 == dice % 3 && at.y % 3 == dice / 4 % 2;
    return scenery && is_here ? dice >= 40 : -1;
}
