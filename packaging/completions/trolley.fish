# Lists the IDs of one section type in the merged configuration, including the user's files.
function __trolley_list_ids
    trolley config show 2>/dev/null | string replace -rf "^\[$argv[1]\.(.*)\]\$" '$1'
end

function __trolley_list_profiles
    set -l data_directory ~/.local/share
    test -n "$XDG_DATA_HOME"; and set data_directory $XDG_DATA_HOME
    for file in $data_directory/trolley/profiles/*.ini
        basename $file .ini
    end
end

# Succeeds if the previous word on the command line is one of the arguments.
function __trolley_follows_word
    contains -- (commandline -opc)[-1] $argv
end

complete -c trolley -f
set -l commands mall rainbow sweep host join arcade watch sim doctor config profile
complete -c trolley -n "not __fish_seen_subcommand_from $commands" -a "$commands"
complete -c trolley -n '__trolley_follows_word watch sim' -a 'mall rainbow sweep'
complete -c trolley -n '__trolley_follows_word host' -a 'mall sweep'
complete -c trolley -n '__trolley_follows_word sweep' -a '(__trolley_list_ids store)'
complete -c trolley -n '__trolley_follows_word rainbow' -a '(__trolley_list_ids aisle)'
complete -c trolley -n '__trolley_follows_word mall' -a '(__trolley_list_ids track)'
complete -c trolley -n '__trolley_follows_word config' -a 'check show path edit'
complete -c trolley -n '__trolley_follows_word check' -F
complete -c trolley -n '__trolley_follows_word profile' -a 'list show rename delete'
complete -c trolley -n '__fish_seen_subcommand_from profile; and __trolley_follows_word show rename delete' \
    -a '(__trolley_list_profiles)'

complete -c trolley -l profile -x -a '(__trolley_list_profiles)' -d 'Play as this profile'
complete -c trolley -l config -rF -d 'Read this configuration file last'
complete -c trolley -l no-config -d 'Skip the default configuration files'
complete -c trolley -l set -x -d 'Change one setting for this run'
complete -c trolley -l seed -x -d 'The seed of the first race'
complete -c trolley -l ascii -d 'Draw with plain ASCII'
complete -c trolley -l color -x -a 'auto 256 16 none' -d 'Colour depth'
complete -c trolley -l detail -x -a 'auto full lean' -d 'Level of detail'
complete -c trolley -l fps -x -d 'Maximum frames per second'
complete -c trolley -l mute -d 'Disable audio'
complete -c trolley -l listen -x -d 'The address that a lobby listens on'
complete -c trolley -l help -d 'Print a summary'
complete -c trolley -l version -d 'Print the version'
complete -c trolley -l driver -x -a '(__trolley_list_ids driver)' -d 'The simulated driver for sim and watch'
complete -c trolley -l latency -x -d 'Input latency of the simulated driver'
complete -c trolley -l vehicle -x -a '(__trolley_list_ids vehicle) (__trolley_list_ids cart)' -d 'Vehicle of the simulated driver'
complete -c trolley -l parts -x -a 'none all (__trolley_list_ids part) (__trolley_list_ids gear)' -d 'Parts of the simulated driver'
complete -c trolley -l races -x -d 'Number of races that sim runs'
complete -c trolley -l json -d 'Make sim print JSON'
