//! Two real processes, and each against a bare socket. Everything stays on loopback.

mod faults;
mod matches;

use std::net::SocketAddr;

use crate::pty::Pty;
use crate::wire::Wire;

struct Host {
    pty: Pty,
    address: SocketAddr,
    code: String,
}

impl Host {
    fn start(args: &[&str]) -> Self {
        let mut pty = Pty::game(&[&["host", "--listen", "127.0.0.1:0"], args].concat());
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

    /// A bare socket that has asked for the seat.
    fn wire(&self, name: &str) -> Wire {
        let mut wire = Wire::connect(self.address);
        wire.send(&format!("join 1 {} {name}", self.code));
        wire
    }
}

/// All that a program in line mode has written so far.
fn transcript(pty: &Pty) -> String {
    String::from_utf8_lossy(&pty.output).replace('\r', "")
}
