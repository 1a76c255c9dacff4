/* Fuzzes the server and the client with arbitrary packets. Every message that decodes must also
 * encode and decode again. */
#include "base/alloc.h"
#include "fuzz/fuzzer.h"
#include "support/headless_client.h"

#include <stdlib.h>
#include <string.h>

static const Tuning *tuning;
/* Has no peers, so packets sent through it are discarded. */
static Transport *transport;
static LobbyCode code;

static void send_to_server(Server *server, Message message)
{
    uint8_t bytes[1024];
    server_handle_event(server,
                        &(NetEvent){.kind = NET_EVENT_PACKET,
                                    .peer = 0,
                                    .bytes = bytes,
                                    .length = message_encode(&message, bytes, sizeof bytes)},
                        0);
}

static void start_server(Server *server, ModeId mode_id)
{
    const ServerConfig config = {.ruleset = tuning->rulesets[mode_id], .rules_diff = ""};
    server_init(server, &config, transport, code, 0);
    server_handle_event(server, &(NetEvent){.kind = NET_EVENT_CONNECT}, 0);
    send_to_server(server, (Message){.kind = MESSAGE_HELLO, .hello = {config.protocol_hash, code}});
    send_to_server(server, (Message){.kind = MESSAGE_LOBBY_REQUEST,
                                     .request = {.readiness = READINESS_READY}});
    server_update(server, 0);
}

static void check_message(const Message *message)
{
    uint8_t bytes[MAX_PACKET_BYTES];
    if (!message_decode(&(Message){.kind = MESSAGE_HELLO}, bytes,
                        message_encode(message, bytes, sizeof bytes)))
        abort();
    if (message->kind == MESSAGE_LOBBY_REQUEST)
        player_from_info(&message->request.player, &tuning->rulesets[MODE_SWEEP]);
    if (message->kind == MESSAGE_WELCOME) {
        char *rules = format_string("%.*s", message->welcome.rules_length, message->welcome.rules);
        tuning_free(tuning_load(&(ConfigSources){.host_text = rules}, fixture_get_assets()));
        free(rules);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Server server;
    static Client client;
    if (!tuning) {
        text_init_locale();
        tuning = fixture_load_tuning(STRING_LIST("track.bargain-hunt.duration=3"));
        transport = bind_test_server(&code);
    }
    const ModeId mode_id = size % 8 == 0 ? MODE_SWEEP : MODE_MALL;
    Timeline timeline;
    start_server(&server, mode_id);
    timeline_start(&timeline, &tuning->rulesets[mode_id], &(RaceSetup){});
    client = (Client){
        .transport = transport, .rules = copy_string(""), .race_start = {.race_number = 1}};
    client_start_race(&client, &timeline, 0);

    /* The input is a sequence of packets, each prefixed with a one-byte length. */
    int64_t now = COUNTDOWN_MS * MILLISECONDS;
    for (size_t offset = 0; offset < size; offset += 1 + data[offset], now += 40 * MILLISECONDS) {
        const NetEvent packet = {.kind = NET_EVENT_PACKET,
                                 .peer = 0,
                                 .bytes = data + offset + 1,
                                 .length = data[offset] < size - offset ? data[offset]
                                                                        : size - offset - 1};
        Message message;
        if (!message_decode(&message, packet.bytes, packet.length))
            continue;
        check_message(&message);
        if (message.kind < MESSAGE_WELCOME)
            server_handle_event(&server, &packet, now);
        else
            client_handle_event(&client, &packet, now);
        server_update(&server, now);
        for (int ticks = 0; ticks < 8 && client_sync_is_tick_due(&client.sync, now); ticks++)
            prediction_step(&client.sync.prediction, (Command){});
        client_send_input(&client, now);
    }
    const Label text = format_label("%.*s", (int)size, size ? (const char *)data : "");
    AUTO_ERROR error = {};
    if (!lobby_address_parse(&(LobbyAddress){}, text.text, &error) && !error.message)
        abort();
    client.transport = nullptr;
    client_close(&client);
    timeline_free(&timeline);
    server_race_free(&server.race);
    return 0;
}
