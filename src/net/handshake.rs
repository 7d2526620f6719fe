//! The four lines that turn the code into keys, as a value for either end. It has no I/O.
//!
//! The code is too short to be a key. SPAKE2 makes one of it, in a way that lets nobody test a
//! guess without asking the host, and Noise then proves that both ends hold that key.

use snow::{Builder, HandshakeState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::Code;
use super::keys::{Keys, bytes_of};
use super::protocol::{ErrorWord, FromHost, LINE_LIMIT, VERSION};

const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
const PROLOGUE: &[u8] = b"tictactoe 2";

/// Which line an end is waiting for. The guest sends the odd ones.
pub enum Handshake {
    First(Code),
    Second(Box<Spake2<Ed25519Group>>),
    Third(Box<HandshakeState>),
    Fourth(Box<HandshakeState>),
}

pub enum Progress {
    Waiting(Handshake),
    Done(Keys),
}

/// Why the other end's line will not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    Protocol,
    /// With the other end's number.
    Version(u32),
    Code,
}

impl Handshake {
    pub fn host(code: &Code) -> Self {
        Self::First(code.clone())
    }

    /// With the line that the guest opens with.
    pub fn guest(code: &Code) -> (Self, String) {
        let (password, guest, host) = terms(code);
        let (spake, share) = Spake2::start_a(&password, &guest, &host);
        (Self::Second(Box::new(spake)), join_line(&share))
    }

    /// Takes the other end's line, and returns ours. Only the last gets no reply.
    pub fn hear(self, line: &str) -> Result<(Progress, Option<String>), Mismatch> {
        match self {
            Self::First(code) => {
                let theirs = share_in(line)?;
                let (password, guest, host) = terms(&code);
                let (spake, ours) = Spake2::start_b(&password, &guest, &host);
                let noise = start_noise(spake, &theirs, |noise| noise.build_responder())?;
                Ok((Progress::Waiting(Self::Third(noise)), Some(join_line(&ours))))
            }
            Self::Second(spake) => {
                let theirs = share_in(unless_an_error(line)?)?;
                let mut noise = start_noise(*spake, &theirs, |noise| noise.build_initiator())?;
                let reply = noise_line(&mut noise)?;
                Ok((Progress::Waiting(Self::Fourth(noise)), Some(reply)))
            }
            Self::Third(mut noise) => {
                let theirs = bytes_of(line).ok_or(Mismatch::Protocol)?;
                noise.read_message(&theirs, &mut []).map_err(|_| Mismatch::Code)?;
                let reply = noise_line(&mut noise)?;
                Ok((Progress::Done(Keys::new(*noise)?), Some(reply)))
            }
            Self::Fourth(mut noise) => {
                let theirs = bytes_of(unless_an_error(line)?).ok_or(Mismatch::Protocol)?;
                noise.read_message(&theirs, &mut [])?;
                Ok((Progress::Done(Keys::new(*noise)?), None))
            }
        }
    }
}

impl Mismatch {
    /// What the host says, in the clear, before it closes.
    pub fn error(self) -> FromHost {
        let (word, text) = match self {
            Self::Protocol => (ErrorWord::Protocol, "this is a game of tictactoe".into()),
            Self::Version(_) => (ErrorWord::Version, format!("{VERSION} is the only one here")),
            Self::Code => (ErrorWord::Code, "the code is wrong".into()),
        };
        FromHost::Error(word, text)
    }
}

impl From<snow::Error> for Mismatch {
    fn from(_: snow::Error) -> Self {
        Self::Protocol
    }
}

fn terms(code: &Code) -> (Password, Identity, Identity) {
    (Password::new(code.to_string()), Identity::new(b"guest"), Identity::new(b"host"))
}

fn join_line(share: &[u8]) -> String {
    format!("join {VERSION} {}", hex::encode(share))
}

/// The other end's message of SPAKE2.
fn share_in(line: &str) -> Result<Vec<u8>, Mismatch> {
    let rest = line.strip_prefix("join ").ok_or(Mismatch::Protocol)?;
    match rest.strip_prefix(&format!("{VERSION} ")) {
        Some(share) => bytes_of(share).ok_or(Mismatch::Protocol),
        None => Err(other_version(rest)),
    }
}

fn unless_an_error(line: &str) -> Result<&str, Mismatch> {
    match FromHost::parse(line) {
        Ok(FromHost::Error(ErrorWord::Version, text)) => Err(other_version(&text)),
        Ok(FromHost::Error(ErrorWord::Code, _)) => Err(Mismatch::Code),
        _ => Ok(line),
    }
}

/// The version that `text` starts with.
fn other_version(text: &str) -> Mismatch {
    match text.split(|c: char| !c.is_ascii_digit()).next().map(str::parse) {
        Some(Ok(theirs)) if theirs != VERSION => Mismatch::Version(theirs),
        _ => Mismatch::Protocol,
    }
}

fn start_noise(
    spake: Spake2<Ed25519Group>,
    their_share: &[u8],
    build: fn(Builder) -> Result<HandshakeState, snow::Error>,
) -> Result<Box<HandshakeState>, Mismatch> {
    let key = spake.finish(their_share).map_err(|_| Mismatch::Protocol)?;
    let key = key.try_into().map_err(|_| Mismatch::Protocol)?;
    Ok(Box::new(build(Builder::new(NOISE.parse()?).prologue(PROLOGUE)?.psk(0, &key)?)?))
}

fn noise_line(noise: &mut HandshakeState) -> Result<String, Mismatch> {
    let mut bytes = [0; LINE_LIMIT / 2];
    let length = noise.write_message(&[], &mut bytes)?;
    Ok(hex::encode(&bytes[..length]))
}
