#include "scene/stage.h"

#include "scene/art/art.h"
#include "scene/effects.h"
#include "scene/scenery/scenery.h"

// In points. A board whose cells would be smaller than the first scrolls, with the second.
enum { SMALLEST_CELL = 4, SCROLLING_CELL = 14 };
enum { FADING_TICKS = 8 };

static const Painter *painter_of(const Look *look) {
    static const Painter *const painters[] = {
        [PAINTER_SMOOTH] = &smooth_painter,  [PAINTER_SQUARES] = &square_painter,
        [PAINTER_SPRITES] = &sprite_painter, [PAINTER_LCD] = &lcd_painter,
        [PAINTER_LETTERS] = &letter_painter,
    };
    return painters[look->style->painter];
}

Box stage_box(const Stage *stage, Cell cell) {
    Point at = board_point(&stage->game->board, cell);
    return (Box){stage->whole.x + at.x * stage->cell, stage->whole.y + at.y * stage->cell,
                 stage->cell, stage->cell};
}

bool stage_sees(const Stage *stage, Cell cell) {
    Point at = board_point(&stage->game->board, cell);
    return at.x >= stage->first.x && at.x <= stage->last.x && at.y >= stage->first.y &&
           at.y <= stage->last.y;
}

Vec stage_slip(const Stage *stage, const Snake *snake, float place) {
    Slip slip = stage->view->slips[snake->index];
    float part = stage->glides && place < slip.reach ? 1 - MAX(place, 0) / slip.reach : 0;
    return vec_along((Vec){0}, (Vec){slip.x, slip.y}, part * stage->cell);
}

Vec stage_head(const Stage *stage, const Snake *snake) {
    Segment head = snake_segment(snake, 0);
    bool arriving = (snake->events & (EVENT_MOVED | EVENT_FLIPPED)) == EVENT_MOVED;
    Vec centre = vec_along(stage_centre(stage, head.cell), stage_slip(stage, snake, 0), 1);
    return vec_along(centre, vec_of_direction(head.to_tail),
                     arriving ? (1 - stage->progress) * stage->cell : 0);
}

bool snake_is_gone(const Game *game, const Snake *snake) {
    return !snake->alive && (game->status == STATUS_PLAYING || !(snake->events & EVENT_DIED));
}

Rgb stage_snake_colour(const Stage *stage, const Snake *snake, bool ghost) {
    Rgb colour = stage->look->snakes[snake->index];
    bool faint = ghost || snake_is_gone(stage->game, snake);
    return faint ? mix(stage->look->field, colour, 0.4F) : colour;
}

float stage_cell_within(const Canvas *canvas, float most) {
    int cell = (int)most, dots = painter_of(canvas->look)->dots;
    return MAX(1, cell >= dots ? cell - cell % dots : cell);
}

static float cell_size(const Canvas *canvas, Box area) {
    const Board *board = &canvas->view->board.game->board;
    int cell = (int)MIN(area.width / board->width, area.height / board->height);
    bool scrolls = cell < (int)(SMALLEST_CELL * canvas->pt);
    return stage_cell_within(canvas, scrolls ? SCROLLING_CELL * canvas->pt : cell);
}

// Where a row of cells starts, so that it is centred or else has `focus` in sight.
static float scroll_to(float start, float room, float length, float focus) {
    if (length <= room)
        return floorf(start + (room - length) / 2);
    return floorf(start - CLAMP(focus - room / 2, 0, length - room));
}

void stage_place(Stage *stage, Box area, Vec focus) {
    const Board *board = &stage->game->board;
    float width = board->width * stage->cell, height = board->height * stage->cell;
    stage->whole = (Box){scroll_to(area.x, area.width, width, focus.x),
                         scroll_to(area.y, area.height, height, focus.y), width, height};
    stage->field = box_overlap(area, stage->whole);

    Vec hidden = {stage->field.x - stage->whole.x, stage->field.y - stage->whole.y};
    stage->first = (Point){(int)(hidden.x / stage->cell), (int)(hidden.y / stage->cell)};
    stage->last =
        (Point){MIN(board->width - 1, (int)((hidden.x + stage->field.width) / stage->cell)),
                MIN(board->height - 1, (int)((hidden.y + stage->field.height) / stage->cell))};
}

Stage stage_fit(Canvas *canvas, Box area) {
    const BoardView *view = &canvas->view->board;
    Stage stage = {.canvas = canvas,
                   .look = canvas->look,
                   .painter = painter_of(canvas->look),
                   .view = view,
                   .game = view->game};
    // On a fraction of a pixel, a board that just fits would be taken for one that scrolls.
    area = (Box){floorf(area.x), floorf(area.y), MAX(floorf(area.width), 0),
                 MAX(floorf(area.height), 0)};
    stage.cell = cell_size(canvas, area);
    stage.glides = canvas->look->style->glides && !canvas->view->reduced_motion;
    stage.progress = stage.glides ? unit_clamp(view->progress) : 1;

    Vec focus = {0};
    if (view->followed >= 0 && view->followed < view->game->snake_count)
        focus = stage_head(&stage, &view->game->snakes[view->followed]);
    stage_place(&stage, area, focus);
    return stage;
}

Stage stage_loose(Canvas *canvas, float cell) {
    const Painter *painter = painter_of(canvas->look);
    return (Stage){.canvas = canvas,
                   .look = canvas->look,
                   .painter = painter,
                   .view = &canvas->view->board,
                   .game = canvas->view->board.game,
                   .cell = MAX(1, roundf(cell / painter->dots)) * painter->dots,
                   .progress = 1};
}

Figure stage_figure(const Stage *stage, PieceId piece, Cell cell) {
    Direction facing = tile_facing(stage->game->board.tiles[cell]);
    return (Figure){.piece = piece,
                    .cell = cell,
                    .at = stage_centre(stage, cell),
                    .size = stage->cell,
                    .colour = look_colour_of(stage->look, piece),
                    .facing = art_of(piece)->turns && facing != DIR_NONE ? facing : DIR_UP};
}

static void draw_floor(const Stage *stage, Box area) {
    Canvas *canvas = stage->canvas;
    const Look *look = stage->look;
    draw_tiled_floor(canvas, area, (Vec){stage->whole.x, stage->whole.y}, stage->cell);
    bool editing = stage->view->cursor != CELL_NONE;
    if (stage->view->is_backdrop || !(canvas->view->grid_lines || editing) || stage->cell < 4)
        return;
    float line = MAX(1, floorf(canvas->pt));
    for (int x = stage->first.x + 1; x <= stage->last.x; x++)
        draw_box(canvas, (Box){stage->whole.x + x * stage->cell, area.y, line, area.height}, 0,
                 look->grid);
    for (int y = stage->first.y + 1; y <= stage->last.y; y++)
        draw_box(canvas, (Box){area.x, stage->whole.y + y * stage->cell, area.width, line}, 0,
                 look->grid);
}

// Floor that nothing can reach is hatched.
static void draw_void(const Stage *stage, Box box) {
    const Look *look = stage->look;
    draw_box(stage->canvas, box, 0, mix(look->field, look->wall, 0.22F));
    if (stage->cell >= 6)
        draw_line(stage->canvas, (Vec){box.x + 1, box.y + box.height - 1},
                  (Vec){box.x + box.width - 1, box.y + 1}, MAX(0.5F, stage->cell / 36),
                  mix(look->field, look->wall, 0.45F));
}

static void draw_ground_piece(const Stage *stage, Tile tile, Cell cell) {
    const Piece *piece = &pieces[tile.ground];
    bool is_covered = piece->kills ? !piece->lasts : !stage->painter->layers;
    if (tile.snake && (is_covered || piece->steers))
        return;
    Figure figure = stage_figure(stage, tile.ground, cell);
    if (stage->glides && !piece->lasts)
        figure.size *= effect_arrival(stage, tile.ground, cell);
    // What goes by itself pales, and shrinks if it can, over its last ticks.
    int ticks = piece->steers ? game_ground_ticks(stage->game, cell) : 0;
    if (ticks > 0 && ticks < FADING_TICKS) {
        figure.spent = 1 - (float)ticks / FADING_TICKS;
        figure.size *= 1 - 0.4F * figure.spent;
        figure.colour = mix(figure.colour, stage->look->field, 0.5F * figure.spent);
    }
    stage->painter->piece(stage, &figure);
}

static void draw_ground(const Stage *stage) {
    const Board *board = &stage->game->board;
    for (int y = stage->first.y; y <= stage->last.y; y++) {
        for (int x = stage->first.x; x <= stage->last.x; x++) {
            Cell cell = y * board->width + x;
            Tile tile = board->tiles[cell];
            if (tile.ground == PIECE_VOID && stage->game->snake_count > 0)
                draw_void(stage, stage_box(stage, cell));
            else if (art_of(tile.ground))
                draw_ground_piece(stage, tile, cell);
        }
    }
}

// Winged food moves on every second tick, and flutters across during it. What is pushed or
// pulled keeps pace with the head.
static Vec item_position(const Stage *stage, const Item *item) {
    Vec to = stage_centre(stage, item->cell);
    bool slid = item->slid_on == stage->game->tick && item->slid_on > 0;
    if (!slid && ((!item->drift.x && !item->drift.y) || stage->game->tick % 2))
        return to;
    Vec from = stage_centre(stage, item->from);
    bool wrapped = fabsf(to.x - from.x) + fabsf(to.y - from.y) > 2.5F * stage->cell;
    float part = wrapped ? 1 : slid ? stage->progress : ease(stage->progress);
    return (Vec){lerp(from.x, to.x, part), lerp(from.y, to.y, part)};
}

// What has just been served is at the end of the list, and swells into view.
static float item_size(const Stage *stage, const Item *item) {
    const Game *game = stage->game;
    bool fresh = game->eaten_this_tick > 0 && !item->stays && item->slid_on != game->tick &&
                 item->meal == game->items[game->item_count - 1].meal;
    return stage->cell * (fresh ? ease_out(stage->progress) : 1);
}

static void draw_item(const Stage *stage, const Item *item) {
    Figure figure = stage_figure(stage, item->kind, item->cell);
    figure.item = item;
    figure.at = item_position(stage, item);
    figure.size = item_size(stage, item);
    if (item->ticks_given > 0)
        figure.spent = 1 - (float)item->ticks_left / item->ticks_given;
    // The first pair of a piece that is gold alone stays gold.
    int pair = pair_of(stage->game, item);
    if (pair >= 0 && !item->portal)
        figure.colour = look_colour_of_pair(stage->look, pair + 1);
    draw_item_signs(stage, item, figure.at, figure.size);
    // Food that fills its cell makes room for its ring, its wings, its plate and its shields.
    bool is_walled = pieces[item->kind].barrier && stage->game->board.tiles[item->cell].sides;
    if (item->portal || item->drift.x || item->drift.y || is_walled ||
        (item->stays && item->kind == PIECE_FOOD))
        figure.size *= 0.8F;
    stage->painter->piece(stage, &figure);
    if (is_walled)
        draw_shields(stage, item, figure.at);
    draw_item_badge(stage, item, figure.at);
}

// What lies flat goes under the rest.
static void draw_items(const Stage *stage, bool flat) {
    const Game *game = stage->game;
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        Tile tile = game->board.tiles[item->cell];
        if (is_on_the_floor(game, item) == flat && (stage->painter->layers || !tile.snake) &&
            stage_sees(stage, item->cell) && game_shows(game, item->cell))
            draw_item(stage, item);
    }
}

static void draw_snakes(const Stage *stage, bool gone) {
    const Game *game = stage->game;
    for (int i = 0; !gone && game->board.stacks && i < game->body_count; i++)
        if (!snake_is_gone(game, &game->snakes[i]))
            stage->painter->passable(stage, &game->snakes[i]);
    for (int i = 0; i < game->body_count; i++)
        if (snake_is_gone(game, &game->snakes[i]) == gone)
            stage->painter->snake(stage, &game->snakes[i], false);
}

// Where the board goes on out of sight, it has no border.
static Box room_for_border(const Stage *stage) {
    Box field = stage->field, whole = stage->whole, room = stage->canvas->surface;
    if (whole.x + whole.width > field.x + field.width)
        room.width = field.x + field.width;
    if (whole.y + whole.height > field.y + field.height)
        room.height = field.y + field.height;
    cut_left(&room, whole.x < field.x ? field.x : 0);
    cut_top(&room, whole.y < field.y ? field.y : 0);
    return stage->bounds.width > 0 ? box_overlap(room, stage->bounds) : room;
}

void draw_stage(const Stage *stage) {
    Canvas *canvas = stage->canvas;
    const BoardView *view = stage->view;
    // Behind the title the floor has no end.
    Box area = view->is_backdrop ? canvas->surface : stage->field;
    canvas->frame.board = stage->field;
    canvas->frame.animating |= view->moving && stage->glides;

    draw_clip(canvas, area);
    draw_floor(stage, area);
    if (view->ghost)
        stage->painter->snake(stage, &view->ghost->snakes[0], true);
    draw_snakes(stage, true);
    draw_threats(stage);
    draw_ground(stage);
    draw_scorches(stage);
    draw_plan(stage);
    draw_items(stage, true);
    draw_items(stage, false);
    draw_snakes(stage, false);
    draw_crossings(stage);
    draw_warps(stage);
    draw_darkness(stage);
    if (!view->is_backdrop) {
        draw_clip(canvas, room_for_border(stage));
        stage->painter->border(stage);
    }
    draw_clip(canvas, canvas->surface);
    draw_effects(stage);
    draw_markers(stage);
}
