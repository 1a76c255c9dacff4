#include "profile/records.h"

#include "profile/integer_fields.h"

#define SECTION_PREFIX "record."

RecordKey make_record_key(const char *mode_id, const char *level_id, bool tuned)
{
    RecordKey key = {.tuned = tuned};
    text_copy(key.mode_id, sizeof key.mode_id, mode_id);
    text_copy(key.level_id, sizeof key.level_id, level_id);
    return key;
}

static Label format_section_name(RecordKey key)
{
    return format_label(SECTION_PREFIX "%s.%s%s", key.mode_id, key.level_id,
                        key.tuned ? ".tuned" : "");
}

static Record decode_record(const IniSection *section, ErrorList *errors)
{
    return (Record){.race_count = get_number(section, "races", errors),
                    .win_count = get_number(section, "wins", errors),
                    .best_score = get_number(section, "best", errors),
                    .total_earned = get_number(section, "earned", errors),
                    .fastest_ticks = get_number(section, "fastest", errors)};
}

Record records_get(const IniDocument *document, RecordKey key)
{
    return decode_record(ini_find_section(document, format_section_name(key).text), nullptr);
}

void records_set(IniDocument *document, RecordKey key, Record record)
{
    const Label section = format_section_name(key);
    set_number(document, section.text, "races", record.race_count);
    set_number(document, section.text, "wins", record.win_count);
    set_number(document, section.text, "best", record.best_score);
    set_number(document, section.text, "earned", record.total_earned);
    if (record.fastest_ticks > 0)
        set_number(document, section.text, "fastest", record.fastest_ticks);
}

bool records_has_win(const IniDocument *document, const char *mode_id, const char *level_id)
{
    return records_get(document, make_record_key(mode_id, level_id, false)).win_count > 0 ||
           records_get(document, make_record_key(mode_id, level_id, true)).win_count > 0;
}

Record records_sum(const IniDocument *document, const char *mode_id)
{
    const Label prefix =
        mode_id ? format_label(SECTION_PREFIX "%s.", mode_id) : format_label(SECTION_PREFIX);
    Record sum = {};
    for (int i = 0; i < document->section_count; i++) {
        if (!text_skip_prefix(document->sections[i].name, prefix.text))
            continue;
        const Record record = decode_record(&document->sections[i], nullptr);
        sum.race_count += record.race_count;
        sum.win_count += record.win_count;
        sum.total_earned += record.total_earned;
    }
    return sum;
}

void records_validate(const IniDocument *document, ErrorList *errors)
{
    for (int i = 0; i < document->section_count; i++)
        if (text_skip_prefix(document->sections[i].name, SECTION_PREFIX))
            decode_record(&document->sections[i], errors);
}
