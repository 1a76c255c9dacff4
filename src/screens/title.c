#include "screens/title.h"

#include "base/alloc.h"
#include "screens/menu.h"
#include "screens/shop.h"
#include "ui/animations.h"

constexpr int RIDER_MS_PER_COLUMN = 50;
constexpr int RIDER_MS_PER_FRAME = 150;
constexpr int TITLE_ROWS = 24;

/* Any key leaves the title. A new player continues to the shop, and then to their first race. */
static void handle_input(App *app, Screen *, InputEvent event)
{
    if (!menu_filter_input(app, event))
        return;
    app_reload_files(app);
    app_replace_screen(app, app->screens->main_menu);
    const Profile *profile = app_get_profile(app);
    if (app->arcade) {
        if (!*profile_get_nickname(profile))
            app_push_screen(app, app->screens->nickname);
    } else if (app_get_selected_vehicle(app) < 0 && progression_get_xp(&profile->document) == 0) {
        shop_open_for_first_vehicle(app, tuning_get_catalogue(app->tuning, DEFAULT_MODE),
                                    app->screens->modes[DEFAULT_MODE]->level_select);
    }
}

static Color brighten_skyline_color(Color color)
{
    static const struct {
        Color dark, bright;
    } REPLACEMENTS[] = {{.dark = 17, .bright = 19},
                        {.dark = 23, .bright = 30},
                        {.dark = 235, .bright = 243},
                        {.dark = 237, .bright = 250},
                        {.dark = 240, .bright = 250}};
    for (int i = 0; i < COUNT_OF(REPLACEMENTS); i++)
        if (color == REPLACEMENTS[i].dark)
            return REPLACEMENTS[i].bright;
    return color;
}

/* Below 256 colours, the skyline's dark colours would all be quantized to black. */
static void brighten_skyline(const Canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Cell *cell = canvas_get_cell(canvas, i % canvas->width, i / canvas->width);
        if (cell->glyph == U'▀' || cell->glyph == U'▄')
            *cell = make_cell(cell->glyph, make_style(brighten_skyline_color(cell->fg),
                                                      brighten_skyline_color(cell->bg)));
    }
}

static void draw_street(const App *app, const Canvas *canvas, int ground_y)
{
    const Sprite *skyline = assets_get_sprite(app->assets, "title");
    const int offset = wrap_int((canvas->width - skyline->width) / 2, skyline->width);
    for (int x = offset - skyline->width; x < canvas->width; x += skyline->width)
        sprite_draw(canvas, skyline, x, ground_y - skyline->height);
    if (canvas->display.color_depth < COLOR_DEPTH_256)
        brighten_skyline(canvas);

    /* The parking bays are visible only in a tall window. */
    canvas_fill(canvas, (Rect){.y = ground_y, .width = canvas->width, .height = canvas->height},
                ' ', make_style(SLATE, 235));
    for (int y = ground_y + 2; y < canvas->height - 2; y++)
        for (int x = 4; x < canvas->width && (y - ground_y) % 6 >= 2; x += 12)
            canvas_put(canvas, x, y, U'│', make_plain_style(136));
}

static void draw_rider(const App *app, const Canvas *canvas, int ground_y, int elapsed_ms)
{
    if (canvas->display.reduced_motion || canvas->display.lean)
        elapsed_ms = 0;
    const Sprite *rider =
        assets_get_variant(app->assets, "title-rider", elapsed_ms / RIDER_MS_PER_FRAME);
    const int period = canvas->width + (2 * rider->width);
    const int x = ((rider->width + 4 + (elapsed_ms / RIDER_MS_PER_COLUMN)) % period) - rider->width;
    const int y = ground_y + 2 - rider->height;
    if (display_is_plain(canvas->display))
        canvas_fill(canvas, (Rect){.x = x, .y = y, .width = rider->width, .height = rider->height},
                    ' ', make_style(SILVER, NIGHT));
    sprite_draw(canvas, rider, x, y);
}

static void draw_footer(const App *app, const Canvas *canvas, int elapsed_ms)
{
    Notice notice = menu_copy_notice(app);
    const Canvas notice_row = canvas_get_row(canvas, canvas->height - 2);
    widget_draw_marquee(&notice_row, notice.text, make_badge_style(notice.color), elapsed_ms);
    free_string(&notice.text);

    const Canvas prompt_row = canvas_get_row(canvas, canvas->height - 1);
    const Label prompt =
        format_label("Press %s to start   %s quits", menu_format_key(app, ACTION_CONFIRM).text,
                     menu_format_key(app, ACTION_LEAVE).text);
    canvas_clear(&prompt_row, BLACK);
    canvas_draw_text_centered(&prompt_row, 0, prompt.text, make_bold_style(GOLD));
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const int elapsed_ms = menu_get_elapsed_ms(app, screen);
    const int top_y = ((canvas->height - TITLE_ROWS) / 2) + 1;
    const int logo_y = max_int(top_y, 0);
    const int ground_y = min_int(top_y + TITLE_ROWS - 4, canvas->height - 3);
    const Sprite *logo = assets_get_sprite(app->assets, "logo");

    canvas_clear(canvas, NIGHT);
    draw_street(app, canvas, ground_y);
    draw_rider(app, canvas, ground_y, elapsed_ms);
    sprite_draw_centered(canvas, logo, logo_y);
    canvas_draw_text_centered(canvas, logo_y + logo->height + (top_y > 0),
                              "Unexpected racer in the bagging area", make_plain_style(CYAN));
    const Canvas sky =
        canvas_get_region(canvas, (Rect){.width = canvas->width, .height = top_y + 13});
    draw_starfield(&sky, canvas->display.reduced_motion ? 0 : elapsed_ms);
    draw_footer(app, canvas, elapsed_ms);
}

const ScreenType TITLE_SCREEN = {
    .kind = SCREEN_KIND_TITLE,
    .availability = AVAILABLE_EVERYWHERE,
    .handle_input = handle_input,
    .draw = draw_screen,
};
