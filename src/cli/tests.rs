//! The completions in `assets` follow from the grammar.
//! Remake them with `REMAKE_COMPLETIONS=1 cargo test completions`.

use std::{env, fs};

use clap::{Arg, Command, ValueHint};
use clap_complete::{Generator, Shell};

use super::args;

/// The grammar without the flags that a task refuses. No value is a file's name.
fn as_offered(command: &Command) -> Command {
    let no_files = |arg: &Arg| {
        let arg = arg.clone();
        let is_free_text = arg.get_action().takes_values() && arg.get_possible_values().is_empty();
        if is_free_text { arg.value_hint(ValueHint::Other) } else { arg }
    };
    let name = command.get_name().to_owned().leak() as &str;
    Command::new(name)
        .about(command.get_about().unwrap().clone())
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .args(command.get_arguments().filter(|arg| !arg.is_hide_set()).map(no_files))
        .subcommands(command.get_subcommands().map(as_offered))
}

fn mended(shell: Shell, mut script: String, grammar: &Command) -> String {
    let with_levels = values_for_powershell(grammar) + "    $command = ";
    let repairs: &[_] = match shell {
        // It falls back on files, and does not know the name that the program has in Git Bash.
        Shell::Bash => &[(" -o bashdefault -o default tictactoe", " tictactoe tictactoe.exe")],
        // It gives up on a line whose last flag still lacks its value, and falls back on files.
        Shell::Fish => &[
            ("    or return\n", "    or return 0\n"),
            ("$argv\nend\n\ncomplete ", "$argv\nend\n\ncomplete -c tictactoe -f\ncomplete "),
        ],
        // It knows only flags, and only one name.
        Shell::PowerShell => &[
            ("    $command = ", with_levels.as_str()),
            ("-CommandName 'tictactoe'", "-CommandName 'tictactoe', 'tictactoe.exe'"),
        ],
        _ => &[],
    };
    for (fault, repair) in repairs {
        assert!(script.contains(fault), "{fault:?} in {shell}");
        script = script.replace(fault, repair);
    }
    script
}

fn values_for_powershell(command: &Command) -> String {
    let mut script = String::from(
        "    $previous = $commandElements.Where{ $_.Extent.EndOffset -lt $cursorPosition }[-1]\n",
    );
    for arg in command.get_arguments().filter(|arg| !arg.get_possible_values().is_empty()) {
        let values: Vec<_> =
            arg.get_possible_values().iter().map(|it| format!("'{}'", it.get_name())).collect();
        script += &format!(
            "    if (\"$previous\" -ceq '-{}') {{ return @({}) -like \"$wordToComplete*\" }}\n",
            arg.get_short().unwrap(),
            values.join(", ")
        );
    }
    script
}

#[test]
fn the_completions_are_up_to_date_and_offer_the_levels() {
    let mut grammar = args::command();
    grammar.build();
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish, Shell::PowerShell] {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut as_offered(&grammar), "tictactoe", &mut script);
        let script = mended(shell, String::from_utf8(script).unwrap(), &grammar);
        assert!(script.contains("medium"), "{shell}");

        let name = shell.file_name("tictactoe");
        let path = format!("{}/assets/completions/{name}", env!("CARGO_MANIFEST_DIR"));
        if env::var_os("REMAKE_COMPLETIONS").is_some() {
            fs::write(&path, &script).unwrap();
        }
        let is_fresh = fs::read_to_string(path).unwrap() == script;
        assert!(is_fresh, "run REMAKE_COMPLETIONS=1 cargo test completions");
    }
}
