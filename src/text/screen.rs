//! The labels of the full screen.

use crate::engine::Worth;
use crate::rules::Mark;

pub const SCORE: &str = "Score";
pub const DRAWS: &str = "Draws";
pub const MOVES: &str = "Moves";
pub const HELP: &str = "Help";
pub const MORE_BELOW: &str = "more below";
pub const OFF_BOARD: &str = "off the board";
pub const SMALLER_BOARD: &str = "Press Tab for a smaller board.";
pub const PLAY_HERE: &str = "play";
pub const LOST_HERE: &str = "lost";
pub const BETTER_HERE: &str = "better";
pub const WIN_HERE: &str = "win";
pub const FORK_HERE: &str = "fork";

pub mod button {
    pub const YES: &str = "y Yes";
    pub const NO: &str = "n No";
    pub const WHY: &str = "! Why";
    pub const START: &str = "Enter Start";
    pub const DONE: &str = "Enter Done";
    pub const BACK: &str = "Esc Back";
}

/// What the footer says beyond the table of keys.
pub mod tip {
    pub const CHOOSE_ROW: &str = "choose";
    pub const CHANGE: &str = "change";
    pub const SCROLL: &str = "more";
    pub const NINE_RULES: &str = "how to never lose";
    pub const HOW_TO_PLAY: &str = "back to the keys";
    pub const PAGES: [&str; 2] = ["page 1", "page 2"];
    pub const BACK: &str = "back";
    pub const NEXT: &str = "next";
    pub const LAST_STEP: &str = "last";
    pub const CLOSE: &str = "close";

    // These stand in for a key's own tip, where they say more or take less room.
    pub const COMPUTER: &str = "computer";
    pub const NEW: &str = "new";
    pub const TRY_AGAIN: &str = "try again";
    pub const RETRY: &str = "retry";
    pub const LEAVE: &str = "leave";
}

/// A word, and a letter for a cell that is too narrow for it.
pub fn worth(worth: Worth) -> Option<[&'static str; 2]> {
    match worth {
        Worth::Win(_) => Some(["win", "W"]),
        Worth::Draw => Some(["draw", "D"]),
        Worth::Loss(_) => Some(["loss", "L"]),
        Worth::Unknown => None,
    }
}

pub fn taken(mark: Mark) -> String {
    format!("taken by {mark}")
}

pub fn too_small(room: usize, columns: u16, rows: u16) -> Vec<String> {
    let notice = "The window is too small.";
    let notice = if notice.len() <= room { notice } else { "too small" };
    vec![notice.into(), format!("It needs {columns}x{rows}."), "Press q to give up.".into()]
}
