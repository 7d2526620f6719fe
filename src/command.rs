//! From a typed line to a command or a refusal, and the notation for cells.

mod keyboards;

pub use keyboards::to_ascii;

use crate::rules::{Cell, Mark, Rules};

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Cell),
    NextRound,
    Undo,
    Redo,
    Hint,
    /// Shows the move that lost the round. A second time, it goes back to just before that move.
    SeeWhy,
    /// Fills a board on which nobody can win.
    PlayOut,
    Help,
    Board,
    Quit,
}

impl Command {
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match to_ascii(symbol) {
            '<' => Some(Self::Undo),
            '>' => Some(Self::Redo),
            '!' => Some(Self::Hint),
            '=' => Some(Self::PlayOut),
            '?' => Some(Self::Help),
            'q' | 'Q' => Some(Self::Quit),
            _ => None,
        }
    }

    /// A line that is a command's symbol, or its word in any letter case.
    fn from_line(line: &str) -> Option<Self> {
        match normalize(line).to_ascii_lowercase().as_str() {
            "undo" => Some(Self::Undo),
            "redo" => Some(Self::Redo),
            "hint" => Some(Self::Hint),
            "draw" => Some(Self::PlayOut),
            "help" => Some(Self::Help),
            "board" => Some(Self::Board),
            _ => Self::from_symbol(single_key(line)?),
        }
    }

    /// What a key means as an answer to the offer of another round.
    pub fn from_reply_key(key: char) -> Self {
        match to_ascii(key) {
            'y' | 'Y' => Self::NextRound,
            other => Self::as_reply(Self::from_symbol(other)),
        }
    }

    pub fn from_reply_line(line: &str) -> Self {
        match single_key(line) {
            Some(key) => Self::from_reply_key(key),
            None => Self::as_reply(Self::from_line(line)),
        }
    }

    /// A listener cannot see that only `y` would do, and is told these words instead.
    pub fn from_spoken_reply(line: &str) -> Self {
        match normalize(line).to_ascii_lowercase().as_str() {
            "yes" => Self::NextRound,
            "retry" => Self::SeeWhy,
            _ => Self::from_reply_line(line),
        }
    }

    pub fn local_only(self) -> Option<LocalOnly> {
        match self {
            Self::Undo | Self::SeeWhy => Some(LocalOnly::Undo),
            Self::Redo => Some(LocalOnly::Redo),
            Self::Hint => Some(LocalOnly::Hint),
            _ => None,
        }
    }

    /// At the offer, the hint's key asks for a retry, and what is no command exits.
    fn as_reply(command: Option<Self>) -> Self {
        match command {
            Some(Self::Hint) => Self::SeeWhy,
            Some(command) => command,
            None => Self::Quit,
        }
    }
}

/// Why some input changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    LineTooLong {
        bytes: usize,
    },
    BoxFull {
        characters: usize,
    },
    NotTwoInputs {
        meant: Option<Cell>,
    },
    WordForQuit,
    NotNumerical {
        meant: Option<Cell>,
    },
    OutOfRange,
    Taken(Cell, Mark),
    RoundOver,
    RoundNotOver,
    RoundNotDead,
    /// To be played out.
    BoardTooSmall,
    OutOfTurn,
    OffOverTheNetwork(LocalOnly),
    /// It does not know the protocol's `draw`.
    HostCannotPlayOut,
    NothingToUndo,
    NothingToRedo,
    NothingToRetry,
}

/// What a game between two machines does without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalOnly {
    Undo,
    Redo,
    Hint,
    NewGame,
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
    if let Some(command) = Command::from_line(line) {
        return Ok(command);
    }
    if matches!(normalize(line).to_ascii_lowercase().as_str(), "quit" | "exit") {
        return Err(Refusal::WordForQuit);
    }
    parse_cell(line, rules, order).map(Command::Play)
}

pub fn parse_cell(line: &str, rules: Rules, order: Order) -> Result<Cell, Refusal> {
    let line = normalize(line);
    let parts: Vec<_> = line.split(',').map(str::trim).collect();
    let [first, second] = parts[..] else {
        return Err(Refusal::NotTwoInputs { meant: meant_cell(&line, rules, order) });
    };
    if !is_integer(first) || !is_integer(second) {
        return Err(Refusal::NotNumerical { meant: meant_cell(&line, rules, order) });
    }
    cell([first, second], rules, order).ok_or(Refusal::OutOfRange)
}

/// Whether `line` is two numbers, on the board or not.
pub fn reads_as_a_move(line: &str, rules: Rules) -> bool {
    matches!(
        parse_cell(line, rules, Order::RowFirst),
        Ok(_)
            | Err(Refusal::OutOfRange
                | Refusal::NotTwoInputs { meant: Some(_) }
                | Refusal::NotNumerical { meant: Some(_) })
    )
}

pub fn is_part_of_a_move(key: char) -> bool {
    matches!(to_ascii(key), '0'..='9' | ',') || key.is_whitespace()
}

/// The intent is plain where two digits have only spaces and punctuation around them.
fn meant_cell(line: &str, rules: Rules, order: Order) -> Option<Cell> {
    let significant: Vec<_> = line.matches(|c: char| c.is_alphanumeric() || c == '-').collect();
    match significant[..] {
        [first, second] | [first, "-", second] => cell([first, second], rules, order),
        _ => None,
    }
}

fn cell(numbers: [&str; 2], rules: Rules, order: Order) -> Option<Cell> {
    let [row, column] = order.arrange(numbers);
    Cell::new(coordinate(row, rules)? - 1, coordinate(column, rules)? - 1)
}

/// The moves of a list such as `1,3 2, 2`. A space divides two moves unless it is beside a comma.
pub fn split_moves(list: &str) -> Vec<String> {
    let mut moves: Vec<String> = Vec::new();
    for word in normalize(list).split_whitespace() {
        match moves.last_mut() {
            Some(begun) if begun.ends_with(',') || word.starts_with(',') => begun.push_str(word),
            _ => moves.push(word.to_owned()),
        }
    }
    moves
}

/// The first number of a move that is half typed, such as `1` or `1,`.
pub fn parse_first(line: &str, rules: Rules) -> Option<u8> {
    let line = normalize(line);
    coordinate(line.strip_suffix(',').unwrap_or(&line).trim(), rules)
}

fn coordinate(text: &str, rules: Rules) -> Option<u8> {
    match text.parse() {
        Ok(number) if is_integer(text) && (1..=rules.size()).contains(&number) => Some(number),
        _ => None,
    }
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
    line.chars().map(to_ascii).collect()
}

#[cfg(test)]
mod tests;
