//! The coach in line mode, on its full budget. Its sentences are checked at large in `src/text`.

use crate::{assert_in_order, play};

#[test]
fn a_hint_on_3x3_names_the_first_rule_that_applies() {
    for (moves, reason) in [
        ("1,3 1,1 2,2", "play 3,1 to block X (rule 2)."),
        ("1,1 1,2 1,3 3,2", "play 2,2 to block O (rule 2). That forces a win."),
        ("1,1 1,2 1,3 2,1 2,2", "X threatens both 3,1 and 3,3, and you can block only one"),
        ("1,1 1,2 2,1 1,3 2,2", "X has three threats, and you can block only one (rule 2)."),
        ("1,1 1,2 2,3 1,3 3,2", "X can fork at 2,2. You can take the centre (rule 7), but"),
        ("1,1 2,1 1,2 2,2 3,3 3,1", "play 1,3 to win (rule 1).\n"),
        ("1,1 2,2 2,3", "take 1,3, where X could fork (rule 5)."),
        ("3,2 1,1 1,3", "play 3,1 to spoil X's forks (rule 6). Every other move loses."),
        ("1,1", "take the centre (rule 7). Every other move loses."),
        ("1,1 2,2 3,3", "Play a side, such as 1,2, to keep X busy (rule 8). Every"),
        ("2,2", "take a corner (rule 9). Every other move loses."),
        // With three cells free, the fork could never be used.
        ("1,1 1,3 1,2 2,1 2,3 3,2", "any move would do. You could play 3,1 (rule 5).\n"),
    ] {
        assert_in_order(&play(&["--moves", moves], "!\n"), &["\nHint: ", reason, "best play"]);
    }
}

#[test]
fn help_lists_the_rules_on_3x3_only() {
    assert_in_order(
        &play(&[], "?\n"),
        &["A threat is", "A fork is", "\n1  Win", "\n9  Take a corner"],
    );
    let larger = play(&["--size", "4"], "?\n");
    assert!(larger.contains("A fork is") && !larger.contains("Take a corner"), "{larger}");
}

#[test]
fn a_second_hint_is_best_play_and_changes_nothing() {
    let args = ["--moves", "1,1 1,2 1,3 3,2 2,2 3,1"];
    let out = play(&args, "!\nhint\n!\nq\n");
    assert_in_order(
        &out,
        &["Hint: ", "\nBest play: X 3,3\n", "Hint: ", "--moves \"1,1 1,2 1,3 3,2 2,2 3,1\""],
    );
    let out = play(&["--spoken", "--moves", "1,1 2,2 1,2 1,3 3,1 2,1 2,3"], "hint\nhint\n");
    assert_in_order(
        &out,
        &["Best play: O plays row 3, column ", ". X plays row 3", "It is a draw."],
    );
    let out = play(&["--size", "4"], "!\n!\n");
    assert!(out.contains("too many cells are free") && !out.contains("Ask again"), "{out}");
}

#[test]
fn best_play_is_found_where_the_quickest_win_is_dear() {
    let long = "7,6 3,3 7,5 6,5 6,4 5,3 6,6 5,6 8,4 5,7 7,4 5,4 5,5 7,3 7,7";
    for (size, win, moves) in [("8", "4", "5,4 4,2 4,3"), ("9", "5", long)] {
        let out = play(&["--size", size, "--win", win, "--moves", moves], "!\n!\n");
        let (_, line) = out.split_once("\nBest play: ").unwrap();
        let cells = line.lines().next().unwrap().split(' ').skip(1).step_by(2);
        let round = format!("{moves} {}", cells.collect::<Vec<_>>().join(" "));
        let out = play(&["--size", size, "--win", win, "--moves", &round], "");
        assert!(out.contains("Player 1 has won the game"), "{out}");
    }
}

#[test]
fn what_is_unproved_is_a_suggestion_with_a_reason_and_no_best_play() {
    let out = play(&["--size", "9", "--moves", "3,6 6,5 3,4"], "!\n!\n");
    assert_in_order(&out, &["Suggestion: play ", ". That ", "Nothing is proved"]);
    assert!(!out.contains("Hint: ") && !out.contains("Best play"), "{out}");
    assert_in_order(&play(&["--size", "9"], "!\n"), &["Suggestion: play 5,5. That starts a line"]);
}

#[test]
fn a_win_with_no_tactic_says_how_long_it_takes() {
    let best = play(&["analyze", "--size", "6"], "");
    let marks: u8 = best.lines().next().unwrap().rsplit('\t').next().unwrap().parse().unwrap();
    let length = format!("to force a win. It takes at most {} of your moves.", marks / 2 + 1);
    assert_in_order(&play(&["--size", "6"], "!\n"), &["Hint: ", &length]);
}

#[test]
fn both_ends_of_an_open_three_are_one_short_suggestion() {
    let out = play(&["--size", "9", "--moves", "5,5 4,4 5,6 5,4 4,6 6,4"], "!\n");
    let rest = " to stop it. Every other move loses.\nPlayer 1";
    assert_in_order(
        &out,
        &["Suggestion: O can make a fork in column 4, at ", "Play ", "3,4", rest],
    );
}

#[test]
fn where_most_cells_lose_a_hint_starts_with_the_danger() {
    let moves = "5,5 4,5 4,4 6,6 6,7 5,7 7,5 7,6 6,5 5,3 4,6 8,5 5,6 3,7 3,3 8,3 8,4 6,4 2,2 1,1 \
                 6,3 2,5 1,6 2,7 1,5 3,6";
    let hint = |size, moves| play(&["--size", size, "--moves", moves], "!\n");
    assert_in_order(&hint("9", moves), &["\nSuggestion: O can force a win from 4,7. Play "]);
    let block = "\nHint: X threatens to win at 1,4. Play 1,4 to block row 1.";
    assert_in_order(&hint("4", "1,1 2,1 1,2 3,3 1,3"), &[block]);
}

#[test]
fn a_lost_position_is_told_its_danger_and_the_block() {
    let out = play(&["--size", "9", "--moves", "1,1 5,4 9,9 5,5 1,9 5,6"], "!\n");
    assert_in_order(&out, &["O can make a fork in row 5, at 5,", ". Block at 5,", "still force"]);
    let out = play(&["--size", "4", "--win", "3", "--moves", "2,2"], "!\n");
    assert_in_order(&out, &["Hint: X can fork in row 2, at 2,3, or in column 2, at 3,2."]);
}

#[test]
fn a_review_on_3x3_names_the_player_and_the_rule() {
    for (moves, review) in [
        (
            "1,3 1,1 2,2 2,3 3,1",
            "Bo's 2,3 lost the round.\nBlocking at 3,1 would have held the draw (rule 2).\nScore",
        ),
        ("1,1 1,2 2,1 1,3 3,1", "(rule 7).\nLater, Bo left column 1 unblocked (rule 2).\n"),
        (
            "1,1 2,1 1,2 2,2 2,3 1,3 3,1 3,2 3,3",
            "Ann's 2,3 missed a win.\nPlaying 1,3 would have won (rule 1).\n",
        ),
        ("1,1 2,2 1,2 1,3 3,1 2,1 2,3 3,2 3,3", "Draw match\nScore"),
    ] {
        assert_in_order(
            &play(&["--names", "Ann,Bo", "--moves", moves], ""),
            &[review, "play again"],
        );
    }
}

#[test]
fn a_review_goes_back_past_the_last_block_that_was_missed() {
    let out = play(&["--size", "9", "--moves", "5,1 4,4 5,2 9,9 5,3 6,6 5,4 1,1 5,5"], "");
    assert_in_order(&out, &["has won", "O's ", " lost the round", "in row 5"]);
    let out = play(&["--moves", "1,1 3,3 3,1 1,3 2,1"], "");
    assert_in_order(&out, &["O's 3,3 lost the round.\nThe centre, 2,2, would have held"]);
    let out = play(&["--size", "4", "--win", "3", "--moves", "2,2 1,1 2,3 2,1 2,4"], "!\nn\n");
    assert_in_order(&out, &["from the start", "play again", "play again", "Thank you"]);
}

#[test]
fn a_cell_that_might_have_held_is_not_one_that_analyze_refutes() {
    let moves = "4,4 2,8 4,5 2,2 4,6 7,7 4,3 6,1 4,2";
    let out = play(&["--size", "8", "--moves", moves], "");
    let (played, rest) = out.split_once(" lost the round.\n").unwrap();
    let (_, better) = rest.split_once("Playing ").unwrap();
    let (before, _) = moves.split_once(&played[played.len() - 3..]).unwrap();
    let instead =
        play(&["analyze", "--size", "8", "--moves", &format!("{before}{}", &better[..3])], "");
    assert!(!instead.contains("win"), "{out}");
}

#[test]
fn a_hint_offers_no_cell_that_analyze_refutes_once_it_is_played() {
    for (moves, refuted, left) in [
        ("5,5 6,5 6,6 4,4 5,6 5,4 7,6 4,6 8,6 9,6 4,5 3,4", "6,4", "2,4"),
        ("5,5 5,6 6,6 4,4 6,5 4,5 6,7 6,4 6,8 6,9 4,6 5,4", "7,4", "3,4"),
    ] {
        let after = play(&["analyze", "--size", "9", "--moves", &format!("{moves} {refuted}")], "");
        assert!(after.contains("win"), "{after}");
        let out = play(&["--size", "9", "--moves", moves], "!\n");
        assert_in_order(
            &out,
            &["\nHint: O can ", &format!(". Play {left} "), "Every other move loses."],
        );
    }
}

#[test]
fn the_best_known_trap_is_told_as_a_threat_whose_block_is_a_fork() {
    assert_in_order(
        &play(&["--moves", "1,1 2,2 3,3 1,3 3,1 2,1"], "3,2\n!\n"),
        &[
            "O's 1,3 lost the round.\nIt was a threat, but X's block at 3,1 was a fork.\n",
            "A threat from 1,2 would have been safe (rule 8).\n",
            "exit:\nO's 1,3 lost the round. Here is what happened one move later.\nX's block at 3,1 is a fork. Now X can win at 2,1 or at 3,2.\n",
            "[X] .  O\n[.] O  .\n[X][.][X]\nX's point is taken back",
        ],
    );
}

#[test]
fn see_why_names_the_move_that_decides_on_any_board() {
    for (size, moves, decider) in [
        (
            "3",
            "1,3 1,1 2,2 2,3 3,1",
            "O's 2,3 leaves a diagonal open, so X can win at 3,1.\n O  . [X]\n",
        ),
        ("3", "1,1 1,2 1,3 2,1 2,3 3,2 3,1 3,3 2,2", "O could have won at 2,2.\n X [O] X\n"),
        ("9", "5,1 4,4 5,2 9,9 5,3 6,6 5,4 1,1 5,5", "\n5  [X][X][X][X][.] .  .  .  .\n"),
        (
            "9",
            "5,3 4,4 5,4 4,5 5,5 1,1 5,6 5,7 5,2",
            "X's 5,6 is a fork. Now X can win at 5,2 or at 5,7.\n",
        ),
    ] {
        let out = play(&["--size", size, "--moves", moves], "!\n");
        assert_in_order(&out, &["exit:\n", decider, "taken back"]);
        assert!(!out.contains("Best play"), "{out}");
    }
}

#[test]
fn the_loser_can_go_back_to_the_losing_move() {
    let out = play(&["--moves", "1,1 2,1 1,2 2,2 1,3"], "hint\n!\n!\n>\nq\n");
    let why = "O's 2,2 leaves row 1 open, so X can win at 1,3. A block would only have put off";
    let back = "X's point is taken back. Try another cell.\nX . .\n. . .\n. . .\nPlayer 2";
    let lesson = ["Hint: take the centre", "Best play: O 2,2"];
    assert_in_order(
        &out,
        &["! to see why", why, back, lesson[0], lesson[1], "Put back O's 2,1", "(X) 0,"],
    );
    let computer_lost = play(&["-o", "easy", "--moves", "1,1 2,1 1,2 2,2 1,3"], "!\n");
    assert!(!computer_lost.contains("see why") && !computer_lost.contains("leaves row 1"));
}

#[test]
fn the_offer_takes_why_as_it_does_the_symbol_and_hint() {
    for mode in ["--plain", "--spoken"] {
        let asked = |line| play(&[mode, "--moves", "1,1 2,1 1,2 2,2 1,3"], line);
        assert!(asked("!\n").contains("point is taken back"));
        for line in ["why\n", " WHY\r\n", "hint\n"] {
            assert_eq!(asked(line), asked("!\n"));
        }
    }
}

#[test]
fn see_why_says_that_it_has_nothing_to_show_only_where_a_person_lost() {
    let lost_from_the_start = ["--size", "6", "--moves", "3,3 3,2 3,4 1,1 3,5 6,6 3,6"];
    let nothing = "\nThe coach found no losing move to show you.\n";
    for (mode, words) in [("--plain", ["!", "why", "hint"]), ("--spoken", ["!", "why", "retry"])] {
        for word in words {
            let asked = |args: &[&str]| play(&[&[mode], args].concat(), format!("{word}\nn\n"));
            let out = asked(&lost_from_the_start);
            assert_in_order(&out, &["play again?", nothing, "play again?", "--score 1-0-0"]);
            for args in [
                &[&lost_from_the_start[..], &["-o", "hard"]].concat()[..],
                &["--moves", "1,1 2,2 1,2 1,3 3,1 2,1 2,3 3,2 3,3"],
            ] {
                let out = asked(args);
                assert_eq!(out.matches("play again?").count(), 2, "{out}");
                assert!(!out.contains(nothing), "{out}");
            }
        }
    }
}

#[test]
fn a_hint_against_two_open_threes_names_both_lines_and_see_why_counts_the_moves() {
    let double = "5,5 4,4 5,6 5,4 6,4 4,6 6,5 4,5 4,7 7,4 5,7 4,3 4,2 5,9 6,7";
    for mode in ["--plain", "--spoken"] {
        let out = play(&[mode, "--size", "9", "--moves", double], "hint\n");
        assert_in_order(
            &out,
            &["Hint: X can fork in row 6", " or in column 7", "cannot stop both"],
        );
        let out =
            play(&[mode, "--size", "9", "--moves", &format!("{double} 7,7 6,6 6,3 6,8")], "why\n");
        assert_in_order(&out, &["five moves later.\nX's ", " is a fork."]);
    }
}

#[test]
fn a_block_that_comes_too_late_is_told_the_fork_that_would_follow() {
    let out = play(&["--moves", "2,2 1,2 1,1 2,1 3,3"], "!\n");
    assert_in_order(&out, &["two moves later.", "Even after a block, X could fork at 3,1.\n"]);
}
