#include "players/pilot/search.h"

#include "base/memory.h"

#include <string.h>

enum {
    // Work is counted in the time that it takes to copy one word of memory.
    FULL_WORK = 5000000,  // for one search
    STEP_WORK = 100,      // for one step, besides copying its marks
    MIN_HORIZON = 48,     // the fewest ticks that a search for food saves effort for
    RANKS = 2 * MAX_SIDE, // see rank_of()
};

// The end of a route.
typedef struct {
    Cell cell;
    int32_t parent; // in `steps`, or -1
} Step;

// The best step into a cell on the next tick.
typedef struct {
    Cell cell;
    int32_t route; // in the present layer
    int32_t sprawl;
} Offer;

// The routes of one tick, whose ends lie together in `steps`.
typedef struct {
    int first, count;
    int32_t *sprawl;
    uint64_t *marks; // `words` for each route
    size_t sprawl_capacity, marks_capacity;
} Layer;

struct Search {
    const Trail *trail;
    Quest quest;
    int words;
    int32_t *offer_at; // for each cell: 1 + its index in `offers`, or 0
    Offer *offers;
    Step *steps;
    size_t offer_capacity, step_capacity;
    int offer_count, step_count, arrival_count;
    Layer now, next;
    Step arrivals[MAX_ARRIVALS];
};

Search *search_create(const Lanes *lanes) {
    Search *search = allocate(1, sizeof *search);
    search->words = (lanes->mark_count + 63) / 64;
    search->offer_at = allocate((size_t)lanes->board->cell_count, sizeof(int32_t));
    return search;
}

void search_destroy(Search *search) {
    free(search->offer_at);
    free(search->offers);
    free(search->steps);
    free(search->now.sprawl);
    free(search->now.marks);
    free(search->next.sprawl);
    free(search->next.marks);
    free(search);
}

int search_full_effort(const Search *search) {
    return FULL_WORK / (STEP_WORK + search->words);
}

static bool seeks_food(const Search *search) {
    return search->quest.food != CELL_NONE;
}

static bool eats_at(const Search *search, Cell cell) {
    return seeks_food(search) && search->trail->lanes->board->tiles[cell].item == PIECE_FOOD;
}

// How much a step spreads the body out: the blocks and corners that it is the first to touch. A
// route that stays beside the body leaves the rest of the board in one piece. It counts again for a
// later tick, to favour staying beside a part that will not soon be gone.
static int sprawl_of(Moment now, const Lane *lane) {
    Moment later = {now.trail, now.shed + now.trail->length / 3, now.route};
    return !is_touched(now, lane->block) + !is_touched(now, lane->corner) +
           !is_touched(later, lane->block) + !is_touched(later, lane->corner);
}

static void make_offer(Search *search, Offer offer) {
    int32_t *at = &search->offer_at[offer.cell];
    if (*at == 0)
        *at = ++search->offer_count;
    else if (search->offers[*at - 1].sprawl <= offer.sprawl)
        return;
    search->offers[*at - 1] = offer;
}

static void offer_steps(Search *search, int route, int tick) {
    const Trail *trail = search->trail;
    const Layer *layer = &search->now;
    Drive drive = search->quest.drive;
    Cell from = search->steps[layer->first + route].cell;
    // A very short snake's neck is empty in time, but it still cannot turn back.
    Cell behind = tick == 1 ? trail->neck : tick == 2 ? trail->head : CELL_NONE;
    for (int move = 0; move < move_count(drive); move++) {
        Cell to = move_target(trail, drive, from, move);
        if (to == CELL_NONE || to == behind)
            continue;
        Moment moment = {trail, tick - eats_at(search, to), &layer->marks[route * search->words]};
        if (move_is_open(moment, drive, from, move, to)) {
            int sprawl = layer->sprawl[route] + sprawl_of(moment, &trail->lanes->at[to]);
            make_offer(search, (Offer){to, route, sprawl});
        }
    }
}

static void start_layer(Search *search, Layer *layer, int most_routes) {
    size_t count = (size_t)most_routes;
    layer->first = search->step_count;
    layer->count = 0;
    layer->sprawl = reserve(layer->sprawl, &layer->sprawl_capacity, count, sizeof(int32_t));
    layer->marks = reserve(layer->marks, &layer->marks_capacity, count * (size_t)search->words,
                           sizeof(uint64_t));
    search->steps = reserve(search->steps, &search->step_capacity,
                            (size_t)search->step_count + count, sizeof(Step));
}

static void set_mark(uint64_t *marks, LaneMark mark) {
    marks[(uint32_t)mark / 64] |= UINT64_C(1) << (mark & 63);
}

static Step step_of(const Search *search, Offer offer) {
    return (Step){offer.cell, search->now.first + offer.route};
}

static void take_step(Search *search, Offer offer) {
    Layer *next = &search->next;
    uint64_t *marks = &next->marks[next->count * search->words];
    memcpy(marks, &search->now.marks[offer.route * search->words],
           (size_t)search->words * sizeof *marks);
    const Lane *lane = &search->trail->lanes->at[offer.cell];
    set_mark(marks, lane->place);
    set_mark(marks, lane->block);
    set_mark(marks, lane->corner);
    next->sprawl[next->count++] = offer.sprawl;
    search->steps[search->step_count++] = step_of(search, offer);
}

// Lower is better: routes to food for being near it, and others for being compact.
static int rank_of(const Search *search, Offer offer) {
    if (seeks_food(search))
        return lanes_distance(search->trail->lanes, offer.cell, search->quest.food);
    return CLAMP(offer.sprawl - search->now.sprawl[0] + RANKS / 2, 0, RANKS - 1);
}

// Drops all but the best `width` offers.
static void narrow(Search *search, int width) {
    int counts[RANKS] = {0}, worst = 0, kept = 0;
    for (int i = 0; i < search->offer_count; i++)
        counts[rank_of(search, search->offers[i])]++;
    for (; counts[worst] < width; worst++)
        width -= counts[worst];
    for (int i = 0; i < search->offer_count; i++) {
        int rank = rank_of(search, search->offers[i]);
        if (rank < worst || (rank == worst && width-- > 0))
            search->offers[kept++] = search->offers[i];
    }
    search->offer_count = kept;
}

// A guess at how many more ticks the effort has to last for. The longer a search
// for food has taken, the longer it is likely to go on.
static int horizon(const Search *search, int tick, int ticks_left) {
    if (!seeks_food(search))
        return ticks_left + 1;
    const Trail *trail = search->trail;
    return MIN_HORIZON + MAX(tick, lanes_distance(trail->lanes, trail->head, search->quest.food));
}

static void advance(Search *search, int tick, int ticks_left) {
    search->offer_count = 0;
    search->offers = reserve(search->offers, &search->offer_capacity,
                             (size_t)search->now.count * DIR_NONE, sizeof(Offer));
    for (int route = 0; route < search->now.count; route++)
        offer_steps(search, route, tick);

    for (int i = 0; i < search->offer_count; i++)
        search->offer_at[search->offers[i].cell] = 0;

    int width = 1 + (search->quest.effort - search->step_count) / horizon(search, tick, ticks_left);
    if (search->offer_count > width)
        narrow(search, width);
    start_layer(search, &search->next, search->offer_count);
    for (int i = 0; i < search->offer_count; i++) {
        Offer offer = search->offers[i];
        bool arrives = seeks_food(search) ? eats_at(search, offer.cell) : ticks_left == 0;
        bool is_too_far = seeks_food(search) && rank_of(search, offer) > ticks_left;
        if (arrives && search->arrival_count < search->quest.arrivals)
            search->arrivals[search->arrival_count++] = step_of(search, offer);
        else if (!arrives && !is_too_far)
            take_step(search, offer);
    }
    Layer done = search->now;
    search->now = search->next;
    search->next = done;
}

static bool goes_on(const Search *search) {
    return search->now.count > 0 && search->arrival_count < search->quest.arrivals &&
           search->step_count < search->quest.effort;
}

int search_run(Search *search, const Trail *trail, Quest quest) {
    search->trail = trail;
    search->quest = quest;
    search->step_count = search->arrival_count = 0;
    start_layer(search, &search->now, 1);
    search->steps[search->step_count++] = (Step){trail->head, -1};
    search->now.sprawl[search->now.count++] = 0;
    memset(search->now.marks, 0, (size_t)search->words * sizeof(uint64_t));

    int last_tick = seeks_food(search) ? trail->lanes->board->cell_count : quest.ticks;
    for (int tick = 1; tick <= last_tick && goes_on(search); tick++) {
        advance(search, tick, last_tick - tick);
        if (search->arrival_count > 0)
            last_tick = MIN(last_tick, tick + quest.ticks);
    }
    return search->arrival_count;
}

int search_route(const Search *search, int arrival, Cell *cells) {
    Step last = search->arrivals[arrival];
    int count = 0;
    for (Step step = last; step.parent >= 0; step = search->steps[step.parent])
        count++;
    int i = count;
    for (Step step = last; step.parent >= 0; step = search->steps[step.parent])
        cells[--i] = step.cell;
    return count;
}
