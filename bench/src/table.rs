//! The Markdown table. Each row is printed once it is known, since a whole run is long.

use collex_inference::Kernel;

pub struct Table(());

/// A peer's name, and its figure in the row's unit.
pub type Peer = Option<(String, f64)>;

impl Table {
    pub fn start() -> Self {
        let described = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
        let name = described.lines().find_map(|line| Some(line.strip_prefix("model name")?.split_once(':')?.1.trim()));
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        println!("{cores} cores of {}, kernel {}\n", name.unwrap_or(std::env::consts::ARCH), Kernel::fastest().name());
        println!("| Work | CollEX | Peer | Target | Met |\n|---|---|---|---|---|");
        Self(())
    }

    /// A time, which should be so many times shorter than the peer's.
    pub fn faster(&self, work: &str, ms: f64, peer: Peer, target: f64) {
        self.versus(work, ms, "ms", peer.map(|(name, theirs)| (name, theirs, theirs / ms)), target);
    }

    /// Tokens a second, which should be so many times the peer's.
    pub fn more_tokens(&self, work: &str, rate: f64, peer: Peer, target: f64) {
        self.versus(work, rate, "tokens/s", peer.map(|(name, theirs)| (name, theirs, rate / theirs)), target);
    }

    pub fn at_most(&self, work: &str, ours: f64, unit: &str, most: f64) {
        row(work, &figure(ours, unit), "", &format!("≤ {}", figure(most, unit)), Some(ours <= most));
    }

    pub fn at_least(&self, work: &str, ours: f64, unit: &str, least: f64) {
        row(work, &figure(ours, unit), "", &format!("≥ {}", figure(least, unit)), Some(ours >= least));
    }

    pub fn note(&self, work: &str, ours: f64, unit: &str) {
        row(work, &figure(ours, unit), "", "", None);
    }

    fn versus(&self, work: &str, ours: f64, unit: &str, peer: Option<(String, f64, f64)>, target: f64) {
        let (ours, wanted) = (figure(ours, unit), format!("{target}×"));
        match peer {
            Some((name, theirs, ratio)) => {
                let peer = format!("{}, {name}", figure(theirs, unit));
                row(work, &format!("{ours}, {ratio:.2}×"), &peer, &wanted, Some(ratio >= target));
            }
            None => row(work, &ours, "not run", &wanted, None),
        }
    }
}

fn row(work: &str, ours: &str, peer: &str, target: &str, met: Option<bool>) {
    let met = met.map_or("", |met| if met { "yes" } else { "**no**" });
    println!("| {work} | {ours} | {peer} | {target} | {met} |");
}

/// To three digits or so.
pub fn figure(value: f64, unit: &str) -> String {
    let decimals = [100., 10., 1.001].into_iter().filter(|&bound| value < bound).count();
    format!("{value:.decimals$} {unit}").trim_end().to_owned()
}
