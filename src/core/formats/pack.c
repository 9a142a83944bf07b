// LZ77, written in symbols of six bits. A letter or digit stands for itself, BYTE
// and two symbols for any byte, and COPY and three for a distance and a length.
#include "formats/pack.h"

#include "base/memory.h"
#include "engine/hash.h"

#include <stdlib.h>
#include <string.h>

static const char symbols[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
enum { BYTE = 62, COPY = 63, WINDOW = 64 * 64, SHORTEST = 2, LONGEST = SHORTEST + 63 };
enum { CHECK_SYMBOLS = 4, SEARCH_DEPTH = 512 };

// Every text is packed as if it came after this one. It is part of the formats
// that use pack(), so it can never change.
static const char primer[] =
    "version: 1\nname: \nauthor: \ngoal: 10\nwrap: yes\nwarp: A 2x2 random\n\n"
    "########################................................\n#.>.<.^.v.#\n"
    "snake replay: 1\nrules: 1\nmode: classic\nsize: 20x16\nspeed: 125\nfoods: 1\ntwist: none\n"
    "seed: \ndaily: 20\nplayer: program\nseats: \nwins: 0 0\nlevel:\nplayer: human\nturns:\n"
    "status: dead\nticks: \nwinner: \ncause: self\nscore: \ncause: wall\nscore: \nlength: "
    "\nhash: \ncheck: \nend\n";
enum { PRIMER_SIZE = sizeof primer - 1 };

// -1 for a character that is no symbol.
static int value_of(char symbol) {
    const char *found = symbol ? strchr(symbols, symbol) : NULL;
    return found ? (int)(found - symbols) : -1;
}

static void add_symbols(Text *out, size_t value, int count) {
    while (count-- > 0)
        text_append(out, &symbols[value >> 6 * count & 63], 1);
}

// Letters and digits only: a link that ends in punctuation loses it in a chat.
static void add_check(Text *out, const char *text) {
    uint64_t hash = hash_text(text);
    for (int i = 0; i < CHECK_SYMBOLS; i++, hash /= BYTE)
        add_symbols(out, (size_t)(hash % BYTE), 1);
}

// Chains the places in the window that begin with the same two bytes. 0 ends a chain.
typedef struct {
    size_t latest[WINDOW], before[WINDOW];
} Chains;

static size_t *chain_of(Chains *chains, const char *at) {
    return &chains->latest[((unsigned char)at[0] * 67 + (unsigned char)at[1]) % WINDOW];
}

static size_t longest_repeat(Chains *chains, const char *text, size_t at, size_t *distance) {
    size_t best = 0, from = *chain_of(chains, text + at);
    for (int i = 0; i < SEARCH_DEPTH && from > 0 && at - from <= WINDOW; i++) {
        size_t length = 0;
        while (length < LONGEST && text[from + length] == text[at + length])
            length++;
        if (length > best) {
            best = length;
            *distance = at - from;
        }
        from = chains->before[from % WINDOW];
    }
    return best;
}

bool is_pack_symbol(char c) {
    return value_of(c) >= 0;
}

static bool is_plain(char c) {
    int value = value_of(c);
    return value >= 0 && value < BYTE;
}

// Writes one token, and returns how many bytes it stands for.
static size_t add_token(Text *out, Chains *chains, const char *text, size_t at) {
    size_t distance = 0, length = longest_repeat(chains, text, at, &distance), spelt_out = 0;
    for (size_t i = 0; i < length; i++)
        spelt_out += is_plain(text[at + i]) ? 1 : 3;
    if (spelt_out > 4) {
        add_symbols(out, COPY << 18 | (distance - 1) << 6 | (length - SHORTEST), 4);
        return length;
    }
    if (is_plain(text[at]))
        text_append(out, text + at, 1);
    else
        add_symbols(out, BYTE << 12 | (unsigned char)text[at], 3);
    return 1;
}

void pack(Text *out, const char *text) {
    Text all = {0};
    text_add(&all, "%s%s", primer, text);
    Chains *chains = allocate(1, sizeof *chains);
    for (size_t at = 0, next = PRIMER_SIZE; at < all.length; at++) {
        if (at == next)
            next += add_token(out, chains, all.chars, at);
        size_t *chain = chain_of(chains, all.chars + at);
        chains->before[at % WINDOW] = *chain;
        *chain = at;
    }
    add_check(out, text);
    free(chains);
    free(all.chars);
}

// Reads a number of `count` symbols, or -1.
static int32_t take_symbols(const char **packed, int count) {
    int32_t number = 0;
    for (; count > 0; count--) {
        int value = value_of(**packed);
        if (value < 0)
            return -1;
        number = number << 6 | value;
        (*packed)++;
    }
    return number;
}

static bool take_token(Text *all, const char **packed) {
    int32_t kind = take_symbols(packed, 1);
    if (kind == COPY) {
        int32_t copy = take_symbols(packed, 3);
        if (copy < 0 || (size_t)copy / 64 >= all->length)
            return false;
        for (int i = 0; i < copy % 64 + SHORTEST; i++) {
            char byte = all->chars[all->length - 1 - (size_t)copy / 64];
            text_append(all, &byte, 1);
        }
        return true;
    }
    int32_t byte = kind == BYTE ? take_symbols(packed, 2) : kind < 0 ? -1 : symbols[kind];
    text_append(all, &(char){(char)byte}, 1);
    return byte > 0 && byte <= UINT8_MAX;
}

char *unpack(const char *packed, size_t limit) {
    Text bare = {0}, all = {0}, check = {0};
    for (; *packed; packed++)
        if (!strchr(" \t\r\n", *packed))
            text_append(&bare, packed, 1);
    text_add(&all, "%s", primer);

    const char *rest = bare.chars;
    bool sound = bare.length >= CHECK_SYMBOLS;
    while (sound && rest < bare.chars + bare.length - CHECK_SYMBOLS)
        sound = take_token(&all, &rest) && all.length - PRIMER_SIZE <= limit;
    add_check(&check, all.chars + PRIMER_SIZE);
    sound = sound && strcmp(rest, check.chars) == 0;

    char *text = sound ? text_copy(all.chars + PRIMER_SIZE) : NULL;
    free(bare.chars);
    free(all.chars);
    free(check.chars);
    return text;
}
