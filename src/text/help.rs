//! The help, fitted to a width.

use super::{Voice, Words, wrap};
use crate::command::Command;

const RULES: &str = include_str!("../../assets/help/rules.txt");
/// A row is a key, the word for it, and what it does, divided by tabs. Line mode has only the rows
/// with a word, and the full screen only those with a key.
const KEYS: &str = include_str!("../../assets/help/keys.txt");
const MORE: &str = "To play on two machines, and for all the options, run tictactoe --help.";
const MORE_SPOKEN: &str =
    "To play on two machines, start the game with the command tictactoe host.";

impl Words<'_> {
    pub fn help(self, room: usize) -> Vec<String> {
        let [first, second] = self.axes();
        let rules = RULES
            .replace("{goal}", &self.goal())
            .replace("{first}", first)
            .replace("{second}", second);
        let keys = self.keys_that_work();
        let (heading, indent, terms): (_, _, Vec<_>) = match self.voice {
            Voice::Spoken => {
                // A screen reader pauses at the end of each line, so these are not wrapped.
                let paragraphs = rules.split("\n\n").map(|it| it.trim_end().replace('\n', ". "));
                let commands = keys.map(|[_, word, does]| format!("Type {word} to {does}."));
                return paragraphs.chain(commands).chain([MORE_SPOKEN.into()]).collect();
            }
            Voice::Screen => ("Keys", 8, keys.map(|[key, _, does]| (key.into(), does)).collect()),
            Voice::Lines => {
                ("Commands", 11, keys.map(|[key, word, does]| (either(key, word), does)).collect())
            }
        };
        let mut lines: Vec<_> =
            format!("{rules}\n{heading}").lines().flat_map(|it| wrap(it, room)).collect();
        for (mut term, does) in terms {
            for row in wrap(does, room - indent) {
                lines.push(format!("{term:indent$}{row}"));
                term.clear();
            }
        }
        lines.push(String::new());
        lines.extend(wrap(MORE, room));
        lines
    }

    fn keys_that_work(self) -> impl Iterator<Item = [&'static str; 3]> {
        let rows =
            KEYS.lines().filter_map(|row| row.split('\t').collect::<Vec<_>>().try_into().ok());
        rows.filter(move |&[key, word, _]: &[&str; 3]| {
            let is_there = !(if self.voice == Voice::Screen { key } else { word }).is_empty();
            let command = key.parse().ok().and_then(Command::from_symbol);
            let is_local_only = key == "Tab" || command.and_then(Command::local_only).is_some();
            is_there && !(is_local_only && self.game.is_networked())
        })
    }
}

fn either(key: &str, word: &str) -> String {
    if key.is_empty() || key == word { word.into() } else { format!("{key} or {word}") }
}
