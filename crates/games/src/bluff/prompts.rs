//! The prompts of About us, which are model-written.
//!
//! A line of a file in `prompts/` is `question to the player | question about {name} | decoy; decoy; …`. A stored game
//! names a prompt by its line, so new ones go at the end.

use std::sync::LazyLock;

use crate::Lang;

pub struct Prompt {
    pub own: &'static str,
    /// Holds `{name}`, for the screen to fill in.
    pub about: &'static str,
    pub decoys: Vec<&'static str>,
}

static PROMPTS: LazyLock<[Vec<Prompt>; 3]> = LazyLock::new(|| {
    [include_str!("prompts/en.txt"), include_str!("prompts/de.txt"), include_str!("prompts/nl.txt")]
        .map(|file| file.lines().map(|line| parse(line).expect("a prompt has three parts")).collect())
});

fn parse(line: &'static str) -> Option<Prompt> {
    let (own, rest) = line.split_once(" | ")?;
    let (about, decoys) = rest.split_once(" | ")?;
    Some(Prompt { own, about, decoys: decoys.split("; ").collect() })
}

pub fn prompts(lang: Lang) -> &'static [Prompt] {
    match lang {
        Lang::En | Lang::Other => &PROMPTS[0],
        Lang::De => &PROMPTS[1],
        Lang::Nl => &PROMPTS[2],
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::text::same_answer;

    #[test]
    fn each_language_has_80_prompts_that_name_their_player_and_guess_no_gender() {
        let gendered = [
            (Lang::En, "he she him his her hers himself herself"),
            (Lang::De, "er sie ihm ihn ihr ihre ihrem ihren ihrer seine seinem seinen seiner"),
            (Lang::Nl, "hij zij ze hem haar zijn z’n"),
        ];
        for (lang, pronouns) in gendered {
            assert_eq!(HashSet::<_>::from_iter(prompts(lang).iter().map(|it| it.own)).len(), prompts(lang).len());
            assert!(prompts(lang).len() >= 80, "{lang:?}");
            for Prompt { own, about, decoys } in prompts(lang) {
                assert!(!own.contains('{') && about.matches(" {name}").count() == 1, "{about}");
                let lower = about.to_lowercase();
                let mut words = lower.split([' ', ',', '.', '?']);
                assert!(!words.any(|word| pronouns.split(' ').any(|pronoun| pronoun == word)), "{about}");
                let is_new = |at: usize| !decoys[..at].iter().any(|other| same_answer(other, decoys[at], lang));
                assert!(decoys.len() == 5 && (0..5).all(is_new), "{about}");
            }
        }
    }
}
