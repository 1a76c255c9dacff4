/* Events that a simulation step emits for graphics and sound. They never affect the race state.
 * Nothing here allocates. */
#ifndef TROLLEY_RACE_EVENT_H
#define TROLLEY_RACE_EVENT_H

#include "base/vec.h"

typedef enum : uint8_t {
    /* Collision with a fixture or wall. amount is the mode's measure of its severity: the health
     * lost, the closing speed in m/s, or 0. */
    EVENT_HIT,
    EVENT_BUMP,    /* collision with a trolley; amount is its seat */
    EVENT_SHOPPER, /* a shopper is knocked down */
    EVENT_SPLASH,
    EVENT_CASH, /* amount is in dollars */
    EVENT_HORN,
    EVENT_WRECK,
    EVENT_MARKER,   /* amount is the new score */
    EVENT_POWER_UP, /* amount is the power-up's kind */
    EVENT_TEMPO,    /* amount is the new music tempo in beats per minute */

    /* For the next three, amount is a product index. */
    EVENT_GRAB,
    EVENT_DROP, /* the product is knocked out of the basket */
    EVENT_BREAK,
    /* For the next three, amount is a fixture index. */
    EVENT_ROCK,
    EVENT_TOPPLE,
    EVENT_RESTOCK,

    EVENT_SPIN,
    EVENT_BOOST_TILE,
    EVENT_SLICK,  /* a racer drops oil */
    EVENT_DAMAGE, /* amount is in cents */
    EVENT_COMBO,  /* the combo has reached the maximum multiplier */
    EVENT_RESCUE,
    EVENT_CHECKOUT, /* amount is the finishing rank */
} EventKind;

typedef struct {
    EventKind kind;
    int tick, seat;
    Vec position;
    int amount;
} Event;

constexpr int MAX_EVENTS_PER_TICK = 64;

typedef struct {
    Event items[MAX_EVENTS_PER_TICK];
    int count;
} EventList;

static inline void event_list_add(EventList *events, Event event)
{
    if (events->count < MAX_EVENTS_PER_TICK)
        events->items[events->count++] = event;
}

#endif
