#include "modes/sweep/shopping_list.h"

#include <string.h>

constexpr int MAX_ATTEMPTS = 100;

/* The products in stock, and the bounding box of the fixtures that hold each, indexed by product.
 */
typedef struct {
    int products[MAX_PRODUCTS];
    int count;
    Box areas[MAX_PRODUCTS];
} Assortment;

static Assortment scan_assortment(const StoreMap *map)
{
    Assortment assortment = {};
    bool seen[MAX_PRODUCTS] = {};
    for (const Fixture *fixture = map->fixtures; fixture < map->fixtures + map->fixture_count;
         fixture++) {
        for (const Bay *bay = fixture->bays; bay < fixture->bays + BAY_TOP && bay->capacity > 0;
             bay++) {
            const Vec position = box_get_center(fixture->box);
            Box *area = &assortment.areas[bay->product];
            if (!seen[bay->product]) {
                seen[bay->product] = true;
                assortment.products[assortment.count++] = bay->product;
                *area = (Box){position, position};
            }
            *area = box_expand_to_point(*area, position);
        }
    }
    return assortment;
}

static ShoppingList generate_candidate(const Assortment *assortment, const SweepRules *rules,
                                       Rng *rng)
{
    int order[MAX_PRODUCTS];
    rng_generate_permutation(rng, order, assortment->count);
    int spillable_index = 0;
    while (spillable_index < assortment->count &&
           !product_can_spill(&rules->products[assortment->products[order[spillable_index]]]))
        spillable_index++;

    ShoppingList list = {.entry_count = min_int(rules->list_entry_count, assortment->count)};
    memset(list.entry_by_product, -1, sizeof list.entry_by_product);
    if (spillable_index >= list.entry_count && spillable_index < assortment->count)
        order[0] = order[spillable_index];
    for (int i = 0; i < list.entry_count; i++) {
        const int product = assortment->products[order[i]];
        const bool is_double_quantity =
            rules->products[product].mass <= rules->max_double_quantity_mass &&
            rng_generate_bool(rng, rules->double_quantity_percent / 100);
        list.entries[i] = (ListEntry){.product = product, .quantity = 1 + is_double_quantity};
        list.entry_by_product[product] = i;
        list.item_count += 1 + is_double_quantity;
    }
    return list;
}

static double get_manhattan_distance(Vec a, Vec b)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y);
}

/* Estimates the trip from the start to the checkout with a nearest-neighbour tour. */
static double estimate_trip_metres(const ShoppingList *list, const Assortment *assortment,
                                   const StoreMap *map)
{
    Vec position = map->start_positions[0];
    double metres = 0;
    bool visited[MAX_LIST_ENTRIES] = {};
    for (int stop = 0; stop < list->entry_count; stop++) {
        int nearest = 0;
        double min_distance = HUGE_VAL;
        for (int i = 0; i < list->entry_count; i++) {
            const double distance = get_manhattan_distance(
                position, box_clamp_point(assortment->areas[list->entries[i].product], position));
            if (!visited[i] && distance < min_distance) {
                min_distance = distance;
                nearest = i;
            }
        }
        visited[nearest] = true;
        metres += min_distance;
        position = box_clamp_point(assortment->areas[list->entries[nearest].product], position);
    }
    return metres + get_manhattan_distance(
                        position, box_get_center(map->boost_tiles[CHECKOUT_LANE_COUNT / 2]));
}

ShoppingList shopping_list_generate(const StoreMap *map, const SweepRules *rules, Rng rng)
{
    const Assortment assortment = scan_assortment(map);
    ShoppingList longest = {};
    double max_metres = -1;
    /* Retry until the estimated route is at least min_route_metres, so that the race is not
     * trivially short. */
    for (int attempt = 0; attempt < MAX_ATTEMPTS && max_metres < rules->min_route_metres;
         attempt++) {
        const ShoppingList list = generate_candidate(&assortment, rules, &rng);
        const double metres = estimate_trip_metres(&list, &assortment, map);
        if (metres > max_metres) {
            max_metres = metres;
            longest = list;
        }
    }
    return longest;
}
