// The items of a menu that stand in rows: pictures, and the days of a calendar.
#pragma once

#include "scene/type.h"

// How many pictures fit side by side.
int pictures_across(const Canvas *canvas, float width);

// The first item of the row that an item is in. That one stands for the row below.
int grid_row_of(const Canvas *canvas, int item, float width);

float grid_row_height(const Canvas *canvas, int first, float width);
void draw_grid_row(Canvas *canvas, int first, Box row, Box sight);
