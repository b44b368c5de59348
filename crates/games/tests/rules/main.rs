//! Every game against its rule book, and against the laws that all games obey.

mod battleship;
mod bluff;
mod facts;
mod laws;
mod photos;
mod quiz;
mod text;
mod tournament;
mod war;

laws::law_tests! {
    bluff: parlour_games::bluff::Bluff,
    photos: parlour_games::photos::Photos,
    war: parlour_games::war::War,
    battleship: parlour_games::battleship::Battleship,
    quiz: parlour_games::quiz::Quiz,
    tournament: parlour_games::tournament::Tournament,
}
