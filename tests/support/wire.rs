//! One end of the protocol on loopback, written from the man page and not from the game's code.

use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::Instant;

use snow::{Builder, HandshakeState, TransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::patience::{PATIENCE, poll, watch_this_test};

/// Its lines are in the clear until it has been through the handshake.
pub struct Wire {
    stream: BufReader<TcpStream>,
    noise: Option<TransportState>,
}

impl Wire {
    fn new(stream: TcpStream) -> Self {
        watch_this_test();
        stream.set_nonblocking(false).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        Self { stream: BufReader::new(stream), noise: None }
    }

    pub fn connect(address: SocketAddr) -> Self {
        assert!(address.ip().is_loopback());
        Self::new(TcpStream::connect(address).unwrap())
    }

    pub fn accept(listener: &TcpListener) -> Self {
        listener.set_nonblocking(true).unwrap();
        Self::new(poll(|| listener.accept().ok()).0)
    }

    pub fn into_guest(self, code: &str) -> Self {
        self.into_guest_with_pauses(code, || ())
    }

    /// Calls `pause` before each of the handshake's four lines.
    pub fn into_guest_with_pauses(mut self, code: &str, mut pause: impl FnMut()) -> Self {
        let (spake, share) = Spake::start_a(&Password::new(code), &id("guest"), &id("host"));
        pause();
        self.send(&format!("join 2 {}", hex::encode(share)));
        pause();
        let key = self.finish(spake);
        let mut noise = noise(&key).build_initiator().unwrap();
        pause();
        self.send_noise(&mut noise);
        pause();
        self.read_noise(&mut noise);
        Self { noise: Some(noise.into_transport_mode().unwrap()), ..self }
    }

    pub fn into_host(mut self, code: &str) -> Self {
        let (spake, share) = Spake::start_b(&Password::new(code), &id("guest"), &id("host"));
        let key = self.finish(spake);
        let mut noise = noise(&key).build_responder().unwrap();
        self.send(&format!("join 2 {}", hex::encode(share))).read_noise(&mut noise);
        self.send_noise(&mut noise);
        Self { noise: Some(noise.into_transport_mode().unwrap()), ..self }
    }

    fn finish(&mut self, spake: Spake) -> [u8; 32] {
        let share = hex::decode(self.line().unwrap().strip_prefix("join 2 ").unwrap()).unwrap();
        spake.finish(&share).unwrap().try_into().unwrap()
    }

    fn send_noise(&mut self, noise: &mut HandshakeState) {
        let mut bytes = [0; 64];
        let length = noise.write_message(&[], &mut bytes).unwrap();
        self.send(&hex::encode(&bytes[..length]));
    }

    fn read_noise(&mut self, noise: &mut HandshakeState) {
        noise.read_message(&hex::decode(self.line().unwrap()).unwrap(), &mut []).unwrap();
    }

    /// Whether the other side took all these bytes, which are sent as they are.
    pub fn offer_bytes(&mut self, bytes: &[u8]) -> bool {
        self.stream.get_mut().write_all(bytes).is_ok()
    }

    /// Whether the other side took a message for each of these lines.
    pub fn offer(&mut self, lines: &str) -> bool {
        let mut on_the_wire = String::new();
        for line in lines.split('\n') {
            if let Some(noise) = &mut self.noise {
                let mut bytes = [0; 2048];
                let length = noise.write_message(line.as_bytes(), &mut bytes).unwrap();
                on_the_wire += &format!("{}\r\n", hex::encode(&bytes[..length]));
            } else {
                on_the_wire += &format!("{line}\n");
            }
        }
        self.offer_bytes(on_the_wire.as_bytes())
    }

    pub fn send(&mut self, lines: &str) -> &mut Self {
        assert!(self.offer(lines));
        self
    }

    /// The next message, or `None` once the other side has closed. A time-out fails the test.
    #[track_caller]
    pub fn message(&mut self) -> Option<String> {
        let mut line = String::new();
        match self.stream.read_line(&mut line) {
            Ok(0) => return None,
            Err(error) if error.kind() == ErrorKind::ConnectionReset => return None,
            read => read.expect("the other side neither sent nor closed"),
        };
        let line = line.strip_suffix('\n').unwrap();
        let Some(noise) = &mut self.noise else { return Some(line.into()) };
        let mut text = [0; 2048];
        let length = noise.read_message(&hex::decode(line).unwrap(), &mut text).unwrap();
        Some(String::from_utf8(text[..length].into()).unwrap())
    }

    /// The same, but for `ping` and `ready`, which may come at any time. Pings alone are a time-out.
    #[track_caller]
    pub fn line(&mut self) -> Option<String> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let message = self.message()?;
            if message != "ping" && message != "ready" {
                return Some(message);
            }
            assert!(Instant::now() < deadline, "the other side only pings");
        }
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

    /// Whether the other side has neither closed nor sent anything yet.
    pub fn is_open_and_silent(&self) -> bool {
        let stream = self.stream.get_ref();
        stream.set_nonblocking(true).unwrap();
        let peeked = stream.peek(&mut [0]);
        stream.set_nonblocking(false).unwrap();
        peeked.is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    }
}

type Spake = Spake2<Ed25519Group>;

fn id(name: &str) -> Identity {
    Identity::new(name.as_bytes())
}

fn noise(key: &[u8; 32]) -> Builder<'_> {
    let builder = Builder::new("Noise_NNpsk0_25519_ChaChaPoly_SHA256".parse().unwrap());
    builder.prologue(b"tictactoe 2").unwrap().psk(0, key).unwrap()
}
