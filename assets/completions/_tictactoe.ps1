
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'tictactoe', 'tictactoe.exe' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $previous = $commandElements.Where{ $_.Extent.EndOffset -lt $cursorPosition }[-1]
    if ("$previous" -ceq '-x') { return @('human', 'easy', 'medium', 'hard', 'expert') -like "$wordToComplete*" }
    if ("$previous" -ceq '-o') { return @('human', 'easy', 'medium', 'hard', 'expert') -like "$wordToComplete*" }
    $command = @(
        'tictactoe'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'tictactoe' {
            [CompletionResult]::new('-x', '-x', [CompletionResultType]::ParameterName, 'Who Player 1 is [default: human]')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Who Player 2 is [default: human]')
            [CompletionResult]::new('--names', '--names', [CompletionResultType]::ParameterName, 'The players'' names, such as "Ann,Bo"; either may be left out')
            [CompletionResult]::new('--score', '--score', [CompletionResultType]::ParameterName, 'Earlier rounds, such as 2-1-3: Player 1''s wins, Player 2''s, and draws')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make the computer''s choices repeatable')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'Play on an NxN board, from 3 to 9 [default: 3]')
            [CompletionResult]::new('--win', '--win', [CompletionResultType]::ParameterName, 'K in a row wins, from 3 to N [default: 3 on 3x3, 4 up to 6x6, then 5]')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Start after these moves, such as "1,3 1,1"')
            [CompletionResult]::new('--alternate', '--alternate', [CompletionResultType]::ParameterName, 'Swap marks after each round, so that the players start in turn')
            [CompletionResult]::new('--column-first', '--column-first', [CompletionResultType]::ParameterName, 'Read and write cells as column,row')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Use line mode, for scripts and simple terminals')
            [CompletionResult]::new('--spoken', '--spoken', [CompletionResultType]::ParameterName, 'Use line mode in words, for screen readers')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw the full screen in ASCII')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'Print what each move is worth, best first, and exit')
            [CompletionResult]::new('host', 'host', [CompletionResultType]::ParameterValue, 'Wait for a player on another machine, and print the command that they run')
            [CompletionResult]::new('join', 'join', [CompletionResultType]::ParameterValue, 'Take the seat in a hosted game, whose host chooses the board and who starts')
            break
        }
        'tictactoe;analyze' {
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'Play on an NxN board, from 3 to 9 [default: 3]')
            [CompletionResult]::new('--win', '--win', [CompletionResultType]::ParameterName, 'K in a row wins, from 3 to N [default: 3 on 3x3, 4 up to 6x6, then 5]')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Start after these moves, such as "1,3 1,1"')
            [CompletionResult]::new('--column-first', '--column-first', [CompletionResultType]::ParameterName, 'Read and write cells as column,row')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tictactoe;host' {
            [CompletionResult]::new('--listen', '--listen', [CompletionResultType]::ParameterName, 'Where to listen [default: every IPv4 interface, on port 3303 or a free one]')
            [CompletionResult]::new('-x', '-x', [CompletionResultType]::ParameterName, 'Who Player 1 is [default: human]')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Who Player 2 is [default: human]')
            [CompletionResult]::new('--names', '--names', [CompletionResultType]::ParameterName, 'The players'' names, such as "Ann,Bo"; either may be left out')
            [CompletionResult]::new('--score', '--score', [CompletionResultType]::ParameterName, 'Earlier rounds, such as 2-1-3: Player 1''s wins, Player 2''s, and draws')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Make the computer''s choices repeatable')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'Play on an NxN board, from 3 to 9 [default: 3]')
            [CompletionResult]::new('--win', '--win', [CompletionResultType]::ParameterName, 'K in a row wins, from 3 to N [default: 3 on 3x3, 4 up to 6x6, then 5]')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Start after these moves, such as "1,3 1,1"')
            [CompletionResult]::new('--alternate', '--alternate', [CompletionResultType]::ParameterName, 'Swap marks after each round, so that the players start in turn')
            [CompletionResult]::new('--column-first', '--column-first', [CompletionResultType]::ParameterName, 'Read and write cells as column,row')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Use line mode, for scripts and simple terminals')
            [CompletionResult]::new('--spoken', '--spoken', [CompletionResultType]::ParameterName, 'Use line mode in words, for screen readers')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw the full screen in ASCII')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'tictactoe;join' {
            [CompletionResult]::new('--names', '--names', [CompletionResultType]::ParameterName, 'Your name')
            [CompletionResult]::new('--column-first', '--column-first', [CompletionResultType]::ParameterName, 'Read and write cells as column,row')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Use line mode, for scripts and simple terminals')
            [CompletionResult]::new('--spoken', '--spoken', [CompletionResultType]::ParameterName, 'Use line mode in words, for screen readers')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw the full screen in ASCII')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
