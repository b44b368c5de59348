//! The packs inside the binary. Their questions leave the server one round at a time, and by no other way.

use std::sync::LazyLock;

use parlour_games::Deck;
use serde::Deserialize;

use super::PackSummary;

#[derive(Deserialize)]
struct File {
    name: String,
    #[serde(flatten)]
    deck: Deck,
}

static PACKS: LazyLock<[(&str, File); 3]> = LazyLock::new(|| {
    [
        ("en", include_str!("../../packs/en.json")),
        ("de", include_str!("../../packs/de.json")),
        ("nl", include_str!("../../packs/nl.json")),
    ]
    .map(|(id, json)| (id, serde_json::from_str(json).expect("a built-in pack is valid")))
});

pub fn deck(id: &str) -> Option<&'static Deck> {
    PACKS.iter().find(|(known, _)| *known == id).map(|(_, file)| &file.deck)
}

pub fn summaries() -> Vec<PackSummary> {
    let summary = |(id, File { name, deck }): &(&str, File)| PackSummary {
        id: (*id).into(),
        name: name.clone(),
        lang: deck.lang,
        size: deck.questions.len() as u32,
        version: 1,
        link: None,
    };
    PACKS.iter().map(summary).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use parlour_games::{
        Deck, Lang, Question,
        text::{Closeness, Truth, has_fixed_choices, is_blank, same_answer},
    };

    use super::{File, PACKS};

    /// The questions that break a rule, of all three packs at once.
    fn breaking(rule: impl Fn(&Question, Lang) -> bool) -> Vec<&'static Question> {
        let decks = PACKS.iter().map(|(_, file)| &file.deck);
        decks.flat_map(|deck| deck.questions.iter().filter(|question| !rule(question, deck.lang))).collect()
    }

    #[test]
    fn each_language_has_350_different_questions_in_several_categories() {
        for ((id, file), lang) in PACKS.iter().zip([Lang::En, Lang::De, Lang::Nl]) {
            let questions = &file.deck.questions;
            let texts: HashSet<_> = questions.iter().map(|entry| entry.question.to_lowercase()).collect();
            let categories: HashSet<_> = questions.iter().map(|entry| &entry.category).collect();
            assert_eq!((file.deck.lang, texts.len()), (lang, questions.len()), "{id}");
            assert!(texts.len() >= 350 && categories.len() >= 5, "{id}");
        }
    }

    #[test]
    fn built_in_packs_keep_the_limits_of_any_other() {
        for (id, file) in &*PACKS {
            assert_eq!(parlour_packs::check(file.deck.questions.clone()).err(), None, "{id}");
        }
    }

    #[test]
    fn every_question_has_an_answer_an_explanation_and_a_category() {
        let broken = breaking(|entry, _| {
            [&entry.answer, &entry.explanation, &entry.category].iter().all(|text| !is_blank(text))
        });
        assert!(broken.is_empty(), "{broken:#?}");
    }

    #[test]
    fn every_question_has_six_different_decoys_that_do_not_read_as_the_truth() {
        let broken = breaking(|entry, lang| {
            let truth = Truth::of(entry, lang);
            let is_sound = |(at, decoy): (usize, &String)| {
                let is_repeated = entry.decoys[..at].iter().any(|other| same_answer(decoy, other, lang));
                !is_blank(decoy) && !is_repeated && truth.compare(decoy) > Closeness::Reworded
            };
            entry.decoys.len() == 6 && entry.decoys.iter().enumerate().all(is_sound) && !has_fixed_choices(entry)
        });
        assert!(broken.is_empty(), "{:#?}", Vec::from_iter(broken.iter().map(|entry| (&entry.answer, &entry.decoys))));
    }

    /// How often the option with the highest `rank` is the truth, among the truth and any three decoys. Ties are guessed.
    fn success(deck: &Deck, rank: impl Fn(&str) -> i64) -> f64 {
        let mut chances = Vec::new();
        for entry in &deck.questions {
            let ranks = Vec::from_iter(entry.decoys.iter().map(|decoy| rank(decoy)));
            let truth = rank(&entry.answer);
            for draw in (0..1u32 << ranks.len()).filter(|draw| draw.count_ones() == 3) {
                let drawn = || (0..ranks.len()).filter(|at| draw >> at & 1 == 1).map(|at| ranks[at]);
                let ties = drawn().filter(|&other| other == truth).count() as f64;
                chances.push(if drawn().any(|other| other > truth) { 0.0 } else { 1.0 / (1.0 + ties) });
            }
        }
        chances.iter().sum::<f64>() / chances.len() as f64
    }

    #[test]
    fn no_simple_rule_finds_the_truth_among_house_lies() {
        const ARTICLES: &str = "a an the der die das den dem ein eine einen einem einer de het een";
        fn bare(text: &str) -> &str {
            let is_article = |word: &str| ARTICLES.split(' ').any(|article| word.eq_ignore_ascii_case(article));
            text.split_once(' ').filter(|(first, _)| is_article(first)).map_or(text, |(_, rest)| rest)
        }
        let length = |text: &str| bare(text).chars().count() as i64;
        let words = |text: &str| bare(text).split(' ').count() as i64;
        for (id, File { deck, .. }) in &*PACKS {
            let looks_plural = |text: &str| text.ends_with('s') || deck.lang != Lang::En && text.ends_with("en");
            let rates = [
                success(deck, length),
                success(deck, |text| -length(text)),
                success(deck, |text| looks_plural(text).into()),
                success(deck, |text| (bare(text) == text).into()),
                success(deck, |text| (!looks_plural(text)).into()),
                success(deck, |text| (bare(text) != text).into()),
                success(deck, words),
                success(deck, |text| -words(text)),
            ];
            let rules = "longest, shortest, plural, no article, singular, article, most words, fewest words";
            assert!(rates.iter().all(|&rate| rate <= 0.3), "{id}: {rules}: {rates:?}");
        }
    }
}
