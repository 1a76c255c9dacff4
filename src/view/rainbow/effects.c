/* Creates particles from race events and the trolley's movement. Nothing is allocated. */
#include "view/rainbow/draw_context.h"

constexpr int HIT_FLASH_TICKS = 10;
constexpr int TRAIL_TICKS = 60;
constexpr int MILESTONE_INTERVAL = 5;

/* The text follows behind the trolley, so that it never covers the road ahead. */
static void emit_text(RainbowEffects *effects, const Body *body, const char *text, Color color)
{
    particles_emit_text(&effects->particles,
                        (Vec){body->position.x, body->position.y - 2 * ROW_METRES},
                        (Vec){0, body->velocity.y - 1}, text, color);
}

static Label format_score_message(const Aisle *aisle, int score)
{
    static const char *const MILESTONE_MESSAGES[] = {"Price check!", "Express lane!",
                                                     "Full basket!", "Gold card!"};
    if (score == aisle->markers_to_win - 1)
        return format_label("One more!");
    return score % MILESTONE_INTERVAL == 0
               ? format_label("%d! %s", score,
                              MILESTONE_MESSAGES[(score / MILESTONE_INTERVAL - 1) %
                                                 COUNT_OF(MILESTONE_MESSAGES)])
               : format_label("%d", score);
}

static void handle_event(RainbowEffects *effects, const Event *event, const Race *race)
{
    static const char *const POWER_UP_MESSAGES[POWER_COUNT] = {
        [POWER_SHIELD] = "Shield!", [POWER_SLOW] = "Slow lane", [POWER_WIDE] = "Wide aisle!"};
    const Body *body = race_get_vehicle(race, race->displayed_seat).body;
    const Vec velocity = vec_scale(body->velocity, 0.5);
    switch (event->kind) {
    case EVENT_MARKER:
        effects->hit_flash_ticks = HIT_FLASH_TICKS;
        particles_emit_sparks(&effects->particles, event->position, velocity, "$*+·", GREEN, 8);
        emit_text(
            effects, body,
            format_score_message(((const RainbowWorld *)race->world)->aisle, event->amount).text,
            GREEN);
        break;
    case EVENT_POWER_UP:
        emit_text(effects, body, POWER_UP_MESSAGES[event->amount], GOLD);
        break;
    case EVENT_HIT:
        particles_emit_sparks(&effects->particles, event->position, velocity, "**+·", GOLD, 10);
        emit_text(effects, body, "Shield spent", ORANGE);
        break;
    case EVENT_HORN:
        emit_text(effects, body, cosmetics_get_horn_text(race->setup.players[0].cosmetics), GOLD);
        break;
    case EVENT_WRECK:
        particles_emit_sparks(&effects->particles, event->position, (Vec){0, 0}, "*+·", WHITE, 12);
        break;
    default:
        break;
    }
}

/* Emits the rainbow trail, which gains a stripe for each third of the winning score, up to
 * CART_COLUMNS. */
static void emit_trail(RainbowEffects *effects, const Race *race)
{
    const RainbowState *state = race->state;
    const double progress =
        rainbow_get_progress(((const RainbowWorld *)race->world)->aisle, state->score);
    const int stripe_count = min_int(1 + (int)(3 * progress), CART_COLUMNS);
    for (int i = 0; i < stripe_count && state->row != effects->last_trail_row; i++) {
        const int column =
            rainbow_get_cart_column(state) + (stripe_count == 2 ? 2 * i : (i + 1) % CART_COLUMNS);
        const Vec position = {(column + 0.5) * COLUMN_METRES,
                              (state->row - CART_ROWS + 0.5) * ROW_METRES};
        particles_add(&effects->particles,
                      (Particle){.position = position,
                                 .life_ticks = TRAIL_TICKS,
                                 .on_floor = true,
                                 .style = make_plain_style(rainbow_get_band_color(state->row))},
                      "▒");
    }
    effects->last_trail_row = state->row;
}

void rainbow_update_effects(RainbowEffects *effects, const Race *race)
{
    effects->tick++;
    effects->hit_flash_ticks -= effects->hit_flash_ticks > 0;
    particles_step(&effects->particles);
    emit_trail(effects, race);
    for (int i = 0; i < race->events.count; i++)
        handle_event(effects, &race->events.items[i], race);
}
