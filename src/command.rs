//! From a typed line to a command or a refusal, and the notation for cells.

use crate::rules::{Cell, Mark, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Cell),
    NextRound,
    Undo,
    Redo,
    Hint,
    Help,
    Quit,
}

impl Command {
    /// The command that is given with this one character.
    pub fn from_key(key: char) -> Option<Self> {
        match narrow(key) {
            '<' => Some(Self::Undo),
            '>' => Some(Self::Redo),
            '!' => Some(Self::Hint),
            '?' => Some(Self::Help),
            'q' | 'Q' => Some(Self::Quit),
            _ => None,
        }
    }

    /// What a key means as an answer to the offer of another round.
    pub fn from_reply_key(key: char) -> Self {
        match Self::from_key(key) {
            Some(command @ (Self::Undo | Self::Help)) => command,
            _ if matches!(narrow(key), 'y' | 'Y') => Self::NextRound,
            _ => Self::Quit,
        }
    }

    pub fn from_reply_line(line: &str) -> Self {
        single_key(line).map_or(Self::Quit, Self::from_reply_key)
    }
}

/// Why some input changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    LineTooLong { bytes: usize },
    BoxFull { characters: usize },
    NotTwoInputs { meant: Option<Cell> },
    NotNumerical { meant: Option<Cell> },
    OutOfRange,
    Taken(Cell, Mark),
    RoundOver,
    OutOfTurn,
    NothingToUndo,
    NothingToRedo,
}

/// Which coordinate is written first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    RowFirst,
    ColumnFirst,
}

impl Order {
    /// Turns a row and a column into first and second, and back.
    pub fn arrange<T>(self, [a, b]: [T; 2]) -> [T; 2] {
        match self {
            Self::RowFirst => [a, b],
            Self::ColumnFirst => [b, a],
        }
    }

    /// The two numbers that a player types for `cell`.
    pub fn numbers(self, cell: Cell) -> [u8; 2] {
        self.arrange([cell.row() + 1, cell.column() + 1])
    }

    pub fn name(self, cell: Cell) -> String {
        let [first, second] = self.numbers(cell);
        format!("{first},{second}")
    }
}

pub fn parse(line: &str, rules: Rules, order: Order) -> Result<Command, Refusal> {
    match single_key(line).and_then(Command::from_key) {
        Some(command) => Ok(command),
        None => parse_cell(line, rules, order).map(Command::Play),
    }
}

pub fn parse_cell(line: &str, rules: Rules, order: Order) -> Result<Cell, Refusal> {
    let line = normalize(line);
    let cell = |first, second| {
        let [row, column] = order.arrange([first, second]).map(|text| coordinate(text, rules));
        Cell::new(row? - 1, column? - 1)
    };
    // The intent is plain where two digits have only spaces and punctuation around them.
    let significant = line.matches(|c: char| c.is_alphanumeric() || c == '-');
    let meant = match significant.collect::<Vec<_>>()[..] {
        [first, second] | [first, "-", second] => cell(first, second),
        _ => None,
    };
    match line.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [first, second] if is_integer(first) && is_integer(second) => {
            cell(first, second).ok_or(Refusal::OutOfRange)
        }
        [_, _] => Err(Refusal::NotNumerical { meant }),
        _ => Err(Refusal::NotTwoInputs { meant }),
    }
}

/// The first number of a move that is half typed, such as `1` or `1,`.
pub fn parse_first(line: &str, rules: Rules) -> Option<u8> {
    let line = normalize(line);
    coordinate(line.strip_suffix(',').unwrap_or(&line).trim(), rules)
}

fn coordinate(text: &str, rules: Rules) -> Option<u8> {
    text.parse().ok().filter(|number| is_integer(text) && (1..=rules.size()).contains(number))
}

fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn single_key(line: &str) -> Option<char> {
    normalize(line).parse().ok()
}

fn normalize(line: &str) -> String {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == BYTE_ORDER_MARK);
    line.chars().map(narrow).collect()
}

/// The ASCII twin of a full-width character, which is what East Asian keyboards type.
fn narrow(key: char) -> char {
    match key {
        '！'..='～' => char::from((key as u32 - '！' as u32) as u8 + b'!'),
        _ => key,
    }
}

#[cfg(test)]
mod tests;
