//! The full screen: one channel of messages, the reducer, and a draw when the state has changed.

mod app;
mod buttons;
mod clicks;
mod dialog;
mod grid;
mod help;
mod input;
mod input_box;
mod keys;
mod look;
#[cfg_attr(unix, path = "tui/unix.rs")]
#[cfg_attr(not(unix), path = "tui/windows.rs")]
mod os;
mod panel;
mod panel_regions;
mod regions;
mod sequence;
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

pub use terminal::is_available;

use crate::exit::Exit;
use crate::game::{Answer, Game, Question};
use crate::output;
use crate::script::{self, DisplayFlags};
use crate::text::{Voice, Words};
use app::{App, Event};
use look::{Charset, Look};
use terminal::FullScreen;
use worker::Worker;

/// How many messages may wait, and how many are taken between two draws.
const QUEUE: usize = 256;

type Sender = mpsc::SyncSender<Message>;

enum Message {
    Event(Event, Instant),
    Answer(Box<(Question, Answer)>),
    Effect(Effect),
    Failure(io::Error),
}

/// What an event or a signal asks of the loop, beyond a new state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only signals bring some of these"))]
enum Effect {
    Exit(Exit),
    Suspend(Stop),
    /// The terminal's modes cannot be trusted.
    Retake,
    /// The window has a new size, or its contents cannot be trusted.
    Repaint,
}

/// Who stops on a suspend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only signals bring some of these"))]
enum Stop {
    Process,
    /// What Ctrl-Z stops: a script that launched the game must stop too, or the shell waits on.
    Job,
}

/// Plays until a player or a signal ends the game.
pub fn run(game: Game, display: DisplayFlags) -> anyhow::Result<Exit> {
    let mut look = Look::from_env();
    if display.ascii {
        look.charset = Charset::Ascii;
    }
    let (sender, messages) = mpsc::sync_channel(QUEUE);
    os::watch(&sender).context("cannot watch for signals")?;
    let screen = FullScreen::enter().context("cannot open the full screen (try --plain)")?;
    let mut app = App::new(game, look);
    let exit = event_loop(&mut app, screen, &sender, &messages);

    // Also after a failure, so that the position is not lost with the screen.
    let words = Words::new(&app.game, Voice::Lines);
    let farewell = words.farewell(script::resume_command(&app.game, display));
    let written = writeln!(output::stdout(), "{}\n{}\n{farewell}", words.board(), words.standing());
    let exit = exit.context("the full screen failed")?;
    if exit == Exit::Quit {
        written?;
    }
    Ok(exit)
}

fn event_loop(
    app: &mut App,
    mut screen: FullScreen,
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
            screen.draw(|frame| view::draw(app, frame))?;
            drawn = app.clone();
        }
        needs_repaint = false;
        worker.follow(app)?;

        let first = messages.recv().map_err(io::Error::other)?;
        for message in iter::once(first).chain(messages.try_iter()).take(QUEUE) {
            let effect = match message {
                Message::Event(event, at) => app.update(event, at),
                Message::Answer(answered) => {
                    worker.note_answer_to(&answered.0);
                    app.update(Event::Answer(answered), Instant::now())
                }
                Message::Effect(effect) => Some(effect),
                Message::Failure(error) => return Err(error),
            };
            match effect {
                None => continue,
                Some(Effect::Exit(exit)) => return Ok(exit),
                Some(Effect::Suspend(stop)) => screen.suspend(stop)?,
                Some(Effect::Retake) => screen.take()?,
                Some(Effect::Repaint) => {}
            }
            needs_repaint = true;
        }
    }
}

/// Runs a source of messages on its own thread. None is ever joined: a read from a terminal that
/// has gone may never return.
fn spawn(sender: &Sender, source: impl FnOnce(Sender) + Send + 'static) -> io::Result<()> {
    let sender = sender.clone();
    thread::Builder::new().spawn(|| source(sender))?;
    Ok(())
}
