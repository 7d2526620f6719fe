use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn parsed(line: &str) -> Result<Command, Refusal> {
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
    for line in ["", "1", "44", "-1 2", "1 -x", "1,2,3", "1.0,2", "1 0,2", "a1 b2", "²,1"] {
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
        if let Ok(Command::Play(cell)) = parse(&line, rules, Order::RowFirst) {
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
