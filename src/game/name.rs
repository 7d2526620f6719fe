//! A player's name. It is safe on a screen, in a line of the protocol, and between double quotes.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameFault {
    Character(char),
    TooWide,
    TooManyBytes,
    Invisible,
}

impl Name {
    pub const MOST_COLUMNS: usize = 16;
    pub const MOST_BYTES: usize = 64;

    /// The name in `text`, less the spaces around it, or `None` if it is blank.
    pub fn parse(text: &str) -> Result<Option<Self>, NameFault> {
        let text = text.trim_matches(' ');
        if text.is_empty() {
            return Ok(None);
        }
        Self::check(text)?;
        if text.width() == 0 {
            return Err(NameFault::Invisible);
        }
        Ok(Some(Self(text.to_owned())))
    }

    /// Whether `text` keeps within the limits of a name.
    pub fn check(text: &str) -> Result<(), NameFault> {
        if let Some(character) = text.chars().find(|&character| !is_allowed(character)) {
            Err(NameFault::Character(character))
        } else if text.width() > Self::MOST_COLUMNS {
            Err(NameFault::TooWide)
        } else if text.len() > Self::MOST_BYTES {
            Err(NameFault::TooManyBytes)
        } else {
            Ok(())
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn is_allowed(character: char) -> bool {
    character.is_alphanumeric() || " -_.'".contains(character) || is_combining_mark(character)
}

/// std cannot tell, but a mark is what joins the letter before it, joiners, tags and tones aside.
fn is_combining_mark(character: char) -> bool {
    let joins_a_letter = format!("a{character}").graphemes(true).count() == 1;
    let is_no_mark = matches!(
        character,
        '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}' | '\u{1f3fb}'..='\u{1f3ff}'
    );
    joins_a_letter && !is_no_mark
}
