//! See why and best play, one move at a time.

use std::collections::HashMap;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{Driver, Event, Level, Look, Setup, against};
use crate::engine::Step;
use crate::game::{Game, Score, Seed};
use crate::rules::{Cell, Rules};
use crate::session::Session;
use crate::tests::{random_rounds_on_3x3, round, rounds_with_doubles};
use crate::tui::app::{Console, Screen};
use crate::tui::look::{Charset, Palette};

const FORKED: &str = "1,1 1,2 2,2 3,3 3,1 1,3 2,1";

fn after(moves: &str, driver: Driver) -> Driver {
    driver.keys(&(moves.replace(' ', "\r") + "\r")).wait(900)
}

fn lost() -> Driver {
    after(FORKED, Driver::new()).think()
}

fn looking() -> Driver {
    lost().keys("!")
}

/// The cells in which the screen has any of `symbols`.
fn cells_with(symbols: &str, driver: &Driver) -> String {
    let (grid, backend, setup) = (driver.grid(), driver.render(), driver.app.game().setup());
    let has =
        |area: Rect| area.positions().any(|at| symbols.contains(backend.buffer()[at].symbol()));
    let cells = setup.rules.cells().filter(|&cell: &Cell| has(grid.cell_area(cell)));
    cells.map(|cell| setup.order.name(cell)).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_step_is_a_position_that_was_played_with_its_move_framed() {
    let mut driver = looking().resize(30, 10);
    let moves: Vec<_> = FORKED.split(' ').collect();
    for (step, number) in (1..).zip(2..=moves.len()) {
        driver = driver.shows(&format!("{step} of 6")).shows(moves[number - 1]);
        for (first, mark) in ["X", "O"].into_iter().enumerate() {
            let mut cells: Vec<_> = moves[first..number].iter().step_by(2).copied().collect();
            cells.sort_unstable();
            assert_eq!(cells_with(mark, &driver), cells.join(" "));
        }
        let framed = if step == 6 { "1,1 2,1 3,1" } else { moves[number - 1] };
        assert_eq!(cells_with("[=", &driver), framed);
        assert_eq!(cells_with("b", &driver), if step == 1 { "2,2" } else { "" });
        assert_eq!(cells_with("░", &driver).is_empty(), step != 4);
        driver = driver.keys("→");
    }
    assert_eq!(driver.played(FORKED).app.game().score().wins.one, 1);
}

#[test]
fn the_fork_has_its_lines_shaded_and_its_wins_marked_in_any_window() {
    let plainest = Look { charset: Charset::Ascii, palette: Palette::Monochrome };
    for (width, height) in [(30, 10), (40, 12), (40, 14), (70, 18), (80, 24)] {
        for (look, shade) in [(Look::default(), "░"), (plainest, ":")] {
            let driver = looking().looking(look).resize(width, height).keys("→→→");
            let driver = driver.shows("3,1 is a fork");
            assert_eq!(cells_with("w", &driver), "1,3 2,1");
            // A narrow cell is filled by its tag, or by its frame.
            let shown = cells_with(&format!("{shade}w["), &driver);
            assert_eq!(shown, "1,1 1,3 2,1 2,2 3,1", "{}", driver.screen());
        }
    }
}

#[test]
fn it_tells_of_the_fork_that_was_played_and_not_of_one_that_could_have_been() {
    let mut driver = Driver::with(Setup { seed: Seed::Given(8), ..against(Level::Hard) });
    for cell in ["3,2\r", "1,2\r", "3,1\r", "1,1\r"] {
        driver = driver.keys(cell).think();
    }
    let driver = driver.think().keys("!").shows("fork at 3,3.");
    driver.key(KeyCode::End.into()).keys("←←").shows("3,3 is a fork");
}

#[test]
fn the_keys_go_from_step_to_step_and_stop_at_either_end() {
    let driver = looking().keys("←↑↓x").shows("1 of 6").keys("→\r ").shows("4 of 6");
    let driver = driver.click("1,3").shows("5 of 6").keys("←").shows("4 of 6");
    let driver = driver.keys("?").shows("Rules").keys("\x1b").shows("4 of 6");
    let driver = driver.key(KeyCode::End.into()).shows("6 of 6").keys("→\r ").shows("6 of 6");
    driver.key(KeyCode::Home.into()).shows("1 of 6").keys("→\x1b!").shows("1 of 6");
}

#[test]
fn looking_changes_nothing_and_y_and_q_still_answer() {
    let driver = looking().keys("→→\x1b").shows("play again");
    assert_eq!((driver.screen(), driver.app.session), (lost().screen(), lost().app.session));
    assert!(looking().keys("q").has_quit());
    let next = looking().keys("yes\r").played("").lacks(" of 6").holds("");
    assert_eq!(next.app.game().score().rounds(), 1);
    after(FORKED, Driver::new()).keys("!").shows("Thinking").think().shows("1 of 6");
}

#[test]
fn no_screen_that_is_opened_over_the_dialog_changes_its_button() {
    for there_and_back in ["!\x1b", "!→\r?\x1b\x1b", "?\x1b", "\t\x1b"] {
        let press = |driver: Driver| {
            there_and_back.chars().fold(driver, |it, key| it.keys(&key.to_string()).wait(900))
        };
        press(lost().keys("→")).shows("▸ y Yes ◂").keys("\r").played("");
        assert!(press(lost().keys("→→")).keys("\r").has_quit());
    }
    let why = lost().keys("→→→→").shows("▸ ! Why ◂").keys("\r").shows("1 of 6").keys("\x1b");
    why.shows("▸ ! Why ◂").keys("←").shows("▸ n No ◂");
}

#[test]
fn a_move_or_a_second_look_tries_again_and_says_that_the_point_is_taken_back() {
    let pasted = looking().event(Event::Paste("2,2".into())).holds("2,2");
    for driver in [looking().keys("→→!"), looking().keys("2").holds("2"), pasted] {
        assert_eq!(driver.app.game().score().rounds(), 0);
        let driver = driver.played("1,1").shows("X's point is taken back").shows("(rule 7)");
        driver.keys("\x15>>>>>>").played(FORKED).think().shows("play again");
    }
    let driver = lost().lacks("better").keys("!!").shows(" better ").shows("2. O 1,2 lost");
    driver.keys("2,2\r").lacks("better").lacks("lost");
}

#[test]
fn a_click_on_the_better_cell_tries_again_and_plays_it() {
    for (width, height) in [(30, 10), (80, 24)] {
        let looking = || looking().resize(width, height);
        let better = Event::Click(looking().place_of("better"));
        let driver = looking().event(better.clone()).event(better.clone()).played("1,1 2,2");
        let driver =
            driver.shows("X's point is taken back").shows("Move Accepted").lacks("already");
        assert_eq!(driver.app.game().score().rounds(), 0);
        looking().keys("→").event(better.clone()).shows("3 of 6").played(FORKED);
        // The first click came while the coach was thinking, with no such cell in view.
        let early = after(FORKED, Driver::new().resize(width, height)).keys("!");
        early.event(better.clone()).think().event(better).shows("1 of 6").played(FORKED);
    }
}

#[test]
fn a_better_cell_that_wins_gets_a_fresh_dialog() {
    let easy = against(Level::Easy);
    let cells = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 2), (1, 2)];
    let round = round(easy.rules, &cells.map(|(row, column)| Cell::new(row, column).unwrap()));
    let lost = Driver::of(Session::local(Game::new(easy, Score::default(), round))).think();
    let won = lost.wait(900).keys("→→→").shows("▸ ! Why ◂").keys("\r").click("better").think();
    let won = won.shows("Player 1 has won").lacks("◂").offers("Enter leave");
    won.wait(900).keys("→\r").played("");
}

#[test]
fn the_last_step_says_how_to_try_again_and_the_footer_offers_help() {
    for (width, height) in [(30, 10), (80, 24)] {
        let driver = looking().resize(width, height).keys("→→→→").lacks("Press !");
        driver.keys("→").shows("wins").shows("Press ! to ").keys("!").played("1,1");
    }
    looking().resize(64, 20).click("? help").shows("Rules");
}

#[test]
fn two_open_threes_are_named_and_shaded_and_a_block_of_one_gets_its_due() {
    let nine = Driver::with(Setup { rules: Rules::with_size(9).unwrap(), ..Setup::default() });
    let moves = "5,5 4,4 5,6 5,4 6,4 4,6 6,5 4,5 4,7 7,4 5,7 4,3 4,2 5,9 6,7 7,7 6,6 6,3 6,8";
    let driver = after(moves, nine).think().keys("!").key(KeyCode::End.into()).keys("←←←←");
    let Screen::Game(Console::Story(_, Some(step)), _) = driver.app.screen() else { panic!() };
    assert_eq!(
        driver.app.words().step(step).full,
        "X's 6,7 prepares two forks, in row 6 and in column 7. One move cannot stop both."
    );
    let shaded = "2,7 3,7 4,7 5,7 6,3 6,4 6,5 6,6 6,8 7,7 8,7";
    assert_eq!(cells_with("░", &driver), shaded);
    let driver = driver.keys("→").shows("O's 7,7 blocks column 7").shows("fork at 6,6.");
    assert_eq!((cells_with("F", &driver), cells_with("░", &driver)), ("6,6".into(), "".into()));
}

#[test]
fn best_play_has_the_same_screen_and_says_that_it_is_not_played() {
    for (width, height) in [(30, 10), (80, 24)] {
        let hinted = || after("1,1 1,2", Driver::new().resize(width, height)).keys("!");
        let shown = || hinted().think().keys("!").think().shows("Best play");
        let last = shown().shows("1 of 5").shows("not played").key(KeyCode::End.into());
        last.shows("5 of 5").shows("wins").shows("not played").played("1,1 1,2");
        let pasted = shown().event(Event::Paste("2".into()));
        for driver in
            [shown().keys("→2").holds("2"), pasted, shown().keys("\x1b"), shown().keys("!")]
        {
            driver.shows("Hint: ").lacks(" of 5").played("1,1 1,2");
        }
        shown().keys("→\x1b").keys("!").shows("1 of 5");
        hinted().keys("!").think().think().shows("1 of 5");
        assert_eq!(hinted().think().keys("!\x1b").app.question(), None);
    }
}

/// Goes through see why, with the step and the card's rows as one line of text.
fn each_step(mut driver: Driver, mut check: impl FnMut(&Driver, Step, &str)) {
    while let Screen::Game(Console::Story(_, Some(step)), Some(regions)) = driver.app.screen() {
        let (backend, card) = (driver.render(), regions.largest_card());
        let symbols = card.positions().map(|at| backend.buffer()[at].symbol().replace('│', " "));
        let text: String = symbols.collect();
        check(&driver, step, &text.split_whitespace().collect::<Vec<_>>().join(" "));
        if step.is_last() {
            return;
        }
        driver = driver.keys("→");
    }
}

#[test]
fn a_long_round_fits_the_least_window_at_every_step() {
    let nine = Driver::with(Setup { rules: Rules::with_size(9).unwrap(), ..Setup::default() });
    let moves = "3,9 6,4 5,5 4,4 5,4 5,3 4,8 6,3 4,3 6,2 3,5 6,5 6,1 6,6";
    let driver = after(moves, nine).think().resize(30, 16).keys("!");
    let (mut told, mut wins) = (Vec::new(), HashMap::new());
    each_step(driver, |driver, step, card| {
        let name = |cell| driver.app.game().setup().order.name(cell);
        let words = driver.app.words();
        for part in [words.step(step)].into_iter().chain(words.after_the_step(step)) {
            assert!(card.contains(&part.full) || card.contains(part.shortest()), "{card}");
        }
        let better = step.mistake().map(|it| name(it.better)).unwrap_or_default();
        assert!(cells_with("*", driver) == better && card.contains(&better), "{card}");
        told.push(name(step.played.cell));
        wins.insert(name(step.played.cell), cells_with("w", driver));
    });
    assert_eq!(wins["6,5"], "6,1 6,6");
    assert!(told.len() >= 4 && moves.ends_with(&told.join(" ")), "{told:?}");
}

#[test]
fn at_80x24_each_steps_longest_sentences_are_on_the_screen_whole() {
    let on_3x3 = random_rounds_on_3x3(200).into_iter().map(|cells| (Rules::default(), cells));
    let mut longest = 0;
    for (rules, cells) in on_3x3.chain(rounds_with_doubles()) {
        each_step(Driver::after(rules, &cells).think().keys("!"), |driver, step, card| {
            let words = driver.app.words();
            let note = words.after_the_step(step).map(|note| note.full).unwrap_or_default();
            let whole = format!("{} {note}", words.step(step).full);
            assert!(card.contains(&whole), "no {whole:?} in\n{}", driver.screen());
            longest = longest.max(whole.len());
        });
    }
    // More than the least card holds, which is four rows of 31 columns.
    assert!(longest > 4 * 31, "{longest}");
}
