#include "support/headless_client.h"

#include "base/alloc.h"
#include "config/diff.h"
#include "config/rules_hash.h"

#include <stdlib.h>
#include <unistd.h>

constexpr int MAX_LIFETIME_SECONDS = 240;

HeadlessClient *headless_client_join(const Tuning *tuning, ModeId mode_id, LobbyAddress address,
                                     int64_t now)
{
    HeadlessClient *headless = allocate_zeroed(1, sizeof *headless);
    headless->tuning = tuning;
    headless->mode_id = mode_id;
    if (!client_open(&headless->client, &address, tuning_hash_protocol(tuning), now, nullptr))
        abort();
    headless->client.request.player =
        player_to_info(&(Player){.name = "Contender"}, tuning_get_catalogue(tuning, mode_id));
    return headless;
}

void headless_client_free(HeadlessClient *headless)
{
    client_close(&headless->client);
    timeline_free(&headless->timeline);
    free(headless);
}

static void send_ready_if_lobby_full(HeadlessClient *headless)
{
    Client *client = &headless->client;
    int present_count = 0;
    for (int i = 0; i < MAX_SEATS; i++)
        present_count += client->roster.members[i].present;
    if (headless->ready_player_count == 0 || present_count < headless->ready_player_count)
        return;
    headless->ready_player_count = 0;
    client->request.readiness = READINESS_READY;
    client->request.level_index = client->roster.level_index;
    client_send_request(client);
}

static void start_race(HeadlessClient *headless, int64_t now)
{
    const Tuning *tuning = headless->tuning;
    const Ruleset *ruleset = &tuning->rulesets[headless->mode_id];
    const RaceStart *start = &headless->client.race_start;
    const RaceSetup setup = race_start_to_setup(start, ruleset);
    timeline_free(&headless->timeline);
    timeline_start(&headless->timeline, ruleset, &setup);
    headless->player = simulated_player_create(
        &headless->timeline.race, start->seat, skill_table_find(&tuning->skills, "average"),
        &tuning->preferences.controls, 0, setup.seed + (uint64_t)start->seat);
    client_start_race(&headless->client, &headless->timeline, now);
}

void headless_client_update(HeadlessClient *headless, int64_t now)
{
    Client *client = &headless->client;
    ClientSync *sync = &client->sync;
    client_poll(client, now);
    if (client->disconnect_reason != DISCONNECT_NONE)
        return;
    send_ready_if_lobby_full(headless);
    if (client_has_race_start(client))
        start_race(headless, now);
    while (sync->race_number > 0 && client_sync_is_tick_due(sync, now)) {
        prediction_step(&sync->prediction,
                        simulated_player_step(&headless->player, &sync->prediction.displayed));
        if (headless->on_tick)
            headless->on_tick(headless->context, &sync->prediction.displayed, &sync->prediction);
    }
    if (sync->race_number > 0 && sync->ended) {
        headless->finished = true;
        headless->hash = sync->final_hash;
        headless->result =
            race_get_result(&sync->prediction.confirmed, sync->prediction.local_seat);
        client_leave_race(client);
    }
    client_send_input(client, now);
}

ServerConfig make_server_config(const Tuning *tuning, ModeId mode_id, uint64_t seed)
{
    static char rules_diff[MAX_RULES_BYTES];
    char *text = config_diff_rules(&tuning->config);
    text_copy(rules_diff, sizeof rules_diff, text);
    free(text);
    return (ServerConfig){.ruleset = tuning->rulesets[mode_id],
                          .rules_diff = rules_diff,
                          .rules_hash = config_hash_rules(&tuning->config),
                          .protocol_hash = tuning_hash_protocol(tuning),
                          .level_index = 0,
                          .seed = seed};
}

Transport *bind_test_server(LobbyCode *code)
{
    return check_allocation(server_bind(LOOPBACK, code, nullptr));
}

pid_t spawn_test_server(const ServerConfig *config, LobbyCode *code)
{
    Transport *transport = bind_test_server(code);
    const pid_t pid = fork();
    if (pid == 0) {
        alarm(MAX_LIFETIME_SECONDS);
        server_run(config, transport, *code);
        _exit(0);
    }
    transport_close_after_fork(transport);
    return pid;
}
