/* A multiplayer client without a terminal: the real Client, driven by a SimulatedPlayer. Also
 * starts the loopback servers that such clients join. */
#ifndef TROLLEY_TESTS_SUPPORT_HEADLESS_CLIENT_H
#define TROLLEY_TESTS_SUPPORT_HEADLESS_CLIENT_H

#include "net/client.h"
#include "net/server_process.h"
#include "support/fixture.h"

#include <sys/types.h>

typedef struct {
    const Tuning *tuning;
    ModeId mode_id;
    Client client;
    /* The current or most recent race. */
    Timeline timeline;
    SimulatedPlayer player;
    /* The client reports ready once the lobby has this many players. 0 means never. */
    int ready_player_count;
    /* Set when the client's race ends; hash is the final state hash, and result is that of the
     * client's seat. */
    bool finished;
    uint64_t hash;
    RaceResult result;
    /* If not nullptr, called with context after each predicted tick. */
    void (*on_tick)(void *context, const Race *race, const Prediction *prediction);
    void *context;
} HeadlessClient;

/* The caller frees the result with headless_client_free. */
HeadlessClient *headless_client_join(const Tuning *tuning, ModeId mode_id, LobbyAddress address,
                                     int64_t now);
void headless_client_free(HeadlessClient *headless);
void headless_client_update(HeadlessClient *headless, int64_t now);

/* The result's rules_diff is valid until the next call. */
ServerConfig make_server_config(const Tuning *tuning, ModeId mode_id, uint64_t seed);
Transport *bind_test_server(LobbyCode *code);
/* Runs a server in a direct child process, which the caller can kill and reap. Otherwise the child
 * exits after MAX_LIFETIME_SECONDS. */
pid_t spawn_test_server(const ServerConfig *config, LobbyCode *code);

#endif
