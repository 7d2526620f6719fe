//! Names on a terminal's screen, where that could differ from ratatui's idea of it.

use crate::pty::{GAME, Pty};

/// A terminal gives each sound mark a column of its own. The emulator shares ratatui's tables, so
/// it is fed a tilde in the mark's place.
fn on_a_terminal(output: &[u8]) -> String {
    let mut terminal = vt100::Parser::default();
    terminal.process(String::from_utf8_lossy(output).replace('\u{ff9e}', "~").as_bytes());
    terminal.screen().rows(0, u16::MAX).map(|row| row.trim_end().to_owned() + "\n").collect()
}

/// The same game with a letter for each sound mark is the measure.
#[test]
fn half_width_katakana_is_drawn_whole_and_leaves_nothing_behind() {
    let steps = [
        ("1,1\r", "X plays 1,1"),
        ("2,2\r", "O plays 2,2"),
        ("1,2\r3,3\r1,3\r", "! Why"),
        ("\t", "Who starts"),
        ("\x1b", "! Why"),
        ("y", "New round"),
    ];
    for size in [(80, 18), (80, 24)] {
        let mut games = ["ｶﾞﾝﾀﾞﾑ,Alexander", "ｶzﾝﾀzﾑ,Alexander"]
            .map(|names| Pty::spawn(&[GAME, "--names", names], size));
        games.iter_mut().for_each(|pty| _ = pty.sees("give up"));
        for (keys, seen) in steps {
            let [ours, plain] = games.each_mut().map(|pty| {
                on_a_terminal(&pty.send(keys).sees(seen).until(Pty::has_a_whole_frame).output)
            });
            assert!(ours == plain.replace('z', "~"), "{ours}\nis not\n{plain}");
        }
    }
}
