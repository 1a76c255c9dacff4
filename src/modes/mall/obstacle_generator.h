/* Adds solids, spills, shoppers and cash to a Course that has its layout. The caller owns the
 * Course.
 *
 * No solid overlaps the clear lane, so the course is always passable. Each solid either touches a
 * wall or leaves clearance for the largest trolley on all sides, so there are no dead ends. */
#ifndef TROLLEY_MODES_MALL_OBSTACLE_GENERATOR_H
#define TROLLEY_MODES_MALL_OBSTACLE_GENERATOR_H

#include "modes/mall/course.h"

void generate_obstacles(Course *course, const MallRules *rules, const Track *track, Rng rng);

#endif
