// One language's translations, as po/pack.sh writes them. To keep the download small, a hash
// stands for each English text:
//   - First a line with a digit for each count from 0 to 199: its plural form. Higher counts
//     repeat 100 to 199.
//   - Then a line with five characters for each message: its hash, in base 64 from '0'.
//   - Then a line for each message, with a tab between its plural forms.
#pragma once

#include <stdint.h>

typedef struct Catalogue Catalogue;

// To free(). NULL if the text is not a whole catalogue.
Catalogue *catalogue_read(const char *text);

// The translation in the form that suits `count`, or NULL.
const char *catalogue_find(const Catalogue *catalogue, const char *english, int64_t count);
