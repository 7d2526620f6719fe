//! The screens of a host and of a guest.

use std::sync::atomic::{AtomicU64, Ordering};

use super::screens::snapshot;
use super::{Controller, Driver, Event, between, game};
use crate::net::protocol::{FromHost, Hello};
use crate::net::{Code, ConnectionId, Greeting, Heard, Invitation};
use crate::script::DisplayFlags;
use crate::session::Session;
use crate::text::{Farewell, Voice};

const ID: ConnectionId = ConnectionId(1);

fn lobby() -> Driver {
    let invitation = Invitation::new(Code::from_bits(7), ([192, 0, 2, 7], 3303).into(), None);
    Driver::of(Session::host(game(between(Controller::Keyboard, Controller::Remote)), invitation))
}

pub fn host() -> Driver {
    lobby().meets_a_guest("Bo")
}

pub fn host_at_the_offer() -> Driver {
    host().keys("1,3\r").gets("move 1,1").keys("2,2\r").gets("move 2,3").keys("3,1\r").think()
}

fn connecting() -> Driver {
    let game = game(between(Controller::Remote, Controller::Keyboard));
    Driver::of(Session::guest(game, "192.0.2.7".parse().unwrap(), Code::from_bits(7)))
}

pub fn guest(line: &str) -> Driver {
    connecting().meets_a_host("0-0-0", line)
}

impl Driver {
    pub fn meets_a_guest(self, name: &str) -> Self {
        static NEXT_GUEST: AtomicU64 = AtomicU64::new(0);
        let hello = format!("guest {} 0 {name}", NEXT_GUEST.fetch_add(1, Ordering::Relaxed));
        self.meets(Greeting::Guest(Hello::parse(&hello).unwrap()))
    }

    fn meets_a_host(self, score: &str, game: &str) -> Self {
        let [Ok(FromHost::Match(details)), Ok(FromHost::Game(mark, round))] =
            [&format!("match 2 {score} fixed ,"), game].map(FromHost::parse)
        else {
            panic!("{game}")
        };
        self.meets(Greeting::Host(details, mark, round))
    }

    fn meets(self, greeting: Greeting) -> Self {
        self.event(Event::Heard(Heard::Opened(ID, Box::new(greeting))))
    }

    pub fn loses(self) -> Self {
        self.event(Event::Heard(Heard::Lost(ID)))
    }

    pub fn gets(self, line: &str) -> Self {
        self.event(Event::Heard(Heard::Text(ID, line.into())))
    }
}

#[test]
fn screens() {
    for (width, height) in [(30, 10), (80, 24)] {
        let states = [
            ("the lobby", lobby()),
            ("connecting", connecting()),
            ("a guest has joined", host()),
            ("their turn", guest("game 3 3 O")),
            ("a move on its way", guest("game 3 3 O 1,3").keys("1,1\r")),
            ("the host has lost its guest", host().keys("1,3\r").loses()),
            ("the guest has lost its host", guest("game 3 3 O 1,3").loses()),
            ("before one's own yes", host_at_the_offer()),
            ("a key that is off", host_at_the_offer().keys("!")),
            ("a guest has joined at the offer", host_at_the_offer().loses().meets_a_guest("Cy")),
            ("after the other's yes", host_at_the_offer().gets("again")),
            ("after one's own yes", host_at_the_offer().keys("y")),
        ];
        let states = states.map(|(state, driver)| (state, driver.resize(width, height)));
        snapshot(&format!("network-{width}x{height}"), states);
    }
}

#[test]
fn the_lobby_takes_only_q() {
    let driver = lobby().keys("1,1\r?\t").event(Event::Paste("2,2".into())).holds("").played("");
    assert!(driver.shows("tictactoe join").keys("q").has_quit());
}

#[test]
fn after_ones_own_yes_only_q_acts() {
    let waiting = || host_at_the_offer().keys("y").wait(900).keys("n\r\x1b?").shows("Waiting");
    assert!(!waiting().gets("again").played("").has_quit());
    assert!(waiting().keys("q").has_quit());
}

#[test]
fn a_move_typed_ahead_of_the_other_sides_win_is_no_answer() {
    let beaten = guest("game 3 3 O 1,3 1,1 2,2").keys("2,3\r").gets("game 3 3 O 1,3 1,1 2,2 2,3");
    let beaten = beaten.keys("3").gets("game 3 3 O 1,3 1,1 2,2 2,3 3,1").wait(900);
    assert!(!beaten.keys(",1\r").shows("play again").has_quit());
}

#[test]
fn both_sides_see_that_the_other_wants_another_round() {
    let guest = guest("game 3 3 O 1,3 1,1 2,2 2,3 3,1").think().lacks("wants").gets("ready");
    for driver in [host_at_the_offer().lacks("wants").gets("again"), guest] {
        let driver = driver.shows("wants another round").shows("lost the round").resize(30, 10);
        driver
            .shows("wants another round")
            .shows("play again")
            .shows("has won")
            .offers("Enter leave");
    }
}

#[test]
fn nobody_is_told_to_do_what_they_cannot() {
    lobby().shows("Waiting for someone");
    for off in ["Tab", "take back", "hint"] {
        Driver::new().keys("?").shows(off);
        host().keys("?").shows("give up").lacks(off);
    }
    host().keys("\t").shows("two machines");
    for off in ["!", "<", ">", "\t"] {
        let offer = host_at_the_offer().lacks("machines").keys(off).shows("machines");
        assert!(!offer.shows("lost the round").has_quit());
    }
}

#[test]
fn both_sides_are_shown_how_to_type_a_move() {
    host().shows("Bo has joined").shows("like 1,3");
    guest("game 3 3 O").shows("like 1,3").gets("game 3 3 O 1,3").shows("like 1,3");
}

#[test]
fn a_move_that_the_host_never_answered_is_in_the_guests_farewell() {
    let farewells = |driver: Driver| {
        let (session, display) = (&driver.app.session, DisplayFlags::default());
        let farewell =
            Farewell { session, voice: Voice::Lines, display, program: "tictactoe".into() };
        [farewell.after_the_full_screen(), farewell.after_line_mode()].map(Option::unwrap)
    };
    let about_to_win = || connecting().meets_a_host("0-1-0", "game 3 3 O 1,1 2,1 1,2 2,2 3,3");
    for last in farewells(about_to_win().keys("2,3\rq")) {
        let parts = ["X X .\nO O O\n. . X\nPlayer 2 has won", "(O) 2", "tictactoe --score 0-2-0\n"];
        assert!(parts.iter().all(|part| last.contains(part)), "{last}");
    }
    for last in farewells(about_to_win().keys("1,3\r").loses().keys("q")) {
        assert!(last.contains("--moves \"1,1 2,1 1,2 2,2 3,3 1,3\"\n"), "{last}");
    }
    // A host that says goodbye has answered all that it ever took.
    for last in farewells(about_to_win().keys("2,3\r").event(Event::Heard(Heard::Bye(ID)))) {
        assert!(last.contains("unfinished") && last.contains("2,2 3,3\"\n"), "{last}");
    }
}

#[test]
fn a_move_that_opened_the_next_round_during_a_break_is_announced() {
    let waiting = guest("game 3 3 O 1,3 1,1 2,2 2,3 3,1").keys("y").loses();
    waiting.meets_a_host("1-0-0", "game 3 3 O 2,2").shows("New round").shows("X plays 2,2");
}

#[test]
fn a_lost_link_is_told_on_one_row_at_any_width() {
    for width in 30..60 {
        host().loses().resize(width, 24).shows("connection lost");
    }
}
