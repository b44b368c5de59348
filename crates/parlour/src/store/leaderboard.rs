//! Leaderboards. A page is found by a seek in an index and never by counting, so all pages take the same time.

use std::{fmt, str::FromStr};

use parlour_games::Kind;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Store, corrupt, sql};
use crate::{name::Name, player::PlayerId, rating::Rating};

#[derive(Clone, Copy, Default, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "scores.ts")]
pub enum Against {
    #[default]
    People,
    Computer,
}

/// What a leaderboard is ordered by.
#[derive(Clone, Copy)]
pub enum Board {
    Wins(Against),
    Rating,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "scores.ts")]
pub struct Leaderboard {
    /// The most wins first, or the highest rating.
    pub leaders: Vec<Leader>,
    /// The `after` of the next page, if there is one.
    pub next: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "scores.ts")]
pub struct Leader {
    /// From 1. Equal wins, or ratings, share a place, and a player without a game has none.
    pub place: Option<u32>,
    pub id: PlayerId,
    pub name: Name,
    pub wins: i64,
    pub games: i64,
    /// Only in a list by rating, whose wins and games are those of rated duels.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rating: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub provisional: Option<bool>,
}

/// The last line of a page. It carries the count along, because counting the lines above would take ever longer.
#[derive(Clone, Copy)]
pub struct Bookmark {
    line: u32,
    place: u32,
    /// The wins, or the rating.
    merit: i64,
    games: i64,
    player: PlayerId,
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { line, place, merit, games, player } = self;
        write!(f, "{line}.{place}.{merit}.{games}.{player}")
    }
}

impl FromStr for Bookmark {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let [line, place, merit, games, player] = text.split('.').collect::<Vec<_>>()[..] else {
            anyhow::bail!("a bookmark has five parts");
        };
        Ok(Self {
            line: line.parse()?,
            place: place.parse()?,
            merit: merit.parse()?,
            games: games.parse()?,
            player: player.parse()?,
        })
    }
}

/// A line of a page, as any of the boards gives it.
struct Line {
    merit: i64,
    leader: Leader,
}

impl Line {
    fn new(id: &str, name: &str, wins: i64, games: i64) -> sqlx::Result<Self> {
        let (id, name) = (id.parse().map_err(corrupt)?, Name::stored(name));
        Ok(Self { merit: wins, leader: Leader { place: None, id, name, wins, games, rating: None, provisional: None } })
    }
}

impl Store {
    pub async fn leaderboard(
        &self,
        game: Kind,
        board: Board,
        after: Option<Bookmark>,
        limit: u8,
    ) -> sqlx::Result<Leaderboard> {
        let lines = self.lines(game, board, after, i64::from(limit) + 1).await?;
        let (has_more, mut leaders, mut last) = (lines.len() > limit.into(), Vec::new(), after);
        for Line { merit, leader } in lines.into_iter().take(limit.into()) {
            let line = last.map_or(1, |last| last.line.saturating_add(1));
            let place = last.filter(|last| last.merit == merit).map_or(line, |last| last.place);
            last = Some(Bookmark { line, place, merit, games: leader.games, player: leader.id });
            leaders.push(Leader { place: (leader.games > 0).then_some(place), ..leader });
        }
        Ok(Leaderboard { leaders, next: last.filter(|_| has_more).map(|last| last.to_string()) })
    }

    async fn lines(&self, game: Kind, board: Board, after: Option<Bookmark>, count: i64) -> sqlx::Result<Vec<Line>> {
        let (merit, games, player) =
            after.map_or((i64::MAX, 0, String::new()), |last| (last.merit, last.games, last.player.to_string()));
        macro_rules! page {
            ($query:expr) => {
                sql!(self.reads, pool => {
                    let page = sqlx::query_as($query).bind(game.name()).bind(merit).bind(games).bind(&player);
                    page.bind(count).fetch_all(pool).await?
                })
            };
        }
        let query = match board {
            Board::Wins(Against::People) => {
                "SELECT player, name, wins, games FROM scores JOIN players ON id = player
                 WHERE game = $1 AND listed AND (wins, games, player) < ($2, $3, $4)
                 ORDER BY wins DESC, games DESC, player DESC LIMIT $5"
            }
            Board::Wins(Against::Computer) => {
                "SELECT player, name, computer_wins, computer_games FROM scores JOIN players ON id = player
                 WHERE game = $1 AND listed AND computer_games > 0
                    AND (computer_wins, computer_games, player) < ($2, $3, $4)
                 ORDER BY computer_wins DESC, computer_games DESC, player DESC LIMIT $5"
            }
            Board::Rating => {
                type Row = (String, String, i64, i64, i64, i64, i64, i64, i64);
                let query = "SELECT player, name, wins, games, points, rating, deviation, volatility, rated_at
                    FROM ratings JOIN players ON id = player WHERE game = $1 AND (points, games, player) < ($2, $3, $4)
                    ORDER BY points DESC, games DESC, player DESC LIMIT $5";
                let rows: Vec<Row> = page!(query);
                let line = |(id, name, wins, games, points, rating, deviation, volatility, rated_at): Row| {
                    let rating = Rating::stored([rating, deviation, volatility], self.now() - rated_at);
                    let Line { leader, .. } = Line::new(&id, &name, wins, games)?;
                    let provisional = Some(rating.is_provisional());
                    Ok(Line { merit: points, leader: Leader { rating: Some(points), provisional, ..leader } })
                };
                return rows.into_iter().map(line).collect();
            }
        };
        let rows: Vec<(String, String, i64, i64)> = page!(query);
        rows.into_iter().map(|(id, name, wins, games)| Line::new(&id, &name, wins, games)).collect()
    }
}
