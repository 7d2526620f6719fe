//! What a guest needs to know: where the host listens, and the code.

use std::fmt;
use std::net::SocketAddr;

use super::Address;
use super::interfaces::{self, Families, reachable};
use crate::command::to_ascii;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    /// Ten of these 23 characters, no two of which look alike, hold 45 bits.
    const ALPHABET: &[u8] = b"acdefhjkmnpqrtuwxy34679";
    const LENGTH: usize = 10;

    /// Whether a typed one is right is the host's to say, but it must be one short word.
    pub fn parse(typed: &str) -> Option<Self> {
        let code: String = typed.trim().chars().map(to_ascii).collect();
        let is_one_word = !code.contains(|c: char| c.is_whitespace() || c.is_control());
        (is_one_word && (1..=64).contains(&code.len())).then(|| Self(code.to_lowercase()))
    }

    pub fn from_bits(mut bits: u64) -> Self {
        let base = Self::ALPHABET.len() as u64;
        let mut code = String::new();
        for _ in 0..Self::LENGTH {
            code.push(Self::ALPHABET[(bits % base) as usize].into());
            bits /= base;
        }
        Self(code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub code: Code,
    pub likeliest: SocketAddr,
    pub others: Vec<SocketAddr>,
    /// The value of `--listen`, for the resume command.
    pub listen: Option<Address>,
}

impl Invitation {
    pub fn new(code: Code, bound: SocketAddr, listen: Option<Address>) -> Self {
        let (likeliest, others) = if bound.ip().is_unspecified() {
            reachable(interfaces::list(), Families::of(bound.ip(), cfg!(windows)))
        } else {
            (bound.ip(), Vec::new())
        };
        let at_port = |ip| SocketAddr::new(ip, bound.port());
        Self {
            code,
            likeliest: at_port(likeliest),
            others: others.into_iter().map(at_port).collect(),
            listen,
        }
    }
}
