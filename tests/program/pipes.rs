//! A program on pipes, whose time and output are bounded.

use std::io::{Read, Take};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};

use crate::patience::{PATIENCE, Watchdog, poll};

/// Only a game that never ends prints more.
const MOST_OUTPUT: u64 = 1 << 20;

pub struct Piped {
    pub stdin: Option<ChildStdin>,
    pub stdout: Option<Take<ChildStdout>>,
    stderr: Option<ChildStderr>,
    #[cfg_attr(not(unix), allow(dead_code, reason = "it is for signals and /proc"))]
    pub id: u32,
    child: Arc<Mutex<Child>>,
    /// It kills a program that hangs, which ends any wait for it.
    _watchdog: Watchdog,
}

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Piped {
    pub fn spawn(command: &mut Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (stdin, stderr, id) = (child.stdin.take(), child.stderr.take(), child.id());
        let stdout = child.stdout.take().map(|stdout| stdout.take(MOST_OUTPUT));
        let child = Arc::new(Mutex::new(child));
        let watched = Arc::clone(&child);
        let _watchdog = Watchdog::new(PATIENCE, move || _ = watched.lock().unwrap().kill());
        Self { stdin, stdout, stderr, id, child, _watchdog }
    }
}

impl Drop for Piped {
    fn drop(&mut self) {
        let mut child = self.child.lock().unwrap();
        let _ = child.kill().and_then(|()| child.wait());
    }
}

pub fn piped(args: &[&str]) -> Piped {
    Piped::spawn(Command::new(env!("CARGO_BIN_EXE_tictactoe")).args(args))
}

/// Ends its input, and takes what is left of its output.
pub fn finish(mut program: Piped) -> Run {
    program.stdin = None;
    let (out, err) = (rest_of(program.stdout.take()), rest_of(program.stderr.take()));
    assert!((out.len() as u64) < MOST_OUTPUT, "the program never stops printing");
    let status = poll(|| program.child.lock().unwrap().try_wait().unwrap()).code();
    Run { status, out, err }
}

fn rest_of(pipe: Option<impl Read>) -> String {
    pipe.map_or(String::new(), |pipe| std::io::read_to_string(pipe).unwrap())
}
