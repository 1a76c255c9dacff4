#include "view/sweep/receipt.h"

constexpr Color PAPER_COLOR = 255;

/* Sentinel values of ReceiptLine.text, which draw_line replaces with graphics. */
static const char SEPARATOR_LINE[] = "-";
static const char BARCODE_LINE[] = "|";

static void add_line(Receipt *receipt, const char *text, const char *amount, bool bold)
{
    ReceiptLine *line = &receipt->lines[receipt->line_count++];
    text_copy(line->text, sizeof line->text, text);
    text_copy(line->amount, sizeof line->amount, amount);
    line->bold = bold;
}

static void add_item_line(Receipt *receipt, int count, const char *name, int unit_cents)
{
    if (count > 0)
        add_line(receipt, format_label("%d %s", count, name).text,
                 format_cents((int64_t)count * unit_cents).text, false);
}

void receipt_build(Receipt *receipt, const SweepRules *rules, const StoreDef *store,
                   const DamageLog *damage)
{
    const int64_t tax_cents = damage_get_tax_cents(damage, rules);
    receipt->line_count = 0;
    add_line(receipt, store->name, "", true);
    add_line(receipt, "You broke it, you bought it", "", false);
    add_line(receipt, SEPARATOR_LINE, "", false);
    add_item_line(receipt, damage->toppled_shelf_count,
                  damage->toppled_shelf_count == 1 ? "Shelf" : "Shelves", rules->shelf_cents);
    for (int product = 0; product < rules->product_count; product++)
        add_item_line(receipt, damage->broken_counts[product], rules->products[product].name,
                      rules->products[product].price_cents);
    add_item_line(receipt, damage->dealt_bump_count, "Emotional damage", rules->bump_cents);
    if (damage->max_combo == 0)
        add_line(receipt, "Nothing. Are you unwell?", "", false);
    add_line(receipt, SEPARATOR_LINE, "", false);
    add_line(receipt, "Damage", format_cents(damage->damage_cents).text, false);
    add_line(receipt, "Combo surcharge", format_cents(damage->surcharge_cents).text, false);
    add_line(receipt, format_label("Chaos tax %g%%", rules->tax_percent).text,
             format_cents(tax_cents).text, false);
    add_line(receipt, "TOTAL", format_cents(damage_get_subtotal_cents(damage) + tax_cents).text,
             true);
    add_line(receipt, "You saved", format_cents(0).text, false);
    add_line(receipt, BARCODE_LINE, "", false);
    add_line(receipt, damage->max_combo == 0 ? "Please call again" : "Please shop elsewhere", "",
             false);
}

static void draw_line(const Canvas *row, const ReceiptLine *line)
{
    static const uint32_t BARCODE_GLYPHS[] = U"█│║ █║│█ │║█│ ║██│";
    const CellStyle style = {.fg = line->bold ? BLACK : CHARCOAL,
                             .bg = PAPER_COLOR,
                             .flags = line->bold ? STYLE_BOLD : 0};
    const Canvas text_area =
        canvas_get_region(row, (Rect){.x = 1, .y = 0, .width = row->width - 2, .height = 1});
    if (text_equals(line->text, SEPARATOR_LINE)) {
        canvas_fill(&text_area, (Rect){.x = 0, .y = 0, .width = text_area.width, .height = 1}, '-',
                    style);
    } else if (text_equals(line->text, BARCODE_LINE)) {
        for (int x = 2; x < text_area.width - 2; x++)
            canvas_put(&text_area, x, 0, BARCODE_GLYPHS[x % (COUNT_OF(BARCODE_GLYPHS) - 1)], style);
    } else if (*line->amount) {
        canvas_draw_text(&text_area, 0, 0, line->text, style);
        canvas_draw_text_right(&text_area, text_area.width, 0,
                               format_label(" %s", line->amount).text, style);
    } else {
        canvas_draw_text_centered(&text_area, 0, line->text, style);
    }
}

void receipt_draw(const Canvas *pane, const Receipt *receipt, int printed_line_count)
{
    const Canvas paper = canvas_get_region(
        pane, (Rect){.x = 1, .y = 0, .width = pane->width - 2, .height = pane->height - 1});
    const int top = paper.height - printed_line_count;
    const bool plain_display = display_is_plain(pane->display);
    for (int x = 0; x < paper.width; x++)
        canvas_put(&paper, x, top - 1, plain_display ? U"/\\"[x % 2] : U"▄▂"[x % 2],
                   make_plain_style(PAPER_COLOR));
    for (int i = max_int(-top, 0); i < printed_line_count; i++) {
        const Canvas row = canvas_get_row(&paper, top + i);
        canvas_fill(&row, (Rect){.x = 0, .y = 0, .width = row.width, .height = 1}, ' ',
                    make_style(BLACK, PAPER_COLOR));
        draw_line(&row, &receipt->lines[i]);
        for (int x = 0; x < pane->width && pane->display.color_depth == COLOR_DEPTH_NONE;
             x += pane->width - 1)
            canvas_put(pane, x, top + i, '|', make_plain_style(PAPER_COLOR));
    }
    canvas_fill(pane, (Rect){.x = 0, .y = paper.height, .width = pane->width, .height = 1}, U'═',
                make_style(BLACK, SLATE));
}
