#include "modes/sweep/store_generator.h"

constexpr int FRONT_METRES = 13;
constexpr int OVERSTOCK_INTERVAL = 7;
constexpr int OVERSTOCK_COUNT = 3;

constexpr double GAP_METRES = 3.2;
constexpr double BACK_CORRIDOR_METRES = 4;
constexpr double ISLAND_DEPTH = 1.6;

typedef struct {
    StoreMap *map;
    const SweepRules *rules;
    const StoreDef *store;
    Rng rng;
} Builder;

/* The generator computes coordinates with the produce on the left. Mirrors position if produce_side
 * is SIDE_RIGHT. */
static Vec apply_mirroring(const Builder *builder, Vec position)
{
    return (Vec){builder->store->produce_side == SIDE_LEFT ? position.x
                                                           : builder->store->width - position.x,
                 position.y};
}

/* Returns the index of the product at fraction (0 to 1) of the length of list. */
static uint8_t select_product(const Builder *builder, const WordList *list, double fraction)
{
    const char *id = list->words[clamp_int((int)(fraction * list->count), 0, list->count - 1)];
    return (uint8_t)FIND_RECORD_INDEX(builder->rules->products, builder->rules->product_count, id);
}

static Fixture *add_fixture(Builder *builder, FixtureKind kind, Vec center, Vec facing,
                            double depth, double length)
{
    static const struct {
        double height, mass;
        int levels, facings;
    } FIXTURE_DEFAULTS[] = {
        [FIXTURE_COOLER] = {.height = 2.2, .mass = 0, .levels = 3, .facings = 4},
        [FIXTURE_BIN] = {.height = 1.1, .mass = 90, .levels = 2, .facings = 6},
        [FIXTURE_PALLET] = {.height = 1.6, .mass = 160, .levels = 3, .facings = 4},
        [FIXTURE_TABLE] = {.height = 1.2, .mass = 50, .levels = 1, .facings = 6},
        [FIXTURE_TILL] = {.height = 1},
        [FIXTURE_FORKLIFT] = {.height = 2.4},
    };
    StoreMap *map = builder->map;
    Fixture *fixture = &map->fixtures[map->fixture_count++];
    const bool sideways = facing.x != 0;
    *fixture = (Fixture){
        .box = box_from_center(apply_mirroring(builder, center), sideways ? depth : length,
                               sideways ? length : depth),
        .facing = {builder->store->produce_side == SIDE_LEFT ? facing.x : -facing.x, facing.y},
        .kind = kind,
        .height = FIXTURE_DEFAULTS[kind].height,
        .mass = FIXTURE_DEFAULTS[kind].mass,
        .level_count = FIXTURE_DEFAULTS[kind].levels,
        .facing_count = FIXTURE_DEFAULTS[kind].facings};
    return fixture;
}

static void fill_bay(Fixture *fixture, BayId bay, uint8_t product)
{
    fixture->bays[bay] = (Bay){.product = product,
                               .capacity = (uint8_t)(fixture->level_count * fixture->facing_count)};
}

static void add_boost_tile(Builder *builder, Vec center, double width, double depth)
{
    builder->map->boost_tiles[builder->map->boost_tile_count++] =
        box_from_center(apply_mirroring(builder, center), width, depth);
}

/* Each aisle cycles through two or three adjacent products from list. A product is therefore
 * confined to one area, and a shopping list requires travel across the store. */
static uint8_t select_aisle_product(const Builder *builder, const WordList *list, int aisle,
                                    int sequence_index)
{
    const double start = (double)aisle / builder->map->aisle_count;
    const double span = max_real(1.0 / builder->map->aisle_count, 2.0 / list->count);
    const int product_count = span * list->count > 2 ? 3 : 2;
    return select_product(builder, list,
                          min_real(start, 1 - span) +
                              span * (sequence_index % product_count + 0.5) / product_count);
}

static void add_shelf(Builder *builder, Vec center, const WordList *list, int run, int unit)
{
    const StoreDef *store = builder->store;
    const SweepRules *rules = builder->rules;
    Fixture *shelf =
        add_fixture(builder, FIXTURE_SHELF, center, (Vec){1, 0}, UNIT_DEPTH, UNIT_LENGTH);
    shelf->height = store->shelf_height;
    shelf->level_count = store->shelf_level_count;
    shelf->facing_count = store->facing_count;
    shelf->mass = rng_generate_real(&builder->rng, rules->min_shelf_mass, rules->max_shelf_mass);
    fill_bay(shelf, BAY_FRONT, select_aisle_product(builder, list, run + 1, unit));
    fill_bay(shelf, BAY_BACK, select_aisle_product(builder, list, run, unit + 1));
    if (builder->map->fixture_count % OVERSTOCK_INTERVAL != 0)
        return;
    const WordList *const lists[] = {&store->front_aisles, &store->back_aisles,
                                     &store->front_aisles, &store->back_aisles,
                                     &store->dairy,        &store->offers};
    const WordList *overstock = lists[rng_generate_int(&builder->rng, 0, COUNT_OF(lists) - 1)];
    shelf->bays[BAY_TOP] =
        (Bay){.product = select_product(builder, overstock, rng_generate_real(&builder->rng, 0, 1)),
              .capacity = OVERSTOCK_COUNT};
    shelf->top_height = rng_generate_bool(&builder->rng, 0.6) ? 3.05 : 3.7;
}

/* left and right are the x bounds available to the aisles. */
static void add_aisles(Builder *builder, double left, double right)
{
    StoreMap *map = builder->map;
    const StoreDef *store = builder->store;
    const int run_count = (int)((right - left - AISLE_WIDTH) / AISLE_PITCH);
    const int unit_count =
        (int)((store->depth - FRONT_METRES - UNIT_DEPTH - BACK_CORRIDOR_METRES - AISLE_WIDTH) /
              UNIT_LENGTH);
    const int front_unit_count = unit_count / 2;
    const Vec size = {run_count * AISLE_PITCH + AISLE_WIDTH,
                      unit_count * UNIT_LENGTH + AISLE_WIDTH};
    const Vec center = {(left + right) / 2, FRONT_METRES + size.y / 2};
    map->aisle_count = run_count + 1;
    map->aisle_bounds = box_from_center(apply_mirroring(builder, center), size.x, size.y);
    map->cross_aisle_y = FRONT_METRES + front_unit_count * UNIT_LENGTH + AISLE_WIDTH / 2;
    for (int run = 0; run < run_count; run++) {
        for (int unit = 0; unit < unit_count; unit++) {
            const bool front = unit < front_unit_count;
            add_shelf(builder,
                      (Vec){center.x + (run - (run_count - 1) / 2.0) * AISLE_PITCH,
                            FRONT_METRES + (unit + 0.5) * UNIT_LENGTH + (front ? 0 : AISLE_WIDTH)},
                      front ? &store->front_aisles : &store->back_aisles, run, unit);
        }
    }
    const double lanes_y[] = {FRONT_METRES - 2.2, map->cross_aisle_y, FRONT_METRES + size.y + 1.8};
    for (int i = 0; i < 2 * COUNT_OF(lanes_y); i++) {
        const int run = (run_count - 1) / 4 + i % 2 * (run_count / 2);
        add_boost_tile(
            builder, (Vec){center.x + (run - (run_count - 1) / 2.0) * AISLE_PITCH, lanes_y[i / 2]},
            2.4, 1.4);
    }
}

/* Adds a grid of free-standing fixtures, with columns numbered inwards from wall_x. */
static void add_islands(Builder *builder, FixtureKind kind, const WordList *list, int column_count,
                        double wall_x, int inward_direction)
{
    const double pitch = UNIT_LENGTH + GAP_METRES;
    const int row_count = (int)((builder->store->depth - FRONT_METRES - UNIT_DEPTH) / pitch);
    for (int i = 0; i < row_count * column_count; i++) {
        const int row = i / column_count;
        const Vec center = {wall_x +
                                inward_direction * (GAP_METRES + ISLAND_DEPTH / 2 +
                                                    i % column_count * (ISLAND_DEPTH + GAP_METRES)),
                            FRONT_METRES + UNIT_LENGTH / 2 + row * pitch};
        const bool forklift =
            builder->store->has_forklift && inward_direction < 0 && i == column_count - 1;
        Fixture *island = add_fixture(builder, forklift ? FIXTURE_FORKLIFT : kind, center,
                                      (Vec){1, 0}, ISLAND_DEPTH, UNIT_LENGTH);
        const uint8_t product =
            select_product(builder, list, (i + 0.5) / (row_count * column_count));
        fill_bay(island, BAY_FRONT, product);
        fill_bay(island, BAY_BACK, product);
    }
}

static void add_dairy(Builder *builder)
{
    const StoreDef *store = builder->store;
    const int back_count = (int)((store->width - 2 * UNIT_DEPTH) / UNIT_LENGTH);
    const int side_count = store->side_wall == SIDE_WALL_DAIRY
                               ? (int)((store->depth - UNIT_DEPTH - FRONT_METRES) / UNIT_LENGTH)
                               : 0;
    for (int i = 0; i < back_count + side_count; i++) {
        const bool back = i < back_count;
        const Vec center =
            back ? (Vec){store->width - UNIT_DEPTH - (back_count - i - 0.5) * UNIT_LENGTH,
                         store->depth - UNIT_DEPTH / 2}
                 : (Vec){store->width - UNIT_DEPTH / 2,
                         store->depth - UNIT_DEPTH - (i - back_count + 0.5) * UNIT_LENGTH};
        Fixture *cooler = add_fixture(builder, FIXTURE_COOLER, center,
                                      back ? (Vec){0, -1} : (Vec){-1, 0}, UNIT_DEPTH, UNIT_LENGTH);
        fill_bay(cooler, BAY_FRONT,
                 select_product(builder, &store->dairy, (i + 0.5) / (back_count + side_count)));
    }
}

static void add_checkout_area(Builder *builder)
{
    const double pitch = GAP_METRES + UNIT_DEPTH;
    const double first_x = builder->store->width - GAP_METRES - 1 - CHECKOUT_LANE_COUNT * pitch;
    for (int till = 0; till <= CHECKOUT_LANE_COUNT; till++) {
        add_fixture(builder, FIXTURE_TILL, (Vec){first_x + till * pitch, 6}, (Vec){0, 1}, 4,
                    UNIT_DEPTH);
        if (till < CHECKOUT_LANE_COUNT)
            add_boost_tile(builder, (Vec){first_x + (till + 0.5) * pitch, 6}, GAP_METRES, 1.6);
    }
    /* The lowest seats start in the back row, where the other carts are in view. */
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const int row = seat / 4;
        const int column = (seat + 2) % 4;
        builder->map->start_positions[seat] =
            apply_mirroring(builder, (Vec){6 + 3.6 * column + 1.8 * row, 3.2 + 3.6 * row});
    }
}

void store_map_generate(StoreMap *map, const SweepRules *rules, const StoreDef *store, Rng rng)
{
    static const FixtureKind DISPLAY_FIXTURE_KINDS[] = {[DISPLAY_PALLETS] = FIXTURE_PALLET,
                                                        [DISPLAY_TABLES] = FIXTURE_TABLE,
                                                        [DISPLAY_BINS] = FIXTURE_BIN};
    Builder builder = {.map = map, .rules = rules, .store = store, .rng = rng};
    const double right = store->width - (store->side_wall == SIDE_WALL_DAIRY ? UNIT_DEPTH : 0);
    map->store = store;
    add_checkout_area(&builder);
    add_aisles(&builder, store->produce_columns * (ISLAND_DEPTH + GAP_METRES),
               right - store->display_columns * (ISLAND_DEPTH + GAP_METRES));
    add_islands(&builder, FIXTURE_BIN, &store->produce, store->produce_columns, 0, 1);
    add_islands(&builder, DISPLAY_FIXTURE_KINDS[store->display_kind], &store->offers,
                store->display_columns, right, -1);
    add_dairy(&builder);
    store_map_compute_clearance(map);
}
