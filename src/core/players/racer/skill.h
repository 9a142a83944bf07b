// What sets the strengths apart.
#pragma once

#include "engine/rules.h"

typedef struct {
    int foresight; // the most ticks for which it makes sure that it could stay alive
    int wariness;  // for how many ticks it expects the other heads to get in its way
    int guesses;   // at what a meal will bring, all of which it must survive; 0 not to ask
    int notices;   // how many ticks after a meal it sets off for the next
    int dawdles;   // in 100 ticks: it carries straight on past its turning
    int shyness;   // it keeps this many steps from other heads, which gives a person time to react
    bool is_careful; // it allows for bad luck after a meal
    bool concedes;   // it leaves food that another snake will get first
    bool strikes;    // at a shorter head, where the longer one wins
    bool cuts_off;   // it shuts other snakes in when it can
} Skill;

const Skill *skill_of(Seat seat);
