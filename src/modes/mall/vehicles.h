/* The catalogue of Mall Race, and the conversion of a loadout to Handling. catalogue_list_free
 * frees the catalogue's arrays. */
#ifndef TROLLEY_MODES_MALL_VEHICLES_H
#define TROLLEY_MODES_MALL_VEHICLES_H

#include "modes/mall/rules.h"

/* In cells. Courses are generated to fit the maximum size. */
constexpr int VEHICLE_MIN_COLUMNS = 3;
constexpr int VEHICLE_MAX_COLUMNS = 6;
constexpr int VEHICLE_MIN_ROWS = 3;
constexpr int VEHICLE_MAX_ROWS = 4;

void mall_load_catalogue(Catalogue *catalogue, MallScales *scales, Config *config);
Handling mall_compute_handling(const MallScales *scales, const Catalogue *catalogue,
                               const Loadout *loadout);

/* These two divisions are exact: a vehicle's size is a whole number of cells, and COLUMN_METRES and
 * ROW_METRES are powers of two. */
static inline int mall_get_vehicle_columns(const Vehicle *vehicle)
{
    return (int)(vehicle->width / COLUMN_METRES);
}

static inline int mall_get_vehicle_rows(const Vehicle *vehicle)
{
    return (int)(vehicle->length / ROW_METRES);
}

#endif
