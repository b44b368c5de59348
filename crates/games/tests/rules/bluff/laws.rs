use parlour_games::{
    Deck, Game, Lang, Rng, Seat, Viewer,
    bluff::{Action, BallotSize, Bluff, Options, Phase, View},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::{Value, json};

use super::table::deck;
use crate::laws::Subject;

impl Subject for Bluff {
    const MOST_EVENTS: usize = 20_000;
    const GAMES: u32 = 96;
    const STAGES: &[&str] = &[
        "writing",
        "choosing",
        "reveal",
        "ranking",
        "away",
        "gone",
        "house",
        "empty",
        "late",
        "answering",
        "picking",
        "subject",
        "suggestions",
    ];
    const ENDINGS: &[&str] = &["finished", "gone", "fooled"];

    fn any_setup(rng: &mut Rng) -> (Options, Deck, u8) {
        let mut seconds = || *[0, 5, 60].choose(rng).unwrap();
        let (write_seconds, choose_seconds, result_seconds) = (seconds(), seconds(), seconds());
        let (rounds, house_lies) = (rng.random_range(1..=3), rng.random());
        let ballot = *[BallotSize::All, BallotSize::Auto, BallotSize::Short].choose(rng).unwrap();
        let vetting = rng.random_ratio(1, 4);
        let options = Options {
            rounds,
            write_seconds,
            choose_seconds,
            result_seconds,
            house_lies,
            ballot,
            vetting,
            pack: "en".into(),
            auto_house_lies: rng.random(),
            fitted_timers: rng.random(),
            lie_for_me: rng.random(),
            categories: rng.random_ratio(1, 3),
            big_final: rng.random(),
            about_us: rng.random_ratio(1, 3),
        };
        let lang = *[Lang::En, Lang::De, Lang::Nl, Lang::Other].choose(rng).unwrap();
        let mut deck = Deck { lang, ..deck(rng.random_range(1..=6)) };
        for question in &mut deck.questions {
            question.category = (*["Rivers", "Streams", "Creeks", "Brooks", ""].choose(rng).unwrap()).into();
            question
                .decoys
                .extend(["Elbe", "Seine", "Oder"].map(String::from).into_iter().take(rng.random_range(0..4)));
        }
        let seats = *[2, 2, 3, 3, 4, 6, 12, 50].choose(rng).unwrap();
        let seats = seats.max(Self::seating(&options).unwrap().min);
        (options, deck, seats)
    }

    fn any_action(view: &View, _seat: Seat, rng: &mut Rng) -> Action {
        let option = view.options.choose(rng).map_or("unknown".into(), |option| option.id.clone());
        let text = match rng.random_range(0..12) {
            0 => String::new(),
            1 => "the nile".into(),
            2 => "Volga".into(),
            3 => "long ".repeat(30),
            4 => "on the nile".into(),
            5 => "blue nile".into(),
            _ => format!("River {}", rng.random_range(0..20)),
        };
        let (index, is_answering) = (rng.random_range(0..4), view.about.as_ref().is_some_and(|it| it.answering > 0));
        match (view.phase, rng.random_range(0..16)) {
            (_, 0) if index == 0 => Action::Tell { text },
            (_, 1) if index == 0 => Action::PickCategory { index },
            (_, 4) if index == 0 => Action::SwapPrompt,
            (_, 5..7) if is_answering => Action::SwapPrompt,
            (_, 7..) if is_answering => Action::Tell { text },
            (_, 5..) if view.picking.is_some() => Action::PickCategory { index },
            (Phase::Writing, 5..9) if view.suggestions.is_empty() => Action::LieForMe,
            (Phase::Writing, 5..11) if !view.suggestions.is_empty() => Action::TakeLie { index },
            (_, 0) | (Phase::Writing, 5..) => Action::Write { text },
            (_, 1) | (Phase::Choosing, 5..) => Action::Choose { option },
            (_, 2) => Action::Unlike { option },
            (_, 3 | 5..9) => Action::Like { option },
            _ => Action::Next,
        }
    }

    fn any_item(view: &View, rng: &mut Rng) -> Option<String> {
        let favourite = view.favourite.iter().map(|favourite| &favourite.id);
        view.options.iter().map(|option| &option.id).chain(favourite).choose(rng).cloned()
    }

    fn disguise(state: &mut Value, viewer: Viewer, rng: &mut Rng) {
        let is_about_viewer = |holder: &Value| viewer.seat().is_some_and(|seat| holder["subject"]["seat"] == seat);
        for queue in ["upcoming", "reserve"] {
            state.get_mut(queue).and_then(Value::as_array_mut).into_iter().for_each(|it| it.retain(is_about_viewer));
        }
        let sheets = state.pointer_mut("/interview/sheets").and_then(Value::as_array_mut).into_iter().flatten();
        for (_, sheet) in (0..).zip(sheets).filter(|(seat, _)| viewer != Viewer::Seat(*seat)) {
            for asked in sheet.as_array_mut().unwrap() {
                *asked = json!({"prompt": 7, "answer": asked["answer"].as_str().map(|_| "Tiber")});
            }
        }
        let round = &mut state["round"];
        if round["stage"].get("reveal").or(round["stage"].get("ranking")).is_some() {
            return;
        }
        let answer = if is_about_viewer(round) { round["question"]["answer"].clone() } else { json!("Po") };
        for (field, other) in [("answer", answer), ("explanation", json!("")), ("decoys", json!([]))] {
            round["question"][field] = other;
        }
        round["question"]["alternatives"] = json!(["Arno"]);
        for (seat, slip) in (0..).zip(round["slips"].as_array_mut().unwrap()) {
            if viewer != Viewer::Seat(seat) && !slip.is_null() {
                *slip = json!({"text": "Tiber", "fault": ([None, Some("truth"), Some("empty")].choose(rng))});
            }
        }
        let is_own = |seat: &str| viewer.seat() == seat.parse().ok();
        round["held"].as_object_mut().unwrap().retain(|seat, held| is_own(seat) && held != "extended");
        round["rewrote"].as_array_mut().unwrap().retain(|seat| is_own(&seat.to_string()));
        round["reviews"] = json!([]);
        if let Some(suggestions) = round.get_mut("suggestions") {
            suggestions["offered"].as_object_mut().unwrap().retain(|seat, _| is_own(seat));
            let own = suggestions["offered"].as_object().unwrap().values().next().cloned().unwrap_or(json!([]));
            let pool = suggestions["pool"].as_array_mut().unwrap().iter_mut().enumerate();
            pool.filter(|(at, _)| !own.as_array().unwrap().contains(&json!(at)))
                .for_each(|(_, it)| *it = json!("Ebro"));
        }
        let hands = round.pointer_mut("/deal/hands").and_then(Value::as_array_mut).into_iter().flatten();
        hands.enumerate().filter(|(seat, _)| !is_own(&seat.to_string())).for_each(|(_, hand)| *hand = json!([]));
        let Some(entries) = round.pointer_mut("/stage/choosing/ballot").and_then(Value::as_array_mut) else { return };
        let mut others = Vec::new();
        for entry in entries.iter_mut() {
            entry["source"] = json!(*["truth", "player", "house"].choose(rng).unwrap());
            entry["authors"] = json!([rng.random_range(0..2)]);
            let pickers = entry["pickers"].as_array_mut().unwrap();
            others.extend(pickers.extract_if(.., |seat| *seat != json!(viewer.seat())));
        }
        for seat in others {
            let other = rng.random_range(0..entries.len());
            entries[other]["pickers"].as_array_mut().unwrap().push(seat);
        }
    }
}
