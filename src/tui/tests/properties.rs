//! What holds after any events, in any window.

use std::num::NonZero;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Position, Rect, Size};

use super::{Driver, Event, Look, Setup, between, network};
use crate::command::{Command, Order};
use crate::engine::Level;
use crate::game::{Answer, Controller, Question, Seed};
use crate::rules::{self, Mark, Outcome, Rules};
use crate::script::PHRASES;
use crate::session::{Phase, Presence};
use crate::text::{self, Wording};
use crate::tui::app::{Console, Panel, Screen};
use crate::tui::layout::Regions;
use crate::tui::look::Charset;

#[derive(Clone, Debug)]
pub enum Step {
    Keys(String),
    Event(Event),
    /// Plays one of the legal moves, so that rounds reach their ends.
    Play(prop::sample::Index),
    /// Starts a search, and delivers the answer to the one before, which may be stale.
    Think,
    /// Plays on at random until the round is over, or nobody can win it.
    Hurry(u64),
    /// Goes to see why by its button, and clicks the better cell.
    TakeTheAdvice,
    /// What the other machine does, if there is one.
    Again,
    Break,
}

pub fn setup() -> impl Strategy<Value = Setup> {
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

pub fn step() -> impl Strategy<Value = Step> {
    let window = prop_oneof![(0..50u16, 0..18u16), (28..130u16, 6..45u16)];
    prop_oneof![
        6 => any::<prop::sample::Index>().prop_map(Step::Play),
        5 => Just(Step::Think),
        1 => any::<u64>().prop_map(Step::Hurry),
        2 => Just(Step::TakeTheAdvice),
        1 => select(&[Step::Again, Step::Break]),
        1 => Just(Step::Keys("\x15!".into())),
        6 => "[0-9,<>?!=y↑↓←→\t\r\n\x1b\x7f]{1,4}|[0-9][, ][0-9]\r".prop_map(Step::Keys),
        1 => "\\PC{1,70}".prop_map(Step::Keys),
        1 => "(?s).{0,90}".prop_map(|text| Step::Event(Event::Paste(text))),
        1 => any::<i16>().prop_map(|lines| Step::Event(Event::Wheel(lines))),
        2 => (0..90u16, 0..30u16).prop_map(|at| Step::Event(Event::Click(Position::from(at)))),
        3 => window.prop_map(|size| Step::Event(Event::Resize(Size::from(size)))),
    ]
}

/// Has whoever is to move play the legal move that `choose` picks of so many.
fn play(driver: Driver, choose: impl FnOnce(usize) -> usize) -> Driver {
    let moves: Vec<_> = driver.app.game().position().legal_moves().collect();
    let cell = moves[choose(moves.len())];
    let name = driver.app.game().setup().order.name(cell);
    match driver.app.question() {
        Some(question @ Question::Move { .. }) => {
            driver.event(Event::Answer(Box::new((question, Answer::Move(cell)))))
        }
        _ if driver.app.session.phase() == Phase::TheirMove => driver.gets(&format!("move {name}")),
        _ => driver.keys(&format!("\x15{name}\r")),
    }
}

fn take_the_advice(driver: Driver) -> Driver {
    let driver = driver.think().wait(900).keys("→→→\r");
    match (driver.app.screen(), driver.app.game().mistake()) {
        (Screen::Game(Console::Story(..), Some(regions)), Some(mistake)) => {
            driver.event(Event::Click(regions.grid.cell_area(mistake.better).as_position()))
        }
        _ => driver,
    }
}

pub fn take(mut driver: Driver, step: Step, on_its_way: &mut Option<Event>) -> Driver {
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
        Step::Play(index) => play(driver, |count| index.index(count)),
        Step::Hurry(seed) => {
            let mut rng = fastrand::Rng::with_seed(seed);
            for _ in 0..driver.app.game().position().legal_moves().len() {
                if !driver.app.game().is_over() && !driver.app.game().allows(Command::PlayOut) {
                    driver = play(driver, |count| rng.usize(..count));
                }
            }
            driver
        }
        Step::TakeTheAdvice if !driver.app.game().is_over() => driver,
        Step::TakeTheAdvice => take_the_advice(driver),
        Step::Again | Step::Break if !driver.app.game().is_networked() => driver,
        Step::Again => driver.gets("again"),
        Step::Break if driver.app.session.presence() == Presence::Here => driver.loses(),
        Step::Break => driver.meets_a_guest(""),
    };
    if driver.has_quit { Driver { app: before, has_quit: false, ..driver } } else { driver }
}

/// Checks that one form of `wording` stands whole within `area`, with each quoted phrase on a row.
#[track_caller]
fn assert_shown(wording: Wording, area: Rect, screen: &Buffer) {
    let row = |row: Rect| row.positions().map(|at| screen[at].symbol()).collect::<String>();
    let rows = area.rows().map(row).collect::<Vec<_>>().join("\n");
    // A wide character has a blank cell behind it.
    let letters = |text: &str| text.replace([' ', '\n', '│'], "");
    let mut forms = [&wording.full].into_iter().chain(&wording.short);
    let shown = forms.find(|form| letters(&rows).contains(&letters(form)));
    let Some(shown) = shown else { panic!("no {:?} in\n{rows}", wording.full) };
    assert!(PHRASES.iter().all(|it| !shown.contains(it) || rows.contains(it)), "{rows}");
}

fn assert_the_player_is_answered(driver: &Driver) {
    let (app, words, backend) = (&driver.app, driver.app.words(), driver.render());
    let (screen, window) = (backend.buffer(), Rect::from(driver.window));
    assert!(screen.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
    match app.screen() {
        Screen::Game(Console::Round, Some(regions)) => {
            let area = regions.largest_status();
            assert_shown(words.notice(app.status.headline()), area, screen);
        }
        Screen::Game(Console::Dialog(outcome), Some(regions)) => {
            let area = regions.largest_card();
            let result = if outcome == Outcome::Draw { "Draw match" } else { "has won the game" };
            assert_shown(result.into(), area, screen);
            let has_agreed = app.game().is_networked() && app.game().has_agreed(Controller::Remote);
            if let Some(news) = app.status.for_the_dialog() {
                assert_shown(words.notice(news), area, screen);
            } else if has_agreed && app.session.phase() == Phase::Offer {
                assert_shown("wants another round".into(), area, screen);
            } else if let Some(congratulations) = words.congratulations() {
                assert_shown(congratulations.into(), area, screen);
            } else if let Some(review) = words.review().into_iter().next() {
                assert_shown(review, area, screen);
            }
            if app.session.phase() == Phase::Offer {
                assert_shown("play again".into(), area, screen);
                if let Some(chosen) = app.dialog.chosen {
                    assert_shown(format!("▸ {} ◂", chosen.key_and_label().1).into(), area, screen);
                }
            }
        }
        Screen::Game(Console::Story(_, Some(step)), Some(regions)) => {
            let parts = [words.step(step), words.progress(step).into()];
            for part in parts.into_iter().chain(words.after_the_step(step)) {
                assert_shown(part, regions.largest_card(), screen);
            }
        }
        Screen::Panel(&Panel { fault: Some(fault), .. }, Some(_)) => {
            return assert_shown(text::name_fault(fault), window, screen);
        }
        _ => return,
    }
    if app.session.presence() == Presence::Lost {
        assert_shown("connection lost".into(), window, screen);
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
        setup in prop::option::weighted(0.85, setup()),
        steps in prop::collection::vec(step(), 0..60),
    ) {
        let (mut driver, mut on_its_way) = (setup.map_or_else(network::host, Driver::with), None);
        for step in steps {
            driver = take(driver, step, &mut on_its_way);
            let mut cells = driver.app.game().moves().iter().map(|played| played.cell);
            let replayed = cells.try_fold(rules::Position::new(driver.app.game().setup().rules), rules::Position::play);
            prop_assert_eq!(replayed, Ok(driver.app.game().position()));
            assert_the_player_is_answered(&driver);
            // Every window has at least the room that the least has, as the next test shows.
            let (window, least) = (driver.window, Regions::least_window(driver.app.game().setup().rules));
            driver = driver.resize(least.width, least.height);
            assert_the_player_is_answered(&driver);
            driver = driver.resize(window.width, window.height);
        }
        let driver = driver.looking(Look { charset: Charset::Ascii, ..Look::default() });
        let names = match driver.app.screen() {
            Screen::Panel(panel, _) => panel.names.one.clone() + &panel.names.two,
            _ => [Mark::X, Mark::O].map(|mark| driver.app.words().player(mark)).concat(),
        };
        let screen = driver.screen();
        prop_assert!(screen.chars().all(|c| c.is_ascii() || names.contains(c)), "{screen}");
    }
}

/// Every window up to 90×30, where room is short, and a lattice of the larger ones.
fn windows() -> impl Iterator<Item = Size> {
    let all = (0..210).flat_map(|width| (0..65).map(move |height| Size::new(width, height)));
    all.filter(|it| (it.width <= 90 && it.height <= 30) || (it.width + 3 * it.height) % 11 == 0)
}

#[test]
fn parts_stay_in_the_window_and_off_the_board_at_every_size() {
    // Windows that are nearly alike share most of their splits.
    Layout::init_cache(NonZero::new(1 << 16).unwrap());
    for rules in (3..=9).filter_map(Rules::with_size) {
        for window in windows() {
            let Some(layout) = Regions::new(window, rules) else {
                assert!(window.width < 30 || window.height < u16::from(rules.size()) + 7);
                continue;
            };
            let Regions { title, grid, score, moves, status, input, footer } = layout;
            let dialog = layout.least_card();
            let board = grid.area_with_labels();
            let parts = [board, title, score, moves, status, input, footer];
            for (index, part) in parts.iter().enumerate() {
                assert!(parts[..index].iter().all(|other| !other.intersects(*part)), "{layout:?}");
            }
            assert!(!dialog.intersects(board), "{layout:?}");
            assert!(status.width >= 30 && status.height >= 2, "{layout:?}");
            assert!(status.x - input.x == input.right() - status.right(), "{layout:?}");
            assert_eq!(
                parts.into_iter().fold(dialog, Rect::union).union(window.into()),
                window.into()
            );
        }
    }
}
