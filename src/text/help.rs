//! The help, fitted to a width.

use std::iter;

use super::{Voice, Words, rule, wrap};
use crate::command::{Binding, KEYS};
use crate::engine::Rule;

const WRITTEN_WIDTH: usize = 78;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    HowToPlay,
    NineRules,
}

pub enum HelpLine {
    Heading(&'static str),
    Text(String),
    /// A term, padded to its column, and what is said of it.
    Entry(String, String),
    Blank,
}

impl HelpLine {
    fn wrapped(self, room: usize) -> Vec<Self> {
        match self {
            Self::Text(text) => wrap(&text, room).into_iter().map(Self::Text).collect(),
            Self::Entry(term, text) => {
                let rows = wrap(&text, room - term.len());
                let terms = [term.clone()].into_iter().chain(iter::repeat(" ".repeat(term.len())));
                terms.zip(rows).map(|(term, row)| Self::Entry(term, row)).collect()
            }
            Self::Heading(_) | Self::Blank => vec![self],
        }
    }

    fn into_text(self) -> String {
        match self {
            Self::Heading(heading) => heading.into(),
            Self::Text(text) => text,
            Self::Entry(term, text) => term + &text,
            Self::Blank => String::new(),
        }
    }
}

impl Words<'_> {
    /// They hold only on 3×3.
    pub fn has_nine_rules(self) -> bool {
        self.game.setup().rules.is_classic()
    }

    pub fn help_pages(self) -> &'static [Page] {
        if self.has_nine_rules() { &[Page::HowToPlay, Page::NineRules] } else { &[Page::HowToPlay] }
    }

    pub fn help(self, page: Page, room: usize) -> Vec<HelpLine> {
        let lines = match page {
            Page::HowToPlay => self.how_to_play(),
            Page::NineRules => self.nine_rules(),
        };
        lines.into_iter().flat_map(|line| line.wrapped(room)).collect()
    }

    /// Every page, for line mode.
    pub fn written_help(self) -> String {
        let written = |&page: &Page| {
            let lines = self.help(page, WRITTEN_WIDTH).into_iter().map(HelpLine::into_text);
            lines.collect::<Vec<_>>().join("\n")
        };
        self.help_pages().iter().map(written).collect::<Vec<_>>().join("\n\n")
    }

    /// A screen reader pauses at the end of each line, so it gets no wrapped or blank ones.
    pub fn spoken_help(self, page: Page) -> String {
        let lines = self.help(page, usize::MAX).into_iter().map(HelpLine::into_text);
        let mut lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        if page == Page::HowToPlay && self.has_nine_rules() {
            lines.push("Type help again to hear nine rules to never lose".into());
        }
        self.paragraph(&lines)
    }

    fn how_to_play(self) -> Vec<HelpLine> {
        let ([first, second], goal) = (self.axes(), self.goal());
        let mut lines = vec![
            HelpLine::Heading("Rules"),
            HelpLine::Text(format!(
                "X starts. Take turns to mark a free cell. The first to get {goal} wins: \
                 across, down or diagonally. A full board with no line is a draw."
            )),
            HelpLine::Text(format!(
                "Type the {first}, a comma and the {second}, and press Enter. \
                 Row 1 is at the top, and column 1 is on the left."
            )),
        ];
        // On 3×3 these words come with the nine rules.
        if !self.has_nine_rules() {
            lines.push(HelpLine::Text(rule::TERMS.into()));
        }
        let heading = if self.voice == Voice::Screen { "Keys" } else { "Commands" };
        lines.extend([HelpLine::Blank, HelpLine::Heading(heading)]);
        lines.extend(KEYS.iter().filter_map(|key| self.key_line(key)));
        let more = self.written_or_spoken(
            "To play on two machines, and for all the options, run tictactoe --help.",
            "To play on two machines, start the game with the command tictactoe host.",
        );
        lines.extend([HelpLine::Blank, HelpLine::Text(more.into())]);
        lines
    }

    fn nine_rules(self) -> Vec<HelpLine> {
        let mut lines = vec![
            HelpLine::Heading(rule::HEADING),
            HelpLine::Text(format!("{} {}", rule::TERMS, rule::SIDE)),
            HelpLine::Blank,
            HelpLine::Text(rule::HOW_TO_USE.into()),
            HelpLine::Blank,
        ];
        lines.extend(Rule::ALL.map(|rule| {
            let number = rule.number();
            let term = self.written_or_spoken(format!("{number}  "), format!("Rule {number}: "));
            HelpLine::Entry(term, rule::lesson(rule).into())
        }));
        lines
    }

    /// Line mode has only the keys with a word, and the full screen only those that can be pressed.
    fn key_line(self, key: &Binding) -> Option<HelpLine> {
        if key.local_only.is_some() && self.game.is_networked() {
            return None;
        }
        let press = key.press.map(|press| press.to_string());
        let term = match self.voice {
            Voice::Screen => format!("{:8}", press?),
            Voice::Lines => match (press, key.word?) {
                (Some(symbol), word) if symbol != word => {
                    format!("{:11}", format!("{symbol} or {word}"))
                }
                (_, word) => format!("{word:11}"),
            },
            Voice::Spoken => format!("Type {} to ", key.spoken.or(key.word)?),
        };
        Some(HelpLine::Entry(term, key.help.into()))
    }
}
