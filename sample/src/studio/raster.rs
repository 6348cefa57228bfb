//! A depth buffer: which triangle is nearest at each cell of a grid.

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles};

use super::mesh::Mesh;

pub struct Raster {
    side: usize,
    /// The mesh's vertices as column, row and nearness.
    projected: Vec<Vec3>,
    nearness: Vec<f32>,
    /// The nearest triangle's index plus one, so that an empty buffer is zeroed memory, which costs nothing.
    nearest: Vec<u32>,
}

impl Raster {
    /// `view` takes a point to its place between (0, 0) and (1, 1), and to its nearness.
    pub fn new(mesh: &Mesh, view: Affine3A, side: usize) -> Self {
        let cells = Vec3::new(side as f32, side as f32, 1.0);
        let projected = mesh.vertices.iter().map(|vertex| view.transform_point3(vertex.position) * cells).collect();
        let mut raster = Self { side, projected, nearness: vec![0.0; side * side], nearest: vec![0; side * side] };
        for (number, corners) in (1..).zip(&mesh.triangles) {
            raster.fill(number, corners.map(|corner| raster.projected[corner]));
        }
        raster
    }

    fn fill(&mut self, number: u32, mut corners: [Vec3; 3]) {
        corners.sort_by(|a, b| a.y.total_cmp(&b.y));
        let [top, middle, bottom] = corners;
        let side = self.side;
        let first_cell_from = |edge: f32| ((edge + 0.5) as u32 as usize).min(side);
        for y in first_cell_from(top.y)..first_cell_from(bottom.y) {
            let level = y as f32 + 0.5;
            let cross = |from: Vec3, to: Vec3| from.lerp(to, (level - from.y) / (to.y - from.y).max(1e-6));
            let short = if level <= middle.y { cross(top, middle) } else { cross(middle, bottom) };
            let long = cross(top, bottom);
            let (left, right) = if short.x < long.x { (short, long) } else { (long, short) };
            let slope = (right.z - left.z) / (right.x - left.x).max(1e-6);
            let (start, end) = (first_cell_from(left.x), first_cell_from(right.x));
            let first = left.z + slope * (start as f32 + 0.5 - left.x);
            let span = y * side + start..y * side + end.max(start);
            // Written without a branch, so that it is vectorised.
            for (step, (nearest, known)) in
                (0..).zip(self.nearest[span.clone()].iter_mut().zip(&mut self.nearness[span]))
            {
                let nearness = first + slope * step as f32;
                let wins = (*nearest == 0) | (nearness > *known);
                (*nearest, *known) = if wins { (number, nearness) } else { (*nearest, *known) };
            }
        }
    }

    pub fn triangle(&self, x: usize, y: usize) -> Option<usize> {
        (self.nearest[y * self.side + x] as usize).checked_sub(1)
    }

    pub fn nearness(&self, x: usize, y: usize) -> Option<f32> {
        self.triangle(x, y).map(|_| self.nearness[y * self.side + x])
    }

    /// How much each corner of a triangle counts at a cell.
    pub fn weights(&self, corners: [usize; 3], x: usize, y: usize) -> Vec3 {
        let [a, b, c] = corners.map(|corner| self.projected[corner].xy() - Vec2::new(x as f32 + 0.5, y as f32 + 0.5));
        let areas = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b)).abs() + 1e-9;
        areas / areas.element_sum()
    }
}
