/* Creates particles from race events and racer state. Nothing is allocated. */
#include "view/mall/draw_context.h"

constexpr int HIT_FLASH_TICKS = 14;
constexpr int SKID_MARK_TICKS = 120;

static void emit_text(MallEffects *effects, const Body *body, const char *text, Color color)
{
    particles_emit_text(&effects->particles,
                        (Vec){body->position.x, body->position.y + 3 * ROW_METRES},
                        (Vec){0, max_real(body->velocity.y, 0) + 1.5}, text, color);
}

static void handle_event(MallEffects *effects, const Event *event, const Race *race)
{
    const Body *body = &((const MallState *)race->state)->racers[event->seat].body;
    static const char *const SHOPPER_LINES[] = {"Oi!", "My eggs!", "Well, really!", "Manager!",
                                                "Rude!"};
    const Vec velocity = vec_scale(body->velocity, 0.6);
    const bool is_local = event->seat == race->displayed_seat;
    switch (event->kind) {
    case EVENT_HIT:
        particles_emit_sparks(&effects->particles, event->position, velocity, "**+·", ORANGE,
                              clamp_int(event->amount, 3, 10));
        effects->hit_flash_ticks[event->seat] = HIT_FLASH_TICKS;
        if (is_local && event->amount > 0)
            emit_text(effects, body, format_label("-%d", event->amount).text, RED);
        break;
    case EVENT_BUMP:
        particles_emit_sparks(&effects->particles, event->position, velocity, "*+·", GOLD, 5);
        break;
    case EVENT_SHOPPER:
        particles_emit_sparks(&effects->particles, event->position, velocity, "o", GREEN, 5);
        effects->hit_flash_ticks[event->seat] = HIT_FLASH_TICKS;
        emit_text(effects, body, SHOPPER_LINES[event->tick % COUNT_OF(SHOPPER_LINES)], WHITE);
        break;
    case EVENT_SPLASH:
        particles_emit_sparks(&effects->particles, event->position, velocity, "o°·", 39, 10);
        break;
    case EVENT_CASH:
        emit_text(effects, body, is_local ? format_label("+$%d", event->amount).text : "Mine!",
                  is_local ? 28 : WHITE);
        break;
    case EVENT_HORN:
        emit_text(effects, body,
                  cosmetics_get_horn_text(race->setup.players[event->seat].cosmetics), GOLD);
        break;
    case EVENT_WRECK:
        particles_emit_sparks(&effects->particles, event->position, (Vec){0, 0}, "#*+·", RED, 16);
        /* A detached wheel rolls away from the wreck. */
        particles_add(&effects->particles,
                      (Particle){.position = event->position,
                                 .velocity = {body->position.x < 7 ? 3 : -3, 3},
                                 .life_ticks = 110,
                                 .style = make_bold_style(GREY)},
                      "OoOoOoOoOoOo");
        break;
    default:
        break;
    }
}

static void emit_skid_marks(MallEffects *effects, const MallRacer *racer, const Handling *handling)
{
    const Body *body = &racer->body;
    const bool wet = racer->wet_ticks > 0;
    const bool braking = (racer->previous_command.buttons & BUTTON_BRAKE) && body->velocity.y > 1;
    const bool swerving = fabs(body->velocity.x) > 0.85 * handling->side_speed;
    const int row = floor_int(body->position.y / ROW_METRES);
    const bool entered_row =
        row != floor_int((body->position.y - body->velocity.y * TICK_SECONDS) / ROW_METRES);
    if (!entered_row || !(wet || braking || swerving))
        return;
    const char *diagonal_glyph = body->velocity.x > 0 ? "╱" : "╲";
    const char *glyph = fabs(body->velocity.x) < 2 ? "│" : diagonal_glyph;
    for (int side = -1; side <= 1; side += 2) {
        const Vec wheel_position = {body->position.x +
                                        side * (handling->radius - COLUMN_METRES / 2),
                                    body->position.y - ROW_METRES};
        particles_add(&effects->particles,
                      (Particle){.position = wheel_position,
                                 .life_ticks = SKID_MARK_TICKS,
                                 .on_floor = true,
                                 .style = make_plain_style(wet ? 39 : 243)},
                      glyph);
    }
}

static void emit_smoke(MallEffects *effects, const MallRacer *racer, const Handling *handling)
{
    const double health_fraction = racer->health / handling->health;
    if (health_fraction > 0.5 || effects->tick % (health_fraction > 0.25 ? 16 : 7) != 0)
        return;
    const Vec velocity = {0, racer->health > 0 ? racer->body.velocity.y * 0.6 : 1.5};
    particles_emit_burst(&effects->particles,
                         (Particle){.position = racer->body.position,
                                    .velocity = velocity,
                                    .life_ticks = 40,
                                    .style = make_plain_style(244)},
                         "▓▒░░", 1, 2);
}

void mall_update_effects(MallEffects *effects, const Race *race)
{
    const MallWorld *world = race->world;
    const MallState *state = race->state;
    const bool racing = race_get_result(race, race->displayed_seat).outcome == OUTCOME_RACING;
    effects->tick++;
    particles_step(&effects->particles);
    for (int seat = 0; seat < world->seat_count; seat++) {
        effects->hit_flash_ticks[seat] -= effects->hit_flash_ticks[seat] > 0;
        emit_smoke(effects, &state->racers[seat], &world->entrants[seat].handling);
        if (racing)
            emit_skid_marks(effects, &state->racers[seat], &world->entrants[seat].handling);
    }
    for (int i = 0; i < race->events.count; i++)
        handle_event(effects, &race->events.items[i], race);
}
