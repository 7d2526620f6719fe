//! Behind the notice of too small a window, only what it names acts.

use std::time::Instant;

use ratatui::layout::Position;

use super::network::{guest, host, host_at_the_offer};
use super::{Driver, Effect, Event, Exit, OPENING};
use crate::tui::event::{Arrow, Key, Stop};

/// With the panel's keys, from a first screen on 3×3 to one on 9×9.
const TO_9X9: &str = "\t↓↓←\r";
const WON_ON_9X9: &str = "1,1\r2,1\r1,2\r2,2\r1,3\r2,3\r1,4\r2,4\r1,5\r";

/// Each screen of a local game, from a round that `winning_moves` would end.
fn screens(start: &str, winning_moves: &str) -> [Driver; 8] {
    let round = || Driver::new().keys(start);
    let offer = || round().keys(winning_moves).think();
    [
        round().keys("1,1\r3,3\r<"),
        round().keys("1,1\r2"),
        round().keys("↑"),
        round().keys("?"),
        round().keys("!").think().keys("!"),
        offer(),
        offer().keys("!"),
        round().keys(winning_moves).keys("!"),
    ]
}

fn every_screen() -> impl Iterator<Item = Driver> {
    let others = [Driver::new().keys("\t"), host(), host_at_the_offer(), guest("game 3 3 O 1,3")];
    let classic = screens("", &format!("{OPENING}3,1\r"));
    classic.into_iter().chain(screens(TO_9X9, WON_ON_9X9)).chain(others)
}

fn all_input_but_q() -> impl Iterator<Item = Event> {
    let characters = "123, <>!?=ynx".chars().map(Key::Char);
    let arrows = [Arrow::Up, Arrow::Down, Arrow::Left, Arrow::Right].map(Key::Arrow);
    let editing = [Key::Enter, Key::Esc, Key::Tab, Key::Backspace, Key::Ctrl('u'), Key::Ctrl('w')];
    let paging = [Key::PageUp, Key::PageDown, Key::Home, Key::End];
    let keys = characters.chain(arrows).chain(editing).chain(paging).map(Event::Key);
    keys.chain([Event::Paste("2,2".into()), Event::Wheel(1), Event::Click(Position::new(9, 3))])
}

#[test]
fn it_keeps_the_round_and_what_was_typed() {
    let small = Driver::new().keys("1,3\r2").resize(29, 10).shows("too small").shows("30x10");
    small.resize(0, 0).resize(30, 10).played("1,3").holds("2").shows("Player 2");
}

#[test]
fn no_other_key_paste_or_mouse_does_anything_on_any_screen() {
    // Help has lines to scroll in this window.
    let in_view = |driver: Driver| driver.resize(30, 16).wait(1100).lacks("too small");
    for mut driver in every_screen() {
        driver = in_view(driver);
        let (screen, session) = (driver.screen(), driver.app.session.clone());
        for input in all_input_but_q() {
            driver = in_view(driver.resize(20, 6).shows("too small").event(input.clone()));
            assert_eq!(driver.screen(), screen, "{input:?}");
            assert!(driver.app.session == session && !driver.has_quit(), "{input:?} in\n{screen}");
        }
    }
}

#[test]
fn q_and_the_control_keys_act_on_every_screen() {
    for driver in every_screen() {
        let mut driver = driver.resize(9, 1).shows("too small");
        for (letter, effect) in [
            ('c', Effect::Exit(Exit::INTERRUPT)),
            ('z', Effect::Suspend(Stop::Job)),
            ('l', Effect::Repaint),
        ] {
            let response = driver.app.update(Event::Key(Key::Ctrl(letter)), Instant::now());
            assert_eq!(response.effect, Some(effect));
        }
        assert!(driver.keys("q").has_quit());
    }
}

#[test]
fn tab_opens_the_panel_just_where_the_notice_names_it() {
    for driver in screens(TO_9X9, WON_ON_9X9) {
        let small = driver.resize(30, 8).shows("Press Tab").lacks("New game");
        small.keys("\t").shows("New game").keys("↓↓→\r").resize(30, 10).shows("Player 1 (X)");
    }
    let on_9x9 = Driver::new().keys(TO_9X9);
    for driver in
        [Driver::new().resize(30, 8), on_9x9.resize(30, 7), guest("game 9 5 O").resize(30, 8)]
    {
        let (window, large) = (driver.window, driver.resize(80, 24));
        let screen = large.screen();
        let small = large.event(Event::Resize(window)).shows("too small").lacks("Tab");
        assert_eq!(small.keys("\t").resize(80, 24).screen(), screen);
    }
}
