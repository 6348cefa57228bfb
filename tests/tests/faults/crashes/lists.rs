use crate::fixtures::*;
pub const COLLECTION: &str = "listed";
pub const RECORDS: u32 = 6;
pub struct List;
impl List {
    pub fn new(_: fastrand::Rng) -> Self {
        Self
    }
    pub async fn step(&mut self, visit: &Visit) -> reqwest::Result<()> {
        visit.request(reqwest::Method::GET, "healthz").send().await.map(drop)
    }
    pub async fn verify(&mut self, _: &Visit) {}
}
