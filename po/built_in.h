// The translations, as part of a native program.
#pragma once

// Calls language_offer() for each that this build has.
void offer_built_in_languages(void);
