//! The full screen without a terminal: crossterm's events in, ratatui's buffer out.

mod computer;
mod dialog;
mod keys;
mod link;
mod mouse;
mod names;
mod network;
mod panel;
mod properties;
mod screens;
mod slips;
mod steps;
mod tags;
mod too_small;

use std::time::{Duration, Instant};

use crossterm::event::{Event as Raw, KeyCode, KeyEvent, KeyModifiers};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::{Position, Size};
use ratatui::style::Modifier;

use super::app::{App, Screen};
use super::event::{Effect, Event};
use super::layout::Grid;
use super::terminal::decoder::Decoder;
use super::{Look, view};
use crate::engine::{Cancel, Level, Limits};
use crate::exit::Exit;
use crate::game::{Controller, Game, PerSeat, Round, Score, Setup};
use crate::net::Outgoing;
use crate::rules::{Cell, Rules};
use crate::session::Session;
use crate::tests::patience::watch_this_test;
use crate::tests::round;

/// The reference round, up to X's winning move.
const OPENING: &str = "1,3\r1,1\r2,2\r2,3\r";
const DRAW: &str = "1,1\r2,2\r1,2\r1,3\r3,1\r2,1\r2,3\r3,2\r3,3\r";

struct Driver {
    app: App,
    window: Size,
    now: Instant,
    decoder: Decoder,
    has_quit: bool,
    /// What is still to be sent.
    outgoing: Vec<Outgoing>,
}

fn against(level: Level) -> Setup {
    between(Controller::Keyboard, Controller::Computer(level))
}

fn between(one: Controller, two: Controller) -> Setup {
    Setup { players: PerSeat { one: one.into(), two: two.into() }, ..Setup::default() }
}

fn game(setup: Setup) -> Game {
    let round = Round::new(setup.rules);
    Game::new(setup, Score::default(), round)
}

impl Driver {
    fn new() -> Self {
        Self::with(Setup::default())
    }

    fn with(setup: Setup) -> Self {
        Self::of(Session::local(game(setup)))
    }

    fn after(rules: Rules, cells: &[Cell]) -> Self {
        let setup = Setup { rules, ..Setup::default() };
        Self::of(Session::local(Game::new(setup, Score::default(), round(rules, cells))))
    }

    fn of(session: Session) -> Self {
        watch_this_test();
        let (app, now) = (App::new(session, Look::default()), Instant::now());
        let (window, decoder) = Default::default();
        Self { app, window, now, decoder, has_quit: false, outgoing: Vec::new() }.resize(80, 24)
    }

    fn looking(mut self, look: Look) -> Self {
        self.app.look = look;
        self
    }

    fn event(mut self, event: Event) -> Self {
        if let Event::Resize(window) = event {
            self.window = window;
        }
        if !self.has_quit {
            let response = self.app.update(event, self.now);
            self.has_quit = response.effect == Some(Effect::Exit(Exit::Quit));
            self.outgoing.extend(response.outgoing);
        }
        self
    }

    fn resize(self, width: u16, height: u16) -> Self {
        self.event(Event::Resize(Size::new(width, height)))
    }

    fn wait(mut self, milliseconds: u64) -> Self {
        self.now += Duration::from_millis(milliseconds);
        self
    }

    fn key(mut self, key: KeyEvent) -> Self {
        self.decoder.decode(Raw::Key(key)).into_iter().fold(self, Self::event)
    }

    /// Types `keys` and then pauses. Control codes and arrows stand for their keys.
    fn keys(self, keys: &str) -> Self {
        let mut driver = self.keys_without_pause(keys);
        driver.decoder.after_silence().into_iter().fold(driver, Self::event)
    }

    fn keys_without_pause(self, keys: &str) -> Self {
        keys.chars().fold(self, |driver, key| {
            driver.key(match key {
                '\r' => KeyCode::Enter.into(),
                '\t' => KeyCode::Tab.into(),
                '\x1b' => KeyCode::Esc.into(),
                '\x7f' => KeyCode::Backspace.into(),
                '↑' => KeyCode::Up.into(),
                '↓' => KeyCode::Down.into(),
                '←' => KeyCode::Left.into(),
                '→' => KeyCode::Right.into(),
                '\x01'..='\x1a' => KeyEvent::new(
                    KeyCode::Char(char::from(key as u8 + 0x60)),
                    KeyModifiers::CONTROL,
                ),
                _ => KeyCode::Char(key).into(),
            })
        })
    }

    /// What the worker would send for the question that is asked now.
    fn answer(&self) -> Option<Event> {
        let question = self.app.question()?;
        let answer = question.answer_within(Limits::SMALL, &Cancel::default())?;
        Some(Event::Answer(Box::new((question, answer))))
    }

    fn think(self) -> Self {
        self.answer().into_iter().fold(self, Self::event)
    }

    /// Where the screen first shows `text`.
    #[track_caller]
    fn place_of(&self, text: &str) -> Position {
        let screen = self.screen();
        let found = screen.lines().enumerate().find_map(|(y, line)| {
            Some(Position::new(line[..line.find(text)?].chars().count() as u16, y as u16))
        });
        found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    fn click(self, text: &str) -> Self {
        let place = self.place_of(text);
        self.event(Event::Click(place))
    }

    fn grid(&self) -> Grid {
        let Screen::Game(_, Some(regions)) = self.app.screen() else { panic!("{}", self.screen()) };
        regions.grid
    }

    fn render(&self) -> TestBackend {
        let backend = TestBackend::new(self.window.width, self.window.height);
        let mut terminal = Terminal::new(backend).unwrap();
        terminal.draw(|frame| view::draw(&self.app, frame)).unwrap();
        terminal.backend().clone()
    }

    fn screen(&self) -> String {
        let backend = self.render();
        let rows = backend.buffer().content.chunks(self.window.width.max(1).into());
        let text =
            |row: &[ratatui::buffer::Cell]| row.iter().map(|c| c.symbol()).collect::<String>();
        rows.map(|row| text(row).trim_end().to_owned() + "\n").collect()
    }

    #[track_caller]
    fn shows(self, text: &str) -> Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn lacks(self, text: &str) -> Self {
        assert!(!self.screen().contains(text), "{text:?} is in\n{}", self.screen());
        self
    }

    /// Whether the footer's `entry` has its key in bold.
    #[track_caller]
    fn has_bold(&self, entry: &str) -> bool {
        self.render().buffer()[self.place_of(entry)].modifier.contains(Modifier::BOLD)
    }

    #[track_caller]
    fn offers(self, entry: &str) -> Self {
        assert!(self.has_bold(entry), "{entry:?} is idle in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn idles(self, entry: &str) -> Self {
        assert!(!self.has_bold(entry), "{entry:?} is on offer in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn holds(self, text: &str) -> Self {
        assert_eq!(self.app.input.text(), text);
        self
    }

    /// Checks the round's moves, row first.
    #[track_caller]
    fn played(self, moves: &str) -> Self {
        let cells = self.app.game().moves().iter().map(|played| played.cell);
        let names: Vec<_> = cells.map(|c| format!("{},{}", c.row() + 1, c.column() + 1)).collect();
        assert_eq!(names.join(" "), moves);
        self
    }

    fn has_quit(&self) -> bool {
        self.has_quit
    }
}
