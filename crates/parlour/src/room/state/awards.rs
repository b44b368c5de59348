//! Naming each player for one thing that they did tonight.

use std::collections::BTreeMap;

use parlour_games::Feat;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    members::{Member, Members, Role},
    recap::Recap,
};
use crate::{name::Name, player::PlayerId};

#[derive(Clone, Serialize, TS, ToSchema)]
#[ts(export_to = "room.ts")]
pub struct Award {
    pub id: PlayerId,
    pub name: Name,
    pub avatar: u8,
    #[schema(value_type = String)]
    pub feat: Feat,
    pub value: u32,
    pub merit: Merit,
}

/// How a value compares with those of all who played tonight, also those who have left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "room.ts")]
pub enum Merit {
    /// Better than everybody else's.
    Best,
    /// As good as somebody else's, and nobody's is better.
    Tied,
    /// The award claims no more than the value.
    Plain,
}

/// One thing that a member could be named for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    /// Having played is named only where there is nothing else.
    is_last_resort: bool,
    merit: Merit,
    /// How many members did better.
    behind: usize,
    feat: Feat,
    value: u32,
}

/// One for each member who has played, the most remarkable first. Of equal claims a member gets the one that fewer
/// others have been named for.
pub fn hand_out(members: &Members, recap: &Recap) -> Vec<Award> {
    let people = || members.all().iter().filter(|member| member.role != Role::Tv);
    let mut values: BTreeMap<Feat, Vec<u32>> = BTreeMap::new();
    for (feat, value) in people().flat_map(|member| member.feats.all()) {
        values.entry(feat).or_default().push(value);
    }
    let claim = |(feat, value): (Feat, u32)| {
        let is_last_resort = feat == Feat::GamesPlayed;
        let merit = match recap.record(feat).filter(|record| record.value == value && !is_last_resort) {
            Some(record) if record.shared => Merit::Tied,
            Some(_) => Merit::Best,
            None => Merit::Plain,
        };
        let behind = values[&feat].iter().filter(|&&other| feat.beats(other, value)).count();
        Claim { is_last_resort, merit, behind, feat, value }
    };
    let mut claimants: Vec<(&Member, Vec<Claim>)> =
        people().map(|member| (member, member.feats.all().map(claim).collect())).collect();
    claimants.sort_by_cached_key(|(_, claims)| claims.iter().min().copied());

    let mut given: BTreeMap<Feat, usize> = BTreeMap::new();
    let choose = |(member, claims): (&Member, Vec<Claim>)| {
        let worn = |claim: &Claim| Claim { behind: claim.behind + given.get(&claim.feat).unwrap_or(&0), ..*claim };
        let Claim { feat, value, merit, .. } = claims.into_iter().min_by_key(worn)?;
        *given.entry(feat).or_default() += 1;
        Some(Award { id: member.id, name: member.name.clone(), avatar: member.avatar, feat, value, merit })
    };
    claimants.into_iter().filter_map(choose).collect()
}
