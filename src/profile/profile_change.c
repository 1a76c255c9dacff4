#include "profile/profile_change.h"

#include "profile/inventory_format.h"

ProfileChange make_purchase_change(const Catalogue *catalogue, Purchase purchase)
{
    ProfileChange change = {.kind = CHANGE_PURCHASE,
                            .order = {.catalogue_index = catalogue->index, .kind = purchase.kind}};
    text_copy(change.order.vehicle_id, ID_SIZE, catalogue->vehicles[purchase.vehicle].item.id);
    text_copy(change.order.part_id, ID_SIZE, catalogue->parts[purchase.part].id);
    return change;
}

static PurchaseStatus apply_order(Profile *profile, const Catalogue *catalogue,
                                  const PurchaseOrder *order)
{
    const Purchase purchase = {.kind = order->kind,
                               .vehicle = catalogue_find_vehicle(catalogue, order->vehicle_id),
                               .part = catalogue_find_part(catalogue, order->part_id)};
    if (purchase.vehicle < 0 || purchase.part < 0)
        return PURCHASE_NOT_OWNED;
    const PurchaseStatus status = purchase_apply(&profile->inventory, catalogue, purchase);
    if (status != PURCHASE_OK)
        return status;

    inventory_grant_free_items(&profile->inventory, catalogue);
    if (purchase.kind == PURCHASE_VEHICLE || purchase.kind == PURCHASE_SELECT_VEHICLE)
        inventory_write_selection(&profile->document, catalogue, purchase.vehicle);
    else
        inventory_write_parts(&profile->document, &profile->inventory, catalogue, purchase.vehicle);
    return status;
}

static ChangeResult apply_earnings(Profile *profile, const Rewards *rewards,
                                   const Earnings *earnings)
{
    const RaceResult *result = &earnings->result;
    const Payout *payout = &result->payout;
    Wallet *wallet = &profile->inventory.wallet;
    const ProgressionBonus bonus = progression_apply_race(
        &profile->document, rewards, result->counters, payout->xp, earnings->day);
    wallet_add(wallet, payout->currency, payout_sum_earnings(*payout));
    wallet_add(wallet, CURRENCY_COUPONS, bonus_sum_coupons(bonus));

    RecordKey key = earnings->record_key;
    key.tuned |= profile_has_cheated(profile);
    Record record = records_get(&profile->document, key);
    /* The score counts even in an unfinished race, because endless races are often abandoned. */
    const ChangeResult change_result = {
        .repair_paid = wallet_subtract(wallet, payout->currency, payout->repair_cost),
        .is_best_score = result->score > record.best_score,
        .is_fastest_time = result->win_ticks > 0 &&
                           (record.fastest_ticks == 0 || result->win_ticks < record.fastest_ticks),
        .bonus = bonus,
    };

    const bool finished = result->outcome != OUTCOME_RACING;
    record.race_count += finished;
    record.win_count += result->outcome == OUTCOME_WIN || (finished && result->win_ticks > 0);
    record.total_earned += payout_sum_earnings(*payout) +
                           (payout->currency == CURRENCY_COUPONS ? bonus_sum_coupons(bonus) : 0);
    if (change_result.is_best_score)
        record.best_score = result->score;
    if (change_result.is_fastest_time)
        record.fastest_ticks = result->win_ticks;
    records_set(&profile->document, key, record);
    return change_result;
}

static Label format_preference_section(const char *name)
{
    return format_label("preference.%s", name);
}

bool profile_find_preference(const Profile *profile, const char *name, Preference *preference)
{
    const Label section = format_preference_section(name);
    const char *value = ini_get_value(&profile->document, section.text, "value");
    const char *replaces = ini_get_value(&profile->document, section.text, "replaces");
    if (!value || !replaces)
        return false;
    text_copy(preference->value, sizeof preference->value, value);
    text_copy(preference->replaced_value, sizeof preference->replaced_value, replaces);
    text_copy(preference->name, sizeof preference->name, name);
    return true;
}

static void apply_preference(Profile *profile, const Preference *preference)
{
    const Label section = format_preference_section(preference->name);
    if (text_equals(preference->value, preference->replaced_value)) {
        ini_remove_section(&profile->document, section.text);
        return;
    }
    ini_set_value(&profile->document, section.text, "value", preference->value);
    ini_set_value(&profile->document, section.text, "replaces", preference->replaced_value);
}

/* Adds every vehicle and part of catalogue to the document. Upgrades are equipped. */
static void grant_all_items(Profile *profile, const Catalogue *catalogue)
{
    Inventory *inventory = &profile->inventory;
    for (int vehicle = 0; vehicle < catalogue->vehicle_count; vehicle++) {
        inventory_write_vehicle(&profile->document, catalogue, vehicle);
        for (int part = 0; part < catalogue->part_count; part++)
            if (inventory_get_part_state(inventory, catalogue, vehicle, part) == PART_UNOWNED)
                inventory_set_part(inventory, catalogue, vehicle, part, 1,
                                   catalogue->parts[part].slot == SLOT_UPGRADE);
        inventory_write_parts(&profile->document, inventory, catalogue, vehicle);
    }
}

/* Adds every upgrade and engine at its maximum level, and equips the last engine. */
static void grant_max_upgrades(Profile *profile, const Catalogue *catalogue)
{
    Inventory *inventory = &profile->inventory;
    const int vehicle = inventory_get_selected_vehicle(inventory, catalogue);
    for (int part = 0; part < catalogue->part_count; part++) {
        const Item *item = &catalogue->parts[part];
        if (item->slot != SLOT_UPGRADE && item->slot != SLOT_ENGINE)
            continue;
        inventory_set_part(inventory, catalogue, vehicle, part, item_get_max_level(item), false);
        purchase_apply(inventory, catalogue,
                       (Purchase){.kind = PURCHASE_EQUIP_PART, .vehicle = vehicle, .part = part});
    }
    inventory_write_parts(&profile->document, inventory, catalogue, vehicle);
}

static void apply_cheat(Profile *profile, const CatalogueList *catalogues, const Rewards *rewards,
                        ProfileCheat cheat)
{
    Wallet *wallet = &profile->inventory.wallet;
    ini_set_value(&profile->document, "profile", "cheated", "yes");
    switch (cheat.kind) {
    case CHEAT_MONEY:
        wallet_add(wallet, CURRENCY_DOLLARS, cheat.amount);
        break;
    case CHEAT_COUPONS:
        wallet_add(wallet, CURRENCY_COUPONS, cheat.amount);
        break;
    case CHEAT_XP:
        wallet_add(wallet, CURRENCY_COUPONS,
                   progression_add_xp(&profile->document, rewards, cheat.amount));
        break;
    case CHEAT_UNLOCK:
        for (int i = 0; i < catalogues->count; i++)
            grant_all_items(profile, &catalogues->items[i]);
        inventory_decode(&profile->inventory, &profile->document, catalogues, nullptr);
        break;
    case CHEAT_MAX_UPGRADES:
        for (int i = 0; i < catalogues->count; i++)
            if (!catalogues->items[i].parts_per_vehicle)
                grant_max_upgrades(profile, &catalogues->items[i]);
        break;
    case CHEAT_DAILY:
        progression_prepare_challenges(&profile->document, rewards, cheat.day);
        break;
    case CHEAT_MARK_ONLY:
        break;
    }
}

ChangeResult profile_apply(Profile *profile, const CatalogueList *catalogues,
                           const CareerSettings *career, const ProfileChange *change)
{
    ChangeResult change_result = {.purchase_status = PURCHASE_OK};
    switch (change->kind) {
    case CHANGE_PURCHASE:
        change_result.purchase_status =
            apply_order(profile, &catalogues->items[change->order.catalogue_index], &change->order);
        break;
    case CHANGE_EARNINGS:
        change_result = apply_earnings(profile, &career->rewards, &change->earnings);
        break;
    case CHANGE_GRANT:
        wallet_add(&profile->inventory.wallet, change->grant.currency, change->grant.amount);
        break;
    case CHANGE_PREFERENCE:
        apply_preference(profile, &change->preference);
        break;
    case CHANGE_NICKNAME:
        ini_set_value(&profile->document, "profile", "nickname", change->nickname);
        break;
    case CHANGE_CHEAT:
        apply_cheat(profile, catalogues, &career->rewards, change->cheat);
        break;
    }
    wallet_write(&profile->document, &profile->inventory.wallet);
    return change_result;
}
