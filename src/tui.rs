//! The full screen: one channel of messages, the reducer, and a draw when the state has changed.

mod app;
mod buttons;
mod grid;
mod help;
mod input;
mod input_box;
mod keys;
mod look;
mod regions;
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

use crate::game::{Answer, Game, Question};
use crate::script::{self, DisplayFlags};
use crate::text;
use app::{App, Effect, Event};
use terminal::FullScreen;
use worker::Worker;

/// How many messages may wait, and how many are taken between two draws.
const QUEUE: usize = 256;

type Sender = mpsc::SyncSender<Message>;

enum Message {
    Event(Event, Instant),
    Answer(Box<(Question, Answer)>),
    Resized,
    #[cfg(unix)]
    Exit(Exit),
    Failure(io::Error),
    #[cfg(unix)]
    Suspend,
}

enum Exit {
    Quit,
    #[cfg(unix)]
    Signal(i32),
}

/// Plays until a player or a signal ends the game.
pub fn run(game: Game, display: DisplayFlags, look: Look) -> anyhow::Result<()> {
    let (sender, messages) = mpsc::sync_channel(QUEUE);
    #[cfg(unix)]
    signals::watch(&sender).context("cannot watch for signals")?;
    let screen = FullScreen::enter().context("cannot open the full screen (try --plain)")?;
    let mut app = App::new(game);
    let exit = event_loop(&mut app, screen, look, &sender, &messages);

    // Also after a failure, so that the position is not lost with the screen.
    let (game, farewell) = (&app.game, text::farewell(script::resume_command(&app.game, display)));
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
    mut screen: FullScreen,
    look: Look,
    sender: &Sender,
    messages: &Receiver<Message>,
) -> io::Result<Exit> {
    spawn(sender, input::forward)?;
    let mut worker = Worker::new(sender);
    let mut needs_repaint = true;
    let mut drawn = app.clone();
    loop {
        if needs_repaint {
            app.update(Event::Resize(screen.refit()?), Instant::now());
        }
        if needs_repaint || drawn != *app {
            screen.draw(|frame| view::draw(app, look, frame))?;
            drawn = app.clone();
        }
        needs_repaint = false;
        worker.follow(&app.game)?;
        let first = messages.recv().map_err(io::Error::other)?;
        for message in iter::once(first).chain(messages.try_iter()).take(QUEUE) {
            let effect = match message {
                Message::Event(event, at) => app.update(event, at),
                Message::Answer(answered) => {
                    worker.note_answer_to(&answered.0);
                    app.update(Event::Answer(answered), Instant::now())
                }
                Message::Resized => Some(Effect::Repaint),
                Message::Failure(error) => return Err(error),
                #[cfg(unix)]
                Message::Exit(exit) => return Ok(exit),
                #[cfg(unix)]
                Message::Suspend => {
                    terminal::while_away(|| signals::stop(signals::Stop::Process))?;
                    Some(Effect::Repaint)
                }
            };
            match effect {
                None => {}
                #[cfg(unix)]
                Some(Effect::Interrupt) => return Ok(Exit::Signal(signal_hook::consts::SIGINT)),
                #[cfg(unix)]
                Some(Effect::Suspend) => {
                    terminal::while_away(|| signals::stop(signals::Stop::Job))?;
                    needs_repaint = true;
                }
                #[cfg(not(unix))]
                Some(Effect::Interrupt) => return Ok(Exit::Quit),
                #[cfg(not(unix))]
                Some(Effect::Suspend) => {}
                Some(Effect::Repaint) => needs_repaint = true,
                Some(Effect::Quit) => return Ok(Exit::Quit),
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
