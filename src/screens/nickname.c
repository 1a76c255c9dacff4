#include "screens/nickname.h"

#include "profile/profile_names.h"
#include "screens/menu.h"
#include "screens/text_field.h"

constexpr int MAX_NICKNAME_COLUMNS = 14;

typedef struct {
    TextField nickname;
} NicknameState;

static void open_screen(App *app, Screen *screen)
{
    NicknameState *state = screen->state;
    text_copy_utf8(state->nickname.text, sizeof state->nickname.text,
                   profile_get_nickname(app_get_profile(app)));
}

static void submit_nickname(App *app, const NicknameState *state)
{
    ProfileChange change = {.kind = CHANGE_NICKNAME};
    text_copy_utf8(change.nickname, sizeof change.nickname, text_field_trim(state->nickname).text);
    if (!profile_name_is_valid(change.nickname)) {
        app_show_notice(app, ORANGE, PROFILE_NAME_HINT);
        return;
    }
    profile_file_commit(app->profile_file, &change);
    app_clear_notice(app);
    app_pop_screen(app);
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    NicknameState *state = screen->state;
    if (input_is_press(event.input) && event.input.key == CODE_ESC)
        app_pop_screen(app);
    else if (input_is_press(event.input) && event.input.key == CODE_ENTER)
        submit_nickname(app, state);
    else
        text_field_handle_input(&state->nickname, event.input, MAX_NICKNAME_COLUMNS);
}

static InputMode get_input_mode(const App *, const Screen *)
{
    return INPUT_MODE_TEXT;
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const NicknameState *state = screen->state;
    const Hints hints = menu_make_text_hints("that's me", "not now");
    const Canvas body = menu_draw_page(app, canvas, "WELCOME TO THE ARCADE", &hints);
    const Canvas below_logo = menu_draw_sprite(app, &body, "logo", 9);
    const Canvas card = widget_draw_dialog(&below_logo, 46, 6, "LOYALTY CARD", GOLD);
    const Canvas text_pane =
        canvas_get_region(&card, (Rect){.y = 3, .width = card.width, .height = 3});

    const int field_x = canvas_draw_text(&card, 0, 1, "Nickname  ", make_plain_style(GREY));
    canvas_draw_text(&card, field_x, 1, format_label("%s_", state->nickname.text).text,
                     make_bold_style(WHITE));
    widget_draw_paragraph(
        &text_pane,
        "Your SSH key is your card. From your first earnings on, it keeps your career here.",
        make_plain_style(DESCRIPTION_COLOR), menu_get_elapsed_ms(app, screen));
}

const ScreenType NICKNAME_SCREEN = {
    .availability = AVAILABLE_IN_ARCADE_ONLY,
    .state_size = sizeof(NicknameState),
    .open = open_screen,
    .handle_input = handle_input,
    .draw = draw_screen,
    .get_input_mode = get_input_mode,
};
