// A Snake bot: of the steps that are safe, it takes the one nearest to food.
//
//     cc -o bot bot.c && snake --bot ./bot
//
// State lines have no spaces and a fixed order of fields, so this gets by without
// a JSON library.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 256, DEADLY = 1000 };

typedef struct {
    int count;
    int x[SIDE * SIDE], y[SIDE * SIDE];
} Cells;

static char line[1 << 22];
static Cells walls, food, body, bodies;

static int number(const char *key) {
    return atoi(strstr(line, key) + strlen(key));
}

// Adds the first list after `text`, which looks like [[1,2],[3,4]].
static void add_cells(Cells *cells, const char *text) {
    for (char *at = strchr(text, '[') + 1; *at == '['; at += at[1] == ',' ? 2 : 1) {
        cells->x[cells->count] = (int)strtol(at + 1, &at, 10);
        cells->y[cells->count++] = (int)strtol(at + 1, &at, 10);
    }
}

static int distance(const Cells *cells, int x, int y) {
    int nearest = 2 * SIDE;
    for (int i = 0; i < cells->count; i++) {
        int steps = abs(cells->x[i] - x) + abs(cells->y[i] - y);
        nearest = steps < nearest ? steps : nearest;
    }
    return nearest;
}

static void read_state(void) {
    const char *at = strstr(line, "\"walls\":");
    if (at) { // they are sent only when they change
        walls.count = 0;
        add_cells(&walls, at);
    }
    food.count = body.count = bodies.count = 0;
    add_cells(&food, strstr(line, "\"food\":"));
    at = line;
    for (int snake = 0; (at = strstr(at + 1, "\"body\":")) != NULL; snake++) {
        if (strncmp(strstr(at, "\"alive\":"), "\"alive\":true", 12) == 0)
            add_cells(&bodies, at);
        if (snake == number("\"you\":"))
            add_cells(&body, at);
    }
}

static int cost(int x, int y) {
    if (x < 0 || x >= number("\"width\":") || y < 0 || y >= number("\"height\":") ||
        distance(&walls, x, y) == 0 || distance(&bodies, x, y) == 0)
        return DEADLY;
    return distance(&food, x, y);
}

int main(void) {
    static const char *const names[] = {"up", "right", "down", "left"};
    while (fgets(line, sizeof line, stdin)) {
        read_state();
        int x = body.x[0], y = body.y[0], best = 0;
        int costs[] = {cost(x, y - 1), cost(x + 1, y), cost(x, y + 1), cost(x - 1, y)};
        for (int i = 1; i < 4; i++)
            best = costs[i] < costs[best] ? i : best;
        puts(names[best]);
        fflush(stdout); // without this, the answer never leaves
    }
    return 0;
}
