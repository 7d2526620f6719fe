//! How the program was started, which the commands that it prints must allow for.

mod shell;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::script::{DisplayFlags, PROGRAM};
use crate::session::Session;
use crate::text::{Farewell, Voice};
use shell::Shell;

pub struct Launch {
    /// The first word of the command line.
    pub started_as: PathBuf,
    pub display: DisplayFlags,
}

impl Launch {
    pub fn farewell<'a>(&self, session: &'a Session, voice: Voice) -> Farewell<'a> {
        Farewell { session, voice, display: self.display, program: self.first_word() }
    }

    /// What starts this program again. A script gets the bare word, which it can rely on.
    fn first_word(&self) -> String {
        if !io::stdout().is_terminal() || bare_word_finds_us() {
            return PROGRAM.into();
        }
        Shell::of_the_player().word_for(&self.path()).unwrap_or(PROGRAM.into())
    }

    fn path(&self) -> PathBuf {
        let has_a_folder = self.started_as.components().count() > 1;
        let path = match this_program() {
            Some(this) if !has_a_folder || !is_this_program(&self.started_as) => this,
            _ => self.started_as.clone(),
        };
        // Windows passes on a whole path whatever was typed. A short one seldom needs quotes, and
        // so suits cmd too.
        match path.strip_prefix(env::current_dir().unwrap_or_default()) {
            Ok(within) if cfg!(windows) => Path::new(".").join(within),
            _ => path,
        }
    }
}

/// Another program has the same name, so it is not enough that the PATH has one.
fn bare_word_finds_us() -> bool {
    // On Windows, `cargo run` lends the program a PATH with its own folder on it.
    let is_lent = cfg!(windows) && env::var_os("CARGO").is_some();
    let finds_us = |path| which::which_in(PROGRAM, path, ".").is_ok_and(|it| is_this_program(&it));
    // `which` expands a tilde, as bash does, but to dash such a folder is not there.
    let path = env::var_os("PATH").unwrap_or_default();
    let for_dash = env::join_paths(env::split_paths(&path).filter(|it| !it.starts_with("~")));
    !is_lent && finds_us(Some(path)) && finds_us(for_dash.ok().filter(|path| !path.is_empty()))
}

/// There is none once it has been replaced, and then only how it was started can be trusted.
fn this_program() -> Option<PathBuf> {
    env::current_exe().ok().filter(|path| path.exists())
}

fn is_this_program(path: &Path) -> bool {
    let Some(Ok(this)) = this_program().map(fs::canonicalize) else { return false };
    fs::canonicalize(path).is_ok_and(|path| path == this)
}
