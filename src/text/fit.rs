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

/// The rows of the first of `wordings` that fits in so many columns and rows, or else of the last.
pub fn fullest_that_fits(wordings: &[String], columns: u16, rows: u16) -> Vec<String> {
    let mut wrapped = Vec::new();
    for wording in wordings {
        wrapped = wrap(wording, columns.into());
        if wrapped.len() <= rows.into() {
            break;
        }
    }
    wrapped
}
