//! Names on a terminal's screen, where that could differ from ratatui's idea of it.

use crate::pty::{GAME, Pty};

const SOUND_MARK: &str = "\u{ff9e}";

/// A terminal gives each sound mark a column of its own. The emulator shares ratatui's tables, so
/// it is fed a tilde in the mark's place.
fn on_a_terminal(output: &[u8]) -> String {
    let mut terminal = vt100::Parser::default();
    terminal.process(String::from_utf8_lossy(output).replace(SOUND_MARK, "~").as_bytes());
    let rows = terminal.screen().rows(0, u16::MAX);
    rows.map(|row| row.trim_end().replace('~', SOUND_MARK) + "\n").collect()
}

/// The measure is the same game, with a Latin letter for each of the name's `columns`.
#[track_caller]
fn assert_drawn_whole_and_leaves_nothing_behind(name: &str, columns: usize) {
    let steps = [
        ("1,1\r", "X plays 1,1"),
        ("2,2\r", "O plays 2,2"),
        ("1,2\r3,3\r1,3\r", "! Why"),
        ("\t", "Who starts"),
        ("\x1b", "! Why"),
        ("y", "New round"),
    ];
    let latin = "Z".repeat(columns);
    for size in [(80, 18), (80, 24)] {
        let mut games = [name, &latin]
            .map(|name| Pty::spawn(&[GAME, "--names", &format!("{name},Alexander")], size));
        games.iter_mut().for_each(|pty| _ = pty.sees("give up"));
        for (keys, seen) in steps {
            let [ours, plain] = games.each_mut().map(|pty| {
                on_a_terminal(&pty.send(keys).sees(seen).until(Pty::has_a_whole_frame).output)
            });
            assert!(ours.contains(name), "no {name} in\n{ours}");
            assert!(ours == plain.replace(&latin, name), "{ours}\nis not\n{plain}");
        }
    }
}

#[test]
fn half_width_katakana_is_drawn_whole_and_leaves_nothing_behind() {
    assert_drawn_whole_and_leaves_nothing_behind("ｶﾞﾝﾀﾞﾑ", 6);
}

#[test]
fn devanagari_is_drawn_whole_and_leaves_nothing_behind() {
    assert_drawn_whole_and_leaves_nothing_behind("प्रिया", 5);
}

#[test]
fn thai_is_drawn_whole_and_leaves_nothing_behind() {
    assert_drawn_whole_and_leaves_nothing_behind("คำ", 2);
    assert_drawn_whole_and_leaves_nothing_behind("น้ำคำ", 4);
}
