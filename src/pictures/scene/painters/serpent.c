// The body follows the centres of its cells, with each corner rounded off. A place
// on it is a number of cells behind the centre of the head's cell. Only the two ends
// vary in width and shade, so that the middle of a long snake needs no repainting.
#include "scene/painters/serpent.h"

#include "scene/effects.h"

enum { MAX_LUMPS = 4, LUMP_RANGE = 16, SHADED_CELLS = 12, TAPERED_CELLS = 9, SLICES = 5 };
enum { FINE_CELL_PX = 10 }; // below this there is no room for shadow and shine

typedef struct {
    const Stage *stage;
    const Snake *snake;
    float head, tail; // the places of its ends
    float lumps[MAX_LUMPS];
    int lump_count;
    Rgb colour, head_colour;
    bool is_broken; // its holes and faint segments are drawn apart from the rest
} Body;

// The body is drawn several times over.
typedef struct {
    Vec shift;    // in cells
    float width;  // as a part of the body's
    Rgb tint;     // mixed into the body's colour
    float tinted; // by this much
    PieceId only; // PIECE_HOLE or PIECE_FAINT for those segments, or none for the solid ones
} Coat;

// The part of the body that lies on one cell.
typedef struct {
    int index;
    Vec centre, to_head, to_tail;
    float from, to; // places, from the centre: -0.5 to 0.5
    float bend;     // the corner's radius, or 0
} BodyPart;

static BodyPart part_at(const Body *body, int index) {
    Segment segment = snake_segment(body->snake, index);
    BodyPart part = {index,
                     stage_centre(body->stage, segment.cell),
                     vec_of_direction(segment.to_head),
                     vec_of_direction(segment.to_tail),
                     MAX(body->head - index, -0.5F),
                     MIN(body->tail - index, 0.5F),
                     0};
    // A corner tightens as an end nears it, so that both ends pass through its centre.
    if ((segment.to_head ^ segment.to_tail) & 1)
        part.bend = MAX(0, MIN(-part.from, part.to));
    return part;
}

static Vec part_point(const BodyPart *part, float place, float cell) {
    if (fabsf(place) >= part->bend)
        return vec_along(part->centre, place < 0 ? part->to_head : part->to_tail,
                         fabsf(place) * cell);
    Vec turned = vec_of_angle((place / part->bend + 1) * PI / 4);
    float radius = part->bend * cell;
    return vec_along(vec_along(part->centre, part->to_head, radius * (1 - turned.y)), part->to_tail,
                     radius * (1 - turned.x));
}

static Vec slipped_point(const Body *body, const BodyPart *part, float place) {
    return vec_along(part_point(part, place, body->stage->cell),
                     stage_slip(body->stage, body->snake, part->index + place - body->head), 1);
}

static float radius_at(const Body *body, float place) {
    float length = body->tail - body->head;
    float taper = MIN(TAPERED_CELLS, MAX(length, 0.01F));
    float thin = 1 - unit_clamp((body->tail - place) / taper);
    // Where shapes overlap, an edge would thicken unless it lay between two pixels.
    float cell = body->stage->cell;
    float radius = 0.5F - roundf(cell * 0.135F) / cell - 0.21F * MIN(1, length / 3) * thin * thin;
    float swelling = 0;
    for (int i = 0; i < body->lump_count; i++) {
        float lump = ease(1 - fabsf(place - body->lumps[i]) / 0.95F);
        swelling = MAX(swelling, lump * ease((LUMP_RANGE - body->lumps[i]) / 8));
    }
    return (radius + 0.14F * swelling) * cell;
}

static Rgb colour_at(const Body *body, float place, const Coat *coat) {
    Rgb colour = mix(body->head_colour, body->colour, ease((place - body->head) / SHADED_CELLS));
    return mix(colour, coat->tint, coat->tinted);
}

static void draw_even_part(const Body *body, const BodyPart *part, const Coat *coat) {
    const Stage *stage = body->stage;
    float radius = radius_at(body, part->index) * coat->width, cell = stage->cell;
    Rgb colour = colour_at(body, part->index, coat);
    if (part->bend == 0) {
        draw_line(stage->canvas, part_point(part, -0.5F, cell), part_point(part, 0.5F, cell),
                  radius, colour);
        return;
    }
    Vec inward = {part->to_head.x + part->to_tail.x, part->to_head.y + part->to_tail.y};
    float outward = inward.y > 0 ? -PI / 2 - inward.x * PI / 4 : PI / 2 + inward.x * PI / 4;
    draw_arc(stage->canvas, vec_along(part->centre, inward, cell / 2), cell / 2, 2 * radius,
             outward - PI / 4, PI / 2, colour);
}

static void draw_varying_part(const Body *body, const BodyPart *part, const Coat *coat) {
    int slices = part->bend > 0 ? SLICES : 1;
    for (int i = 0; i < body->lump_count; i++)
        if (fabsf(part->index - body->lumps[i]) < 1.5F)
            slices = SLICES;
    for (int i = slices; i > 0; i--) {
        float back = lerp(part->from, part->to, (float)i / slices);
        float front = lerp(part->from, part->to, (float)(i - 1) / slices);
        draw_taper(body->stage->canvas, slipped_point(body, part, back),
                   radius_at(body, part->index + back) * coat->width,
                   slipped_point(body, part, front),
                   radius_at(body, part->index + front) * coat->width,
                   colour_at(body, part->index + front, coat));
    }
}

static bool is_in_sight(const Body *body, int index) {
    return stage_sees(body->stage, snake_segment(body->snake, index).cell);
}

static PieceId kind_at(const Body *body, int index) {
    bool is_past = index >= body->snake->length + (body->tail > body->snake->length - 1);
    int form =
        body->is_broken && index > 0 && !is_past ? snake_segment(body->snake, index).form : 0;
    return form ? piece_of_form(form) : PIECE_NONE;
}

// Next to a segment that can be passed, a solid one ends within its own cell.
static bool trim(const Body *body, BodyPart *part) {
    const float end = 0.13F;
    BodyPart whole = *part;
    if (kind_at(body, part->index - 1))
        part->from = MAX(part->from, -end);
    if (kind_at(body, part->index + 1))
        part->to = MIN(part->to, end);
    part->bend = MAX(0, MIN(part->bend, MIN(-part->from, part->to)));
    return part->from != whole.from || part->to != whole.to;
}

static void draw_coat(const Body *body, Coat coat) {
    for (int i = (int)(body->tail + 0.5F); i >= (int)(body->head + 0.5F); i--) {
        if (!is_in_sight(body, i) || kind_at(body, i) != coat.only)
            continue;
        BodyPart part = part_at(body, i);
        part.centre = vec_along(part.centre, coat.shift, body->stage->cell);
        bool is_trimmed = body->is_broken && !coat.only && trim(body, &part);
        // A thread reaches on to the solid segments at its ends.
        if (coat.only == PIECE_HOLE) {
            part.from = MAX(body->head - i, -0.9F);
            part.to = MIN(body->tail - i, 0.9F);
        }
        if (part.from > part.to)
            continue;
        if (!is_trimmed && i > LUMP_RANGE + 1 && i < body->snake->length - TAPERED_CELLS - 3)
            draw_even_part(body, &part, &coat);
        else
            draw_varying_part(body, &part, &coat);
    }
}

// The marks are a cell apart, and move with the body.
static void draw_marks(const Body *body) {
    Rgb colour = mix(body->colour, is_light(body->colour) ? BLACK : WHITE, 0.6F);
    for (int i = 1; body->head + i < body->tail - 0.2F; i++) {
        float place = body->head + i;
        int index = (int)(place + 0.5F);
        if (!is_in_sight(body, index) || kind_at(body, index))
            continue;
        BodyPart part = part_at(body, index);
        if (body->is_broken && trim(body, &part))
            place = index + CLAMP(place - index, part.from, part.to);
        Vec at = slipped_point(body, &part, place - index);
        Vec ahead = slipped_point(body, &part, place - index - 0.05F);
        Vec way = {ahead.x - at.x, ahead.y - at.y};
        way = vec_along((Vec){0}, way, 1 / MAX(0.001F, sqrtf(way.x * way.x + way.y * way.y)));
        draw_pattern(body->stage->canvas, look_pattern_of(body->stage->look, body->snake->index),
                     at, way, radius_at(body, place), colour);
    }
}

// Where the body breaks off for a portal or a random warp, it goes down a hole.
static void draw_holes(const Body *body) {
    const Stage *stage = body->stage;
    const Board *board = &stage->game->board;
    for (int i = 0; i + 0.5F < body->tail; i++) {
        Segment front = snake_segment(body->snake, i), back = snake_segment(body->snake, i + 1);
        if (board_next(board, back.cell, back.to_head) == front.cell ||
            board_next(board, front.cell, front.to_tail) == back.cell)
            continue;
        Vec ends[] = {vec_along(stage_centre(stage, front.cell), vec_of_direction(front.to_tail),
                                stage->cell / 2),
                      vec_along(stage_centre(stage, back.cell), vec_of_direction(back.to_head),
                                stage->cell / 2)};
        for (int j = 0; j < COUNT_OF(ends); j++) {
            draw_disc(stage->canvas, ends[j], stage->cell * 0.56F, stage->look->warp);
            draw_disc(stage->canvas, ends[j], stage->cell * 0.47F,
                      mix(stage->look->warp, BLACK, 0.6F));
        }
    }
}

// Wide as the food is reached, and shut again by the time that it is swallowed.
static float gape_of(const Body *body) {
    const Board *board = &body->stage->game->board;
    const Snake *snake = body->snake;
    if (!snake->alive || !body->stage->glides)
        return 0;
    if ((snake->events & (EVENT_ATE | EVENT_FLIPPED)) == EVENT_ATE)
        return ease(body->head * 2);
    Cell cell = snake_cell(snake, 0);
    for (int steps = 1; steps <= 2; steps++) {
        cell = board_next(board, cell, snake->heading);
        if (cell < 0)
            break;
        if (board->tiles[cell].item == PIECE_FOOD)
            return ease((3 - steps - body->head) / 1.5F);
    }
    return 0;
}

// The head swings round during the first part of the tick after a turn.
static float angle_of(const Body *body) {
    const Snake *snake = body->snake;
    float angle = ((int)snake->heading - 1) * PI / 2;
    if (body->head == 0)
        return angle;
    int turn = (snake->heading - opposite(snake_segment(snake, 1).to_tail)) & 3;
    return angle - (turn == 3 ? -1 : turn) * PI / 2 * (1 - ease_out((1 - body->head) / 0.9F));
}

// 0 to 1 and back, for `ms` in every `period_ms`.
static float now_and_then(const Body *body, int period_ms, int ms) {
    const Stage *stage = body->stage;
    int at = (int)((stage->canvas->now / 1000 + body->snake->index * 777) % period_ms);
    return stage->glides && stage->view->moving && at < ms ? sinf(PI * at / ms) : 0;
}

static void draw_head(const Body *body) {
    const Stage *stage = body->stage;
    const Snake *snake = body->snake;
    Direction gaze = gaze_of(stage->view, snake->index);
    Face face = {.at = stage_head(stage, snake),
                 .size = stage->cell * 1.08F,
                 .angle = angle_of(body),
                 .gaze = vec_of_direction(gaze),
                 .colour = body->head_colour,
                 .gape = gape_of(body),
                 .tongue = snake->alive ? now_and_then(body, 2900, 380) : 0,
                 .blink =
                     gaze == snake->heading && snake->alive ? now_and_then(body, 4300, 160) : 0,
                 .dead = !snake->alive,
                 .seat = stage->view->seats[snake->index]};
    if (!snake->alive) {
        float bump = sinf(PI * effect_part(stage, HAPPENED_DEATH, snake->index, 220));
        face.at = vec_along(face.at, vec_of_direction(snake->heading), bump * 0.3F * stage->cell);
    }
    // Between two cells that are not neighbours, the head shows at both.
    if (body->head > 0) {
        BodyPart neck = part_at(body, 1);
        Face leaving = face;
        leaving.at = vec_along(neck.centre, neck.to_head, (1 - body->head) * stage->cell);
        leaving.at = vec_along(leaving.at, stage_slip(stage, snake, 0), 1);
        bool apart = fabsf(leaving.at.x - face.at.x) + fabsf(leaving.at.y - face.at.y) > 1;
        bool clipped = stage->game->board.wraps && !(snake->events & EVENT_JUMPED);
        if (apart && (clipped || body->head > 0.5F))
            draw_face(stage->canvas, &leaving);
        if (apart && !clipped && body->head > 0.5F)
            return;
    }
    draw_face(stage->canvas, &face);
}

static void find_lumps(Body *body) {
    const Stage *stage = body->stage;
    for (int i = stage->view->happening_count - 1; i >= 0 && body->lump_count < MAX_LUMPS; i--) {
        const Happening *meal = &stage->view->happenings[i];
        float place = 1.35F * ((float)(stage->game->tick - meal->tick) + stage->progress - 1);
        if (meal->kind == HAPPENED_EAT && meal->snake == body->snake->owner && place < LUMP_RANGE)
            body->lumps[body->lump_count++] = place;
    }
}

static Body body_of(const Stage *stage, const Snake *snake, bool ghost) {
    Body body = {.stage = stage, .snake = snake, .tail = snake->length - 1};
    // A ghost whose game has ended keeps the events of its last tick.
    bool resting = ghost && stage->view->ghost->tick != stage->game->tick;
    float behind = resting ? 0 : 1 - stage->progress;
    if (snake->events & EVENT_FLIPPED) {
        body.tail = MAX(0, body.tail - (snake->events & EVENT_MOVED ? behind : 0));
    } else {
        body.head = snake->events & EVENT_MOVED ? behind : 0;
        body.tail += snake->events & EVENT_TAIL_MOVED ? behind : 0;
    }
    body.colour = body.head_colour = stage_snake_colour(stage, snake, ghost);
    if (snake->index == 0 && body.colour == stage->look->snakes[0])
        body.head_colour = stage->look->head;
    body.is_broken = stage->game->board.stacks && !ghost && !snake_is_gone(stage->game, snake);
    if (!ghost && stage->glides)
        find_lumps(&body);
    return body;
}

// A faint stretch is hollow, and across a hole there is only a thread.
void draw_passable_serpent(const Stage *stage, const Snake *snake) {
    Body body = body_of(stage, snake, false);
    Rgb field = stage->look->field;
    draw_coat(&body, (Coat){.width = 1, .tint = field, .tinted = 0.4F, .only = PIECE_FAINT});
    draw_coat(&body, (Coat){.width = 0.82F, .tint = field, .tinted = 0.86F, .only = PIECE_FAINT});
    draw_coat(&body, (Coat){.width = 0.16F, .tint = field, .tinted = 0.5F, .only = PIECE_HOLE});
}

void draw_serpent(const Stage *stage, const Snake *snake, bool ghost) {
    const Look *look = stage->look;
    Body body = body_of(stage, snake, ghost);
    if (ghost || snake_is_gone(stage->game, snake)) {
        // Only an outline, since it is no obstacle.
        draw_coat(&body, (Coat){.width = 1});
        draw_coat(&body, (Coat){.width = 0.72F, .tint = look->field, .tinted = 0.65F});
        return;
    }
    draw_holes(&body);
    // The food is still there for the head to reach.
    if ((snake->events & (EVENT_ATE | EVENT_JUMPED)) == EVENT_ATE && body.head > 0)
        draw_food(stage->canvas, stage_centre(stage, snake_cell(snake, 0)),
                  stage->cell * ease_out(body.head), look->food);
    bool fine = stage->cell >= FINE_CELL_PX;
    if (fine)
        draw_coat(&body, (Coat){{0, 0.11F}, 1, mix(look->field_alt, BLACK, 0.17F), 1, PIECE_NONE});
    draw_coat(&body, (Coat){.width = 1});
    if (fine && snake->index == 0)
        draw_coat(&body, (Coat){{-0.03F, -0.07F}, 0.45F, WHITE, 0.11F, PIECE_NONE});
    if (look_pattern_of(look, snake->index))
        draw_marks(&body);
    draw_head(&body);
}
