#include "session/race_presenter.h"

#include "base/alloc.h"

#include <stdlib.h>

/* In metres per second. */
constexpr double MAX_STUCK_SPEED = 1;

RacePresenter race_presenter_create(const ModeView *view, const RacePresenter *previous)
{
    const RacePresenter presenter = {.view = view,
                                     .view_state = allocate_zeroed(1, view->state_size),
                                     .background_cache =
                                         allocate_zeroed(1, sizeof(BackgroundCache))};
    if (previous && previous->view == view && view->copy_persistent_state)
        view->copy_persistent_state(presenter.view_state, previous->view_state);
    return presenter;
}

void race_presenter_free(RacePresenter *presenter)
{
    free(presenter->view_state);
    canvas_free(&presenter->background_cache->canvas);
    free(presenter->background_cache);
}

void race_presenter_update(RacePresenter *presenter, const Race *race, Command command)
{
    const Body *body = race_get_vehicle(race, race->displayed_seat).body;
    const bool is_stuck =
        (command.buttons & BUTTON_THROTTLE) && vec_length(body->velocity) < MAX_STUCK_SPEED;
    presenter->stuck_ticks = is_stuck ? presenter->stuck_ticks + 1 : 0;

    for (int i = 0; i < race->events.count; i++) {
        const Event event = race->events.items[i];
        presenter->bell_pending |= event.kind == EVENT_MARKER;
        if (event.kind == EVENT_TEMPO)
            presenter->music_bpm = event.amount;
        event_list_add(&presenter->pending_audio_events, event);
    }
    presenter->view->update(presenter->view_state, race);
}

const Item *race_presenter_get_slot_item(const RacePresenter *presenter, const Race *race, int seat,
                                         Slot slot)
{
    if (presenter->view->get_slot_item)
        return presenter->view->get_slot_item(race, seat, slot);
    return slot == SLOT_HORN && seat <= race->setup.guest_count
               ? race->setup.players[seat].cosmetics.horn
               : nullptr;
}
