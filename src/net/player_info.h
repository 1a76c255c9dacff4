/* The network form of a Player. It holds item IDs, because catalogue indices differ between
 * machines. Nothing here allocates. */
#ifndef TROLLEY_NET_PLAYER_INFO_H
#define TROLLEY_NET_PLAYER_INFO_H

#include "race/mode.h"

typedef struct {
    Id id;
    int level;
} PlayerInfoPart;

typedef struct {
    char name[NAME_SIZE];
    Id vehicle, hat, paint, horn;
    PlayerInfoPart parts[MAX_PARTS];
    int part_count;
} PlayerInfo;

PlayerInfo player_to_info(const Player *player, const Catalogue *catalogue);
/* Parts and cosmetics that ruleset lacks are skipped, and an unknown vehicle becomes index 0. The
 * cosmetics point into ruleset->all_catalogues. */
Player player_from_info(const PlayerInfo *info, const Ruleset *ruleset);

#endif
