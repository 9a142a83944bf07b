# bash completion for snake. The options and names are read from its --help.

_snake_names() {
    snake --help | sed -n "/^$1:/,/^[^ ]/{ /^$1:/!{ /^ /!d; }; s/^$1://; s/COMMAND//; p; }"
}

_snake_words() {
    local word
    for word in $(compgen -W "$1" -- "${typed##*,}"); do
        COMPREPLY+=("${typed%"${typed##*,}"}$word")
    done
    # bot: goes on with a command.
    [[ ${COMPREPLY[*]} != *: ]] || compopt -o nospace 2>/dev/null
}

# Leaves file names to readline, which knows how to quote them.
_snake_files() {
    compopt -o default 2>/dev/null
}

_snake() {
    local typed=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} command=()
    # bash splits --mode=rush into three words.
    if [[ $typed == = ]]; then
        typed=
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    ((COMP_CWORD < 2)) || [[ ${COMP_WORDS[1]} == -* ]] || command=("${COMP_WORDS[1]}")
    ((COMP_CWORD < 3)) || [[ ${command[*]} != level ]] || command+=("${COMP_WORDS[2]}")

    COMPREPLY=()
    case $option in
    --mode) _snake_words "$(_snake_names Modes)" ;;
    --look) _snake_words "$(_snake_names Looks)" ;;
    --twist) _snake_words "$(_snake_names Twists)" ;;
    --seat) _snake_words "$(_snake_names Seats)" ;;
    --level) _snake_words "$(_snake_names Levels)"; _snake_files ;;
    --record | --bot | --data | --backup) _snake_files ;;
    *)
        if [[ $typed == -* ]]; then
            _snake_words "$(snake "${command[@]}" --help 2>/dev/null | grep -o -e '--[a-z][a-z-]*')"
        elif ((COMP_CWORD == 1)); then
            _snake_words "sim replay verify scores export link gif level host join serve submit"
        elif [[ ${command[*]} == level ]]; then
            _snake_words "check edit list"
        elif [[ ${command[*]} =~ ^(replay|verify|export|link|gif|submit|level\ (check|edit)) ]]; then
            _snake_files
        fi
        ;;
    esac
}

complete -F _snake snake
