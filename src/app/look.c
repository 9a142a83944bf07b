#include "app/look.h"

#include "base/language.h"
#include "base/memory.h"
#include "engine/hash.h"

// clang-format off
static const Style smooth = {
    PAINTER_SMOOTH, .is_soft = true, .glides = true,
    .cell_size = 36, .border = 7, .margins = {24, 68, 52, 0},
    .score_place = SCORE_IN_BAR, .score_size = 20, .score_line = N_("Score: %d"),
    .game_over = N_("Game over")};

static const Style bevelled = {
    PAINTER_SQUARES, .square_edge = SQUARE_BEVELLED,
    .cell_size = 25, .border = 2, .margins = {6, 42, 42, 0},
    .score_place = SCORE_ABOVE, .score_size = 20, .has_thin_score = true,
    .score_line = N_("Score: %d"), .final_line = N_("Game Over: %d"),
    .game_over = N_("Game Over"), .title_place = TITLE_IN_SCORE,
    .texture = "▁▕"};

static const Style outlined = {
    PAINTER_SQUARES, .square_edge = SQUARE_OUTLINED,
    .cell_size = 20, .border = 2, .margins = {24, 68, 52, 0},
    .score_place = SCORE_IN_BAR, .score_size = 20, .score_line = N_("Score: %d"),
    .game_over = N_("Game over"),
    .texture = "[]"};

static const Style sprites = {
    PAINTER_SPRITES,
    .cell_size = 20, .border = 2, .margins = {6, 42, 42, 0},
    .score_place = SCORE_ABOVE, .score_size = 15, .score_line = N_("Score: %d"),
    .game_over = N_("Game Over"), .title_place = TITLE_ON_FIELD,
    .texture = "◖◗", .has_bare_texture = true};

static const Style ascii = {
    PAINTER_LETTERS, .is_lettered = true, .is_monospaced = true,
    .cell_size = 24, .margins = {12, 8, 122, 1},
    .score_place = SCORE_BELOW, .score_size = 20, .score_line = N_("Score: %d"),
    .game_over = N_("Game Over"), .title_place = TITLE_BELOW,
    .texture = "[]"};

static const Style flat = {
    PAINTER_SQUARES, .has_round_food = true,
    .cell_size = 20, .margins = {0, 44, 36, 0},
    .score_place = SCORE_ABOVE, .score_size = 20, .score_line = N_("Points: %d"),
    .game_over = N_("GAME OVER"), .title_place = TITLE_ON_FIELD, .has_huge_title = true,
    .texture = "  "};

static const Style lcd = {
    PAINTER_LCD, .is_monospaced = true,
    .cell_size = 30, .border = 5, .margins = {20, 52, 48, 0},
    .score_place = SCORE_ABOVE, .score_size = 20, .score_line = N_("Score: %d"),
    .game_over = N_("Game over"),
    .texture = "[]", .has_hollow_eyes = true};

// In the order of LookId.
static const Look looks[LOOK_COUNT] = {
    {"classic", N_("classic"), N_("A jade snake that glides over the tiles of a courtyard."),
        &smooth,
        .page = 0x2B1D36, .text = 0xFFF6EA, .faint = 0xC4ADC9, .accent = 0xFFC857, .alert = 0xFF8F7A,
        .field = 0xFCF0DA, .field_alt = 0xF2DFC0, .grid = 0xD9BB92, .wall = 0x8A5A72,
        .food = 0xE23D3D, .poison = 0x7B2FC0, .bonus = 0xC96A00, .warp = 0x1673C4,
        .snakes = {0x13917C, 0xE8731A, 0xC8378F, 0x4B4FC4}, .head = 0x0C7F72,
        .scenery = SCENERY_COURTYARD, .bloom = 0xE8916B},
    {"tiles", N_("tiles"), N_("Bevelled green tiles on black."), &bevelled,
        .page = 0x000000, .text = 0xFFFFFF, .faint = 0xA0A0A0, .accent = 0x00E000, .alert = 0xFF0000,
        .field = 0x000000, .field_alt = 0x000000, .grid = 0x333333, .wall = 0x808080,
        .food = 0xFF0000, .poison = 0xC050FF, .bonus = 0xFFD700, .warp = 0x00D7FF,
        .snakes = {0x00D000, 0xFFAF00, 0x3F8FFF, 0xFF6FD0}, .head = 0x00FF00},
    {"rush", N_("rush"), N_("Flat outlined squares on a light canvas."), &outlined,
        .page = 0xE9E7E1, .text = 0x1E2430, .faint = 0x525966, .accent = 0x1A5CC8, .alert = 0xC62828,
        .field = 0xFDFDFB, .field_alt = 0xFDFDFB, .grid = 0xDCDCD8, .wall = 0x5C6370,
        .food = 0xF0483E, .poison = 0x8E3FC0, .bonus = 0xD98200, .warp = 0x008C9E,
        .snakes = {0x5FA8F5, 0xF7A440, 0xE87BC0, 0x4CC38A}, .head = 0x1C64D8},
    {"dots", N_("dots"), N_("Three tiny sprites on black."), &sprites,
        .page = 0x000000, .text = 0xFFFFFF, .faint = 0xA0A0A0, .accent = 0x5FD75F, .alert = 0xFFFFFF,
        .field = 0x000000, .field_alt = 0x000000, .grid = 0x262626, .wall = 0x767676,
        .food = 0xF03030, .poison = 0xC050FF, .bonus = 0xFFD700, .warp = 0x00D7FF,
        .snakes = {0x30C040, 0xFF9F2F, 0x3F8FFF, 0xFF6FD0}, .head = 0xE8E840},
    {"console", N_("console"), N_("Plain ASCII, one character a cell."), &ascii,
        .page = 0x000000, .text = 0xD0D0D0, .faint = 0x949494, .accent = 0xFFFFFF, .alert = 0xD0D0D0,
        .field = 0x000000, .field_alt = 0x000000, .grid = 0x262626, .wall = 0xD0D0D0,
        .food = 0xD0D0D0, .poison = 0xD0D0D0, .bonus = 0xD0D0D0, .warp = 0xD0D0D0,
        .snakes = {0xD0D0D0, 0xD0D0D0, 0xD0D0D0, 0xD0D0D0}, .head = 0xD0D0D0},
    {"stroll", N_("stroll"), N_("Bright green squares and a white round food on black."),
        &flat,
        .page = 0x1C1C1C, .text = 0xFFFFFF, .faint = 0xA8A8A8, .accent = 0x00FF00, .alert = 0xFF0000,
        .field = 0x000000, .field_alt = 0x000000, .grid = 0x262626, .wall = 0x767676,
        .food = 0xFFFFFF, .poison = 0xC050FF, .bonus = 0xFFD700, .warp = 0x00D7FF,
        .snakes = {0x00FF00, 0xFFAF00, 0x3F8FFF, 0xFF6FD0}, .head = 0x00FF00},
    {"dark", N_("dark"), N_("The rounded snake, by night."), &smooth,
        .page = 0x0D1019, .text = 0xE9EDF7, .faint = 0x8F9AB5, .accent = 0x52E0B0, .alert = 0xFF7A8A,
        .field = 0x1C2235, .field_alt = 0x232A41, .grid = 0x323B57, .wall = 0x56628A,
        .food = 0xFF5C6C, .poison = 0xB77CFF, .bonus = 0xFFCE4F, .warp = 0x4FC8FF,
        .snakes = {0x35C99A, 0xFFA04A, 0xF277C6, 0x6C9BFF}, .head = 0x52E0B0,
        .scenery = SCENERY_COURTYARD, .bloom = 0x6674B0},
    {"lcd", N_("LCD"), N_("The monochrome screen of an old phone."), &lcd,
        .page = 0xA9BE8C, .text = 0x1F2A1A, .faint = 0x324027, .accent = 0x1F2A1A, .alert = 0x1F2A1A,
        .field = 0xA9BE8C, .field_alt = 0xA9BE8C, .grid = 0x8FA574, .wall = 0x1F2A1A,
        .food = 0x1F2A1A, .poison = 0x1F2A1A, .bonus = 0x1F2A1A, .warp = 0x1F2A1A,
        .snakes = {0x1F2A1A, 0x1F2A1A, 0x1F2A1A, 0x1F2A1A}, .head = 0x1F2A1A},
    {"contrast", N_("contrast"), N_("The strongest colours on black, for low vision."), &smooth,
        .page = 0x000000, .text = 0xFFFFFF, .faint = 0xE4E4E4, .accent = 0xFFFF00, .alert = 0xFF8787,
        .field = 0x000000, .field_alt = 0x000000, .grid = 0x585858, .wall = 0xFFFFFF,
        .food = 0xFF5F5F, .poison = 0xFF87FF, .bonus = 0x5FFF5F, .warp = 0x00FFFF,
        .snakes = {0xFFFF00, 0x00FFFF, 0xFFAF5F, 0xFFFFFF}, .head = 0xFFFF00},
};
// clang-format on

const Look *look_get(LookId id) {
    return &looks[id];
}

LookId look_of_mode(ModeId mode) {
    static const LookId own[MODE_COUNT] = {
        [MODE_CLASSIC] = LOOK_CLASSIC, [MODE_TILES] = LOOK_TILES,     [MODE_RUSH] = LOOK_RUSH,
        [MODE_DOTS] = LOOK_DOTS,       [MODE_CONSOLE] = LOOK_CONSOLE, [MODE_STROLL] = LOOK_STROLL};
    return own[mode];
}

Rgb look_colour_of(const Look *look, PieceId piece) {
    const Rgb colours[] = {[TINT_WALL] = look->wall,
                           [TINT_FOOD] = look->food,
                           [TINT_POISON] = look->poison,
                           [TINT_BONUS] = look->bonus,
                           [TINT_WARP] = look->warp};
    return colours[pieces[piece].tint];
}

Rgb look_colour_of_pair(const Look *look, int pair) {
    const Rgb colours[] = {look->warp,      look->bonus, look->poison,
                           look->snakes[2], look->food,  look->snakes[3]};
    return colours[pair % 6];
}

const char *look_face_of(Seat seat) {
    return seat == SEAT_EASY ? "^.^" : seat == SEAT_MEDIUM ? "-.o" : seat == SEAT_HARD ? ">w<" : "";
}

uint64_t look_fingerprint(const Look *look) {
    const Rgb parts[] = {look->field,     look->wall,         look->food,
                         look->snakes[0], (Rgb)look->pattern, look->fruit};
    uint64_t hash = hash_text(look->name);
    for (int i = 0; i < COUNT_OF(parts); i++)
        hash = hash_add(hash, parts[i]);
    return hash;
}
