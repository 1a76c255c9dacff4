#include "profile/leaderboard.h"

#include "base/alloc.h"
#include "garage/wallet.h"
#include "profile/file_io.h"
#include "profile/profile_names.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

constexpr int KEY_BYTES = ID_SIZE - 1;
constexpr int VALUE_BYTES = 13;
constexpr int NICKNAME_OFFSET = KEY_BYTES + METRIC_COUNT * VALUE_BYTES + 1;
constexpr int LINE_BYTES = NICKNAME_OFFSET + NICKNAME_SIZE;

typedef struct {
    int64_t value;
    const char *line;
} SortEntry;

/* Reads the file into *lines, which the caller frees. Returns the number of complete lines. */
static int read_lines(int fd, char **lines)
{
    const off_t size = fd < 0 ? 0 : lseek(fd, 0, SEEK_END);
    const int line_count = size > 0 ? (int)(size / LINE_BYTES) : 0;
    *lines = allocate_zeroed(line_count + 1, LINE_BYTES);
    const ssize_t byte_count =
        line_count > 0 ? pread(fd, *lines, (size_t)line_count * LINE_BYTES, 0) : 0;
    return byte_count > 0 ? (int)(byte_count / LINE_BYTES) : 0;
}

bool leaderboard_write_row(const char *path, const LeaderboardRow *row)
{
    AUTO_FREE char *line = format_string("%-*s", KEY_BYTES, row->key);
    for (LeaderboardMetric metric = 0; metric < METRIC_COUNT; metric++)
        append_format(&line, "%*" PRId64, VALUE_BYTES,
                      row->values[metric] < MAX_MONEY ? row->values[metric] : MAX_MONEY);
    append_format(&line, " %-*s\n", NICKNAME_SIZE - 1, row->nickname);

    const int lock_fd = file_lock(path, nullptr);
    const int fd = lock_fd < 0 ? -1 : open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    char *lines;
    const int line_count = read_lines(fd, &lines);
    off_t offset = 0;
    while (offset < (off_t)line_count * LINE_BYTES && memcmp(lines + offset, line, KEY_BYTES) != 0)
        offset += LINE_BYTES;
    const bool written = fd >= 0 && pwrite(fd, line, LINE_BYTES, offset) == LINE_BYTES;
    free(lines);
    if (fd >= 0)
        close(fd);
    file_unlock(lock_fd);
    return written;
}

static int64_t parse_metric(const char *line, LeaderboardMetric metric)
{
    const int64_t value = strtoll(line + KEY_BYTES + (size_t)metric * VALUE_BYTES, nullptr, 10);
    return value > 0 && value <= MAX_MONEY ? value : 0;
}

static LeaderboardRow parse_row(const char *line)
{
    LeaderboardRow row = {.key = ""};
    Label nickname = format_label("%.*s", NICKNAME_SIZE - 1, line + NICKNAME_OFFSET);
    text_copy(row.key, sizeof row.key, line);
    text_copy(row.nickname, sizeof row.nickname, text_trim(nickname.text));
    text_make_printable(row.nickname);
    for (LeaderboardMetric metric = 0; metric < METRIC_COUNT; metric++)
        row.values[metric] = parse_metric(line, metric);
    return row;
}

/* Sorts by descending value, and ties by position in the file. */
static int compare_entries(const void *a, const void *b)
{
    const SortEntry *first = a;
    const SortEntry *second = b;
    if (first->value != second->value)
        return first->value > second->value ? -1 : 1;
    return first->line < second->line ? -1 : 1;
}

static bool has_profile(const char *directory, const char *key)
{
    char *path = profile_name_to_path(directory, key);
    const bool exists = profile_name_is_valid(key) && access(path, F_OK) == 0;
    free(path);
    return exists;
}

void leaderboard_read(Leaderboard *leaderboard, const char *path, const char *directory,
                      LeaderboardMetric metric, const char *own_key)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    char *lines;
    const int line_count = read_lines(fd, &lines);
    if (fd >= 0)
        close(fd);
    SortEntry *entries = allocate_zeroed(line_count, sizeof *entries);
    for (int i = 0; i < line_count; i++)
        entries[i] = (SortEntry){.value = parse_metric(lines + (size_t)i * LINE_BYTES, metric),
                                 .line = lines + (size_t)i * LINE_BYTES};
    qsort(entries, (size_t)line_count, sizeof *entries, compare_entries);

    *leaderboard = (Leaderboard){.row_count = 0};
    for (int i = 0; i < line_count; i++) {
        if (leaderboard->row_count < LEADERBOARD_MAX_ROWS) {
            leaderboard->rows[leaderboard->row_count] = parse_row(entries[i].line);
            if (!has_profile(directory, leaderboard->rows[leaderboard->row_count].key))
                continue;
            leaderboard->row_count++;
        }
        leaderboard->total_count++;
        if (strncmp(entries[i].line, own_key, KEY_BYTES) == 0)
            leaderboard->own_rank = leaderboard->total_count;
    }
    free(entries);
    free(lines);
}
