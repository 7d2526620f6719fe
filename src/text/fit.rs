//! Fitting text to a number of columns and rows.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::game::SOUND_MARKS;
use crate::script::PHRASES;

/// No row ends between these words and their number.
const NUMBERED: [&str; 5] = ["rule", "row", "column", "move", "player"];
const NO_BREAK: &str = "\u{a0}";

/// The columns that `text` takes as the screen draws it, a character at a time: no two Arabic
/// letters join, and each sound mark of half-width katakana gets an extra column.
pub fn width(text: &str) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    let letters: usize = text.graphemes(true).map(UnicodeWidthStr::width).sum();
    letters + text.matches(SOUND_MARKS).count()
}

/// As much of the start of `text` as fits in `room`.
pub fn start_of(text: &str, room: usize) -> &str {
    let mut starts = text.grapheme_indices(true).rev().map(|(at, last)| &text[..at + last.len()]);
    starts.find(|start| width(start) <= room).unwrap_or_default()
}

/// As much of the end of `text` as fits in `room`.
pub fn end_of(text: &str, room: usize) -> &str {
    let mut ends = text.grapheme_indices(true).map(|(at, _)| &text[at..]);
    ends.find(|end| width(end) <= room).unwrap_or_default()
}

/// Breaks text between words.
pub fn wrap(text: &str, room: usize) -> Vec<String> {
    let mut text = text.to_owned();
    for phrase in PHRASES {
        if text.contains(phrase) {
            text = text.replace(phrase, &phrase.replace(' ', NO_BREAK));
        }
    }
    let mut rows: Vec<String> = Vec::new();
    for word in unbreakable_parts(&text) {
        match rows.last_mut() {
            Some(row) if width(row) + 1 + width(&word) <= room => row.extend([" ", &word]),
            _ => rows.push(word),
        }
    }
    rows
}

fn unbreakable_parts(text: &str) -> Vec<String> {
    let takes_a_number = |word: &str| {
        NUMBERED.iter().any(|it| word.trim_start_matches('(').eq_ignore_ascii_case(it))
    };
    let mut parts: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match parts.last_mut() {
            Some(last) if word.starts_with(char::is_numeric) && takes_a_number(last) => {
                last.extend([" ", word]);
            }
            _ => parts.push(word.replace(NO_BREAK, " ")),
        }
    }
    parts
}

/// A sentence written for 80×24, with at most one short form for a small window.
pub struct Wording {
    pub full: String,
    pub short: Option<String>,
}

impl Wording {
    pub fn new(full: impl Into<String>, short: impl Into<String>) -> Self {
        Self { full: full.into(), short: Some(short.into()) }
    }

    pub fn shortest(&self) -> &str {
        self.short.as_ref().unwrap_or(&self.full)
    }
}

impl<T: Into<String>> From<T> for Wording {
    fn from(full: T) -> Self {
        Self { full: full.into(), short: None }
    }
}

/// Rows that are handed out to sentences, so the most needed must ask first.
pub struct Room {
    columns: usize,
    rows: usize,
}

impl Room {
    pub fn new(columns: u16, rows: u16) -> Self {
        Self { columns: columns.into(), rows: rows.into() }
    }

    pub fn rows_left(&self) -> usize {
        self.rows
    }

    /// The rows of the fuller form that fits, or none: advice may be left out.
    pub fn offer(&mut self, wording: &Wording) -> Vec<String> {
        let forms = [&wording.full].into_iter().chain(&wording.short);
        let mut forms = forms.map(|form| wrap(form, self.columns));
        let rows = forms.find(|rows| rows.len() <= self.rows).unwrap_or_default();
        self.rows -= rows.len();
        rows
    }

    /// The same for two, of which the first is cut short if that makes room for the second.
    pub fn offer_both(&mut self, first: &Wording, second: &Wording) -> Vec<String> {
        let rows_of = |text| wrap(text, self.columns).len();
        let spare = self.rows.saturating_sub(rows_of(second.shortest()));
        let mut rows = if rows_of(&first.full) > spare && rows_of(first.shortest()) <= spare {
            self.offer(&first.shortest().into())
        } else {
            self.offer(first)
        };
        rows.extend(self.offer(second));
        rows
    }

    /// `offer` for the answer to what a player has just done, which is cut rather than left out.
    pub fn demand(&mut self, wording: &Wording) -> Vec<String> {
        let mut rows = self.offer(wording);
        if rows.is_empty() {
            rows = wrap(wording.shortest(), self.columns);
            rows.truncate(self.rows);
            self.rows = 0;
        }
        rows
    }
}
