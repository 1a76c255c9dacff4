#include "media/helper/tilt_filter.h"

#include <math.h>

/* Time constant of the filter: the gyroscope dominates over shorter periods. */
constexpr double TIME_CONSTANT_SECONDS = 0.4;

void tilt_filter_update(TiltFilter *tilt, const MotionSample *motion, double seconds)
{
    const double x = (double)motion->acceleration[0];
    const double y = (double)motion->acceleration[1];
    const double z = (double)motion->acceleration[2];
    const double yz_magnitude = hypot(y, z);
    if (yz_magnitude == 0)
        return;
    const double gravity_angle = atan2(-x, yz_magnitude);
    /* Angular velocity about the horizontal axis that points away from the player, at any pitch of
     * the gamepad. */
    const double rate =
        ((double)motion->angular_velocity[1] * z - (double)motion->angular_velocity[2] * y) /
        yz_magnitude;
    const double predicted_angle =
        tilt->started ? tilt->angle + (rate - tilt->bias) * seconds : gravity_angle;
    const double correction =
        (gravity_angle - predicted_angle) * seconds / (TIME_CONSTANT_SECONDS + seconds);
    tilt->angle = predicted_angle + correction;
    tilt->bias -= correction / (4 * TIME_CONSTANT_SECONDS);
    tilt->started = true;
}

void tilt_filter_reset_center(TiltFilter *tilt)
{
    tilt->center = tilt->angle;
}

double tilt_filter_get_degrees(const TiltFilter *tilt)
{
    return (tilt->angle - tilt->center) * 180 / M_PI;
}
