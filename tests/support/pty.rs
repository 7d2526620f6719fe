//! A program on a real pseudo-terminal, and the screen that it draws there.

use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;
use std::{env, fs, thread};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};

use super::patience::{PATIENCE, Watchdog, poll};

pub const GAME: &str = env!("CARGO_BIN_EXE_tictactoe");

pub struct Pty {
    pub process: Process,
    /// Everything that the program has written.
    pub output: Vec<u8>,
    pub launched: Instant,
    parser: vt100::Parser,
    reader: Box<dyn Read + Send>,
    /// Taken on first use, since dropping it types an Enter.
    writer: Option<Box<dyn Write + Send>>,
    master: Box<dyn MasterPty + Send>,
    first_modes: String,
}

impl Pty {
    pub fn game(args: &[&str]) -> Self {
        Self::spawn(&[&[GAME], args].concat(), (80, 24))
    }

    /// Runs a shell script, in which `$0` is the game.
    pub fn script(script: &str) -> Self {
        Self::spawn(&["sh", "-c", script, GAME], (80, 24))
    }

    pub fn spawn(argv: &[&str], (cols, rows): (u16, u16)) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::from_argv(argv.iter().map(Into::into).collect());
        command.cwd(env::temp_dir());
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        // As if it were installed, so that no command that it prints hangs on where it was built.
        let folder = Path::new(GAME).parent().unwrap().display();
        command.env("PATH", format!("{folder}:{}", env::var("PATH").unwrap()));
        for name in ["NO_COLOR", "LC_ALL", "LC_CTYPE", "ENV", "RUST_BACKTRACE"] {
            command.env_remove(name);
        }
        Self {
            first_modes: format!("{:?}", pair.master.get_termios()),
            parser: vt100::Parser::new(emulated(rows), emulated(cols), 0),
            output: Vec::new(),
            reader: pair.master.try_clone_reader().unwrap(),
            writer: None,
            master: pair.master,
            launched: Instant::now(),
            process: Process::new(pair.slave.spawn_command(command).unwrap()),
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        let writer = self.writer.get_or_insert_with(|| self.master.take_writer().unwrap());
        writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// So that what is sent next comes in another read. It needs Linux's `/proc`.
    pub fn send_and_await_its_reading(&mut self, keys: &str) -> &mut Self {
        let all_read = self.process.figure("io", "rchar") + keys.len() as u64;
        self.send(keys);
        poll(|| Some(self.process.figure("io", "rchar")).filter(|&read| read >= all_read));
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(emulated(rows), emulated(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Waits for some output; `None` once the program is gone.
    fn read(&mut self) -> Option<()> {
        let mut chunk = [0; 8192];
        let length = self.reader.read(&mut chunk).ok().filter(|&length| length > 0)?;

        self.output.extend(&chunk[..length]);
        self.parser.process(&chunk[..length]);
        Some(())
    }

    /// Leaves the screen aside, and only notes when output comes and how much.
    pub fn arrivals(&self) -> Receiver<(Instant, usize)> {
        let (mut reader, (sender, arrivals)) =
            (self.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            while let Ok(length @ 1..) = reader.read(&mut [0; 8192]) {
                let _ = sender.send((Instant::now(), length));
            }
        });
        arrivals
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        while !holds(self) {
            assert!(self.read().is_some(), "the wait ended on this screen:\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|pty| pty.text().contains(text))
    }

    /// Reads to the end of the output, and returns how the program ended.
    pub fn finish(&mut self) -> ExitStatus {
        while self.read().is_some() {}
        self.process.wait()
    }

    /// Closes the terminal under the program, as closing its window does.
    pub fn hang_up(self) -> Process {
        self.process
    }

    /// A frame that has a cursor ends by putting it in its place.
    pub fn has_a_whole_frame(&self) -> bool {
        let output = String::from_utf8_lossy(&self.output);
        let Some((_, rest)) = output.rsplit_once("\x1b[?25h") else { return false };
        rest.ends_with('H') && rest.matches('\x1b').count() == 1
    }

    pub fn has_its_line_discipline(&self) -> bool {
        format!("{:?}", self.master.get_termios()) == self.first_modes
    }

    /// Whether the terminal's modes are all as they were before the program started.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        self.has_its_line_discipline()
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

pub struct Process {
    child: Box<dyn Child + Send + Sync>,
    pid: Pid,
    /// It kills a program that hangs, which ends any wait for it.
    _watchdog: Watchdog,
}

impl Process {
    fn new(child: Box<dyn Child + Send + Sync>) -> Self {
        let pid = Pid::from_raw(child.process_id().unwrap() as i32).unwrap();
        let _watchdog = Watchdog::new(PATIENCE, move || _ = kill_process_group(pid, Signal::KILL));
        Self { child, pid, _watchdog }
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid, signal).unwrap();
    }

    pub fn until_stopped(&self) {
        waitpid(Some(self.pid), WaitOptions::UNTRACED).unwrap();
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }

    /// A figure from Linux's `/proc/PID/FILE`.
    pub fn figure(&self, file: &str, name: &str) -> u64 {
        figure(&fs::read_to_string(format!("/proc/{}/{file}", self.pid)).unwrap(), name)
    }

    /// What Linux shows every user.
    pub fn command_line(&self) -> Vec<String> {
        let words = fs::read_to_string(format!("/proc/{}/cmdline", self.pid)).unwrap();
        words.split_terminator('\0').map(String::from).collect()
    }

    /// How many of its open files are in Linux's tables of TCP sockets.
    pub fn tcp_sockets(&self) -> usize {
        let tables = ["tcp", "tcp6"]
            .map(|name| fs::read_to_string(format!("/proc/net/{name}")).unwrap_or_default())
            .concat();
        let files = fs::read_dir(format!("/proc/{}/fd", self.pid)).unwrap().flatten();
        let targets: Vec<_> = files.flat_map(|file| fs::read_link(file.path())).collect();
        let inodes = tables.lines().flat_map(|row| row.split_whitespace().nth(9));
        inodes.filter(|inode| targets.contains(&format!("socket:[{inode}]").into())).count()
    }

    /// How often its threads have been put to sleep, once all of them are.
    pub fn sleeps(&self) -> u64 {
        poll(|| {
            let threads = fs::read_dir(format!("/proc/{}/task", self.pid)).unwrap().flatten();
            let states: Vec<_> =
                threads.flat_map(|t| fs::read_to_string(t.path().join("status"))).collect();
            if !states.iter().all(|state| state.contains("S (sleeping)")) {
                return None;
            }
            Some(states.iter().map(|state| figure(state, "voluntary_ctxt_switches")).sum())
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = kill_process_group(self.pid, Signal::KILL);
            let _ = self.child.wait();
        }
    }
}

pub fn figure(report: &str, name: &str) -> u64 {
    let value = report.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
    value.unwrap().trim().trim_end_matches(" kB").parse().unwrap()
}

/// The emulator needs some room, even where the program is told of none.
fn emulated(length: u16) -> NonZero<u16> {
    NonZero::new(length.max(2)).unwrap()
}
