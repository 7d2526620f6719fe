//! What the handshake leaves: a key for each direction, which turns a message into a line or back.
//!
//! Each counts its lines, so one that is repeated, dropped or out of order does not decrypt.

use std::fmt::Display;
use std::sync::Arc;

use snow::{HandshakeState, StatelessTransportState};

use super::protocol::LINE_LIMIT;

/// In two halves, since a thread of its own works each direction.
pub struct Keys {
    pub sending: SendingKey,
    pub receiving: ReceivingKey,
}

pub struct SendingKey {
    noise: Arc<StatelessTransportState>,
    lines_sent: u64,
}

pub struct ReceivingKey {
    noise: Arc<StatelessTransportState>,
    lines_read: u64,
}

impl Keys {
    pub fn new(finished: HandshakeState) -> Result<Self, snow::Error> {
        let noise = Arc::new(finished.into_stateless_transport_mode()?);
        Ok(Self {
            sending: SendingKey { noise: noise.clone(), lines_sent: 0 },
            receiving: ReceivingKey { noise, lines_read: 0 },
        })
    }
}

impl SendingKey {
    /// `None` for a message that is too long for a line.
    pub fn encrypt(&mut self, message: &impl Display) -> Option<String> {
        let (text, mut bytes) = (message.to_string(), [0; LINE_LIMIT / 2]);
        let length = self.noise.write_message(self.lines_sent, text.as_bytes(), &mut bytes).ok()?;
        self.lines_sent += 1;
        Some(hex::encode(&bytes[..length]))
    }
}

impl ReceivingKey {
    /// `None` for any line but the next that the other end sent.
    pub fn decrypt(&mut self, line: &str) -> Option<String> {
        let mut text = [0; LINE_LIMIT / 2];
        let length = self.noise.read_message(self.lines_read, &bytes_of(line)?, &mut text).ok()?;
        self.lines_read += 1;
        String::from_utf8(text[..length].to_vec()).ok()
    }
}

/// Only lower case is read, so that bytes have one spelling and any change to a line is noticed.
pub fn bytes_of(line: &str) -> Option<Vec<u8>> {
    if line.contains(char::is_uppercase) { None } else { hex::decode(line).ok() }
}
