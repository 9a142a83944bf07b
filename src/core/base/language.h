// Every string that a player reads goes through one of these calls. Give them whole
// sentences, with %s and %d for what varies, because other languages order words differently.
// Names in files, flags and JSON are ids, and are never translated.
#pragma once

#include <stdint.h>

// Marks a string in a table for translators. Whoever shows it calls tr().
#define N_(text) text

// The same for a word that has another meaning elsewhere. tr() leaves the context out.
#define NC_(context, text) context "\004" text

// The text in the player's language.
__attribute__((format_arg(1))) const char *tr(const char *text);

// The same for a sentence about a number, in the plural form that suits `count`.
__attribute__((format_arg(1), format_arg(2))) const char *tr_count(const char *one,
                                                                   const char *many, int64_t count);

// Returns the translation, which must last for ever, or NULL if there is none.
// `many` is NULL for a text without plural forms.
typedef const char *Translator(const char *text, const char *many, int64_t count);

// For tests: it stands in for the chosen language, until it is NULL again.
void language_use(Translator *translator);
