#include "view/common/particles.h"

#include "base/text.h"

constexpr int SPARK_TICKS = 22;
constexpr int TEXT_TICKS = 50;

void particles_add(ParticleSystem *particles, Particle particle, const char *text)
{
    text_copy(particle.text, sizeof particle.text, text);
    particles->items[particles->next_index] = particle;
    particles->next_index = (particles->next_index + 1) % MAX_PARTICLES;
}

void particles_emit_burst(ParticleSystem *particles, Particle prototype, const char *text,
                          int count, double max_speed)
{
    for (int i = 0; i < count; i++) {
        const double angle_turns = (i + rng_generate_real(&particles->rng, 0, 1)) / count;
        Particle particle = prototype;
        particle.velocity = vec_add_scaled(prototype.velocity, vec_from_turns(angle_turns),
                                           max_speed * rng_generate_real(&particles->rng, 0.5, 1));
        particles_add(particles, particle, text);
    }
}

void particles_emit_sparks(ParticleSystem *particles, Vec position, Vec velocity,
                           const char *glyphs, Color color, int count)
{
    particles_emit_burst(particles,
                         (Particle){.position = position,
                                    .velocity = velocity,
                                    .life_ticks = SPARK_TICKS,
                                    .style = make_plain_style(color)},
                         glyphs, count, 5);
}

void particles_emit_text(ParticleSystem *particles, Vec position, Vec velocity, const char *text,
                         Color color)
{
    /* Expire any nearby text, because overlapping texts are illegible. */
    for (Particle *existing = particles->items; existing < particles->items + MAX_PARTICLES;
         existing++)
        if (existing->is_text && fabs(existing->position.y - position.y) < 2 * ROW_METRES &&
            fabs(existing->position.x - position.x) < 12 * COLUMN_METRES)
            existing->age_ticks = existing->life_ticks;
    particles_add(particles,
                  (Particle){.position = position,
                             .velocity = velocity,
                             .life_ticks = TEXT_TICKS,
                             .is_text = true,
                             .style = make_badge_style(color)},
                  format_label(" %s ", text).text);
}

void particles_step(ParticleSystem *particles)
{
    for (int i = 0; i < MAX_PARTICLES; i++) {
        Particle *particle = &particles->items[i];
        if (particle->age_ticks < particle->life_ticks) {
            particle->age_ticks++;
            particle->position =
                vec_add_scaled(particle->position, particle->velocity, TICK_SECONDS);
        }
    }
}

uint32_t particle_get_glyph(const Particle *particle)
{
    const char *text = particle->text;
    int index = text_get_width(text) * particle->age_ticks / particle->life_ticks;
    for (; index > 0; index--)
        text_decode_next(&text);
    return text_decode_next(&text);
}

void particles_draw(const ParticleSystem *particles, const Canvas *canvas, OverheadCamera camera,
                    bool on_floor)
{
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const Particle *particle = &particles->items[i];
        if (particle->age_ticks >= particle->life_ticks || particle->on_floor != on_floor)
            continue;
        const int x = camera_column_to_x(camera, floor_int(particle->position.x / COLUMN_METRES));
        const int y = camera_row_to_y(camera, floor_int(particle->position.y / ROW_METRES));
        if (particle->is_text)
            canvas_draw_text(canvas, x - text_get_width(particle->text) / 2, y, particle->text,
                             particle->style);
        else if (!canvas->display.lean)
            canvas_put(canvas, x, y, particle_get_glyph(particle), particle->style);
    }
}
