//! What programs read: the lines of `analyze`, and the command that resumes a game.
//!
//! These formats are promised for good, so they share no words with `text`.

use crate::command::Order;
use crate::engine::{Level, Worth};
use crate::game::{Controller, Game, Seat, Seed};
use crate::rules::{Cell, Rules};

/// Each value of `-x` and `-o`.
pub const CONTROLLERS: [(&str, Controller); 4] = [
    ("human", Controller::Keyboard),
    ("easy", Controller::Computer(Level::Easy)),
    ("medium", Controller::Computer(Level::Medium)),
    ("hard", Controller::Computer(Level::Hard)),
];

/// The flags that choose how a game is shown, which the game itself does not know.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct DisplayFlags {
    /// Use line mode, for scripts and simple terminals
    #[arg(long)]
    pub plain: bool,
    /// Use line mode in words, for screen readers
    #[arg(long)]
    pub spoken: bool,
    /// Draw the full screen in ASCII
    #[arg(long)]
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

/// The command that brings `game` back, if there is anything to bring back.
pub fn resume_command(game: &Game, display: DisplayFlags) -> Option<String> {
    if game.is_over() {
        return None;
    }
    let setup = game.setup();
    let mut words = vec!["tictactoe".to_owned()];
    for (flag, seat) in [("-x", Seat::One), ("-o", Seat::Two)] {
        let player = &setup.players[seat];
        let known = CONTROLLERS.iter().find(|&&(_, controller)| controller == player.controller);
        if let (Some((level, _)), Some(_)) = (known, player.level()) {
            words.push(format!("{flag} {level}"));
        }
    }
    if let Seed::Given(seed) = setup.seed {
        words.push(format!("--seed {seed}"));
    }
    if setup.rules.size() != Rules::default().size() {
        words.push(format!("--size {}", setup.rules.size()));
    }
    if Rules::with_size(setup.rules.size()) != Some(setup.rules) {
        words.push(format!("--win {}", setup.rules.win()));
    }
    for (switch, is_on) in [
        ("--column-first", setup.order == Order::ColumnFirst),
        ("--plain", display.plain),
        ("--spoken", display.spoken),
        ("--ascii", display.ascii),
    ] {
        if is_on {
            words.push(switch.to_owned());
        }
    }
    if !game.moves().is_empty() {
        let cells: Vec<_> = game.moves().iter().map(|it| setup.order.name(it.cell)).collect();
        words.push(format!("--moves \"{}\"", cells.join(" ")));
    }
    Some(words.join(" "))
}
