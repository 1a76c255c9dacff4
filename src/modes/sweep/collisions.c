#include "modes/sweep/collisions.h"

#include "modes/sweep/stock.h"
#include "physics/contact.h"

constexpr int MAX_CONTACTS = 3;
constexpr int HIT_COOLDOWN_TICKS = TICKS_PER_SECOND / 2;
constexpr int WALL = NO_FIXTURE;

/* Closing speed in m/s above which a contact counts as a hit. */
constexpr double MIN_IMPACT_SPEED = 2.5;
constexpr double STORE_RESTITUTION = 0.2;
constexpr double CART_RESTITUTION = 0.5;
/* A hit is head-on if the closing speed exceeds this fraction of the cart's speed. */
constexpr double HEAD_ON_FRACTION = 0.55;
/* A fixture pivots instead of sliding, so only this fraction of its mass slows the cart. */
constexpr double TOPPLE_MASS_FRACTION = 0.25;
/* Multiplier on the topple speed for fixtures other than shelves. */
constexpr double DISPLAY_TOPPLE_FACTOR = 0.8;
/* Rate, in turns per second, at which a glancing contact aligns the cart with the surface. */
constexpr double DEFLECTION_RATE = 0.45;
constexpr double FALLEN_FIXTURE_DRAG = 0.9;

void topple_fixture(const StepContext *context, int fixture_index, Vec push)
{
    const Fixture *fixture = &context->world->map.fixtures[fixture_index];
    FixtureState *state = &context->state->fixtures[fixture_index];
    const Vec center = box_get_center(fixture->box);
    state->fall_direction = vec_dot(push, fixture->facing) < 0 ? -1 : 1;
    state->hit_tick = context->state->tick + 1;
    state->restock_tick = 0;
    emit_sweep_event(context, EVENT_TOPPLE, center, fixture_index);
    if (fixture->kind == FIXTURE_SHELF &&
        record_damage(context, center, context->rules->shelf_cents))
        context->racer->damage.toppled_shelf_count++;
    for (BayId bay = 0; bay < BAY_COUNT; bay++)
        stock_drop_from_bay(
            context, fixture_index, bay, UINT8_MAX,
            vec_add_scaled(vec_scale(push, 0.25), fixture->facing, state->fall_direction));
}

/* Counts a hit, which may eject an item from the basket. Returns false, with no effect, during the
 * cooldown from the previous hit. */
static bool register_hit(const StepContext *context, double speed)
{
    SweepRacer *racer = context->racer;
    if (racer->hit_cooldown_ticks > 0)
        return false;
    racer->hit_cooldown_ticks = HIT_COOLDOWN_TICKS;
    racer->hit_count++;
    if (speed >= context->rules->min_drop_speed && racer->rank == 0 &&
        rng_generate_bool(&context->state->rng, context->rules->drop_percent / 100))
        stock_drop_from_basket(context);
    return true;
}

static bool should_topple(const StepContext *context, const Fixture *fixture, double closing_speed)
{
    const double speed = vec_length(context->racer->body.velocity);
    const double min_speed = context->rules->topple_speed * context->stats[STAT_TOPPLE] *
                             (fixture->kind == FIXTURE_SHELF ? 1 : DISPLAY_TOPPLE_FACTOR);
    return fixture->mass > 0 && speed > min_speed && closing_speed > HEAD_ON_FRACTION * speed;
}

static void rock_fixture(const StepContext *context, int fixture_index, Contact contact,
                         double speed)
{
    const Fixture *fixture = &context->world->map.fixtures[fixture_index];
    context->state->fixtures[fixture_index].hit_tick = context->state->tick + 1;
    emit_sweep_event(context, EVENT_ROCK, contact.point, fixture_index);
    /* Only shelves retain their stock when rocked. */
    const bool behind = !fixture_has_faces(fixture) && vec_dot(contact.normal, fixture->facing) < 0;
    if (fixture->kind != FIXTURE_SHELF)
        stock_drop_from_bay(context, fixture_index, behind ? BAY_BACK : BAY_FRONT, (int)(speed - 1),
                            vec_scale(fixture->facing, behind ? -2 : 2));
}

static void deflect_heading(Body *body, Vec normal)
{
    const double normal_component = -vec_dot(body->heading, normal);
    if (normal_component <= 0 || normal_component > 0.85 || body_get_speed(body) < 0.5)
        return;
    const double error_turns =
        vec_turns_between(body->heading, vec_add_scaled(body->heading, normal, normal_component));
    body_rotate(body, move_towards(0, error_turns, DEFLECTION_RATE * TICK_SECONDS));
}

static void resolve_store_contact(const StepContext *context, int fixture_index, Contact contact)
{
    Body *body = &context->racer->body;
    const Fixture *fixture =
        fixture_index == WALL ? nullptr : &context->world->map.fixtures[fixture_index];
    const double closing_speed = -vec_dot(body->velocity, contact.normal);
    if (fixture && should_topple(context, fixture, closing_speed)) {
        const double mass = context->handling->mass;
        topple_fixture(context, fixture_index, body->velocity);
        body->velocity =
            vec_scale(body->velocity, mass / (mass + TOPPLE_MASS_FRACTION * fixture->mass));
        register_hit(context, closing_speed);
        return;
    }
    contact_resolve(body, contact, closing_speed > MIN_IMPACT_SPEED ? STORE_RESTITUTION : 0);
    deflect_heading(body, contact.normal);
    if (closing_speed <= MIN_IMPACT_SPEED || !register_hit(context, closing_speed))
        return;
    emit_sweep_event(context, EVENT_HIT, contact.point, round_int(closing_speed));
    if (fixture)
        rock_fixture(context, fixture_index, contact, closing_speed);
}

/* Sets *deepest and returns the index of the fixture in that contact, or WALL. */
static int find_deepest_contact(const StepContext *context, Contact *deepest,
                                bool *on_fallen_fixture)
{
    const StoreMap *map = &context->world->map;
    const Body *body = &context->racer->body;
    const Vec store_size = {map->store->width, map->store->depth};
    const bool left = body->position.x < store_size.x / 2;
    const bool front = body->position.y < store_size.y / 2;
    const Contact side = contact_test_wall(
        body, context->handling, (Vec){left ? 0 : store_size.x, 0}, (Vec){left ? 1 : -1, 0});
    const Contact end = contact_test_wall(
        body, context->handling, (Vec){0, front ? 0 : store_size.y}, (Vec){0, front ? 1 : -1});
    *deepest = side.depth > end.depth ? side : end;

    int deepest_index = WALL;
    const double search_radius =
        max_real(context->handling->radius + context->handling->half_length, 2);
    for (int i = 0; i < map->fixture_count; i++) {
        const Fixture *fixture = &map->fixtures[i];
        if (!box_is_near(fixture->box, body->position, search_radius))
            continue;
        const int fall_direction = context->state->fixtures[i].fall_direction;
        *on_fallen_fixture |=
            fall_direction &&
            box_is_near(fixture_get_fallen_box(fixture, fall_direction), body->position, 0);
        const Contact contact =
            fall_direction ? *deepest : contact_test_box(body, context->handling, fixture->box);
        if (contact.depth > deepest->depth) {
            *deepest = contact;
            deepest_index = i;
        }
    }
    return deepest_index;
}

/* Resolves the deepest contact first. Otherwise a cart that slides along adjacent shelves would
 * catch on each joint. */
void collide_with_store(const StepContext *context)
{
    Body *body = &context->racer->body;
    bool on_fallen_fixture = false;
    for (int i = 0; i < MAX_CONTACTS; i++) {
        Contact contact;
        const int fixture = find_deepest_contact(context, &contact, &on_fallen_fixture);
        if (contact.depth <= 1e-9)
            break;
        resolve_store_contact(context, fixture, contact);
    }
    if (on_fallen_fixture)
        body->velocity = vec_scale(body->velocity, 1 - FALLEN_FIXTURE_DRAG * TICK_SECONDS);
}

/* Scales the racer's velocity change by its STAT_RECOIL and by rammer's STAT_RAM. Returns the
 * magnitude of the scaled change. */
static double apply_ram_factor(const StepContext *context, const StepContext *rammer,
                               Vec initial_velocity)
{
    Body *body = &context->racer->body;
    const Vec change = vec_scale(vec_sub(body->velocity, initial_velocity),
                                 context->stats[STAT_RECOIL] * rammer->stats[STAT_RAM]);
    body->velocity = vec_add(initial_velocity, change);
    const double speed = vec_length(body->velocity);
    if (speed > context->handling->speed_limit)
        body->velocity = vec_scale(body->velocity, context->handling->speed_limit / speed);
    return vec_length(change);
}

void collide_racers(const StepContext *first, const StepContext *second)
{
    Body *first_body = &first->racer->body;
    Body *second_body = &second->racer->body;
    if (!box_is_near((Box){first_body->position, first_body->position}, second_body->position, 3))
        return;
    const Contact contact =
        contact_test_pair(first_body, first->handling, second_body, second->handling);
    if (contact.depth <= 0)
        return;
    const Vec initial_velocities[] = {first_body->velocity, second_body->velocity};
    if (contact_resolve_pair(first_body, first->handling->mass, second_body, second->handling->mass,
                             contact, CART_RESTITUTION) <= MIN_IMPACT_SPEED)
        return;
    const double speed_changes[] = {apply_ram_factor(first, second, initial_velocities[0]),
                                    apply_ram_factor(second, first, initial_velocities[1])};
    const bool first_attacks =
        vec_dot(vec_add(initial_velocities[0], initial_velocities[1]), contact.normal) < 0;
    const StepContext *attacker = first_attacks ? first : second;
    const StepContext *victim = first_attacks ? second : first;
    if (!register_hit(victim, speed_changes[first_attacks]))
        return;
    attacker->racer->damage.dealt_bump_count++;
    victim->racer->damage.received_bump_count++;
    emit_sweep_event(attacker, EVENT_BUMP, contact.point, victim->seat);
    record_damage(attacker, contact.point, first->rules->bump_cents);
}
