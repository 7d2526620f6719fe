//! Line mode: one line in for each prompt, plain ASCII out.

use std::io::{self, BufRead, Read, Write};

use crate::command::{self, Refusal, Reply};
use crate::game::{Game, Notice, Response};
use crate::text;

const LINE_LIMIT: usize = 4096;
const HELP_WIDTH: usize = 78;

/// Plays until a player leaves or the input ends. `launch` starts the resume command.
pub fn run(
    mut game: Game,
    launch: &str,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let setup = game.setup();
    tell(&game, Notice::Welcome, &mut output)?;
    loop {
        writeln!(output, "{}", text::prompt(&game))?;
        output.flush()?;
        let Some(line) = read_line(&mut input)? else { return Ok(()) };
        let reply = line.and_then(|line| match game.is_over() {
            true => Ok(Reply::from_line(&line)),
            false => command::parse(&line, setup.rules, setup.order).map(Reply::Command),
        });
        let response = match reply {
            Ok(Reply::Again) => Response::Tell(game.next_round()),
            Ok(Reply::Command(command)) => game.obey(command),
            Err(refusal) => Response::Tell(Notice::Refused(refusal)),
        };
        match response {
            Response::Tell(notice) => tell(&game, notice, &mut output)?,
            Response::Help => writeln!(output, "{}", text::help(setup, HELP_WIDTH).join("\n"))?,
            Response::Quit => break,
        }
    }
    if !game.is_over() {
        writeln!(output, "{}", text::standing(&game))?;
    }
    writeln!(output, "{}", text::farewell(&game, launch))
}

/// Writes a notice, and the board if it has changed.
fn tell(game: &Game, notice: Notice, output: &mut impl Write) -> io::Result<()> {
    let setup = game.setup();
    let sentence = text::notice(game, notice);
    match notice {
        Notice::Refused(_) => return writeln!(output, "{sentence}"),
        Notice::Welcome => writeln!(output, "{sentence}\n{} wins", text::goal(setup))?,
        Notice::Accepted(played) => {
            writeln!(output, "{}\n{}", text::ACCEPTED, text::plays(setup, played))?;
        }
        _ => writeln!(output, "{sentence}")?,
    }
    writeln!(output, "{}", text::board(game))?;
    if game.is_over() {
        writeln!(output, "{}", text::standing(game))?;
    }
    Ok(())
}

/// The next line, in constant memory however long it is, or `None` at the end of input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, Refusal>>> {
    let mut bytes = Vec::new();
    if input.take((LINE_LIMIT + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let ended = bytes.pop_if(|byte| *byte == b'\n').is_some();
    bytes.pop_if(|byte| *byte == b'\r');
    if bytes.len() <= LINE_LIMIT {
        return Ok(Some(Ok(String::from_utf8_lossy(&bytes).into_owned())));
    }
    if !ended {
        input.skip_until(b'\n')?;
    }
    Ok(Some(Err(Refusal::TooLong { limit: LINE_LIMIT })))
}
