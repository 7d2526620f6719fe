//! What programs read: the lines of `analyze`, the commands that resume and join a game, and the
//! phrases to look for in all else. The manual promises these, so rewording `text` must not
//! change them.

use crate::command::Order;
use crate::engine::Worth;
use crate::game::{Game, PerSeat, Seed, Setup, Starter};
use crate::net::{Address, Failure, Invitation};
use crate::rules::{Cell, Rules};
use crate::session::{Machine, Session};

pub const PROGRAM: &str = "tictactoe";

/// Scripts may match on these, so no row of the screen ends within one. The man page lists the same.
pub const PHRASES: [&str; 27] = [
    "Welcome to Tic Tac Toe",
    "Player 1",
    "Player 2",
    "give up",
    "too small",
    "Move Accepted",
    "Too many/few inputs",
    "not numerical",
    "out of range",
    "already taken",
    "too long",
    "Hint",
    "Suggestion",
    "has won the game",
    "Congratulations",
    "Draw match",
    "Game Over",
    "play again",
    "Thank you for playing",
    "not your turn",
    "wants another round",
    "has left",
    "connection lost",
    "joined",
    "already playing",
    "older",
    "Row 1",
];

/// The flags that choose how a game is shown, which the game itself does not know.
#[derive(Clone, Copy, Debug, Default)]
pub struct DisplayFlags {
    pub plain: bool,
    pub spoken: bool,
    pub ascii: bool,
}

pub fn analysis_line(order: Order, cell: Cell, worth: Worth) -> String {
    let cell = order.name(cell);
    match worth {
        Worth::Win(marks) => format!("{cell}\twin\t{marks}"),
        Worth::Draw => format!("{cell}\tdraw\t-"),
        Worth::Loss(marks) => format!("{cell}\tloss\t{marks}"),
        Worth::Unknown => format!("{cell}\tunknown\t-"),
    }
}

/// It is for another machine, so it starts with the bare word.
pub fn join_command(invitation: &Invitation) -> String {
    format!("{PROGRAM} join {} {}", for_a_shell(&invitation.likeliest.into()), invitation.code)
}

/// The command that brings a game back. The host's hosts it again, and the guest's plays it at one
/// keyboard.
pub fn resume_command(program: &str, session: &Session, display: DisplayFlags) -> String {
    [vec![program.to_owned()], resume_arguments(session, display)].concat().join(" ")
}

/// There are none where there is nothing to bring back.
pub fn resume_arguments(session: &Session, display: DisplayFlags) -> Vec<String> {
    let game = &session.parting_game();
    let (setup, mut words) = (game.setup(), Vec::new());
    if let Machine::Host(host) = session.machine() {
        words.push("host".into());
        let listen = host.invitation.listen.iter();
        words.extend(listen.map(|it| format!("--listen {}", for_a_shell(it))));
    }
    words.extend(player_flags(setup));
    if game.score().rounds() > 0 {
        words.push(format!("--score {}", game.score()));
    }
    if let Seed::Given(seed) = setup.seed {
        words.push(format!("--seed {seed}"));
    }
    words.extend(rule_flags(setup.rules));
    words.extend(switches(setup.order, display));
    if !game.is_over() && !game.moves().is_empty() {
        words.push(format!("--moves \"{}\"", moves(game)));
    }
    words
}

/// The round's moves, as `--moves` takes them.
pub fn moves(game: &Game) -> String {
    let cells: Vec<_> = game.moves().iter().map(|it| game.setup().order.name(it.cell)).collect();
    cells.join(" ")
}

/// The command that takes the seat again, for a guest that has given up on reaching its host.
pub fn rejoin_command(program: &str, session: &Session, display: DisplayFlags) -> Option<String> {
    let (Machine::Guest(guest), Some(Failure::GaveUp(_))) = (session.machine(), session.failure())
    else {
        return None;
    };
    let mut words = vec![format!("{program} join {} {}", for_a_shell(&guest.address), guest.code)];
    words.extend(switches(session.game().setup().order, display));
    Some(words.join(" "))
}

fn switches(order: Order, display: DisplayFlags) -> impl Iterator<Item = String> {
    let switches = [
        ("--column-first", order == Order::ColumnFirst),
        ("--plain", display.plain),
        ("--spoken", display.spoken),
        ("--ascii", display.ascii),
    ];
    switches.into_iter().filter(|&(_, is_on)| is_on).map(|(switch, _)| switch.to_owned())
}

fn player_flags(setup: &Setup) -> Vec<String> {
    let PerSeat { one, two } = &setup.players;
    let mut flags = Vec::new();
    for (flag, player) in [("-x", one), ("-o", two)] {
        if let Some(level) = player.level() {
            flags.push(format!("{flag} {}", level.name()));
        }
    }
    if one.name.is_some() || two.name.is_some() {
        flags.push(format!("--names \"{},{}\"", one.name_or_blank(), two.name_or_blank()));
    }
    if setup.starter == Starter::InTurn {
        flags.push("--alternate".into());
    }
    flags
}

fn rule_flags(rules: Rules) -> Vec<String> {
    let mut flags = Vec::new();
    if rules.size() != Rules::default().size() {
        flags.push(format!("--size {}", rules.size()));
    }
    if Rules::with_size(rules.size()) != Some(rules) {
        flags.push(format!("--win {}", rules.win()));
    }
    flags
}

/// Some shells take the brackets of an IPv6 address for a pattern.
fn for_a_shell(address: &Address) -> String {
    let address = address.to_string();
    if address.starts_with('[') { format!("\"{address}\"") } else { address }
}
