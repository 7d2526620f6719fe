//! From flags to a game.

use super::args::{GameFlags, wrong};
use crate::command::{self, Order};
use crate::game::{
    Controller, Game, Name, PerSeat, Player, Round, Score, Seat, Seed, Setup, Starter,
};
use crate::rules::Rules;
use crate::text::{Voice, Words, usage};

/// The game that the flags ask for, in which the other machine has the `remote` seat.
pub fn game(flags: &GameFlags, remote: Option<Seat>) -> Result<Game, clap::Error> {
    let setup = Setup {
        rules: rules(flags)?,
        order: if flags.column_first { Order::ColumnFirst } else { Order::RowFirst },
        players: players(flags, remote)?,
        starter: if flags.alternate { Starter::InTurn } else { Starter::PlayerOne },
        seed: flags.seed.map_or_else(|| Seed::Random(fastrand::u64(..)), Seed::Given),
    };
    let score = flags.score.as_deref().map_or(Ok(Score::default()), score)?;
    let mut round = Round::new(setup.rules);
    for (number, typed) in
        (1..).zip(command::split_moves(flags.moves.as_deref().unwrap_or_default()))
    {
        let cell = command::parse_cell(&typed, setup.rules, setup.order);
        if let Err(refusal) = cell.and_then(|cell| round.play(cell)) {
            let cause = Words::new(&Game::new(setup, score, round), Voice::Lines).refusal(refusal);
            return Err(wrong(usage::wrong_move(number, &typed, &cause.full)));
        }
    }
    Ok(Game::new(setup, score, round))
}

/// The guest is Player 2, unless the computer is.
pub fn guest_seat(flags: &GameFlags) -> Result<Seat, clap::Error> {
    match (flags.x, flags.o) {
        (Some(Controller::Computer(_)), Some(Controller::Computer(_))) => {
            Err(wrong(usage::NO_SEAT.into()))
        }
        (_, Some(Controller::Computer(_))) => Ok(Seat::One),
        _ => Ok(Seat::Two),
    }
}

fn rules(flags: &GameFlags) -> Result<Rules, clap::Error> {
    let mut rules = Rules::default();
    if let Some(given) = &flags.size {
        let sized = given.trim().parse().ok().and_then(Rules::with_size);
        rules = sized.ok_or_else(|| wrong(usage::wrong_size(given)))?;
    }
    if let Some(given) = &flags.win {
        let size = rules.size();
        let lengthened = given.trim().parse().ok().and_then(|win| Rules::new(size, win));
        rules = lengthened.ok_or_else(|| wrong(usage::wrong_win(given, size)))?;
    }
    Ok(rules)
}

fn players(flags: &GameFlags, remote: Option<Seat>) -> Result<PerSeat<Player>, clap::Error> {
    let mut players: PerSeat<Player> = PerSeat {
        one: flags.x.unwrap_or_default().into(),
        two: flags.o.unwrap_or_default().into(),
    };
    if let Some(seat) = remote {
        players[seat].controller = Controller::Remote;
    }
    let names: Vec<_> = flags
        .names
        .as_deref()
        .unwrap_or_default()
        .split(|key| command::to_ascii(key) == ',')
        .collect();
    match names[..] {
        // Between two machines, a single name is one's own.
        [only] => players[remote.map_or(Seat::One, Seat::other)].name = name(only)?,
        [one, two] => (players.one.name, players.two.name) = (name(one)?, name(two)?),
        _ => return Err(wrong(usage::TOO_MANY_NAMES.into())),
    }
    Ok(players)
}

fn name(given: &str) -> Result<Option<Name>, clap::Error> {
    Name::parse(given).map_err(|fault| wrong(usage::wrong_name(fault)))
}

fn score(given: &str) -> Result<Score, clap::Error> {
    Score::parse(given).ok_or_else(|| wrong(usage::wrong_score(given)))
}
