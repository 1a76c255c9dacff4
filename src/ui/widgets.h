/* Widgets for screens and HUDs. Nothing here allocates. */
#ifndef TROLLEY_UI_WIDGETS_H
#define TROLLEY_UI_WIDGETS_H

#include "base/canvas.h"
#include "base/text.h"

constexpr int MAX_HINTS = 9;

/* Key hints, each a key and the description of its action. Those that do not fit in the row are
 * dropped from the end. Descriptions are borrowed. */
typedef struct {
    struct {
        char keys[32];
        const char *description;
    } items[MAX_HINTS];
    int count;
} Hints;

void hints_add(Hints *hints, const char *keys, const char *description);
void hints_draw(const Canvas *row, const Hints *hints);

/* Draws a meter for a fraction from 0 to 1; any fraction above 0 fills at least one cell. Returns
 * the column after the meter. */
int widget_draw_meter(const Canvas *canvas, int x, int y, int cell_count, double fraction,
                      Color color);
/* Draws text in a one-row canvas, scrolling it back and forth if it is too long. */
void widget_draw_marquee(const Canvas *row, const char *text, CellStyle style, int elapsed_ms);
/* Draws name at column 0, and value as a marquee from column value_x. */
void widget_draw_field(const Canvas *row, int value_x, const char *name, const char *value,
                       Color color, int elapsed_ms);
/* Wraps text at spaces; the last row scrolls if the text does not fit. Returns the number of rows
 * used. */
int widget_draw_paragraph(const Canvas *canvas, const char *text, CellStyle style, int elapsed_ms);
int widget_count_paragraph_rows(const char *text, int width);
/* Draws a centered box with a border, and returns its interior. */
Canvas widget_draw_dialog(const Canvas *canvas, int width, int height, const char *title,
                          Color color);

typedef struct {
    Label label;
    /* Right-aligned. */
    char note[64];
    Color note_color;
    /* If not nullptr, replaces note when label would otherwise be truncated. */
    const char *short_note;
    bool dimmed;
} ListRow;

typedef ListRow (*ListRowGetter)(const void *context, int index);

/* Draws a list that scrolls to keep the row at cursor visible, and highlights that row. */
void widget_draw_list(const Canvas *canvas, ListRowGetter get_row, const void *context,
                      int row_count, int cursor, int elapsed_ms);
ListRow make_list_row(const char *label, const char *note, Color note_color);

#endif
