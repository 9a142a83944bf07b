// The safety rule alone, with no search to hide a flaw in it.
#include "players/pilot/trail.h"
#include "unit.h"

static int safe_exits(const Trail *trail, Cell exits[2]) {
    int count = 0;
    for (int move = 0; move < move_count(DRIVE_IN_LANE); move++) {
        Cell to = move_target(trail, DRIVE_IN_LANE, trail->head, move);
        if (to != CELL_NONE &&
            move_is_open((Moment){trail, 0, NULL}, DRIVE_IN_LANE, trail->head, move, to))
            exits[count++] = to;
    }
    return count;
}

static bool are_neighbours(const Lanes *lanes, Cell a, Cell b) {
    return lanes_distance(lanes, a, b) == 1;
}

// Tries every way of growing a body by safe exits, and counts them.
static int count_cycles(Trail *trail, Sense sense, Cell *body, int length) {
    const Lanes *lanes = trail->lanes;
    trail_lay(trail, sense, body, length);
    assert_int_equal(trail->strays, 0);
    Cell exits[2];
    int count = safe_exits(trail, exits), cycles = 0;
    if (count == 0) {
        assert_int_equal(length, lanes->board->cell_count / 2 * 2);
        assert_true(are_neighbours(lanes, body[0], body[length - 1]));
        return 1;
    }
    for (int i = 0; i < count; i++) {
        assert_true(are_neighbours(lanes, body[length - 1], exits[i]));
        body[length] = exits[i];
        cycles += count_cycles(trail, sense, body, length + 1);
    }
    return cycles;
}

TEST(safe_exits_only_ever_end_in_a_full_cycle) {
    // There is one cycle for each spanning tree of a grid of 2 or 3 by 2 or 3 blocks.
    static const int trees[2][2] = {{4, 15}, {15, 192}};
    for (int size = 0; size < 16; size++) {
        int width = 4 + size % 4, height = 4 + size / 4;
        Game *game = new_game((Rules){.width = width, .height = height}, 1);
        Lanes lanes;
        Trail trail;
        lanes_init(&lanes, &game->board);
        trail_init(&trail, &lanes);
        for (Cell first = 0; first < width * height; first++) {
            bool has_twin = width * height % 2 == 1;
            // A cycle may use the spare cell or its twin, unless it starts on one.
            bool starts_on_twin = lanes.at[first].place == lanes.at[width * height - 1].place;
            int expected = trees[width / 6][height / 6] * (has_twin && !starts_on_twin ? 2 : 1);
            Cell body[7 * 7] = {first};
            for (Sense sense = 0; sense < SENSE_COUNT; sense++)
                assert_int_equal(count_cycles(&trail, sense, body, 1), expected);
        }
        trail_release(&trail);
        lanes_release(&lanes);
        game_destroy(game);
    }
}

TEST(cells_behind_a_move_against_the_lanes_are_strays) {
    Game *game = new_game((Rules){.width = 6, .height = 6}, 1);
    Lanes lanes;
    Trail trail;
    lanes_init(&lanes, &game->board);
    trail_init(&trail, &lanes);
    // Right along row 2, a step down, and on to the right along row 3.
    static const Cell body[] = {12, 13, 19, 20, 21};
    trail_lay(&trail, CLOCKWISE, body, COUNT_OF(body));
    assert_int_equal(trail.strays, 4);
    trail_fit(&trail, body, COUNT_OF(body));
    assert_int_equal(trail.sense, ANTICLOCKWISE);
    assert_int_equal(trail.strays, 2);
    trail_release(&trail);
    lanes_release(&lanes);
    game_destroy(game);
}

RUN_TESTS(CASE(safe_exits_only_ever_end_in_a_full_cycle),
          CASE(cells_behind_a_move_against_the_lanes_are_strays))
