# Copies a script or a style sheet from INPUT to OUTPUT without its indentation and the comments
# that begin a line, which are a third of its download. So no string in site/ may span lines.
file(READ ${INPUT} text)
string(REGEX REPLACE "\n +" "\n" text "\n${text}")
string(REGEX REPLACE "\n//[^\n]*" "" text "${text}")
string(REGEX REPLACE "\n/\\*[^*]*\\*+([^*/][^*]*\\*+)*/" "" text "${text}")
string(STRIP "${text}" text)
file(WRITE ${OUTPUT} "${text}\n")
