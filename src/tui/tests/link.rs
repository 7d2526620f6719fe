//! Two screens joined by real sockets on loopback, with seconds for the protocol's minutes.

use std::net::{SocketAddr, TcpListener};
use std::sync::Barrier;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::{Controller, Driver, Event, between, game};
use crate::net::{Code, Heard, Invitation, Link, Route, Timing};
use crate::script::DisplayFlags;
use crate::session::Session;
use crate::tests::patience::PATIENCE;
use crate::tests::wire::{Relay, Wire};
use crate::text::{Farewell, Voice, network};

const QUICK: Timing = Timing {
    ping_every: Duration::from_millis(40),
    broken_after: Duration::from_millis(1500),
    between_retries: Duration::from_millis(40),
    ..Timing::USUAL
};

struct Machine {
    driver: Driver,
    link: Link,
    heard: Receiver<Heard>,
}

impl Machine {
    fn open(session: Session, route: Route, timing: Timing) -> Self {
        let (link, (sender, heard)) = (Link::default(), mpsc::channel());
        route.open(&link, timing, move |heard| _ = sender.send(heard)).unwrap();
        Self { driver: Driver::of(session), link, heard }
    }

    fn host(listener: TcpListener, timing: Timing) -> Self {
        let invitation = Invitation::new(Code::from_bits(0), listener.local_addr().unwrap(), None);
        let game = game(between(Controller::Keyboard, Controller::Remote));
        Self::open(
            Session::host(game, invitation),
            Route::Listen(listener, Code::from_bits(0)),
            timing,
        )
    }

    fn guest(address: SocketAddr, timing: Timing) -> Self {
        let game = game(between(Controller::Remote, Controller::Keyboard));
        let code = Code::from_bits(0).to_string();
        let route = Route::Dial { address: address.into(), code: code.clone(), name: None };
        Self::open(Session::guest(game, address.into(), code), route, timing)
    }

    fn after(mut self, change: impl FnOnce(Driver) -> Driver) -> Self {
        self.driver = change(self.driver);
        self.link.carry_out(self.driver.app.session.take_outgoing());
        self
    }

    fn keys(self, keys: &str) -> Self {
        self.after(|driver| driver.keys(keys))
    }

    #[track_caller]
    fn until(mut self, holds: impl Fn(&Driver) -> bool) -> Self {
        while !holds(&self.driver) {
            let heard = self.heard.recv_timeout(PATIENCE);
            assert!(heard.is_ok(), "the wait ended on this screen:\n{}", self.driver.screen());
            self = self.after(|driver| driver.event(Event::Heard(heard.unwrap())));
        }
        self
    }

    #[track_caller]
    fn sees(self, text: &str) -> Self {
        self.until(|driver| driver.screen().contains(text))
    }
}

fn listen() -> (SocketAddr, TcpListener) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    (listener.local_addr().unwrap(), listener)
}

#[test]
fn a_stalled_tunnel_is_noticed_on_both_sides_and_play_goes_on_after_it() {
    let (address, listener) = listen();
    let relay = Relay::to(address);
    let (host, guest) = (Machine::host(listener, QUICK), Machine::guest(relay.address, QUICK));
    let both_have_noticed = Barrier::new(2);
    thread::scope(|scope| {
        scope.spawn(|| {
            let host = host.sees("Your turn").keys("1,3\r").sees("2. O 1,1").keys("2,2\r");
            let host = host.sees("connection lost").sees("tictactoe join");
            both_have_noticed.wait();
            host.sees("4. O 2,3").keys("3,1\r").until(Driver::has_quit);
        });
        let guest = guest.sees("1. X 1,3").keys("1,1\r").sees("3. X 2,2");
        relay.set_stalled(true);
        let guest = guest.keys("2,3\r").sees("connection lost");
        both_have_noticed.wait();
        relay.set_stalled(false);
        guest.sees("Player 1 has won the game").link.leave();
    });
}

#[test]
fn a_guest_that_falls_silent_before_its_first_ping_is_missed() {
    let (address, listener) = listen();
    let impatient = Timing { broken_after: Duration::from_millis(100), ..QUICK };
    let (host, mut guest) = (Machine::host(listener, impatient), Wire::connect(address));
    guest.send("join 1 aaaaaaaaaa\nguest 7");
    host.sees("Your turn").sees("connection lost");
}

#[test]
fn a_guest_gives_up_on_a_host_that_stays_away() {
    let (address, listener) = listen();
    let guest = Machine::guest(address, Timing { retry_for: Duration::from_millis(200), ..QUICK });
    Wire::accept(&listener).gets("join 1").send("game 3 3 O 1,3");
    drop(listener);
    let guest = guest.sees("connection lost").until(Driver::has_quit).driver.played("1,3");
    assert!(network::failure(&guest.app.session).unwrap().contains("did not come back"));
    let (session, display) = (&guest.app.session, DisplayFlags::default());
    let farewell = Farewell { session, voice: Voice::Lines, display, stand_in: Some("./t".into()) };
    let last = farewell.after_the_full_screen().unwrap();
    assert_eq!(last.matches("type ./t in place").count(), 2, "{last}");
    assert!(last.contains(&format!("\ntictactoe join {address} aaaaaaaaaa\n")), "{last}");
    assert!(last.contains("\ntictactoe --moves \"1,3\"\n"), "{last}");
}

#[test]
fn the_usual_timing_is_the_protocols() {
    let Timing { ping_every, broken_after, retry_for, .. } = Timing::USUAL;
    assert_eq!([ping_every, broken_after, retry_for].map(|it| it.as_secs()), [4, 12, 60]);
}
