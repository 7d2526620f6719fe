//! Which of this machine's addresses another is likeliest to reach. Nothing is sent to find out.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

/// An interface's name, and one of its addresses.
pub type Interface = (String, IpAddr);

/// Those that are up.
pub fn list() -> Vec<Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = all.filter(|it| it.is_oper_up() && !it.is_link_local());
    usable.map(|it| (it.name.clone(), it.ip())).collect()
}

/// What a listener on every interface takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Families {
    V4,
    V6,
    Both,
}

impl Families {
    pub fn of(everywhere: IpAddr, is_windows: bool) -> Self {
        match everywhere {
            IpAddr::V4(_) => Self::V4,
            IpAddr::V6(_) if is_windows => Self::V6,
            IpAddr::V6(_) => Self::Both,
        }
    }

    fn take(self, ip: IpAddr) -> bool {
        self == Self::Both || ip.is_ipv4() == (self == Self::V4)
    }
}

/// The likeliest come first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Real,
    /// Such as a bridge, or an adapter that Windows names in another language.
    Unknown,
    Virtual,
}

impl Kind {
    fn of((name, ip): &Interface) -> Self {
        const REAL: [&str; 7] = ["en", "eth", "wl", "ww", "wi-fi", "wifi", "wireless"];
        const VIRTUAL: [&str; 10] = [
            "docker",
            "br-",
            "veth",
            "virbr",
            "vmnet",
            "vmware",
            "virtualbox",
            "tun",
            "utun",
            "wg",
        ];
        let name = name.to_lowercase();
        let is_among = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
        // Windows may call VirtualBox's own network "Ethernet 2".
        if is_among(&VIRTUAL) || *ip == Ipv4Addr::new(192, 168, 56, 1) {
            Self::Virtual
        } else if is_among(&REAL) {
            Self::Real
        } else {
            Self::Unknown
        }
    }
}

/// The likeliest address, which is a loopback one if there is no other, and then the rest.
pub fn reachable(mut interfaces: Vec<Interface>, families: Families) -> (IpAddr, Vec<IpAddr>) {
    // The loopback interface can have other numbers too, as under WSL 2. An alias is `lo:1`.
    let device = |name: &str| name.split(':').next().map(String::from);
    let loopbacks = interfaces.iter().filter(|(_, ip)| ip.is_loopback());
    let loopbacks: Vec<_> = loopbacks.map(|(name, _)| device(name)).collect();
    interfaces.retain(|(name, ip)| families.take(*ip) && !loopbacks.contains(&device(name)));
    interfaces.sort_by_key(|interface @ (_, ip)| {
        let is_home_network = matches!(ip, IpAddr::V4(ip) if ip.is_private());
        (Kind::of(interface), !is_home_network, ip.is_ipv6())
    });

    let mut addresses = interfaces.into_iter().map(|(_, ip)| ip);
    let loopback = match families {
        Families::V6 => Ipv6Addr::LOCALHOST.into(),
        _ => Ipv4Addr::LOCALHOST.into(),
    };
    (addresses.next().unwrap_or(loopback), addresses.collect())
}
