/* Generates a course's walls, islands and clear lane in a Course that the caller owns. */
#ifndef TROLLEY_MODES_MALL_LAYOUT_GENERATOR_H
#define TROLLEY_MODES_MALL_LAYOUT_GENERATOR_H

#include "modes/mall/course.h"

/* Sets each row's floor bounds, clear lane and blocked mask. Islands appear only in blocked;
 * generate_obstacles creates their objects. */
void generate_layout(Course *course, Layout layout, Rng rng);

#endif
