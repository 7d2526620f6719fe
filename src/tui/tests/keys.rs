//! What keys, pastes and clicks do.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::{DRAW, Decoder, Driver, Event, Level, OPENING, Setup, against};
use crate::command::Order;
use crate::game::{PerSeat, Score};

fn won() -> Driver {
    Driver::new().keys(OPENING).keys("3,1\r")
}

fn paste(text: &str) -> Event {
    Event::Paste(text.into())
}

#[test]
fn a_refusal_keeps_the_board_and_the_turn_and_clears_the_box() {
    for (typed, message) in [
        ("", "Too many/few inputs"),
        ("hello, world", "not numerical"),
        ("1,q", "not numerical"),
        ("4,1", "out of range"),
        ("1,3", "already taken"),
    ] {
        let driver = Driver::new().keys("1,3\r").keys(typed).keys("\r");
        driver.shows(message).holds("").played("1,3").shows("Player 2 (O)");
    }
}

#[test]
fn q_quits_in_an_empty_box_and_is_a_letter_after_text() {
    assert!(Driver::new().keys("q").has_quit());
    assert!(Driver::new().keys("1\x7fQ").has_quit());
    assert!(Driver::new().keys(" q \r").has_quit());
    assert!(!Driver::new().keys("aq<>?").holds("aq<>?").has_quit());
}

#[test]
fn a_full_width_q_quits_wherever_q_does() {
    assert!(Driver::new().keys("ｑ").has_quit());
    assert!(Driver::new().keys("1").resize(9, 1).keys("Ｑ").has_quit());
}

#[test]
fn the_box_is_edited_and_cleared() {
    let driver = Driver::new().keys("1,23\x7f").holds("1,2").keys("\x08").holds("1,");
    driver.keys("\x1b").holds("").keys("2\x15").holds("").keys("\x7f").holds("");
}

#[test]
fn the_box_holds_64_characters_and_says_so() {
    let full = "漢".repeat(63) + "!";
    Driver::new()
        .keys(&full)
        .lacks("too long")
        .keys("x")
        .holds(&full)
        .shows("too long")
        .shows(" !");
}

#[test]
fn characters_are_edited_whole_and_the_caret_follows_their_width() {
    let start = Driver::new().render().cursor_position().x;
    for (character, width) in
        [("ş", 1), ("漢", 2), ("😀", 2), ("e\u{301}", 1), ("👩‍👩‍👧", 2), ("🇹🇷", 2)]
    {
        let driver = Driver::new().keys("a").keys(character);
        assert_eq!(driver.render().cursor_position().x, start + 1 + width, "{character}");
        driver.keys("\x7f").holds("a");
    }
}

#[test]
fn the_caret_stays_in_the_box_after_letters_that_a_font_would_join() {
    let driver = Driver::new().resize(30, 10).keys(&"لا".repeat(20));
    assert_eq!(driver.render().cursor_position().x, 27);
}

#[test]
fn cr_lf_and_crlf_each_enter_once() {
    Driver::new().keys("1,1\r1,2\n1,3\r\n").played("1,1 1,2 1,3").shows("Move Accepted");
    assert!(!won().wait(900).keys("\n").has_quit());
    assert!(won().wait(900).keys("\n\n").has_quit());
}

impl Driver {
    fn down(self, key: char, modifiers: KeyModifiers) -> Self {
        self.key(KeyEvent::new_with_kind(KeyCode::Char(key), modifiers, KeyEventKind::Press))
    }

    fn up(self, key: char) -> Self {
        self.key(KeyEvent::new_with_kind(
            KeyCode::Char(key),
            KeyModifiers::NONE,
            KeyEventKind::Release,
        ))
    }
}

#[test]
fn windows_keys_count_once_however_they_overlap() {
    let none = KeyModifiers::NONE;
    let driver = Driver::new().up('e').down('1', none).down(',', none).up('1').up(',').holds("1,");
    let driver = driver.down('2', none).down('2', none).up('2').holds("1,22");
    driver.down('@', KeyModifiers::SHIFT).up('2').up('´').down('é', none).up('e').holds("1,22@é");
}

#[test]
fn windows_altgr_types() {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    Driver::new().down('1', alt_gr).up('1').down('@', alt_gr).up('@').holds("1@");
}

/// Windows Terminal keeps the press of its own shortcuts, such as Ctrl and `-`.
#[test]
fn a_release_alone_does_nothing() {
    Driver::new().up('-').up('0').up('é').holds("");
    assert!(!won().up('-').up('=').up('0').has_quit());
}

#[test]
fn windows_ctrl_keys_work_under_caps_lock() {
    for letter in ['c', 'z', 'l', 'u', 'w', 'h', 'j'] {
        let [small, capital] = [letter, letter.to_ascii_uppercase()].map(|key| {
            let key = KeyEvent::new(KeyCode::Char(key), KeyModifiers::CONTROL);
            Decoder::default().decode(crossterm::event::Event::Key(key))
        });
        assert!(small.len() == 1 && small == capital, "{capital:?}");
    }
}

#[test]
fn a_paste_is_text_and_never_keys() {
    Driver::new().event(paste("q\r1,3\n\x1b[2J\u{9b}")).holds("q1,3[2J").played("");
    won().event(paste("y")).event(paste("n")).shows("Game Over");
}

#[test]
fn a_typed_move_is_previewed() {
    let driver = Driver::new()
        .keys("2,2\r1")
        .shows("row 1")
        .shows(&["═"; 3].map(|line| line.repeat(11)).join("╤"));
    let driver = driver.keys(",3").shows("row 1, column 3").shows("▄▀▀▀▄").played("2,2");
    driver.keys("\x1b2,2").shows("taken by X").lacks("▄▀▀▀▄").keys("2").shows("off the board");
    let transposed = Driver::with(Setup { order: Order::ColumnFirst, ..Setup::default() });
    transposed.keys("1,3").shows("column 1, row 3").keys("\r").played("3,1").shows("X plays 1,3");
}

#[test]
fn arrows_start_at_the_centre_and_stop_at_edges() {
    let driver = Driver::new().keys("↑").holds("2,2").keys("↑↑→→").holds("1,3");
    let driver = driver.keys("\r").played("1,3").keys("←").holds("1,2").keys("←←←↓↓↓").holds("3,1");
    driver.keys("\x1b2,1→").holds("2,2");
}

#[test]
fn the_first_arrow_of_a_turn_chooses_a_free_cell_that_way_from_the_last_move() {
    for (arrow, cell) in [("↑", "1,2"), ("↓", "3,2"), ("←", "2,1"), ("→", "2,3")] {
        Driver::new().keys("2,2\r").keys(arrow).holds(cell);
    }
    Driver::new().keys("1,2\r2,2\r↑").holds("1,1");
    for arrow in ["↑", "↓", "←", "→"] {
        let round = (0..5).fold(Driver::new(), |driver, _| driver.keys(arrow).keys("\r"));
        assert_eq!(round.app.game().moves().len(), 5);
    }
}

#[test]
fn q_closes_help() {
    for q in ["q", "Q", "ｑ"] {
        assert!(!Driver::new().keys("1,1\r?").keys(q).lacks("Rules").holds("").has_quit());
    }
}

#[test]
fn the_first_screen_tells_of_the_computer() {
    for (width, height) in [(40, 12), (80, 24), (120, 40)] {
        let first = Driver::new().resize(width, height);
        let place = first.place_of("Tab computer  ? help");
        assert_eq!(first.keys("1,1\r").place_of("Tab new game  ? help"), place);
    }
    Driver::new().resize(39, 12).shows("Tab new  ? help");
}

#[test]
fn typing_after_arrows_starts_afresh() {
    let chosen = || Driver::new().keys("1,1\r→");
    chosen().keys("3,3").holds("3,3");
    chosen().keys("<").played("").holds("");
    assert!(chosen().keys("q").has_quit());
}

#[test]
fn clicks_play_cells() {
    Driver::new().click("Score").click("3,2").click("2,1").played("3,2 2,1");
}

#[test]
fn help_fits_80x24_and_leaves_the_flags_to_the_command_line() {
    let help = Driver::new().keys("?").shows("Rules").shows("--help").lacks("more below");
    assert_eq!(help.screen().matches("--").count(), 1);
    help.resize(80, 23).shows("more below");
}

#[test]
fn tab_in_help_opens_the_panel() {
    Driver::new().keys("?").lacks("New game").keys("\t").shows("New game").lacks("Rules");
}

#[test]
fn undo_and_redo_walk_the_round_until_a_new_move_is_made() {
    let driver = Driver::new().keys("<").shows("no move to undo").keys(OPENING);
    let driver = driver.keys("<<<").played("1,3").keys(">").played("1,3 1,1");
    driver.keys("3,3\r>").played("1,3 1,1 3,3").shows("no move to redo");
}

#[test]
fn the_score_runs_over_rounds_and_undo_takes_a_point_back() {
    let driver = won().keys("y").keys(DRAW).shows("Draw match").keys("y3,3\r").keys(OPENING);
    let driver = driver.keys("3,1\r").shows("Player 2 has won the game");
    assert_eq!(driver.app.game().score(), Score { wins: PerSeat { one: 1, two: 1 }, draws: 1 });
    let driver = driver.keys("<").lacks("Game Over");
    assert_eq!(driver.app.game().score(), Score { wins: PerSeat { one: 1, two: 0 }, draws: 1 });
    driver.keys(">").shows("Game Over");
}

#[test]
fn help_scrolls_to_its_end_and_no_further() {
    let top = Driver::new().resize(30, 10).keys("?↑").shows("Rules").shows("more below");
    let end = top.keys(&"↓".repeat(200)).shows("--help").lacks("more below");
    end.keys("↑").shows("more below").resize(100, 50).shows("Rules").keys("2,2\r").played("2,2");
}

#[test]
fn page_down_and_page_up_scroll_help_by_six_lines() {
    let help = |keys: &str| Driver::new().resize(30, 10).keys("?").keys(keys);
    let (down, up) = (KeyCode::PageDown.into(), KeyCode::PageUp.into());
    assert_ne!(help("↓↓").screen(), help(&"↓".repeat(8)).screen());
    assert_eq!(help("↓↓").key(down).screen(), help(&"↓".repeat(8)).screen());
    assert_eq!(help(&"↓".repeat(8)).key(up).screen(), help("↓↓").screen());
    assert_eq!(help("↓↓").key(up).screen(), help("").screen());
}

#[test]
fn the_footer_has_in_bold_only_keys_that_work() {
    let driver =
        Driver::new().idles("< undo").idles("> redo").lacks("Enter play").offers("q give up");
    let driver = driver.keys("1,1\r").offers("< undo").keys("<").offers("> redo");
    driver.keys("1").offers("Enter play").idles("q give up").idles("> redo");
    let thinking = Driver::with(against(Level::Hard)).keys("1,1\r").idles("Arrows choose");
    thinking.keys("2").offers("Esc clear").lacks("Enter play");
}

#[test]
fn a_sequence_in_pieces_is_never_text_and_never_an_answer() {
    let arrows = ["\x1b[A", "\x1b\x1b[A", "\x1b↑", "\x1bOA", "\x1b[1;5A"];
    let others = [
        "\x1b[<35;20;5M",
        "\x1b[<0;20;5m",
        "\x1b[M#qq",
        "\x1b[[A",
        "\x1b[3~",
        "\x1b\x1b[5~",
        "\x1bO2P",
        "\x1b[1",
    ];
    for sequence in arrows {
        Driver::new().keys(sequence).holds("2,2");
    }
    for sequence in others {
        Driver::new().keys("1").keys(sequence).keys(",").holds("1,");
    }
    for sequence in arrows.into_iter().chain(others) {
        assert!(!won().keys(sequence).has_quit(), "{sequence:?}");
    }
    Driver::new().keys("\x1b[200~q\r1,1\r").holds("q1,1").played("");
    Driver::new().keys("\x1bOq\x1bOl\x1bOs\x1bOM").played("1,3");
    Driver::new().keys("1\x1b").keys("[A").holds("[A");
}

#[test]
fn space_plays_a_cell_chosen_with_the_arrows_and_is_text_otherwise() {
    Driver::new().keys("↑ ").played("2,2").keys("1, 3").holds("1, 3").keys(" ").played("2,2");
}

#[test]
fn a_box_that_looks_empty_is_empty() {
    for unseen in [" ", "   ", "\u{a0}", "\u{3000}", "\u{feff} ", "\u{200b}", "\u{200c}"] {
        let round = || Driver::new().keys("1,1\r");
        for driver in [round().keys(unseen), round().event(paste(unseen))] {
            let driver = driver.holds("").keys("<").played("");
            assert!(driver.keys(unseen).keys("?").shows("Rules").keys("\x1b").keys("q").has_quit());
        }
    }
    Driver::new().keys("↑  ").played("2,2").holds("").keys("!").think().shows("Hint: ");
    Driver::new().keys(" 1 , 3 ").holds("1 , 3 ").keys("\r").played("1,3");
    Driver::new().event(paste(&format!("{:>70}", "1,3"))).holds("1,3").lacks("too long");
}

#[test]
fn ctrl_w_deletes_a_word() {
    Driver::new().keys("1, 漢字  \x17").holds("1, ").keys("\x17").holds("").keys("↑\x17").holds("");
}

#[test]
fn commands_can_be_typed_as_words() {
    let driver = Driver::new().keys("1,1\rUndo\r").played("").keys("redo\r").played("1,1");
    let driver = driver.keys("board\r").holds("").keys("hint\r").think().shows("Hint: ");
    driver.keys("exit\r").shows("type q").keys("HELP\r").shows("Rules");
}

#[test]
fn help_has_a_second_page_with_the_nine_rules_on_3x3_only() {
    let rules = Driver::new()
        .keys("?")
        .shows("Right ")
        .keys("→")
        .shows("A fork is")
        .shows("9  Take a corner");
    rules.lacks("more below").keys("←").shows("Keys").resize(30, 10).shows("Right ");
    Driver::new().keys("\t↓↓→\r?").lacks("Right ").keys("→").shows("Keys");
}
