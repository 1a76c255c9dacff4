/* Entry point of make bench: selects the benchmarks and prints their results. */
#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>

static long next_seed;
static int miss_count;

Label bench_generate_seed(void)
{
    return format_label("%ld", next_seed++);
}

void bench_report(const char *label, double value, const char *unit, const char *relation,
                  double limit)
{
    const bool is_met = *relation == '<' ? value <= limit : value >= limit;
    printf("%-4s %-62s %8.2f %-7s (%s %g)\n", is_met ? "ok" : "MISS", label, value, unit, relation,
           limit);
    miss_count += !is_met;
}

void bench_print_value(const char *label, double value, const char *unit)
{
    printf("     %-62s %8.2f %s\n", label, value, unit);
}

/* The arguments name the benchmarks to run. Without arguments, all of them run. */
int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } PARTS[] = {
        {"start", run_startup_bench}, {"keys", run_input_latency_bench}, {"idle", run_idle_bench},
        {"output", run_output_bench}, {"link", run_link_bench},          {"sim", run_sim_bench},
        {"sweep", run_sweep_bench},   {"peers", run_other_games_bench},  {"net", run_network_bench},
        {"arcade", run_arcade_bench}, {"large", run_large_files_bench},  {"soak", run_soak_bench}};
    text_init_locale();
    setvbuf(stdout, nullptr, _IOLBF, 0);
    const char *seed_text = getenv("SEED");
    next_seed = seed_text ? strtol(seed_text, nullptr, 10) : time(nullptr) % 1000000;
    printf("SEED=%ld\n", next_seed);
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        bool selected = argc == 1;
        for (int argument = 1; argument < argc; argument++)
            selected |= text_equals(argv[argument], PARTS[i].name);
        if (selected)
            PARTS[i].run();
    }
    return miss_count == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
