/* The links that a long cart tows. They follow the path of the head and collide only with dropped
 * items. Allocates no memory. */
#ifndef TROLLEY_MODES_SWEEP_TRAILER_H
#define TROLLEY_MODES_SWEEP_TRAILER_H

#include "garage/catalogue.h"
#include "physics/body.h"

constexpr int TRAILER_POINT_COUNT = 64;

typedef struct {
    /* Ring buffer of evenly spaced points on the head's path. */
    Vec points[TRAILER_POINT_COUNT];
    int newest_index;
    /* From 0 (straight) to 1 (fully folded). Increases while reversing. */
    double jackknife;
} Trailer;

typedef struct {
    Vec position, heading;
    /* False while the link is still collapsed at the trailer's initial position. */
    bool deployed;
} TrailerLink;

void trailer_init_collapsed(Trailer *trailer, Vec position);
void trailer_init_straight(Trailer *trailer, const Body *head);
void trailer_update(Trailer *trailer, const Body *head);
/* link_index 0 is the link directly behind the head. */
TrailerLink trailer_get_link(const Trailer *trailer, const Body *head, const Vehicle *vehicle,
                             int link_index);
uint64_t trailer_hash(uint64_t hash, const Trailer *trailer);

#endif
