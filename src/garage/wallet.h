/* The currencies, and a player's balance in each. A balance is from 0 to MAX_MONEY. */
#ifndef TROLLEY_GARAGE_WALLET_H
#define TROLLEY_GARAGE_WALLET_H

#include "base/text.h"

constexpr int64_t MAX_MONEY = 999'999'999'999;

typedef enum : uint8_t { CURRENCY_DOLLARS, CURRENCY_COUPONS, CURRENCY_COUNT } Currency;

typedef struct {
    int64_t balances[CURRENCY_COUNT];
} Wallet;

void wallet_add(Wallet *wallet, Currency currency, int64_t amount);
/* Subtracts amount, or the whole balance if that is less. Returns what was subtracted. */
int64_t wallet_subtract(Wallet *wallet, Currency currency, int64_t amount);

/* Returns, for example, "$1,240" or "1,240 coupons". */
Label format_money(Currency currency, int64_t amount);
/* Returns, for example, "$1,240" or "1,240 cp". */
Label format_money_abbreviated(Currency currency, int64_t amount);
/* Returns, for example, "$1,240" or "1,240". */
Label format_money_without_unit(Currency currency, int64_t amount);

#endif
