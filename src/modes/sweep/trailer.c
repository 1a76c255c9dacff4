#include "modes/sweep/trailer.h"

#include "base/rng.h"

constexpr double POINT_SPACING_METRES = 0.5;
/* Gap between the head and the first link, for the shopper who pushes the cart. */
constexpr double SHOPPER_GAP_METRES = 0.8;
constexpr double JACKKNIFE_PER_METRE = 0.4;
/* Sine of the angle between a link and the path when jackknife is 1. */
constexpr double MAX_SKEW = 0.85;

static Vec *get_past_point(Trailer *trailer, int steps)
{
    return &trailer->points[wrap_int(trailer->newest_index - steps, TRAILER_POINT_COUNT)];
}

void trailer_init_collapsed(Trailer *trailer, Vec position)
{
    *trailer = (Trailer){};
    for (int i = 0; i < TRAILER_POINT_COUNT; i++)
        trailer->points[i] = position;
}

void trailer_init_straight(Trailer *trailer, const Body *head)
{
    trailer_init_collapsed(trailer, head->position);
    for (int i = 0; i < TRAILER_POINT_COUNT; i++)
        *get_past_point(trailer, i) =
            vec_add_scaled(head->position, head->heading, -i * POINT_SPACING_METRES);
}

void trailer_update(Trailer *trailer, const Body *head)
{
    const double speed = body_get_speed(head);
    trailer->jackknife =
        clamp_real(trailer->jackknife - speed * TICK_SECONDS * JACKKNIFE_PER_METRE, 0, 1);
    /* Reversing removes the newest point from the path. */
    if (speed < 0 && vec_distance(head->position, *get_past_point(trailer, 1)) <
                         vec_distance(*get_past_point(trailer, 0), *get_past_point(trailer, 1))) {
        *get_past_point(trailer, 0) = *get_past_point(trailer, TRAILER_POINT_COUNT - 1);
        trailer->newest_index = wrap_int(trailer->newest_index - 1, TRAILER_POINT_COUNT);
    }
    const Vec last = *get_past_point(trailer, 0);
    const Vec offset = vec_sub(head->position, last);
    if (vec_length(offset) >= POINT_SPACING_METRES) {
        trailer->newest_index = (trailer->newest_index + 1) % TRAILER_POINT_COUNT;
        *get_past_point(trailer, 0) =
            vec_add_scaled(last, vec_normalize_or(offset, head->heading), POINT_SPACING_METRES);
    }
}

/* Returns the point on the path that is metres behind head. */
static Vec sample_path(const Trailer *trailer, const Body *head, double metres)
{
    const double steps =
        max_real(metres - vec_distance(head->position, trailer->points[trailer->newest_index]), 0) /
        POINT_SPACING_METRES;
    const int whole_steps = min_int((int)steps, TRAILER_POINT_COUNT - 2);
    return vec_lerp(
        trailer->points[wrap_int(trailer->newest_index - whole_steps, TRAILER_POINT_COUNT)],
        trailer->points[wrap_int(trailer->newest_index - whole_steps - 1, TRAILER_POINT_COUNT)],
        min_real(steps - whole_steps, 1));
}

TrailerLink trailer_get_link(const Trailer *trailer, const Body *head, const Vehicle *vehicle,
                             int link_index)
{
    const double skew = MAX_SKEW * trailer->jackknife;
    const double axial_fraction = sqrt(1 - skew * skew);
    const double pitch = vehicle->link_length * axial_fraction;
    const double start = vehicle->length / 2 + SHOPPER_GAP_METRES + link_index * pitch;
    const Vec front = sample_path(trailer, head, start);
    const Vec back = sample_path(trailer, head, start + pitch);
    const Vec path_direction = vec_normalize_or(vec_sub(front, back), head->heading);
    return (TrailerLink){.position = vec_lerp(front, back, 0.5),
                         .heading = vec_to_world(
                             (Vec){link_index % 2 ? skew : -skew, axial_fraction}, path_direction),
                         .deployed = vec_distance(front, back) > pitch / 2};
}

uint64_t trailer_hash(uint64_t hash, const Trailer *trailer)
{
    for (int i = 0; i < TRAILER_POINT_COUNT; i++)
        hash = hash_vec(hash, trailer->points[i]);
    return hash_real(hash_int(hash, trailer->newest_index), trailer->jackknife);
}
