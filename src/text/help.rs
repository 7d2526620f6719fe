//! The help text, fitted to a width.

use super::{axes, goal};
use crate::game::Setup;

/// The lines of the help. In its source, a tab divides a term from its description.
pub fn help(setup: &Setup, width: usize) -> Vec<String> {
    const TERM_WIDTH: usize = 16;
    let [first, second] = axes(setup);
    let text = include_str!("../../assets/help.txt")
        .replace("{goal}", &goal(setup))
        .replace("{first}", first)
        .replace("{second}", second);
    let indent = TERM_WIDTH.min(width / 3);
    let fit = |line: &str| {
        let Some((term, description)) = line.split_once('\t') else { return wrap(line, width) };
        let own_line = term.len() >= indent;
        let mut margin = if own_line { "" } else { term };
        let description = wrap(description, width - indent).into_iter();
        let rows = description.map(|row| format!("{:indent$}{row}", std::mem::take(&mut margin)));
        own_line.then(|| term.to_owned()).into_iter().chain(rows).collect()
    };
    text.lines().flat_map(fit).collect()
}

/// Breaks ASCII text between words.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for line in text.split('\n') {
        let mut row = String::new();
        for word in line.split(' ') {
            if !row.is_empty() && row.len() + 1 + word.len() > width {
                rows.push(std::mem::take(&mut row));
            } else if !row.is_empty() {
                row.push(' ');
            }
            row.push_str(word);
        }
        rows.push(row);
    }
    rows
}
