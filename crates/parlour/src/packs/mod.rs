//! Question packs, built in and players' own.

pub mod built_in;
mod name;
mod quota;
mod work;

pub use name::PackName;
use parlour_games::{Deck, Lang};
pub use quota::{Quota, Unstored};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
pub use work::{Ticket, work};

use crate::problem::{GeneralError, Problem, codes};

codes! {
    /// What can go wrong with a question pack. What is wrong with its content has the code of a notice.
    PackError {
        PackName = 400 "A pack needs a name of up to 80 characters.",
        PackNotFound = 404 "There is no such pack.",
        PackChanged = 409 "The pack has been saved since that version.",
        PackQuota = 409 "A player may keep 100 packs, of 50 MB in all.",
    }
}

/// A pack without its questions.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[ts(export_to = "packs.ts")]
pub struct PackSummary {
    pub id: String,
    pub name: String,
    #[schema(value_type = String)]
    pub lang: Lang,
    /// The number of questions.
    pub size: u32,
    /// Rises with every save.
    pub version: u32,
    /// The secret part of the link, while the pack is shared.
    pub link: Option<String>,
}

/// A pack as it is stored.
pub struct Content {
    pub name: PackName,
    pub lang: Lang,
    pub size: u32,
    /// A [`Deck`] as JSON.
    pub deck: String,
}

impl Content {
    pub fn new(name: PackName, deck: &Deck) -> Self {
        let json = serde_json::to_string(deck).expect("a deck is plain data");
        Self { name, lang: deck.lang, size: deck.questions.len() as u32, deck: json }
    }
}

pub fn parse_deck(json: &str) -> Result<Deck, Problem> {
    serde_json::from_str(json).map_err(|error| {
        tracing::error!(%error, "a stored pack is unreadable");
        GeneralError::Internal.into()
    })
}
