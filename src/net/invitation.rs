//! What a guest needs to know: where the host listens, and the code.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::{fmt, io};

use super::Address;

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
        let ips = if bound.ip().is_unspecified() {
            reachable(interfaces(), bound.ip())
        } else {
            vec![bound.ip()]
        };
        let mut addresses = ips.into_iter().map(|ip| SocketAddr::new(ip, bound.port()));
        let loopback = SocketAddr::new(Ipv4Addr::LOCALHOST.into(), bound.port());
        let likeliest = addresses.next().unwrap_or(loopback);
        Self { code, likeliest, others: addresses.collect(), listen }
    }
}

/// The name and address of each interface that is up. Nothing is sent to find them.
fn interfaces() -> Vec<(String, IpAddr)> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = all.filter(|it| it.is_oper_up() && !it.is_link_local());
    usable.map(|it| (it.name.clone(), it.ip())).collect()
}

/// The addresses at which another machine could reach a listener on `everywhere`, likeliest first.
pub(super) fn reachable(mut interfaces: Vec<(String, IpAddr)>, everywhere: IpAddr) -> Vec<IpAddr> {
    const VIRTUAL: [&str; 9] =
        ["docker", "br-", "veth", "virbr", "vmnet", "vEthernet", "tun", "utun", "wg"];
    interfaces.retain(|(_, ip)| !ip.is_loopback() && (ip.is_ipv4() || everywhere.is_ipv6()));
    interfaces.sort_by_key(|(name, ip)| {
        let is_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
        let is_home_network = matches!(ip, IpAddr::V4(ip) if ip.is_private());
        (is_virtual, !is_home_network, ip.is_ipv6())
    });
    interfaces.into_iter().map(|(_, ip)| ip).collect()
}
