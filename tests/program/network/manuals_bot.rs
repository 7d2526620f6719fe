//! The bot under EXAMPLES in the man page, run as it is printed.

use std::path::PathBuf;
use std::{fs, process, thread};

use super::{Host, transcript};
use crate::pty::Pty;
use crate::{assert_in_order, man_page};

/// Where a test's bots are started. Their temporary files go there too.
struct Folder(PathBuf);

impl Folder {
    fn new() -> Self {
        let name = format!("bot-{}-{:?}", process::id(), thread::current().id());
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    /// The commands that take a shell, and its temporary files, into the folder.
    fn enter(&self) -> String {
        format!("cd '{}' || exit; export TMPDIR=\"$PWD\"", self.0.display())
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

fn script() -> String {
    man_page().rsplit(".EX\n").next().unwrap().split(".EE").next().unwrap().into()
}

fn bot_in(folder: &Folder, host: &Host) -> Pty {
    bot_of(&script(), folder, host)
}

/// Its terminal shows all that it is told.
fn bot_of(script: &str, folder: &Folder, host: &Host) -> Pty {
    let overhear = "tictactoe() { \"$0\" \"$@\" | tee /dev/tty; }";
    let arguments = format!("set {}; CODE={}", host.address, host.code);
    Pty::script(&[overhear, &folder.enter(), &arguments, script].join("\n"))
}

#[test]
fn it_holds_the_draw_also_where_moves_were_made_before_it_joined() {
    let folder = Folder::new();
    for moves in ["", "2,2", "1,1 2,2", "1,1 2,2 3,3"] {
        let mut host = Host::start(&["--plain", "-x", "hard", "--moves", moves]);
        let mut bot = bot_in(&folder, &host);
        assert!(host.pty.finish().success() && bot.finish().success());
        assert_in_order(&transcript(&host.pty), &["Draw match", "Bot has left"]);
    }
}

#[test]
fn no_name_fools_it() {
    let folder = Folder::new();
    for name in ["Never give up", "give up", "play again", "X plays well", "O plays 1", "Moves"] {
        let mut host = Host::start(&["--plain", "-x", "hard", "--names", name]);
        let mut bot = bot_in(&folder, &host);
        assert!(host.pty.finish().success() && bot.finish().success());
        assert_in_order(&transcript(&host.pty), &["Draw match", "Bot has left"]);
        let told = transcript(&bot);
        assert_eq!(told.matches("give up):").count(), 4, "O has four moves:\n{told}");
    }
}

#[test]
fn it_beats_a_careless_host() {
    let folder = Folder::new();
    let mut host = Host::start(&["--plain"]);
    let mut bot = bot_in(&folder, &host);
    host.pty.sees("Bot has joined").send("1,1\r").sees("O plays 2,2");
    host.pty
        .send("1,2\r")
        .sees("O plays 1,3")
        .send("3,3\r")
        .sees("Bot has won")
        .sees("Bot has left");
    assert!(bot.finish().success() && host.pty.finish().success());
}

#[test]
fn two_in_one_folder_play_their_own_rounds_and_leave_the_folder_as_it_was() {
    let folder = Folder::new();
    let users_file = folder.0.join("replies");
    fs::write(&users_file, "Dear Ann").unwrap();
    let mut games = ["1,1", "3,3"].map(|first_move| {
        let mut host = Host::start(&["--plain", "--moves", first_move]);
        let bot = bot_in(&folder, &host);
        host.pty.sees("O plays 2,2");
        (host, bot)
    });
    let careless = [["1,2", "1,3", "3,3"], ["3,2", "3,1", "1,1"]];
    for ((host, bot), [threat, block, blunder]) in games.iter_mut().zip(careless) {
        host.pty.send(threat).send("\r").sees(&format!("O plays {block}"));
        host.pty.send(blunder).send("\r").sees("Bot has won").sees("Bot has left");
        assert!(bot.finish().success());
    }
    assert_eq!(fs::read_to_string(users_file).unwrap(), "Dear Ann");
    assert_eq!(folder.names(), ["replies"]);
}

#[test]
#[cfg(target_os = "linux")]
fn mid_round_it_shows_the_code_to_nobody_and_has_no_folder_for_a_kill_to_leave() {
    let (folder, mut host) = (Folder::new(), Host::start(&["--plain", "--moves", "1,1"]));
    fs::write(folder.0.join("bot.sh"), script()).unwrap();
    let (address, code) = (host.address.to_string(), &host.code);
    let bot = Pty::script(&format!("{}; CODE={code} exec sh bot.sh {address}", folder.enter()));
    host.pty.sees("O plays 2,2");
    assert_eq!(bot.process.command_line(), ["sh", "bot.sh", &address]);
    assert_eq!(folder.names(), ["bot.sh"]);
}

#[test]
fn with_a_yes_it_plays_on_as_either_mark() {
    let (folder, mut host) =
        (Folder::new(), Host::start(&["--plain", "-x", "hard", "--alternate"]));
    let mut bot = bot_of(&script().replace("echo n", "echo y"), &folder, &host);
    for rounds in 1..=4 {
        for side in [&mut host.pty, &mut bot] {
            side.until(|pty| transcript(pty).matches("Draw match").count() >= rounds);
        }
    }
    assert!(!transcript(&host.pty).contains("has won"));
}

#[test]
fn it_stops_if_it_cannot_make_its_pipe() {
    let (folder, host) = (Folder::new(), Host::start(&["--plain", "-x", "hard"]));
    for failing in ["mktemp", "mkfifo"] {
        let mut bot = bot_of(&format!("{failing}() {{ return 7; }}\n{}", script()), &folder, &host);
        assert_eq!((bot.finish().exit_code(), &*transcript(&bot)), (7, ""), "{failing}");
    }
}
