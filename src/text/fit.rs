//! Fitting text to a number of columns.

use unicode_width::UnicodeWidthStr;

pub fn width(text: &str) -> usize {
    text.width()
}

/// Breaks text between words.
pub fn wrap(text: &str, room: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for line in text.split('\n') {
        let mut row = String::new();
        for word in line.split(' ') {
            if row.is_empty() {
                row = word.to_owned();
            } else if width(&row) + 1 + width(word) <= room {
                row.extend([" ", word]);
            } else {
                rows.push(row);
                row = word.to_owned();
            }
        }
        rows.push(row);
    }
    rows
}

/// A sentence written for 80×24, with at most one short form for a small window.
pub struct Wording {
    pub full: String,
    short: Option<String>,
}

impl Wording {
    pub fn new(full: impl Into<String>, short: impl Into<String>) -> Self {
        Self { full: full.into(), short: Some(short.into()) }
    }

    /// The rows of the fuller form that fits in so many columns and rows, or else none.
    pub fn fit(&self, columns: u16, rows: u16) -> Vec<String> {
        let mut forms =
            [&self.full].into_iter().chain(&self.short).map(|it| wrap(it, columns.into()));
        forms.find(|form| form.len() <= rows.into()).unwrap_or_default()
    }
}

impl<T: Into<String>> From<T> for Wording {
    fn from(full: T) -> Self {
        Self { full: full.into(), short: None }
    }
}
