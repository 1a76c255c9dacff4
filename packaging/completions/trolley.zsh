#compdef trolley

# Lists the IDs of one section type in the merged configuration, including the user's files.
_trolley_list_ids() {
    compadd -- ${(f)"$($words[1] config show 2>/dev/null | sed -n "s/^\[$@[-1]\.\(.*\)\]\$/\1/p")"}
}

_trolley_list_profiles() {
    compadd -- ${XDG_DATA_HOME:-$HOME/.local/share}/trolley/profiles/*.ini(N:t:r)
}

local context state state_descr line
typeset -A opt_args
_arguments \
    '--profile=[play as this profile]:name:_trolley_list_profiles' \
    '--config=[read this configuration file last]:file:_files' \
    '--no-config[skip the default configuration files]' \
    '*--set=[change one setting for this run]:section.key=value:' \
    '--seed=[the seed of the first race]:number:' \
    '--ascii[draw with plain ASCII]' \
    '--color=[colour depth]:colours:(auto 256 16 none)' \
    '--detail=[level of detail]:detail:(auto full lean)' \
    '--fps=[maximum frames per second]:number:' \
    '--mute[disable audio]' \
    '--listen=[the address that a lobby listens on]:address:' \
    '--help[print a summary]' \
    '--version[print the version]' \
    '--driver=[the simulated driver for sim and watch]:driver:_trolley_list_ids driver' \
    '--latency=[input latency of the simulated driver]:milliseconds:' \
    '--vehicle=[vehicle of the simulated driver]:vehicle:{_trolley_list_ids vehicle; _trolley_list_ids cart}' \
    '--parts=[parts of the simulated driver]:part:{_trolley_list_ids part; _trolley_list_ids gear}' \
    '--races=[number of races that sim runs]:number:' \
    '--json[make sim print JSON]' \
    '*:word:->word' && return

[[ $state == word ]] || return
case ${(j: :)line[1,-2]} in
'') compadd mall rainbow sweep host join arcade watch sim doctor config profile ;;
watch | sim) compadd mall rainbow sweep ;;
host) compadd mall sweep ;;
*sweep) _trolley_list_ids store ;;
*rainbow) _trolley_list_ids aisle ;;
*mall) _trolley_list_ids track ;;
config) compadd check show path edit ;;
'config check') _files ;;
profile) compadd list show rename delete ;;
'profile '(show|rename|delete)) _trolley_list_profiles ;;
esac
