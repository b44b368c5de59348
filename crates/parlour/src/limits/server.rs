//! The limits of one server, with their figures. None bites a hall of 2,250 people behind one address.

use std::{net::IpAddr, sync::Arc, time::Duration};

use super::{
    budget::Budget,
    connections::ConnectionCount,
    rate::{Rate, Strikes},
};
use crate::{metrics::METRICS, player::PlayerId, problem::Problem};

pub struct Limits {
    /// False with `--no-rate-limits`, which lifts rates, and one's own quotas of connections, saves and packs.
    pub enforced: bool,
    pub requests: Rate<IpAddr>,
    pub new_players: Rate<IpAddr>,
    pub new_rooms: Rate<PlayerId>,
    pub new_rooms_by_address: Rate<IpAddr>,
    pub commands: Rate<PlayerId>,
    pub pack_uploads: Rate<IpAddr>,
    pub pack_kilobytes: Rate<IpAddr>,
    pub photo_uploads: Rate<PlayerId>,
    pub stored_photos: Rate<IpAddr>,
    pub saves: Rate<IpAddr>,
    pub reactions: Rate<PlayerId>,
    pub wrong_codes: Strikes<PlayerId>,
    pub wrong_codes_by_address: Strikes<IpAddr>,
    /// Each player's first wrong codes, of which a hall makes many. Guessing needs more, and is held tighter.
    typos: Rate<PlayerId>,
    typos_by_address: Rate<IpAddr>,
    pub wrong_host_keys: Strikes<IpAddr>,
    pub sockets: Arc<ConnectionCount>,
    /// Those that are not, or not yet, sockets.
    pub connections: Arc<ConnectionCount>,
    pub packs_in_memory: Budget,
    pub reviews: Rate<IpAddr>,
    /// The places before `review_threads`, so that one address cannot keep the others waiting behind all its requests.
    pub review_queue: Budget,
    pub review_threads: Budget,
}

impl Limits {
    pub fn new(enforced: bool) -> Self {
        let ms = Duration::from_millis;
        Self {
            enforced,
            requests: Rate::new(enforced, 120_000, Duration::from_micros(200)),
            new_players: Rate::new(enforced, 6_000, ms(200)),
            new_rooms: Rate::new(enforced, 60, ms(5_000)),
            new_rooms_by_address: Rate::new(enforced, 1_000, ms(20_000)),
            commands: Rate::new(enforced, 1_000, ms(10)),
            pack_uploads: Rate::new(enforced, 500, ms(1_000)),
            // Guests cost nothing, so these three keep one address from filling the server's quotas at a stroke.
            pack_kilobytes: Rate::new(enforced, 500_000, ms(100)),
            stored_photos: Rate::new(enforced, 6_000, ms(30_000)),
            saves: Rate::new(enforced, 1_000, ms(60_000)),
            photo_uploads: Rate::new(enforced, 200, ms(1_000)),
            reactions: Rate::new(enforced, 10, ms(500)),
            wrong_codes: Strikes::new(enforced, 20, ms(3_000)),
            wrong_codes_by_address: Strikes::new(enforced, 300, ms(1_000)),
            typos: Rate::new(enforced, 3, ms(600_000)),
            typos_by_address: Rate::new(enforced, 4_000, ms(10_000)),
            wrong_host_keys: Strikes::new(enforced, 20, ms(10_000)),
            sockets: ConnectionCount::new(50_000, 6_000, &METRICS.sockets, &METRICS.rate_limited),
            connections: ConnectionCount::new(40_000, 15_000, &METRICS.connections, &METRICS.rate_limited),
            packs_in_memory: Budget::new(32),
            reviews: Rate::new(enforced, 2_500, ms(1_000)),
            review_queue: Budget::new(4),
            review_threads: Budget::new(1),
        }
    }

    pub fn count_new_room(&self, player: PlayerId, from: IpAddr) -> Result<(), Problem> {
        self.new_rooms.spend(&player)?;
        self.new_rooms_by_address.spend(&from)
    }

    pub fn count_wrong_code(&self, player: PlayerId, from: IpAddr) {
        self.wrong_codes.strike(&player);
        if !(self.typos.allows(&player) && self.typos_by_address.allows(&from)) {
            self.wrong_codes_by_address.strike(&from);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HALL: usize = 2_250;
    const FROM: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

    #[test]
    fn a_hall_behind_one_address_loads_the_page_mistypes_and_joins_all_at_once() {
        let (limits, mut open) = (Limits::new(true), Vec::new());
        limits.requests.spend_many(&FROM, 50 * HALL).unwrap();
        for person in 0..HALL {
            // A browser opens six connections, and a socket that a sleeping phone has left stays counted for a minute.
            open.extend((0..6).map(|_| limits.connections.admit(FROM, false).unwrap()));
            open.extend((0..2).map(|_| limits.sockets.admit(FROM, false).unwrap()));
            // Some begin in a QR scanner's browser, and go on in their own.
            limits.new_players.spend_many(&FROM, 2).unwrap();
            let player = PlayerId::random();
            let typos = if person % 100 == 0 { 8 } else { person % 4 };
            (0..typos).for_each(|_| limits.count_wrong_code(player, FROM));
            limits.wrong_codes.check(&player).and(limits.wrong_codes_by_address.check(&FROM)).unwrap();
        }
    }

    #[test]
    fn a_guesser_who_is_a_new_guest_each_time_is_still_stopped() {
        let limits = Limits::new(true);
        (0..5_000).for_each(|_| limits.count_wrong_code(PlayerId::random(), FROM));
        assert!(limits.wrong_codes_by_address.check(&FROM).is_err());
    }
}
