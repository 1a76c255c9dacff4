/* Collision detection and response for capsule bodies against boxes, walls and other bodies.
 * Allocates no memory. */
#ifndef TROLLEY_PHYSICS_CONTACT_H
#define TROLLEY_PHYSICS_CONTACT_H

#include "physics/body.h"

typedef struct {
    /* Unit vector from the obstacle to the body. */
    Vec normal;
    Vec point;
    /* Penetration in metres. The shapes overlap if depth is positive. */
    double depth;
} Contact;

Contact contact_test_box(const Body *body, const Handling *handling, Box box);
/* Tests against the infinite wall that passes through point and faces along normal. */
Contact contact_test_wall(const Body *body, const Handling *handling, Vec point, Vec normal);
Contact contact_test_pair(const Body *body, const Handling *handling, const Body *other,
                          const Handling *other_handling);

/* Both functions remove the overlap, apply the impulse and return the closing speed in m/s, or 0 if
 * the shapes were already separating. restitution is the ratio of the separating speed to the
 * closing speed. */
double contact_resolve(Body *body, Contact contact, double restitution);
double contact_resolve_pair(Body *body, double mass, Body *other, double other_mass,
                            Contact contact, double restitution);

#endif
