# fish completion for tengen. The choices come from the program's own table of options.

function __tengen_choices
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -l program (string replace -r '^~/' "$HOME/" -- $words[1])
    # Where the program cannot be found, only files are offered.
    command -q $program; or return 0
    command $program --complete $words[2..] "$word" 2>/dev/null
end

complete -c tengen -f -a '(__tengen_choices)'
complete -c tengen -F -n '__tengen_choices >/dev/null'
