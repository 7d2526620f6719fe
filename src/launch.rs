//! How the program was started, which the commands that it prints must allow for.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use crate::script::{DisplayFlags, PROGRAM};
use crate::session::Session;
use crate::text::{self, Farewell, Voice};

pub struct Launch {
    /// The first word of the command line.
    pub program: PathBuf,
    pub display: DisplayFlags,
}

impl Launch {
    pub fn farewell<'a>(&self, session: &'a Session, voice: Voice) -> Farewell<'a> {
        Farewell { session, voice, display: self.display, stand_in: self.stand_in() }
    }

    /// What a person must type in place of `tictactoe`, if their shell would not find that.
    fn stand_in(&self) -> Option<String> {
        if !io::stdout().is_terminal() || self.program == Path::new(PROGRAM) || is_on_the_path() {
            return None;
        }
        let word = if cfg!(windows) { for_windows(&self.program) } else { for_sh(&self.program) };
        Some(text::without_controls(&word))
    }
}

fn is_on_the_path() -> bool {
    // On Windows, `cargo run` lends the program a PATH with its own folder on it.
    let is_lent = cfg!(windows) && env::var_os("CARGO").is_some();
    !is_lent && which::which(PROGRAM).is_ok()
}

fn for_sh(program: &Path) -> String {
    let path = program.to_string_lossy();
    if path.chars().all(|it| it.is_alphanumeric() || "/._-".contains(it)) {
        path.into()
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}

/// PowerShell and Git Bash pass on a whole path whatever was typed, and PowerShell runs none that
/// is in quotes. So one that lies in this folder gets its short form back.
fn for_windows(program: &Path) -> String {
    let path = match program.strip_prefix(env::current_dir().unwrap_or_default()) {
        Ok(within) => format!("./{}", within.display()).replace('\\', "/"),
        Err(_) => program.display().to_string(),
    };
    if path.contains(' ') { format!("\"{path}\"") } else { path }
}
