//! Playing the computer and asking the coach, with answers that come late or not at all.

use std::sync::atomic::AtomicBool;
use std::sync::mpsc;
use std::time::Duration;

use super::{Driver, Event, Level, Message, OPENING, Setup, against};
use crate::engine::Worth;
use crate::game::Answer;
use crate::rules::Rules;
use crate::tui::worker::Worker;

/// Against a corner only the centre holds, and then each reply blocks, so `hard` is predictable.
fn thinking() -> Driver {
    Driver::with(against(Level::Hard)).keys("1,1\r")
}

#[test]
fn the_computer_is_named_and_its_move_announced_at_every_size() {
    for (width, height) in [(30, 10), (40, 12), (80, 24)] {
        let driver = thinking().resize(width, height).shows("hard").shows("Thinking");
        driver.think().played("1,1 2,2").shows("Move Accepted").shows("O plays 2,2");
    }
}

#[test]
fn a_move_out_of_turn_is_refused_and_the_message_outlasts_the_reply() {
    let driver = thinking().keys("3,3\r").played("1,1").click("3,2").keys("!").played("1,1");
    driver.think().played("1,1 2,2").shows("not your turn");
}

#[test]
fn a_stale_answer_is_never_played() {
    let stale = || thinking().answer().unwrap();
    thinking().keys("<").event(stale()).played("");
    thinking().keys("<1,2\r").event(stale()).played("1,2");
    thinking().event(stale()).event(stale()).played("1,1 2,2");
    let quit = thinking().keys("q").event(stale()).played("1,1");
    assert!(quit.has_quit());

    let stale_hint = Driver::new().keys("!").answer().unwrap();
    Driver::new().keys("!1,1\r!").event(stale_hint).lacks("holds the draw");
}

#[test]
fn a_question_asked_again_after_its_answer_is_answered_again() {
    let (mut worker, (sender, messages)) = (Worker::default(), mpsc::sync_channel(1));
    let mut reply = |driver: Driver| {
        worker.follow(&driver.app.game, &sender).unwrap();
        let message = messages.recv_timeout(Duration::from_secs(30));
        let Ok(Message::Event(answer, _)) = message else { panic!("no answer") };
        driver.event(answer).played("1,1 2,2")
    };
    let driver = reply(thinking()).keys("<1,1\r").played("1,1");
    reply(driver);
}

#[test]
fn a_cancelled_search_stops_short() {
    let setup = Setup { rules: Rules::with_size(4).unwrap(), ..Setup::default() };
    let question = Driver::with(setup).keys("!").app.game.question().unwrap();
    let Answer::Hint(hint) = question.answer(&AtomicBool::new(true)) else { panic!("no hint") };
    assert!(hint.moves.iter().all(|&(_, worth)| worth == Worth::Unknown));
}

#[test]
fn undo_and_redo_stop_at_the_persons_turn() {
    let driver = thinking().think().keys("1,2\r").think().played("1,1 2,2 1,2 1,3");
    driver.keys("<").played("1,1 2,2").keys("<").played("").keys(">").played("1,1 2,2");

    let second = Setup { computers: [Some(Level::Easy), None], ..Setup::default() };
    Driver::with(second).think().lacks("< undo").keys("<").shows("Nothing to undo");
}

#[test]
fn a_half_typed_move_survives_the_reply_and_help_does_not_hold_it_up() {
    thinking().keys("3,").think().holds("3,").keys("3\r").played("1,1 2,2 3,3");
    thinking().keys("?").think().shows("Rules").event(Event::Escape).played("1,1 2,2");
}

#[test]
fn a_hint_stays_until_the_next_move() {
    let driver = Driver::new().keys("1,1\r!").shows("Thinking").think().shows("2,2 holds the draw");
    let driver = driver.keys("x\r").shows("*draw*").shows("loss");
    driver.keys("2,2\r").lacks("*draw*").lacks("loss");
}

#[test]
fn the_coach_names_the_losing_move_and_undo_leads_back_to_it() {
    let driver = Driver::new().keys(OPENING).keys("3,1\r").think().shows("O's 2,3 lost, and 3,1");
    driver.keys("<").lacks("lost").keys("<3,1\r").played("1,3 1,1 2,2 3,1");
}
