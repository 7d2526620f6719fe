//! Line mode: one line in for each prompt, plain ASCII out.

use std::io::{self, BufRead, Read, Write};

use crate::command::{self, Refusal, Request};
use crate::engine::Cancel;
use crate::game::{Controller, Game, Notice};
use crate::script::{self, DisplayFlags};
use crate::text;

const LINE_LIMIT: usize = 4096;
const HELP_WIDTH: usize = 78;

/// Plays until a player leaves or the input ends.
pub fn run(
    mut game: Game,
    display: DisplayFlags,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let setup = &game.setup().clone();
    tell(&mut game, Notice::Welcome, &mut output)?;
    loop {
        writeln!(output, "{}", text::prompt(&game))?;
        output.flush()?;
        let Some(line) = read_line(&mut input)? else { return Ok(()) };
        let request = match line {
            Ok(line) if game.is_over() => Ok(Request::from_reply_line(&line)),
            Ok(line) => command::parse(&line, setup.rules, setup.order),
            Err(refusal) => Err(refusal),
        };
        match request {
            Ok(Request::Command(command)) => {
                let result = game.obey(Controller::Keyboard, command);
                tell(&mut game, result.unwrap_or_else(Notice::Refused), &mut output)?;
            }
            Ok(Request::Help) => writeln!(output, "{}", text::help(setup, HELP_WIDTH).join("\n"))?,
            Ok(Request::Quit) => break,
            Err(refusal) => tell(&mut game, Notice::Refused(refusal), &mut output)?,
        }
    }
    if !game.is_over() {
        writeln!(output, "{}", text::standing(&game))?;
    }
    writeln!(output, "{}", text::farewell(script::resume_command(&game, display)))
}

/// Writes a notice and all that follows from it, up to the next prompt.
fn tell(game: &mut Game, notice: Notice, output: &mut impl Write) -> io::Result<()> {
    let setup = &game.setup().clone();
    let sentence = |game: &Game| text::notice(game, notice, usize::MAX);
    let heading = match notice {
        Notice::Refused(_) => return writeln!(output, "{}", sentence(game)),
        Notice::Hint => {
            think(game);
            let worths = game.hint().map(|hint| text::worths(setup, hint)).unwrap_or_default();
            return writeln!(output, "{}\n{worths}", sentence(game));
        }
        Notice::Welcome => format!("{}\n{}", sentence(game), text::terms(game)),
        Notice::Accepted(played) => format!("{}\n{}", text::ACCEPTED, text::plays(setup, played)),
        Notice::ComputerPlayed(played, _) => text::plays(setup, played),
        Notice::NewRound | Notice::Undone(_) | Notice::Redone(_) => sentence(game),
    };
    writeln!(output, "{heading}\n{}", text::board(game))?;
    match think(game) {
        Some(reply) => tell(game, reply, output),
        None if game.is_over() => writeln!(output, "{}", text::standing(game)),
        None => Ok(()),
    }
}

/// Answers the game's question on the spot, since there is no screen to keep alive.
fn think(game: &mut Game) -> Option<Notice> {
    let question = game.question()?;
    game.accept(&question, question.answer(&Cancel::default()))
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
    Ok(Some(Err(Refusal::LineTooLong { bytes: LINE_LIMIT })))
}
