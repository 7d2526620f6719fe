# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_tictactoe_global_optspecs
    string join \n x= o= names= alternate score= seed= size= win= moves= column-first plain spoken ascii h/help V/version
end

function __fish_tictactoe_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_tictactoe_global_optspecs) -- $cmd 2>/dev/null
    or return 0
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_tictactoe_using_subcommand
    set -l cmd (__fish_tictactoe_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c tictactoe -f
complete -c tictactoe -n "__fish_tictactoe_needs_command" -s x -d 'Who Player 1 is [default: human]' -r -f -a "human\t''
easy\t''
medium\t''
hard\t''
expert\t''"
complete -c tictactoe -n "__fish_tictactoe_needs_command" -s o -d 'Who Player 2 is [default: human]' -r -f -a "human\t''
easy\t''
medium\t''
hard\t''
expert\t''"
complete -c tictactoe -n "__fish_tictactoe_needs_command" -l names -d 'The players\' names, such as "Ann,Bo"; either may be left out' -r -f
complete -c tictactoe -n "__fish_tictactoe_needs_command" -l score -d 'Earlier rounds, such as 2-1-3: Player 1\'s wins, Player 2\'s, and draws' -r -f
complete -c tictactoe -n "__fish_tictactoe_needs_command" -l seed -d 'Make the computer\'s choices repeatable' -r -f
complete -c tictactoe -n "__fish_tictactoe_needs_command" -l size -d 'Play on an NxN board, from 3 to 9 [default: 3]' -r -f
complete -c tictactoe -n "__fish_tictactoe_needs_command" -l win -d 'K in a row wins, from 3 to N [default: 3 on 3x3, 4 up to 6x6, then 5]' -r -f
complete -c tictactoe -n "__fish_tictactoe_needs_command" -l moves -d 'Start after these moves, such as "1,3 1,1"' -r -f
complete -c tictactoe -n "__fish_tictactoe_needs_command" -l alternate -d 'Swap marks after each round, so that the players start in turn'
complete -c tictactoe -n "__fish_tictactoe_needs_command" -l column-first -d 'Read and write cells as column,row'
complete -c tictactoe -n "__fish_tictactoe_needs_command" -l plain -d 'Use line mode, for scripts and simple terminals'
complete -c tictactoe -n "__fish_tictactoe_needs_command" -l spoken -d 'Use line mode in words, for screen readers'
complete -c tictactoe -n "__fish_tictactoe_needs_command" -l ascii -d 'Draw the full screen in ASCII'
complete -c tictactoe -n "__fish_tictactoe_needs_command" -s h -l help -d 'Print help'
complete -c tictactoe -n "__fish_tictactoe_needs_command" -s V -l version -d 'Print version'
complete -c tictactoe -n "__fish_tictactoe_needs_command" -f -a "analyze" -d 'Print what each move is worth, best first, and exit'
complete -c tictactoe -n "__fish_tictactoe_needs_command" -f -a "host" -d 'Wait for a player on another machine, and print the command that they run'
complete -c tictactoe -n "__fish_tictactoe_needs_command" -f -a "join" -d 'Take the seat in a hosted game, whose host chooses the board and who starts'
complete -c tictactoe -n "__fish_tictactoe_using_subcommand analyze" -l size -d 'Play on an NxN board, from 3 to 9 [default: 3]' -r -f
complete -c tictactoe -n "__fish_tictactoe_using_subcommand analyze" -l win -d 'K in a row wins, from 3 to N [default: 3 on 3x3, 4 up to 6x6, then 5]' -r -f
complete -c tictactoe -n "__fish_tictactoe_using_subcommand analyze" -l moves -d 'Start after these moves, such as "1,3 1,1"' -r -f
complete -c tictactoe -n "__fish_tictactoe_using_subcommand analyze" -l column-first -d 'Read and write cells as column,row'
complete -c tictactoe -n "__fish_tictactoe_using_subcommand analyze" -s h -l help -d 'Print help'
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -l listen -d 'Where to listen [default: every IPv4 interface, on port 3303 or a free one]' -r -f
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -s x -d 'Who Player 1 is [default: human]' -r -f -a "human\t''
easy\t''
medium\t''
hard\t''
expert\t''"
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -s o -d 'Who Player 2 is [default: human]' -r -f -a "human\t''
easy\t''
medium\t''
hard\t''
expert\t''"
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -l names -d 'The players\' names, such as "Ann,Bo"; either may be left out' -r -f
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -l score -d 'Earlier rounds, such as 2-1-3: Player 1\'s wins, Player 2\'s, and draws' -r -f
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -l seed -d 'Make the computer\'s choices repeatable' -r -f
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -l size -d 'Play on an NxN board, from 3 to 9 [default: 3]' -r -f
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -l win -d 'K in a row wins, from 3 to N [default: 3 on 3x3, 4 up to 6x6, then 5]' -r -f
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -l moves -d 'Start after these moves, such as "1,3 1,1"' -r -f
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -l alternate -d 'Swap marks after each round, so that the players start in turn'
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -l column-first -d 'Read and write cells as column,row'
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -l plain -d 'Use line mode, for scripts and simple terminals'
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -l spoken -d 'Use line mode in words, for screen readers'
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -l ascii -d 'Draw the full screen in ASCII'
complete -c tictactoe -n "__fish_tictactoe_using_subcommand host" -s h -l help -d 'Print help'
complete -c tictactoe -n "__fish_tictactoe_using_subcommand join" -l names -d 'Your name' -r -f
complete -c tictactoe -n "__fish_tictactoe_using_subcommand join" -l column-first -d 'Read and write cells as column,row'
complete -c tictactoe -n "__fish_tictactoe_using_subcommand join" -l plain -d 'Use line mode, for scripts and simple terminals'
complete -c tictactoe -n "__fish_tictactoe_using_subcommand join" -l spoken -d 'Use line mode in words, for screen readers'
complete -c tictactoe -n "__fish_tictactoe_using_subcommand join" -l ascii -d 'Draw the full screen in ASCII'
complete -c tictactoe -n "__fish_tictactoe_using_subcommand join" -s h -l help -d 'Print help'
