//! How a query or key is told its position: each pair of its channels is turned, each at its own rate.

/// Which channels of a head form a pair.
#[derive(Clone, Copy)]
pub(super) enum Pairs {
    /// One of each half, as transformers has them.
    Halves,
    /// As llama.cpp reorders a Llama's.
    Neighbours,
}

pub(super) struct Rotary {
    /// For each pair, the positions over which it turns by one radian.
    pub periods: Vec<f32>,
    pub pairs: Pairs,
}

impl Rotary {
    pub fn new(head_width: usize, theta: f32, pairs: Pairs) -> Self {
        let period = |pair| theta.powf(2. * pair as f32 / head_width as f32);
        Self { periods: (0..head_width / 2).map(period).collect(), pairs }
    }

    pub fn at(&self, position: usize) -> Rotation {
        let turns = self.periods.iter().map(|period| (position as f32 / period).sin_cos()).collect();
        Rotation { turns, pairs: self.pairs }
    }
}

/// The encoding of one position.
pub(super) struct Rotation {
    /// A sine and a cosine for each pair.
    turns: Vec<(f32, f32)>,
    pairs: Pairs,
}

impl Rotation {
    pub fn turn(&self, head: &[f32], turned: &mut [f32]) {
        let half = self.turns.len();
        for (pair, (sin, cos)) in self.turns.iter().enumerate() {
            let (a, b) = match self.pairs {
                Pairs::Halves => (head[pair], head[pair + half]),
                Pairs::Neighbours => (head[2 * pair], head[2 * pair + 1]),
            };
            (turned[pair], turned[pair + half]) = (a * cos - b * sin, b * cos + a * sin);
        }
    }
}
