#include "net/client_sync.h"

#include "base/clock.h"

/* Added to the round trip in the initial lead, to cover jitter and the send interval. */
constexpr int INITIAL_MARGIN_TICKS = 4;
/* adjust_lead keeps the slack that the server reports within this range. */
constexpr int MIN_TARGET_SLACK_TICKS = 1;
constexpr int MAX_TARGET_SLACK_TICKS = 4;
constexpr int MAX_LEAD_TICKS = MAX_INPUT_LEAD_TICKS - 30;
/* Prediction may run this far (250 ms) past the confirmed tick plus the round trip. */
constexpr int MAX_PREDICTED_TICKS = TICKS_PER_SECOND / 4;

void client_sync_start(ClientSync *sync, int race_number, Timeline *timeline, int local_seat,
                       int round_trip_ms, int64_t now)
{
    const int round_trip_ticks = min_int(ticks_from_ms(round_trip_ms), MAX_LEAD_TICKS);
    *sync = (ClientSync){.race_number = race_number,
                         .server_start_time = now,
                         .lead_ticks = round_trip_ticks + INITIAL_MARGIN_TICKS,
                         .round_trip_ticks = round_trip_ticks};
    prediction_start(&sync->prediction, timeline, local_seat);
}

void client_sync_free(ClientSync *sync)
{
    prediction_free(&sync->prediction);
    sync->race_number = 0;
}

/* The reported slack is one checksum interval old, so the first report after an adjustment is
 * skipped. */
static void adjust_lead(ClientSync *sync, const ConfirmedTicks *ticks)
{
    if (ticks->checksum_tick < sync->lead_adjusted_tick + 2 * CHECKSUM_INTERVAL_TICKS ||
        ticks->slack_ticks == MAX_SLACK_TICKS)
        return;
    const int change_ticks = ticks->slack_ticks < MIN_TARGET_SLACK_TICKS
                                 ? min_int(MIN_TARGET_SLACK_TICKS - ticks->slack_ticks, 3)
                                 : -(ticks->slack_ticks > MAX_TARGET_SLACK_TICKS);
    sync->lead_ticks =
        clamp_int(sync->lead_ticks + change_ticks, 0,
                  sync->round_trip_ticks + MAX_PREDICTED_TICKS - SEND_INTERVAL_TICKS);
    sync->lead_adjusted_tick = change_ticks != 0 ? ticks->checksum_tick : sync->lead_adjusted_tick;
}

static bool verify_checksum(const ClientSync *sync, const ConfirmedTicks *ticks)
{
    const Race *confirmed = &sync->prediction.confirmed;
    if (sync->ended)
        return ticks->checksum_tick == confirmed->tick && ticks->checksum == sync->final_hash;
    const int slot = ticks->checksum_tick / CHECKSUM_INTERVAL_TICKS % CHECKSUM_HISTORY;
    return ticks->checksum_tick == 0 || sync->checksums[slot].tick != ticks->checksum_tick ||
           sync->checksums[slot].hash == ticks->checksum;
}

bool client_sync_receive(ClientSync *sync, const ConfirmedTicks *ticks, int round_trip_ms,
                         int64_t now)
{
    Prediction *prediction = &sync->prediction;
    const Race *confirmed = &prediction->confirmed;
    const int previous_tick = confirmed->tick;
    if (ticks->race_number != sync->race_number || sync->ended || ticks->first_tick > previous_tick)
        return true;
    sync->server_start_time =
        min_int64(sync->server_start_time, now - ticks->clock_ms * MILLISECONDS);
    sync->round_trip_ticks = min_int(ticks_from_ms(round_trip_ms), MAX_LEAD_TICKS);
    sync->acknowledged_tick = max_int(sync->acknowledged_tick, ticks->acknowledged_tick);
    adjust_lead(sync, ticks);
    while (confirmed->tick < min_int(ticks->first_tick + ticks->tick_count, MAX_RACE_TICKS)) {
        prediction_confirm_tick(prediction, ticks->commands[confirmed->tick - ticks->first_tick]);
        if (confirmed->tick % CHECKSUM_INTERVAL_TICKS == 0) {
            sync->checksums[confirmed->tick / CHECKSUM_INTERVAL_TICKS % CHECKSUM_HISTORY].tick =
                confirmed->tick;
            sync->checksums[confirmed->tick / CHECKSUM_INTERVAL_TICKS % CHECKSUM_HISTORY].hash =
                race_hash_state(confirmed);
        }
    }
    if (confirmed->tick > previous_tick)
        prediction_resimulate(prediction);
    sync->ended = ticks->is_last;
    if (sync->ended)
        sync->final_hash = race_hash_state(confirmed);
    return verify_checksum(sync, ticks);
}

int64_t client_sync_get_tick_time(const ClientSync *sync, int tick_count)
{
    return sync->server_start_time + COUNTDOWN_MS * MILLISECONDS +
           (sync->prediction.timeline->race.tick + tick_count - sync->lead_ticks) * SECONDS /
               TICKS_PER_SECOND;
}

bool client_sync_is_tick_due(const ClientSync *sync, int64_t now)
{
    const Prediction *prediction = &sync->prediction;
    return !sync->ended && now >= client_sync_get_tick_time(sync, 1) &&
           prediction->timeline->race.tick <
               prediction->confirmed.tick + sync->round_trip_ticks + MAX_PREDICTED_TICKS;
}

void client_sync_get_input(const ClientSync *sync, PlayerInput *input)
{
    const Prediction *prediction = &sync->prediction;
    const int end_tick = min_int(prediction->timeline->race.tick, MAX_RACE_TICKS);
    /* Confirmed ticks are not sent: they cannot change, and may never have been predicted. */
    const int first_tick = clamp_int(max_int(sync->acknowledged_tick, prediction->confirmed.tick),
                                     end_tick - MAX_TICKS_PER_MESSAGE, end_tick);
    *input = (PlayerInput){.race_number = sync->race_number,
                           .acknowledged_tick = prediction->confirmed.tick,
                           .first_tick = first_tick,
                           .tick_count = end_tick - first_tick};
    for (int tick = first_tick; tick < end_tick; tick++)
        input->commands[tick - first_tick] = prediction_get_local_command(prediction, tick);
}
