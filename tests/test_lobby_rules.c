/* Tests of how a guest validates the rules in a host's welcome message. No socket is opened. */
#include "base/alloc.h"
#include "config/diff.h"
#include "config/rules_hash.h"
#include "session/lobby_session.h"
#include "support/fixture.h"
#include "support/test.h"

#include <inttypes.h>

/* Returns a guest that has handled a welcome with these values. The caller closes it. */
static LobbySession *receive_welcome(const char *mode, const char *rules, uint64_t rules_hash,
                                     bool is_arcade)
{
    LobbySession *lobby = allocate_zeroed(1, sizeof *lobby);
    lobby->requires_local_rules = is_arcade;
    text_copy(lobby->client.mode, ID_SIZE, mode);
    lobby->client.rules = copy_string(rules);
    lobby->client.rules_hash = rules_hash;
    const LobbyEvent event =
        lobby_session_get_event(lobby, fixture_get_default_tuning(), fixture_get_assets());
    assert_int_equal(event, lobby->client.disconnect_reason == DISCONNECT_NONE
                                ? LOBBY_EVENT_NONE
                                : LOBBY_EVENT_DISCONNECTED);
    return lobby;
}

/* Closes lobby. */
static void assert_refused(LobbySession *lobby, const char *expected_cause)
{
    AUTO_FREE char *message = lobby_session_format_disconnect(lobby);
    AUTO_FREE char *expected = format_string("cannot join lobby: %s", expected_cause);
    assert_int_equal(lobby->client.disconnect_reason, DISCONNECT_INVALID_RULES);
    assert_string_equal(message, expected);
    lobby_session_close(lobby);
}

static uint64_t hash_default_rules(void)
{
    return config_hash_rules(&fixture_get_default_tuning()->config);
}

TEST(test_guest_refuses_welcome_with_mismatched_rules_hash)
{
    const uint64_t hash = hash_default_rules();
    AUTO_FREE char *expected = format_string(
        "rules hash mismatch: host %016" PRIx64 ", local %016" PRIx64, hash ^ 1, hash);
    assert_refused(receive_welcome("mall", "", hash ^ 1, false), expected);
}

TEST(test_host_and_guest_hashes_agree_for_changed_values_added_sections_and_like)
{
    static const char *const HOST_TEXTS[] = {
        "[track.bargain-hunt]\nduration = 20\n[pace]\njog_speed = 6\n",
        "[track.sprint]\nduration = 20\nmax_obstacles = 3\nrival = mega-mover\nprize = 5\n",
        "[vehicle.van]\nlike = mega-mover\n[track.a]\nlike = b\nrival = van\n"
        "[track.b]\nlike = bargain-hunt\nlayout = split\n[track.bargain-hunt]\nduration = 20\n",
    };
    for (int i = 0; i < COUNT_OF(HOST_TEXTS); i++) {
        Tuning *host =
            tuning_load(&(ConfigSources){.local_text = HOST_TEXTS[i]}, fixture_get_assets());
        error_list_print(&host->config.errors);
        assert_int_equal(host->config.errors.count, 0);
        const uint64_t host_hash = config_hash_rules(&host->config);
        assert_int_not_equal(host_hash, hash_default_rules());

        AUTO_FREE char *diff = config_diff_rules(&host->config);
        LobbySession *guest = receive_welcome("mall", diff, host_hash, false);
        assert_int_equal(guest->client.disconnect_reason, DISCONNECT_NONE);
        assert_int_equal(config_hash_rules(&guest->tuning->config), host_hash);
        lobby_session_close(guest);
        tuning_free(host);
    }
}

TEST(test_refusal_names_its_cause_in_printable_text_without_a_file_name)
{
    static const struct {
        const char *rules, *cause;
    } CASES[] = {
        {"[track.bargain-hunt]\nrival = basket\n",
         "track.bargain-hunt.rival: unknown vehicle 'basket'"},
        {"[track.bargain-hunt]\nprize = 1\n",
         "track.bargain-hunt.prize: not a rule, so a host cannot set it"},
        {"[mall]\nbonuce = 1\n", "unknown key 'bonuce' in [mall]; did you mean 'bounce'?"},
        {"[mall]\nbounce\n", "expected 'key = value' or '[section]'"},
    };
    const uint64_t hash = hash_default_rules();
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(receive_welcome("mall", CASES[i].rules, hash, false), CASES[i].cause);
    assert_refused(receive_welcome("\033[2J", "", hash, false), "unknown multiplayer mode '?[2J'");
    assert_refused(receive_welcome("mall", "[pace]\njog_speed = 6\n", hash, true),
                   "its rules differ from the arcade's");
}
