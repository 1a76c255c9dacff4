#include "support/sweep_fixture.h"

#include <string.h>

const SweepRules *sweep_fixture_get_rules(void)
{
    return fixture_get_default_tuning()->rules[MODE_SWEEP];
}

int sweep_fixture_find_product(const char *id)
{
    return FIND_RECORD_INDEX(sweep_fixture_get_rules()->products,
                             sweep_fixture_get_rules()->product_count, id);
}

Race sweep_fixture_start_race(const Tuning *tuning, int store_index, Loadout loadout, uint64_t seed)
{
    Race race;
    race_start(
        &race, &tuning->rulesets[MODE_SWEEP],
        &(RaceSetup){.seed = seed, .level_index = store_index, .players = {{.loadout = loadout}}});
    return race;
}

Race sweep_fixture_start_empty_store(const char *cart, const char *parts)
{
    const Tuning *tuning = fixture_get_default_tuning();
    Race race = sweep_fixture_start_race(
        tuning, ruleset_find_level(&tuning->rulesets[MODE_SWEEP], "safely-market"),
        fixture_make_loadout(tuning, cart, parts), 1);
    StoreMap *map = &get_sweep_world(&race)->map;
    map->fixture_count = 0;
    map->boost_tile_count = CHECKOUT_LANE_COUNT;
    store_map_compute_clearance(map);
    memset(get_sweep_state(&race)->fixtures, 0, sizeof get_sweep_state(&race)->fixtures);
    get_sweep_state(&race)->bots_frozen = true;
    sweep_fixture_set_list(&race, "dog-food", 6);
    sweep_fixture_set_pose(&race, 0, STORE_CENTER, NORTH, 0);
    return race;
}

void sweep_fixture_set_list(Race *race, const char *product, int count)
{
    ShoppingList *list = &get_sweep_world(race)->list;
    *list = (ShoppingList){.entries = {{sweep_fixture_find_product(product), count}},
                           .entry_count = 1,
                           .item_count = count};
    memset(list->entry_by_product, -1, sizeof list->entry_by_product);
    list->entry_by_product[sweep_fixture_find_product(product)] = 0;
    get_sweep_player(race)->navigation.target = TARGET_NONE;
}

int sweep_fixture_add_shelf(Race *race, Vec center, const char *product)
{
    StoreMap *map = &get_sweep_world(race)->map;
    const Bay bay = {(uint8_t)sweep_fixture_find_product(product), 20};
    const int index = map->fixture_count++;
    /* The shelf faces west, so its depth lies along x and its length along y. */
    const Vec size = {UNIT_DEPTH, UNIT_LENGTH};
    map->fixtures[index] = (Fixture){.box = box_from_center(center, size.x, size.y),
                                     .facing = {-1, 0},
                                     .kind = FIXTURE_SHELF,
                                     .height = 2.2,
                                     .mass = 300,
                                     .level_count = 4,
                                     .facing_count = 5,
                                     .bays = {bay, bay}};
    get_sweep_state(race)->fixtures[index] = (FixtureState){.stock = {bay.capacity, bay.capacity}};
    store_map_compute_clearance(map);
    return index;
}

void sweep_fixture_set_pose(Race *race, int seat, Vec position, Vec heading, double speed)
{
    SweepRacer *racer = &get_sweep_state(race)->racers[seat];
    racer->body.position = position;
    racer->body.heading = heading;
    racer->body.velocity = vec_scale(heading, speed);
    trailer_init_collapsed(&racer->trailer, position);
}

void sweep_fixture_run(Race *race, Command command, int ticks)
{
    for (; ticks > 0; ticks--)
        race_step_solo(race, command);
}

bool sweep_fixture_run_until(Race *race, Command command, EventKind kind, int ticks)
{
    for (; ticks > 0; ticks--) {
        race_step_solo(race, command);
        for (int i = 0; i < race->events.count; i++)
            if (race->events.items[i].kind == kind)
                return true;
    }
    return false;
}

double sweep_fixture_measure_max_speed(Race *race, Command command, int ticks)
{
    double max_speed = 0;
    for (; ticks > 0; ticks--) {
        race_step_solo(race, command);
        get_sweep_player(race)->body.position = STORE_CENTER;
        max_speed = max_real(max_speed, get_player_speed(race));
    }
    return max_speed;
}

Command sweep_fixture_generate_command(Rng *rng, const Race *race)
{
    static const uint16_t EXTRA_BUTTONS[] = {BUTTON_HORN, BUTTON_RIDE, BUTTON_ADD_ON, BUTTON_BRAKE,
                                             BUTTON_RESCUE};
    if (race->tick % 20 != 0)
        return get_sweep_player(race)->previous_command;
    Command command = race->tick / 300 % 3 == 2 ? JOG : SPRINT_NITRO;
    if (rng_generate_bool(rng, 0.3) || get_player_speed(race) < 1)
        command.steer = rng_generate_bool(rng, 0.7) ? STEER_FULL : -STEER_FULL;
    if (rng_generate_bool(rng, 0.3))
        command.buttons |= EXTRA_BUTTONS[rng_generate_int(rng, 0, COUNT_OF(EXTRA_BUTTONS) - 1)];
    return command;
}

int sweep_fixture_count_dropped(const Race *race)
{
    int count = 0;
    for (int i = 0; i < MAX_DROPPED_ITEMS; i++)
        count += get_sweep_state(race)->dropped_items[i].state != DROPPED_INACTIVE;
    return count;
}

int sweep_fixture_count_puddles(const Race *race)
{
    int count = 0;
    for (int i = 0; i < MAX_PUDDLES; i++)
        count += get_sweep_state(race)->puddles[i].radius > 0;
    return count;
}

int sweep_fixture_count_fallen(const Race *race)
{
    int count = 0;
    for (int i = 0; i < MAX_FIXTURES; i++)
        count += get_sweep_state(race)->fixtures[i].fall_direction != 0;
    return count;
}

int sweep_fixture_count_products(const Race *race)
{
    const SweepState *state = race->state;
    int count = sweep_fixture_count_dropped(race) + state->destroyed_count - state->restocked_count;
    for (int i = 0; i < MAX_FIXTURES; i++)
        for (BayId bay = 0; bay < BAY_COUNT; bay++)
            count += state->fixtures[i].stock[bay];
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++)
        for (int entry = 0; entry < MAX_LIST_ENTRIES; entry++)
            count += state->racers[seat].basket[entry];
    return count;
}

const char *get_key_for_arrow(const char *screen)
{
    static const char *const KEY_BY_ARROW[][2] = {{"↑", "w"}, {"↗", "d"}, {"→", "d"}, {"↘", "d"},
                                                  {"↓", "d"}, {"↙", "a"}, {"←", "a"}, {"↖", "a"}};
    const Label top_row = format_label("%.*s", (int)strcspn(screen, "\n"), screen);
    for (int i = 0; i < COUNT_OF(KEY_BY_ARROW); i++)
        if (strstr(top_row.text, KEY_BY_ARROW[i][0]))
            return KEY_BY_ARROW[i][1];
    return "";
}
