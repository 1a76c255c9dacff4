/* A player's profile, in the format of docs/profiles.md. The document is authoritative, so unknown
 * keys survive a save; the inventory is decoded from it. profile_free frees both. */
#ifndef TROLLEY_PROFILE_PROFILE_H
#define TROLLEY_PROFILE_PROFILE_H

#include "garage/inventory.h"
#include "garage/rewards.h"

constexpr int PROFILE_VERSION = 1;

/* The starting balances of a new profile, and the reward rules. */
typedef struct {
    int starting_dollars, starting_coupons;
    Rewards rewards;
} CareerSettings;

extern const Schema CAREER_SCHEMA;

typedef struct {
    IniDocument document;
    Inventory inventory;
} Profile;

void profile_create(Profile *profile, const CatalogueList *catalogues,
                    const CareerSettings *career);
/* Validates profile->document and decodes the inventory from it. path is for error messages. */
void profile_decode(Profile *profile, const CatalogueList *catalogues, const char *path,
                    ErrorList *errors);
/* Returns the document to save, with the version key last so that truncation is detectable. */
const IniDocument *profile_prepare_for_save(Profile *profile);
void profile_free(Profile *profile);

bool profile_is_newer(const Profile *profile);
/* Returns an arcade guest's nickname, or "". */
const char *profile_get_nickname(const Profile *profile);
bool profile_has_cheated(const Profile *profile);

#endif
