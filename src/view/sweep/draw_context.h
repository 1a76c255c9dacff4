/* The per-frame context and the drawing functions of the Store Sweep view. The context owns none of
 * the data that it points to. */
#ifndef TROLLEY_VIEW_SWEEP_DRAW_CONTEXT_H
#define TROLLEY_VIEW_SWEEP_DRAW_CONTEXT_H

#include "modes/sweep/navigation.h"
#include "view/common/mode_view.h"
#include "view/sweep/cart_model.h"
#include "view/sweep/effects.h"
#include "view/sweep/standings.h"

/* The store's colours, adapted to the colour count of the display. */
typedef struct {
    Color floor, tile, wall, ceiling, light, shelf, shadow, brand;
} StorePalette;

typedef struct {
    const SweepWorld *world;
    const SweepState *state;
    const SweepEffects *effects;
    const Scene *scene;
    const StoreMap *map;
    const StoreDef *store;
    /* The seat that the camera follows. */
    int seat;
    const SweepRacer *racer;
    const char *names[SWEEP_SEAT_COUNT];
    ItemSource sources[MAX_LIST_ENTRIES];
    DisplayMode display;
    StorePalette palette;
    /* Phase of two-frame animations. */
    bool odd_frame;
    /* Cache indexed by product. An entry is zero until sweep_get_product_sprite fills it. */
    ProductSprite *product_sprites;
} SweepDrawContext;

static inline const ProductSprite *sweep_get_product_sprite(const SweepDrawContext *context,
                                                            int product)
{
    if (!context->product_sprites[product].sprite)
        context->product_sprites[product] = product_sprite_find(
            context->scene->assets, product_get_art(&context->world->rules->products[product]));
    return &context->product_sprites[product];
}

/* Returns the octant nearest to direction: 0 to 7, clockwise from up. */
static inline int get_octant(Vec up, Vec direction)
{
    return wrap_int(round_int(8 * vec_turns_between(up, direction)), 8);
}

static inline uint32_t octant_to_pointer_glyph(int octant)
{
    return U"▲↗▶↘▼↙◀↖"[octant];
}

/* ASCII has no diagonal arrows, so an ASCII arrow is two cells wide. */
static inline const char *octant_to_arrow_text(int octant, DisplayMode display)
{
    static const char *const UNICODE_ARROWS[] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    static const char *const ASCII_ARROWS[] = {"^^", "^>", ">>", "v>", "vv", "<v", "<<", "<^"};
    return (display.ascii ? ASCII_ARROWS : UNICODE_ARROWS)[octant];
}

/* Returns the world-space unit vector from the cart along its route. */
Vec sweep_get_route_direction(const SweepDrawContext *context);

/* The 3D passes. They run from near to far, so that the depth test skips occluded pixels. */
void sweep_draw_carts(const SweepDrawContext *context, Renderer *renderer);
void sweep_draw_fixtures(const SweepDrawContext *context, Renderer *renderer);
void sweep_draw_floor_items(const SweepDrawContext *context, Renderer *renderer);
StorePalette sweep_get_palette(const StoreDef *store, DisplayMode display);
void sweep_draw_environment(const SweepDrawContext *context, Renderer *renderer);
/* These draw on the renderer's canvas, after renderer_encode. */
void sweep_draw_arrow(const SweepDrawContext *context, const Renderer *renderer);
void sweep_draw_labels(const SweepDrawContext *context, const Renderer *renderer);

void sweep_draw_map(const SweepDrawContext *context, const Canvas *canvas);
/* Returns the minimap's rectangle in the top right corner of viewport. */
static inline Rect sweep_get_minimap_rect(const Canvas *viewport)
{
    const int rows = min_int(viewport->height / 4 + 2, 10);
    return (Rect){
        .x = viewport->width - 2 * rows - 1, .y = 0, .width = 2 * rows + 1, .height = rows};
}

void sweep_draw_minimap(const SweepDrawContext *context, const Canvas *canvas);
/* Draws the HUD rows and returns the area between them. */
Canvas sweep_draw_hud(const SweepDrawContext *context, const Canvas *canvas);

#endif
