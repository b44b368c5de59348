//! What a column's name or a JSON key means, in English, German and Dutch.

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Question,
    /// The answer itself or, beside choices, which of them is right.
    Answer,
    /// One of a multiple-choice question's options, counted from 0.
    Choice(usize),
    Choices,
    Alternative,
    Alternatives,
    Decoy,
    Decoys,
    Explanation,
    Category,
    Picture,
    Description,
    /// Where the truth stands among the decoys.
    Position,
}

impl Role {
    pub fn is_list(self) -> bool {
        matches!(self, Self::Choices | Self::Alternatives | Self::Decoys)
    }
}

const QUESTION: &str = "question questions questiontext frage fragen fragetext fragestellung vraag vragen vraagtekst";
const ANSWER: &str = "answer answers answertext antwort antworten antwoord antwoorden correctanswer correctanswers \
    rightanswer trueanswer richtigeantwort richtigeantworten korrekteantwort juisteantwoord juistantwoord \
    goedeantwoord goedantwoord correctantwoord correcteantwoord juisteantwoorden";
const CHOICE: &str = "answer option choice answeroption antwort auswahl antwortmöglichkeit antwoord optie keuze";

/// Names are compared in lower case and by their letters alone.
const NAMES: [(Role, &str); 14] = [
    (Role::Question, QUESTION),
    (Role::Answer, ANSWER),
    (Role::Question, "q prompt clue front term vorderseite begriff aufgabe voorkant begrip"),
    (
        Role::Answer,
        "a correct correctoption correctchoice correctindex answerindex correctanswerindex solution truth back \
         answernumber correctanswernumber definition richtig lösung loesung wahrheit rückseite goed juist oplossing \
         waarheid achterkant definitie",
    ),
    (Role::Choices, "options choices optionen antwortmöglichkeiten opties keuzes"),
    (Role::Alternative, "alternative alternativeanswer acceptedanswer synonym alternativeantwort alternatief synoniem"),
    (
        Role::Alternatives,
        "alternatives alternativeanswers alternatespellings alternateanswers alternates accepted acceptedanswers alsoaccepted synonyms \
         alternativen alternativeantworten synonyme alternatieven alternatieveantwoorden synoniemen",
    ),
    (
        Role::Decoy,
        "decoy wrong incorrect wronganswer incorrectanswer falseanswer distractor lie falsch falscheantwort lüge \
         fout foutantwoord fouteantwoord onjuistantwoord afleider leugen",
    ),
    (
        Role::Decoys,
        "decoys wronganswers incorrectanswers falseanswers distractors lies houselies suggestions falscheantworten lügen \
         fouteantwoorden onjuisteantwoorden afleiders leugens",
    ),
    (Role::Explanation, "explanation erklärung erklaerung erläuterung uitleg toelichting verklaring"),
    (Role::Category, "category topic subject kategorie thema categorie onderwerp"),
    (
        Role::Picture,
        "picture image photo img imagelink imageurl imagefile imagepath picturelink pictureurl questionimage bild foto \
         bilddatei afbeelding plaatje",
    ),
    (
        Role::Description,
        "picturedescription imagedescription imagealt alttext bildbeschreibung afbeeldingsbeschrijving",
    ),
    (Role::Position, "answerposition antwortposition antwoordpositie"),
];

/// The name's words, without a remark such as `- max 75 characters` or `(optional)`.
pub(crate) fn words(name: &str) -> Vec<String> {
    let name = name.nfkc().take(80).collect::<String>().to_lowercase();
    let name =
        [" - ", "–", "—", "(", "[", ":"].iter().fold(&name[..], |name, mark| name.split(mark).next().unwrap_or(name));
    // `Question #` numbers the questions.
    let name = if name.trim_end().ends_with('#') { &format!("{name} number") } else { name };
    name.split(|c: char| !c.is_alphanumeric() && c != '?').filter(|word| !word.is_empty()).map(String::from).collect()
}

pub(crate) fn compact(name: &str) -> String {
    words(name).concat()
}

pub(crate) fn lists(names: &str, name: &str) -> bool {
    names.split(' ').any(|listed| listed == name)
}

fn named(name: &str) -> Option<Role> {
    NAMES.iter().find(|(_, names)| lists(names, name)).map(|&(role, _)| role)
}

/// `A` to `H` as 0 to 7.
pub(crate) fn letter(word: &str) -> Option<usize> {
    match word.to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'h'] => Some(usize::from(letter - b'a')),
        _ => None,
    }
}

pub(crate) fn role(name: &str) -> Option<Role> {
    let words = words(name);
    let whole = words.concat();
    if let Some(role) = named(&whole) {
        return Some(role);
    } else if let Some(place) = CHOICE.split(' ').find_map(|stem| letter(whole.strip_prefix(stem)?)) {
        return Some(Role::Choice(place));
    }
    let spelt = ["one", "two", "three", "four", "five"]
        .iter()
        .zip(0..)
        .find_map(|(number, place)| Some((whole.strip_suffix(number).filter(|stem| !stem.is_empty())?, place)));
    let (stem, place) = match letter(words.last()?).map(|place| (&whole[..whole.len() - 1], place)).or(spelt) {
        Some(numbered) => numbered,
        None => {
            let stem = whole.trim_end_matches(|c: char| c.is_ascii_digit());
            (stem, usize::from(whole[stem.len()..].parse::<u8>().ok().filter(|_| !stem.is_empty())?.checked_sub(1)?))
        }
    };
    if stem.is_empty() || lists(CHOICE, stem) {
        return Some(Role::Choice(place));
    } else if named(stem) == Some(Role::Decoys) {
        return Some(Role::Decoy);
    }
    named(stem).filter(|role| matches!(role, Role::Alternative | Role::Decoy))
}

/// `Opção B` as its stem and 2, `보기1` as its stem and 1.
pub(crate) fn numbered(name: &str) -> Option<(String, usize)> {
    let words = words(name);
    let whole = words.concat();
    let stem = whole.trim_end_matches(|c: char| c.is_ascii_digit());
    if stem.len() < whole.len() {
        return Some((stem.into(), whole[stem.len()..].parse().ok()?));
    }
    // Without a space, only a capital or another script sets the letter off: `optA`, `选项A`.
    let last = whole.chars().next_back()?;
    let place = letter(&last.to_string()).or_else(|| "абвгде".chars().position(|letter| letter == last))?;
    let mut before = name.chars().rev().skip(1);
    let is_set_off = name.ends_with(char::is_uppercase) && before.next().is_some_and(|c| !c.is_uppercase());
    (words.last()?.chars().count() == 1 || is_set_off)
        .then(|| (whole[..whole.len() - last.len_utf8()].into(), place + 1))
}

pub(crate) fn is_choice_zero(name: &str) -> bool {
    compact(name).strip_suffix('0').is_some_and(|stem| lists(CHOICE, stem))
}

/// For a header that lacks a known name: `Quiz question`, `Quizfrage`, `Het antwoord`.
pub(crate) fn likely_role(name: &str) -> Option<Role> {
    let words = words(name);
    let last = words.last().filter(|_| words.len() <= 3)?;
    let ends = |names: &str| names.split(' ').any(|name| last.ends_with(name));
    [(Role::Question, QUESTION), (Role::Answer, ANSWER)]
        .into_iter()
        .find(|(_, names)| ends(names))
        .map(|(role, _)| role)
}

/// Whether the name marks a header even alone. `back` or `term` might as well be a flashcard.
pub(crate) fn is_plain(name: &str) -> bool {
    let name = words(name).concat();
    lists(QUESTION, &name) || lists(ANSWER, &name)
}
