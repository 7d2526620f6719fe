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
