//! What line mode waits for: lines, the other machine and signals, all on one channel.

use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::time::Instant;
use std::{io, process, thread};

use super::keyboard::Keyboard;
use super::reader::{LineReader, Received};
use super::signals::on_signal;
use crate::engine::Cancel;
use crate::exit::{Exit, LAST_WORDS};
use crate::net::{Heard, Link, Route, Timing};

/// How many arrivals may wait before the other side is made to.
const QUEUE: usize = 64;

/// When a line is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// So a piped script is not used up ahead of its turns.
    OnRequest,
    /// So nothing that a person types while waiting is kept for a later prompt.
    AsTyped,
}

pub enum Arrival {
    Line(Received, Instant),
    /// The end of input, or a signal.
    End,
    Heard(Heard),
}

pub struct Input {
    sender: SyncSender<io::Result<Arrival>>,
    arrivals: Receiver<io::Result<Arrival>>,
    requests: Sender<()>,
    is_reading: bool,
}

impl Input {
    pub fn start(reading: Reading) -> io::Result<Self> {
        let (sender, arrivals) = mpsc::sync_channel(QUEUE);
        let (requests, requested) = mpsc::channel();
        let typed = sender.clone();
        thread::Builder::new().spawn(move || {
            let mut lines = LineReader::new(Keyboard);
            while reading == Reading::AsTyped || requested.recv().is_ok() {
                let arrival = match lines.read() {
                    Ok(Some(line)) => Ok(Arrival::Line(line, Instant::now())),
                    Ok(None) => Ok(Arrival::End),
                    Err(error) => Err(error),
                };
                let is_last = !matches!(arrival, Ok(Arrival::Line(..)));
                if typed.send(arrival).is_err() || is_last {
                    break;
                }
            }
        })?;
        Ok(Self { sender, arrivals, requests, is_reading: false })
    }

    /// From now on, what the other machine says arrives too.
    pub fn open(&self, route: Route, link: &Link) -> io::Result<()> {
        let sender = self.sender.clone();
        route.open(link, Timing::USUAL, move |heard| _ = sender.send(Ok(Arrival::Heard(heard))))
    }

    /// From now on a signal sets `interrupted` and ends the wait, so that the game has the last
    /// word. The signal itself comes on the channel that is returned.
    pub fn catch_signals(&self, interrupted: Cancel) -> io::Result<Receiver<Exit>> {
        let sender = self.sender.clone();
        let (caught, signals) = mpsc::channel();
        on_signal(move |signal| {
            let _ = caught.send(signal);
            interrupted.set();
            // If the queue is full, nobody is waiting on it.
            let _ = sender.try_send(Ok(Arrival::End));
            thread::sleep(LAST_WORDS);
            process::exit(signal.carry_out().into());
        })?;
        Ok(signals)
    }

    /// Has the next line read, unless that is under way.
    pub fn request_line(&mut self) {
        if !self.is_reading {
            self.is_reading = self.requests.send(()).is_ok();
        }
    }

    pub fn wait(&mut self) -> io::Result<Arrival> {
        let arrival = self.arrivals.recv().map_err(io::Error::other)??;
        if let Arrival::Line(..) = arrival {
            self.is_reading = false;
        }
        Ok(arrival)
    }
}
