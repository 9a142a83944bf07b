// The ways to steer, for every screen on which a person does.
#pragma once

#include "app/shell/shell.h"

// Whom an input steers among `people`, and where, by the player's keys and settings.
Steering steering_read(App *app, const Input *input, int people);

// Where that sends a snake whose `course` is its last queued turn, or else its heading.
static inline Direction steering_from(Steering steering, Direction course) {
    return steering.is_relative ? (Direction)((course + steering.direction) % DIR_NONE)
                                : steering.direction;
}

// Whether the first player turns left and right, in place of choosing a way on the board.
bool steering_is_relative(App *app);

// Has a touch screen show its D-pad or its two halves, if the player has chosen one.
void steering_offer(App *app, Ui *ui);

// What to do to start the game, or to see more cards first.
const char *steering_prompt(App *app, bool has_more);

// Declares the setting that suits the device.
void steering_setting(App *app, Ui *ui);

// What the first player steers with, in a word.
const char *steering_name(App *app);

// How to steer by touch, in a sentence.
const char *touch_help(App *app);
