//! From flags to a game.

use super::args::{BoardFlags, PlayerFlags, wrong};
use crate::command::{self, Order};
use crate::game::{
    Controller, Game, Name, PerSeat, Player, Round, Score, Seat, Seed, Setup, Starter,
};
use crate::rules::Rules;
use crate::text::{self, Voice, Words};

/// The game that the flags ask for, in which the other machine has the `remote` seat.
pub fn game(
    board: &BoardFlags,
    flags: &PlayerFlags,
    remote: Option<Seat>,
) -> Result<Game, clap::Error> {
    let setup = Setup {
        rules: rules(board)?,
        order: if board.column_first { Order::ColumnFirst } else { Order::RowFirst },
        players: players(flags, remote)?,
        starter: if flags.alternate { Starter::InTurn } else { Starter::PlayerOne },
        seed: flags.seed.map_or_else(|| Seed::Random(fastrand::u64(..)), Seed::Given),
    };
    let score = flags.score.as_deref().map_or(Ok(Score::default()), score)?;
    let mut round = Round::new(setup.rules);
    for (number, typed) in
        (1..).zip(command::split_moves(board.moves.as_deref().unwrap_or_default()))
    {
        let cell = command::parse_cell(&typed, setup.rules, setup.order);
        if let Err(refusal) = cell.and_then(|cell| round.play(cell)) {
            let cause = Words::new(&Game::new(setup, score, round), Voice::Lines).refusal(refusal);
            return Err(wrong(format!("move {number} of --moves, '{typed}': {cause}")));
        }
    }
    Ok(Game::new(setup, score, round))
}

/// The guest is Player 2, unless the computer is.
pub fn guest_seat(flags: &PlayerFlags) -> Result<Seat, clap::Error> {
    match (flags.x, flags.o) {
        (Some(Controller::Computer(_)), Some(Controller::Computer(_))) => {
            Err(wrong("host needs a seat for the guest, but -x and -o are both computers".into()))
        }
        (_, Some(Controller::Computer(_))) => Ok(Seat::One),
        _ => Ok(Seat::Two),
    }
}

fn rules(board: &BoardFlags) -> Result<Rules, clap::Error> {
    let mut rules = Rules::default();
    if let Some(given) = &board.size {
        let sized = given.trim().parse().ok().and_then(Rules::with_size);
        rules = sized.ok_or_else(|| out_of_range("--size", given, Rules::MAX))?;
    }
    if let Some(given) = &board.win {
        let size = rules.size();
        let flag = format!("on a {size}x{size} board, --win");
        let lengthened = given.trim().parse().ok().and_then(|win| Rules::new(size, win));
        rules = lengthened.ok_or_else(|| out_of_range(&flag, given, size))?;
    }
    Ok(rules)
}

fn players(flags: &PlayerFlags, remote: Option<Seat>) -> Result<PerSeat<Player>, clap::Error> {
    let mut players: PerSeat<Player> = PerSeat {
        one: flags.x.unwrap_or_default().into(),
        two: flags.o.unwrap_or_default().into(),
    };
    if let Some(seat) = remote {
        players[seat].controller = Controller::Remote;
    }
    let names: Vec<_> =
        flags.names.as_deref().unwrap_or_default().split([',', '，', '、']).collect();
    match names[..] {
        // Between two machines, a single name is one's own.
        [only] => players[remote.map_or(Seat::One, Seat::other)].name = name(only)?,
        [one, two] => (players.one.name, players.two.name) = (name(one)?, name(two)?),
        _ => return Err(wrong("--names takes at most two names, with one comma".into())),
    }
    Ok(players)
}

fn name(given: &str) -> Result<Option<Name>, clap::Error> {
    Name::parse(given).map_err(|fault| {
        let allowed = "A name is letters, digits, spaces and -_.'";
        wrong(format!("--names: {}\n{allowed}", text::name_fault(fault)))
    })
}

fn score(given: &str) -> Result<Score, clap::Error> {
    Score::parse(given).ok_or_else(|| {
        let most = Score::MOST;
        wrong(format!("--score takes three numbers up to {most}, like 2-1-3, not '{given}'"))
    })
}

fn out_of_range(flag: &str, given: &str, most: u8) -> clap::Error {
    wrong(format!("{flag} takes a number from {} to {most}, not '{given}'", Rules::MIN))
}
