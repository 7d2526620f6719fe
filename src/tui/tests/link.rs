//! Two screens joined by real sockets on loopback, with seconds for the protocol's minutes.

use std::net::{SocketAddr, TcpListener};
use std::sync::Barrier;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Controller, Driver, Event, between, game};
use crate::net::protocol::Hello;
use crate::net::{Code, Heard, Invitation, Link, Route, Timing};
use crate::script::DisplayFlags;
use crate::session::{Phase, Presence, Session};
use crate::tests::patience::{PATIENCE, poll};
use crate::tests::relay::{Plot, Relay, Tampering, Towards};
use crate::tests::wire::Wire;
use crate::text::{Farewell, Voice, network};

const CODE: &str = "aaaaaaaaaa";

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
        let code = Code::from_bits(0);
        let route = Route::Dial(address.into(), code.clone(), Hello::parse("guest 7 0").unwrap());
        Self::open(Session::guest(game, address.into(), code), route, timing)
    }

    fn after(mut self, change: impl FnOnce(Driver) -> Driver) -> Self {
        self.driver = change(self.driver);
        self.link.carry_out(self.driver.outgoing.split_off(0));
        self
    }

    fn keys(self, keys: &str) -> Self {
        self.after(|driver| driver.keys(keys))
    }

    /// Takes in all that has come, and plays the next of `moves` if it is to move.
    fn keep_playing(mut self, moves: &[&str]) -> Self {
        while let Ok(heard) = self.heard.try_recv() {
            self = self.after(|driver| driver.event(Event::Heard(heard)));
        }
        let session = &self.driver.app.session;
        assert_ne!(session.phase(), Phase::Ended, "{:?}", session.failure());
        match moves.get(session.game().moves().len()) {
            Some(next) if session.phase() == Phase::OurMove => self.keys(next).keys("\r"),
            _ => self,
        }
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
    let host = Machine::host(listener, impatient);
    let mut guest = Wire::connect(address).into_guest(CODE);
    guest.send("guest 7 0");
    host.sees("Your turn").sees("connection lost");
}

#[test]
fn a_guest_gives_up_on_a_host_that_stays_away() {
    let (address, listener) = listen();
    let guest = Machine::guest(address, Timing { retry_for: Duration::from_millis(200), ..QUICK });
    let mut host = Wire::accept(&listener).into_host(CODE);
    host.gets("guest 7 0").send("match 2 0-0-0 fixed ,\ngame 3 3 O 1,3");
    drop((host, listener));
    let guest = guest.sees("connection lost").until(Driver::has_quit).driver.played("1,3");
    let failure = network::failure(&guest.app.session).unwrap();
    assert!(failure.contains("did not come back") && failure.contains("nobody there"), "{failure}");
    let (session, display) = (&guest.app.session, DisplayFlags::default());
    let farewell = Farewell { session, voice: Voice::Lines, display, program: "./t".into() };
    let last = farewell.after_the_full_screen().unwrap();
    assert!(last.contains(&format!("\n./t join {address} {CODE}\n")), "{last}");
    assert!(last.contains("\n./t --moves \"1,3\"\n"), "{last}");
}

#[test]
fn a_connection_that_never_says_who_it_is_gets_closed() {
    let (address, listener) = listen();
    let _host = Machine::host(listener, Timing { time_to_join: Duration::from_secs(1), ..QUICK });
    for mut silent in [Wire::connect(address), Wire::connect(address).into_guest(CODE)] {
        assert_eq!(silent.line(), None);
    }
}

fn plot() -> impl Strategy<Value = Plot> {
    let forged =
        "error (code|seat|protocol|version 1) no|bye|move 1,1|join 2 41|([0-9a-f]{8}){0,9}";
    let tampering = prop_oneof![
        2 => (0..200usize).prop_map(Tampering::Change),
        3 => select(vec![Tampering::Repeat, Tampering::Drop, Tampering::Delay]),
        2 => forged.prop_map(Tampering::SlipIn),
    ];
    (select(&[Towards::Host, Towards::Guest]), 0..4usize, tampering)
        .prop_map(|(towards, spare, tampering)| Plot { towards, spare, tampering })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::with_cases(24)
    })]

    /// The first plot breaks the link, so the next ones mostly meet the handshake of a retry.
    #[test]
    fn whatever_is_done_to_the_lines_the_guest_retries_and_both_play_the_same_round(
        plots in prop::collection::vec(plot(), 1..6),
    ) {
        const ROUND: [&str; 9] = ["1,1", "2,2", "1,2", "1,3", "3,1", "2,1", "2,3", "3,2", "3,3"];
        let hasty = Timing {
            each_try: Duration::from_millis(300),
            ping_every: Duration::from_millis(10),
            between_retries: Duration::from_millis(5),
            ..QUICK
        };
        let (address, listener) = listen();
        let relay = Relay::to(address);
        let (host, guest) = (Machine::host(listener, hasty), Machine::guest(relay.address, hasty));
        let mut both = vec![host.sees("Your turn"), guest.sees("Their turn")];
        plots.into_iter().for_each(|plot| relay.plot(plot));
        poll(|| {
            both = both.drain(..).map(|machine| machine.keep_playing(&ROUND)).collect();
            let is_done = |machine: &Machine| {
                let session = &machine.driver.app.session;
                session.game().is_over() && session.presence() == Presence::Here
            };
            let joins = relay.record().iter().filter(|line| line.starts_with("join")).count();
            (!relay.has_plots_left() && joins > 2 && both.iter().all(is_done)).then_some(())
        });
        for machine in both {
            machine.driver.played(&ROUND.join(" "));
            machine.link.leave();
        }
    }
}
