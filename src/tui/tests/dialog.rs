//! The end of a round, and the keys that must not end the match.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Controller, DRAW, Driver, Event, Level, OPENING, against, between};

fn just_won() -> Driver {
    Driver::new().keys(OPENING).keys("3,1\r")
}

fn won() -> Driver {
    just_won().wait(900)
}

/// The computer wins while `typed` is in the box.
fn beaten(typed: &str) -> Driver {
    let driver = Driver::with(against(Level::Hard)).keys("1,1\r").think().keys("1,2\r").think();
    driver.keys("3,3\r").keys(typed).think().shows("Player 2 has won").wait(900)
}

#[test]
fn y_plays_on_and_other_characters_exit() {
    won().keys("y").played("");
    won().keys("Y").played("");
    for key in ["n", "q", "1", ",", " ", "\r", "\x1b"] {
        assert!(won().keys(key).has_quit(), "{key:?}");
    }
    assert!(!won().keys(">=").shows("Game Over").has_quit());
    won().keys("↑\x7f").resize(60, 20).keys("?").shows("Rules").keys("\x1b").shows("Game Over");
}

#[test]
fn the_rest_of_a_yes_does_not_reach_the_new_round() {
    let words = ["y\r", "yes\r", "YES\r", "y\r\n", "ｙｅｓ\r", "yes", "↑\r\r", "↑  "];
    for yes in words.into_iter().chain(["yy", "YY\r", "yyes\r", "yesyes"]) {
        let driver = won().keys(yes).played("").holds("").shows("New round").lacks("Too many");
        driver.keys("2,2\r").played("2,2");
    }
    won().keys("y").wait(1000).keys("exit").holds("exit");
    won()
        .keys("y")
        .wait(900)
        .keys("e")
        .wait(900)
        .keys("s")
        .wait(900)
        .keys("\r")
        .lacks("Too many")
        .holds("");
    won().keys("y").wait(1000).keys("\r").shows("Too many/few inputs");
    won().keys("y\r\r").shows("Too many/few inputs");
    won().keys("y").event(Event::Paste("2,2".into())).keys("\r").played("2,2");
}

#[test]
fn a_held_y_is_one_yes_until_a_seconds_pause() {
    // A keyboard waits before it repeats.
    let held = || (0..100).fold(won().keys("y").wait(660), |it, _| it.keys("y").wait(30));
    held().holds("").shows("New round").keys("2,2\r").played("2,2");
    held().wait(1000).keys("y").holds("y");
    won().keys("?\r").keys("y").played("");
}

#[test]
fn a_y_that_is_tapped_all_through_a_round_answers_the_next_dialog() {
    let hard = Controller::Computer(Level::Hard);
    let watch = |driver: Driver| (0..9).fold(driver, |it, _| it.keys("y").wait(600).think());
    let second = watch(watch(Driver::with(between(hard, hard))));
    second.shows("play again").keys("y").played("");
}

#[test]
fn a_yes_does_not_swallow_the_enter_at_the_next_dialog() {
    let hard = Controller::Computer(Level::Hard);
    let watch = |driver: Driver| (0..9).fold(driver, |it, _| it.wait(600).think()).wait(900);
    let second = watch(watch(Driver::with(between(hard, hard))).keys("y"));
    assert!(second.offers("Enter leave").keys("\r").has_quit());
}

#[test]
fn a_first_arrow_chooses_yes_and_enter_or_space_presses_the_chosen_button() {
    for press in ["\r", " "] {
        for arrows in ["←", "→", "↑", "↓", "→→←", "←←↓"] {
            won().keys(arrows).shows("▸ y Yes ◂").keys(press).played("");
        }
        assert!(won().keys("←→↑").shows("▸ n No ◂").keys(press).has_quit());
        beaten("2").keys("←").keys(press).played("");
    }
    won().keys("←→<3,1\r").lacks("◂");
}

#[test]
fn after_a_move_chosen_with_the_arrows_the_dialog_opens_on_yes() {
    let steered = || Driver::new().keys(OPENING).keys("↓←←\r").think().wait(900);
    steered().shows("▸ y Yes ◂").idles("Enter leave").keys("\r").played("");
    assert!(steered().keys("→\r").has_quit());
    steered().keys("!\x1b").wait(900).keys("\r").played("");

    // A refusal while the computer thinks is no move.
    let driver = Driver::with(against(Level::Hard)).keys("1,1\r").think().keys("1,2\r").think();
    driver.keys("3,2→\r2,1\r").think().wait(900).shows("Player 2 has won").keys("\r").played("");
}

#[test]
fn after_any_other_move_the_screen_says_that_enter_leaves() {
    let steered = || Driver::new().keys("1,3\r1,1\r2,2\r→\r").played("1,3 1,1 2,2 2,3");
    for (width, height) in [(30, 10), (80, 24)] {
        for won in [steered().keys("3,1\r"), steered().click("3,1")] {
            let won = won.think().wait(900).resize(width, height).lacks("◂");
            assert!(won.offers("Enter leave").shows("! Why").keys("\r").has_quit());
        }
    }
    beaten("2").idles("Enter leave").keys("\r").offers("Enter leave");
}

#[test]
fn an_enter_or_a_space_just_after_the_round_is_a_double_tap() {
    for key in ["\r", " "] {
        let driver = Driver::new().keys(OPENING).wait(9000).keys("↓←←").keys(key);
        driver.wait(499).keys(key).shows("Game Over").wait(2).keys(key).played("");
        let driver = just_won().wait(499).keys(key);
        assert!(!driver.has_quit());
        assert!(driver.wait(2).keys(key).has_quit());
    }
    assert!(!won().keys("?\r\r").shows("Game Over").has_quit());
}

#[test]
fn a_move_typed_ahead_of_the_computers_win_is_no_answer() {
    for (before, after) in [("", "2"), ("", "2, 1\r"), ("2", ",1\r"), ("2,1", "\r"), ("", "۲،۱\r")]
    {
        assert!(!beaten(before).keys(after).shows("play again").has_quit(), "{before}{after}");
    }
    assert!(beaten("").keys("\r").has_quit());
    assert!(beaten("2").keys(",1\r\r").has_quit());
    assert!(beaten("2").keys("n").has_quit());
    beaten("2").keys(",y").played("");
}

#[test]
fn option_and_a_key_that_types_nothing_is_no_answer() {
    let codes = [KeyCode::Backspace, KeyCode::Delete, KeyCode::PageUp, KeyCode::PageDown];
    for code in codes.into_iter().chain([KeyCode::Home, KeyCode::F(5), KeyCode::BackTab]) {
        let in_pieces = won().keys_without_pause("\x1b").key(code.into());
        let in_one_read = won().key(KeyEvent::new(code, KeyModifiers::ALT));
        assert!(!in_pieces.keys("").has_quit() && !in_one_read.keys("").has_quit(), "{code}");
    }
    Driver::new().keys("1, 23\x1b\x7f").holds("1, ");
}

#[test]
fn clicks_press_its_buttons() {
    for (width, height) in [(80, 24), (40, 12), (30, 10)] {
        let won = || just_won().resize(width, height);
        won().click("Yes").played("");
        assert!(won().click("No").has_quit());
        assert!(!won().click("Game Over").has_quit());
    }
}

#[test]
fn each_key_is_named_once() {
    let screen = won().think().screen();
    for key in [" y ", " n ", " ! ", " < ", " ? ", " Tab "] {
        assert_eq!(screen.matches(key).count(), 1, "{key:?} in\n{screen}");
    }
}

#[test]
fn a_finished_board_is_only_its_marks_and_its_line() {
    let board = |driver: Driver| -> String {
        let screen = driver.resize(30, 10).screen();
        screen.lines().skip(1).take(3).collect::<String>().split_whitespace().collect()
    };
    assert_eq!(board(won().think()), "1O·=X=2·=X=O3=X=··");
    assert_eq!(board(Driver::new().keys(DRAW)), "1XXO2OOX3XOX");
    Driver::new().keys(DRAW).lacks("━");
}

#[test]
fn the_mark_tells_two_of_one_name_apart() {
    Driver::new()
        .keys("\tKim↑Kim\r")
        .keys(OPENING)
        .keys("3,1\r")
        .shows("Kim has won the game as X");
}
