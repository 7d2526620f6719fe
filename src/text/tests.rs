//! The coach's sentences: their limits in every position, and a pinned example of each kind.
//! Whether they are true is tested on the values behind them, in `engine::coach`.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::{Room, Voice, Words};
use crate::command::Command;
use crate::engine::{Cancel, Limits, Others, Reason};
use crate::game::{Controller, Game, Name, Notice, Score, Setup};
use crate::rules::{Cell, Mark, Position, Rules};
use crate::tests::naive::unfinished_positions;
use crate::tests::{random_rounds_on_3x3, round, sampled_rounds, snapshot};

/// A game whose questions have been answered, on a small budget.
fn game(rules: Rules, cells: &[Cell], command: Option<Command>) -> Game {
    let mut setup = Setup { rules, ..Setup::default() };
    setup.players.two.name = Name::parse("Bo").unwrap();
    let mut game = Game::new(setup, Score::default(), round(rules, cells));
    command.map(|command| game.obey(Controller::Keyboard, command).unwrap());
    let question = game.question().unwrap();
    game.accept(&question, question.answer_within(Limits::SMALL, &Cancel::default()).unwrap());
    game
}

/// A way to reach `position`: each side's marks in turn. It has no line, so any order will do.
fn moves_to(position: Position) -> Vec<Cell> {
    let [mut x, mut o] = [Mark::X, Mark::O].map(|mark| position.cells_of(mark));
    std::iter::from_fn(|| Some([x.next()?].into_iter().chain(o.next()))).flatten().collect()
}

/// The first example of each form of words, whatever cells, lines and marks it names.
#[derive(Default)]
struct Examples(BTreeMap<String, String>);

impl Examples {
    fn add(&mut self, said: &str, game: &Game) {
        let mut form = said.replace("rule ", "rule").replace(['X', 'O'], "").replace("Bo", "");
        for varying in
            ["in row", "in column", "on a diagonal", "row", "column", "a diagonal", " or "]
        {
            form = form.replace(varying, "");
        }
        let is_varying = |word: &&str| word.starts_with(char::is_numeric) || word.is_empty();
        let form: String = form.split(' ').filter(|word| !is_varying(word)).collect();
        self.0.entry(form).or_insert_with(|| format!("{:?}\n    {said}", game.position()));
    }

    fn pin(self, name: &str) {
        let mut text = String::new();
        self.0.values().for_each(|example| writeln!(text, "{example}").unwrap());
        snapshot(name, &text);
    }
}

fn hint_within_its_limits(game: &Game) -> [String; 2] {
    let [said, spoken] =
        [Voice::Lines, Voice::Spoken].map(|voice| Words::new(game, voice).report(&Notice::Hint));
    assert!(said.len() <= 140 && spoken.split_whitespace().count() <= 30, "{said}\n{spoken}");
    let on_screen = Words::new(game, Voice::Screen).notice(&Notice::Hint);
    assert!(!Room::new(30, 2).offer(&on_screen).is_empty(), "{said}");
    [on_screen.full, spoken]
}

#[test]
fn hints_on_3x3() {
    let mut examples = Examples::default();
    for position in unfinished_positions() {
        let game = game(Rules::default(), &moves_to(position), Some(Command::Hint));
        let (hint, [said, spoken]) = (game.hint().unwrap(), hint_within_its_limits(&game));
        if let Some(Reason::Rule(rule)) = hint.reason {
            let cited = format!("rule {}", rule.number());
            assert!(said.contains(&cited) && spoken.contains(&cited), "{said}\n{spoken}");
        }
        let others_lose = hint.others() == Others::Lose && !hint.worth.is_loss();
        assert_eq!(said.contains(" loses."), others_lose, "{said} in {position:?}");
        examples.add(&said, &game);
    }
    examples.pin("hints-3x3");
}

#[test]
fn reviews_on_3x3() {
    let mut examples = Examples::default();
    for cells in random_rounds_on_3x3(3000) {
        let game = game(Rules::default(), &cells, None);
        Words::new(&game, Voice::Lines)
            .review()
            .iter()
            .for_each(|it| examples.add(&it.full, &game));
    }
    examples.pin("reviews-3x3");
}

#[test]
fn hints_and_reviews_on_larger_boards() {
    let mut examples = Examples::default();
    for (rules, cells) in sampled_rounds() {
        for moves in [cells.len() / 3, cells.len() - 4, cells.len() - 3] {
            let game = game(rules, &cells[..moves], Some(Command::Hint));
            examples.add(&hint_within_its_limits(&game)[0], &game);
        }
        let game = game(rules, &cells, None);
        Words::new(&game, Voice::Lines)
            .review()
            .iter()
            .for_each(|it| examples.add(&it.full, &game));
    }
    examples.pin("coach-larger-boards");
}
