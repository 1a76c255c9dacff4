#include "profile/profile.h"

#include "profile/integer_fields.h"
#include "profile/inventory_format.h"
#include "profile/progression.h"
#include "profile/records.h"

static const Setting CAREER_SETTINGS[] = {
    {FIELD_AS("starting_money", CareerSettings, starting_dollars), AS_INT(0, 10000000, "dollars")},
    {FIELD(CareerSettings, starting_coupons), AS_INT(0, 10000000, "coupons")},
};

const Schema CAREER_SCHEMA = {.name = "career",
                              .settings = CAREER_SETTINGS,
                              .setting_count = COUNT_OF(CAREER_SETTINGS),
                              .scope = SCOPE_ECONOMY};

void profile_create(Profile *profile, const CatalogueList *catalogues, const CareerSettings *career)
{
    *profile = (Profile){};
    set_number(&profile->document, "profile", "version", PROFILE_VERSION);
    wallet_write(&profile->document,
                 &(Wallet){.balances = {[CURRENCY_DOLLARS] = career->starting_dollars,
                                        [CURRENCY_COUPONS] = career->starting_coupons}});
    inventory_decode(&profile->inventory, &profile->document, catalogues, nullptr);
}

void profile_decode(Profile *profile, const CatalogueList *catalogues, const char *path,
                    ErrorList *errors)
{
    const IniDocument *document = &profile->document;
    const IniSection *profile_section = ini_find_section(document, "profile");
    if (get_number(profile_section, "version", errors) == 0 ||
        !ini_find_entry(profile_section, "money"))
        error_list_add(errors, (Origin){.file = path},
                       "truncated profile: [profile] is missing 'version' or 'money'");
    inventory_decode(&profile->inventory, document, catalogues, errors);
    progression_validate(document, errors);
    records_validate(document, errors);
}

const IniDocument *profile_prepare_for_save(Profile *profile)
{
    ini_move_to_end(&profile->document, "profile", "version");
    return &profile->document;
}

void profile_free(Profile *profile)
{
    ini_free(&profile->document);
    inventory_free(&profile->inventory);
}

bool profile_is_newer(const Profile *profile)
{
    return get_number(ini_find_section(&profile->document, "profile"), "version", nullptr) >
           PROFILE_VERSION;
}

const char *profile_get_nickname(const Profile *profile)
{
    const char *nickname = ini_get_value(&profile->document, "profile", "nickname");
    return nickname && text_is_printable(nickname) ? nickname : "";
}

bool profile_has_cheated(const Profile *profile)
{
    return ini_get_value(&profile->document, "profile", "cheated");
}
