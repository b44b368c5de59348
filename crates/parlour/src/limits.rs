//! Rates and quotas. None of them bites 50 people behind one address; docs/limits.md lists them all.

use std::{
    collections::HashMap,
    hash::Hash,
    net::IpAddr,
    num::NonZeroU32,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use crate::{
    budget::Budget,
    crowd::Crowd,
    metrics::METRICS,
    player::PlayerId,
    problem::{GeneralError, Problem},
};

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
    pub sockets: Arc<Crowd>,
    /// Those that are not, or not yet, sockets.
    pub connections: Arc<Crowd>,
    pub packs_in_memory: Budget,
}

impl Limits {
    pub fn new(enforced: bool) -> Self {
        let ms = Duration::from_millis;
        Self {
            enforced,
            requests: Rate::new(enforced, 10_000, ms(1)),
            new_players: Rate::new(enforced, 600, ms(200)),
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
            sockets: Crowd::new(50_000, 1_000, &METRICS.sockets, &METRICS.rate_limited),
            connections: Crowd::new(15_000, 2_000, &METRICS.connections, &METRICS.rate_limited),
            packs_in_memory: Budget::new(32),
        }
    }
}

fn limited() -> Problem {
    METRICS.rate_limited.inc();
    GeneralError::RateLimited.into()
}

/// Allows each key a burst, and one more for every interval that passes.
pub struct Rate<K: Hash + Eq + Clone> {
    limiter: Option<DefaultKeyedRateLimiter<K>>,
}

impl<K: Hash + Eq + Clone> Rate<K> {
    pub fn new(enforced: bool, burst: u32, interval: Duration) -> Self {
        let quota = Quota::with_period(interval).zip(NonZeroU32::new(burst)).expect("a rate is above zero");
        Self { limiter: enforced.then(|| RateLimiter::keyed(quota.0.allow_burst(quota.1))) }
    }

    pub fn spend(&self, key: &K) -> Result<(), Problem> {
        self.spend_many(key, 1)
    }

    pub fn spend_many(&self, key: &K, count: usize) -> Result<(), Problem> {
        let count = NonZeroU32::new(count.try_into().unwrap_or(u32::MAX)).unwrap_or(NonZeroU32::MIN);
        match self.limiter().map(|limiter| limiter.check_key_n(key, count)) {
            None | Some(Ok(Ok(()))) => Ok(()),
            Some(_) => Err(limited()),
        }
    }

    /// Spends one, or says how long it is until there is one.
    fn wait(&self, key: &K) -> Option<Duration> {
        let limiter = self.limiter()?;
        limiter.check_key(key).err().map(|refusal| refusal.wait_time_from(limiter.clock().now()))
    }

    fn limiter(&self) -> Option<&DefaultKeyedRateLimiter<K>> {
        let limiter = self.limiter.as_ref()?;
        // Keys that are back at a full burst are forgotten now and then, which bounds the memory.
        if rand::random_ratio(1, 4096) {
            limiter.retain_recent();
        }
        Some(limiter)
    }
}

/// A rate for failures. Who exceeds it is refused for a while even when right, or guessing would still pay.
pub struct Strikes<K: Hash + Eq + Clone> {
    rate: Rate<K>,
    interval: Duration,
    barred: Mutex<HashMap<K, Instant>>,
}

impl<K: Hash + Eq + Clone> Strikes<K> {
    pub fn new(enforced: bool, burst: u32, interval: Duration) -> Self {
        Self { rate: Rate::new(enforced, burst, interval), interval, barred: Mutex::default() }
    }

    pub fn check(&self, key: &K) -> Result<(), Problem> {
        let barred = self.barred.lock().expect("no holder panics");
        if barred.get(key).is_some_and(|&until| until > Instant::now()) { Err(limited()) } else { Ok(()) }
    }

    pub fn strike(&self, key: &K) {
        if let Some(wait) = self.rate.wait(key) {
            let (mut barred, now) = (self.barred.lock().expect("no holder panics"), Instant::now());
            barred.retain(|_, until| *until > now);
            barred.insert(key.clone(), now + wait + self.interval);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_than_a_burst_is_refused_and_spends_nothing() {
        let rate = Rate::new(true, 3, Duration::from_secs(60));
        assert_eq!([4, 3, 1].map(|count| rate.spend_many(&0, count).is_ok()), [false, true, false]);
    }
}
