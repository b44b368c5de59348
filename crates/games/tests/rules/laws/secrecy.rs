//! Changing what a viewer must not know changes nothing that reaches them.

use parlour_games::{
    Rng, Viewer,
    party::{Party, Scope},
};
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::Value;

use super::{
    play::{Play, for_many_games},
    subject::{Subject, json},
};

pub fn secrets_leave_no_trace<G: Subject>() {
    let mut disguises = 0;
    for_many_games::<G>(|mut play, rng| {
        play.until_the_end(|play| {
            let viewer = play.viewers().choose(rng).unwrap();
            let real = json(&play.game);
            let mut state = real.clone();
            G::disguise(&mut state, viewer, rng);
            disguises += usize::from(state != real);
            let other: G = serde_json::from_value(state).unwrap();
            let view = json(&play.game.view(viewer));
            assert_eq!(json(&other.view(viewer)), view, "{viewer:?}");
            let public = |game: &G| (game.step(), play.scores(game), game.deadline(), game.outcome());
            assert_eq!(public(&other), public(&play.game), "{viewer:?}");
            if let Some((split, seat)) = play.game.split().zip(viewer.seat()) {
                let [mut fields, own] = [json(&play.game.view(Viewer::Spectator)), json(&split.seat_fields(seat))];
                fields.as_object_mut().unwrap().extend(own.as_object().unwrap().clone());
                assert_eq!((fields, other.step_for(seat)), (view.clone(), play.game.step_for(seat)), "{viewer:?}");
            }
            if let Some(party) = play.game.party() {
                assert_parts_make_the_view(party, viewer, &view);
                assert_same_party(play, [party, other.party().unwrap()], viewer, rng);
            }
            play.happen();
        });
    });
    assert!(disguises > 0, "no secret was ever changed");
}

fn assert_parts_make_the_view(party: &dyn Party, viewer: Viewer, view: &Value) {
    let mut fields = party.shared_view(Scope::Table).fields;
    fields.extend(viewer.seat().into_iter().flat_map(|seat| party.seat_view(seat, Scope::Table).fields));
    assert_eq!(&Value::Object(fields), view, "{viewer:?}");
}

/// Any player can also sit in the audience, so what it is shown must keep every viewer's secrets.
fn assert_same_party<G: Subject>(play: &Play<G>, parties: [&dyn Party; 2], viewer: Viewer, rng: &mut Rng) {
    let scope = *[Scope::Table, Scope::Hall, Scope::Audience].choose(rng).unwrap();
    let action = json(&G::any_action(&play.game.view(Viewer::Seat(0)), 0, rng));
    let [real, disguised] = parties.map(|party| {
        let choice = party.vote(&action, None, play.now).map(|vote| vote.choice).map_err(|refused| refused.to_string());
        let own = viewer.seat().filter(|_| scope != Scope::Audience).map(|seat| party.seat_view(seat, scope));
        let audience = party.audience_view(choice.as_deref().ok());
        (party.progress(), party.result(), party.shared_view(scope), own, audience, choice)
    });
    assert_eq!(disguised, real, "{viewer:?} in {scope:?}");
}
