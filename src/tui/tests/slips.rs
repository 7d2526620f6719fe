//! A key or a click acts only on what the player has had time to see.

use std::collections::HashMap;
use std::mem;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ratatui::layout::{Position, Rect};

use super::properties::{Step, setup, step, take};
use super::{Driver, Event, Level, OPENING, Setup, against, network};
use crate::rules::Rules;
use crate::tui::app::{App, Console, Screen};
use crate::tui::event::{Arrow, Effect, Key};

const WINDOWS: [(u16, u16); 6] = [(30, 10), (40, 12), (50, 24), (64, 20), (80, 24), (100, 30)];

fn just_won() -> Driver {
    Driver::new().keys("1,1\r1,2\r2,2\r3,3\r3,1\r1,3\r2,1\r")
}

fn lost() -> Driver {
    just_won().think().wait(900)
}

fn every_screen() -> Vec<Driver> {
    let round = || Driver::new().keys(OPENING).keys("<");
    vec![
        Driver::new(),
        round(),
        round().keys("3,3"),
        round().keys(">3,1"),
        round().keys("!").think(),
        round().keys("!!"),
        round().keys("!!").think().think(),
        Driver::with(against(Level::Hard)).keys("1,1\r"),
        round().keys("?"),
        round().keys("?→"),
        round().keys("\t"),
        lost(),
        lost().keys("?"),
        lost().keys("\t"),
        just_won().keys("!"),
        lost().keys("!"),
        lost().keys("!→→"),
        network::host(),
        network::guest("game 3 3 O 1,3"),
        network::host_at_the_offer(),
        network::host_at_the_offer().keys("y"),
    ]
}

/// The state after clicks at these times, and whether the game has ended.
fn after_clicks(driver: &Driver, spot: Position, times: &[u64]) -> (App, bool) {
    let (mut app, mut has_quit) = (driver.app.clone(), false);
    for &time in times {
        let at = driver.now + Duration::from_millis(time);
        has_quit =
            has_quit || matches!(app.update(Event::Click(spot), at).effect, Some(Effect::Exit(_)));
    }
    (app, has_quit)
}

/// Where the screen offers undo, redo, a step, more of help, or a value in the panel.
fn spots_that_repeat(driver: &Driver) -> Vec<Rect> {
    let (screen, mut spots) = (driver.app.screen(), Vec::new());
    for (tip, area) in driver.app.footer(screen, screen.footer()) {
        if !tip.is_idle && ["undo", "redo", "back", "next", "more"].contains(&tip.does) {
            spots.push(area);
        }
    }
    match screen {
        Screen::Game(Console::Story(..), Some(regions)) => spots.push(regions.grid.area()),
        Screen::Panel(_, Some(_)) => {
            let [left, right] = ["◂", "▸"].map(|arrow| driver.place_of(arrow));
            spots.push(Rect::new(left.x, left.y, right.x + 1 - left.x, 1));
        }
        _ => {}
    }
    spots
}

fn assert_a_double_click_is_one(driver: &Driver, spots: impl Iterator<Item = Position>) {
    let repeating = spots_that_repeat(driver);
    for spot in spots.filter(|&spot| !repeating.iter().any(|area| area.contains(spot))) {
        let once = after_clicks(driver, spot, &[0]);
        for times in [&[0, 0][..], &[0, 200, 400]] {
            assert!(once == after_clicks(driver, spot, times), "at {spot} of\n{}", driver.screen());
        }
    }
}

/// Each click does what a first one would, or else nothing, and that for half a second at most.
fn assert_steady_clicks_get_through(driver: &Driver, spot: Position, pace: u64) {
    let (mut app, mut last_counted) = (driver.app.clone(), 0);
    app.update(Event::Click(spot), driver.now);
    for time in (pace..2000).step_by(pace as usize) {
        let at = driver.now + Duration::from_millis(time);
        // A key that means nothing makes the next click a first one.
        let (mut afresh, before) = (app.clone(), app.clone());
        afresh.update(Event::Key(Key::Other), at);
        afresh.update(Event::Click(spot), at);
        app.update(Event::Click(spot), at);
        if app == afresh {
            last_counted = time;
        } else {
            assert!(app == before && time - last_counted <= 500, "{spot} in\n{}", driver.screen());
        }
    }
}

#[test]
fn a_double_click_is_one_click_anywhere_on_any_screen() {
    for (width, height) in WINDOWS {
        for driver in every_screen() {
            let driver = driver.resize(width, height).wait(900);
            // Nothing that can be clicked is narrower than three columns.
            let spots = Rect::from(driver.window).positions().filter(|spot| spot.x % 3 == 0);
            assert_a_double_click_is_one(&driver, spots);
        }
    }
}

impl Driver {
    fn clicks(self, text: &str, count: usize) -> Self {
        let click = Event::Click(self.place_of(text));
        (0..count).fold(self, |driver, _| driver.wait(100).event(click.clone()))
    }
}

#[test]
fn quick_clicks_on_what_repeats_all_count() {
    for (width, height) in [(64, 20), (80, 24), (100, 30)] {
        let lost = || lost().resize(width, height);
        let undone = lost().clicks("undo", 5).played("1,1 1,2");
        undone.clicks("redo", 9).shows("Game Over").played("1,1 1,2 2,2 3,3 3,1 1,3 2,1");
        lost().keys("!").clicks("next", 4).shows("5 of 6").clicks("back", 3).shows("2 of 6");
        lost().keys("\t").clicks("▸", 3).shows("computer, hard").clicks("◂", 2).shows("easy");
    }
    lost().keys("!").clicks("2,3", 3).shows("4 of 6");
    let help = || Driver::new().resize(60, 14).keys("?");
    assert_eq!(help().clicks("Down", 3).screen(), help().keys("↓↓↓").screen());
}

#[test]
fn a_second_click_counts_after_half_a_second_or_a_key_or_elsewhere() {
    let (spot, clicked) = (Driver::new().place_of("2,2"), || Driver::new().click("2,2"));
    let click = |right| Event::Click(Position::new(spot.x + right, spot.y));
    clicked().wait(250).event(click(0)).wait(250).event(click(1)).lacks("already taken");
    clicked().wait(250).event(click(0)).wait(251).event(click(1)).shows("already taken");
    clicked().wait(501).event(click(0)).shows("already taken");
    clicked().event(click(2)).shows("already taken");
    clicked().keys("<").event(click(0)).played("2,2");
}

#[test]
fn steady_clicks_change_a_value_play_a_cell_and_step_once_they_can() {
    let steadily = |driver: Driver, spot, count| {
        (0..count).fold(driver, |it, _| it.event(Event::Click(spot)).wait(300))
    };
    // The first chooses the row, and the second is the rest of a double click.
    let panel = Driver::new().keys("\t");
    let size = panel.place_of("3x3");
    steadily(panel, size, 6).shows("7x7");

    let thinking = Driver::with(against(Level::Hard)).keys("1,1\r");
    let cell = thinking.place_of("3,3");
    steadily(steadily(thinking, cell, 4).played("1,1").think(), cell, 1).played("1,1 2,2 3,3");

    let why = just_won().keys("!");
    let board = why.grid().area().as_position();
    steadily(steadily(why, board, 4).think().shows("1 of 6"), board, 3).shows("4 of 6");
}

#[test]
fn an_idle_entry_keeps_its_words_and_takes_no_click() {
    let typing = || Driver::new().keys("1,1\r2");
    for entry in ["< undo", "> redo", "! hint", "? help", "q give up"] {
        assert_eq!(typing().idles(entry).click(entry).holds("2").screen(), typing().screen());
    }
    let end_of_help = Driver::new().resize(60, 14).keys("?").keys(&"↓".repeat(30));
    end_of_help.idles("Down more").click("Down more").shows("Help");
}

#[test]
fn a_key_that_never_applies_in_this_game_has_no_place() {
    for word in ["undo", "redo", "hint", "Tab"] {
        Driver::new().resize(64, 20).shows(word);
        network::host().lacks(word);
    }
    let hard = against(Level::Hard).players.two.controller;
    Driver::with(super::between(hard, hard)).shows("undo").lacks("hint").lacks("choose");
}

#[test]
fn esc_enter_or_space_just_after_the_dialog_is_back_in_view_is_a_double_tap() {
    for (there, back) in [("!", "\x1b"), ("?", "\x1b"), ("?", "\r"), ("?", " "), ("\t", "\x1b")] {
        for key in ["\x1b", "\r", " "] {
            let back = || lost().keys(there).wait(900).keys(back);
            assert!(!back().wait(499).keys(key).shows("play again").has_quit());
            assert!(back().wait(501).keys(key).has_quit());
        }
    }
    assert!(!just_won().click("Enter leave").has_quit() && lost().click("Enter leave").has_quit());
}

#[test]
fn the_enter_that_closes_the_panel_or_help_does_not_also_submit_the_box() {
    for there in ["\t", "\tBo"] {
        let back = || Driver::new().keys("2,2").keys(there).keys("\r");
        back().wait(499).keys("\r").played("");
        back().wait(501).keys("\r").played("2,2");
    }
    Driver::new().keys("?\r\r").lacks("Too many").keys("\r").shows("Too many");
}

#[test]
fn a_number_that_is_no_digit_of_a_move_begins_none() {
    let best_play = || Driver::new().keys("!!").think().think();
    for number in ["²", "½", "Ⅳ"] {
        lost().keys("!").keys(number).event(Event::Paste(number.into())).shows("1 of 6");
        best_play().keys(number).shows("1 of 9").holds("");
        Driver::new().keys("?").keys(number).lacks("Rules").holds("");
    }
    for driver in [lost().keys("!"), best_play(), best_play().keys("?"), Driver::new().keys("?")] {
        driver.keys("２").shows("row 2").holds("２");
    }
}

#[test]
fn tab_in_help_between_two_machines_shows_its_refusal() {
    for driver in [network::host(), network::host_at_the_offer()] {
        driver.keys("?").lacks("cannot set up").keys("\t").shows("cannot set up");
    }
}

#[test]
fn a_story_is_a_screen_at_once_and_esc_closes_it() {
    for (width, height) in WINDOWS {
        let why = || just_won().resize(width, height).wait(900).keys("!");
        why().shows("Why O lost").shows("Thinking").lacks("play again").think().shows("1 of 6");
        assert!(!why().keys("\x1b").think().shows("play again").has_quit());
        let best_play = || Driver::new().resize(width, height).keys("!!");
        best_play().shows("Best play").shows("Thinking").think().think().shows("1 of 9");
        best_play().keys("\x1b").think().shows("Hint: ").lacks("Best play");
    }
}

#[test]
fn the_coach_closes_a_story_that_it_has_nothing_for_and_says_so() {
    let start = |size, win| {
        Driver::with(Setup { rules: Rules::new(size, win).unwrap(), ..Setup::default() })
    };
    let hopeless =
        start(4, 3).keys("2,2\r1,1\r2,3\r2,1\r2,4\r").wait(900).keys("!").shows("Thinking");
    let closed = hopeless.wait(900).think().shows("coach found no").shows("play again");
    assert!(!closed.keys("\r").has_quit());
    let unproved = start(9, 5).keys("!!").shows("Best play").think();
    unproved.shows("Nothing is proved").shows("row,column").keys("!").shows("Suggestion");
}

/// Any key but those with which a player leaves a story that is waiting.
fn stray_input() -> impl Strategy<Value = Event> {
    let arrows = [Arrow::Up, Arrow::Down, Arrow::Left, Arrow::Right].map(Key::Arrow);
    let named = [Key::Enter, Key::Tab, Key::Backspace, Key::Home, Key::End, Key::Ctrl('u')];
    let characters: Vec<_> = " ,<>=nxe²".chars().map(Key::Char).collect();
    prop_oneof![
        3 => select([&arrows[..], &named, &characters].concat()).prop_map(Event::Key),
        1 => (0..60u16, 0..9u16).prop_map(|spot| Event::Click(spot.into())),
        1 => Just(Event::Paste("n".into())),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(120)
    })]

    #[test]
    fn no_key_reaches_the_screen_beneath_one_that_is_waiting(
        (width, height) in select(&WINDOWS),
        strays in prop::collection::vec(stray_input(), 1..12),
        digit in "[0-9]",
    ) {
        let why = just_won().keys("!").wait(900).keys(&digit);
        let (before_the_hint, after_it) = (Driver::new().keys("1,1\r!!"), Driver::new().keys("1,1\r!").think().keys("!"));
        for mut driver in [why, before_the_hint, after_it] {
            driver = driver.resize(width, height).shows("Thinking");
            let (screen, session) = (driver.screen(), driver.app.session.clone());
            for stray in &strays {
                driver = driver.wait(900).event(stray.clone()).holds("");
                prop_assert!(driver.screen() == screen && driver.app.session == session);
            }
        }
    }

    #[test]
    fn after_any_events_no_entry_has_moved_a_double_click_is_one_and_steady_ones_get_through(
        setup in prop::option::weighted(0.8, setup()),
        (width, height) in select(&WINDOWS),
        steps in prop::collection::vec(step(), 20..80),
        seed in any::<u64>(),
        pace in 150..500u64,
    ) {
        let mut driver = setup.map_or_else(network::host, Driver::with).resize(width, height);
        let (mut on_its_way, mut rng) = (None, fastrand::Rng::with_seed(seed));
        let (mut places, mut entries) = (HashMap::new(), HashMap::new());
        for step in steps.into_iter().filter(|step| !matches!(step, Step::Event(Event::Resize(_)))) {
            let setup = driver.app.game().setup().clone();
            driver = take(driver, step, &mut on_its_way).wait(900);
            if *driver.app.game().setup() != setup {
                (places, entries) = Default::default();
            }
            let screen = driver.app.screen();
            let console = match screen {
                Screen::Game(Console::Story(subject, _), _) => format!("{subject:?}"),
                Screen::Game(console, _) => format!("{:?}", mem::discriminant(&console)),
                Screen::Lobby | Screen::Help(..) | Screen::Panel(..) => String::new(),
            };
            let which = (mem::discriminant(&screen), console, driver.app.wants_mouse());
            let which = format!("{which:?}");
            let footer = driver.app.footer(screen, screen.footer());
            let areas: Vec<_> = footer.iter().map(|&(_, area)| area).collect();
            prop_assert_eq!(&*places.entry(which.clone()).or_insert(areas.clone()), &areas);
            for (tip, area) in footer {
                prop_assert_eq!(*entries.entry((which.clone(), tip.name)).or_insert(area), area);
            }
            let anywhere = Position::new(rng.u16(..width), rng.u16(..height));
            let spots: Vec<_> = areas.iter().map(|area| area.as_position()).chain([anywhere]).collect();
            assert_a_double_click_is_one(&driver, spots.iter().copied());
            assert_steady_clicks_get_through(&driver, spots[rng.usize(..spots.len())], pace);
        }
    }
}
