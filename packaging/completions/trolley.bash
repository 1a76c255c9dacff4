# bash completion for trolley

# Lists the IDs of one section type in the merged configuration, including the user's files.
_trolley_list_ids() {
    "$1" config show 2>/dev/null | sed -n "s/^\[$2\.\(.*\)\]\$/\1/p"
}

_trolley_list_profiles() {
    local file
    for file in "${XDG_DATA_HOME:-$HOME/.local/share}"/trolley/profiles/*.ini; do
        [[ -e $file ]] && basename "$file" .ini
    done
}

_trolley_list_candidates() {
    local program=$1 previous=$2 words='' i
    for ((i = 1; i < COMP_CWORD; i++)); do
        case ${COMP_WORDS[i]} in
        --ascii | --mute | --no-config | --json | --help | --version) ;;
        -* | =) ((i++)) ;;
        *) words+=" ${COMP_WORDS[i]}" ;;
        esac
    done
    case $previous:$words in
    --color:*) printf '%s\n' auto 256 16 none ;;
    --detail:*) printf '%s\n' auto full lean ;;
    --driver:*) _trolley_list_ids "$program" driver ;;
    --vehicle:*' sweep'*) _trolley_list_ids "$program" cart ;;
    --parts:*' sweep'*) printf '%s\n' none all && _trolley_list_ids "$program" gear ;;
    --vehicle:*) _trolley_list_ids "$program" vehicle ;;
    --parts:*) printf '%s\n' none all && _trolley_list_ids "$program" part ;;
    --set:* | --seed:* | --fps:* | --listen:* | --latency:* | --races:*) ;;
    --profile:* | *:' profile show' | *:' profile rename' | *:' profile delete') _trolley_list_profiles ;;
    *:) printf '%s\n' mall rainbow sweep host join arcade watch sim doctor config profile ;;
    *:' watch' | *:' sim') printf '%s\n' mall rainbow sweep ;;
    *:' host') printf '%s\n' mall sweep ;;
    *:*' sweep') _trolley_list_ids "$program" store ;;
    *:*' rainbow') _trolley_list_ids "$program" aisle ;;
    *:*' mall') _trolley_list_ids "$program" track ;;
    *:' config') printf '%s\n' check show path edit ;;
    *:' profile') printf '%s\n' list show rename delete ;;
    esac
}

_trolley() {
    local candidate
    COMPREPLY=()
    if [[ $3 == --config || $3 == check ]]; then
        compopt -o default 2>/dev/null
    elif [[ $2 == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W ' --profile --config --no-config --set --seed --ascii
            --color --detail --fps --help --version --driver --latency --vehicle --parts --races
            --json --listen --mute' -- "$2")
    else
        while IFS= read -r candidate; do
            [[ $candidate == "$2"* ]] && COMPREPLY+=("$(printf %q "$candidate")")
        done < <(_trolley_list_candidates "$1" "$3")
    fi
    return 0
}

complete -F _trolley trolley
