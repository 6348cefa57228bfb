//! Rate limits. A visitor's own keeps one pupil from using up a school's; the address's holds whatever the cookie.

use std::{
    convert::Infallible,
    hash::Hash,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::http::{Method, StatusCode};
use collex_visitors::VisitorId;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter, clock::Clock};
use quick_cache::sync::Cache;

use crate::{error::AppError, visit::Visit};

/// Of each kind. The cache keeps those in use, so a flood of new names does not push out a busy one.
pub(super) const BUCKETS: usize = 50_000;
/// Wrong codes and links from one address: a whole class may mistype.
const GUESSES: Rate = Rate { at_once: 100, then: 10, every: MINUTE };
/// Browsers at one address that begin to keep things. What each may keep is bounded, but a cookie costs nothing.
const NEW_KEEPERS: Rate = Rate { at_once: 300, then: 300, every: Duration::from_secs(86_400) };
const MINUTE: Duration = Duration::from_secs(60);

/// What a request takes of the server.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cost {
    File,
    Page,
    Search,
    /// It can read the whole catalogue, or decode a lesson's pictures.
    Download,
    Change,
    /// It has the visitors' file scrubbed.
    Deletion,
    Model,
}

#[derive(Clone, Copy)]
struct Rate {
    at_once: u32,
    then: u32,
    every: Duration,
}

impl Cost {
    /// `steps` are those of the path, after any `api`.
    pub fn of(method: &Method, steps: &[&str]) -> Self {
        if matches!(steps, ["search", "export"] | ["lessons", _, "download"]) {
            return Self::Download;
        }
        if method.is_safe() {
            return match steps {
                ["pictures", _, "thumbnail" | "full"] | ["uploads", _, _] | ["curator", "pictures", ..] => Self::File,
                ["assets" | "brand" | "progress" | "status", ..] => Self::File,
                ["search" | "count" | "compare" | "records" | "pictures", ..] => Self::Search,
                [.., "export" | "detail"] => Self::Search,
                _ => Self::Page,
            };
        }
        match steps {
            _ if method == Method::DELETE => Self::Deletion,
            [.., "delete"] => Self::Deletion,
            // Writing a lesson and looking over MCP are charged by `App::spend`.
            ["chats"] | ["chats", _] | ["records" | "uploads", ..] | ["lessons"] if method == Method::POST => {
                Self::Model
            }
            ["search" | "mcp", ..] => Self::Search,
            _ => Self::Change,
        }
    }

    /// For one visitor, and for one address with 60 pupils behind it.
    fn rates(self) -> [Rate; 2] {
        let rates = match self {
            Self::File => [(1_500, 1_500), (20_000, 15_000)],
            Self::Page => [(300, 300), (4_000, 4_000)],
            Self::Search => [(120, 120), (1_500, 1_200)],
            Self::Download => [(30, 15), (240, 60)],
            Self::Change => [(120, 120), (1_500, 1_200)],
            Self::Deletion => [(60, 60), (300, 120)],
            Self::Model => [(30, 15), (600, 120)],
        };
        rates.map(|(at_once, then)| Rate { at_once, then, every: MINUTE })
    }
}

struct Buckets<K>(Cache<K, Arc<DefaultDirectRateLimiter>>);

impl<K: Eq + Hash + Clone> Buckets<K> {
    /// Fails with the time until the bucket has room.
    fn take(&self, key: &K, rate: Rate, factor: f64) -> Result<(), Duration> {
        let scaled = |count: u32| NonZeroU32::new((f64::from(count) * factor) as u32).unwrap_or(NonZeroU32::MIN);
        let quota = || {
            let steady = Quota::with_period(rate.every / scaled(rate.then).get());
            steady.expect("no rate is near one a nanosecond").allow_burst(scaled(rate.at_once))
        };
        let Ok(bucket) = self.0.get_or_insert_with(key, || Ok::<_, Infallible>(Arc::new(RateLimiter::direct(quota()))));
        bucket.check().map_err(|refusal| refusal.wait_time_from(bucket.clock().now()))
    }
}

pub struct Limits {
    factor: f64,
    visitors: Buckets<(VisitorId, Cost)>,
    addresses: Buckets<(IpAddr, Cost)>,
    keepers: Cache<VisitorId, ()>,
    new_keepers: Buckets<IpAddr>,
    guesses: Buckets<IpAddr>,
    /// Until when an address may not guess. It is kept apart because a right guess must not count.
    barred: Cache<IpAddr, Instant>,
}

impl Limits {
    pub fn new(factor: f64) -> Self {
        Self {
            factor,
            visitors: Buckets(Cache::new(BUCKETS)),
            addresses: Buckets(Cache::new(BUCKETS)),
            keepers: Cache::new(BUCKETS),
            new_keepers: Buckets(Cache::new(BUCKETS)),
            guesses: Buckets(Cache::new(BUCKETS)),
            barred: Cache::new(BUCKETS),
        }
    }

    pub(super) fn spares(&self, visit: &Visit) -> bool {
        self.factor == 0.0 || visit.is_local || visit.is_staff()
    }

    pub fn charge(&self, visit: &Visit, cost: Cost) -> Result<(), AppError> {
        if self.spares(visit) {
            return Ok(());
        }
        let [own, shared] = cost.rates();
        // In this order, so that what a visitor is refused costs their neighbours nothing.
        self.visitors.take(&(visit.device.clone(), cost), own, self.factor).map_err(too_many)?;
        self.addresses.take(&(network(visit.address), cost), shared, self.factor).map_err(too_many)
    }

    /// To be asked before a request stores a list, lesson, share or class. What a chat stores is bounded by its questions.
    pub fn may_keep(&self, visit: &Visit) -> Result<(), AppError> {
        if !self.spares(visit) && self.keepers.get(&visit.device).is_none() {
            self.new_keepers.take(&network(visit.address), NEW_KEEPERS, self.factor).map_err(too_many)?;
            self.keepers.insert(visit.device.clone(), ());
        }
        Ok(())
    }

    /// To be asked before a code is looked at, so that a refusal says nothing about it.
    pub fn may_guess(&self, visit: &Visit) -> Result<(), AppError> {
        let barred = self.barred.get(&network(visit.address));
        match barred.and_then(|until| until.checked_duration_since(Instant::now())) {
            Some(wait) => Err(too_many(wait)),
            None => Ok(()),
        }
    }

    pub fn guessed_wrong(&self, visit: &Visit) {
        let network = network(visit.address);
        if let Err(wait) = self.guesses.take(&network, GUESSES, 1.0) {
            self.barred.insert(network, Instant::now() + wait);
        }
    }
}

pub(super) fn too_many(wait: Duration) -> AppError {
    AppError::Later(StatusCode::TOO_MANY_REQUESTS, "problem-too-many", wait.as_secs() + 1)
}

/// One IPv6 customer has a whole /64 to choose from.
pub(super) fn network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
    }
}
