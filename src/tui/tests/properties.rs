//! What holds after any events, in any window.

use std::num::NonZero;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ratatui::layout::{Layout, Position, Rect, Size};

use super::{Driver, Event, Look, Setup, between};
use crate::command::{Order, Refusal};
use crate::engine::Level;
use crate::game::{Controller, Game, Notice, Seed};
use crate::rules::{self, Mark, Move, Outcome, Rules};
use crate::tui::app::{Screen, Status};
use crate::tui::layout::Regions;
use crate::tui::look::Charset;

#[derive(Clone, Debug)]
enum Step {
    Keys(String),
    Event(Event),
    /// Plays one of the legal moves, so that rounds reach their ends.
    Play(prop::sample::Index),
    /// Starts a search, and delivers the answer to the one before, which may be stale.
    Think,
}

fn setup() -> impl Strategy<Value = Setup> {
    let rules = prop_oneof![Just((3, 3)), (3..=9u8, 3..=9u8)];
    let order = select(&[Order::RowFirst, Order::ColumnFirst]);
    let computer =
        select(&[Level::Easy, Level::Medium, Level::Hard]).prop_map(Controller::Computer);
    let who = prop_oneof![Just(Controller::Keyboard), computer];
    (rules, order, [who.clone(), who], any::<u64>()).prop_map(
        |((a, b), order, [one, two], seed)| {
            let rules = Rules::new(a.max(b), a.min(b)).unwrap();
            Setup { rules, order, seed: Seed::Given(seed), ..between(one, two) }
        },
    )
}

fn step() -> impl Strategy<Value = Step> {
    let window = prop_oneof![(0..50u16, 0..18u16), (28..130u16, 6..45u16)];
    prop_oneof![
        6 => any::<prop::sample::Index>().prop_map(Step::Play),
        5 => Just(Step::Think),
        1 => Just(Step::Keys("\x15!".into())),
        6 => "[0-9,<>?!=y↑↓←→\t\r\n\x1b\x7f]{1,4}|[0-9][, ][0-9]\r".prop_map(Step::Keys),
        1 => "\\PC{1,70}".prop_map(Step::Keys),
        1 => "(?s).{0,90}".prop_map(|text| Step::Event(Event::Paste(text))),
        1 => any::<i16>().prop_map(|lines| Step::Event(Event::Wheel(lines))),
        2 => (0..90u16, 0..30u16).prop_map(|at| Step::Event(Event::Click(Position::from(at)))),
        3 => window.prop_map(|size| Step::Event(Event::Resize(Size::from(size)))),
    ]
}

fn take(mut driver: Driver, step: Step, on_its_way: &mut Option<Event>) -> Driver {
    let before = driver.app.clone();
    driver = match step {
        Step::Keys(keys) => driver.keys(&keys),
        Step::Event(event) => driver.event(event),
        Step::Think => {
            let driver = on_its_way.take().into_iter().fold(driver, Driver::event);
            *on_its_way = driver.answer();
            driver
        }
        Step::Play(_) if driver.app.game().is_over() => driver.keys("y"),
        Step::Play(index) => {
            let moves: Vec<_> = driver.app.game().position().legal_moves().collect();
            let name = driver.app.game().setup().order.name(*index.get(&moves));
            driver.keys(&format!("\x15{name}\r"))
        }
    };
    if driver.has_quit { Driver { app: before, has_quit: false, ..driver } } else { driver }
}

/// The words within `area`, whatever rows they were wrapped on.
fn words(driver: &Driver, area: Rect) -> String {
    let backend = driver.render();
    let rows =
        area.rows().map(|row| row.positions().map(|at| backend.buffer()[at].symbol()).collect());
    squeeze(&rows.collect::<Vec<String>>().join(" ").replace('│', " "))
}

fn squeeze(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// How a notice starts and ends, so that a cut at either end shows.
fn ends_of(notice: &Notice, game: &Game) -> Vec<String> {
    let name = |played: &Move| game.setup().order.name(played.cell);
    let plays = |played: &Move| format!("{} plays {}", played.mark(), name(played));
    match notice {
        Notice::Welcome => vec!["Welcome to Tic Tac Toe".into(), "like 1,3".into()],
        Notice::NewRound => vec!["New round".into(), "starts".into()],
        Notice::Accepted(played) => vec!["Move Accepted".into(), plays(played)],
        Notice::Played(played) => vec![plays(played)],
        Notice::Undone(played) => vec!["Took back".into(), name(played)],
        Notice::Redone(played) => vec!["Put back".into(), name(played)],
        Notice::Hint | Notice::BestPlay => vec![".".into()],
        Notice::Retrying(played) => vec![name(played), "Try another cell.".into()],
        Notice::Refused(refusal) => match *refusal {
            Refusal::NotTwoInputs { meant: None } => {
                vec!["Too many/few inputs".into(), "Type".into()]
            }
            Refusal::NotTwoInputs { .. } => vec!["Too many/few inputs".into(), "?".into()],
            Refusal::NotNumerical { .. } => vec!["not numerical".into()],
            Refusal::OutOfRange => {
                vec!["out of range".into(), format!("1 to {}", game.setup().rules.size())]
            }
            Refusal::Taken(_, mark) => vec!["already taken".into(), format!("({mark})")],
            Refusal::BoxFull { .. } => vec!["too long".into(), "64 characters".into()],
            Refusal::OutOfTurn => vec!["not your turn".into()],
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

fn assert_messages_are_whole(driver: &Driver) {
    let (app, game) = (&driver.app, driver.app.game());
    let (Some(layout), Screen::Round | Screen::Dialog) = (app.regions(), app.screen()) else {
        return;
    };
    let (area, phrases) = match (game.position().outcome(), &app.status) {
        (Some(outcome), _) => {
            let result = if outcome == Outcome::Draw { "Draw match" } else { "has won the game" };
            (layout.dialog, [result, "play again", "Game Over"].map(String::from).into())
        }
        // A reply takes the place of any older notice but a refusal.
        (None, Status { notice, reply: Some(reply) }) if !matches!(notice, Notice::Refused(_)) => {
            (layout.status, ends_of(reply, game))
        }
        (None, Status { notice, .. }) => (layout.status, ends_of(notice, game)),
    };
    let shown = words(driver, layout.with_move_list(area));
    for phrase in phrases {
        assert!(shown.contains(&phrase), "no {phrase:?} in\n{}", driver.screen());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn any_events_leave_a_legal_position_and_a_whole_screen(
        setup in setup(),
        steps in prop::collection::vec(step(), 0..60),
    ) {
        let (mut driver, mut on_its_way) = (Driver::with(setup), None);
        for step in steps {
            driver = take(driver, step, &mut on_its_way);
            let mut cells = driver.app.game().moves().iter().map(|played| played.cell);
            let replayed = cells.try_fold(rules::Position::new(driver.app.game().setup().rules), rules::Position::play);
            prop_assert_eq!(replayed, Ok(driver.app.game().position()));
            prop_assert!(!driver.screen().contains(|c: char| c.is_control() && c != '\n'));
            assert_messages_are_whole(&driver);
        }
        let driver = driver.looking(Look { charset: Charset::Ascii, ..Look::default() });
        let names = match driver.app.screen() {
            Screen::Panel(panel) => panel.names.one.clone() + &panel.names.two,
            _ => [Mark::X, Mark::O].map(|mark| driver.app.words().player(mark)).concat(),
        };
        let screen = driver.screen();
        prop_assert!(screen.chars().all(|c| c.is_ascii() || names.contains(c)), "{screen}");
    }
}

#[test]
fn parts_stay_in_the_window_and_off_the_board_at_every_size() {
    // Windows that are nearly alike share most of their splits.
    Layout::init_cache(NonZero::new(1 << 16).unwrap());
    for rules in (3..=9).filter_map(Rules::with_size) {
        for window in (0..210).flat_map(|width| (0..65).map(move |height| Size::new(width, height)))
        {
            let Some(layout) = Regions::new(window, rules) else {
                assert!(!Regions::fit(window, rules));
                assert!(window.width < 30 || window.height < u16::from(rules.size()) + 7);
                continue;
            };
            let Regions { title, grid, score, moves, status, input, dialog, footer } = layout;
            let board = Rect::from((grid.origin, grid.size()));
            let parts = [board, title, score, moves, status, input, footer];
            for (index, part) in parts.iter().enumerate() {
                assert!(parts[..index].iter().all(|other| !other.intersects(*part)), "{layout:?}");
            }
            assert!(!dialog.intersects(board), "{layout:?}");
            assert_eq!(
                parts.into_iter().fold(dialog, Rect::union).union(window.into()),
                window.into()
            );
        }
    }
}
