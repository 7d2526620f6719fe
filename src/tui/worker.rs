//! The one thread that answers the game's questions, so that the screen never waits for a search.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::event::{Event, Sender};
use crate::engine::Cancel;
use crate::game::{Answer, Question};

type Search = fn(&Question, &Cancel) -> Option<Answer>;

#[derive(Clone)]
struct Job {
    question: Question,
    pause: Duration,
    cancel: Cancel,
}

pub struct Worker {
    search: Search,
    answers: Sender,
    /// The thread starts with the first job, so a game that asks nothing pays nothing.
    jobs: Option<mpsc::Sender<Job>>,
    latest: Option<Job>,
}

impl Worker {
    pub fn new(search: Search, answers: &Sender) -> Self {
        Self { search, answers: answers.clone(), jobs: None, latest: None }
    }

    /// Starts a search after `pause`, or cancels one, to match the question that is asked now. It
    /// must see every change: after an undo, the same question needs another answer.
    pub fn follow(&mut self, question: Option<Question>, pause: Duration) -> io::Result<()> {
        if question.as_ref() == self.latest.as_ref().map(|job| &job.question) {
            return Ok(());
        }
        if let Some(job) = self.latest.take() {
            job.cancel.set();
        }
        let Some(question) = question else { return Ok(()) };
        let job = Job { question, pause, cancel: Cancel::default() };
        self.latest = Some(job.clone());
        let jobs = match &self.jobs {
            Some(jobs) => jobs,
            None => self.jobs.insert(start_thread(self.search, &self.answers)?),
        };
        jobs.send(job).map_err(|gone| io::Error::other(gone.to_string()))
    }
}

fn start_thread(search: Search, answers: &Sender) -> io::Result<mpsc::Sender<Job>> {
    let (jobs, queue) = mpsc::channel();
    answers.spawn(move |answers| work(search, &queue, &answers))?;
    Ok(jobs)
}

fn work(search: Search, queue: &Receiver<Job>, answers: &Sender) {
    while let Ok(mut job) = queue.recv() {
        // The pause is spent listening for a job that replaces this one.
        while let Ok(newer) = queue.recv_timeout(job.pause) {
            job = newer;
        }
        if let Some(answer) = search(&job.question, &job.cancel) {
            answers.send(Event::Answer(Box::new((job.question, answer))));
        }
    }
}
