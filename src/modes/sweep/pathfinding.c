#include "modes/sweep/pathfinding.h"

#include <stdlib.h>
#include <string.h>

constexpr int STRIDE = STORE_MAX_WIDTH;
constexpr int NODE_COUNT = STRIDE * STORE_MAX_DEPTH;
constexpr int NODE_BITS = 13;
/* Costs are in tenths of a metre. */
constexpr int STRAIGHT_COST = 10;
constexpr int DIAGONAL_COST = 14;
constexpr int AVOIDED_POSITION_COST = 60;
constexpr int INFINITE_COST = UINT16_MAX;

static_assert(NODE_COUNT <= 1 << NODE_BITS, "a node index must fit in NODE_BITS bits");

/* With this clearance at both ends, no edge can cross a fixture. It also excludes the border nodes,
 * so neighbour indices stay in range. */
constexpr double MIN_CLEARANCE_METRES = 0.55;
constexpr double PREFERRED_MARGIN_METRES = 1;
constexpr double MARGIN_COST_PER_METRE = 14;

typedef struct {
    const StoreMap *map;
    const RouteQuery *query;
    int goals[ROUTE_MAX_DESTINATIONS];
    uint16_t costs[NODE_COUNT], parents[NODE_COUNT];
    bool closed[NODE_COUNT];
    /* The open set as a min-heap. Each entry is estimated total cost << NODE_BITS | node. */
    uint32_t heap[NODE_COUNT];
    int heap_size;
} Search;

static Vec get_node_center(int node)
{
    const int y = node / STRIDE;
    return (Vec){node % STRIDE + 0.5, y + 0.5};
}

static int find_nearest_node(const StoreMap *map, Vec position)
{
    const Vec free_position = store_map_find_free_position(map, position, MIN_CLEARANCE_METRES);
    return clamp_int((int)free_position.y, 1, map->store->depth - 2) * STRIDE +
           clamp_int((int)free_position.x, 1, map->store->width - 2);
}

static void heap_push(Search *search, uint32_t entry)
{
    if (search->heap_size == NODE_COUNT)
        return;
    int index = search->heap_size++;
    for (; index > 0 && search->heap[(index - 1) / 2] > entry; index = (index - 1) / 2)
        search->heap[index] = search->heap[(index - 1) / 2];
    search->heap[index] = entry;
}

static int heap_pop(Search *search)
{
    uint32_t *heap = search->heap;
    const uint32_t root = heap[0];
    const uint32_t last = heap[--search->heap_size];
    int index = 0;
    for (int child = 1; child < search->heap_size; index = child, child = 2 * index + 1) {
        child += child + 1 < search->heap_size && heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[index] = heap[child];
    }
    heap[index] = last;
    return (int)(root & ((1U << NODE_BITS) - 1));
}

static int estimate_remaining_cost(const Search *search, int node)
{
    int min_cost = INFINITE_COST;
    for (int i = 0; i < search->query->destination_count; i++) {
        const int dx = abs(node % STRIDE - search->goals[i] % STRIDE);
        const int dy = abs(node / STRIDE - search->goals[i] / STRIDE);
        min_cost = min_int(min_cost, STRAIGHT_COST * max_int(dx, dy) +
                                         (DIAGONAL_COST - STRAIGHT_COST) * min_int(dx, dy));
    }
    return min_cost;
}

static void update_neighbour(Search *search, int parent, int node, int step_cost)
{
    const RouteQuery *query = search->query;
    const double clearance = (double)search->map->clearance[node / STRIDE][node % STRIDE];
    if (search->closed[node] || clearance < MIN_CLEARANCE_METRES)
        return;
    int cost = search->costs[parent] + step_cost +
               (int)(MARGIN_COST_PER_METRE *
                     max_real(query->radius + PREFERRED_MARGIN_METRES - clearance, 0));
    for (int i = 0; i < query->avoided_count; i++)
        cost += box_is_near((Box){query->avoided_positions[i], query->avoided_positions[i]},
                            get_node_center(node), 1.2)
                    ? AVOIDED_POSITION_COST
                    : 0;
    if (cost >= search->costs[node])
        return;
    search->costs[node] = (uint16_t)cost;
    search->parents[node] = (uint16_t)parent;
    heap_push(search, (uint32_t)(cost + estimate_remaining_cost(search, node)) << NODE_BITS |
                          (uint32_t)node);
}

/* Returns the index of the first destination reached, or -1. */
static int run_search(Search *search)
{
    static const int OFFSETS[] = {1,          -1,         STRIDE,     -STRIDE,
                                  STRIDE + 1, STRIDE - 1, 1 - STRIDE, -1 - STRIDE};
    while (search->heap_size > 0) {
        const int node = heap_pop(search);
        if (search->closed[node])
            continue;
        search->closed[node] = true;
        for (int i = 0; i < search->query->destination_count; i++)
            if (search->goals[i] == node)
                return i;
        for (int i = 0; i < COUNT_OF(OFFSETS); i++)
            update_neighbour(search, node, node + OFFSETS[i],
                             i < 4 ? STRAIGHT_COST : DIAGONAL_COST);
    }
    return -1;
}

int route_find(Route *route, const StoreMap *map, const RouteQuery *query)
{
    Search search = {.map = map, .query = query};
    memset(search.costs, 0xff, sizeof search.costs);
    for (int i = 0; i < query->destination_count; i++)
        search.goals[i] = find_nearest_node(map, query->destinations[i]);
    const int start = find_nearest_node(map, query->start);
    search.costs[start] = 0;
    heap_push(&search, (uint32_t)start);
    const int destination_index = query->destination_count > 0 ? run_search(&search) : -1;
    *route = (Route){.complete = true,
                     .destination = destination_index < 0 ? query->start
                                                          : query->destinations[destination_index]};
    if (destination_index < 0)
        return -1;

    int node_count = 0;
    double metres = 0;
    for (int node = search.goals[destination_index]; node != start;
         node = search.parents[node], node_count++)
        metres += vec_distance(get_node_center(node), get_node_center(search.parents[node]));
    route->length_metres = round_int(metres);
    route->node_count = min_int(node_count, ROUTE_MAX_NODES);
    route->complete = node_count <= ROUTE_MAX_NODES;
    /* The goal node is omitted, because route->destination replaces it. */
    for (int node = search.goals[destination_index]; node_count > 0; node_count--) {
        node = search.parents[node];
        if (node_count <= ROUTE_MAX_NODES)
            route->nodes[node_count - 1] = (uint16_t)node;
    }
    return destination_index;
}

Vec route_get_waypoint(const Route *route, int index)
{
    if (route->node_count <= 0 || (index >= route->node_count && route->complete))
        return route->destination;
    return get_node_center(route->nodes[min_int(index, route->node_count - 1)]);
}

static int find_nearest_waypoint(const Route *route, Vec position)
{
    int nearest = 0;
    double min_distance_squared = HUGE_VAL;
    for (int i = 0; i <= route->node_count; i++) {
        const Vec offset = vec_sub(route_get_waypoint(route, i), position);
        if (vec_dot(offset, offset) < min_distance_squared) {
            min_distance_squared = vec_dot(offset, offset);
            nearest = i;
        }
    }
    return nearest;
}

/* Skips the first metre, because the cart may already be touching a fixture. */
static bool is_segment_clear(const StoreMap *map, Vec from, Vec to, double clearance)
{
    const double length = vec_distance(from, to);
    for (int half_metres = 2; half_metres < 2 * length - 1; half_metres++)
        if (store_map_get_clearance(map, vec_lerp(from, to, half_metres / (2 * length))) <
            clearance)
            return false;
    return true;
}

int route_find_visible_waypoint(const Route *route, const StoreMap *map, Vec origin, double radius,
                                int max_node_count)
{
    const int nearest = find_nearest_waypoint(route, origin);
    int index = min_int(nearest + max_node_count, route->node_count);
    while (index > nearest + 2 &&
           !is_segment_clear(map, origin, route_get_waypoint(route, index), radius + 0.4))
        index--;
    return index;
}

uint64_t route_hash(uint64_t hash, const Route *route)
{
    for (int i = 0; i < route->node_count; i++)
        hash = hash_int(hash, route->nodes[i]);
    return HASH_INTS(hash_vec(hash, route->destination), route->node_count, route->complete,
                     route->length_metres);
}
