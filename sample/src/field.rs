//! A square grid of numbers that can be blurred and read between its cells: the stuff of soft shadows and relief.

use glam::Vec2;

pub struct Field {
    side: usize,
    values: Vec<f32>,
}

impl Field {
    pub fn from_fn(side: usize, value_at: impl Fn(usize, usize) -> f32) -> Self {
        let mut values = Vec::with_capacity(side * side);
        for y in 0..side {
            values.extend((0..side).map(|x| value_at(x, y)));
        }
        Self { side, values }
    }

    /// Samples a function of the place, as [`Field::at`] takes it.
    pub fn from_places(side: usize, value_at: impl Fn(Vec2) -> f32) -> Self {
        Self::from_fn(side, |x, y| value_at(Vec2::new(x as f32 + 0.5, y as f32 + 0.5) / side as f32))
    }

    /// Two box blurs each way, which is near enough to a Gaussian.
    pub fn blurred(self, radius: usize) -> Self {
        (0..4).fold(self, |field, _| field.blur_rows_into_columns(radius))
    }

    fn blur_rows_into_columns(self, radius: usize) -> Self {
        let Self { side, values } = self;
        let mut turned = vec![0.0; values.len()];
        let weight = 1.0 / (2 * radius + 1) as f32;
        for (y, row) in values.chunks_exact(side).enumerate() {
            let mut sum = row[0] * radius as f32 + row[..=radius].iter().sum::<f32>();
            for x in 0..side {
                turned[x * side + y] = sum * weight;
                sum += row[(x + radius + 1).min(side - 1)] - row[x.saturating_sub(radius)];
            }
        }
        Self { side, values: turned }
    }

    /// The value at a place between (0, 0) and (1, 1).
    #[inline(always)]
    pub fn at(&self, place: Vec2) -> f32 {
        let side = self.side as i32 as f32;
        let cell = (place * side - 0.5).max(Vec2::ZERO).min(Vec2::splat(side - 1.001));
        let (x, y) = (cell.x as i32, cell.y as i32);
        let (across, down) = (cell.x - x as f32, cell.y - y as f32);
        let rows = &self.values[y as usize * self.side + x as usize..][..self.side + 2];
        let row = |start: usize| rows[start] + (rows[start + 1] - rows[start]) * across;
        row(0) * (1.0 - down) + row(self.side) * down
    }
}
