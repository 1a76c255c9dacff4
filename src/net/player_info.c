#include "net/player_info.h"

static void copy_item_id(Id id, const Item *item)
{
    text_copy(id, ID_SIZE, item ? item->id : "");
}

PlayerInfo player_to_info(const Player *player, const Catalogue *catalogue)
{
    PlayerInfo info = {.part_count = 0};
    text_copy(info.name, sizeof info.name, player->name);
    copy_item_id(info.vehicle, &catalogue->vehicles[player->loadout.vehicle].item);
    copy_item_id(info.hat, player->cosmetics.hat);
    copy_item_id(info.paint, player->cosmetics.paint);
    copy_item_id(info.horn, player->cosmetics.horn);
    for (int part = 0; part < catalogue->part_count; part++) {
        if (player->loadout.part_levels[part]) {
            copy_item_id(info.parts[info.part_count].id, &catalogue->parts[part]);
            info.parts[info.part_count++].level = player->loadout.part_levels[part];
        }
    }
    return info;
}

static void equip_part_by_id(Loadout *loadout, const Catalogue *catalogue, const char *id,
                             int level)
{
    const int part = catalogue_find_part(catalogue, id);
    if (part >= 0)
        loadout_equip_part(loadout, catalogue, part,
                           min_int(level, item_get_max_level(&catalogue->parts[part])));
}

Player player_from_info(const PlayerInfo *info, const Ruleset *ruleset)
{
    const Catalogue *catalogue = ruleset->catalogue;
    const CatalogueList *catalogues = ruleset->all_catalogues;
    Player player = {
        .loadout = {.vehicle = max_int(catalogue_find_vehicle(catalogue, info->vehicle), 0)},
        .cosmetics = {.hat = catalogue_list_find_part(catalogues, SLOT_HAT, info->hat),
                      .paint = catalogue_list_find_part(catalogues, SLOT_PAINT, info->paint),
                      .horn = catalogue_list_find_part(catalogues, SLOT_HORN, info->horn)}};
    text_copy(player.name, sizeof player.name, info->name);
    for (int i = 0; i < info->part_count; i++)
        equip_part_by_id(&player.loadout, catalogue, info->parts[i].id, info->parts[i].level);
    return player;
}
