//! The labels of the full screen.

use crate::rules::Mark;

pub const SCORE: &str = "Score";
pub const DRAWS: &str = "Draws";
pub const MOVES: &str = "Moves";
pub const HELP: &str = "Help";
pub const MORE_BELOW: &str = "more below";
pub const SHORT_OFFER: &str = "y to play again, else exit";
pub const ONLY_Y: &str = "Only y plays on";
pub const OFF_BOARD: &str = "off the board";
pub const SMALLER_BOARD: &str = "Tab for a smaller board";
pub const LOST_HERE: &str = " lost ";
pub const BETTER_HERE: &str = "better";

pub mod button {
    pub const YES: &str = "y Yes";
    pub const NO: &str = "n No";
    pub const RETRY: &str = "! Retry";
    pub const UNDO: &str = "< Undo";
    pub const NEW: &str = "Tab New";
    pub const LEAVE: &str = "q Leave";
    pub const START: &str = "Enter Start";
    pub const BACK: &str = "Esc Back";
}

/// What the footer says: a key, and what it does.
pub mod tip {
    pub type Tip = (&'static str, &'static str);

    pub const CHOOSE: Tip = ("Arrows", "choose");
    pub const CHANGE: Tip = ("Arrows", "choose a row and change it");
    pub const SCROLL: Tip = ("Arrows", "scroll");
    pub const PLAY: Tip = ("Enter", "play");
    pub const CLEAR: Tip = ("Esc", "clear");
    pub const CLOSE: Tip = ("Esc", "close");
    pub const NEW_GAME: Tip = ("Tab", "new game");
    pub const NEW: Tip = ("Tab", "new");
    pub const UNDO: Tip = ("<", "undo");
    pub const REDO: Tip = (">", "redo");
    pub const HINT: Tip = ("!", "hint");
    pub const RETRY: Tip = ("!", "retry");
    pub const DRAW: Tip = ("=", "draw");
    pub const HELP: Tip = ("?", "help");
    pub const AGAIN: Tip = ("y", "again");
    pub const EXIT: Tip = ("n", "exit");
    pub const GIVE_UP: Tip = ("q", "give up");
    pub const LEAVE: Tip = ("q", "leave");
    pub const QUIT: Tip = ("q", "quit");
}

pub fn taken(mark: Mark) -> String {
    format!("taken by {mark}")
}

pub fn too_small(room: usize, columns: u16, rows: u16) -> String {
    let notice = "Window too small";
    let notice = if notice.len() <= room { notice } else { "too small" };
    format!("{notice}\nIt needs {columns}x{rows}\nq to give up")
}
