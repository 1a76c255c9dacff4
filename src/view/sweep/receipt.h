/* Builds and draws the till receipt that itemizes a racer's damage. Nothing is allocated. */
#ifndef TROLLEY_VIEW_SWEEP_RECEIPT_H
#define TROLLEY_VIEW_SWEEP_RECEIPT_H

#include "base/canvas.h"
#include "modes/sweep/damage.h"

typedef struct {
    /* Centred if amount is empty. */
    char text[NAME_SIZE];
    char amount[24];
    bool bold;
} ReceiptLine;

typedef struct {
    ReceiptLine lines[MAX_PRODUCTS + 20];
    int line_count;
} Receipt;

void receipt_build(Receipt *receipt, const SweepRules *rules, const StoreDef *store,
                   const DamageLog *damage);
/* Draws the first printed_line_count lines, with the last of them just above the till at the bottom
 * of pane. */
void receipt_draw(const Canvas *pane, const Receipt *receipt, int printed_line_count);

#endif
