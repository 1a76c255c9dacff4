/* 3D models made of boxes, from data/models/; docs/art.md specifies the format. The AssetStore owns
 * the models that assets_get_model returns. */
#ifndef TROLLEY_RENDER3D_MODEL_H
#define TROLLEY_RENDER3D_MODEL_H

#include "assets/sprite.h"
#include "render3d/renderer.h"

/* Placeholder colours like PAINT_PLACEHOLDER, resolved from the Pose when a model is drawn. */
constexpr Color SHIRT_PLACEHOLDER = PAINT_PLACEHOLDER + 1;
constexpr Color TRIM_PLACEHOLDER = PAINT_PLACEHOLDER + 2;

/* ROLE_WHEEL, ROLE_CARGO and ROLE_HAT are attachment points, which are not drawn. */
typedef enum : uint8_t {
    ROLE_BOX,
    ROLE_WHEEL,
    ROLE_CARGO,
    ROLE_HAT,
    ROLE_SIGN,
    ROLE_COUNT
} PartRole;

typedef enum : uint8_t {
    MATERIAL_MESH = 1 << 0,
    /* Drawn on alternate animation frames, for flames, beacons and legs. */
    MATERIAL_EVEN_FRAME = 1 << 1,
    MATERIAL_ODD_FRAME = 1 << 2,
    MATERIAL_STRIPES = 1 << 3,
    /* The corners are cut off in the side view. */
    MATERIAL_ROUND = 1 << 4,
} MaterialFlag;

typedef struct {
    PartRole role;
    /* In metres, with x to the right and y forward. */
    Vec center;
    double bottom, width, length, height;
    Pixel pixel;
    unsigned material;
    /* Used only by ROLE_SIGN. */
    char text[16];
} ModelPart;

typedef struct {
    double height;
    int part_count;
    ModelPart parts[];
} Model;

typedef struct {
    Vec position, heading;
    double height;
    Color paint, shirt;
    /* Rightward displacement in metres at a height of 1 m; it is proportional to the square of the
     * height. */
    double sway;
    /* If nonzero, boxes above this height are drawn as corner posts, so that they do not block the
     * view. */
    double wireframe_above;
    bool odd_frame;
    /* Drawn in reverse video on a terminal without colour. */
    bool highlighted;
} Pose;

/* These return a model without parts if the asset is missing (nullptr) or invalid. */
const Model *asset_get_model(const AssetStore *assets, Asset *asset);
/* Looks up model.FAMILY.NAME. */
const Model *assets_get_model(const AssetStore *assets, const char *family, const char *name);

void model_draw(Renderer *renderer, const Model *model, const Pose *pose);
/* Returns the pose of an object attached at offset and height in the model space of pose. */
Pose pose_get_child(const Pose *pose, Vec offset, double height);

#endif
