#include "app/showcase.h"

#include "engine/items.h"

#include <string.h>

// A snake is the column and row of its tail, and then its steps: U, R, D or L, or in lower case
// to leave a segment of the scene's `form` behind. A final '!' kills it.
typedef struct {
    const char *map; // rows of `legend`, run together
    const char *snakes[2];
    int form;
    bool needs_glyphs;
} Diorama;

// clang-format off
static const Diorama dioramas[SHOWCASE_COUNT] = {
    [TWIST_WRAP]    = {"......." "......." "...*..." "......." ".......",
                       .snakes = {"54UURRR"}},
    [TWIST_FASTER]  = {"......." "oooo..." "......*" "oooo..." ".......",
                       .snakes = {"02RRRR"}},
    [TWIST_BLOCKS]  = {".....B." ".B....." "......*" "......." "....B..",
                       .snakes = {"03RRUR"}},
    [TWIST_PORTALS] = {"......." "...@..." "......." ".....@o" ".......",
                       .snakes = {"03UUR"}},
    [TWIST_FLIP]    = {"......." ".....*." "......." "ooo...." ".......",
                       .snakes = {"33ULURR"}},
    [TWIST_WINGS]   = {"......." ".....W." "....o.." "...o..." ".......",
                       .snakes = {"04UURU"}},
    [TWIST_POISON]  = {"......." ".....*." "......." ".....!." ".......",
                       .snakes = {"03RURR"}},
    [TWIST_STATUES] = {"......." "......." "......." ".X...*." ".Xx;...",
                       .snakes = {"12URRR"}},
    [TWIST_DARK]    = {"...BBBB" "......." "..*...." "......." "...BBBB",
                       .snakes = {"04UU"}},
    [TWIST_BONUS]   = {"......." "......." ".....$." "......." "...*...",
                       .snakes = {"03RURR"}},
    [TWIST_ZEN]     = {".....B." "......B" "......B" "......B" ".*...B.",
                       .snakes = {"01RRDRRR"}},
    [TWIST_DUEL]    = {"......." "......." "......." "......." ".......",
                       .snakes = {"24LLUURRR", "61LDL!"}},
    [TWIST_FEAST]   = {"......." "......." "...f..f" "......." "....f..",
                       .snakes = {"04UUR", "34RRRUULLLU!"}},
    [TWIST_CLOSING] = {"%%%%%%%" "%/////%" "%/.../%" "%/////%" "%%%%%%%",
                       .snakes = {"13URR", "51L"}},
    [TWIST_GAPS]    = {"......." "......." "......." "......." ".......",
                       .snakes = {"02RrRrRrUuLlDdD"}, .form = FORM_HOLE, .needs_glyphs = true},
    [TWIST_BRIDGES] = {"......." "......." "..H...." "......." "......H",
                       .snakes = {"02RRRRUULLDDDD"}, .needs_glyphs = true},
    [TWIST_SHIFT]   = {"......." "......." "......." "......." ".....*.",
                       .snakes = {"02rrrrruulLDDD"}, .form = FORM_FAINT, .needs_glyphs = true},
    [TWIST_MIRROR]  = {"......." "......." "...*..." "......." ".......",
                       .snakes = {"03UUURRR", "61DDDLLL"}},
    [TWIST_KEYS]    = {"......." ".....]." "......." "....k.." ".......",
                       .snakes = {"01DDRR"}, .needs_glyphs = true},
    [TWIST_CRATES]  = {"......." "......." "...[o_." "......." ".......",
                       .snakes = {"04UURR"}, .needs_glyphs = true},
    [TWIST_GATES]   = {"......." "....I.." "....?oo" "....I.." ".......",
                       .snakes = {"04UURR"}, .needs_glyphs = true},
    [TWIST_MAGNET]  = {"......." "......." "....S.." "......." "...S...",
                       .snakes = {"04UURR"}},
    [TWIST_SHIELDS] = {"......." "......." ".....(." "......." ".......",
                       .snakes = {"04UURR"}, .needs_glyphs = true},
    [TWIST_MINES]   = {"......." ".m....." "....M.." "......." ".......",
                       .snakes = {"14RRRRRU"}, .needs_glyphs = true},
    [TWIST_ARROWS]  = {"......." ".>...v." "......." ".....<." ".......",
                       .snakes = {"34LLU"}, .needs_glyphs = true},
    [TWIST_HEDGES]  = {"......." "wwww..." "......*" "wwww..." ".......",
                       .snakes = {"02RRRR"}},
    [TWIST_HUNGER]  = {"......*" "...h..." "......." "oo....." ".......",
                       .snakes = {"23RR"}},
    [SHOWCASE_SURPRISE] = {"......." "......." "......." "......." "...*...",
                       .snakes = {"11URRRRDDLLD"}},
    [SHOWCASE_SNAKE] = {"......." "......." "......." ".....*." ".......",
                       .snakes = {"04UUURRDDR"}},
    [SHOWCASE_BUILDING] = {"......." ".####o." ".#...o." ".#...o." ".......",
                       .snakes = {"34U"}},
};

enum { UP = 1 << DIR_UP, RIGHT = 1 << DIR_RIGHT, DOWN = 1 << DIR_DOWN, LEFT = 1 << DIR_LEFT };

// 'o' is a step of a dotted path. Signs are laid as ground, since nothing is ever played here.
static const struct {
    char mark;
    uint8_t piece, sides;
} legend[] = {
    {'*', PIECE_FOOD, 0},    {'@', PIECE_FOOD, 0},   {'W', PIECE_FOOD, 0},  {'f', PIECE_FOOD, 0},
    {'S', PIECE_FOOD, 0},    {'!', PIECE_POISON, 0}, {'$', PIECE_BONUS, 0}, {'B', PIECE_BLOCK, 0},
    {'X', PIECE_STATUE, 0},  {'x', PIECE_WORN, 0},   {'%', PIECE_RING, 0},  {'/', PIECE_THREAT, 0},
    {';', PIECE_CRACKED, 0}, {'H', PIECE_BRIDGE, 0}, {'k', PIECE_KEY, 0},   {']', PIECE_CHEST, 0},
    {'[', PIECE_CRATE, 0},   {'_', PIECE_MARK, 0},   {'I', PIECE_POST, 0},  {'m', PIECE_MINE, 0},
    {'M', PIECE_FUSE, 0},    {'w', PIECE_HEDGE, 0},  {'h', PIECE_HUNGER, 0}, {'#', PIECE_WALL, 0},
    {'>', PIECE_ARROW, RIGHT},    {'v', PIECE_ARROW, DOWN}, {'<', PIECE_ARROW, LEFT},
    {'?', PIECE_GATE, UP | DOWN}, {'(', PIECE_FOOD, UP | RIGHT | DOWN},
};
// clang-format on

static void lay_item(Game *game, PieceId piece, Cell cell, char mark) {
    Item *item = items_add(game, piece, cell, 0);
    item->portal = mark == '@';
    item->stays = mark == 'f';
    item->drift = mark == 'W' ? (Point){1, -1} : (Point){0, 0};
    item->from = mark == 'S' ? cell + 1 : cell;
    item->slid_on = mark == 'S' ? game->tick : 0;
    item->ticks_given = mark == '$' || mark == 'M' ? 10 : 0;
    item->ticks_left = item->ticks_given * 7 / 10;
}

static void lay_map(Showcase *showcase, const char *map) {
    Game *game = showcase->game;
    for (Cell cell = 0; map[cell]; cell++) {
        if (map[cell] == 'o')
            showcase->path[showcase->view.board.plan_length++] = cell;
        for (int i = 0; i < COUNT_OF(legend); i++) {
            if (legend[i].mark != map[cell])
                continue;
            if (pieces[legend[i].piece].is_item)
                lay_item(game, legend[i].piece, cell, map[cell]);
            else
                board_set_ground(&game->board, cell, legend[i].piece);
            game->board.tiles[cell].sides = legend[i].sides;
        }
    }
}

static void lay_snake(Board *board, Snake *snake, const char *steps, int form) {
    static const char ways[] = "URDLurdl";
    Direction first = (Direction)((strchr(ways, steps[2]) - ways) % 4);
    int owner = snake->owner;
    snake_lay(snake, board, (Start){{steps[0] - '0', steps[1] - '0'}, first}, 1);
    snake->owner = owner;
    for (steps += 2; *steps && *steps != '!'; steps++) {
        int way = (int)(strchr(ways, *steps) - ways);
        if (way >= 4)
            snake_set_form(snake, board, 0, form);
        snake_face(snake, (Direction)(way % 4));
        snake_push_head(snake, board, board_next(board, snake_cell(snake, 0), snake->heading),
                        board->stacks);
    }
    snake->alive = *steps != '!';
    if (!snake->alive)
        snake_lift(snake, board);
}

// A level with no walls, so that the snakes need not fit their usual starts.
static Game *empty_game(int twist, const Diorama *diorama) {
    Rules rules = {.twists = twist < TWIST_COUNT ? TWIST_BIT(twist) : 0, .has_level = true};
    rules.snakes = diorama->snakes[1] && !twists_any(rules.twists, TRAIT_TWIN) ? 2 : 1;
    rules.level.width = SHOWCASE_WIDTH;
    rules.level.height = SHOWCASE_HEIGHT;
    rules.level.start_count = rules.snakes;
    rules.level.starts[1].at.x = 1;
    rules_settle(&rules);
    Game *game = game_create(&rules, 0);
    board_copy(&game->board, &game->bare_board);
    game->item_count = 0;
    game->tick = 1;
    return game;
}

void showcase_open(Showcase *showcase, int twist, const View *like) {
    const Diorama *diorama = &dioramas[twist];
    Game *game = showcase->game = empty_game(twist, diorama);
    showcase->view = view_of_board(game, like->look);
    showcase->view.board.plan = showcase->path;
    lay_map(showcase, diorama->map);
    // One step alone would be shown as a hint.
    if (showcase->view.board.plan_length == 1)
        showcase->path[showcase->view.board.plan_length++] = showcase->path[0];
    for (int i = 0; i < game->body_count; i++) {
        lay_snake(&game->board, &game->snakes[i], diorama->snakes[i], diorama->form);
        showcase->view.board.gaze[i] = game->snakes[i].heading;
    }
}

void showcase_close(Showcase *showcase) {
    game_destroy(showcase->game);
}

bool showcase_needs_glyphs(TwistSet twists) {
    for (int twist = 0; twists && twist < TWIST_COUNT; twist++)
        if (twists_have(twists, twist) && dioramas[twist].needs_glyphs)
            return true;
    return false;
}
