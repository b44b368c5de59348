//! All rows that are one player's: reading them, and deleting them.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::{
    Store,
    challenges::{ListedChallenge, PastDuel},
    corrupt,
    ended_tokens::end_tokens,
    ratings::GameRating,
    replays::OwnReplay,
    scores::PastResult,
    sheets::{OwnAnswer, OwnPlace},
    sql,
};
use crate::{packs::PackSummary, player::PlayerId, problem::TokenEnd, room::state::Asked};

/// Hashes are left out: they are of use only to somebody who wants to guess.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Records {
    email: Option<String>,
    created_at: i64,
    /// For each token, when it was last used, to the day.
    logins: Vec<i64>,
    results: Vec<PastResult>,
    ratings: Vec<GameRating>,
    replays: Vec<OwnReplay>,
    duels: Vec<PastDuel>,
    challenges: Vec<ListedChallenge>,
    packs: Vec<OwnPack>,
    /// On the results sheets that hosts can download.
    sheet_places: Vec<OwnPlace>,
    sheet_answers: Vec<OwnAnswer>,
    /// Fingerprints of the questions that were asked in the rooms that they hosted.
    #[schema(value_type = Vec<u32>)]
    asked_questions: Asked,
}

#[derive(Serialize, ToSchema)]
struct OwnPack {
    #[serde(flatten)]
    summary: PackSummary,
    #[schema(value_type = Object)]
    deck: Box<RawValue>,
    /// As `data:` URLs, by their ids.
    pictures: BTreeMap<String, String>,
}

impl Store {
    pub async fn records(&self, owner: PlayerId) -> sqlx::Result<Records> {
        let (id, player) = (owner.to_string(), "SELECT email, created_at FROM players WHERE id = $1");
        let logins = "SELECT used_at FROM tokens WHERE player = $1 ORDER BY used_at";
        let (email, created_at) = sql!(self.reads, pool => sqlx::query_as(player).bind(&id).fetch_one(pool).await?);
        let logins = sql!(self.reads, pool => sqlx::query_scalar(logins).bind(&id).fetch_all(pool).await?);
        let (mut results, packs) = (self.results_of(&id, i64::MAX, false).await?, self.own_packs(owner).await?);
        results.reverse();
        let (sheet_places, sheet_answers) = (self.own_places(owner).await?, self.own_answers(owner).await?);
        let (ratings, replays) = (self.ratings_of(owner, i64::MAX).await?, self.own_replays(owner).await?);
        let (duels, challenges) = (self.duels_of(owner, i64::MAX).await?, self.challenges_of(owner).await?);
        let asked_questions = self.asked_of_host(owner).await?;
        Ok(Records {
            email,
            created_at,
            logins,
            results,
            ratings,
            replays,
            duels,
            challenges,
            packs,
            sheet_places,
            sheet_answers,
            asked_questions,
        })
    }

    async fn own_packs(&self, owner: PlayerId) -> sqlx::Result<Vec<OwnPack>> {
        let mut packs = Vec::new();
        for listed in self.packs_of(owner).await? {
            if let Some((summary, deck)) = self.own_pack(owner, &listed.id).await? {
                let url = |(id, jpeg)| (id, format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg)));
                let pictures = self.pictures_of(&summary.id).await?.into_iter().map(url).collect();
                packs.push(OwnPack { summary, deck: RawValue::from_string(deck).map_err(corrupt)?, pictures });
            }
        }
        Ok(packs)
    }

    /// The name, game, time and state of each of a player's saved games.
    pub async fn own_saves(&self, id: PlayerId) -> sqlx::Result<Vec<(String, String, i64, String)>> {
        let query = "SELECT name, game, saved_at, state FROM saves JOIN save_players ON save = id
            WHERE player = $1 ORDER BY saved_at";
        sql!(self.reads, pool => sqlx::query_as(query).bind(id.to_string()).fetch_all(pool).await)
    }

    /// Tokens, results, scores, ratings and packs go with the player. So do the replays that they are in, and a shared
    /// save, which could never go on.
    pub async fn delete_player(&self, id: PlayerId) -> sqlx::Result<()> {
        let deletes = [
            "DELETE FROM saves WHERE id IN (SELECT save FROM save_players WHERE player = $1)",
            "DELETE FROM sheet_answers WHERE player = $1",
            "DELETE FROM sheet_places WHERE player = $1",
            "DELETE FROM presence WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
        ];
        let _turn = self.bulk.lock().await;
        sql!(self.writes, pool => {
            let mut tx = pool.begin().await?;
            end_tokens!(tx, "player = $1 AND hash <> $2", [id.to_string(), &[0u8; 0][..]], TokenEnd::PlayerDeleted, self.now());
            for delete in deletes {
                sqlx::query(delete).bind(id.to_string()).execute(&mut *tx).await?;
            }
            tx.commit().await?;
        });
        self.announce_ended_tokens().await;
        Ok(())
    }
}
