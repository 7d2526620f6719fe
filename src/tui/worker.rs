//! The one thread that answers the game's questions, so that the screen never waits for a search.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::app::App;
use super::{Message, Sender, spawn};
use crate::engine::Cancel;
use crate::game::Question;

/// The pause before each move when two computers play, so that they can be watched.
const PACE: Duration = Duration::from_millis(600);

#[derive(Clone)]
struct Job {
    question: Question,
    pause: Duration,
    cancel: Cancel,
}

pub struct Worker {
    answers: Sender,
    /// The thread starts with the first job, so a game that asks nothing pays nothing.
    jobs: Option<mpsc::Sender<Job>>,
    unanswered: Option<Job>,
}

impl Worker {
    pub fn new(answers: &Sender) -> Self {
        Self { answers: answers.clone(), jobs: None, unanswered: None }
    }

    /// Starts or cancels a search to match what `app` asks now.
    pub fn follow(&mut self, app: &App) -> io::Result<()> {
        let question = app.question();
        if question.as_ref() == self.unanswered.as_ref().map(|job| &job.question) {
            return Ok(());
        }
        self.drop_job();
        let Some(question) = question else { return Ok(()) };
        let is_watched = !app.game().setup().has_people() && !app.game().is_over();
        let pause = if is_watched { PACE } else { Duration::ZERO };
        let job = Job { question, pause, cancel: Cancel::default() };
        self.unanswered = Some(job.clone());
        let jobs = match &self.jobs {
            Some(jobs) => jobs,
            None => self.jobs.insert(start_thread(&self.answers)?),
        };
        jobs.send(job).map_err(|_| io::Error::other("the engine has stopped"))
    }

    /// Notes that an answer has arrived. After an undo, the same question needs another.
    pub fn note_answer_to(&mut self, question: &Question) {
        if self.unanswered.as_ref().is_some_and(|job| job.question == *question) {
            self.drop_job();
        }
    }

    fn drop_job(&mut self) {
        if let Some(job) = self.unanswered.take() {
            job.cancel.set();
        }
    }
}

fn start_thread(answers: &Sender) -> io::Result<mpsc::Sender<Job>> {
    let (jobs, queue) = mpsc::channel();
    spawn(answers, move |answers| work(&queue, &answers))?;
    Ok(jobs)
}

fn work(queue: &Receiver<Job>, answers: &Sender) {
    while let Ok(mut job) = queue.recv() {
        // The pause is spent listening for a job that replaces this one.
        while let Ok(newer) = queue.recv_timeout(job.pause) {
            job = newer;
        }
        if let Some(answer) = job.question.answer(&job.cancel) {
            let _ = answers.send(Message::Answer(Box::new((job.question, answer))));
        }
    }
}
