#include "modes/sweep/step_context.h"

bool record_damage(const StepContext *context, Vec position, int cents)
{
    if (context->racer->rank > 0)
        return false;
    DamageLog *damage = &context->racer->damage;
    emit_sweep_event(context, EVENT_DAMAGE, position,
                     damage_add(damage, context->rules, context->state->tick, cents));
    if (damage->combo + 1 == COMBO_MAX_HALVES)
        emit_sweep_event(context, EVENT_COMBO, position, 0);
    return true;
}
