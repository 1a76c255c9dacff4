#include "ui/menu_frame.h"

constexpr int STANDARD_WIDTH = 80;
constexpr int STANDARD_HEIGHT = 24;
constexpr int LARGE_WIDTH = 96;
constexpr int LARGE_HEIGHT = 30;

/* Tiles canvas with dimmed shop front sprites. */
static void draw_backdrop(const Canvas *canvas, const AssetStore *assets)
{
    static const char *const SPRITE_NAMES[] = {"shop.bargain",  "shop.food",   "shop.midnight",
                                               "shop.everyday", "shop.garden", "shop.friday"};
    const Sprite *first_tile = assets_get_variant(assets, SPRITE_NAMES[0], 0);
    const int pitch = first_tile->width + 1;
    for (int row = 0; row * first_tile->height < canvas->height; row++) {
        for (int column = 0; column * pitch < canvas->width + pitch; column++) {
            const char *sprite_name = SPRITE_NAMES[(column + 2 * row) % COUNT_OF(SPRITE_NAMES)];
            sprite_draw(canvas, assets_get_variant(assets, sprite_name, column / 2 + row),
                        column * pitch - row % 2 * pitch / 2, row * first_tile->height);
        }
    }
    canvas_scale_brightness(canvas, 40);
}

static Canvas draw_panel(const Canvas *canvas, const AssetStore *assets)
{
    canvas_clear(canvas, NIGHT);
    if (canvas->width < LARGE_WIDTH + 8 || canvas->height < LARGE_HEIGHT + 4)
        return canvas_get_centered_region(canvas, LARGE_WIDTH + 8, LARGE_HEIGHT + 4);
    if (!canvas->display.lean && canvas->display.color_depth >= COLOR_DEPTH_256)
        draw_backdrop(canvas, assets);
    return widget_draw_dialog(canvas, LARGE_WIDTH, LARGE_HEIGHT, "", PINK);
}

Canvas menu_frame_draw(const Canvas *canvas, const AssetStore *assets, const MenuFrame *frame)
{
    const Canvas panel = draw_panel(canvas, assets);
    const Canvas top = canvas_get_row(&panel, 0);
    const Canvas bottom = canvas_get_row(&panel, panel.height - 1);
    canvas_clear(&top, CHARCOAL);
    canvas_clear(&bottom, CHARCOAL);
    canvas_draw_text(&top, 0, 0, format_label(" %s ", frame->heading).text, make_badge_style(CYAN));
    canvas_draw_text_right(&top, top.width - 1, 0, frame->status_text, make_bold_style(GOLD));

    const Canvas hint_row =
        canvas_get_region(&bottom, (Rect){.x = 1, .y = 0, .width = bottom.width - 1, .height = 1});
    hints_draw(&hint_row, frame->hints);
    const Canvas notice = canvas_get_region(
        &panel, (Rect){.x = 1, .y = panel.height - 2, .width = panel.width - 2, .height = 1});
    widget_draw_marquee(&notice, frame->notice, make_bold_style(frame->notice_color),
                        frame->notice_ms);

    const int margin = panel.height >= STANDARD_HEIGHT ? 2 : 1;
    return canvas_get_region(
        &panel,
        (Rect){.x = 1, .y = margin, .width = panel.width - 2, .height = panel.height - 2 - margin});
}

MenuPanes menu_frame_split(const Canvas *body, const Sprite *emblem, int list_row_count)
{
    const int list_width = body->width >= STANDARD_WIDTH - 2 ? body->width * 2 / 5 : 24;
    const Canvas left = canvas_get_region(
        body, (Rect){.x = 0, .y = 0, .width = list_width, .height = body->height});
    const int emblem_y = body->height - emblem->height;
    if (emblem_y >= list_row_count)
        sprite_draw_centered(&left, emblem, emblem_y);
    return (MenuPanes){
        .list = left,
        .detail = canvas_get_region(
            body,
            (Rect){.x = list_width + 2, .y = 0, .width = body->width, .height = body->height})};
}

Canvas menu_frame_draw_sprite(const Canvas *pane, const Sprite *sprite, int reserved_row_count)
{
    const int sprite_row_count =
        clamp_int(pane->height - reserved_row_count, 0, sprite->height + 1);
    const Canvas sprite_region = canvas_get_region(
        pane, (Rect){.x = 0, .y = 0, .width = pane->width, .height = sprite_row_count});
    sprite_draw_centered(&sprite_region, sprite,
                         min_int((sprite_row_count - sprite->height) / 2, 0));
    return canvas_get_region(
        pane, (Rect){.x = 0, .y = sprite_row_count, .width = pane->width, .height = pane->height});
}
