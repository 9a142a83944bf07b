// Each shape is a distance function: how far a point is outside it. That says whether a
// block of pixels is wholly in or out, and in the others how much of each pixel is covered.
// The inner loops have no branches, so that compilers turn them into vector instructions.
#include "window/raster.h"

#include "scene/plane.h"

enum { BLOCK = 8 };

// A shape, with what its distance function would otherwise work out for every pixel.
typedef struct {
    const Shape *shape;
    Vec centre, way;
    float length, slope;
    Vec normals[3]; // of a triangle's sides; the first is also an arc's end
    float offsets[3];
} Silhouette;

static inline float length_of(float x, float y) {
    return sqrtf(x * x + y * y);
}

static inline float box_distance(const Silhouette *figure, float x, float y) {
    const Shape *shape = figure->shape;
    float radius = shape->box.radius, stroke = shape->box.stroke;
    x = fabsf(x) - shape->box.width / 2 + radius;
    y = fabsf(y) - shape->box.height / 2 + radius;
    float distance = length_of(MAX(x, 0), MAX(y, 0)) + MIN(MAX(x, y), 0) - radius;
    return stroke > 0 ? fabsf(distance + stroke / 2) - stroke / 2 : distance;
}

// The nearest of the discs that are swept from one end to the other.
static inline float line_distance(const Silhouette *figure, float x, float y) {
    const Shape *shape = figure->shape;
    float along = x * figure->way.x + y * figure->way.y;
    float across = fabsf(x * figure->way.y - y * figure->way.x);
    float nearest = CLAMP(along + across * figure->offsets[0], 0, figure->length);
    return length_of(along - nearest, across) - shape->line.radius - figure->slope * nearest;
}

static inline float arc_distance(const Silhouette *figure, float x, float y) {
    const Shape *shape = figure->shape;
    float along = x * figure->way.x + y * figure->way.y;
    float across = fabsf(x * figure->way.y - y * figure->way.x);
    Vec end = figure->normals[0];
    float radius = shape->arc.radius;
    bool beyond_end = across * end.x > along * end.y;
    float to_end = length_of(along - end.x * radius, across - end.y * radius);
    float to_circle = fabsf(length_of(x, y) - radius);
    return (beyond_end ? to_end : to_circle) - shape->arc.stroke / 2;
}

static inline float triangle_distance(const Silhouette *figure, float x, float y) {
    float distance = -1e9F;
    for (int i = 0; i < 3; i++)
        distance =
            MAX(distance, x * figure->normals[i].x + y * figure->normals[i].y - figure->offsets[i]);
    return distance;
}

static Silhouette line_figure(const Shape *shape) {
    Vec span = {shape->line.x2 - shape->line.x, shape->line.y2 - shape->line.y};
    Silhouette figure = {
        shape, {shape->line.x, shape->line.y}, {1, 0}, .length = length_of(span.x, span.y)};
    if (figure.length > 0.001F) {
        figure.way = (Vec){span.x / figure.length, span.y / figure.length};
        figure.slope = (shape->line.radius2 - shape->line.radius) / figure.length;
        figure.offsets[0] = figure.slope / sqrtf(MAX(1e-4F, 1 - figure.slope * figure.slope));
    }
    return figure;
}

static Silhouette triangle_figure(const Shape *shape) {
    Vec corners[] = {{shape->triangle.x, shape->triangle.y},
                     {shape->triangle.x2, shape->triangle.y2},
                     {shape->triangle.x3, shape->triangle.y3}};
    Silhouette figure = {.shape = shape};
    for (int i = 0; i < 3; i++) {
        Vec a = corners[i], b = corners[(i + 1) % 3], c = corners[(i + 2) % 3];
        float length = MAX(0.001F, length_of(b.x - a.x, b.y - a.y));
        Vec normal = {(b.y - a.y) / length, (a.x - b.x) / length};
        if (normal.x * (c.x - a.x) + normal.y * (c.y - a.y) > 0)
            normal = (Vec){-normal.x, -normal.y};
        figure.normals[i] = normal;
        figure.offsets[i] = normal.x * a.x + normal.y * a.y;
    }
    return figure;
}

// Two channels at a time, each in 16 bits. `alpha` runs to 256.
static inline uint32_t blend(uint32_t under, uint32_t over, uint32_t alpha) {
    uint32_t red_blue = (over & 0xFF00FF) * alpha + (under & 0xFF00FF) * (256 - alpha);
    uint32_t alpha_green = (over >> 8 & 0xFF00FF) * alpha + (under >> 8 & 0xFF00FF) * (256 - alpha);
    return (red_blue >> 8 & 0xFF00FF) | (alpha_green & 0xFF00FF00);
}

static inline uint32_t alpha_of(Colour colour) {
    return (colour >> 24) + (colour >> 31);
}

static inline uint32_t *pixel_at(SDL_Surface *picture, int x, int y) {
    return (uint32_t *)picture->pixels + (ptrdiff_t)y * (picture->pitch / 4) + x;
}

static inline void fill(SDL_Surface *picture, SDL_Rect area, Colour colour) {
    uint32_t alpha = alpha_of(colour), solid = colour | 0xFF000000;
    for (int y = area.y; y < area.y + area.h; y++) {
        uint32_t *row = pixel_at(picture, area.x, y);
        for (int x = 0; x < area.w; x++)
            row[x] = alpha == 256 ? solid : blend(row[x], solid, alpha);
    }
}

static void fill_rect(SDL_Surface *picture, SDL_Rect rect, SDL_Rect area, Colour colour) {
    if (SDL_IntersectRect(&rect, &area, &area))
        fill(picture, area, colour);
}

typedef float Distance(const Silhouette *figure, float x, float y);

// Inlined, so that each kind of shape gets loops with its own distance function in them.
#define FOR_EACH_KIND static inline __attribute__((always_inline))

// `corner` is the middle of the block's first pixel, from the figure's centre.
FOR_EACH_KIND void shade(SDL_Surface *picture, SDL_Rect block, Vec corner, const Silhouette *figure,
                         Distance *distance_to) {
    Colour colour = figure->shape->colour;
    float alpha = alpha_of(colour);
    int cover[BLOCK * BLOCK] = {0};
    for (int i = 0; i < BLOCK * block.h; i++) {
        int row = i / BLOCK;
        float distance = distance_to(figure, corner.x + (i & (BLOCK - 1)), corner.y + row);
        cover[i] = (int)(unit_clamp(0.5F - distance) * alpha);
    }
    for (int y = 0; y < block.h; y++) {
        uint32_t *row = pixel_at(picture, block.x, block.y + y);
        for (int x = 0; x < block.w; x++)
            row[x] = blend(row[x], colour | 0xFF000000, (uint32_t)cover[y * BLOCK + x]);
    }
}

FOR_EACH_KIND void scan(SDL_Surface *picture, SDL_Rect area, Silhouette figure,
                        Distance *distance_to) {
    const float middle = (BLOCK - 1) / 2.0F, reach = middle * 1.42F + 0.5F;
    for (int y = area.y; y < area.y + area.h; y += BLOCK) {
        for (int x = area.x; x < area.x + area.w; x += BLOCK) {
            SDL_Rect block = {x, y, MIN(BLOCK, area.x + area.w - x),
                              MIN(BLOCK, area.y + area.h - y)};
            Vec corner = {x + 0.5F - figure.centre.x, y + 0.5F - figure.centre.y};
            float distance = distance_to(&figure, corner.x + middle, corner.y + middle);
            if (distance < -reach)
                fill(picture, block, figure.shape->colour);
            else if (distance < reach)
                shade(picture, block, corner, &figure, distance_to);
        }
    }
}

// A box lies on whole pixels, so only its corners need the distance function.
static void raster_box(SDL_Surface *picture, const Shape *shape, SDL_Rect area) {
    SDL_Rect box = shape_bounds(shape), part;
    int stroke = (int)shape->box.stroke;
    int corner = MAX((int)ceilf(shape->box.radius), stroke);
    Silhouette figure = {shape, .centre = {box.x + box.w / 2.0F, box.y + box.h / 2.0F}};
    if (2 * corner > MIN(box.w, box.h)) {
        scan(picture, area, figure, box_distance);
        return;
    }
    for (int i = 0; i < 4 && corner > 0; i++) {
        SDL_Rect square = {box.x + i % 2 * (box.w - corner), box.y + i / 2 * (box.h - corner),
                           corner, corner};
        if (SDL_IntersectRect(&square, &area, &part))
            scan(picture, part, figure, box_distance);
    }
    int band = stroke ? stroke : corner, across = box.w - 2 * corner, down = box.h - 2 * corner;
    SDL_Rect parts[] = {{box.x + corner, box.y, across, band},
                        {box.x + corner, box.y + box.h - band, across, band},
                        {box.x, box.y + corner, stroke ? stroke : box.w, down},
                        {box.x + box.w - stroke, box.y + corner, stroke, down}};
    for (int i = 0; i < COUNT_OF(parts); i++)
        fill_rect(picture, parts[i], area, shape->colour);
}

void raster_shape(SDL_Surface *picture, const Shape *shape, SDL_Rect area) {
    SDL_Rect bounds = shape_bounds(shape);
    if (!SDL_IntersectRect(&bounds, &area, &area))
        return;
    if (shape->kind == SHAPE_BOX) {
        raster_box(picture, shape, area);
    } else if (shape->kind == SHAPE_LINE) {
        scan(picture, area, line_figure(shape), line_distance);
    } else if (shape->kind == SHAPE_ARC) {
        float half = MIN(shape->arc.sweep / 2, PI - 0.0001F);
        Silhouette figure = {shape,
                             {shape->arc.x, shape->arc.y},
                             vec_of_angle(shape->arc.start + half),
                             .normals = {vec_of_angle(half)}};
        scan(picture, area, figure, arc_distance);
    } else if (shape->kind == SHAPE_TRIANGLE) {
        scan(picture, area, triangle_figure(shape), triangle_distance);
    }
}

// A rectangle that holds some points with a margin round them.
static SDL_Rect around(const Vec *points, int count, float margin) {
    Vec low = points[0], high = points[0];
    for (int i = 1; i < count; i++) {
        low = (Vec){MIN(low.x, points[i].x), MIN(low.y, points[i].y)};
        high = (Vec){MAX(high.x, points[i].x), MAX(high.y, points[i].y)};
    }
    int x = (int)(low.x - margin), y = (int)(low.y - margin);
    return (SDL_Rect){x, y, (int)(high.x + margin) + 1 - x, (int)(high.y + margin) + 1 - y};
}

// Its two ends, and whichever of the compass points lie between them.
static SDL_Rect arc_bounds(const Shape *shape) {
    Vec centre = {shape->arc.x, shape->arc.y}, points[7];
    float angle = shape->arc.start, end = angle + MIN(shape->arc.sweep, 2 * PI);
    int count = 0;
    for (int quarter = (int)floorf(angle / (PI / 2)) + 1; angle < end && count < 6; quarter++) {
        points[count++] = vec_along(centre, vec_of_angle(angle), shape->arc.radius);
        angle = quarter * PI / 2;
    }
    points[count++] = vec_along(centre, vec_of_angle(end), shape->arc.radius);
    return around(points, count, shape->arc.stroke / 2);
}

SDL_Rect shape_bounds(const Shape *shape) {
    switch (shape->kind) {
    case SHAPE_LINE:
        return around((Vec[]){{shape->line.x, shape->line.y}, {shape->line.x2, shape->line.y2}}, 2,
                      MAX(shape->line.radius, shape->line.radius2));
    case SHAPE_ARC:
        return arc_bounds(shape);
    case SHAPE_TRIANGLE:
        return around((Vec[]){{shape->triangle.x, shape->triangle.y},
                              {shape->triangle.x2, shape->triangle.y2},
                              {shape->triangle.x3, shape->triangle.y3}},
                      3, 0);
    case SHAPE_TEXT:
        return around(
            (Vec[]){{shape->text.x, shape->text.y - shape->text.size},
                    {shape->text.x + shape->text.width, shape->text.y + shape->text.size / 5}},
            2, shape->text.size / 5);
    default:
        return (SDL_Rect){(int)shape->box.x, (int)shape->box.y, (int)shape->box.width,
                          (int)shape->box.height};
    }
}
