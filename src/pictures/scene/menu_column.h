// A view's items, as a column that scrolls when it must.
#pragma once

#include "app/table_plan.h"
#include "scene/type.h"

typedef struct {
    float row;    // a control's height with the gap under it, in points
    bool centred; // buttons are centred words, as on a card
    bool quiet;   // only the button with the focus has a shape
} MenuStyle;

float menu_height(const Canvas *canvas, float width, MenuStyle style);
void draw_menu(Canvas *canvas, Box box, MenuStyle style);

// The help of the item with the focus, or "".
const char *menu_help(const View *view);

// The height that any item's help needs, so that the menu stays put as the focus moves.
float menu_help_height(const Canvas *canvas, float width, Type type);

TablePlan table_columns(const Canvas *canvas, int first_item, float width);
float table_row_height(const Canvas *canvas, const ViewItem *item, const TablePlan *plan);
void draw_table_row(Canvas *canvas, const ViewItem *item, const TablePlan *plan, Box box,
                    Rgb colour);
void draw_chart(Canvas *canvas, const ViewItem *item, Box box);
