#include "modes/sweep/puddles.h"

constexpr double MAX_RADIUS_METRES = 1.5;
constexpr double GROWTH_METRES = 0.12;
constexpr double MOP_METRES_PER_SECOND = 5;
constexpr double MIN_SPIN_SPEED = 3.5;

/* Minimum time between the starts of two spin-outs of a cart. */
constexpr int SPIN_COOLDOWN_TICKS = 3 * TICKS_PER_SECOND;

void puddles_add(SweepState *state, Puddle puddle)
{
    Puddle *slot = state->puddles;
    for (Puddle *existing = state->puddles; existing < state->puddles + MAX_PUDDLES; existing++) {
        if (existing->radius > 0 && existing->spill == puddle.spill &&
            existing->fixture == puddle.fixture && existing->owner_seat == puddle.owner_seat &&
            vec_distance(existing->center, puddle.center) < existing->radius) {
            existing->radius = min_real(existing->radius + GROWTH_METRES, MAX_RADIUS_METRES);
            return;
        }
        if (slot->radius > 0 && (existing->radius == 0 || existing->spawn_tick < slot->spawn_tick))
            slot = existing;
    }
    *slot = puddle;
}

static void try_start_spin(const StepContext *context, double probability)
{
    SweepRacer *racer = context->racer;
    if (racer->spin_cooldown_ticks > 0 || vec_length(racer->body.velocity) < MIN_SPIN_SPEED ||
        !rng_generate_bool(&context->state->rng, probability))
        return;
    body_start_spin(&racer->body, rng_generate_bool(&context->state->rng, 0.5) ? 1 : -1);
    racer->spin_cooldown_ticks = SPIN_COOLDOWN_TICKS;
    racer->damage.spin_count++;
    emit_sweep_event(context, EVENT_SPIN, racer->body.position, 0);
}

Conditions puddles_collide(const StepContext *context)
{
    SweepRacer *racer = context->racer;
    const double slip = min_real(context->stats[STAT_SLIP], 1);
    const double mop_range = context->stats[STAT_MOP];
    Conditions conditions = CONDITIONS_NORMAL;
    const Puddle *touched = nullptr;
    for (Puddle *puddle = context->state->puddles; puddle < context->state->puddles + MAX_PUDDLES;
         puddle++) {
        if (puddle->radius == 0 || puddle->owner_seat == context->seat)
            continue;
        const double edge_distance =
            vec_distance(puddle->center, racer->body.position) - puddle->radius;
        if (mop_range > 0 && edge_distance < mop_range) {
            puddle->radius = move_towards(puddle->radius, 0, MOP_METRES_PER_SECOND * TICK_SECONDS);
        } else if (edge_distance < 0) {
            const SpillRules *spill = &context->rules->spills[puddle->spill];
            conditions.grip_factor = min_real(conditions.grip_factor, 1 - (1 - spill->grip) * slip);
            conditions.drag =
                max_real(conditions.drag, min_real(spill->drag * context->stats[STAT_STICK], 10));
            touched = puddle;
        }
    }
    if (touched && !racer->on_puddle) {
        emit_sweep_event(context, EVENT_SPLASH, racer->body.position, (int)touched->spill);
        try_start_spin(context, context->rules->spills[touched->spill].spin_probability * slip);
    }
    racer->on_puddle = touched != nullptr;
    return conditions;
}
