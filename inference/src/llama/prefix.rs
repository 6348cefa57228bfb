//! The attention cache of a text that every request starts with: int8, and the same on disk as in memory.

use std::path::Path;

use memmap2::{Mmap, MmapMut};

use super::{
    attention::{Heads, PackedTile, SharedHead, WIDTH},
    kept::Kept,
    network::Network,
};
use crate::{InferenceError, Result, Turn};

/// Tokens read in one pass, in whole tiles. More would hold more f32 keys and values at once.
const CHUNK: usize = 2 * WIDTH;

pub struct Prefix {
    tokens: Vec<u32>,
    /// For each layer and head, this many tiles of keys and then as many of values.
    tiles: usize,
    heads: Heads,
    bytes: Bytes,
}

enum Bytes {
    Fresh(MmapMut),
    Saved(Mmap),
}

impl Prefix {
    pub(super) fn cached(folder: &Path, tokens: Vec<u32>, network: &Network, turn: &mut Turn) -> Result<Self> {
        let kept = Kept::of(folder, &tokens);
        let (tiles, heads) = (tokens.len().div_ceil(WIDTH) * network.heads.parts(), network.heads);
        let size = network.depth() * heads.keys * 2 * tiles * size_of::<PackedTile>();
        if let Some(bytes) = kept.read(size).map(Bytes::Saved) {
            return Ok(Self { tokens, tiles, heads, bytes });
        }

        let room = MmapMut::map_anon(size).map_err(|error| InferenceError::Compute(format!("no memory: {error}")))?;
        let mut prefix = Self { tokens: vec![], tiles, heads, bytes: Bytes::Fresh(room) };
        for chunk in tokens.chunks(CHUNK) {
            prefix.read(chunk, network, turn)?;
        }
        kept.write(prefix.bytes());
        Ok(prefix)
    }

    fn read(&mut self, tokens: &[u32], network: &Network, turn: &mut Turn) -> Result<()> {
        let mut recent = network.nothing_read();
        network.read(tokens, Some(self), &mut recent, turn)?;
        let Bytes::Fresh(bytes) = &mut self.bytes else { unreachable!("only a fresh prefix reads") };
        let rooms = bytemuck::cast_slice_mut::<u8, PackedTile>(bytes).chunks_mut(self.tiles);
        let fresh = recent.layers.iter().flatten().flat_map(|head| [&head.keys, &head.values]);
        for (room, tiles) in rooms.zip(fresh) {
            room[self.tokens.len() / WIDTH * self.heads.parts()..]
                .iter_mut()
                .zip(tiles)
                .for_each(|(room, tile)| *room = tile.packed());
        }
        self.tokens.extend(tokens);
        Ok(())
    }

    fn bytes(&self) -> &[u8] {
        match &self.bytes {
            Bytes::Fresh(bytes) => bytes,
            Bytes::Saved(bytes) => bytes,
        }
    }

    pub fn tokens(&self) -> &[u32] {
        &self.tokens
    }

    pub(super) fn head(&self, layer: usize, head: usize) -> SharedHead<'_> {
        let tiles: &[PackedTile] =
            &bytemuck::cast_slice(self.bytes())[(layer * self.heads.keys + head) * 2 * self.tiles..];
        let (length, filled) = (self.tokens.len(), self.tokens.len().div_ceil(WIDTH) * self.heads.parts());
        SharedHead { keys: &tiles[..filled], values: &tiles[self.tiles..][..filled], length }
    }
}
