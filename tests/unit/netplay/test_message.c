// The bytes of the protocol, and room codes.
#include "unit.h"

#include "netplay/client.h"
#include "netplay/message.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Each file is all that one side sent in a match of version 1 of the protocol.
static Text read_sample(const char *path) {
    Text sample = {0};
    char block[4096];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        text_append(&sample, block, size);
    fclose(file);
    return sample;
}

static unsigned assert_writes_back(const char *path) {
    Text sample = read_sample(path), written = {0};
    Wire wire = wire_reading(sample.chars, sample.length);
    Message message;
    Rules rules;
    unsigned kinds = 0;
    while (message_read(&wire, &message, &rules)) {
        message_write(&written, message);
        kinds |= 1U << message.kind;
    }
    assert_int_equal(written.length, sample.length);
    assert_memory_equal(written.chars, sample.chars, sample.length);
    free(sample.chars);
    free(written.chars);
    return kinds;
}

TEST(every_kind_of_message_of_version_1_reads_and_writes_as_it_did) {
    unsigned kinds = assert_writes_back("fixtures/v2/room-client.bin") |
                     assert_writes_back("fixtures/v2/room-server.bin");
    assert_int_equal(kinds, (1U << MESSAGE_KIND_COUNT) - 1);
}

static void count_match(void *matches, const FinishedRound *round) {
    *(int *)matches += round->ends_match;
}

static Refusal hear(const Text *frame, int *matches) {
    RoomClient *client =
        room_client_create(&(RoomWish){.listener = {matches, .finished = count_match}}, 0);
    assert_true(room_client_take_dial(client));
    room_client_opened(client, 0);
    room_client_receive(client, frame->chars, frame->length, 0);
    const RoomSight *sight = room_client_sight(client);
    Refusal why = sight->connection == CONNECTION_ENDED ? sight->refusal : REFUSAL_NONE;
    room_client_destroy(client);
    return why;
}

TEST(a_client_follows_the_sample_match_and_notices_a_game_that_differs) {
    Text sample = read_sample("fixtures/v2/room-server.bin"), altered = {0};
    int matches = 0;
    assert_int_equal(hear(&sample, &matches), REFUSAL_NONE);
    assert_int_equal(matches, 1);

    Wire wire = wire_reading(sample.chars, sample.length);
    Message message;
    Rules rules;
    while (message_read(&wire, &message, &rules)) {
        if (message.kind == MESSAGE_ROUND)
            message.round.seed++;
        message_write(&altered, message);
    }
    assert_int_equal(hear(&altered, &matches), REFUSAL_OUT_OF_STEP);
    sample.length--;
    assert_int_equal(hear(&sample, &matches), REFUSAL_MALFORMED);
    free(sample.chars);
    free(altered.chars);
}

TEST(a_number_that_is_too_large_or_cut_short_breaks_the_wire) {
    static const char largest[] = "\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01";
    Wire wire = wire_reading(largest, 10);
    assert_true(wire_number(&wire, 0, UINT64_MAX) == UINT64_MAX && !wire.is_broken);
    const char *const wrong[] = {"\xff\xff\xff\xff\xff\xff\xff\xff\xff\x02", "\x80",
                                 "\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x01"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        wire = wire_reading(wrong[i], strlen(wrong[i]));
        assert_true(wire_number(&wire, 0, UINT64_MAX) == 0 && wire.is_broken);
    }
}

TEST(a_code_reads_however_it_was_typed) {
    char code[ROOM_CODE_SIZE];
    const char *const typed[] = {"CF7H-K2MX", "cf7hk2mx", " cf7h k2mx\r\n", "CF7H\xe2\x80\x93K2MX"};
    for (int i = 0; i < COUNT_OF(typed); i++) {
        assert_true(room_code_read(code, typed[i]));
        assert_string_equal(code, "CF7H-K2MX");
    }
    const char *const wrong[] = {"", "CF7H-K2M", "CF7H-K2MXX", "CF7H-K2M0", "CF7H-K2MX\xff", "new"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_false(room_code_read(code, wrong[i]));
    room_code_make(code, UINT64_C(25600000000) - 1);
    assert_string_equal(code, "9999-9999");
}

TEST(every_refusal_has_words_that_fit_a_close_frame) {
    for (Refusal refusal = REFUSAL_NONE + 1; refusal < REFUSAL_COUNT; refusal++)
        assert_in_range(strlen(refusal_text(refusal)), 10, 123);
}

RUN_TESTS(CASE(every_kind_of_message_of_version_1_reads_and_writes_as_it_did),
          CASE(a_client_follows_the_sample_match_and_notices_a_game_that_differs),
          CASE(a_number_that_is_too_large_or_cut_short_breaks_the_wire),
          CASE(a_code_reads_however_it_was_typed),
          CASE(every_refusal_has_words_that_fit_a_close_frame))
