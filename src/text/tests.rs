//! The coach's sentences: their limits in every position, and a pinned example of each kind.
//! Whether hints and reviews are true is tested on the values behind them, in `engine::coach`.

mod steps;

use std::collections::BTreeMap;
use std::fmt::Write;

use super::{Room, Voice, Words, rule, wrap};
use crate::command::Command;
use crate::engine::{Cancel, Limits, Others, Reason, Rule, Story, Worth};
use crate::game::{Controller, Game, Name, Notice, Score, Setup, Subject};
use crate::rules::{Cell, Mark, Position, Rules};
use crate::script::PHRASES;
use crate::tests::naive::{Board, unfinished_positions};
use crate::tests::{random_rounds_on_3x3, round, rounds_with_doubles, sampled_rounds, snapshot};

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

fn why(game: &Game) -> Option<Story<'_>> {
    game.telling(Subject::Why).story()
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
    fn add(&mut self, said: &str, position: Position) {
        let mut form = said.replace("rule ", "rule").replace(['X', 'O'], "").replace("Bo", "");
        for varying in
            ["in row", "in column", "on a diagonal", "row", "column", "a diagonal", " or "]
        {
            form = form.replace(varying, "");
        }
        let is_varying = |word: &&str| word.starts_with(char::is_numeric) || word.is_empty();
        let form: String = form.split(' ').filter(|word| !is_varying(word)).collect();
        self.0.entry(form).or_insert_with(|| format!("{position:?}\n    {said}"));
    }

    /// The review of a finished round, and the steps of see why.
    fn add_review(&mut self, game: Game) {
        let words = Words::new(&game, Voice::Lines);
        words.review().iter().for_each(|it| self.add(&it.full, game.position()));
        for step in why(&game).into_iter().flat_map(Story::steps) {
            self.add(&words.step(step).full, step.played.after());
        }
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

/// A word that the sentence with a rule's number must have.
fn idea(rule: Rule) -> &'static str {
    match rule {
        Rule::Win => "to win",
        Rule::Block => "block",
        Rule::Fork | Rule::ThreatenThenFork | Rule::TakeTheirFork | Rule::SpoilTheirForks => "fork",
        Rule::TakeTheCentre => "centre",
        Rule::KeepThemBusy => "busy",
        Rule::TakeACorner => "corner",
    }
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
            // A rule about a danger names none where there is none.
            let may_be_bare = hint.others() == Others::AreAsGood && rule.number() < 7;
            let sentence = said.split(". ").find(|it| it.contains(&cited)).unwrap();
            assert!(may_be_bare || sentence.to_lowercase().contains(idea(rule)), "{said}");
        }
        let is_still_open = !matches!(hint.worth, Worth::Win(1) | Worth::Loss(_));
        let others_lose = hint.others() == Others::Lose && is_still_open;
        assert_eq!(said.contains(" loses."), others_lose, "{said} in {position:?}");
        assert_eq!(said.contains("side"), said.contains("a side, such as "), "{said}");
        examples.add(&said, position);
    }
    examples.pin("hints-3x3");
}

#[test]
fn reviews_on_3x3() {
    let mut examples = Examples::default();
    for cells in random_rounds_on_3x3(3000) {
        examples.add_review(game(Rules::default(), &cells, None));
    }
    examples.pin("reviews-3x3");
}

#[test]
fn hints_and_reviews_on_larger_boards() {
    let mut examples = Examples::default();
    for (rules, cells) in sampled_rounds() {
        for moves in [cells.len() / 3, cells.len() - 4, cells.len() - 3] {
            let game = game(rules, &cells[..moves], Some(Command::Hint));
            examples.add(&hint_within_its_limits(&game)[0], game.position());
        }
        examples.add_review(game(rules, &cells, None));
    }
    for (rules, cells) in rounds_with_doubles() {
        let round = round(rules, &cells);
        for played in
            round.moves().iter().filter(|it| Board::of(it.before).is_double(it.cell, it.mark()))
        {
            for moves in [played.number().saturating_sub(2), played.number()] {
                let game = game(rules, &cells[..moves], Some(Command::Hint));
                examples.add(&hint_within_its_limits(&game)[0], game.position());
            }
        }
        examples.add_review(game(rules, &cells, None));
    }
    examples.pin("coach-larger-boards");
}

#[test]
fn no_row_ends_between_a_word_and_its_number() {
    let text = "Player 1 left row 3 and column 2 open at move 7 (rule 2). Rule 5 says so.";
    for room in 10..text.len() {
        let rows = wrap(text, room);
        assert_eq!(rows.join(" "), text);
        assert!(rows.iter().all(|row| row.len() <= room && !row.starts_with(char::is_numeric)));
    }
}

#[test]
fn the_man_page_lists_the_phrases_that_scripts_may_match_on_and_no_others() {
    let page = include_str!("../../assets/tictactoe.6");
    let list =
        page.split("Scripts may match on these").nth(1).unwrap().split("\n.").next().unwrap();
    assert_eq!(list.split('"').skip(1).step_by(2).collect::<Vec<_>>(), PHRASES);
}

#[test]
fn the_manuals_have_the_nine_rules_in_the_words_of_help() {
    let manuals = [include_str!("../../README.md"), include_str!("../../assets/tictactoe.6")];
    for manual in manuals {
        // Without Markdown's stars and roff's requests.
        let words = manual.split_whitespace().filter(|word| !word.starts_with('.'));
        let prose = words.collect::<Vec<_>>().join(" ").replace('*', "").replace("1. 4 ", "1. ");
        let lessons = Rule::ALL.map(|it| format!("{}. {}", it.number(), rule::lesson(it)));
        for sentence in [rule::TERMS, rule::SIDE, rule::HOW_TO_USE, &lessons.join(" ")] {
            assert!(prose.contains(sentence), "{sentence:?} is not in {}", &manual[..13]);
        }
    }
}
