/* Measures Debian's other terminal action games with the same method, if they are installed. */
#include "bench/bench.h"

#include "support/fixture.h"

#include <unistd.h>

typedef struct {
    const char *name, *title_text;
    /* Null-terminated key sequences: start_keys starts a game, and play_keys repeats during it. */
    const char *const *start_keys, *const *play_keys;
} OtherGame;

static Metrics measure_game(const OtherGame *other_game, const char *path, TerminalConfig terminal)
{
    PtySession *session = pty_spawn(terminal, STRING_LIST(path));
    for (const char *const *key = other_game->start_keys; *key; key++) {
        pty_run_for(session, 400);
        pty_send(session, *key);
    }
    const Metrics metrics = measure_play(session, PLAY_SECONDS, other_game->play_keys);
    pty_free(session);
    return metrics;
}

void run_other_games_bench(void)
{
    const OtherGame other_games[] = {
        {.name = "ninvaders",
         .title_text = "SPACE",
         .start_keys = STRING_LIST(" "),
         .play_keys = STRING_LIST("\033OD", " ", "\033OC", " ")},
        {.name = "asciijump",
         .title_text = "training",
         .start_keys = STRING_LIST("\033OB", "\r", "\r"),
         .play_keys = STRING_LIST(" ", "\r")},
        {.name = "moon-buggy",
         .title_text = "Moon-Buggy",
         .start_keys = STRING_LIST(" "),
         .play_keys = STRING_LIST(" ", "y")},
        {.name = "vitetris",
         .title_text = "Game",
         .start_keys = STRING_LIST("\r", "\r", "\r"),
         .play_keys = STRING_LIST("\033[D", "\033[A", "\033[C")},
    };
    printf("\n%-12s %9s %7s %7s %9s %28s\n", "game", "start ms", "kB/s", "CPU %", "RSS MiB",
           "lag after 20 s at 64 kbit/s");
    for (int i = 0; i < COUNT_OF(other_games); i++) {
        const Label path = format_label("/usr/games/%s", other_games[i].name);
        if (access(path.text, X_OK) != 0) {
            printf("%-12s is not installed\n", other_games[i].name);
            continue;
        }
        const double startup_ms = measure_startup_ms((TerminalConfig){}, STRING_LIST(path.text),
                                                     other_games[i].title_text);
        const Metrics local = measure_game(&other_games[i], path.text, (TerminalConfig){});
        printf("%-12s %9.1f %7.1f %7.2f %9.1f %25.0f ms\n", other_games[i].name, startup_ms,
               local.kilobytes_per_second, local.cpu_percent, local.peak_mebibytes,
               measure_game(&other_games[i], path.text, SLOW_LINK).final_lag_ms);
    }
}
