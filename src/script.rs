//! What programs read: the lines of `analyze`, and the command that resumes a game.
//!
//! These formats are promised for good, so they share no words with `text`.

use crate::command::Order;
use crate::engine::{Level, Worth};
use crate::game::{Controller, Game, PerSeat, Seed, Setup, Starter};
use crate::rules::{Cell, Rules};

/// The value of `-x` or `-o` for a player.
pub fn who(controller: Controller) -> &'static str {
    match controller {
        Controller::Keyboard => "human",
        Controller::Computer(Level::Easy) => "easy",
        Controller::Computer(Level::Medium) => "medium",
        Controller::Computer(Level::Hard) => "hard",
        Controller::Computer(Level::Expert) => "expert",
    }
}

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

/// The command that brings `game` back, unless it was a single round that has ended.
pub fn resume_command(game: &Game, display: DisplayFlags) -> Option<String> {
    if game.is_over() && game.score().rounds() < 2 {
        return None;
    }
    let setup = game.setup();
    let mut words = vec!["tictactoe".to_owned()];
    words.extend(player_flags(setup));
    if game.score().rounds() > 0 {
        words.push(format!("--score {}", game.score()));
    }
    if let Seed::Given(seed) = setup.seed {
        words.push(format!("--seed {seed}"));
    }
    words.extend(rule_flags(setup.rules));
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
    if !game.is_over() && !game.moves().is_empty() {
        let cells: Vec<_> = game.moves().iter().map(|it| setup.order.name(it.cell)).collect();
        words.push(format!("--moves \"{}\"", cells.join(" ")));
    }
    Some(words.join(" "))
}

fn player_flags(setup: &Setup) -> Vec<String> {
    let PerSeat { one, two } = &setup.players;
    let mut flags = Vec::new();
    for (flag, player) in [("-x", one), ("-o", two)] {
        if player.level().is_some() {
            flags.push(format!("{flag} {}", who(player.controller)));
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
