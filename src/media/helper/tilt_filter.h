/* Estimates the steering-wheel rotation of a gamepad with a complementary filter: the gyroscope
 * responds quickly but drifts, and the accelerometer is unbiased but noisy. Nothing here allocates.
 */
#ifndef TROLLEY_MEDIA_HELPER_TILT_FILTER_H
#define TROLLEY_MEDIA_HELPER_TILT_FILTER_H

/* In SDL's axes: x to the gamepad's right, y out of its face, z towards the player. */
typedef struct {
    /* In m/s² and rad/s. */
    float acceleration[3], angular_velocity[3];
} MotionSample;

/* Zero-initialize before use. Angles are in radians, positive to the right. */
typedef struct {
    bool started;
    double angle, center;
    /* Estimated gyroscope reading at rest, in rad/s. */
    double bias;
} TiltFilter;

void tilt_filter_update(TiltFilter *tilt, const MotionSample *motion, double seconds);
void tilt_filter_reset_center(TiltFilter *tilt);
double tilt_filter_get_degrees(const TiltFilter *tilt);

#endif
