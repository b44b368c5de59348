use parlour_games::{Feat, Feats, Game, Seat};

/// What a game reports of one seat.
pub fn of(game: &impl Game, seat: Seat) -> Vec<(Feat, u32)> {
    let own = game.facts().into_iter().filter(|fact| fact.seat == seat && fact.value > 0);
    own.map(|fact| (fact.feat, fact.value)).collect()
}

#[test]
fn counts_add_up_and_of_a_measure_the_best_is_kept() {
    let mut feats = Feats::default();
    let mut add = |feat, values: [u32; 4]| values.map(|value| feats.add(feat, value));
    assert_eq!(add(Feat::Fooled, [2, 0, 1, 1]), [Some(2), None, Some(3), Some(4)]);
    assert_eq!(add(Feat::Aim, [30, 20, 30, 40]), [Some(30), None, None, Some(40)]);
    assert_eq!(add(Feat::FastestAnswer, [900, 0, 950, 400]), [Some(900), None, None, Some(400)]);
}
