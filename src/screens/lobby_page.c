#include "screens/lobby_page.h"

#include "screens/menu.h"

#include <inttypes.h>

constexpr int HIGH_PING_MS = 200;

static void draw_member(const App *app, const Canvas *row, int index)
{
    const LobbySession *lobby = app->lobby;
    const Roster *roster = &lobby->client.roster;
    const Member *member = &roster->members[index];
    const Canvas name_cell =
        canvas_get_region(row, (Rect){.x = 2, .width = row->width - 40, .height = 1});
    if (!member->present) {
        canvas_draw_text(&name_cell, 0, 0, app->screens->modes[lobby->mode_id]->empty_seat_text,
                         make_plain_style(SLATE));
        return;
    }
    const bool is_local = index == roster->own_index;
    canvas_put(row, 0, 0, index == roster->leader_index ? U'★' : ' ', make_plain_style(GOLD));
    const int name_end = canvas_draw_text(
        &name_cell, 0, 0, member->name, is_local ? make_bold_style(GOLD) : make_plain_style(WHITE));
    canvas_draw_text(&name_cell, name_end, 0, is_local ? " (you)" : "", make_plain_style(GREY));

    const Catalogue *catalogue = tuning_get_catalogue(lobby->tuning, lobby->mode_id);
    const int vehicle = max_int(catalogue_find_vehicle(catalogue, member->vehicle), 0);
    const Canvas vehicle_cell =
        canvas_get_region(row, (Rect){.x = row->width - 37, .width = 18, .height = 1});
    canvas_draw_text(&vehicle_cell, 0, 0, catalogue->vehicles[vehicle].item.name,
                     make_plain_style(SILVER));
    canvas_draw_text_right(row, row->width - 11, 0, format_label("%d ms", member->ping_ms).text,
                           make_plain_style(member->ping_ms > HIGH_PING_MS ? ORANGE : GREY));

    if (is_local ? lobby->client.request.readiness != READINESS_NOT_READY : member->ready)
        canvas_draw_text_right(row, row->width, 0, "✓ ready", make_bold_style(GREEN));
    else if (member->racing && !is_local)
        canvas_draw_text_right(row, row->width, 0, "racing", make_plain_style(CYAN));
    else
        canvas_draw_text_right(row, row->width, 0, "not ready", make_plain_style(GREY));
}

static Label format_join_command(const App *app)
{
    const LobbyAddress *address = &app->lobby->address;
    if (app->arcade)
        return format_label("ssh -t (this arcade) join %s", address->code.letters);
    return format_label("trolley join %s%s%s", address->code.letters, *address->host ? "@" : "",
                        address->host);
}

/* The leader sees their own choice of level without waiting for the server. */
static Label format_race_title(const LobbySession *lobby)
{
    const Client *client = &lobby->client;
    const Ruleset *ruleset = &lobby->tuning->rulesets[lobby->mode_id];
    const bool is_leader = lobby_session_is_leader(lobby);
    const Level level = ruleset_get_level(ruleset, is_leader ? client->request.level_index
                                                             : client->roster.level_index);
    return format_label(is_leader ? "%s  ◀ %s ▶%s" : "%s  %s%s", ruleset->mode->title, level.name,
                        *client->rules ? "  * changed rules" : "");
}

static const char *get_status_text(const Client *client)
{
    if (client->roster.racing)
        return "A race is under way. The next starts when all are ready.";
    return client->request.readiness == READINESS_NOT_READY
               ? "The race starts when everyone is ready."
               : "Waiting for the others.";
}

static const char *get_confirm_description(const LobbySession *lobby)
{
    if (lobby->client.request.readiness == READINESS_NOT_READY)
        return "ready";
    return lobby_session_can_force_start(lobby) ? "start without them" : "not ready";
}

static Hints make_hints(const App *app)
{
    const LobbySession *lobby = app->lobby;
    Hints hints = {};
    if (lobby->has_player)
        menu_add_hint(app, &hints, ACTION_CONFIRM, get_confirm_description(lobby));
    if (lobby->has_player && lobby_session_is_leader(lobby))
        menu_add_hint_pair(app, &hints, ACTION_LEFT, ACTION_RIGHT,
                           MODES[lobby->mode_id].mode->level_noun);
    menu_add_hint(app, &hints, ACTION_BACK, "leave");
    return hints;
}

void lobby_page_draw(const App *app, const Screen *screen, const Canvas *canvas)
{
    const LobbySession *lobby = app->lobby;
    const Hints hints = make_hints(app);
    const Canvas body = menu_draw_page(
        app, canvas, format_label("LOBBY %s", lobby->address.code.letters).text, &hints);
    if (!lobby->has_player) {
        canvas_draw_text_centered(&body, body.height / 2, "Looking for the lobby...",
                                  make_plain_style(SILVER));
        return;
    }
    const int seat_count = MODES[lobby->mode_id].mode->max_player_count;
    const int elapsed_ms = menu_get_elapsed_ms(app, screen);
    const Canvas pane = menu_draw_sprite(app, &body, "screen.lobby", seat_count + 6);
    menu_draw_field(&pane, 0, "Race", format_race_title(lobby).text, WHITE, elapsed_ms);
    menu_draw_field(&pane, 1, "Invite", format_join_command(app).text, CYAN, elapsed_ms);
    for (int i = 0; i < seat_count; i++) {
        const Canvas row = canvas_get_row(&pane, 3 + i);
        draw_member(app, &row, i);
    }
    canvas_draw_text(&pane, 0, seat_count + 4, get_status_text(&lobby->client),
                     make_plain_style(DESCRIPTION_COLOR));
    if (lobby->last_race_hash)
        canvas_draw_text(
            &pane, 0, seat_count + 5,
            format_label("Last race's transaction number: %016" PRIx64, lobby->last_race_hash).text,
            make_plain_style(SLATE));
}
