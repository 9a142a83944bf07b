// The screens that the scene is swept on, in points.
#pragma once

#include "walk.h"

typedef struct {
    Platform platform;
    bool is_tight;
    Point page; // the window, or the browser's viewport
    // In a browser, what the page leaves the scene: with a few hints, with many or with the D-pad,
    // and beside or above a card. tests/web/fit.test.js holds the page to these.
    Point canvas, least, with_card;
} Device;

static const Device devices[] = {
    {.platform = ON_DESKTOP, .page = {768, 696}},
    {.platform = ON_DESKTOP, .page = {1366, 625}},
    {.platform = ON_DESKTOP, .is_tight = true, .page = {750, 342}},
    {.platform = ON_DESKTOP, .is_tight = true, .page = {320, 500}},
    {IN_BROWSER, false, {1280, 800}, {1280, 754}, {1280, 754}, {840, 754}},
    {IN_BROWSER, false, {1366, 625}, {1366, 579}, {1366, 579}, {920, 579}},
    {ON_PHONE, true, {320, 500}, {320, 376}, {320, 300}, {320, 140}},
    {ON_PHONE, false, {390, 750}, {390, 626}, {390, 516}, {390, 300}},
    {ON_PHONE, true, {750, 342}, {638, 342}, {550, 342}, {390, 342}},
    {ON_PHONE, false, {844, 390}, {732, 390}, {620, 390}, {436, 390}},
};

static inline bool device_shows(const Device *device, const Sample *sample) {
    return device->platform == sample->platform && (device->is_tight || sample->is_for_all_sizes);
}
