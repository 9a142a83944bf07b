#include "unit.h"

#include "server/rate.h"
#include "server/sockets.h"

#include <stdio.h>

static Rate rate;

static int take(const char *client, int64_t now) {
    struct in6_addr address;
    assert_true(address_parse(&address, client));
    return rate_take(&rate, address, now);
}

TEST(a_client_waits_out_its_minute) {
    rate_init(&rate, 2);
    assert_int_equal(take("192.0.2.1", 100), 0);
    assert_int_equal(take("192.0.2.1", 110), 0);
    assert_int_equal(take("192.0.2.1", 120), 40);
    assert_int_equal(take("192.0.2.2", 120), 0);
    assert_int_equal(take("::ffff:192.0.2.1", 159), 1);
    assert_int_equal(take("192.0.2.1", 160), 0);
    rate_release(&rate);
}

TEST(an_ipv6_network_is_one_client) {
    rate_init(&rate, 1);
    assert_int_equal(take("2001:db8:0:1::1", 0), 0);
    assert_int_equal(take("2001:db8:0:1:ffff::2", 0), 60);
    assert_int_equal(take("2001:db8:0:2::1", 0), 0);
    assert_int_equal(take("::1", 0), 0);
    assert_int_equal(take("::1", 0), 60);
    rate_release(&rate);
}

TEST(one_client_too_many_forgets_the_oldest) {
    rate_init(&rate, 1);
    assert_int_equal(take("192.0.2.1", 0), 0);
    for (int i = 1; i < MAX_RATED_CLIENTS; i++) {
        char client[ADDRESS_TEXT_SIZE];
        snprintf(client, sizeof client, "2001:db8:%x::", i);
        assert_int_equal(take(client, 1), 0);
    }
    assert_int_equal(take("192.0.2.1", 2), 58);
    assert_int_equal(take("192.0.2.2", 2), 0);
    assert_int_equal(take("2001:db8:1::", 2), 59);
    assert_int_equal(take("192.0.2.1", 2), 0);
    rate_release(&rate);
}

TEST(a_forwarded_address_may_have_a_port_or_brackets) {
    const char *const cases[][2] = {{"192.0.2.1:4711", "192.0.2.1"},
                                    {"192.0.2.9, 192.0.2.1 ", "192.0.2.1"},
                                    {"[2001:db8::1]", "2001:db8::1"},
                                    {"x,[2001:db8::1]:4711", "2001:db8::1"},
                                    {"2001:db8::1:80", "2001:db8::1:80"},
                                    {"::ffff:192.0.2.1:4711", "192.0.2.1"},
                                    {"fe80::1%eth0", "fe80::1"},
                                    {"192.0.2.1, unknown", "::"},
                                    {"", "::"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct in6_addr address = {0};
        char text[ADDRESS_TEXT_SIZE];
        address_parse_forwarded(&address, cases[i][0]);
        address_format(text, address);
        assert_string_equal(text, cases[i][1]);
    }
}

RUN_TESTS(CASE(a_forwarded_address_may_have_a_port_or_brackets),
          CASE(a_client_waits_out_its_minute), CASE(an_ipv6_network_is_one_client),
          CASE(one_client_too_many_forgets_the_oldest))
