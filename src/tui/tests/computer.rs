//! Playing the computer and asking the coach, with answers that come late or not at all.

use std::sync::Barrier;

use super::{Cancel, Controller, DRAW, Driver, Event, Level, OPENING, Setup, against, between};
use crate::command::{Command, Refusal};
use crate::engine::{Budget, Hint, Limits, Task, Worth};
use crate::game::{Answer, Game, Question, Score};
use crate::rules::{Cell, Rules};
use crate::session::Session;
use crate::tui::event::{self, Inbox};
use crate::tui::worker::Worker;

/// Against a corner only the centre holds, and then each reply blocks, so `hard` is predictable.
fn thinking() -> Driver {
    Driver::with(against(Level::Hard)).keys("1,1\r")
}

#[test]
fn the_computer_is_named_and_its_move_announced_at_every_size() {
    for (width, height) in [(30, 10), (40, 12), (80, 24)] {
        let driver = thinking().resize(width, height).shows("hard").shows("Thinking");
        driver.think().played("1,1 2,2").shows("Move Accepted").shows("O plays 2,2");
    }
}

#[test]
fn a_move_out_of_turn_is_refused_until_the_reply_has_come() {
    let driver = thinking().keys("3,3\r").played("1,1").click("3,2").keys("!").played("1,1");
    driver.shows("not your turn").think().played("1,1 2,2").lacks("not your turn");
}

#[test]
fn a_refusal_goes_when_another_move_is_begun_and_no_sooner() {
    let refused = || thinking().keys("x\r").think().shows("Too many/few inputs").shows("O plays");
    for driver in
        [refused().keys("3"), refused().keys("→"), refused().event(Event::Paste("3".into()))]
    {
        driver.lacks("Too many").shows("O plays 2,2");
    }
    Driver::new().keys("!").think().keys("x\r").lacks("Hint").keys("2").shows("Hint");
    for (width, height) in [(30, 10), (80, 24)] {
        Driver::new().resize(width, height).keys("\r").shows("Too many/few inputs").shows("arrows");
    }
}

#[test]
fn a_stale_answer_is_never_played() {
    let stale = || thinking().answer().unwrap();
    thinking().keys("<").event(stale()).played("");
    thinking().keys("<1,2\r").event(stale()).played("1,2");
    thinking().event(stale()).event(stale()).played("1,1 2,2");
    let quit = thinking().keys("q").event(stale()).played("1,1");
    assert!(quit.has_quit());

    let stale_hint = Driver::new().keys("!").answer().unwrap();
    Driver::new().keys("!1,1\r!").event(stale_hint).shows("Thinking");
}

fn follow(worker: &mut Worker, driver: &Driver) {
    worker.follow(driver.app.question(), driver.app.pause()).unwrap();
}

/// Sets the worker on the driver's question, and delivers its next answer as the loop would.
fn work(worker: &mut Worker, inbox: &Inbox, driver: Driver) -> Driver {
    follow(worker, &driver);
    let driver = driver.event(inbox.wait().next().unwrap().unwrap().0);
    follow(worker, &driver);
    driver
}

#[test]
fn a_question_asked_again_after_its_answer_is_answered_again() {
    let (sender, inbox) = event::channel();
    let mut worker = Worker::new(Question::answer, &sender);
    let driver = work(&mut worker, &inbox, thinking()).played("1,1 2,2");
    work(&mut worker, &inbox, driver.keys("<1,1\r").played("1,1")).played("1,1 2,2");
}

fn wants_a_hint(size: u8, win: u8) -> Driver {
    Driver::with(Setup { rules: Rules::new(size, win).unwrap(), ..Setup::default() }).keys("!")
}

#[test]
fn a_cancelled_search_stops_short() {
    let (position, cancel) = (wants_a_hint(4, 4).app.game().position(), Cancel::default());
    cancel.set();
    assert_eq!(
        Hint::find(position, &[], &Budget::new(Task::Hint, Limits::ANALYSIS, &cancel))
            .unwrap()
            .worth,
        Worth::Unknown
    );
    assert_eq!(Question::Hint { position, last: None, blamed: Vec::new() }.answer(&cancel), None);
}

#[test]
fn a_search_cancelled_midway_sends_nothing_and_frees_the_worker() {
    static MIDWAY: Barrier = Barrier::new(2);
    let search = |question: &Question, cancel: &Cancel| {
        if let Question::Hint { .. } = question {
            MIDWAY.wait();
            MIDWAY.wait();
        }
        question.answer(cancel)
    };
    let (sender, inbox) = event::channel();
    let mut worker = Worker::new(search, &sender);
    follow(&mut worker, &wants_a_hint(9, 6));
    MIDWAY.wait();
    follow(&mut worker, &thinking());
    MIDWAY.wait();
    work(&mut worker, &inbox, thinking()).played("1,1 2,2");
}

#[test]
fn the_game_decides_who_may_give_a_command() {
    let mut game = thinking().app.game().clone();
    let (person, computer) = (Controller::Keyboard, Controller::Computer(Level::Hard));
    let centre = Command::Play(Cell::new(1, 1).unwrap());
    assert_eq!(game.obey(person, centre), Err(Refusal::OutOfTurn));
    assert_eq!(game.obey(person, Command::NextRound), Err(Refusal::RoundNotOver));
    assert!(game.obey(computer, centre).is_ok());
    assert_eq!(game.obey(computer, centre), Err(Refusal::OutOfTurn));
}

#[test]
fn undo_and_redo_stop_at_the_persons_turn() {
    let driver = thinking().think().keys("1,2\r").think().played("1,1 2,2 1,2 1,3");
    driver.keys("<").played("1,1 2,2").keys("<").played("").keys(">").played("1,1 2,2");

    let second = between(Controller::Computer(Level::Easy), Controller::Keyboard);
    Driver::with(second).think().idles("< undo").keys("<").shows("no move to undo");
}

#[test]
fn a_half_typed_move_survives_the_reply_and_help_does_not_hold_it_up() {
    thinking().keys("3,").think().holds("3,").keys("3\r").played("1,1 2,2 3,3");
    thinking().keys("?").think().shows("Rules").keys("\x1b").played("1,1 2,2");
}

#[test]
fn a_hint_stays_until_the_next_move() {
    let driver =
        Driver::new().keys("1,1\r!").shows("Thinking").think().shows("Hint: take the centre");
    let driver = driver.keys("x\r").shows(" play ").shows("loss");
    driver.keys("2,2\r").lacks(" play ").lacks("loss");
}

#[test]
fn the_coach_names_the_losing_move_and_undo_leads_back_to_it() {
    let driver = Driver::new().keys(OPENING).keys("3,1\r").think().shows("O's 2,3 lost the round.");
    driver.keys("<").lacks("lost").keys("<3,1\r").played("1,3 1,1 2,2 3,1");
}

fn lost_at_the_first_move() -> Driver {
    Driver::new().keys("1,1\r2,1\r1,2\r2,2\r1,3\r")
}

#[test]
fn the_result_shows_before_the_review() {
    let driver = lost_at_the_first_move().shows("has won").lacks("lost").think();
    driver.shows("2,1 lost the round").shows("centre");
}

/// The computer, at `level`, answers 1,1 with the centre and then blocks.
fn against_a_blocker(level: Level, moves: &[&str]) -> Driver {
    let play = |driver: Driver, cell| {
        if driver.app.game().is_over() { driver } else { driver.keys(cell).keys("\r").think() }
    };
    let start = Driver::new().keys("1,1\r2,2\r").app.game().round().clone();
    let game = Game::new(against(level), Score::default(), start);
    moves.iter().copied().fold(Driver::of(Session::local(game)), play).think()
}

#[test]
fn a_person_who_wins_here_is_congratulated_and_the_computer_is_not() {
    for (width, height) in [(30, 10), (80, 24)] {
        lost_at_the_first_move().think().resize(width, height).shows("Congratulations");
        let beaten = against_a_blocker(Level::Hard, &["1,2", "3,3"]).resize(width, height);
        beaten.shows("has won").lacks("Congratulations").shows("3,3 lost the round");
    }
}

#[test]
fn a_draw_is_called_the_best_result_only_against_a_computer_that_cannot_be_beaten() {
    let drawn = |level| against_a_blocker(level, &["1,2", "3,1", "2,3", "3,3", "3,2"]);
    for level in [Level::Hard, Level::Expert] {
        drawn(level).shows("Draw match").shows("the best").resize(30, 10).shows("the best");
    }
    Driver::new().keys(DRAW).think().shows("Draw match").lacks("the best");
}

#[test]
fn a_hint_on_a_large_board_marks_the_blocks_and_nothing_else() {
    let setup = Setup { rules: Rules::with_size(9).unwrap(), ..Setup::default() };
    let driver = Driver::with(setup).keys("5,5\r4,4\r5,6\r5,4\r4,6\r6,4\r!").think();
    let screen =
        driver.shows("O can make a fork").shows("column 4").shows("loses.").lacks(" L ").screen();
    assert!((1..=2).contains(&screen.matches('*').count()), "{screen}");
}

#[test]
fn a_hint_says_when_there_is_best_play_to_ask_for() {
    Driver::new().keys("!").think().shows("Ask again for best play.");
}

#[test]
fn the_list_of_moves_shows_the_last() {
    let driver = Driver::new().keys("1,1\r1,2\r2,2\r3,3\r3,1\r2,1\r1,3\r").think();
    driver.shows("O's 1,2 lost").shows("7. X 1,3");
    Driver::new().keys("1,1\r1,2\r2,1\r1,3\r3,1\r").think().shows("Later").shows("5. X 3,1");
}

#[test]
fn a_paste_stops_the_search_for_best_play() {
    let asked = Driver::new().keys("!").think().keys("!");
    assert!(asked.app.question().is_some());
    assert_eq!(asked.event(Event::Paste("2,2".into())).shows("Hint: ").app.question(), None);
}

#[test]
fn best_play_says_so_when_its_budget_runs_out() {
    let asked = wants_a_hint(6, 4).keys("3,3\r1,1\r!").think().keys("!");
    let question = asked.app.question().unwrap();
    let scant = Limits { exact_nodes: 20, estimate_nodes: 20, proof_nodes: 20, ..Limits::HARD };
    let answer = question.answer_within(scant, &Cancel::default()).unwrap();
    let answered = asked.event(Event::Answer(Box::new((question, answer)))).shows("too hard");
    assert_eq!(answered.app.question(), None);
}

#[test]
fn a_hint_labels_a_dozen_narrow_cells_and_stars_none_where_nobody_can_win() {
    let rows = ["XXOOXX", "OOXXOO", "XXOOXX", "OOXXOO"].concat();
    let cells =
        |mark| rows.match_indices(mark).map(|(at, _)| format!("{},{}\r", at / 6 + 1, at % 6 + 1));
    let moves: String = cells('X').zip(cells('O')).map(|(x, o)| x + &o).collect();
    let six = |win| Driver::with(Setup { rules: Rules::new(6, win).unwrap(), ..Setup::default() });
    let screen = six(4).keys(&moves).keys("!").think().screen();
    let labels = [" W ", " D ", " L ", " * "].map(|label| screen.matches(label).count());
    assert_eq!(labels.iter().sum::<usize>(), 12, "{screen}");
    wants_a_hint(4, 3).keys("2,2\r1,1\r4,4\r1,4\r2,1\r!").think().resize(30, 12).shows(" L ");
    six(6).keys(&moves).keys("5,1\r5,2\r6,1\r6,2\r!").think().shows("Nobody can win").lacks("*");
}

#[test]
fn a_hint_with_no_budget_for_a_second_look_says_that_it_found_no_safe_move() {
    let asked = wants_a_hint(9, 5);
    let one_survey = Budget::new(Task::Survey, Limits::SMALL, &Cancel::default());
    let hint = Hint::find(asked.app.game().position(), &[], &one_survey).unwrap();
    let answer = (asked.app.question().unwrap(), Answer::Hint(hint));
    asked.event(Event::Answer(Box::new(answer))).shows("Suggestion").shows("safe move").lacks("*");
    wants_a_hint(9, 5).think().shows("Suggestion: play").shows("*");
}

#[test]
fn a_hint_is_told_what_the_review_blamed_however_the_round_went_back() {
    let reviewed = || lost_at_the_first_move().think();
    let mistake = reviewed().app.game().mistake().unwrap();
    let last = reviewed().app.game().moves().first().copied();
    let asked = Question::Hint { position: mistake.played.before, last, blamed: vec![mistake] };
    for driver in [reviewed().keys("!!"), reviewed().keys("<>").think().keys("<<<<")] {
        assert_eq!(driver.keys("!").app.question().as_ref(), Some(&asked));
    }
}
