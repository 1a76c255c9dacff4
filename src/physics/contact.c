#include "physics/contact.h"

static Vec find_nearest_segment_point(const Body *body, const Handling *handling, Vec point)
{
    const double axial_offset = vec_dot(vec_sub(point, body->position), body->heading);
    return vec_add_scaled(body->position, body->heading,
                          clamp_real(axial_offset, -handling->half_length, handling->half_length));
}

/* Returns the contact with the nearest side of box, for a circle whose center is inside box. */
static Contact find_exit_contact(Vec center, double radius, Box box)
{
    const Contact sides[] = {
        {.normal = {0, -1}, .point = center, .depth = center.y - box.min.y + radius},
        {.normal = {-1, 0}, .point = center, .depth = center.x - box.min.x + radius},
        {.normal = {1, 0}, .point = center, .depth = box.max.x - center.x + radius},
        {.normal = {0, 1}, .point = center, .depth = box.max.y - center.y + radius}};
    Contact nearest = sides[0];
    for (int i = 1; i < COUNT_OF(sides); i++)
        if (sides[i].depth < nearest.depth)
            nearest = sides[i];
    return nearest;
}

static Contact test_circle_box(Vec center, double radius, Box box)
{
    const Vec point = box_clamp_point(box, center);
    const Vec separation = vec_sub(center, point);
    const double distance = vec_length(separation);
    if (distance == 0)
        return find_exit_contact(center, radius, box);
    return (Contact){
        .normal = vec_scale(separation, 1 / distance), .point = point, .depth = radius - distance};
}

Contact contact_test_box(const Body *body, const Handling *handling, Box box)
{
    Contact deepest = test_circle_box(
        find_nearest_segment_point(body, handling, box_clamp_point(box, body->position)),
        handling->radius, box);
    /* If the body can rotate, either end of its segment may be closer to box than that point. */
    for (int end = -1; end <= 1 && handling_can_turn(handling); end += 2) {
        const Contact contact = test_circle_box(
            vec_add_scaled(body->position, body->heading, end * handling->half_length),
            handling->radius, box);
        if (contact.depth > deepest.depth)
            deepest = contact;
    }
    return deepest;
}

Contact contact_test_wall(const Body *body, const Handling *handling, Vec point, Vec normal)
{
    const double extent =
        handling->radius + handling->half_length * fabs(vec_dot(body->heading, normal));
    const double distance = vec_dot(vec_sub(body->position, point), normal);
    return (Contact){.normal = normal,
                     .point = vec_add_scaled(body->position, normal, -distance),
                     .depth = extent - distance};
}

Contact contact_test_pair(const Body *body, const Handling *handling, const Body *other,
                          const Handling *other_handling)
{
    const Vec other_point = find_nearest_segment_point(
        other, other_handling, find_nearest_segment_point(body, handling, other->position));
    const Vec separation =
        vec_sub(find_nearest_segment_point(body, handling, other_point), other_point);
    const double distance = vec_length(separation);
    const Vec normal =
        distance > 0 ? vec_scale(separation, 1 / distance) : vec_rotate_right(body->heading);
    return (Contact){.normal = normal,
                     .point = vec_add_scaled(other_point, normal, other_handling->radius),
                     .depth = handling->radius + other_handling->radius - distance};
}

/* Applies fraction of contact.depth and of speed_change to body, along contact.normal. */
static void apply_separation(Body *body, Contact contact, double speed_change, double fraction)
{
    body->position = vec_add_scaled(body->position, contact.normal, contact.depth * fraction);
    body->velocity = vec_add_scaled(body->velocity, contact.normal, speed_change * fraction);
}

double contact_resolve(Body *body, Contact contact, double restitution)
{
    const double closing_speed = max_real(-vec_dot(body->velocity, contact.normal), 0);
    apply_separation(body, contact, closing_speed * (1 + restitution), 1);
    return closing_speed;
}

double contact_resolve_pair(Body *body, double mass, Body *other, double other_mass,
                            Contact contact, double restitution)
{
    const double closing_speed =
        max_real(vec_dot(vec_sub(other->velocity, body->velocity), contact.normal), 0);
    const double fraction = other_mass / (mass + other_mass);
    apply_separation(body, contact, closing_speed * (1 + restitution), fraction);
    apply_separation(other, contact, closing_speed * (1 + restitution), fraction - 1);
    return closing_speed;
}
