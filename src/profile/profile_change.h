/* The changes that the game makes to a profile. Each is plain data and a delta, so it can be
 * applied again to a newer version of the profile when it is saved. */
#ifndef TROLLEY_PROFILE_PROFILE_CHANGE_H
#define TROLLEY_PROFILE_PROFILE_CHANGE_H

#include "garage/purchase.h"
#include "profile/profile.h"
#include "profile/progression.h"
#include "profile/records.h"
#include "race/result.h"

/* The part of a race's result that has not yet been applied to the profile. */
typedef struct {
    RecordKey record_key;
    RaceResult result;
    /* Selects the daily challenges; see day_from_unix_time. */
    int64_t day;
} Earnings;

typedef struct {
    Currency currency;
    int64_t amount;
} CurrencyGrant;

/* A setting changed in the game. value applies while the tuning files still give the value in
 * replaced_value. */
typedef struct {
    /* SECTION.KEY */
    char name[2 * ID_SIZE];
    char value[SETTING_VALUE_SIZE], replaced_value[SETTING_VALUE_SIZE];
} Preference;

/* A Purchase by IDs, which unlike indices stay valid when the catalogue is reloaded. */
typedef struct {
    int catalogue_index;
    PurchaseKind kind;
    Id vehicle_id, part_id;
} PurchaseOrder;

typedef enum : uint8_t {
    CHEAT_MARK_ONLY,
    CHEAT_MONEY,
    CHEAT_COUPONS,
    CHEAT_XP,
    CHEAT_UNLOCK,
    CHEAT_MAX_UPGRADES,
    CHEAT_DAILY
} ProfileCheatKind;

/* A console cheat. Every kind marks the profile as cheated. */
typedef struct {
    ProfileCheatKind kind;
    int amount;
    int64_t day;
} ProfileCheat;

typedef enum : uint8_t {
    CHANGE_PURCHASE,
    CHANGE_EARNINGS,
    CHANGE_GRANT,
    CHANGE_PREFERENCE,
    CHANGE_CHEAT,
    CHANGE_NICKNAME
} ChangeKind;

typedef struct {
    ChangeKind kind;
    union {
        PurchaseOrder order;
        Earnings earnings;
        CurrencyGrant grant;
        Preference preference;
        ProfileCheat cheat;
        char nickname[NAME_SIZE];
    };
} ProfileChange;

/* The fields other than purchase_status apply to CHANGE_EARNINGS. */
typedef struct {
    PurchaseStatus purchase_status;
    int64_t repair_paid;
    bool is_best_score, is_fastest_time;
    ProgressionBonus bonus;
} ChangeResult;

ProfileChange make_purchase_change(const Catalogue *catalogue, Purchase purchase);
ChangeResult profile_apply(Profile *profile, const CatalogueList *catalogues,
                           const CareerSettings *career, const ProfileChange *change);
/* Returns false if the profile has no preference called name. */
bool profile_find_preference(const Profile *profile, const char *name, Preference *preference);

#endif
