#include "session/arcade_session.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

constexpr int64_t POLL_INTERVAL = SECONDS;

bool arcade_session_open(ArcadeSession *arcade, const char *profile_directory,
                         const ArcadeSettings *settings)
{
    const int parent_length = (int)(strrchr(profile_directory, '/') - profile_directory);
    AUTO_FREE char *presence_path =
        format_string("%.*s/arcade/foyer", parent_length, profile_directory);
    *arcade = (ArcadeSession){};
    if (!presence_join(&arcade->presence, presence_path, settings->max_player_count))
        return false;
    arcade->leaderboard_path =
        format_string("%.*s/arcade/leaderboard", parent_length, profile_directory);
    arcade->other_guests = allocate_zeroed(settings->max_player_count, sizeof(PresenceEntry));
    return true;
}

void arcade_session_close(ArcadeSession *arcade)
{
    presence_leave(&arcade->presence);
    free(arcade->leaderboard_path);
    free(arcade->other_guests);
}

Label arcade_format_name(const char *nickname, const char *key)
{
    return format_label("%s #%.4s", *nickname ? nickname : "Guest", key);
}

/* Fills the lobby fields of entry if the guest leads a lobby that others can join. */
static void add_lobby_to_entry(PresenceEntry *entry, const LobbySession *lobby)
{
    const Roster *roster = &lobby->client.roster;
    if (!lobby->has_player || !lobby_session_is_leader(lobby) || roster->racing ||
        (!lobby->listed && !*lobby->challenged_key))
        return;
    const Mode *mode = MODES[lobby->mode_id].mode;
    text_copy(entry->lobby_code, ID_SIZE, lobby->address.code.letters);
    text_copy(entry->mode, ID_SIZE, mode->id);
    text_copy(entry->challenged_key, ID_SIZE, lobby->challenged_key);
    entry->max_player_count = mode->max_player_count;
    for (int i = 0; i < MAX_SEATS; i++)
        entry->player_count += roster->members[i].present;
}

static void publish_status(ArcadeSession *arcade, GuestStatus status)
{
    PresenceEntry entry;
    memset(&entry, 0, sizeof entry);
    entry.racing = status.racing;
    text_copy(entry.key, ID_SIZE, status.profile_file->name);
    text_copy_utf8(entry.nickname, NICKNAME_SIZE,
                   profile_get_nickname(&status.profile_file->profile));
    if (status.lobby)
        add_lobby_to_entry(&entry, status.lobby);
    /* The padding of both entries is zeroed. */
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c) */
    if (memcmp(&entry, &arcade->published_entry, sizeof entry) != 0)
        presence_publish(&arcade->presence, memcpy(&arcade->published_entry, &entry, sizeof entry));
}

static LeaderboardRow make_leaderboard_row(const ProfileFile *profile_file)
{
    const IniDocument *document = &profile_file->profile.document;
    LeaderboardRow row = {.values = {[METRIC_WINS] = records_sum(document, nullptr).win_count,
                                     [METRIC_XP] = progression_get_xp(document)}};
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        const Mode *mode = MODES[mode_id].mode;
        if (mode->record_format.earnings_currency == CURRENCY_DOLLARS)
            row.values[METRIC_DOLLARS] += records_sum(document, mode->id).total_earned;
    }
    text_copy(row.key, sizeof row.key, profile_file->name);
    text_copy_utf8(row.nickname, sizeof row.nickname, profile_get_nickname(&profile_file->profile));
    return row;
}

void arcade_session_publish_scores(ArcadeSession *arcade, const ProfileFile *profile_file)
{
    const LeaderboardRow row = make_leaderboard_row(profile_file);
    const bool has_file = profile_file->in_use_fd >= 0;
    const bool has_changed =
        memcmp(row.values, arcade->published_row.values, sizeof row.values) != 0 ||
        !text_equals(row.nickname, arcade->published_row.nickname);
    if (has_file && has_changed && leaderboard_write_row(arcade->leaderboard_path, &row))
        arcade->published_row = row;
}

static const PresenceEntry *find_new_challenger(ArcadeSession *arcade, const char *own_key)
{
    for (int i = 0; i < arcade->other_guest_count; i++) {
        const PresenceEntry *guest = &arcade->other_guests[i];
        if (text_equals(guest->challenged_key, own_key) &&
            !text_equals(guest->lobby_code, arcade->reported_lobby_code)) {
            text_copy(arcade->reported_lobby_code, ID_SIZE, guest->lobby_code);
            return guest;
        }
    }
    return nullptr;
}

const PresenceEntry *arcade_session_update(ArcadeSession *arcade, GuestStatus status, int64_t now)
{
    publish_status(arcade, status);
    if (now < arcade->next_poll_time)
        return nullptr;
    arcade->next_poll_time = now + POLL_INTERVAL;
    arcade_session_publish_scores(arcade, status.profile_file);
    if (status.racing)
        return nullptr;
    arcade->other_guest_count = presence_list_others(&arcade->presence, arcade->other_guests);
    return status.lobby ? nullptr : find_new_challenger(arcade, status.profile_file->name);
}
