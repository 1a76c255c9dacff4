#include "screens/multiplayer.h"

#include "screens/lobby.h"
#include "screens/menu.h"
#include "screens/text_field.h"

constexpr int MAX_ADDRESS_COLUMNS = 100;

typedef enum : uint8_t {
    STEP_BROWSING,
    STEP_ENTERING_CODE,
    /* Choosing the mode in which to challenge an arcade guest. */
    STEP_CHALLENGING,
} MultiplayerStep;

typedef struct {
    int cursor;
    MultiplayerStep step;
    TextField address;
    Id challenged_key;
} MultiplayerState;

/* In the order of the rows. The last two occur only in the arcade. */
typedef enum : uint8_t { ROW_HOST, ROW_JOIN, ROW_LOBBY, ROW_GUEST } RowKind;

typedef struct {
    RowKind kind;
    /* MODE_COUNT if the row has no mode. */
    ModeId mode_id;
    const PresenceEntry *guest;
} MultiplayerRow;

static bool is_guest_listed(const App *app, const PresenceEntry *guest, RowKind kind)
{
    const char *own_key = app->profile_file->name;
    if (kind == ROW_GUEST)
        return !text_equals(guest->key, own_key);
    return mode_registry_find(guest->mode) != MODE_COUNT &&
           (!*guest->challenged_key || text_equals(guest->challenged_key, own_key));
}

/* Returns the number of rows up to and including those of last_kind, and sets *row to the one at
 * index if there is one. The modes are listed in the reverse of their registry order. */
static int find_row(const App *app, RowKind last_kind, int index, MultiplayerRow *row)
{
    int row_count = 0;
    *row = (MultiplayerRow){.kind = ROW_JOIN, .mode_id = MODE_COUNT};
    for (ModeId mode_id = MODE_COUNT; mode_id-- > 0;)
        if (mode_is_multiplayer(mode_id) && row_count++ == index)
            *row = (MultiplayerRow){.kind = ROW_HOST, .mode_id = mode_id};
    row_count += last_kind >= ROW_JOIN;

    const int guest_count = app->arcade ? app->arcade->other_guest_count : 0;
    for (RowKind kind = ROW_LOBBY; kind <= last_kind; kind++) {
        for (int i = 0; i < guest_count; i++) {
            const PresenceEntry *guest = &app->arcade->other_guests[i];
            if (is_guest_listed(app, guest, kind) && row_count++ == index)
                *row = (MultiplayerRow){
                    .kind = kind, .mode_id = mode_registry_find(guest->mode), .guest = guest};
        }
    }
    return row_count;
}

static int count_rows(const App *app, const MultiplayerState *state)
{
    MultiplayerRow unused;
    return find_row(app, state->step == STEP_CHALLENGING ? ROW_HOST : ROW_GUEST, 0, &unused);
}

static MultiplayerRow get_row_at(const App *app, int index)
{
    MultiplayerRow row;
    find_row(app, ROW_GUEST, index, &row);
    return row;
}

/* Returns false if text is not a lobby address. */
static bool join_lobby(App *app, const char *text, bool is_listed)
{
    AUTO_ERROR error = {};
    LobbyAddress address;
    if (!lobby_address_parse(&address, text, &error)) {
        app_show_notice(app, ORANGE, "Cannot join: %s.", error.message);
        return false;
    }
    if (app->arcade && *address.host)
        app_show_notice(app, ORANGE, "CODE@HOST is unavailable in the arcade.");
    else if (lobby_screen_join(app, &address))
        app->lobby->listed = is_listed;
    return true;
}

static void host_lobby(App *app, MultiplayerState *state, ModeId mode_id)
{
    const bool is_challenge = state->step == STEP_CHALLENGING;
    state->step = STEP_BROWSING;
    if (!lobby_screen_host(app, mode_id, 0, nullptr))
        return;
    app->lobby->listed = !is_challenge;
    text_copy(app->lobby->challenged_key, ID_SIZE, is_challenge ? state->challenged_key : "");
}

static void restart_list(const App *app, Screen *screen, MultiplayerStep step)
{
    *(MultiplayerState *)screen->state = (MultiplayerState){.step = step};
    screen->animation_start_time = app->now;
}

static void confirm_row(App *app, Screen *screen, MultiplayerRow row)
{
    MultiplayerState *state = screen->state;
    switch (row.kind) {
    case ROW_HOST:
        host_lobby(app, state, row.mode_id);
        break;
    case ROW_JOIN:
        state->address = (TextField){};
        state->step = STEP_ENTERING_CODE;
        break;
    case ROW_LOBBY:
        join_lobby(app, row.guest->lobby_code, !*row.guest->challenged_key);
        break;
    case ROW_GUEST:
        restart_list(app, screen, STEP_CHALLENGING);
        text_copy(state->challenged_key, ID_SIZE, row.guest->key);
        app_show_notice(app, GOLD, "Challenge %s to which game?",
                        arcade_format_name(row.guest->nickname, row.guest->key).text);
        break;
    }
}

static void handle_code_input(App *app, MultiplayerState *state, Input input)
{
    if (!input_is_press(input) || (input.key != CODE_ESC && input.key != CODE_ENTER))
        text_field_handle_input(&state->address, input, MAX_ADDRESS_COLUMNS);
    else if (input.key == CODE_ESC || join_lobby(app, state->address.text, false))
        state->step = STEP_BROWSING;
}

static void handle_input(App *app, Screen *screen, InputEvent event)
{
    MultiplayerState *state = screen->state;
    if (state->step == STEP_ENTERING_CODE) {
        handle_code_input(app, state, event.input);
    } else if (state->step == STEP_CHALLENGING && event.action == ACTION_BACK &&
               input_is_press(event.input)) {
        restart_list(app, screen, STEP_BROWSING);
    } else if (menu_filter_input(app, event)) {
        menu_move_cursor(app, screen, &state->cursor, event.action, count_rows(app, state));
        if (event.action == ACTION_CONFIRM)
            confirm_row(app, screen, get_row_at(app, state->cursor));
    }
}

static InputMode get_input_mode(const App *, const Screen *screen)
{
    const MultiplayerState *state = screen->state;
    return state->step == STEP_ENTERING_CODE ? INPUT_MODE_TEXT : INPUT_MODE_KEYS;
}

static ListRow get_list_row(const void *context, int index)
{
    const MultiplayerRow row = get_row_at(context, index);
    const PresenceEntry *guest = row.guest;
    if (row.kind == ROW_HOST)
        return make_list_row(format_label("Host %s", MODES[row.mode_id].mode->title).text, "",
                             GREY);
    if (row.kind == ROW_JOIN)
        return make_list_row("Join with a code", "", GREY);
    if (row.kind == ROW_GUEST)
        return make_list_row(arcade_format_name(guest->nickname, guest->key).text,
                             guest->racing ? "racing" : "here", GREY);
    const Label occupancy = format_label("%d/%d", guest->player_count, guest->max_player_count);
    return make_list_row(format_label("Join %s", *guest->nickname ? guest->nickname : "Guest").text,
                         *guest->challenged_key ? "challenge" : occupancy.text, GOLD);
}

static Label format_description(const App *app, MultiplayerRow row)
{
    if (row.kind == ROW_GUEST)
        return format_label("Challenge them to a race, in a lobby that only they are shown.");
    /* Of the remaining kinds, only ROW_JOIN has no mode. */
    if (row.mode_id >= MODE_COUNT)
        return format_label("Type the five letters that the host was given%s.",
                            app->arcade ? "" : ", or CODE@HOST for another machine");
    if (row.kind == ROW_LOBBY)
        return format_label("%s, with %d of %d places taken.", MODES[row.mode_id].mode->title,
                            row.guest->player_count, row.guest->max_player_count);
    return format_label(
        "Opens a lobby for up to %d players%s.", MODES[row.mode_id].mode->max_player_count,
        app->arcade ? " in this arcade"
                    : " on this machine. To let other machines in, use trolley host with --listen");
}

static void draw_screen(const App *app, const Screen *screen, const Canvas *canvas)
{
    const MultiplayerState *state = screen->state;
    const bool is_entering_code = state->step == STEP_ENTERING_CODE;
    const int row_count = count_rows(app, state);
    /* Guests may have left since the cursor moved. */
    const int cursor = min_int(state->cursor, row_count - 1);
    const MultiplayerRow row = get_row_at(app, cursor);
    const char *confirm_description = row.kind == ROW_GUEST ? "challenge" : "choose";
    const ListPage page = {.heading = state->step == STEP_CHALLENGING ? "CHALLENGE" : "MULTIPLAYER",
                           .emblem = "screen.lobby",
                           .hints = is_entering_code ? menu_make_text_hints("join", "cancel")
                                                     : menu_make_hints(app, confirm_description),
                           .get_row = get_list_row,
                           .context = app,
                           .row_count = row_count,
                           .cursor = cursor};
    const Canvas pane = menu_draw_list_page(app, screen, canvas, &page);

    const bool has_poster = row.mode_id != MODE_COUNT && mode_is_multiplayer(row.mode_id);
    const Canvas details = menu_draw_sprite(
        app, &pane, app->screens->modes[has_poster ? row.mode_id : DEFAULT_MODE]->poster, 7);
    const int text_row_count = widget_draw_paragraph(&details, format_description(app, row).text,
                                                     make_plain_style(DESCRIPTION_COLOR),
                                                     menu_get_elapsed_ms(app, screen));
    if (is_entering_code) {
        const Label field = format_label(" Code: %s_ ", state->address.text);
        canvas_draw_text(&details, min_int(details.width - text_get_width(field.text), 0),
                         text_row_count + 1, field.text, make_badge_style(GOLD));
    }
}

const ScreenType MULTIPLAYER_SCREEN = {
    .availability = AVAILABLE_EVERYWHERE,
    .state_size = sizeof(MultiplayerState),
    .handle_input = handle_input,
    .draw = draw_screen,
    .get_input_mode = get_input_mode,
};
