//! Whatever is typed, in whatever language.

use parlour_games::{
    Lang, Question,
    bluff::{MAX_ANSWER_CHARS, Options, Refusal, counts_as_truth, in_one_style, is_blank, same_answer},
};
use proptest::{prelude::*, sample::select};
use unicode_normalization::UnicodeNormalization;

use super::table::{Table, deck};
use crate::laws::seeded;

fn lang() -> impl Strategy<Value = Lang> {
    select(&[Lang::En, Lang::De, Lang::Nl, Lang::Other][..])
}

/// Arbitrary characters, mixed with the pieces that matching treats specially.
fn text() -> impl Strategy<Value = String> {
    const PIECES: &str = "the|a|die|'t|een|one|twenty|and|und|hundred|million|zwölf|minus|point|percent|dozen|nineteen|oh|XIV| | | |-|+|.|,|'|\"|%|&|(|)|0|7|000|ß|ä|\u{308}|\u{200d}|\u{202e}";
    let piece = prop_oneof![
        select(PIECES.split('|').collect::<Vec<_>>()).prop_map(String::from),
        any::<char>().prop_map(String::from),
        proptest::char::range('\0', '\u{33ff}').prop_map(String::from),
    ];
    proptest::collection::vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

fn config() -> ProptestConfig {
    let config = seeded();
    ProptestConfig { cases: config.cases.max(2000), ..config }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn equality_is_reflexive_and_symmetric(one in text(), other in text(), lang in lang()) {
        prop_assert!(same_answer(&one, &one, lang));
        prop_assert_eq!(same_answer(&one, &other, lang), same_answer(&other, &one, lang));
    }

    #[test]
    fn composition_case_padding_and_quotes_never_matter(text in text(), lang in lang()) {
        let variants = [text.nfd().collect(), text.to_ascii_uppercase(), format!(" \u{202e}“{text}” !")];
        for variant in variants {
            prop_assert!(same_answer(&text, &variant, lang), "{variant:?}");
        }
    }

    #[test]
    fn whoever_types_the_truth_as_it_is_shown_has_hit_it(answer in text(), lang in lang()) {
        let shown = in_one_style(&[&answer, "1"], lang).remove(0);
        prop_assert!(counts_as_truth(&shown, &Question { answer, ..Question::default() }, lang), "{shown:?}");
    }

    #[test]
    fn a_list_holds_tidy_options_that_all_look_different(answers in [text(), text(), text()], lang in lang()) {
        let mut deck = deck(1);
        deck.lang = lang;
        let mut table = Table::start(Options::default(), deck, 4, 0).unwrap();
        for (seat, answer) in (0..).zip(&answers) {
            prop_assert!(matches!(table.hand_in(seat, answer), Ok(()) | Err(Refusal::AnswerTooLong)));
        }
        table.time_runs_out();
        let texts = table.texts();
        prop_assert!(texts.windows(2).all(|pair| pair[0] != pair[1]), "{texts:?}");
        for text in texts {
            prop_assert!(!is_blank(&text) && text == text.trim() && !text.contains("  "), "{text:?}");
            prop_assert!(!text.contains(|c: char| c.is_control() || c.is_ascii_lowercase() || c == '\u{202e}'), "{text:?}");
            prop_assert!(text.chars().count() <= 3 * MAX_ANSWER_CHARS);
        }
    }

    #[test]
    fn different_integers_are_never_equal(one: i64, step in 1..1000i64, lang in lang()) {
        prop_assert!(!same_answer(&one.to_string(), &one.wrapping_add(step).to_string(), lang));
    }
}
