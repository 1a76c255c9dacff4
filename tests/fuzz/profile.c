/* Fuzzes the profile parser: a profile that decodes must accept changes, and round-trip through
 * saving. */
#include "base/alloc.h"
#include "config/ini_parser.h"
#include "fuzz/fuzzer.h"
#include "modes/sweep/payout.h"
#include "support/fixture.h"

#include <stdlib.h>
#include <string.h>

static bool parse_profile(Profile *profile, const char *text, const CatalogueList *catalogues)
{
    ErrorList errors = {};
    *profile = (Profile){};
    ini_parse_text(&profile->document, "fuzz", text, &errors);
    profile_decode(profile, catalogues, "fuzz", &errors);
    const bool is_valid = errors.count == 0;
    error_list_free(&errors);
    return is_valid;
}

static void check_round_trip(Profile *profile, const CatalogueList *catalogues)
{
    char *text = nullptr;
    size_t size = 0;
    FILE *stream = check_allocation(open_memstream(&text, &size));
    const IniDocument *saved = profile_prepare_for_save(profile);
    ini_write(saved, stream);
    fclose(stream);

    Profile reloaded;
    if (!parse_profile(&reloaded, text, catalogues) ||
        memcmp(&reloaded.inventory.wallet, &profile->inventory.wallet, sizeof(Wallet)) != 0)
        abort();
    for (const IniSection *section = saved->sections;
         section < saved->sections + saved->section_count; section++) {
        for (int e = 0; e < section->entry_count; e++) {
            const char *value =
                ini_get_value(&reloaded.document, section->name, section->entries[e].key);
            if (!value || !text_equals(value, section->entries[e].value))
                abort();
        }
    }
    profile_free(&reloaded);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const CatalogueList *catalogues;
    static const CareerSettings *career;
    if (!catalogues) {
        text_init_locale();
        catalogues = &fixture_load_tuning(nullptr)->catalogues;
        career = &fixture_load_tuning(nullptr)->career;
    }
    char *text = memcpy(allocate_zeroed((int)size + 1, 1), data, size);
    Profile profile;
    if (parse_profile(&profile, text, catalogues)) {
        const ProfileChange mall_win = {
            .kind = CHANGE_EARNINGS,
            .earnings = {.record_key = make_record_key("mall", "bargain-hunt", false),
                         .result = {.outcome = OUTCOME_WIN, .payout = {.prize = 9}}}};
        for (int i = 0; i < catalogues->count; i++) {
            const ProfileChange purchase =
                make_purchase_change(&catalogues->items[i], (Purchase){.kind = PURCHASE_PART});
            profile_apply(&profile, catalogues, career, &purchase);
        }
        profile_apply(&profile, catalogues, career, &mall_win);
        RaceResult sweep_result = {
            .outcome = OUTCOME_WIN, .rank = 1, .item_count = 9, .counters = {5, 1, 12, 5}};
        sweep_result.payout = sweep_compute_payout(&career->rewards, &sweep_result);
        const ProfileChange sweep_win = {
            .kind = CHANGE_EARNINGS,
            .earnings = {.record_key = make_record_key("sweep", "bullseye", false),
                         .result = sweep_result,
                         .day = 20000}};
        profile_apply(&profile, catalogues, career, &sweep_win);
        profile_apply(
            &profile, catalogues, career,
            &(ProfileChange){.kind = CHANGE_CHEAT,
                             .cheat = {.kind = (ProfileCheatKind)(size % (CHEAT_DAILY + 1)),
                                       .amount = 99,
                                       .day = 20000}});
        check_round_trip(&profile, catalogues);
    }
    profile_free(&profile);
    free(text);
    return 0;
}
