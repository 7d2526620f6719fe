//! How often the review names a move, in rounds that the lower levels lose to `expert` on 9×9.

use std::process::{Command, Stdio};

use fastrand::Rng;

const ROUNDS_AS_EACH_SIDE: u64 = 15;

pub fn report() {
    for loser in ["easy", "medium", "hard"] {
        let sides = [[loser, "expert"], ["expert", loser]];
        let sides = sides.map(|[x, o]| std::thread::spawn(move || rounds(x, o)));
        let rounds: Vec<_> = sides.into_iter().flat_map(|side| side.join().unwrap()).collect();
        let count = |phrase| rounds.iter().filter(|round| round.contains(phrase)).count();
        let (named, won) = (count(" lost the round"), count("has won"));
        println!(
            "9x9, {loser} against expert: the review names a move in {named} of {won} won rounds"
        );
    }
}

/// The review is not in the library, so these are the program's transcripts.
fn rounds(x: &str, o: &str) -> Vec<String> {
    let round = |seed: u64| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
        program.args(["--size", "9", "-x", x, "-o", o, "--seed", &seed.to_string()]);
        program.args(["--moves", &opening(x == "expert", seed)]);
        String::from_utf8(program.stdin(Stdio::null()).output().unwrap().stdout).unwrap()
    };
    (0..ROUNDS_AS_EACH_SIDE).map(round).collect()
}

/// `expert` gets a central cell and the other side one near the edge, or `hard` would seldom lose.
fn opening(expert_is_x: bool, seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let central = format!("{},{}", rng.u8(4..=6), rng.u8(4..=6));
    let outer = format!("{},{}", rng.u8(1..=2), rng.u8(2..=8));
    if expert_is_x { format!("{central} {outer}") } else { format!("{outer} {central}") }
}
