//! The help text, fitted to a width.

use super::{Voice, Words, wrap};

const TERM_WIDTH: usize = 16;

impl Words<'_> {
    /// The lines of the help. In its source, a tab divides a term from its description.
    pub fn help(self, room: usize) -> Vec<String> {
        let parts: &[&str] = match self.voice {
            Voice::Screen => &[
                include_str!("../../assets/help/rules.txt"),
                include_str!("../../assets/help/keys.txt"),
                include_str!("../../assets/help/flags.txt"),
            ],
            Voice::Lines => &[
                include_str!("../../assets/help/rules.txt"),
                include_str!("../../assets/help/commands.txt"),
                include_str!("../../assets/help/flags.txt"),
            ],
            Voice::Spoken => &[include_str!("../../assets/help/spoken.txt")],
        };
        let [first, second] = self.axes();
        let text = parts
            .join("\n")
            .replace("{goal}", &self.goal())
            .replace("{first}", first)
            .replace("{second}", second);
        let fit = |line: &str| match line.split_once('\t') {
            Some((term, description)) => definition(term, description, room),
            // A screen reader pauses at the end of each line.
            None if self.voice == Voice::Spoken => vec![line.to_owned()],
            None => wrap(line, room),
        };
        text.lines().flat_map(fit).collect()
    }
}

fn definition(term: &str, description: &str, room: usize) -> Vec<String> {
    let indent = TERM_WIDTH.min(room / 3);
    let mut rows = Vec::new();
    let mut margin = term;
    if term.len() >= indent {
        rows.push(term.to_owned());
        margin = "";
    }
    for row in wrap(description, room - indent) {
        rows.push(format!("{margin:indent$}{row}"));
        margin = "";
    }
    rows
}
