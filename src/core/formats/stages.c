// The campaign's map. docs/campaign.md says how the medal times are set.
#include "formats/campaign.h"

const CampaignStage stages[] = {
    {1, WORLD_MEADOW, N_("Garden"), "", {30000, 45000}},
    {2, WORLD_MEADOW, N_("Pillars"), "", {30000, 45000}},
    {3, WORLD_MEADOW, N_("Gates"), "", {30000, 45000}},
    {8, WORLD_MEADOW, N_("Sweetheart"), "", {30000, 45000}},
    {12, WORLD_MEADOW, N_("Orchard"), "", {30000, 45000}},
    {4, WORLD_SHORE, N_("Shortcut"), "", {30000, 45000}},
    {5, WORLD_SHORE, N_("Crossroads"), "", {30000, 45000}},
    {10, WORLD_SHORE, N_("Waves"), "", {30000, 45000}},
    {16, WORLD_SHORE, N_("Islands"), "", {30000, 45000}},
    {6, WORLD_CAVERNS, N_("Diamond"), "", {30000, 45000}},
    {9, WORLD_CAVERNS, N_("Four rooms"), "", {30000, 45000}},
    {13, WORLD_CAVERNS, N_("One way"), "", {30000, 45000}},
    {14, WORLD_CAVERNS, N_("Rings"), "", {30000, 45000}},
    {7, WORLD_PEAKS, N_("Pinwheel"), "", {30000, 45000}},
    {11, WORLD_PEAKS, N_("Hourglass"), "", {30000, 45000}},
    {15, WORLD_PEAKS, N_("Switchback"), "", {30000, 45000}},
    {19, WORLD_PEAKS, N_("Citadel"), "", {30000, 45000}},
    {17, WORLD_STARS, N_("Wormholes"), "", {30000, 45000}},
    {18, WORLD_STARS, N_("Spiral"), "", {30000, 45000}},
    {20, WORLD_STARS, N_("Labyrinth"), "", {30000, 45000}},
};
