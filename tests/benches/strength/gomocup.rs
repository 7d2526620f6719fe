//! Another engine, spoken to in the Gomocup protocol.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tictactoe::rules::Cell;

const NODES: u32 = 100_000;
/// Rapfi drops a command that comes too soon after its move.
const REST: Duration = Duration::from_millis(30);

pub struct Engine {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

pub struct Reply {
    pub cell: Cell,
    pub time: Duration,
    /// The length of the win that its last message claimed, as `Eval +M17`.
    pub claim: Option<u32>,
}

impl Engine {
    /// Starts a game of five or more in a row. It runs in its own folder, for its configuration.
    pub fn start(path: &Path, size: u8) -> Self {
        let mut command = Command::new(path);
        command.current_dir(path.parent().unwrap()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().expect("cannot start the engine");
        let mut input = child.stdin.take().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        writeln!(input, "START {size}").unwrap();
        assert!(output.any(|line| line.unwrap().trim() == "OK"), "the engine refused the board");
        writeln!(input, "INFO rule 0\nINFO max_node {NODES}\nINFO timeout_turn 60000").unwrap();
        Self { child, input, output }
    }

    pub fn reply(&mut self, moves: &[Cell]) -> Reply {
        let mut board = String::from("BOARD\n");
        for (index, cell) in moves.iter().enumerate() {
            let is_its_own = (moves.len() - index).is_multiple_of(2);
            board +=
                &format!("{},{},{}\n", cell.column(), cell.row(), if is_its_own { 1 } else { 2 });
        }
        thread::sleep(REST);
        let start = Instant::now();
        self.input.write_all((board + "DONE\n").as_bytes()).unwrap();
        let mut claim = None;
        loop {
            let line = self.output.next().expect("the engine has gone").unwrap();
            if let Some((_, rest)) = line.split_once("Eval ") {
                let value = rest.split(' ').next().unwrap();
                claim = value.strip_prefix("+M").and_then(|marks| marks.parse().ok());
            } else if let Some(cell) = parse_move(&line) {
                return Reply { cell, time: start.elapsed(), claim };
            }
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn parse_move(line: &str) -> Option<Cell> {
    let (column, row) = line.trim().split_once(',')?;
    Cell::new(row.parse().ok()?, column.parse().ok()?)
}
