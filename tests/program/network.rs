//! Two real processes, and each against a peer that the test speaks for. Everything stays on loopback.

mod bots;
mod dying_pipes;
mod faults;
mod jobs;
mod manuals_bot;
mod matches;
#[cfg(target_os = "linux")]
mod privacy;
mod seat;
mod strangers;
mod waiting;

use std::net::{SocketAddr, TcpListener};

use crate::pipes::{Piped, piped};
use crate::pty::Pty;
use crate::wire::Wire;

struct Host {
    pty: Pty,
    address: SocketAddr,
    code: String,
}

impl Host {
    fn start(args: &[&str]) -> Self {
        Self::of(Pty::game(&[&["host", "--listen", "127.0.0.1:0"], args].concat()))
    }

    fn of(mut pty: Pty) -> Self {
        let text = pty.sees("can join").text();
        let command = text.lines().find(|line| line.contains("tictactoe join")).unwrap();
        let ["tictactoe", "join", address, code] =
            command.split_whitespace().collect::<Vec<_>>()[..]
        else {
            panic!("the command is not on a line of its own in\n{text}")
        };
        Self { address: address.parse().unwrap(), code: code.into(), pty }
    }

    fn guest(&self, args: &[&str]) -> Pty {
        self.guest_by(self.address, args)
    }

    fn guest_by(&self, address: SocketAddr, args: &[&str]) -> Pty {
        Pty::game(&[&["join", &address.to_string(), &self.code], args].concat())
    }

    /// A peer that is through the handshake, and has sent `first_message`.
    fn knock(&self, first_message: &str) -> Wire {
        let mut wire = Wire::connect(self.address).into_guest(&self.code);
        wire.send(first_message);
        wire
    }

    /// A peer that has been given the seat.
    fn wire(&self, name: &str) -> Wire {
        let mut wire = self.knock(&format!("guest 7 0 {name}"));
        wire.gets("match");
        wire
    }
}

/// A guest in line mode, and the connection that it has made. Its code is `code`.
fn guest_and_its_call() -> (Piped, Wire) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let guest = piped(&["join", &listener.local_addr().unwrap().to_string(), "code"]);
    (guest, Wire::accept(&listener))
}

/// The same, once the guest has said who it is.
fn guest_of_a_wire() -> (Piped, Wire) {
    let (guest, wire) = guest_and_its_call();
    let mut wire = wire.into_host("code");
    wire.gets("guest ");
    (guest, wire)
}

fn bells(pty: &Pty) -> usize {
    pty.output.iter().filter(|&&byte| byte == 7).count()
}

/// All that a program in line mode has written so far.
fn transcript(pty: &Pty) -> String {
    String::from_utf8_lossy(&pty.output).replace('\r', "")
}
