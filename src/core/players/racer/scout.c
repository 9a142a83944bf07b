#include "players/racer/scout.h"

#include <string.h>

// Each route has a bit for every cell that it has entered. On a large board cells share bits.
enum { MAX_WORDS = 16, MAX_BITS = 64 * MAX_WORDS };

enum { LINGER_TICKS = 4 }; // near a piece that it has set off: enough to go past or round it

// The end of a route.
typedef struct {
    Pose pose;
    int32_t parent; // in `nodes`, or -1
    int32_t grown;  // foods on the way
    int32_t sprawl; // open cells beside the route, and its turns
} Node;

struct Scout {
    const Chart *chart;
    Mission mission;
    int words;
    Node *nodes; // tick by tick
    size_t capacity;
    int count;
    int first, next;           // where the nodes of the present tick and of the next begin
    uint64_t *bits, *new_bits; // `words` for each node of those two ticks
    size_t bits_capacity, new_bits_capacity;
    int32_t *node_at; // for each cell: the latest node there, if that node agrees
    Node finds[MAX_FINDS];
    int find_count;
};

Scout *scout_create(const Board *board) {
    Scout *scout = allocate(1, sizeof *scout);
    scout->words = MIN(MAX_WORDS, (board->cell_count + 63) / 64);
    scout->node_at = allocate((size_t)board->cell_count, sizeof(int32_t));
    return scout;
}

void scout_destroy(Scout *scout) {
    free(scout->nodes);
    free(scout->bits);
    free(scout->new_bits);
    free(scout->node_at);
    free(scout);
}

// A twin fills the opposite cell, so the two count as one place.
static uint32_t place_of(const Scout *scout, Cell cell) {
    return (uint32_t)MIN(cell, game_image(scout->chart->game, cell));
}

static bool may_have_entered(const Scout *scout, int node, Cell cell) {
    uint32_t bit = place_of(scout, cell) % MAX_BITS;
    return scout->bits[(node - scout->first) * scout->words + (int)(bit / 64)] >> (bit % 64) & 1;
}

// Whether the body that a route has laid is still on a cell on the next tick.
static bool is_in_own_way(const Scout *scout, int node, Cell cell, int grown) {
    if (!may_have_entered(scout, node, cell))
        return false;
    int segments = MAX(1, scout->chart->length + grown - 1);
    if (scout->nodes[node].pose.tick < segments && scout->chart->game->board.cell_count <= MAX_BITS)
        return true;
    for (; segments > 0 && node > 0; segments--, node = scout->nodes[node].parent)
        if (place_of(scout, scout->nodes[node].pose.cell) == place_of(scout, cell))
            return true;
    return false;
}

// Whether a route stays too long near a piece that it has set off, or comes back to it.
static bool lingers(const Scout *scout, int node, Pose to) {
    const Spot *spots = scout->chart->spots;
    const Board *board = &scout->chart->game->board;
    int32_t trips = spots[to.cell].trips;
    for (; trips && node > 0; node = scout->nodes[node].parent) {
        Pose past = scout->nodes[node].pose;
        if (!spots[past.cell].trips || to.tick - past.tick <= LINGER_TICKS)
            continue;
        Point gap = board_gap(board, past.cell, trips - 1);
        if (MAX(gap.x, gap.y) <= spots[to.cell].trip_reach)
            return true;
    }
    return false;
}

static bool is_claimed(const Mission *mission, Pose to) {
    return mission->claims &&
           mission->claims[to.cell] <= MIN(to.tick + mission->elapsed, mission->claims_until);
}

static int open_sides(const Scout *scout, int node, Pose at) {
    int count = 0;
    for (Direction d = 0; d < DIR_NONE; d++) {
        Cell beside = board_next(&scout->chart->game->board, at.cell, d);
        count += beside >= 0 && scout->chart->opens[0][beside] <= at.tick &&
                 !may_have_entered(scout, node, beside);
    }
    return count;
}

static void add_find(Scout *scout, Node node) {
    if (scout->find_count < MAX(1, scout->mission.errands))
        scout->finds[scout->find_count++] = node;
}

// The node that is already on a cell and that a new one would have to beat, or NULL.
static Node *holder_of(const Scout *scout, Cell cell) {
    int at = scout->node_at[cell], oldest = scout->mission.is_direct ? 1 : scout->next;
    return at >= oldest && at < scout->count && scout->nodes[at].pose.cell == cell
               ? &scout->nodes[at]
               : NULL;
}

static void try_move(Scout *scout, int parent, Direction heading) {
    const Chart *chart = scout->chart;
    const Mission *mission = &scout->mission;
    const Node *from = &scout->nodes[parent];
    Pose to = {board_next(&chart->game->board, from->pose.cell, heading), heading,
               from->pose.tick + 1};
    if (to.cell == CELL_ANYWHERE && mission->dares)
        add_find(scout, (Node){to, .parent = parent});
    if (to.cell < 0)
        return;
    const Spot *spot = &chart->spots[to.cell];
    Node node = {to, parent, .grown = from->grown + spot->feeds};
    Node *holder = holder_of(scout, to.cell);
    if ((holder && holder->pose.tick < to.tick) || !chart_admits(chart, to, node.grown) ||
        (spot->is_shunned && !mission->dares) || is_claimed(mission, to) ||
        is_in_own_way(scout, parent, to.cell, node.grown) || lingers(scout, parent, to))
        return;
    if (mission->errands && (spot->wanted & side_bit(heading))) {
        add_find(scout, node);
    } else if (!spot->upsets) {
        node.sprawl =
            from->sprawl + open_sides(scout, parent, to) + (heading != from->pose.heading);
        if (!holder) {
            scout->node_at[to.cell] = scout->count;
            scout->nodes[scout->count++] = node;
        } else if (node.sprawl < holder->sprawl) {
            *holder = node;
        }
    }
}

// Keeps an even spread of the next tick's nodes, so that they do not all go into one pocket.
static void thin_out(Scout *scout) {
    int count = scout->count - scout->next, width = scout->mission.width;
    if (count <= width)
        return;
    Node *nodes = &scout->nodes[scout->next];
    for (int i = 0; i < width; i++) {
        int best = i * count / width;
        for (int other = best + 1; other < (i + 1) * count / width; other++)
            best = nodes[other].sprawl < nodes[best].sprawl ? other : best;
        nodes[i] = nodes[best];
        scout->node_at[nodes[i].pose.cell] = scout->next + i;
    }
    scout->count = scout->next + width;
}

// Makes the next tick the present one.
static void move_on(Scout *scout) {
    size_t words = (size_t)scout->words, count = (size_t)(scout->count - scout->next);
    size_t capacity = scout->new_bits_capacity;
    uint64_t *bits = reserve(scout->new_bits, &capacity, count * words, sizeof *bits);
    for (size_t i = 0; i < count; i++) {
        const Node *node = &scout->nodes[scout->next + (int)i];
        uint32_t bit = place_of(scout, node->pose.cell) % MAX_BITS;
        memcpy(&bits[i * words], &scout->bits[(size_t)(node->parent - scout->first) * words],
               words * sizeof *bits);
        bits[i * words + bit / 64] |= UINT64_C(1) << (bit % 64);
    }
    scout->new_bits = scout->bits;
    scout->new_bits_capacity = scout->bits_capacity;
    scout->bits = bits;
    scout->bits_capacity = capacity;
    scout->first = scout->next;
    scout->next = scout->count;
}

// Returns whether any route got a tick further.
static bool advance(Scout *scout) {
    size_t most = (size_t)scout->count + DIR_NONE * (size_t)(scout->next - scout->first);
    scout->nodes = reserve(scout->nodes, &scout->capacity, most, sizeof(Node));
    for (int node = scout->first; node < scout->next; node++) {
        unsigned exits = node == 0 ? scout->mission.first_moves
                                   : chart_exits(scout->chart, scout->nodes[node].pose);
        for (Direction i = 0; i < DIR_NONE; i++) {
            Direction heading = (scout->mission.favourite + i) % DIR_NONE;
            if (exits & side_bit(heading))
                try_move(scout, node, heading);
        }
    }
    if (scout->count == scout->next)
        return false;
    thin_out(scout);
    move_on(scout);
    return true;
}

static void start(Scout *scout) {
    const Snake *snake = scout->chart->snake;
    size_t words = (size_t)scout->words;
    scout->nodes = reserve(scout->nodes, &scout->capacity, 1, sizeof(Node));
    scout->nodes[0] = (Node){
        {snake_cell(snake, 0), snake->heading, 0}, .parent = -1, .grown = scout->mission.slack};
    scout->bits = reserve(scout->bits, &scout->bits_capacity, words, sizeof(uint64_t));
    memset(scout->bits, 0, words * sizeof(uint64_t));
    scout->first = scout->find_count = 0;
    scout->next = scout->count = 1;
}

int scout_run(Scout *scout, const Chart *chart, Mission mission) {
    scout->chart = chart;
    scout->mission = mission;
    start(scout);
    int ticks = 0;
    while (ticks < mission.ticks && scout->find_count < MAX(1, mission.errands) && advance(scout))
        ticks++;
    if (!mission.errands && ticks > 0) {
        int best = scout->first;
        for (int node = best + 1; node < scout->next; node++)
            best = scout->nodes[node].sprawl < scout->nodes[best].sprawl ? node : best;
        add_find(scout, scout->nodes[best]);
    }
    return scout->find_count;
}

int scout_nodes(const Scout *scout) {
    return scout->count;
}

Pose scout_end(const Scout *scout, int find) {
    return scout->finds[find].pose;
}

void scout_append(const Scout *scout, int find, Route *route) {
    const Node *node = &scout->finds[find];
    route_resize(route, route->count + node->pose.tick);
    for (int i = route->count; node->parent >= 0; node = &scout->nodes[node->parent])
        route->poses[--i] = node->pose;
}
