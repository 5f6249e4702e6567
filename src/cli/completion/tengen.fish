# fish completion for tengen. The choices come from the program's own table of options.

function __tengen_choices
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    $words[1] --complete $words[2..] "$word" 2>/dev/null
end

complete -c tengen -f -a '(__tengen_choices)'
complete -c tengen -F -n '__tengen_choices >/dev/null'
