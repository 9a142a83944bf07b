#compdef snake
# zsh completion for snake. The options and names are read from its --help.

_snake_names() {
  local -a names=($(snake --help | sed -n "/^$1:/,/^[^ ]/{ /^$1:/!{ /^ /!d; }; s/^$1://; p; }"))
  case $1 in
    Twists) _values -s , twist $names ;;
    Seats) compadd -- ${names:#bot:*}; compadd -S '' bot: ;;
    Levels) compadd -a names; _files ;;
    *) compadd -a names ;;
  esac
}

_snake() {
  local -a command specs match mbegin mend
  local -A actions=(
    mode '{_snake_names Modes}' look '{_snake_names Looks}' twist '{_snake_names Twists}'
    seat '{_snake_names Seats}' level '{_snake_names Levels}'
    record _files backup _files data '_files -/' bot _cmdstring
  )
  local line

  if (( CURRENT == 2 )) && [[ $PREFIX != -* ]]; then
    compadd sim replay verify scores export link gif level host join serve submit
    return
  elif (( CURRENT == 3 )) && [[ $words[2] == level ]]; then
    compadd check edit list
    return
  fi
  [[ $words[2] == -* ]] || command=($words[2])
  [[ $command != level ]] || command+=($words[3])
  shift $#command words
  (( CURRENT -= $#command ))

  for line in ${(f)"$(snake $command --help 2>/dev/null)"}; do
    [[ $line =~ '^ +--([a-z-]+)(\[[^ ]+| [^ ]+)? +(.*)' ]] || continue
    case $match[2] in
      '') specs+=("--$match[1][$match[3]]") ;;
      \[*) specs+=("--$match[1]=-[$match[3]]::date: ") ;;
      *) specs+=("*--$match[1]=[$match[3]]:${match[2]# }:${actions[$match[1]]:- }") ;;
    esac
  done
  [[ $command != (replay|verify|export|link|gif|submit|level\ check|level\ edit) ]] || specs+=('*:file:_files')
  _arguments $specs
}

_snake "$@"
