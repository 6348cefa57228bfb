//! How far a packed file may grow.

/// Tables and JSON shrink about twentyfold, and a bomb a thousandfold.
const MAX_RATIO: u64 = 200;
const FREE_BYTES: u64 = 64 << 20;

/// What may still be unpacked. An archive within an archive draws on the outer one's.
pub(crate) struct Allowance(u64);

impl Default for Allowance {
    fn default() -> Self {
        Self(FREE_BYTES)
    }
}

impl Allowance {
    pub fn left(&self) -> u64 {
        self.0
    }

    pub fn earn(&mut self, packed: u64) {
        self.0 = self.0.saturating_add(packed.saturating_mul(MAX_RATIO));
    }

    pub fn spend(&mut self, bytes: u64) -> Result<(), String> {
        self.0 = self.0.checked_sub(bytes).ok_or_else(bomb)?;
        Ok(())
    }
}

pub(super) fn bomb() -> String {
    format!(
        "it unpacks to more than {MAX_RATIO} times its size, as a zip bomb does; if you trust it, unpack it yourself"
    )
}
