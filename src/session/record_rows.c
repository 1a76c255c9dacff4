#include "session/record_rows.h"

#include "base/alloc.h"

#include <inttypes.h>

static Label format_best_score(const RecordFormat *format, Record record)
{
    const Label score = format->score_is_dollars ? format_dollars(record.best_score)
                                                 : format_label("%" PRId64, record.best_score);
    if (record.fastest_ticks > 0)
        return format_label("%s, %s", score.text, format_stopwatch(record.fastest_ticks).text);
    if (record.best_score == 0)
        return format_label("-");
    return format->score_is_dollars ? score : format_label("%s %s", score.text, format->score_unit);
}

static void add_row(RecordTable *table, const RecordFormat *format, Label name, Record record)
{
    const Label earned = format_money_abbreviated(format->earnings_currency, record.total_earned);
    table->rows = grow_array(table->rows, table->row_count, sizeof *table->rows);
    table->rows[table->row_count++] =
        (RecordRow){.name = name,
                    .columns = format_label("%5" PRId64 "%5" PRId64 " %17s%11s", record.race_count,
                                            record.win_count,
                                            format_best_score(format, record).text, earned.text),
                    .has_win = record.win_count > 0};
}

static void add_level(RecordTable *table, const IniDocument *document, const Mode *mode,
                      Level level)
{
    const Record record = records_get(document, make_record_key(mode->id, level.id, false));
    const Record tuned = records_get(document, make_record_key(mode->id, level.id, true));
    add_row(table, &mode->record_format, format_label("%s", level.name), record);
    if (tuned.race_count > 0 || tuned.total_earned > 0)
        add_row(table, &mode->record_format, format_label("* %s", level.name), tuned);
    table->level_count++;
    table->won_level_count += records_has_win(document, mode->id, level.id);
}

RecordTable record_table_create(const Tuning *tuning, const Profile *profile)
{
    RecordTable table = {};
    for (ModeId mode_id = 0; mode_id < MODE_COUNT; mode_id++) {
        const Ruleset *ruleset = &tuning->rulesets[mode_id];
        const int level_count = ruleset_count_levels(ruleset);
        for (int index = 0; index < level_count; index++)
            add_level(&table, &profile->document, ruleset->mode, ruleset_get_level(ruleset, index));
    }
    return table;
}
