use std::collections::{HashSet, VecDeque};
use std::net::{IpAddr, TcpListener};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::handshake::{Handshake, Progress};
use super::interfaces::{Families, reachable};
use super::protocol::{FromEither, FromGuest, FromHost, NoMessage};
use super::{Address, Code, Mismatch, listen};

#[test]
fn every_kind_of_message_reads_back_as_it_was_written_and_only_from_its_own_side() {
    for text in [
        "game 3 3 O",
        "game 9 5 X 1,3 9,9",
        "match 2 2-1-3 alternate Ann O'Neil,漢",
        "match 1 0-0-0 fixed ,",
        "ready",
        "error refused not your turn",
    ] {
        assert_eq!(FromHost::parse(text).unwrap().to_string(), text);
        assert_eq!(FromGuest::parse(text), Err(NoMessage::Unknown));
    }
    for text in ["move 1,3", "draw", "again"] {
        assert_eq!(FromGuest::parse(text).unwrap().to_string(), text);
        assert_eq!(FromHost::parse(text), Err(NoMessage::Unknown));
    }
    for text in ["ping", "bye"] {
        assert_eq!(FromEither::parse(text).unwrap().to_string(), text);
    }
}

#[test]
fn what_the_rules_forbid_is_impossible_and_what_is_unknown_is_ignored() {
    for line in [
        "game",
        "game 2 2 O",
        "game 3 4 O",
        "game 3 3 Z",
        "game 3 3 O 1,1 1,1",
        "game 3 3 O 4,1",
        "game 3 3 O 1,1 2,1 1,2 2,2 1,3 2,3",
        "match 3 0-0-0 fixed ,",
        "match 2 0-0-0 fixed \x1b[2J,",
    ] {
        assert_eq!(FromHost::parse(line), Err(NoMessage::Impossible), "{line}");
    }
    for line in ["move", "move 0,0", "move 10,1", "move 1,1 2,2", "move q"] {
        assert_eq!(FromGuest::parse(line), Err(NoMessage::Impossible), "{line}");
    }
    for line in ["", "chat hello", "MOVE 1,1"] {
        assert_eq!(FromGuest::parse(line), Err(NoMessage::Unknown), "{line:?}");
    }
}

/// Runs the four lines between a host and a guest who typed `code`, each as `on_the_way` leaves it.
fn shake_hands(code: &str, on_the_way: impl Fn(usize, String) -> String) -> Result<(), Mismatch> {
    let (guest, mut line) = Handshake::guest(&Code::parse(code).unwrap());
    let mut ends = VecDeque::from([Handshake::host(&Code::from_bits(1)), guest]);
    for number in 1..=4 {
        let (progress, reply) = ends.pop_front().unwrap().hear(&on_the_way(number, line))?;
        if let Progress::Waiting(end) = progress {
            ends.push_back(end);
        }
        line = reply.unwrap_or_default();
    }
    assert!(ends.is_empty() && line.is_empty());
    Ok(())
}

#[test]
fn only_the_right_code_gets_through_however_it_is_typed() {
    for typed in ["caaaaaaaaa", " CAAAAaaaaa\r", "ｃａａａａａａａａａ"] {
        assert_eq!(shake_hands(typed, |_, line| line), Ok(()), "{typed}");
    }
    for typed in ["aaaaaaaaaa", "caaaaaaaa", "caaaaaaaaaa"] {
        assert_eq!(shake_hands(typed, |_, line| line), Err(Mismatch::Code), "{typed}");
    }
}

#[test]
fn a_code_keeps_40_bits_and_has_no_look_alikes() {
    let codes: Vec<_> = (0..=40).map(|bit| Code::from_bits(1 << bit).to_string()).collect();
    assert!(!codes.contains(&Code::from_bits(0).to_string()));
    // Counting up goes through every first character before the second changes.
    let alphabet: HashSet<_> =
        (0..256).map(|bits| Code::from_bits(bits).to_string().remove(0)).collect();
    assert!(codes[0].len() as f64 * (alphabet.len() as f64).log2() >= 40.0, "{alphabet:?}");
    assert!("0o1li5s2z".chars().all(|look_alike| !alphabet.contains(&look_alike)), "{alphabet:?}");
}

#[test]
fn an_address_may_leave_out_its_port() {
    for (given, full) in [
        ("example.test", "example.test:3303"),
        ("192.0.2.7:80", "192.0.2.7:80"),
        ("[::1]", "[::1]:3303"),
        ("::1", "[::1]:3303"),
        ("\"[2001:db8::7]:9\"", "[2001:db8::7]:9"),
    ] {
        assert_eq!(given.parse::<Address>().unwrap().to_string(), full);
    }
    for given in ["", "3303", ":3303", "a:b", "a:65536", "a b", "[::1", "\x1b[2J"] {
        assert!(given.parse::<Address>().is_err(), "{given:?}");
    }
}

/// The addresses of interfaces written as `NAME=ADDRESS`, likeliest first.
fn ranked(interfaces: &[&str], families: Families) -> Vec<String> {
    let interfaces = ["lo=127.0.0.1", "lo=::1"].iter().chain(interfaces).map(|interface| {
        let (name, address) = interface.split_once('=').unwrap();
        (name.to_owned(), address.parse().unwrap())
    });
    let (likeliest, others) = reachable(interfaces.collect(), families);
    [likeliest].iter().chain(&others).map(IpAddr::to_string).collect()
}

#[test]
fn the_likeliest_address_is_a_private_one_on_a_real_interface() {
    let interfaces =
        ["docker0=172.17.0.1", "eth0=2001:db8::7", "eth0=192.0.2.7", "wlan0=192.168.1.5"];
    assert_eq!(ranked(&interfaces, Families::V4), ["192.168.1.5", "192.0.2.7", "172.17.0.1"]);
}

#[test]
fn a_real_adapter_comes_before_any_other_whichever_was_made_first() {
    for other in [
        "lxdbr0=10.0.3.1",
        "vboxnet0=192.168.57.1",
        "never-heard-of=10.9.9.9",
        "VMware Network Adapter VMnet8=192.168.80.1",
        "VirtualBox Host-Only Network=192.168.57.1",
        "vEthernet (WSL)=172.20.0.1",
        "Ethernet 2=192.168.56.1",
    ] {
        for real in ["wlan0", "wlp3s0", "enp0s31f6", "en0", "Wi-Fi", "WLAN", "Ethernet"] {
            assert_eq!(
                ranked(&[other, &format!("{real}=192.0.2.7")], Families::V4)[0],
                "192.0.2.7"
            );
        }
    }
    let in_japanese = ["VMware Network Adapter VMnet8=192.168.80.1", "イーサネット=192.168.1.5"];
    assert_eq!(ranked(&in_japanese, Families::V4)[0], "192.168.1.5");
}

#[test]
fn no_address_on_the_loopback_interface_is_likely() {
    let wsl = ["lo=10.255.255.254", "lo:1=10.1.1.1", "eth0=172.20.1.2"];
    assert_eq!(ranked(&wsl, Families::V4), ["172.20.1.2"]);
    assert_eq!(ranked(&wsl[..2], Families::V4), ["127.0.0.1"]);
}

#[test]
fn on_windows_a_listener_on_ipv6_is_given_no_ipv4_address() {
    let [windows, unix] =
        [true, false].map(|is_windows| Families::of("::".parse().unwrap(), is_windows));
    let both = ["Wi-Fi=192.168.1.5", "Wi-Fi=2001:db8::7"];
    assert_eq!(ranked(&both, windows), ["2001:db8::7"]);
    assert_eq!(ranked(&both[..1], windows), ["::1"]);
    assert_eq!(ranked(&both, unix), ["192.168.1.5", "2001:db8::7"]);
}

#[test]
fn a_free_port_stands_in_for_the_usual_one() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let usual = taken.local_addr().unwrap();
    let bound = listen::bind_or_take_a_free_port(usual).unwrap().local_addr().unwrap();
    assert!(bound.ip() == usual.ip() && bound.port() != usual.port());
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::with_cases(3000)
    })]

    #[test]
    fn any_line_is_ignored_or_becomes_a_message_that_is_safe_and_reads_back(
        line in "(game|match|move|ready|error)( ([0-9XO]|[0-9],[0-9]|1-2-3|fixed|seat|(?s:.{0,4})))*",
    ) {
        if let Ok(message) = FromGuest::parse(&line) {
            prop_assert_eq!(FromGuest::parse(&message.to_string()), Ok(message));
        }
        if let Ok(message) = FromHost::parse(&line) {
            prop_assert!(!message.to_string().contains(char::is_control));
            prop_assert_eq!(FromHost::parse(&message.to_string()), Ok(message));
        }
    }

    #[test]
    fn no_other_line_at_any_step_of_the_handshake_panics_or_gets_through(
        step in 1..=4usize,
        forged in "(join [0-3] |error (version |code )?)?((4[12])?([0-9a-f]{32}){0,4}|(?s:.{0,9}))",
    ) {
        let on_the_way = |number, line| if number == step { forged.clone() } else { line };
        prop_assert!(shake_hands("caaaaaaaaa", on_the_way).is_err());
    }
}
