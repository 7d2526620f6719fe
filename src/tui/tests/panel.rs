//! The new-game panel, and the matches that it sets up.

use super::{Controller, DRAW, Driver, Event, Level, OPENING, Setup, against};
use crate::game::{Name, Starter};
use crate::rules::Rules;

/// One round won by Player 1, and one move into the next.
fn second_round() -> Driver {
    Driver::new().keys(OPENING).keys("3,1\ry2,2\r")
}

impl Driver {
    #[track_caller]
    fn scores(self, score: &str) -> Self {
        assert_eq!(self.app.game().score().to_string(), score);
        self
    }
}

#[test]
fn tab_right_enter_is_a_game_against_easy_at_every_size() {
    for (width, height) in [(30, 10), (70, 9), (80, 24)] {
        let driver = Driver::new().resize(width, height).shows("Tab ").keys("\t→");
        let driver = driver.shows("computer, easy").shows("It takes a win").keys("\r");
        assert_eq!(driver.app.game().setup(), &against(Level::Easy));
        Driver::new().resize(width, height).keys(DRAW).shows("Tab ").keys("\t").shows("New game");
    }
}

#[test]
fn esc_leaves_everything_as_it_was_and_the_computer_waits_meanwhile() {
    let before = second_round().keys("3,");
    let after = second_round().keys("3,\t→Bo↓→↓→→\x1b");
    assert_eq!((before.screen(), before.app.game()), (after.screen(), after.app.game()));

    let thinking = Driver::with(against(Level::Hard)).keys("1,1\r");
    let on_its_way = thinking.answer().unwrap();
    thinking.keys("\t").event(on_its_way).played("1,1").keys("\x1b").think().played("1,1 2,2");
}

#[test]
fn enter_loses_what_the_panel_said_that_it_would_and_no_more() {
    for (edits, warning, moves, score) in [
        ("", "take back every move", "", "1-0-0"),
        ("Bo", "Enter Done", "2,2", "1-0-0"),
        ("B\x7f→←↓↓→←", "take back every move", "", "1-0-0"),
        ("↓→", "Starting will end this round.", "", "1-0-0"),
        ("→", "end this round and reset the score", "", "0-0-0"),
        ("↓↓→", "end this round and reset the score", "", "0-0-0"),
    ] {
        second_round().keys("\t").keys(edits).shows(warning).keys("\r").played(moves).scores(score);
    }
    second_round().resize(30, 10).keys("\t→").shows("Round and score start over.");
    second_round().keys("\tBo\r\t\x7fy").lacks("Starting").keys("\r").played("2,2");
    let drawn = || Driver::new().keys(DRAW).wait(900);
    drawn().keys("\t→").shows("Starting will reset the score.").keys("\r").scores("0-0-0");
    drawn().keys("\t↓→").lacks("Starting").keys("\r").played("").scores("0-0-1");
    assert!(!drawn().keys("\tBo\r\r").shows("Game Over").has_quit());
}

#[test]
fn tab_and_enter_start_the_round_again_and_keep_the_score() {
    let driver = second_round().keys("1,1\r\t\r").shows("starts again").played("").scores("1-0-0");
    driver.keys(">>").played("2,2 1,1");
    Driver::new().keys(OPENING).keys("3,1\r\t\r").shows("New round").played("").scores("1-0-0");
}

#[test]
fn only_on_3x3_is_the_computer_said_to_be_unbeatable() {
    let hard = Driver::new().keys("\t→→").lacks("beaten").keys("→").shows("cannot be beaten");
    hard.keys("↓↓→→↑↑").lacks("beaten").keys("→").shows("strongest");
}

#[test]
fn the_computer_does_not_take_a_persons_name_and_keeps_its_own() {
    let named = || Driver::new().keys("\tBo\r");
    named().keys("\t→").lacks("Bo ").keys("q←").shows("Bo ");
    named().keys("\t→\r").shows("Player 2 · easy");
    let mut setup = against(Level::Easy);
    setup.players.two.name = Name::parse("Hal").unwrap();
    Driver::with(setup.clone()).keys("\t→\r").shows("Hal · medium");
    Driver::with(setup).keys("\t←\r").lacks("Hal");
}

#[test]
fn the_one_note_is_about_the_chosen_row() {
    for (width, height) in [(30, 10), (80, 24)] {
        let driver = second_round().resize(width, height).keys("\t→→→→").shows("cannot be beaten");
        let driver = driver.lacks("best play").keys("↓").shows("To let");
        driver.lacks("beaten").keys("↓").shows("best play").lacks("To let");
    }
}

#[test]
fn a_name_can_be_typed_through_its_joiner() {
    let name = "علی\u{200c}رضا";
    let driver = Driver::new().keys("\t").keys(name).keys("\u{200c}\r");
    assert_eq!(driver.app.game().setup().players.two.name_or_blank(), name);
}

#[test]
fn a_name_takes_q_as_a_letter_and_a_refusal_names_its_cause() {
    let driver = Driver::new().keys("\tq$").shows("cannot have $").keys("uinn x\x17\x7f");
    let driver = driver.event(Event::Paste("x".repeat(12))).shows("16 columns");
    assert_eq!(driver.keys("\r").app.game().setup().players.two.name_or_blank(), "quinn");
    assert!(Driver::new().keys("\t↓q").has_quit());
}

#[test]
fn it_says_what_is_known_of_each_board() {
    // From the line of 3 upwards: a draw, a win for X, or not known.
    for (size, known) in (3..).zip(["D", "XD", "XDD", "XXDD", "XXDDD", "XXD?DD", "XX??DDD"]) {
        for (win, known) in (3..).zip(known.chars()) {
            let setup = Setup { rules: Rules::new(size, win).unwrap(), ..Setup::default() };
            let driver = Driver::with(setup).keys("\t↓↓");
            match known {
                'D' => driver.shows("it is a draw"),
                'X' => driver.shows("X wins"),
                _ => driver.lacks("best play"),
            };
        }
    }
}

#[test]
fn it_warns_of_a_board_that_will_not_fit_and_is_the_way_back_from_one() {
    let driver = Driver::new().resize(30, 10).keys("\t↓↓").lacks("not fit").keys("→→→");
    let driver = driver.shows("will not fit").shows("30x13").keys("\r");
    driver.shows("too small").shows("Tab").keys("\t↓↓←←←\r").shows("Player 1 (X)");
}

#[test]
fn the_mouse_works_every_row_and_both_buttons() {
    for (width, height) in [(30, 10), (80, 24)] {
        let open = || Driver::new().resize(width, height).keys("\t");
        let driver = open().click("▸").click("▸").click("◂").click("Board").click("▸");
        let driver = driver.click("In a row").click("◂").click("tarts").click("▸");
        let setup = driver.click("Enter Start").app.game().setup().clone();
        assert_eq!(setup.players.two.controller, Controller::Computer(Level::Easy));
        assert_eq!((Some(setup.rules), setup.starter), (Rules::new(4, 3), Starter::InTurn));
        assert_eq!(open().click("▸").click("Back").app.game().setup(), &Setup::default());
    }
}

#[test]
fn the_score_follows_the_person_and_the_screen_shows_who_is_x() {
    let driver = Driver::new().keys("\tBo↑Ann↓↓→\r").keys(OPENING).keys("3,1\r");
    let driver = driver.shows("Ann has won the game").keys("y").shows("X  Bo").keys(OPENING);
    let driver = driver.keys("3,1\r").shows("Bo has won the game").scores("1-1-0");
    driver.keys("y1,1\r").resize(30, 10).shows("Bo (O)").shows("Ann X 1  Bo O 1");
}

#[test]
fn a_long_name_is_cut_with_an_ellipsis_and_the_phrase_stays_whole() {
    let driver = Driver::new().keys("\t↑漢字漢字漢字漢字\r").resize(30, 10).shows("… (X)");
    driver.keys(OPENING).keys("3,1\r").shows("… has won the game");
}

#[test]
fn a_dead_round_says_so_and_is_played_out_in_one_step() {
    let setup = Setup { rules: Rules::with_size(4).unwrap(), ..Setup::default() };
    let dead = "1,1 1,2 2,3 2,4 3,2 3,1 4,4 4,3 1,4 2,2 1,3 4,1";
    let (nearly, last) = dead.rsplit_once(' ').unwrap();
    let driver = Driver::with(setup).keys(&(nearly.replace(' ', "\r") + "\r")).lacks("Nobody");
    let driver = driver.keys("=").shows("Not every line is blocked").keys(last).keys("\r");
    let driver = driver.shows("Nobody can win").offers("= draw").keys("=").shows("Draw match");
    assert_eq!(driver.app.game().moves().len(), 16);
    let driver = driver.scores("0-0-1").keys("<").played(dead).scores("0-0-0");
    let driver = driver.keys("<>>").shows("Draw match").keys("<").played(dead);
    driver.keys("2,1\r<").played(dead).keys("=<").played(dead);
}
