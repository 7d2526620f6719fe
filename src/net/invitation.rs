//! What a guest needs to know: where the host listens, and the code.

use std::net::SocketAddr;
use std::{fmt, io};

use super::Address;
use super::interfaces::{self, Families, reachable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    /// Ten of these 23 characters, no two of which look alike, hold 45 bits.
    const ALPHABET: &[u8] = b"acdefhjkmnpqrtuwxy34679";
    const LENGTH: usize = 10;

    pub fn random() -> io::Result<Self> {
        let bits = getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self::from_bits(bits))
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

    /// It compares every character, so that the time it takes tells nothing of the code.
    pub fn matches(&self, given: &str) -> bool {
        let pairs = self.0.bytes().zip(given.bytes());
        let differences = pairs.map(|(ours, theirs)| ours ^ theirs.to_ascii_lowercase());
        given.len() == self.0.len() && differences.fold(0, |all, bits| all | bits) == 0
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
