//! How each shell wants the path of a program to be written.

use std::env;
use std::path::Path;

/// PowerShell takes the curly ones for quotes too.
const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];

#[derive(Clone, Copy)]
#[allow(clippy::enum_variant_names, reason = "PowerShell is its name")]
pub enum Shell {
    /// And any other on Unix.
    Sh,
    GitBash,
    /// A word that needs no quotes suits cmd too.
    PowerShell,
}

impl Shell {
    pub fn of_the_player() -> Self {
        if !cfg!(windows) {
            Self::Sh
        } else if env::var_os("MSYSTEM").is_some() {
            Self::GitBash
        } else {
            Self::PowerShell
        }
    }

    /// The start of a command that runs `path`, unless a terminal could not show it as it is.
    pub fn word_for(self, path: &Path) -> Option<String> {
        let path = path.to_str()?;
        if path.contains(char::is_control) {
            return None;
        }
        Some(match self {
            Self::Sh => for_sh(path),
            Self::GitBash => for_sh(&path.replace('\\', "/")),
            Self::PowerShell => for_powershell(&path.replace('/', "\\")),
        })
    }
}

fn for_sh(path: &str) -> String {
    let path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
    if is_plain(&path, '/') {
        return path;
    }
    // A backslash stands outside the quotes too, since fish reads escapes within them.
    format!("'{}'", escaped(&path, &['\'', '\\'], |special| format!("'\\{special}'")))
}

fn for_powershell(path: &str) -> String {
    // It would take the first folder of any other path for a module.
    let is_anchored = path.starts_with('\\') || path.starts_with(".\\") || path.contains(':');
    let path = if is_anchored { path.to_owned() } else { format!(".\\{path}") };
    if is_plain(&path, '\\') {
        return path;
    }
    // Without the `&`, a path in quotes is only a string.
    format!("& '{}'", escaped(&path, &SINGLE_QUOTES, |quote| format!("{quote}{quote}")))
}

fn is_plain(path: &str, separator: char) -> bool {
    path.chars().all(|it| it.is_alphanumeric() || it == separator || ".:_-".contains(it))
}

fn escaped(text: &str, specials: &[char], escape: fn(char) -> String) -> String {
    text.chars().map(|it| if specials.contains(&it) { escape(it) } else { it.into() }).collect()
}

#[cfg(all(test, unix))]
mod tests;
