//! The `tictactoe` program.

#[cfg(unix)]
mod restart;

fn main() -> std::process::ExitCode {
    #[cfg(unix)]
    let args = restart::private_args();
    #[cfg(not(unix))]
    let args = std::env::args_os();
    tictactoe::run(args)
}
