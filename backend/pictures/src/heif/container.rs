//! The boxes of a HEIF file (ISO/IEC 23008-12): which items there are, their properties, and where their bytes lie.

use std::collections::HashMap;

use crate::decode::Fault;

pub(super) type ItemId = u32;
type Kind = [u8; 4];

/// Of each sort: items, extents, references, properties. A 200-megapixel photo has about 800 tiles.
const MAX_ENTRIES: usize = 65_536;

/// Big-endian fields, read from the front.
#[derive(Clone, Copy, Default)]
pub(super) struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn take(&mut self, length: u64) -> Result<&'a [u8], Fault> {
        usize::try_from(length).ok().and_then(|length| self.0.split_off(..length)).ok_or(Fault::CutShort)
    }

    pub fn number(&mut self, bytes: u64) -> Result<u64, Fault> {
        Ok(self.take(bytes)?.iter().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    /// Later versions of a box widen its ids, counts and sizes from 16 bits to 32.
    pub fn short_or_long(&mut self, long: bool) -> Result<u32, Fault> {
        Ok(self.number(if long { 4 } else { 2 })? as u32)
    }

    fn version_and_flags(&mut self) -> Result<(u64, u64), Fault> {
        Ok((self.number(1)?, self.number(3)?))
    }

    fn kind(&mut self) -> Result<Kind, Fault> {
        Ok((self.number(4)? as u32).to_be_bytes())
    }

    fn next_box(&mut self) -> Result<(Kind, Self), Fault> {
        let (size, kind) = (self.number(4)?, self.kind()?);
        let length = match size {
            0 => Some(self.0.len() as u64),
            1 => self.number(8)?.checked_sub(16),
            _ => size.checked_sub(8),
        };
        Ok((kind, Self(self.take(length.ok_or_else(|| Fault::damaged("a box is smaller than its header"))?)?)))
    }

    fn boxes(mut self) -> Result<Vec<(Kind, Self)>, Fault> {
        let mut boxes = vec![];
        while !self.0.is_empty() {
            push(&mut boxes, self.next_box()?)?;
        }
        Ok(boxes)
    }
}

fn push<T>(list: &mut Vec<T>, entry: T) -> Result<(), Fault> {
    if list.len() == MAX_ENTRIES {
        return Err(Fault::damaged("it has too many parts"));
    }
    list.push(entry);
    Ok(())
}

#[derive(Default)]
pub(super) struct Container<'a> {
    pub primary: ItemId,
    file: &'a [u8],
    kinds: HashMap<ItemId, Kind>,
    /// The bytes of small items, kept among the boxes.
    inline: &'a [u8],
    extents: Vec<Extent>,
    /// Kind, from and to.
    references: Vec<(Kind, ItemId, ItemId)>,
    properties: Vec<(ItemId, Kind, Fields<'a>)>,
}

struct Extent {
    item: ItemId,
    is_inline: bool,
    start: u64,
    length: u64,
}

impl<'a> Container<'a> {
    pub fn parse(file: &'a [u8]) -> Result<Self, Fault> {
        let mut rest = Fields(file);
        let mut meta = loop {
            match rest.next_box()? {
                (kind, meta) if &kind == b"meta" => break meta,
                _ => {}
            }
        };
        meta.version_and_flags()?;
        let mut container = Self { file, ..Self::default() };
        for (kind, mut body) in meta.boxes()? {
            match &kind {
                b"pitm" => {
                    let (version, _) = body.version_and_flags()?;
                    container.primary = body.short_or_long(version > 0)?;
                }
                b"idat" => container.inline = body.0,
                b"iinf" => container.read_kinds(body)?,
                b"iloc" => container.read_extents(body)?,
                b"iref" => container.read_references(body)?,
                b"iprp" => container.read_properties(body)?,
                _ => {}
            }
        }
        Ok(container)
    }

    fn read_kinds(&mut self, mut body: Fields) -> Result<(), Fault> {
        let (version, _) = body.version_and_flags()?;
        body.short_or_long(version > 0)?;
        for (_, mut entry) in body.boxes()? {
            let (version, _) = entry.version_and_flags()?;
            let (item, _protection) = (entry.short_or_long(version > 2)?, entry.number(2)?);
            self.kinds.insert(item, entry.kind()?);
        }
        Ok(())
    }

    fn read_extents(&mut self, mut body: Fields) -> Result<(), Fault> {
        let (version, _) = body.version_and_flags()?;
        let widths = body.number(2)?;
        let [start_bytes, length_bytes, base_bytes, index_bytes] = [12, 8, 4, 0].map(|shift| (widths >> shift) & 15);
        for _ in 0..body.short_or_long(version > 1)? {
            let item = body.short_or_long(version > 1)?;
            let is_inline = version > 0 && body.number(2)? & 15 == 1;
            let (_other_file, base) = (body.number(2)?, body.number(base_bytes)?);
            for _ in 0..body.number(2)? {
                body.take(if version > 0 { index_bytes } else { 0 })?;
                let (start, length) = (base.saturating_add(body.number(start_bytes)?), body.number(length_bytes)?);
                push(&mut self.extents, Extent { item, is_inline, start, length })?;
            }
        }
        Ok(())
    }

    fn read_references(&mut self, mut body: Fields) -> Result<(), Fault> {
        let (version, _) = body.version_and_flags()?;
        for (kind, mut list) in body.boxes()? {
            let from = list.short_or_long(version > 0)?;
            for _ in 0..list.number(2)? {
                push(&mut self.references, (kind, from, list.short_or_long(version > 0)?))?;
            }
        }
        Ok(())
    }

    fn read_properties(&mut self, body: Fields<'a>) -> Result<(), Fault> {
        let mut listed = vec![];
        for (kind, mut body) in body.boxes()? {
            if &kind == b"ipco" {
                listed = body.boxes()?;
            } else if &kind == b"ipma" {
                let (version, flags) = body.version_and_flags()?;
                for _ in 0..body.number(4)? {
                    let item = body.short_or_long(version > 0)?;
                    for _ in 0..body.number(1)? {
                        // The top bit marks a property as essential, and they are counted from one.
                        let index = if flags & 1 == 1 { body.number(2)? & 0x7fff } else { body.number(1)? & 0x7f };
                        if let Some(&(kind, property)) = listed.get((index as usize).wrapping_sub(1)) {
                            push(&mut self.properties, (item, kind, property))?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    pub fn kind(&self, item: ItemId) -> Result<&Kind, Fault> {
        self.kinds.get(&item).ok_or_else(|| Fault::damaged("a part of it is missing"))
    }

    pub fn bytes(&self, item: ItemId) -> Result<Vec<u8>, Fault> {
        let mut bytes = vec![];
        for extent in self.extents.iter().filter(|extent| extent.item == item) {
            let mut rest = Fields(if extent.is_inline { self.inline } else { self.file });
            rest.take(extent.start)?;
            bytes.extend(if extent.length == 0 { rest.0 } else { rest.take(extent.length)? });
            if bytes.len() > self.file.len() {
                return Err(Fault::damaged("its parts overlap"));
            }
        }
        if bytes.is_empty() { Err(Fault::CutShort) } else { Ok(bytes) }
    }

    /// In the order in which they apply.
    pub fn properties(&self, item: ItemId) -> impl Iterator<Item = (&Kind, Fields<'a>)> {
        self.properties.iter().filter(move |(of, ..)| *of == item).map(|(_, kind, body)| (kind, *body))
    }

    /// What follows `start` in the first property of this kind that starts so.
    pub fn property(&self, item: ItemId, kind: &Kind, start: &[u8]) -> Option<Fields<'a>> {
        self.properties(item).find_map(|(own, body)| body.0.strip_prefix(start).filter(|_| own == kind)).map(Fields)
    }

    /// From and to.
    pub fn references(&self, kind: &'static Kind) -> impl Iterator<Item = (ItemId, ItemId)> {
        self.references.iter().filter(move |(own, ..)| own == kind).map(|&(_, from, to)| (from, to))
    }
}
