/* The catalogue of Store Sweep, and the conversion of a loadout to Handling. catalogue_list_free
 * frees the catalogue's arrays. */
#ifndef TROLLEY_MODES_SWEEP_VEHICLES_H
#define TROLLEY_MODES_SWEEP_VEHICLES_H

#include "modes/sweep/rules.h"

void sweep_load_catalogue(Catalogue *catalogue, SweepScales *scales, Config *config);
Handling sweep_compute_handling(const SweepScales *scales, const Catalogue *catalogue,
                                const Loadout *loadout);

#endif
