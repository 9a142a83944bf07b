// Where an arrow key takes the focus in a grid of items.
#pragma once

#include "app/shell/ui.h"

// Left and right go on into the next row. Up and down keep to the column, also from one grid to
// the next.
int grid_neighbour(const Ui *ui, int focus, Direction direction, int pictures_across);
