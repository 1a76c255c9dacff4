#include "modes/sweep/payout.h"

Payout sweep_compute_payout(const Rewards *rewards, const RaceResult *result)
{
    if (result->outcome == OUTCOME_RACING)
        return (Payout){.currency = CURRENCY_COUPONS};
    const int damage_points = result->score / rewards->dollars_per_point;
    return (Payout){.currency = CURRENCY_COUPONS,
                    .prize = rewards->rank_coupons[result->rank - 1],
                    .item_bonus = result->item_count * rewards->item_coupons,
                    .damage_bonus = min_int(damage_points, rewards->max_damage_coupons),
                    .xp = rewards->race_xp + (PAID_RANK_COUNT - result->rank) * rewards->rank_xp +
                          result->item_count * rewards->item_xp +
                          min_int(damage_points, rewards->max_damage_xp)};
}
