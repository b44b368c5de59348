//! What `/metrics` reports.

use std::sync::LazyLock;

use prometheus_client::{
    encoding::text,
    metrics::{
        counter::Counter,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Metric, Registry},
};

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

pub struct Metrics {
    pub live_rooms: Gauge,
    pub sockets: Gauge,
    pub connections: Gauge,
    pub accepted: Counter,
    pub refused: Counter,
    pub rate_limited: Counter,
    pub snapshots: Counter,
    pub lost_writes: Counter,
    pub failed_commits: Counter,
    pub panics: Counter,
    pub commit_seconds: Histogram,
    registry: Registry,
}

impl Metrics {
    fn new() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("parlour");
        let mut count = |name, help| add(&mut registry, name, help, Counter::default());
        let buckets = Histogram::new(exponential_buckets(0.000_25, 2.0, 14));
        Self {
            accepted: count("commands_accepted", "Commands that were stored and acknowledged"),
            refused: count("commands_refused", "Commands that a room refused"),
            rate_limited: count("rate_limited", "Requests and connections refused by a rate or an address's quota"),
            snapshots: count("snapshots", "Room snapshots sent to the database"),
            lost_writes: count("lost_writes", "Snapshots that another node overtook"),
            failed_commits: count("failed_commits", "Commits that failed or timed out"),
            panics: count("room_panics", "Panics in a room"),
            live_rooms: add(&mut registry, "live_rooms", "Rooms in memory", Gauge::default()),
            sockets: add(&mut registry, "sockets", "Open WebSockets", Gauge::default()),
            connections: add(&mut registry, "connections", "Other open connections", Gauge::default()),
            commit_seconds: add(&mut registry, "commit_seconds", "Time to store one batch of snapshots", buckets),
            registry,
        }
    }

    pub fn render(&self) -> String {
        let mut page = String::new();
        text::encode(&mut page, &self.registry).expect("writing to a string cannot fail");
        page
    }
}
