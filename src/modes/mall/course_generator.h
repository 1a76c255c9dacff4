/* Generates a complete Course from a seed. The caller frees it with course_free. */
#ifndef TROLLEY_MODES_MALL_COURSE_GENERATOR_H
#define TROLLEY_MODES_MALL_COURSE_GENERATOR_H

#include "modes/mall/course.h"

/* With the same seed, a larger row_count gives a course that
 * starts with the same rows. */
void course_generate(Course *course, const MallRules *rules, const Track *track, uint64_t seed,
                     int row_count);

#endif
