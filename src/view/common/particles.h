/* Particle effects: sparks, splashes, smoke, skid marks and floating text. Positions are in world
 * metres. The system has a separate Rng, so it cannot affect the simulation. Nothing is allocated.
 */
#ifndef TROLLEY_VIEW_COMMON_PARTICLES_H
#define TROLLEY_VIEW_COMMON_PARTICLES_H

#include "base/rng.h"
#include "view/common/overhead_camera.h"

typedef struct {
    Vec position, velocity;
    int age_ticks, life_ticks;
    /* If is_text, the string to draw. Otherwise a sequence of glyphs, drawn one at a time over
     * life_ticks. */
    char text[24];
    bool is_text;
    /* Drawn below the trolleys. */
    bool on_floor;
    CellStyle style;
} Particle;

constexpr int MAX_PARTICLES = 160;

/* A ring buffer in which a new particle overwrites the oldest. Zero-initialize before use. */
typedef struct {
    Particle items[MAX_PARTICLES];
    int next_index;
    Rng rng;
} ParticleSystem;

void particles_add(ParticleSystem *particles, Particle particle, const char *text);
/* Adds count copies of prototype that spread radially at up to max_speed metres per second. */
void particles_emit_burst(ParticleSystem *particles, Particle prototype, const char *text,
                          int count, double max_speed);
/* Emits a short-lived burst of count particles. */
void particles_emit_sparks(ParticleSystem *particles, Vec position, Vec velocity,
                           const char *glyphs, Color color, int count);
/* Emits text on a background of color. To stay readable, velocity should match that of the
 * associated trolley. */
void particles_emit_text(ParticleSystem *particles, Vec position, Vec velocity, const char *text,
                         Color color);
void particles_step(ParticleSystem *particles);
/* Returns the glyph for the particle's current age. is_text must be false. */
uint32_t particle_get_glyph(const Particle *particle);
/* Draws the live particles whose on_floor field equals on_floor. */
void particles_draw(const ParticleSystem *particles, const Canvas *canvas, OverheadCamera camera,
                    bool on_floor);

#endif
