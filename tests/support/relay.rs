//! Someone on the way, on loopback: a tunnel that can record, stall, cut and change its lines.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::{mem, thread};

use super::patience::PATIENCE;

const MOST_CONNECTIONS: usize = 100;

pub struct Relay {
    pub address: SocketAddr,
    shared: Arc<(Mutex<State>, Condvar)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Towards {
    Host,
    Guest,
}

#[derive(Clone, Debug)]
pub enum Tampering {
    /// Alters the character at this place, counted round the line.
    Change(usize),
    Repeat,
    Drop,
    /// Sends it after the next.
    Delay,
    /// Puts this line before it.
    SlipIn(String),
}

/// What is to be done to one line. It lets `spare` lines pass first, in the same direction.
#[derive(Clone, Debug)]
pub struct Plot {
    pub towards: Towards,
    pub spare: usize,
    pub tampering: Tampering,
}

#[derive(Default)]
struct State {
    is_stalled: bool,
    streams: Vec<TcpStream>,
    record: Vec<String>,
    plots: VecDeque<Plot>,
}

impl Relay {
    pub fn to(target: SocketAddr) -> Self {
        assert!(target.ip().is_loopback());
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self { address: listener.local_addr().unwrap(), shared: Arc::default() };
        let shared = Arc::clone(&relay.shared);
        thread::spawn(move || {
            for near in listener.incoming().take(MOST_CONNECTIONS).flatten() {
                let Ok(far) = TcpStream::connect(target) else { continue };
                shared.0.lock().unwrap().streams.push(near.try_clone().unwrap());
                for (from, to, towards) in
                    [(&near, &far, Towards::Host), (&far, &near, Towards::Guest)]
                {
                    let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    let shared = Arc::clone(&shared);
                    thread::spawn(move || forward(from, to, towards, &shared));
                }
            }
        });
        relay
    }

    /// Closes the connections that have been made to it so far.
    pub fn cut(&self) {
        for stream in self.state().streams.drain(..) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    /// While it is stalled it holds all that it gets, and resets nothing.
    pub fn set_stalled(&self, is_stalled: bool) {
        self.state().is_stalled = is_stalled;
        self.shared.1.notify_all();
    }

    /// Plots are carried out one after another.
    pub fn plot(&self, plot: Plot) {
        self.state().plots.push_back(plot);
    }

    pub fn has_plots_left(&self) -> bool {
        !self.state().plots.is_empty()
    }

    /// Every line that has come, in either direction.
    pub fn record(&self) -> Vec<String> {
        self.state().record.clone()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.shared.0.lock().unwrap()
    }
}

impl State {
    fn tampering_for(&mut self, towards: Towards) -> Option<Tampering> {
        let plot = self.plots.front_mut().filter(|plot| plot.towards == towards)?;
        if plot.spare > 0 {
            plot.spare -= 1;
            return None;
        }
        Some(self.plots.pop_front()?.tampering)
    }
}

fn forward(from: TcpStream, mut to: TcpStream, towards: Towards, shared: &(Mutex<State>, Condvar)) {
    let unstalled = || {
        let state = shared.0.lock().unwrap();
        shared.1.wait_timeout_while(state, PATIENCE, |state| state.is_stalled).unwrap().0
    };
    to.set_nodelay(true).unwrap();
    let mut delayed = Vec::new();
    for mut line in BufReader::new(from).lines().map_while(Result::ok) {
        let mut state = unstalled();
        state.record.push(line.clone());
        let late = mem::take(&mut delayed);
        let lines = match state.tampering_for(towards) {
            None => vec![line],
            Some(Tampering::Change(place)) => {
                let at = place % line.len();
                line.replace_range(at..=at, if line[at..].starts_with('0') { "1" } else { "0" });
                vec![line]
            }
            Some(Tampering::Repeat) => vec![line.clone(), line],
            Some(Tampering::Drop) => Vec::new(),
            Some(Tampering::Delay) => {
                delayed.push(line);
                Vec::new()
            }
            Some(Tampering::SlipIn(forged)) => vec![forged, line],
        };
        drop(state);
        if lines
            .iter()
            .chain(&late)
            .any(|line| to.write_all(format!("{line}\n").as_bytes()).is_err())
        {
            break;
        }
    }
    drop(unstalled());
    let _ = to.shutdown(Shutdown::Write);
}
