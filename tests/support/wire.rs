//! Loopback connections that a test controls: a bare peer, and a relay that can stall.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;

use super::patience::{PATIENCE, poll, watch_this_test};

/// One end of the protocol, as netcat would be.
pub struct Wire(BufReader<TcpStream>);

impl Wire {
    fn new(stream: TcpStream) -> Self {
        watch_this_test();
        stream.set_nonblocking(false).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn connect(address: SocketAddr) -> Self {
        assert!(address.ip().is_loopback());
        Self::new(TcpStream::connect(address).unwrap())
    }

    pub fn accept(listener: &TcpListener) -> Self {
        listener.set_nonblocking(true).unwrap();
        Self::new(poll(|| listener.accept().ok()).0)
    }

    /// Whether the other side took it all.
    pub fn offer(&mut self, bytes: &[u8]) -> bool {
        self.0.get_mut().write_all(bytes).is_ok()
    }

    pub fn send(&mut self, lines: &str) -> &mut Self {
        assert!(self.offer(format!("{lines}\n").as_bytes()));
        self
    }

    /// Ends what it sends, and goes on listening.
    pub fn hang_up(&mut self) -> &mut Self {
        self.0.get_ref().shutdown(Shutdown::Write).unwrap();
        self
    }

    /// The next line that every peer must know, or `None` once the connection is closed.
    pub fn line(&mut self) -> Option<String> {
        let mut lines = self.0.by_ref().lines().map_while(Result::ok);
        lines.find(|line| {
            !["ping", "match", "ready", "guest", "retry"].iter().any(|word| line.starts_with(word))
        })
    }

    /// The next lines, whether or not a peer must know them.
    pub fn first_lines(&mut self, count: usize) -> Vec<String> {
        self.0.by_ref().lines().map(Result::unwrap).take(count).collect()
    }

    #[track_caller]
    pub fn gets(&mut self, start: &str) -> &mut Self {
        let line = self.line();
        assert!(
            line.as_ref().is_some_and(|line| line.starts_with(start)),
            "{line:?} for {start:?}"
        );
        self
    }
}

/// Forwards like a tunnel. While it is stalled it holds all that it gets, and resets nothing.
pub struct Relay {
    pub address: SocketAddr,
    gate: Arc<Gate>,
}

#[derive(Default)]
struct Gate {
    is_stalled: Mutex<bool>,
    changed: Condvar,
    streams: Mutex<Vec<TcpStream>>,
}

impl Relay {
    pub fn to(target: SocketAddr) -> Self {
        const MOST_CONNECTIONS: usize = 30;
        assert!(target.ip().is_loopback());
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self { address: listener.local_addr().unwrap(), gate: Arc::default() };
        let gate = Arc::clone(&relay.gate);
        thread::spawn(move || {
            for near in listener.incoming().take(MOST_CONNECTIONS).flatten() {
                let Ok(far) = TcpStream::connect(target) else { continue };
                gate.streams.lock().unwrap().push(near.try_clone().unwrap());
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let (from, to, gate) =
                        (from.try_clone().unwrap(), to.try_clone().unwrap(), gate.clone());
                    thread::spawn(move || forward(from, to, &gate));
                }
            }
        });
        relay
    }

    /// Closes the connections that have been made to it so far.
    pub fn cut(&self) {
        for stream in self.gate.streams.lock().unwrap().drain(..) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    pub fn set_stalled(&self, is_stalled: bool) {
        *self.gate.is_stalled.lock().unwrap() = is_stalled;
        self.gate.changed.notify_all();
    }
}

fn forward(mut from: TcpStream, mut to: TcpStream, gate: &Gate) {
    let mut chunk = [0; 4096];
    loop {
        let length = from.read(&mut chunk).unwrap_or(0);
        drop(gate.changed.wait_timeout_while(gate.is_stalled.lock().unwrap(), PATIENCE, |it| *it));
        if length == 0 || to.write_all(&chunk[..length]).is_err() {
            let _ = to.shutdown(Shutdown::Write);
            return;
        }
    }
}
