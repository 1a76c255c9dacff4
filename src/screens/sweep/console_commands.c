#include "screens/sweep/console_commands.h"

#include "base/alloc.h"
#include "base/suggestion.h"
#include "modes/sweep/cheats.h"
#include "view/sweep/effects.h"

#include <string.h>
#include <strings.h>

constexpr int MAX_SECONDS = 1800;

static bool parse_seconds(const App *, const char *argument, int *seconds, Error *error)
{
    return parse_console_number(argument, MAX_SECONDS, seconds, error);
}

static bool parse_cart(const App *app, const char *argument, int *vehicle, Error *error)
{
    const Catalogue *catalogue = tuning_get_catalogue(app->tuning, MODE_SWEEP);
    *vehicle = catalogue_find_vehicle(catalogue, argument);
    if (*vehicle >= 0)
        return true;
    AUTO_FREE char *ids = nullptr;
    for (int i = 0; i < catalogue->vehicle_count; i++)
        append_format(&ids, " %s", catalogue->vehicles[i].item.id);
    return error_set(error, "Unknown cart '%.12s'. Try%s", argument, ids);
}

/* Sets *target to a product that the store stocks, or to TARGET_CHECKOUT. */
static bool parse_target(const App *app, const char *argument, int *target, Error *error)
{
    const SweepWorld *world = app->race->timeline.race.world;
    Suggestion suggestion = {.input = argument};
    suggestion_add_candidate(&suggestion, "checkout");
    *target = TARGET_CHECKOUT;
    for (int i = 0; i < world->rules->product_count; i++) {
        const Product *product = &world->rules->products[i];
        if (!sweep_find_product(&world->map, i, &(Vec){}))
            continue;
        suggestion_add_candidate(&suggestion, product->id);
        if (text_equals(product->id, argument) || strcasecmp(product->name, argument) == 0 ||
            strcasecmp(product_get_label(product), argument) == 0)
            *target = i;
    }
    if (*target != TARGET_CHECKOUT || text_equals(argument, "checkout"))
        return true;
    AUTO_FREE char *hint = suggestion_format(&suggestion);
    return error_set(error, "Unknown product '%s' in this store%s", argument, hint);
}

static bool parse_shelf_count(const App *, const char *argument, int *shelf_count, Error *error)
{
    *shelf_count = *argument ? MAX_FIXTURES : 1;
    return !*argument || text_equals(argument, "all") ||
           error_set(error, "Usage: topple, or topple all.");
}

static bool parse_topic(const App *, const char *argument, int *topic_index, Error *error)
{
    AUTO_FREE char *names = nullptr;
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        *topic_index = topic;
        if (!*argument || text_equals(argument, dialogue_get_topic_name(topic)))
            return true;
        append_format(&names, " %s", dialogue_get_topic_name(topic));
    }
    return error_set(error, "Unknown event '%.12s'. Try%s", argument, names);
}

static bool parse_bubble_text(const App *, const char *argument, int *length, Error *error)
{
    *length = (int)strlen(argument);
    return *length < BUBBLE_TEXT_SIZE ||
           error_set(error, "TEXT is %d bytes; the limit is %d.", *length, BUBBLE_TEXT_SIZE - 1);
}

static bool run_cheat(App *app, CommandArguments arguments, Error *)
{
    RaceSession *session = app->race;
    Race *race = timeline_begin_unlogged_change(&session->timeline);
    race->events.count = 0;
    sweep_apply_cheat(race->world, race->state, &race->events, session->source.controlled_seat,
                      (SweepCheat)arguments.variant, arguments.value);
    sweep_update_effects(session->presenter.view_state, race);
    return true;
}

static bool start_announcement(App *app, CommandArguments arguments, Error *)
{
    Race *race = &app->race->timeline.race;
    SweepEffects *effects = app->race->presenter.view_state;
    const SweepWorld *world = race->world;
    const int seat = race->displayed_seat;
    /* During the countdown this starts the opening announcement, so that it is replaced below. */
    race->events.count = 0;
    sweep_update_effects(effects, race);
    sweep_start_announcement(
        effects, (AnnouncementCue){.topic = (Topic)arguments.value,
                                   .seat = seat,
                                   .other_seat = (seat + 1) % SWEEP_SEAT_COUNT,
                                   .zone = store_map_get_zone(
                                       &world->map, race_get_vehicle(race, seat).body->position),
                                   .product = world->list.entries[0].product});
    return true;
}

static bool show_speech_bubble(App *app, CommandArguments arguments, Error *)
{
    SweepEffects *effects = app->race->presenter.view_state;
    SpeechBubble *bubble = &effects->bubbles[app->race->source.controlled_seat];
    *bubble = (SpeechBubble){.until_tick = effects->tick + BUBBLE_TICKS};
    text_copy(bubble->text, sizeof bubble->text, arguments.argument);
    return true;
}

static bool press_horn(App *app, CommandArguments, Error *)
{
    key_input_press(command_source_get_keys(&app->race->source), CONTROL_HORN);
    return true;
}

#define RACE_CHEAT(cheat) .effect = COMMAND_RACE_CHEAT, .variant = (cheat), .run = run_cheat

const ConsoleCommand SWEEP_COMMANDS[] = {
    {.name = "cart",
     .argument_usage = "TYPE",
     .parse_argument = parse_cart,
     RACE_CHEAT(CHEAT_CART),
     .success_message = "Swapped, for this race."},
    {.name = "nitro", RACE_CHEAT(CHEAT_NITRO), .success_message = "Topped up."},
    {.name = "restock",
     RACE_CHEAT(CHEAT_RESTOCK),
     .success_message = "As if nothing had happened."},
    {.name = "win",
     RACE_CHEAT(CHEAT_WIN),
     .success_message = "The list is ticked off. Now check out."},
    {.name = "finish", RACE_CHEAT(CHEAT_FINISH), .success_message = "Checked out."},
    {.name = "time",
     .argument_usage = "SECONDS",
     .parse_argument = parse_seconds,
     RACE_CHEAT(CHEAT_TIME),
     .success_message = "The clock is set."},
    {.name = "tp",
     .argument_usage = "ITEM|checkout",
     .parse_argument = parse_target,
     RACE_CHEAT(CHEAT_TELEPORT),
     .success_message = "Whoosh."},
    {.name = "freeze",
     RACE_CHEAT(CHEAT_FREEZE),
     .success_message = "The bots are frozen, or thawed if they were."},
    {.name = "topple",
     .argument_usage = "[all]",
     .parse_argument = parse_shelf_count,
     RACE_CHEAT(CHEAT_TOPPLE),
     .success_message = "Timber."},
    {.name = "pa",
     .argument_usage = "[EVENT]",
     .parse_argument = parse_topic,
     .run = start_announcement,
     .success_message = "Close the console to hear it."},
    {.name = "honk", .run = press_horn, .success_message = "Close the console to hear it."},
    {.name = "say",
     .argument_usage = "TEXT",
     .preserves_case = true,
     .parse_argument = parse_bubble_text,
     .run = show_speech_bubble,
     .success_message = "Said."},
};
