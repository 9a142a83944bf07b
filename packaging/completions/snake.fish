# fish completion for snake. The options and names are read from its --help.

function __snake_names -a list
    snake --help | sed -n "/^$list:/,/^[^ ]/{ /^$list:/!{ /^ /!d; }; s/^$list://; s/COMMAND//; p; }" |
        string split -n ' '
end

function __snake_twists
    __snake_names Twists
end

function __snake_command
    set -l words (commandline -opc)
    string match -q -r '^[a-z]' -- $words[2] ''; or return
    echo $words[2]
    test $words[2] = level; and set -q words[3]; and echo $words[3]
end

# The options of the command being typed, each with its description.
function __snake_options
    snake (__snake_command) --help 2>/dev/null |
        string replace -f -r '^ +(--[a-z-]+)(\[\S+| \S+)? +(.*)' '$1\t$3'
end

function __snake_takes -a option
    __snake_options | string match -q -- "--$option"\t'*'
end

complete -c snake -f
complete -c snake -n 'string match -q -- "-*" (commandline -ct)' -a '(__snake_options)'
complete -c snake -n 'test (count (commandline -opc)) = 1' -a 'sim replay verify scores export link gif level host join serve submit'
complete -c snake -n '__snake_command | string join " " | string match -q level' -a 'check edit list'
complete -c snake -n '__fish_seen_subcommand_from replay verify export link gif submit check edit' -F

complete -c snake -n '__snake_takes mode' -l mode -x -a '(__snake_names Modes)'
complete -c snake -n '__snake_takes look' -l look -x -a '(__snake_names Looks)'
complete -c snake -n '__snake_takes seat' -l seat -x -a '(__snake_names Seats)'
complete -c snake -n '__snake_takes twist' -l twist -x -a '(__fish_complete_list , __snake_twists)'
complete -c snake -n '__snake_takes level' -l level -r -F -a '(__snake_names Levels)'
for option in record bot data backup
    complete -c snake -n "__snake_takes $option" -l $option -r -F
end
