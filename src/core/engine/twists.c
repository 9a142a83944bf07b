#include "engine/twists/twist.h"

#define DECLARE(constant, id, name) extern const Twist twist_##name;
TWIST_TABLE(DECLARE)

#define BY_ID(constant, id, name) [constant] = {#name, &twist_##name},
static const struct {
    const char *name;
    const Twist *twist;
} twists[TWIST_COUNT] = {TWIST_TABLE(BY_ID)};

#define IN_ORDER(constant, id, name) constant,
const TwistId twist_order[TWIST_COUNT] = {TWIST_TABLE(IN_ORDER)};

const Twist *twist_get(int id) {
    return twists[id].twist;
}

static TwistSet twists_with(Trait trait) {
    TwistSet set = 0;
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twist_get(id)->traits & trait)
            set |= TWIST_BIT(id);
    return set;
}

bool twists_any(TwistSet set, Trait trait) {
    return set && (set & twists_with(trait));
}

bool twists_all(TwistSet set, Trait trait) {
    return !(set & ~twists_with(trait));
}

TwistSet twists_refused_by(TwistSet set) {
    TwistSet refused = 0;
    for (int id = 0; id < TWIST_COUNT; id++) {
        if (twists_have(set, id))
            refused |= twist_get(id)->refuses;
        if (twist_get(id)->refuses & set)
            refused |= TWIST_BIT(id);
    }
    return refused;
}

const char *twist_name(int id) {
    return twists[id].name;
}

const char *twist_label(int id) {
    return tr(twist_get(id)->label);
}

const char *twist_help(int id) {
    return tr(twist_get(id)->help);
}
