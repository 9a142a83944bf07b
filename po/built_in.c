#include "po/built_in.h"

#include "base/languages.h"

void offer_built_in_languages(void) {
#include "offers.inc"
}
