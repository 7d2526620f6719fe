//! A player's name. It is safe on a screen, in a line of the protocol, and between double quotes.

use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthStr;

const SPACES: [char; 2] = [' ', '\u{3000}'];
/// PowerShell takes `’` for a single quote, which is safe between double ones.
const PUNCTUATION: &str = "-_.'’·・";
/// Persian and Sinhala, among others, spell with these inside a word.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// Of half-width katakana. Each takes a column, but `unicode_width` may give it none.
pub const SOUND_MARKS: [char; 2] = ['\u{ff9e}', '\u{ff9f}'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameFault {
    Character(char),
    StrayJoiner(char),
    TooWide,
    TooManyBytes,
    Invisible,
}

impl Name {
    pub const MOST_COLUMNS: usize = 16;
    pub const MOST_BYTES: usize = 64;

    /// The name in `text`, less the spaces around it, or `None` if it is blank.
    pub fn parse(text: &str) -> Result<Option<Self>, NameFault> {
        let text = text.trim_matches(SPACES);
        if text.is_empty() {
            return Ok(None);
        }
        Self::check(text)?;
        if let Some(joiner) = stray_joiner(text) {
            return Err(NameFault::StrayJoiner(joiner));
        }
        if columns(text) == 0 {
            return Err(NameFault::Invisible);
        }
        Ok(Some(Self(text.to_owned())))
    }

    /// The same for a name that is still being typed, and so may end in a joiner.
    pub fn parse_unfinished(text: &str) -> Result<Option<Self>, NameFault> {
        Self::check(text)?;
        Self::parse(text.strip_suffix(JOINERS).unwrap_or(text))
    }

    fn check(text: &str) -> Result<(), NameFault> {
        if let Some(character) = text.chars().find(|&character| !is_allowed(character)) {
            Err(NameFault::Character(character))
        } else if columns(text) > Self::MOST_COLUMNS {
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

/// The width that Unicode 18 gives, whatever the screen makes of it, so that a stored name stays
/// valid. `unicode_width` may not know its new combining marks, and then gives each a column.
fn columns(text: &str) -> usize {
    text.replace(SOUND_MARKS, "x").replace(is_a_mark_of_unicode_18, "\u{301}").width()
}

fn is_a_mark_of_unicode_18(character: char) -> bool {
    matches!(
        u32::from(character),
        0x5c8..=0x5c9 | 0xb53..=0xb54 | 0x1ade..=0x1adf | 0x1aec..=0x1af0 | 0x10ecb..=0x10ecf
            | 0x10ef0..=0x10ef9 | 0x11df0 | 0x1d127..=0x1d128 | 0x1d250..=0x1d252
            | 0x1d25b..=0x1d25c | 0x1d25f | 0x1d280..=0x1d281
    )
}

fn is_allowed(character: char) -> bool {
    let is_a_sign = PUNCTUATION.contains(character) || SPACES.contains(&character);
    is_part_of_a_letter(character)
        || character.is_numeric()
        || is_a_sign
        || JOINERS.contains(&character)
}

fn is_part_of_a_letter(character: char) -> bool {
    character.is_alphabetic() || is_combining_mark(character)
}

/// A joiner that does not stand between two letters.
fn stray_joiner(text: &str) -> Option<char> {
    let is_between_letters = |at: usize, joiner: char| {
        text[..at].ends_with(is_part_of_a_letter)
            && text[at + joiner.len_utf8()..].starts_with(is_part_of_a_letter)
    };
    let mut joiners = text.char_indices().filter(|(_, character)| JOINERS.contains(character));
    joiners.find(|&(at, joiner)| !is_between_letters(at, joiner)).map(|(_, joiner)| joiner)
}
