/* The client's state for one networked race: the prediction, the clock that keeps it ahead of the
 * server, and desync detection. It does no I/O. client_sync_free frees the prediction. */
#ifndef TROLLEY_NET_CLIENT_SYNC_H
#define TROLLEY_NET_CLIENT_SYNC_H

#include "net/message.h"
#include "race/prediction.h"

constexpr int CHECKSUM_HISTORY = 8;

typedef struct {
    int race_number;
    Prediction prediction;
    /* Local time at which the server's race clock was 0, estimated from the least delayed message.
     */
    int64_t server_start_time;
    /* The client runs lead_ticks ahead of the server's clock, so that its commands arrive in time.
     */
    int lead_ticks, round_trip_ticks;
    /* The checksum_tick at which lead_ticks last changed. */
    int lead_adjusted_tick;
    /* The server has received this client's commands for all earlier ticks. */
    int acknowledged_tick;
    struct {
        int tick;
        uint64_t hash;
    } checksums[CHECKSUM_HISTORY];
    /* Whether the server has sent its last tick; final_hash is the state hash after that tick. */
    bool ended;
    uint64_t final_hash;
} ClientSync;

/* timeline is at tick 0, and is borrowed until client_sync_free. */
void client_sync_start(ClientSync *sync, int race_number, Timeline *timeline, int local_seat,
                       int round_trip_ms, int64_t now);
void client_sync_free(ClientSync *sync);
/* Applies the confirmed ticks. Returns false if the server's checksum differs from the local one.
 */
[[nodiscard]] bool client_sync_receive(ClientSync *sync, const ConfirmedTicks *ticks,
                                       int round_trip_ms, int64_t now);
/* Returns the time at which the prediction should have advanced by tick_count more ticks. */
int64_t client_sync_get_tick_time(const ClientSync *sync, int tick_count);
/* Returns whether to predict another tick: false if the race has ended or the prediction is too far
 * past the confirmed tick. */
bool client_sync_is_tick_due(const ClientSync *sync, int64_t now);
void client_sync_get_input(const ClientSync *sync, PlayerInput *input);

#endif
