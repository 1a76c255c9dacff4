#include "garage/wallet.h"

void wallet_add(Wallet *wallet, Currency currency, int64_t amount)
{
    int64_t *balance = &wallet->balances[currency];
    *balance = amount < MAX_MONEY - *balance ? *balance + amount : MAX_MONEY;
}

int64_t wallet_subtract(Wallet *wallet, Currency currency, int64_t amount)
{
    int64_t *balance = &wallet->balances[currency];
    const int64_t subtracted = amount < *balance ? amount : *balance;
    *balance -= subtracted;
    return subtracted;
}

static Label format_amount(Currency currency, int64_t amount, const char *coupon_suffix)
{
    return currency == CURRENCY_DOLLARS
               ? format_dollars(amount)
               : format_label("%s%s", format_number(amount).text, coupon_suffix);
}

Label format_money(Currency currency, int64_t amount)
{
    return format_amount(currency, amount, amount == 1 ? " coupon" : " coupons");
}

Label format_money_abbreviated(Currency currency, int64_t amount)
{
    return format_amount(currency, amount, " cp");
}

Label format_money_without_unit(Currency currency, int64_t amount)
{
    return format_amount(currency, amount, "");
}
