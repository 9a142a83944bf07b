// Copying, resetting and hashing a whole game.
#include "steering.h"
#include "twist_sets.h"

#include "engine/hash.h"
#include "engine/items.h"
#include "engine/snapshot.h"

// Supplied by the address sanitizer, under which the tests are built.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));

static int allocations;

static void count_allocation(const volatile void *memory, size_t size) {
    (void)memory, (void)size;
    allocations++;
}

static void ignore_free(const volatile void *memory) {
    (void)memory;
}

// Steps both games alike, and checks that they stay the same.
static void play_both(Game *game, Game *twin, int ticks, uint32_t *seed) {
    for (; ticks > 0 && game->status == STATUS_PLAYING; ticks--) {
        Direction turns[MAX_SNAKES];
        steer_all(game, seed, turns);
        game_step(game, turns);
        game_step(twin, turns);
    }
    assert_int_equal(game_full_hash(game), game_full_hash(twin));
}

TEST(a_copy_and_a_reset_play_on_as_the_original_does_and_allocate_nothing) {
    assert_true(__sanitizer_install_malloc_and_free_hooks(count_allocation, ignore_free));
    TwistSet twists;
    for (uint32_t n = 0; twist_set_at(n, &twists); n++) {
        uint32_t seed = n;
        Rules rules;
        // Copying knows nothing of how twists combine, so a share of the sets is enough.
        if (n % 5 != 0 || !rules_with(&rules, twists, n % 2, &seed))
            continue;
        allocations = 0;
        Game *game = game_create(&rules, n), *twin = game_clone(game),
             *other = game_create(&rules, n + 1), *fresh = game_create(&rules, 7);
        assert_true(allocations > 0);

        allocations = 0;
        play_both(game, twin, 25, &seed);
        game_copy(other, game);
        play_both(game, other, 50, &seed);
        game_reset(game, 7);
        play_both(game, fresh, 50, &seed);
        assert_int_equal(allocations, 0);
        game_destroy(game);
        game_destroy(twin);
        game_destroy(other);
        game_destroy(fresh);
    }
}

TEST(a_snapshot_brings_back_a_game_that_plays_on_the_same) {
    TwistSet twists;
    for (uint32_t n = 0; twist_set_at(n, &twists); n++) {
        uint32_t seed = n;
        Rules rules;
        if (n % 5 != 1 || !rules_with(&rules, twists, n % 2, &seed))
            continue;
        Game *game = game_create(&rules, n), *later = game_clone(game);
        play_both(game, later, 25, &seed);
        Game *then = game_clone(game);
        Snapshot *snapshot = snapshot_take(game);
        play_both(game, later, 25, &seed);
        snapshot_restore(snapshot, game);
        assert_int_equal(game_full_hash(game), game_full_hash(then));
        play_both(game, then, 25, &seed);
        free(snapshot);
        game_destroy(game);
        game_destroy(later);
        game_destroy(then);
    }
}

// Each is something that the released hash misses.
static bool disturb(Game *game, int how) {
    // clang-format off
    switch (how) {
    case 0: game->eaten++; break;
    case 1: game->last_meal_tick++; break;
    case 2: game->meals_missing ^= UINT64_C(1) << 40; break;
    case 3: game->items[0].portal = true; break;
    case 4: game->items[0].worth++; break;
    case 5: game->items[0].ticks_given++; break;
    case 6: game->twist_words[0]++; break;
    case 7: snake_link(&game->snakes[0], 1)->sides[0] ^= 1; break;
    case 8: board_set_snake(&game->board, 0, 0); break;
    case 9: game->time_ms++; break;
    case 10: game->board.tiles[0].sides = 1; break;
    case 11: game->meals[0].task++; break;
    case 12: snake_link(&game->snakes[0], 1)->form = FORM_HOLE; break;
    default: return false;
    }
    // clang-format on
    return true;
}

TEST(the_full_hash_sees_what_the_released_one_misses) {
    Game *game = new_game((Rules){.twists = TWIST_BIT(TWIST_STATUES)}, 1), *copy = game_clone(game);
    for (int how = 0; disturb(copy, how); how++) {
        assert_int_equal(game_hash(copy), game_hash(game));
        assert_int_not_equal(game_full_hash(copy), game_full_hash(game));
        game_copy(copy, game);
    }
    game_destroy(copy);
    game_destroy(game);
}

TEST(a_version_2_result_hashes_the_private_state_of_twists) {
    Game *game = new_game((Rules){.twists = TWIST_BIT(TWIST_HUNGER)}, 1);
    uint64_t hash = game_hash(game);
    game->twist_words[0]++;
    assert_int_not_equal(game_hash(game), hash);
    game_destroy(game);
}

TEST(there_is_room_for_an_item_on_every_cell) {
    Game *game = new_game((Rules){0}, 1);
    for (Cell cell = 0; cell < game->board.cell_count; cell++)
        if (tile_is_free(game->board.tiles[cell]))
            items_add(game, PIECE_POISON, cell, 0);
    assert_int_equal(game->item_count, 20 * 16 - 3);
    game_destroy(game);
}

RUN_TESTS(CASE(a_copy_and_a_reset_play_on_as_the_original_does_and_allocate_nothing),
          CASE(a_snapshot_brings_back_a_game_that_plays_on_the_same),
          CASE(the_full_hash_sees_what_the_released_one_misses),
          CASE(a_version_2_result_hashes_the_private_state_of_twists),
          CASE(there_is_room_for_an_item_on_every_cell))
