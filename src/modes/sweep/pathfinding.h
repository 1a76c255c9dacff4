/* A* search over a store's grid, with one node per square metre. Allocates no heap memory. */
#ifndef TROLLEY_MODES_SWEEP_PATHFINDING_H
#define TROLLEY_MODES_SWEEP_PATHFINDING_H

#include "modes/sweep/store_map.h"

constexpr int ROUTE_MAX_NODES = 48;
constexpr int ROUTE_MAX_DESTINATIONS = 12;

typedef struct {
    /* The first nodes of the path, each as y * STORE_MAX_WIDTH + x. The route is replanned long
     * before a cart reaches the last one. */
    uint16_t nodes[ROUTE_MAX_NODES];
    int node_count;
    /* True if nodes holds the entire path. */
    bool complete;
    Vec destination;
    int length_metres;
} Route;

typedef struct {
    Vec start;
    double radius;
    /* The route leads to whichever destination has the lowest cost. */
    Vec destinations[ROUTE_MAX_DESTINATIONS];
    int destination_count;
    /* Positions of carts. Nodes near them have an additional cost. */
    Vec avoided_positions[MAX_SEATS];
    int avoided_count;
} RouteQuery;

/* Returns the index of the chosen destination. If none is reachable, returns -1 and sets route to
 * have no nodes. */
int route_find(Route *route, const StoreMap *map, const RouteQuery *query);
/* If index is past the last node, returns the destination of a complete route, or the last node of
 * an incomplete one. */
Vec route_get_waypoint(const Route *route, int index);
/* Returns the index of the furthest waypoint that a cart of this radius can reach in a straight
 * line from origin, at most max_node_count past the nearest waypoint. */
int route_find_visible_waypoint(const Route *route, const StoreMap *map, Vec origin, double radius,
                                int max_node_count);
uint64_t route_hash(uint64_t hash, const Route *route);

#endif
