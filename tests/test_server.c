/* Tests of lobbies and networked races, with real loopback sockets and a simulated clock. */
#include "base/alloc.h"
#include "modes/sweep/sweep.h"
#include "support/headless_client.h"
#include "support/test.h"

constexpr int TIMEOUT_TICKS = 300 * TICKS_PER_SECOND;

typedef struct {
    const Tuning *tuning;
    ModeId mode_id;
    Server server;
    HeadlessClient *players[2 * MAX_SEATS];
    /* step_fixture() does not update a client whose entry is true. */
    bool stalled[2 * MAX_SEATS];
    int player_count;
    int64_t now_us;
    bool closed;
} ServerFixture;

static ServerFixture *create_fixture(ModeId mode_id, const char *const *assignments)
{
    ServerFixture *fixture = allocate_zeroed(1, sizeof *fixture);
    LobbyCode code;
    fixture->tuning = fixture_load_tuning(assignments);
    fixture->mode_id = mode_id;
    fixture->now_us = SECONDS;
    const ServerConfig config = make_server_config(fixture->tuning, mode_id, 7);
    Transport *transport = bind_test_server(&code);
    server_init(&fixture->server, &config, transport, code, fixture->now_us);
    return fixture;
}

static void free_fixture(ServerFixture *fixture)
{
    for (int i = 0; i < fixture->player_count; i++)
        if (fixture->players[i])
            headless_client_free(fixture->players[i]);
    transport_close(fixture->server.transport);
    server_race_free(&fixture->server.race);
    free(fixture);
}

static void step_fixture(ServerFixture *fixture)
{
    Server *server = &fixture->server;
    fixture->now_us += SECONDS / TICKS_PER_SECOND;
    for (NetEvent event; (event = transport_wait(server->transport, 0)).kind != NET_EVENT_NONE;)
        server_handle_event(server, &event, fixture->now_us);
    fixture->closed = server_update(server, fixture->now_us) == 0;
    transport_flush(server->transport);
    for (int i = 0; i < fixture->player_count; i++)
        if (fixture->players[i] && !fixture->stalled[i])
            headless_client_update(fixture->players[i], fixture->now_us);
}

#define run_until(fixture, condition) \
    for (int tick_count = 0; !(condition); tick_count++, step_fixture(fixture)) \
    assert_true(tick_count < TIMEOUT_TICKS)

static void run_ticks(ServerFixture *fixture, int tick_count)
{
    for (; tick_count > 0; tick_count--)
        step_fixture(fixture);
}

static HeadlessClient *connect_player(ServerFixture *fixture, LobbyCode code)
{
    return fixture->players[fixture->player_count++] = headless_client_join(
               fixture->tuning, fixture->mode_id, (LobbyAddress){.code = code}, fixture->now_us);
}

static DisconnectReason wait_for_join_result(ServerFixture *fixture, HeadlessClient *player)
{
    run_until(fixture,
              player->client.has_roster || player->client.disconnect_reason != DISCONNECT_NONE);
    return player->client.disconnect_reason;
}

static void join_players(ServerFixture *fixture, int player_count, int ready_player_count)
{
    for (int i = 0; i < player_count; i++) {
        HeadlessClient *player = connect_player(fixture, fixture->server.code);
        assert_int_equal(wait_for_join_result(fixture, player), DISCONNECT_NONE);
        player->ready_player_count = ready_player_count;
    }
}

/* Returns a code that differs from valid_code but maps to the same port, so that a client can reach
 * only this test's server. */
static LobbyCode generate_invalid_code(LobbyCode valid_code)
{
    LobbyCode code = valid_code;
    while (lobby_code_to_port(code) != lobby_code_to_port(valid_code) ||
           text_equals(code.letters, valid_code.letters))
        code = lobby_code_generate();
    return code;
}

static Command get_last_command(const ServerFixture *fixture, int seat)
{
    const Timeline *timeline = &fixture->server.race.timeline;
    Command commands[MAX_SEATS];
    timeline_get_commands(timeline, timeline->race.tick - 1, commands);
    return commands[seat];
}

TEST(test_eight_sweep_players_finish_with_same_hash)
{
    ServerFixture *fixture =
        create_fixture(MODE_SWEEP, STRING_LIST("sweep.list_kinds=2", "sweep.shortest_trip=0"));
    join_players(fixture, MAX_SEATS, MAX_SEATS);
    run_until(fixture, fixture->server.race.ended);
    const uint64_t hash = fixture->server.race.checksum;
    assert_int_equal(race_get_status(&fixture->server.race.timeline.race).finisher_count,
                     MAX_SEATS);
    for (int i = 0; i < MAX_SEATS; i++) {
        run_until(fixture, fixture->players[i]->finished);
        assert_int_equal(fixture->players[i]->hash, hash);
    }
    run_until(fixture, !fixture->players[0]->client.roster.racing);
    assert_false(fixture->players[0]->client.roster.members[0].ready);
    free_fixture(fixture);
}

TEST(test_mall_lobby_races_four_players_and_rejects_fifth)
{
    ServerFixture *fixture =
        create_fixture(MODE_MALL, STRING_LIST("track.bargain-hunt.duration=8"));
    join_players(fixture, 4, 0);
    assert_int_equal(wait_for_join_result(fixture, connect_player(fixture, fixture->server.code)),
                     DISCONNECT_LOBBY_FULL);
    for (int i = 0; i < 4; i++)
        fixture->players[i]->ready_player_count = 4;
    for (int i = 0; i < 4; i++) {
        run_until(fixture, fixture->players[i]->finished);
        assert_int_equal(fixture->players[i]->hash, fixture->players[0]->hash);
        assert_true(fixture->players[i]->result.score > 20);
    }
    free_fixture(fixture);
}

TEST(test_join_is_rejected_for_version_mismatch_and_running_race)
{
    ServerFixture *fixture = create_fixture(MODE_SWEEP, nullptr);
    join_players(fixture, 1, 0);
    HeadlessClient *incompatible_player = connect_player(fixture, fixture->server.code);
    incompatible_player->client.hello.protocol_hash++;
    assert_int_equal(wait_for_join_result(fixture, incompatible_player), DISCONNECT_VERSION);
    fixture->players[0]->ready_player_count = 1;
    run_until(fixture, fixture->players[0]->client.roster.racing);
    assert_int_equal(wait_for_join_result(fixture, connect_player(fixture, fixture->server.code)),
                     DISCONNECT_RACE_RUNNING);
    free_fixture(fixture);
}

TEST(test_five_invalid_codes_trigger_temporary_rate_limit)
{
    ServerFixture *fixture = create_fixture(MODE_SWEEP, nullptr);
    join_players(fixture, 1, 0);
    for (int i = 0; i < 5; i++)
        assert_int_equal(
            wait_for_join_result(
                fixture, connect_player(fixture, generate_invalid_code(fixture->server.code))),
            DISCONNECT_INVALID_CODE);
    assert_int_equal(wait_for_join_result(fixture, connect_player(fixture, fixture->server.code)),
                     DISCONNECT_RATE_LIMITED);
    run_ticks(fixture, 3 * TICKS_PER_SECOND);
    assert_int_equal(wait_for_join_result(fixture, connect_player(fixture, fixture->server.code)),
                     DISCONNECT_NONE);
    free_fixture(fixture);
}

TEST(test_stalled_player_gets_autopilot_and_can_resume)
{
    ServerFixture *fixture = create_fixture(MODE_SWEEP, STRING_LIST("sweep.duration=8"));
    const Race *race = &fixture->server.race.timeline.race;
    join_players(fixture, 2, 2);
    run_until(fixture, race->tick > 60);
    assert_false(get_last_command(fixture, 1).buttons & BUTTON_AUTOPILOT);
    fixture->stalled[1] = true;
    run_ticks(fixture, 2 * TICKS_PER_SECOND);
    assert_true(get_last_command(fixture, 1).buttons & BUTTON_AUTOPILOT);
    assert_true(fixture->players[0]->timeline.race.tick >= 175);
    fixture->stalled[1] = false;
    run_ticks(fixture, TICKS_PER_SECOND);
    assert_false(get_last_command(fixture, 1).buttons & BUTTON_AUTOPILOT);
    run_until(fixture, fixture->players[0]->finished && fixture->players[1]->finished);
    assert_int_equal(fixture->players[0]->hash, fixture->players[1]->hash);
    free_fixture(fixture);
}

/* Asserts that the log of player starts with the whole log of the server. Any later ticks are
 * predictions that were never confirmed. */
static void assert_log_matches_server(const ServerFixture *fixture, const HeadlessClient *player)
{
    const Timeline *expected = &fixture->server.race.timeline;
    assert_int_equal(player->timeline.player_count, expected->player_count);
    assert_true(player->timeline.logged_tick_count >= expected->logged_tick_count);
    for (int tick = 0; tick < expected->logged_tick_count; tick++) {
        Command commands[MAX_SEATS];
        Command expected_commands[MAX_SEATS];
        timeline_get_commands(&player->timeline, tick, commands);
        timeline_get_commands(expected, tick, expected_commands);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            assert_true(command_equals(commands[seat], expected_commands[seat]));
    }
}

TEST(test_client_and_server_logs_are_equal_after_race_with_stall)
{
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        if (!mode_is_multiplayer(mode_id))
            continue;
        ServerFixture *fixture = create_fixture(
            mode_id, STRING_LIST("sweep.duration=8", "track.bargain-hunt.duration=8"));
        const Timeline *server_timeline = &fixture->server.race.timeline;
        join_players(fixture, 2, 2);
        run_until(fixture, server_timeline->race.tick > 60);
        fixture->stalled[1] = true;
        run_ticks(fixture, 2 * TICKS_PER_SECOND);
        fixture->stalled[1] = false;
        run_until(fixture, fixture->players[0]->finished && fixture->players[1]->finished);
        assert_int_equal(server_timeline->logged_tick_count, 8 * TICKS_PER_SECOND);
        for (int i = 0; i < 2; i++) {
            Timeline *timeline = &fixture->players[i]->timeline;
            assert_log_matches_server(fixture, fixture->players[i]);
            assert_true(timeline->verifiable);
            timeline_truncate(timeline, server_timeline->logged_tick_count);
            timeline_resimulate_from(timeline, 0);
            assert_int_equal(race_hash_state(&timeline->race), fixture->server.race.checksum);
        }
        free_fixture(fixture);
    }
}

TEST(test_race_survives_host_disconnect_and_empty_lobby_closes)
{
    ServerFixture *fixture = create_fixture(MODE_SWEEP, STRING_LIST("sweep.duration=4"));
    join_players(fixture, 2, 2);
    run_until(fixture, fixture->server.race.timeline.race.tick > 30);
    headless_client_free(fixture->players[0]);
    fixture->players[0] = nullptr;
    const Client *guest = &fixture->players[1]->client;
    run_until(fixture, guest->roster.leader_index == guest->roster.own_index);
    run_until(fixture, get_last_command(fixture, 0).buttons & BUTTON_AUTOPILOT);
    run_until(fixture, fixture->players[1]->finished);
    assert_false(fixture->closed);
    headless_client_free(fixture->players[1]);
    fixture->players[1] = nullptr;
    run_until(fixture, fixture->closed);
    free_fixture(fixture);
}

TEST(test_desync_is_detected_within_two_seconds)
{
    ServerFixture *fixture = create_fixture(MODE_SWEEP, nullptr);
    join_players(fixture, 2, 2);
    run_until(fixture, fixture->server.race.timeline.race.tick > 30);
    ((SweepState *)fixture->players[1]->client.sync.prediction.confirmed.state)
        ->racers[5]
        .body.position.x += 1e-9;
    run_ticks(fixture, 2 * TICKS_PER_SECOND);
    assert_int_equal(fixture->players[1]->client.disconnect_reason, DISCONNECT_DESYNC);
    assert_int_equal(fixture->players[0]->client.disconnect_reason, DISCONNECT_NONE);
    free_fixture(fixture);
}

TEST(test_only_leader_selects_level_and_can_force_start)
{
    ServerFixture *fixture = create_fixture(MODE_SWEEP, nullptr);
    join_players(fixture, 2, 0);
    Client *leader = &fixture->players[0]->client;
    Client *guest = &fixture->players[1]->client;
    guest->request.level_index = 3;
    client_send_request(guest);
    leader->request.level_index = 2;
    leader->request.readiness = READINESS_READY;
    client_send_request(leader);
    run_ticks(fixture, TICKS_PER_SECOND);
    assert_int_equal(guest->roster.level_index, 2);
    assert_false(guest->roster.racing);
    leader->request.readiness = READINESS_FORCE_START;
    client_send_request(leader);
    run_until(fixture, guest->roster.racing);
    assert_int_equal(leader->race_start.player_count, 1);
    assert_int_equal(leader->race_start.level_index, 2);
    assert_int_equal(guest->race_start.race_number, 0);
    free_fixture(fixture);
}

TEST(test_malformed_message_disconnects_only_its_sender)
{
    ServerFixture *fixture = create_fixture(MODE_SWEEP, nullptr);
    join_players(fixture, 2, 0);
    transport_send(fixture->players[1]->client.transport, 0, (const uint8_t *)"\001\377\377", 3,
                   true);
    run_until(fixture, fixture->players[1]->client.disconnect_reason != DISCONNECT_NONE);
    assert_int_equal(fixture->players[1]->client.disconnect_reason, DISCONNECT_PROTOCOL_ERROR);
    run_until(fixture, !fixture->players[0]->client.roster.members[1].present);
    assert_int_equal(fixture->players[0]->client.disconnect_reason, DISCONNECT_NONE);
    free_fixture(fixture);
}
