/* Draws obstacles, islands, spills, shoppers and cash. Nothing is allocated. */
#include "view/mall/draw_context.h"

static Rect get_object_rect(const MallDrawContext *context, const CourseObject *object)
{
    return (Rect){.x = mall_column_to_x(context, object->column),
                  .y = mall_row_to_y(context, object->row + object->rows - 1),
                  .width = object->columns,
                  .height = object->rows};
}

/* Tiles sprite to fill rect, which is exactly the collision area. */
static void draw_solid(const MallDrawContext *context, const Sprite *sprite, Rect rect)
{
    const Canvas area = canvas_get_region(&context->canvas, rect);
    if (context->canvas.display.lean) {
        /* Dark backgrounds are reserved for trolleys. */
        const Color background = sprite->cells[sprite->width / 2].bg;
        sprite_draw_flat(&context->canvas, sprite, rect,
                         make_badge_style(color_is_light(background) ? background : SILVER));
        return;
    }
    for (int y = min_int(rect.y, 0); y < area.height; y += sprite->height)
        for (int x = min_int(rect.x, 0); x < area.width; x += sprite->width)
            sprite_draw_tinted(&area, sprite, x, y, BLUE, STYLE_HIGHLIGHT);
}

static void draw_shopper(const MallDrawContext *context, const CourseObject *object, int index,
                         Rect rect)
{
    static const Color COAT_COLORS[] = {201, 208, 37, 129, 70};
    const AssetStore *assets = context->scene->assets;
    const Color coat_color = COAT_COLORS[index % COUNT_OF(COAT_COLORS)];
    if (mall_is_consumed(context->state, index))
        sprite_draw_tinted(&context->canvas, assets_get_sprite(assets, "shopper-down"), rect.x - 1,
                           rect.y + 1, coat_color, 0);
    else
        sprite_draw_tinted(&context->canvas, assets_get_variant(assets, "shopper", object->column),
                           rect.x, rect.y, coat_color, 0);
}

static void draw_cash(const MallDrawContext *context, const CourseObject *object, Rect rect)
{
    const bool large_amount = object->value > context->world->rules->max_cash_dollars;
    canvas_draw_text(&context->canvas, rect.x, rect.y, large_amount ? "($$$)" : "($)",
                     make_style(BLACK, large_amount ? GREEN : GOLD));
}

static void draw_object(const MallDrawContext *context, const CourseObject *object, int index)
{
    const AssetStore *assets = context->scene->assets;
    const Rect rect = get_object_rect(context, object);
    switch (object->kind) {
    case OBJECT_SOLID: {
        const Label sprite_name =
            format_label("obstacle.%s", context->world->rules->obstacles[object->value].art);
        draw_solid(context, assets_get_variant(assets, sprite_name.text, index), rect);
        break;
    }
    case OBJECT_ISLAND:
        draw_solid(context, assets_get_variant(assets, "island", index), rect);
        break;
    case OBJECT_WATER:
        sprite_draw(&context->canvas, assets_get_variant(assets, "spill", index), rect.x, rect.y);
        break;
    case OBJECT_SHOPPER:
        draw_shopper(context, object, index, rect);
        break;
    case OBJECT_CASH:
        if (!mall_is_consumed(context->state, index))
            draw_cash(context, object, rect);
        break;
    }
}

void mall_draw_objects(const MallDrawContext *context)
{
    const Course *course = &context->world->course;
    const int top_row = context->camera.top_row;
    const ObjectRange visible_objects =
        course_find_objects(course, top_row - context->canvas.height, top_row + 1);
    for (int index = visible_objects.first; index < visible_objects.end; index++) {
        const CourseObject object =
            object_get_at_tick(&course->objects[index], context->state->tick);
        if (object_is_solid(&object) ||
            (object.kind == OBJECT_SHOPPER && !mall_is_consumed(context->state, index)))
            mall_draw_shadow(context, get_object_rect(context, &object));
    }
    for (int index = visible_objects.first; index < visible_objects.end; index++) {
        const CourseObject object =
            object_get_at_tick(&course->objects[index], context->state->tick);
        draw_object(context, &object, index);
    }
}
