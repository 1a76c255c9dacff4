/* The frame around every menu screen: a heading, key hints and, in a large window, a backdrop.
 * Returned canvases are regions of the canvas passed in. */
#ifndef TROLLEY_UI_MENU_FRAME_H
#define TROLLEY_UI_MENU_FRAME_H

#include "assets/sprite.h"
#include "ui/widgets.h"

typedef struct {
    const char *heading;
    /* Right-aligned in the heading row. */
    const char *status_text;
    /* A message above the key hints, or "". */
    const char *notice;
    Color notice_color;
    int notice_ms;
    const Hints *hints;
} MenuFrame;

/* Returns the region that remains for the screen's content. */
Canvas menu_frame_draw(const Canvas *canvas, const AssetStore *assets, const MenuFrame *frame);

typedef struct {
    Canvas list, detail;
} MenuPanes;

/* Splits body into a list pane and a detail pane. Draws emblem at the bottom of the list pane if it
 * fits below list_row_count rows. */
MenuPanes menu_frame_split(const Canvas *body, const Sprite *emblem, int list_row_count);
/* Draws sprite at the top of pane, cropped to leave at least reserved_row_count rows free. Returns
 * the region below it. */
Canvas menu_frame_draw_sprite(const Canvas *pane, const Sprite *sprite, int reserved_row_count);

#endif
