#include "app/shell/grid_keys.h"

#include "base/memory.h"

static int row_start(ItemGrid grid, int item) {
    return item - (item - grid.first) % grid.across;
}

// The nearest focusable item to a column of the row that `item` is in, or NO_ITEM.
static int nearest_in_row(const Ui *ui, ItemGrid grid, int item, int column) {
    int start = row_start(grid, item), end = MIN(start + grid.across, grid.end), best = NO_ITEM;
    for (int i = start; i < end; i++)
        if (ui->items[i].focusable && (best == NO_ITEM || i <= start + column))
            best = i;
    return best;
}

int grid_neighbour(const Ui *ui, int focus, Direction direction, int pictures_across) {
    int count = ui->view.item_count, step = direction == DIR_LEFT || direction == DIR_UP ? -1 : 1;
    if (direction == DIR_LEFT || direction == DIR_RIGHT)
        return ui_focusable(ui, cycled(focus, step, count), step);

    ItemGrid grid = grid_of(&ui->view, focus, pictures_across);
    int start = row_start(grid, focus);
    int beyond = step < 0 ? start - 1 : MIN(start + grid.across, grid.end);
    int next = ui_focusable(ui, cycled(beyond, 0, count), step);
    return nearest_in_row(ui, grid_of(&ui->view, next, pictures_across), next, focus - start);
}
