#include "scratch.h"
#include "unit.h"

#include "host/seat_folder.h"
#include "os/local_network.h"

#include <stdlib.h>

#define LINK "https://snake.example.org/#room=CF7H-K2MX"

TEST(only_the_seat_of_a_copy_that_has_gone_is_taken_and_only_once) {
    char *sample = text_copy(get_file("fixtures/v2/seat.txt"));
    enter_scratch();
    assert_true(seat_file_keep(LINK, "ours 0", &(Error){0}));
    assert_null(seat_file_take(LINK));

    // No process has so high a number.
    put_file(".local/share/snake/seats/2000000000", sample);
    assert_null(seat_file_take("https://snake.example.org/#room=CCCC-CCCC"));
    char *token = seat_file_take(LINK);
    assert_string_equal(token, "1badc0de5eed 2");
    assert_null(seat_file_take(LINK));
    free(token);
    free(sample);
}

TEST(a_hosted_link_names_the_home_network_before_any_other) {
    int ranks[] = {local_network_rank("lo", 0x7f000001), local_network_rank("docker0", 0xac110001),
                   local_network_rank("eth0", 0xcb007101), local_network_rank("eth0", 0xac100105),
                   local_network_rank("wlan0", 0xc0a80105)};
    for (int i = 1; i < COUNT_OF(ranks); i++)
        assert_true(ranks[i - 1] < ranks[i]);
}

RUN_TESTS(CASE(only_the_seat_of_a_copy_that_has_gone_is_taken_and_only_once),
          CASE(a_hosted_link_names_the_home_network_before_any_other))
