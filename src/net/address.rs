//! An address as a person gives it: a name, IPv4 or `[IPv6]`, with an optional port.

use std::net::{Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;
use std::{fmt, io};

pub const USUAL_PORT: u16 = 3303;

/// It holds only characters that are safe on a screen and between double quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub host: String,
    port: u16,
}

#[derive(Clone, Copy, Debug)]
pub enum AddressFault {
    Host,
    Port,
    OnlyAPort,
}

impl Address {
    /// It may ask a name server, and wait for that.
    pub fn resolve(&self) -> io::Result<Vec<SocketAddr>> {
        Ok((self.host.as_str(), self.port).to_socket_addrs()?.collect())
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        Self { host: socket.ip().to_string(), port: socket.port() }
    }
}

impl FromStr for Address {
    type Err = AddressFault;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // The quotes are those of a printed command that no shell has read.
        let text = text.trim().trim_matches('"');
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if ipv6(text).is_none() => {
                (host, port.parse().map_err(|_| AddressFault::Port)?)
            }
            _ => (text, USUAL_PORT),
        };
        let is_in_a_name = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        match ipv6(host) {
            Some(ip) => Ok(Self { host: ip.to_string(), port }),
            // The system would read a port that stands alone as an IPv4 address.
            None if host.parse::<u32>().is_ok() => Err(AddressFault::OnlyAPort),
            None if !host.is_empty() && host.chars().all(is_in_a_name) => {
                Ok(Self { host: host.to_owned(), port })
            }
            None => Err(AddressFault::Host),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self { host, port } if host.contains(':') => write!(f, "[{host}]:{port}"),
            Self { host, port } => write!(f, "{host}:{port}"),
        }
    }
}

fn ipv6(text: &str) -> Option<Ipv6Addr> {
    let bare = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    bare.unwrap_or(text).parse().ok()
}
