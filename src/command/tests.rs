use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn parsed(line: &str) -> Result<Action, Refusal> {
    parse(line, Rules::default(), Order::RowFirst)
}

#[test]
fn plain_intent_is_offered_back_and_nothing_else_is() {
    let meant = |line| match parsed(line) {
        Err(Refusal::NotTwoInputs { meant } | Refusal::NotNumerical { meant }) => meant,
        other => panic!("{line:?} gave {other:?}"),
    };
    for line in ["2 3", "23", "2;3", "2.3", "(2,3)", "2-3", "2\t3", "２；３", "2,3,", "\"2,3\""]
    {
        assert_eq!(meant(line), Cell::new(1, 2), "{line:?}");
    }
    for line in ["row 2, column 3", "Row 2 Column 3", "column 3, row 2", "2 comma 3"] {
        assert_eq!(meant(line), Cell::new(1, 2), "{line:?}");
    }
    for line in [
        "row 2",
        "row 2, row 3",
        "1",
        "44",
        "-1 2",
        "1 -x",
        "1,2,3",
        "1.0,2",
        "1 0,2",
        "a1 b2",
        "²,1",
    ] {
        assert_eq!(meant(line), None, "{line:?}");
    }
}

#[test]
fn a_first_number_stands_alone_or_before_its_comma() {
    let firsts = ["2", " 2 , ", "０２，", "4", "+2", "2,1", ","]
        .map(|line| parse_first(line, Rules::default()));
    assert_eq!(firsts, [Some(2), Some(2), Some(2), None, None, None, None]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn any_text_is_a_command_a_refusal_or_a_cell_on_the_board(
        line in "(?s).*|[-+0-9０-９,， q]{0,6}",
        size in 3..=9u8,
    ) {
        let rules = Rules::with_size(size).unwrap();
        if let Ok(Action::Give(Command::Play(cell))) = parse(&line, rules, Order::RowFirst) {
            prop_assert!(cell.row() < size && cell.column() < size);
        }
        prop_assert!(parse_first(&line, rules).is_none_or(|first| (1..=size).contains(&first)));
    }

    #[test]
    fn two_integers_are_a_cell_or_out_of_range(a in -3..14, b in -3..14, gap in "[ \t]{0,2}") {
        let (line, rules) = (format!("{gap}{a}{gap},{gap}{b:03}"), Rules::with_size(7).unwrap());
        let expected = match (a, b) {
            (1..=7, 1..=7) => Ok(Cell::new(b as u8 - 1, a as u8 - 1).unwrap()),
            _ => Err(Refusal::OutOfRange),
        };
        prop_assert_eq!(parse_cell(&line, rules, Order::ColumnFirst), expected);
    }
}

#[test]
fn every_key_is_in_the_readme_and_the_man_page() {
    let readme = include_str!("../../README.md").split("| Key |").nth(1).unwrap();
    let table = readme.split("\n\n").next().unwrap().lines().skip(2);
    let in_readme: Vec<_> = table.flat_map(|row| row.split('|').nth(1)).collect();
    let man_page = include_str!("../../assets/tictactoe.6").split(".SH KEYS").nth(1).unwrap();
    let entries = man_page.split(".SH").next().unwrap().split(".TP\n").skip(1);
    let in_man_page: Vec<_> = entries.flat_map(|entry| entry.lines().next()).collect();
    let has =
        |terms: &[&str], key: &str| terms.join(" ").split([' ', '`', ',', ';']).any(|it| it == key);

    for key in KEYS {
        if let Some(press) = key.press.map(|press| press.to_string()) {
            assert!(has(&in_readme, &press), "{press} is not in the README's table of keys");
            assert!(has(&in_man_page, &press), "{press} is not under KEYS in the man page");
        }
        assert!(key.word.is_none_or(|word| has(&in_man_page, word)), "{key:?} in the man page");
    }
}

#[test]
fn no_key_or_word_is_hidden_by_an_earlier_one() {
    for stage in [Stage::Round, Stage::Offer] {
        for key in KEYS.iter().filter(|key| key.applies_at(stage)) {
            let Some(action) = key.action else { continue };
            assert!(
                key.press.is_none_or(|it| Action::from_press(it, stage) == Some(action)),
                "{key:?}"
            );
            assert!(
                key.word.is_none_or(|it| Action::from_line(it, stage) == Some(action)),
                "{key:?}"
            );
        }
    }
}
