/* The mode-specific content of the results screen. The strings are borrowed, not owned. */
#ifndef TROLLEY_VIEW_COMMON_RESULT_SUMMARY_H
#define TROLLEY_VIEW_COMMON_RESULT_SUMMARY_H

#include "base/text.h"

constexpr int SUMMARY_CAPTION_COUNT = 3;
constexpr int SUMMARY_MAX_STATISTICS = 4;

typedef struct {
    /* banner is drawn over the last frame of the race; heading is the title of the results screen.
     */
    const char *banner, *heading;
    /* Asset names. */
    const char *headline_sprite, *scene_sprite;
    const char *captions[SUMMARY_CAPTION_COUNT];
    struct {
        const char *name;
        Label value;
    } statistics[SUMMARY_MAX_STATISTICS];
    int statistic_count;
} ResultSummary;

static inline void summary_add_statistic(ResultSummary *summary, const char *name, Label value)
{
    summary->statistics[summary->statistic_count].name = name;
    summary->statistics[summary->statistic_count++].value = value;
}

#endif
