#include "view/sweep/effects.h"

constexpr int SHAKE_TICKS = 8;
constexpr int FLASH_TICKS = 45;
constexpr int TAG_MERGE_TICKS = 20;
constexpr int SKID_TICKS = 6 * TICKS_PER_SECOND;
constexpr int SKID_SPACING_TICKS = 5;
/* Minimum duration of a caption before a higher-priority cue may replace it. Only
 * PRIORITY_RACE_STATUS ignores this. */
constexpr int MIN_CAPTION_TICKS = 3 * TICKS_PER_SECOND;
constexpr int IDLE_TICKS = 14 * TICKS_PER_SECOND;
/* Minimum interval between announcements of one topic. The shorter interval applies if the player
 * caused the event. */
constexpr int TOPIC_COOLDOWN_TICKS = 30 * TICKS_PER_SECOND;
constexpr int PLAYER_TOPIC_COOLDOWN_TICKS = 9 * TICKS_PER_SECOND;
constexpr int CLOSING_WARNING_TICKS = 30 * TICKS_PER_SECOND;

typedef enum : uint8_t {
    PRIORITY_IDLE,
    PRIORITY_RIVAL,
    PRIORITY_PLAYER,
    PRIORITY_RACE_STATUS
} CuePriority;

constexpr double EFFECT_RANGE_METRES = 16;
/* Lateral speed, in metres per second, from which a cart leaves skid marks. */
constexpr double MIN_SKID_SPEED = 2;

typedef struct {
    SweepEffects *effects;
    const SweepWorld *world;
    const SweepState *state;
    int seat;
} EffectsContext;

void sweep_start_announcement(SweepEffects *effects, AnnouncementCue cue)
{
    effects->cue = cue;
    effects->cue.line = effects->dialogue_cursors.topics[cue.topic]++;
    effects->cue_tick = effects->tick;
    effects->topic_cooldown_end_ticks[cue.topic] = effects->tick + TOPIC_COOLDOWN_TICKS;
}

static void request_announcement(const EffectsContext *context, Topic topic, const Event *event)
{
    SweepEffects *effects = context->effects;
    const bool is_race_status = topic >= TOPIC_START && topic <= TOPIC_CHECKOUT;
    const bool is_local = event->seat == context->seat && topic != TOPIC_IDLE;
    const CuePriority seat_priority = is_local ? PRIORITY_PLAYER : PRIORITY_RIVAL;
    const CuePriority priority = is_race_status ? PRIORITY_RACE_STATUS : seat_priority;
    const int caption_age_ticks = effects->tick - effects->cue_tick;
    const bool caption_active =
        caption_age_ticks <
        ((int)priority > effects->cue_priority ? MIN_CAPTION_TICKS : CAPTION_TICKS);
    /* The analyzer cannot see that the configuration limits a spill topic to TOPIC_COUNT - 1. */
    /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound) */
    const int cooldown_end_tick = effects->topic_cooldown_end_ticks[topic];
    const bool in_cooldown =
        effects->tick <
        cooldown_end_tick - (is_local ? TOPIC_COOLDOWN_TICKS - PLAYER_TOPIC_COOLDOWN_TICKS : 0);
    if (!is_race_status &&
        (caption_active || in_cooldown ||
         (event->seat == NO_SEAT && topic != TOPIC_RESTOCK && topic != TOPIC_IDLE)))
        return;
    effects->cue_priority = topic == TOPIC_IDLE ? PRIORITY_IDLE : (int)priority;
    sweep_start_announcement(
        effects,
        (AnnouncementCue){.topic = topic,
                          .line = 0,
                          .seat = max_int(event->seat, 0),
                          .other_seat = topic == TOPIC_BUMP ? event->amount : 0,
                          .zone = store_map_get_zone(&context->world->map, event->position),
                          .product = topic == TOPIC_LOST ? event->amount : 0});
}

static bool is_in_effect_range(const EffectsContext *context, Vec position)
{
    return vec_distance(position, context->state->racers[context->seat].body.position) <
           EFFECT_RANGE_METRES;
}

/* A rival outside EFFECT_RANGE_METRES makes no remark, so that its dialogue cursor does not skip
 * unseen lines. */
static void start_remark(const EffectsContext *context, int seat, Remark kind)
{
    SweepEffects *effects = context->effects;
    const Shopper *shopper = seat == NO_SEAT ? nullptr : context->world->entrants[seat].shopper;
    if (!shopper || effects->bubbles[seat].until_tick > effects->tick ||
        !is_in_effect_range(context, context->state->racers[seat].body.position))
        return;
    const int line =
        effects->dialogue_cursors.remarks[shopper - context->world->rules->shoppers][kind]++;
    effects->bubbles[seat] =
        (SpeechBubble){.until_tick = effects->tick + BUBBLE_TICKS, .remark = kind, .line = line};
}

static void emit_sparks(const EffectsContext *context, const Event *event, const char *glyphs,
                        Color color, int count)
{
    if (is_in_effect_range(context, event->position))
        particles_emit_sparks(&context->effects->particles, event->position, (Vec){0, 0}, glyphs,
                              color, count);
}

/* Damage events less than TAG_MERGE_TICKS apart accumulate in one price tag instead of overlapping.
 */
static void emit_price_tag(const EffectsContext *context, const Event *event)
{
    SweepEffects *effects = context->effects;
    const Body *body = &context->state->racers[context->seat].body;
    const int previous_cents =
        effects->tick - effects->tag_tick < TAG_MERGE_TICKS ? effects->tag_cents : 0;
    effects->tag_cents = min_int(previous_cents + event->amount, INT32_MAX / 2);
    effects->tag_tick = effects->tick;
    particles_emit_text(&effects->particles, vec_add_scaled(event->position, body->heading, 1),
                        body->velocity, format_cents(effects->tag_cents).text, 160);
}

static void handle_player_event(const EffectsContext *context, const Event *event)
{
    SweepEffects *effects = context->effects;
    if (event->kind == EVENT_GRAB || event->kind == EVENT_DROP)
        effects->flash_ticks[context->world->list.entry_by_product[event->amount]] = FLASH_TICKS;
    else if (event->kind == EVENT_HIT || event->kind == EVENT_BUMP || event->kind == EVENT_TOPPLE)
        effects->shake_ticks = SHAKE_TICKS;
    else if (event->kind == EVENT_DAMAGE)
        emit_price_tag(context, event);
    if (event->kind == EVENT_GRAB)
        emit_sparks(context, event, "*+·", GREEN, 6);
}

static void handle_event(const EffectsContext *context, const Event *event)
{
    const Product *products = context->world->rules->products;
    switch (event->kind) {
    case EVENT_HIT:
        emit_sparks(context, event, "*+·", GOLD, 5);
        break;
    case EVENT_BUMP:
        emit_sparks(context, event, "*+·", WHITE, 5);
        start_remark(context, event->amount == context->seat ? event->seat : event->amount,
                     REMARK_BUMP);
        request_announcement(context, TOPIC_BUMP, event);
        break;
    case EVENT_HORN:
        context->effects->bubbles[event->seat] =
            (SpeechBubble){.until_tick = context->effects->tick + FLASH_TICKS, .is_horn = true};
        start_remark(context, event->amount, REMARK_HORN);
        break;
    case EVENT_SPLASH:
        emit_sparks(context, event, "o°·", 230, 5);
        break;
    case EVENT_BREAK:
        if (product_can_spill(&products[event->amount]))
            request_announcement(
                context,
                (Topic)(TOPIC_FIRST_SPILL + (int)product_get_spill(&products[event->amount])),
                event);
        break;
    case EVENT_SPIN:
        start_remark(context, event->seat, REMARK_SPIN);
        request_announcement(context, TOPIC_SPIN, event);
        break;
    case EVENT_TOPPLE:
        emit_sparks(context, event, "▒░·", SILVER, 8);
        if (context->world->map.fixtures[event->amount].kind == FIXTURE_SHELF)
            request_announcement(context, TOPIC_TOPPLE, event);
        break;
    case EVENT_CHECKOUT:
        start_remark(context, event->seat, REMARK_FINISH);
        if (event->amount == 1)
            request_announcement(context, TOPIC_CHECKOUT, event);
        break;
    case EVENT_DROP:
        request_announcement(context, TOPIC_LOST, event);
        break;
    case EVENT_RESTOCK:
        request_announcement(context, TOPIC_RESTOCK, event);
        break;
    case EVENT_SLICK:
        request_announcement(context, TOPIC_SLICK, event);
        break;
    case EVENT_COMBO:
        request_announcement(context, TOPIC_COMBO, event);
        break;
    default:
        break;
    }
}

static void update_camera_and_sway(const EffectsContext *context)
{
    SweepEffects *effects = context->effects;
    const Body *body = &context->state->racers[context->seat].body;
    const Vec target_heading =
        body->spin_rate != 0 ? vec_normalize_or(body->velocity, body->heading) : body->heading;
    const Vec chase_heading = vec_normalize_or(effects->chase_heading, (Vec){0, 1});
    effects->chase_heading = vec_to_world(
        vec_from_turns(0.14 * vec_turns_between(chase_heading, target_heading)), chase_heading);
    effects->overhead_lead = vec_lerp(effects->overhead_lead, target_heading, 0.04);
    for (int seat = 0; seat < SWEEP_SEAT_COUNT; seat++) {
        const SweepRacer *racer = &context->state->racers[seat];
        const double oscillation = vec_from_turns(effects->tick / 90.0 + seat / 8.0).x *
                                   (0.3 + fabs(body_get_speed(&racer->body)) / 10);
        effects->sway_offsets[seat] +=
            0.06 * (oscillation - 1.5 * racer->previous_command.steer / STEER_FULL -
                    effects->sway_offsets[seat]);
    }
}

static void add_skid_marks(const EffectsContext *context)
{
    SweepEffects *effects = context->effects;
    for (int seat = 0; seat < SWEEP_SEAT_COUNT && effects->tick % SKID_SPACING_TICKS == 0; seat++) {
        const Body *body = &context->state->racers[seat].body;
        if (fabs(vec_to_local(body->velocity, body->heading).x) < MIN_SKID_SPEED ||
            !is_in_effect_range(context, body->position))
            continue;
        effects->skids[effects->next_skid_index] =
            (SkidMark){.position = body->position,
                       .heading = vec_normalize_or(body->velocity, body->heading),
                       .until_tick = effects->tick + SKID_TICKS};
        effects->next_skid_index = (effects->next_skid_index + 1) % MAX_SKIDS;
    }
}

static void randomize_cursors(DialogueCursors *cursors, uint64_t seed)
{
    Rng rng = rng_create_stream(seed, 0);
    cursors->shuffled = true;
    for (int topic = 0; topic < TOPIC_COUNT; topic++)
        cursors->topics[topic] = (uint16_t)rng_generate_int(&rng, 0, 999);
    for (int i = 0; i < MAX_SHOPPERS * REMARK_COUNT; i++)
        cursors->remarks[i / REMARK_COUNT][i % REMARK_COUNT] =
            (uint16_t)rng_generate_int(&rng, 0, 999);
}

void sweep_update_effects(SweepEffects *effects, const Race *race)
{
    const EffectsContext context = {.effects = effects,
                                    .world = race->world,
                                    .state = race->state,
                                    .seat = race->displayed_seat};
    const Event empty_event = {.seat = NO_SEAT};
    if (!effects->dialogue_cursors.shuffled)
        randomize_cursors(&effects->dialogue_cursors, context.world->seed);
    if (effects->tick++ == 0)
        request_announcement(&context, TOPIC_START, &empty_event);
    else if (context.world->duration_ticks - context.state->tick == CLOSING_WARNING_TICKS &&
             effects->cue.topic != TOPIC_CLOSING)
        request_announcement(&context, TOPIC_CLOSING, &empty_event);
    else if (effects->tick - effects->cue_tick > IDLE_TICKS)
        request_announcement(&context, TOPIC_IDLE, &empty_event);

    decrement_timer(&effects->shake_ticks);
    for (int entry = 0; entry < MAX_LIST_ENTRIES; entry++)
        decrement_timer(&effects->flash_ticks[entry]);
    particles_step(&effects->particles);
    update_camera_and_sway(&context);
    add_skid_marks(&context);
    for (const Event *event = race->events.items; event < race->events.items + race->events.count;
         event++) {
        handle_event(&context, event);
        if (event->seat == context.seat)
            handle_player_event(&context, event);
    }
}
