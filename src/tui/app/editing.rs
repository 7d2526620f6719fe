//! The keys that edit text, in the input box and in the panel's names.

use unicode_segmentation::UnicodeSegmentation;

use crate::tui::event::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(String),
    Erase,
    EraseWord,
    Clear,
}

impl Edit {
    pub fn of(key: Key) -> Option<Self> {
        match key {
            Key::Char(typed) => Some(Self::Insert(typed.into())),
            Key::Backspace => Some(Self::Erase),
            Key::Ctrl('w') => Some(Self::EraseWord),
            Key::Ctrl('u') => Some(Self::Clear),
            _ => None,
        }
    }

    /// What `text` becomes. It never gains a control character.
    pub fn apply(&self, text: &str) -> String {
        match self {
            Self::Insert(typed) => format!("{text}{}", typed.replace(char::is_control, "")),
            // What looks like one character goes whole, with any accents and joiners in it.
            Self::Erase => {
                let mut characters = text.graphemes(true);
                characters.next_back();
                characters.as_str().into()
            }
            // As in a shell: back to the space before the last word.
            Self::EraseWord => {
                text.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).into()
            }
            Self::Clear => String::new(),
        }
    }
}
