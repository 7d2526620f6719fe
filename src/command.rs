//! From a typed line to an action or a refusal, and the notation for cells.

mod keyboards;
mod keys;

pub use keyboards::to_ascii;
pub use keys::{Binding, KEYS, Press, Stage, Topic, VITAL};

use crate::rules::{Cell, Mark, Rules};

/// What a player can ask for. A front end passes a command on, and shows a topic itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Give(Command),
    Show(Topic),
}

/// What changes the game. No match that acts on it has a wildcard arm, so the compiler finds each
/// place that must deal with a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Cell),
    NextRound,
    Undo,
    Redo,
    Hint,
    /// Goes back to just before the move that lost the round.
    Retry,
    /// Fills a board on which every line is blocked.
    PlayOut,
    Quit,
}

impl Action {
    pub const QUIT: Self = Self::Give(Command::Quit);
    pub const NEXT_ROUND: Self = Self::Give(Command::NextRound);
    pub const NEW_GAME: Self = Self::Show(Topic::NewGame);
    pub const HELP: Self = Self::Show(Topic::Help);
    pub const SEE_WHY: Self = Self::Show(Topic::Why);

    pub fn from_press(press: Press, stage: Stage) -> Option<Self> {
        Self::find(stage, |key| key.press == Some(press))
    }

    /// A line that is a key's symbol or its word.
    fn from_line(line: &str, stage: Stage) -> Option<Self> {
        let line = normalize(line).to_ascii_lowercase();
        match line.parse() {
            Ok(symbol) => Self::from_press(Press::symbol(symbol), stage),
            Err(_) => Self::find(stage, |key| [key.word, key.alias].contains(&Some(&line))),
        }
    }

    /// A line at the offer of another round.
    pub fn from_reply(line: &str) -> Option<Self> {
        Self::from_line(line, Stage::Offer)
    }

    /// A listener cannot see that only `y` would do, and is told other words instead.
    pub fn from_spoken_reply(line: &str) -> Option<Self> {
        let word = normalize(line).to_ascii_lowercase();
        Self::find(Stage::Offer, |key| key.spoken == Some(&word)).or(Self::from_reply(line))
    }

    /// What it gets between two machines, if it is off there.
    pub fn network_refusal(self) -> Option<Refusal> {
        KEYS.iter().find(|key| key.action == Some(self))?.local_only.map(Refusal::OffOverTheNetwork)
    }

    fn find(stage: Stage, is_meant: impl Fn(&Binding) -> bool) -> Option<Self> {
        KEYS.iter().find(|key| key.applies_at(stage) && is_meant(key))?.action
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
    Empty,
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
    /// The other player has yet to come.
    NotStarted,
    /// With the sentence from the key's row.
    OffOverTheNetwork(&'static str),
    NothingToUndo,
    NothingToRedo,
    NothingToRetry,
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

pub fn parse(line: &str, rules: Rules, order: Order) -> Result<Action, Refusal> {
    if let Some(action) = Action::from_line(line, Stage::Round) {
        return Ok(action);
    }
    if matches!(normalize(line).to_ascii_lowercase().as_str(), "quit" | "exit") {
        return Err(Refusal::WordForQuit);
    }
    parse_cell(line, rules, order).map(|cell| Action::Give(Command::Play(cell)))
}

pub fn parse_cell(line: &str, rules: Rules, order: Order) -> Result<Cell, Refusal> {
    let line = normalize(line);
    if line.is_empty() {
        return Err(Refusal::Empty);
    }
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

/// Whether `text` starts with a digit that a move can have. `²` is a number, but no such digit.
pub fn starts_a_move(text: &str) -> bool {
    normalize(text).starts_with(|first: char| first.is_ascii_digit())
}

pub fn is_part_of_a_move(key: char) -> bool {
    matches!(to_ascii(key), '0'..='9' | ',') || key.is_whitespace()
}

/// The intent is plain where two digits have only spaces and punctuation around them, or the words
/// in which the game itself says a cell.
fn meant_cell(line: &str, rules: Rules, order: Order) -> Option<Cell> {
    let line = line.to_ascii_lowercase().replace("comma", ",");
    let (line, order) = match (line.find("row"), line.find("column")) {
        (Some(row), Some(column)) => (
            line.replacen("row", " ", 1).replacen("column", " ", 1),
            if row < column { Order::RowFirst } else { Order::ColumnFirst },
        ),
        _ => (line, order),
    };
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

fn normalize(line: &str) -> String {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == BYTE_ORDER_MARK);
    line.chars().map(to_ascii).collect()
}

#[cfg(test)]
mod tests;
