# Turns the unwrapped messages of a .po file into a line of keys, and a line for each message.

function refuse(why) {
    print "\"" english "\": " why >"/dev/stderr"
    failed = 1
}

function quoted(text) {
    sub(/^[^"]*"/, "", text)
    sub(/"$/, "", text)
    gsub(/\\"/, "\"", text)
    return text
}

function key_of(text,    hash, key, i) {
    for (i = 1; i <= length(text); i++)
        hash = (hash * 131 + byte[substr(text, i, 1)]) % 1073741789
    for (i = 0; i < 5; i++) {
        key = sprintf("%c", 48 + hash % 64) key
        hash = int(hash / 64)
    }
    return key
}

function finish(    key) {
    key = key_of(context english)
    if (key in taken)
        refuse("it has the same key as \"" taken[key] "\"; reword one")
    taken[key] = english
    if (english != "" && (forms == "" || (english forms) ~ /\\/))
        refuse("a message cannot hold a line break, a tab or a backslash")
    if (forms ~ /%[0-9]+\$/)
        refuse("keep the order of the values, since not every C library reads %1$s")
    if (is_wanted && (forms != english || is_plural)) {
        keys = keys key
        lines[count++] = forms
    }
    context = forms = is_plural = is_wanted = ""
}

BEGIN { for (i = 1; i < 256; i++) byte[sprintf("%c", i)] = i }
/^#:/ && $0 ~ files { is_wanted = 1 }
/^msgctxt / { context = quoted($0) "\004" }
/^msgid / { english = quoted($0) }
/^msgid_plural / { is_plural = 1 }
/^msgstr/ { forms = forms (forms == "" ? "" : "\t") quoted($0) }
/^$/ { finish() }
END {
    finish()
    print keys
    for (i = 0; i < count; i++)
        print lines[i]
    exit failed
}
