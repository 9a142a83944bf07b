#include "app/screens/editor/figures.h"

#include "app/easel.h"
#include "app/screens/editor/sketch.h"

typedef struct {
    Level *level;
    Paint paint;
    const char *refusal;
} Painting;

static void dab(Painting *job, Point at) {
    for (int flips = 0; flips < MIRROR_STATES; flips++) {
        if (flips & ~job->paint.mirror)
            continue;
        Point image = {flips & MIRROR_SIDEWAYS ? job->level->width - 1 - at.x : at.x,
                       flips & MIRROR_UPRIGHT ? job->level->height - 1 - at.y : at.y};
        if (job->paint.spares && sketch_piece_at(job->level, image) == PIECE_WARP)
            continue;
        const char *refusal = sketch_paint(job->level, image, job->paint.piece);
        job->refusal = refusal ? refusal : job->refusal;
    }
}

// Each cell shares a side with the one before, so a slanting wall is all of a piece.
static void paint_line(Painting *job, Point at, Point to) {
    const Point span = {abs(to.x - at.x), abs(to.y - at.y)};
    dab(job, at);
    for (Point gone = {0, 0}; !point_equal(at, to); dab(job, at)) {
        if ((2 * gone.x + 1) * span.y < (2 * gone.y + 1) * span.x) {
            at.x += to.x > at.x ? 1 : -1;
            gone.x++;
        } else {
            at.y += to.y > at.y ? 1 : -1;
            gone.y++;
        }
    }
}

// An outline, but the eraser clears the inside too.
static void paint_rectangle(Painting *job, Point from, Point to) {
    for (int y = MIN(from.y, to.y); y <= MAX(from.y, to.y); y++)
        for (int x = MIN(from.x, to.x); x <= MAX(from.x, to.x); x++)
            if (x == from.x || x == to.x || y == from.y || y == to.y || !job->paint.piece)
                dab(job, (Point){x, y});
}

// The cells are all found before any is painted, since a mirror may paint among them.
static void paint_fill(Painting *job, Point from) {
    const Level *level = job->level;
    size_t cells = (size_t)level->width * (size_t)level->height;
    Point *found = allocate(cells, sizeof *found);
    bool *seen = allocate(cells, sizeof *seen);
    PieceId like = sketch_piece_at(level, from);
    int count = 0;
    found[count++] = from;
    seen[from.y * level->width + from.x] = true;
    for (int i = 0; i < count; i++) {
        for (Direction d = 0; d < DIR_NONE; d++) {
            Point next = point_step(found[i], d);
            if (level_holds(level, next) && !seen[next.y * level->width + next.x] &&
                sketch_piece_at(level, next) == like) {
                seen[next.y * level->width + next.x] = true;
                found[count++] = next;
            }
        }
    }
    for (int i = 0; i < count; i++)
        dab(job, found[i]);
    free(found);
    free(seen);
}

const char *paint_figure(Level *level, Paint paint, Point from, Point to) {
    Painting job = {level, paint, NULL};
    if (paint.figure == FIGURE_FILL)
        paint_fill(&job, to);
    else if (paint.figure == FIGURE_RECTANGLE)
        paint_rectangle(&job, from, to);
    else
        paint_line(&job, from, to);
    return job.refusal;
}
