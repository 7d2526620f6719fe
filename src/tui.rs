//! The full screen: one channel of messages, the reducer, and a draw when the state has changed.

mod app;
mod entry;
mod grid;
mod input;
mod layout;
mod look;
#[cfg(unix)]
mod signals;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod worker;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;
use std::{iter, thread};

use anyhow::Context;

pub use look::{Charset, Look};

use crate::game::Game;
use crate::text;
use app::{App, Event, Mode};
use terminal::Screen;
use worker::Worker;

/// How many messages may wait, and how many are taken between two draws.
const QUEUE: usize = 256;

type Sender = mpsc::SyncSender<Message>;

enum Message {
    Event(Event, Instant),
    /// The window has a new size, or its contents cannot be trusted.
    Repaint,
    Exit(Exit),
    Failure(io::Error),
    #[cfg(unix)]
    Suspend(signals::Stop),
}

enum Exit {
    Quit,
    #[cfg(unix)]
    Signal(i32),
}

/// Plays until a player or a signal ends the game. `launch` starts the resume command.
pub fn run(game: Game, launch: &str, look: Look) -> anyhow::Result<()> {
    let (sender, messages) = mpsc::sync_channel(QUEUE);
    #[cfg(unix)]
    signals::watch(&sender).context("cannot watch for signals")?;
    let screen = Screen::enter().context("cannot open the full screen (try --plain)")?;
    let mut app = App::new(game);
    let exit = event_loop(&mut app, screen, look, &sender, &messages);

    // Also after a failure, so that the position is not lost with the screen.
    let (game, farewell) = (&app.game, text::farewell(&app.game, launch));
    let written =
        writeln!(io::stdout(), "{}\n{}\n{farewell}", text::board(game), text::standing(game));
    match exit.context("the full screen failed")? {
        Exit::Quit => Ok(written?),
        #[cfg(unix)]
        Exit::Signal(signal) => Ok(signals::die_of(signal)?),
    }
}

fn event_loop(
    app: &mut App,
    mut screen: Screen,
    look: Look,
    sender: &Sender,
    messages: &Receiver<Message>,
) -> io::Result<Exit> {
    spawn(sender, input::forward)?;
    let (mut drawn, mut worker) = (None, Worker::default());
    loop {
        if drawn.is_none() {
            app.update(Event::Resize(screen.refit()?), Instant::now());
        }
        if drawn.as_ref() != Some(app) {
            screen.draw(|frame| view::draw(app, look, frame))?;
            drawn = Some(app.clone());
        }
        worker.follow(&app.game, sender)?;
        let first = messages.recv().map_err(io::Error::other)?;
        for message in iter::once(first).chain(messages.try_iter()).take(QUEUE) {
            match message {
                Message::Event(event, at) => app.update(event, at),
                Message::Repaint => drawn = None,
                Message::Exit(exit) => return Ok(exit),
                Message::Failure(error) => return Err(error),
                #[cfg(unix)]
                Message::Suspend(stop) => {
                    terminal::while_away(|| signals::stop(stop))?;
                    drawn = None;
                }
            }
            if app.mode == Mode::Quit {
                return Ok(Exit::Quit);
            }
        }
    }
}

/// Runs a source of messages on its own thread. None is ever joined: a read from a terminal that
/// has gone may never return.
fn spawn(sender: &Sender, source: impl FnOnce(Sender) + Send + 'static) -> io::Result<()> {
    let sender = sender.clone();
    thread::Builder::new().spawn(|| source(sender)).map(drop)
}
