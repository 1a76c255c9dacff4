#include "modes/mall/step.h"

#include "modes/mall/bot.h"
#include "physics/contact.h"

/* Closing speed in m/s. A slower contact with a solid causes no damage and no bounce. */
constexpr double MIN_IMPACT_SPEED = 1.8;

/* The data for one racer's part of a step. */
typedef struct {
    const MallWorld *world;
    MallState *state;
    EventList *events;
    int seat;
    MallRacer *racer;
    const Handling *handling;
} StepContext;

static void emit_event(const StepContext *context, EventKind kind, Vec position, int amount)
{
    event_list_add(context->events, (Event){.kind = kind,
                                            .tick = context->state->tick,
                                            .seat = context->seat,
                                            .position = position,
                                            .amount = amount});
}

static Goal find_goal(const void *context_data, Perception perception)
{
    const StepContext *context = context_data;
    return mall_find_goal(context->world, context->state, context->seat, perception);
}

static void apply_command(const StepContext *context, Command command)
{
    MallRacer *racer = context->racer;
    if (racer->health <= 0) {
        command = (Command){.buttons = BUTTON_BRAKE};
    } else if (command.buttons & BUTTON_AUTOPILOT) {
        const Skill *skill = &context->world->entrants[context->seat].skill;
        const VehicleRef vehicle = mall_get_vehicle(context->world, context->state, context->seat);
        const Goal goal = driver_update(&racer->driver, skill, vehicle, 0, find_goal, context);
        command = driver_get_command(goal, skill, vehicle);
    }
    if (command.buttons & ~racer->previous_command.buttons & BUTTON_HORN)
        emit_event(context, EVENT_HORN, racer->body.position, 0);
    racer->previous_command = command;
}

/* Strength grows with the gap to the leader, and decays slowly enough to carry a trolley past the
 * leader. */
static void update_slipstream(const StepContext *context)
{
    const MallRules *rules = context->world->rules;
    const double gap = -mall_get_lead_metres(context->world, context->state, context->seat);
    const double decayed =
        context->racer->slipstream - TICK_SECONDS / rules->slipstream_decay_seconds;
    const double strength = (gap - rules->slipstream_start) / rules->slipstream_ramp;
    context->racer->slipstream = clamp_real(max_real(strength, decayed), 0, MALL_MAX_SLIPSTREAM);
}

static void integrate_racer(const StepContext *context)
{
    const MallRules *rules = context->world->rules;
    MallRacer *racer = context->racer;
    const Handling *rival =
        &context->world
             ->entrants[mall_find_leading_rival(context->world, context->state, context->seat)]
             .handling;
    const double top_speed_deficit = max_real(rival->top_speed - context->handling->top_speed, 0);
    const Conditions conditions = {
        .grip_factor = racer->wet_ticks > 0 ? rules->water_grip : 1,
        .extra_speed =
            racer->slipstream *
            (rules->slipstream_speed + top_speed_deficit * rules->slipstream_catch_up_fraction),
        .extra_acceleration = racer->slipstream * rules->slipstream_accel,
    };
    body_integrate(&racer->body, context->handling, racer->previous_command, conditions);
    racer->max_speed = max_real(racer->max_speed, body_get_speed(&racer->body));
    racer->wet_ticks -= racer->wet_ticks > 0;
    racer->invulnerable_ticks -= racer->invulnerable_ticks > 0;
}

static void apply_damage(const StepContext *context, double damage)
{
    MallRacer *racer = context->racer;
    if (racer->health > 0 && damage >= racer->health)
        emit_event(context, EVENT_WRECK, racer->body.position, 0);
    racer->health = max_real(racer->health - damage, 0);
}

static void collide_with_solid(const StepContext *context, Contact contact)
{
    const MallRules *rules = context->world->rules;
    MallRacer *racer = context->racer;
    const bool is_impact = -vec_dot(racer->body.velocity, contact.normal) > MIN_IMPACT_SPEED;
    const double speed =
        contact_resolve(&racer->body, contact, is_impact ? rules->solid_restitution : 0);
    if (!is_impact || racer->invulnerable_ticks > 0)
        return;
    const double head_on_fraction = contact.normal.y * contact.normal.y;
    const double damage =
        rules->hit_damage * speed / context->handling->top_speed *
        (rules->side_hit_damage_factor + (1 - rules->side_hit_damage_factor) * head_on_fraction);
    racer->invulnerable_ticks = (int)(rules->hit_cooldown_seconds * TICKS_PER_SECOND);
    racer->hit_count++;
    emit_event(context, EVENT_HIT, contact.point, round_int(damage));
    apply_damage(context, damage);
}

/* Walls are drawn stepped, but collide as if parallel to the y axis, so a trolley cannot catch on a
 * step. */
static void collide_with_walls(const StepContext *context)
{
    const Body *body = &context->racer->body;
    const CourseRow *row =
        course_get_row(&context->world->course, floor_int(body->position.y / ROW_METRES));
    const bool left = body->position.x < (row->left + row->right) * COLUMN_METRES / 2;
    const Vec wall = {(left ? row->left : row->right) * COLUMN_METRES, body->position.y};
    const Contact contact =
        contact_test_wall(body, context->handling, wall, (Vec){left ? 1 : -1, 0});
    if (contact.depth > 0)
        collide_with_solid(context, contact);
}

static void collide_with_water(const StepContext *context, const CourseObject *water, Vec position)
{
    const MallRules *rules = context->world->rules;
    MallRacer *racer = context->racer;
    if (racer->wet_ticks == 0) {
        const double center_x = (water->column + water->columns / 2.0) * COLUMN_METRES;
        racer->body.velocity.x += racer->body.position.x < center_x ? -rules->water_lateral_speed
                                                                    : rules->water_lateral_speed;
        emit_event(context, EVENT_SPLASH, position, 0);
    }
    racer->wet_ticks = max_int((int)(rules->water_seconds * TICKS_PER_SECOND), 2);
}

static void collide_with_object(const StepContext *context, int index)
{
    const MallRules *rules = context->world->rules;
    MallRacer *racer = context->racer;
    const CourseObject object =
        object_get_at_tick(&context->world->course.objects[index], context->state->tick);
    const Contact contact =
        contact_test_box(&racer->body, context->handling, object_get_box(&object));
    if (contact.depth <= 0 || mall_is_consumed(context->state, index))
        return;
    switch (object.kind) {
    case OBJECT_SOLID:
    case OBJECT_ISLAND:
        collide_with_solid(context, contact);
        return;
    case OBJECT_WATER:
        collide_with_water(context, &object, contact.point);
        return;
    case OBJECT_SHOPPER:
        racer->body.velocity.y *= 1 - rules->shopper_slowdown;
        emit_event(context, EVENT_SHOPPER, contact.point, round_int(rules->shopper_damage));
        apply_damage(context, rules->shopper_damage);
        break;
    case OBJECT_CASH:
        racer->cash += object.value;
        emit_event(context, EVENT_CASH, contact.point, object.value);
        break;
    }
    context->state->consumed_object_bits[index / 64] |= (uint64_t)1 << (index % 64);
}

static void collide_with_course(const StepContext *context)
{
    const int row = floor_int(context->racer->body.position.y / ROW_METRES);
    const int margin_rows = VEHICLE_MAX_ROWS / 2 + 1;
    const ObjectRange nearby =
        course_find_objects(&context->world->course, row - margin_rows, row + margin_rows);
    collide_with_walls(context);
    for (int index = nearby.first; index < nearby.end && context->racer->health > 0; index++)
        collide_with_object(context, index);
}

static void collide_racers(const StepContext *first, const StepContext *second)
{
    Body *body = &first->racer->body;
    const Contact contact =
        contact_test_pair(body, first->handling, &second->racer->body, second->handling);
    if (contact.depth > 0 && first->racer->health > 0 && second->racer->health > 0 &&
        contact_resolve_pair(body, first->handling->mass, &second->racer->body,
                             second->handling->mass, contact,
                             first->world->rules->trolley_restitution) > MIN_IMPACT_SPEED)
        emit_event(first, EVENT_BUMP, contact.point, second->seat);
}

void mall_step(const MallWorld *world, MallState *state, const Command commands[MAX_SEATS],
               EventList *events)
{
    /* Each phase completes for all seats before the next starts, so that seat order gives no
     * advantage. */
    StepContext contexts[MALL_MAX_SEATS];
    for (int seat = 0; seat < world->seat_count; seat++) {
        contexts[seat] = (StepContext){.world = world,
                                       .state = state,
                                       .events = events,
                                       .seat = seat,
                                       .racer = &state->racers[seat],
                                       .handling = &world->entrants[seat].handling};
        apply_command(&contexts[seat], commands[seat]);
        update_slipstream(&contexts[seat]);
    }
    for (int seat = 0; seat < world->seat_count; seat++)
        integrate_racer(&contexts[seat]);
    /* Course collisions are resolved last, so that a push from another racer cannot leave a trolley
     * inside a solid. */
    for (int seat = 0; seat < world->seat_count; seat++)
        for (int other = seat + 1; other < world->seat_count; other++)
            collide_racers(&contexts[seat], &contexts[other]);
    for (int seat = 0; seat < world->seat_count; seat++)
        collide_with_course(&contexts[seat]);
    state->tick++;
}
